"""What the host tells everyone of the table: who is at it, the lobby, and which match is open."""

from collections.abc import Iterable, Mapping

from holdout.engine.errors import bad_field
from holdout.engine.files.saves import find_game
from holdout.engine.names import distinct_name
from holdout.engine.options import fill_options
from holdout.games import GAMES
from holdout.network.messages import Departed, Lobby, Roster, RosterLine
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport


def table_names(lines: Iterable[RosterLine]) -> dict[str, str]:
    """By device, what each owner is called. A second Sasha is numbered, as her row is."""
    found: dict[str, str] = {}
    for line in lines:
        named = line["name"] and not line["screen"]
        found[line["device"]] = distinct_name(line["name"], found.values()) if named else ""
    return found


class RosterSender:
    """The host's side."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._sent: dict[str, Roster] = {}

    def forget(self, device: str) -> None:
        self._sent.pop(device, None)

    def publish(self, guests: Mapping[str, Link], roster: Roster) -> None:
        for device, link in guests.items():
            if self._sent.get(device) != roster:
                self._sent[device] = roster
                self._transport.send(link, roster)


class RosterCopy:
    """The guest's side."""

    def __init__(self) -> None:
        self.members: list[RosterLine] = []
        self.lobby: Lobby | None = None
        self.way_in: str | None = None
        self.match: str | None = None
        """The one that the host has open."""
        self.departures: list[tuple[str, Departed]] = []
        """Those whom this phone has seen go, by name, until the app has told its player."""
        self.rules: dict[str, int] = {}
        """Its game, and the version of the rules that it is played under."""

    def take(self, _: Link, message: Roster) -> None:
        before = table_names(self.members)
        gone = before.keys() - {line["device"] for line in message["members"]}
        latest = {each["device"]: each for each in message["departed"]}
        self.departures += [(before[d], each) for d, each in latest.items() if d in gone]
        self.members, self.match = message["members"], message["match"]
        self.rules, self.way_in = message["rules"], message["way_in"]
        self.lobby = message["lobby"] and _checked(message["lobby"])


def _checked(lobby: Lobby) -> Lobby:
    game, motion = find_game(GAMES, lobby["game"]), lobby["motion"]
    fill_options(game.options, lobby["options"])
    fill_options(game.options, motion["change"] if motion else {})
    if len(lobby["rows"]) > game.most_seats():
        raise bad_field("rows", "too_many", most=game.most_seats())
    if any(row["level"] not in ("", *game.bots.levels) for row in lobby["rows"]):
        raise bad_field("level", "unknown_level")
    if motion and motion["preset"] not in (None, *game.presets):
        raise bad_field("preset", "unknown_kind")
    return lobby
