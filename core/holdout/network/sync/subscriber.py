"""A guest's side of a match: it sends moves, and keeps what it is told."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field

from holdout.engine.errors import IllegalMove, bad_field
from holdout.engine.files.saves import find_game
from holdout.engine.game import Pack
from holdout.games import GAMES
from holdout.network.events import MoveAnswered, NetworkEvent
from holdout.network.failover.sealed_copy import Copy
from holdout.network.membership.uplink import Uplink
from holdout.network.messages import (
    CopyItems,
    FinalRecord,
    Looked,
    MatchBegins,
    MoveRequest,
    MoveResult,
    NewsPatch,
    Share,
    check_device_view,
)
from holdout.network.patch import patched
from holdout.network.sync.audit import NEW_HOST, Exhibit, exhibits
from holdout.network.sync.dealer import Pledger
from holdout.network.sync.fair_deal import Stake
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport
from holdout.runner.match_runner import TappedMove
from holdout.runner.news import DeviceView, Mirror, News


@dataclass
class Visit:
    """One match, as a guest has it."""

    match: str
    identity: str
    game: str
    pack: Pack | None
    mirror: Mirror = field(default_factory=Mirror)
    updates: int = 0
    granted_seat: int | None = None
    """The seat that the host has agreed to show, until this phone is put down."""
    shown: list[Exhibit] = field(default_factory=list)
    stake: Stake | None = None
    copy: Copy | None = None
    ending: FinalRecord | None = None


class Subscriber:
    def __init__(
        self, transport: Transport, uplink: Uplink, pledger: Pledger, events: list[NetworkEvent]
    ) -> None:
        self._transport, self._uplink, self._pledger = transport, uplink, pledger
        self._events = events
        self.visit: Visit | None = None
        self.unanswered: dict[int, MoveRequest] = {}
        self._run = secrets.token_hex(6)
        self._moves = self._looks = 0
        self._unseen: set[int] = set()
        """The numbers of moves that the phone made by itself."""
        self._wanted: int | None = None
        self._shown: DeviceView | None = None

    @property
    def sending(self) -> bool:
        """A move of the player's is on its way."""
        return bool(self.unanswered.keys() - self._unseen)

    def play(
        self,
        tapped: Sequence[TappedMove],
        viewer: int | None,
        pin: str | None = None,
        *,
        unseen: bool = False,
    ) -> None:
        """One at a time. Nobody is told what comes of an `unseen` one, nor waits for it."""
        if self.unanswered if unseen else self.sending:
            raise IllegalMove("move_is_on_its_way")
        if not (self._uplink.connected and self.visit):
            raise IllegalMove("host_is_away")
        self._moves += 1
        self._unseen = {*(self._unseen & self.unanswered.keys()), *[self._moves] * unseen}
        self.unanswered[self._moves] = {
            "type": "move",
            "run": self._run,
            "number": self._moves,
            "match": self.visit.match,
            "tapped": list(tapped),
            "viewer": viewer,
            "pin": pin,
        }
        self._uplink.send(self.unanswered[self._moves])

    def look(self, seat: int | None, pin: str | None = None) -> None:
        """Cards hide at once, and show only when the host has answered."""
        if seat is not None and not self._uplink.connected:
            raise IllegalMove("host_is_away")
        if self.visit:
            self.visit.granted_seat = None
        self._looks, self._wanted = self._looks + 1, seat
        self._uplink.send({"type": "look", "number": self._looks, "seat": seat, "pin": pin})

    def welcomed(self, *, new_host: bool, new_table: bool) -> None:
        if new_table:
            self.visit, self.unanswered = None, {}
        if new_host and self.visit:
            self.visit.shown.append(NEW_HOST)
        for tap in self.unanswered.values():
            self._uplink.send(tap)

    def begin_visit(self, _: Link, message: MatchBegins) -> None:
        self._shown = None
        if not self.visit or self.visit.match != message["match"]:
            game, pack = find_game(GAMES, message["game"]), message["pack"]
            self.visit = Visit(
                message["match"], message["identity"], game.id, pack and game.read_pack(pack)
            )
            self.visit.stake, self.unanswered = self._pledger.stake_in(message["round"]), {}

    def take_news(self, _: Link, message: NewsPatch) -> None:
        visit = self._begun()
        shown = check_device_view(patched(self._shown, message["patch"]))
        news = News(shown, message["stories"], message["now"])
        visit.shown += exhibits(GAMES[visit.game], self._shown, news, visit.mirror)
        self._shown = shown
        visit.mirror.update(news, self._transport.now)
        visit.updates += 1

    def take_move_result(self, _: Link, result: MoveResult) -> None:
        number, code = result["number"], result["code"]
        if self.unanswered.pop(number, None) and number not in self._unseen:
            refusal = IllegalMove(code, result["rule"], **result["details"]) if code else None
            self._events.append(MoveAnswered(refusal))

    def take_looked(self, _: Link, message: Looked) -> None:
        if (visit := self.visit) and message["code"]:
            self._events.append(MoveAnswered(IllegalMove(message["code"])))
        elif visit and message["number"] == self._looks:
            visit.granted_seat, visit.updates = self._wanted, visit.updates + 1

    def take_ending(self, _: Link, message: FinalRecord) -> None:
        visit = self._begun()
        visit.ending = visit.ending or message

    def take_share(self, _: Link, message: Share) -> None:
        visit = self._begun()
        if not (epoch := message["epoch"]):
            visit.copy = None
            return
        if not visit.copy or visit.copy.epoch != epoch:
            visit.copy = Copy(epoch, message["share"], message["threshold"], message["holders"])
        own = self._uplink.membership
        visit.copy.term, visit.copy.envelopes = own.term if own else 0, message["envelopes"]

    def take_copy_items(self, _: Link, message: CopyItems) -> None:
        copy = self._begun().copy
        if copy and message["start"] <= len(copy.items):
            copy.edition, copy.items[message["start"] :] = message["edition"], message["items"]

    def _begun(self) -> Visit:
        if not self.visit:
            raise bad_field("type", "not_from_host")
        return self.visit
