"""Keeps a guest's screens in step with its table: the lobby, and the host's open match."""

from collections.abc import Mapping

from holdout.games import GAMES
from holdout.network.guest import Guest
from holdout.network.messages import Lobby
from holdout_web.device.settings import Group
from holdout_web.features.linking.disclosures import admit_opened
from holdout_web.features.linking.joined_match import JoinedMatch
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.permission import follow_request
from holdout_web.features.linking.roles import AsGuest
from holdout_web.features.linking.state import Linking
from holdout_web.features.setup.draft import Ballot, Draft, RowOwner
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.features.setup.votes import outcome
from holdout_web.ui.requests import Panels, Requests


def run_guest(linking: Linking, guest: Guest) -> None:
    window = linking.window
    guest.uplink.introduce(linking.person)
    if not (
        window.is_open(LinkingPanels.join) or (guest.uplink.visitor and window.route == "invited")
    ):
        guest.uplink.stop_joining()
        if not (guest.membership or guest.uplink.is_window):
            linking.hang_up()
            return
    if not (role := linking.as_guest):
        return
    if guest.membership:
        linking.keep(guest.membership)
    if guest.connected:
        if guest.uplink.link and guest.uplink.link.attention != "asleep":
            window.close(LinkingPanels.host_gone)
        _follow_match(linking, role)
        admit_opened(linking, guest)
    follow_request(linking, role)
    _tell_of_departures(linking, guest)
    _follow_lobby(linking, role)
    attended = linking.attended
    if attended and attended is not linking.joined and attended.match in linking.play.library.shelf:
        linking.play.store(attended)  # Its sealed copy may be needed wherever its player is.


def is_on(guest: Guest) -> bool:
    """Whether the host has a match open, of which this guest has had news."""
    return bool(guest.visit and guest.visit.updates and guest.visit.match == guest.roster.match)


def has_a_place(linking: Linking, guest: Guest) -> bool:
    shown = guest.visit.mirror.shown if guest.visit and is_on(guest) else None
    return bool(shown and (linking.screen or shown["seats"] or shown["minded"]))


def go_to_table(linking: Linking) -> None:
    """To its match if this phone has a place there, and else to its lobby."""
    role = linking.as_guest
    if role and has_a_place(linking, role.guest):
        watch(linking)
    elif role and not role.guest.visit and role.last_match in linking.play.library.shelf:
        match = role.last_match or ""
        linking.device.effects.read(f"match/{match}/", Requests.match_read, match=match)
    else:
        go_to_lobby(linking)


def go_to_lobby(linking: Linking) -> None:
    linking.go("home")
    if linking.guest:
        linking.window.go("lobby")


def watch(linking: Linking) -> None:
    """Sit down at the table's match."""
    role, play, effects = linking.as_guest, linking.play, linking.device.effects
    if not (role and (guest := role.guest).visit):
        return
    linking.go("home")
    attended = role.attended
    if fresh := not (attended and attended.visit is guest.visit):
        attended = role.attended = JoinedMatch(guest, guest.visit)
        effects.read(f"match/{attended.match}/", recall_visit, match=attended.match)
        effects.persist()
    assert attended
    if not (fresh or attended.match in play.library.shelf):
        attended.store_afresh()
    role.last_match, role.called_to = attended.match, guest.roster.match
    play.sit_down(attended, dealt=fresh)
    linking.window.changed = True


def recall_visit(linking: Linking, match: str, rows: Mapping[str, object] | None) -> None:
    if (attended := linking.attended) and attended.match == match:
        attended.recall(rows or {})


def claim_row(linking: Linking) -> None:
    if guest := linking.guest:
        guest.ask({"type": "that_is_me"})


def _follow_match(linking: Linking, role: AsGuest) -> None:
    """Nobody is pulled out of a game of their own, nor back into one that they have just left."""
    guest, joined, window = role.guest, linking.joined, linking.window
    at_it = joined is not None and joined.visit is guest.visit
    if at_it and is_on(guest):
        role.called_to = guest.roster.match
    elif guest.visit and has_a_place(linking, guest):
        free = joined or window.page in ("home", "lobby", "shelf")
        over = guest.visit.mirror.any_view["result"] is not None
        waiting = window.page == "lobby" and not over
        if waiting or (free and role.called_to != guest.roster.match):
            watch(linking)
    elif joined and joined.guest is guest and (linking.screen or not joined.over):
        go_to_lobby(linking)
        if not (joined.over or guest.roster.match):
            window.say(linking.t("match-put-away"))
    if not guest.roster.match:
        role.called_to = None
    else:
        role.told_ballot = 0


def _follow_lobby(linking: Linking, role: AsGuest) -> None:
    setup, window, lobby = linking.setup, linking.window, role.guest.roster.lobby
    setup.show_lobby(draft := lobby and _as_draft(lobby))
    if draft:
        _follow_vote(linking, role, draft)
    if not (draft and draft.open_ballot):
        window.close(SetupPanels.guests_vote)
    if window.route == "lobby" and (game := lobby["game"] if lobby else "") != window.game:
        window.game, window.changed = game, True
        window.close(SetupPanels.table_rules, SetupPanels.choose, Panels.reference, Panels.entry)


def _follow_vote(linking: Linking, role: AsGuest, draft: Draft) -> None:
    """Whoever could have seen it open is told how it ended, wherever they are."""
    ballot, was_open = draft.ballot, role.told_ballot
    role.told_ballot = draft.open_ballot.number if draft.open_ballot else 0
    if was_open and not ballot:
        linking.window.say(linking.t("vote-withdrawn"))
    elif ballot and ballot.over and ballot.number == was_open:
        linking.window.say(outcome(linking.setup, ballot))


def _tell_of_departures(linking: Linking, guest: Guest) -> None:
    while guest.roster.departures:
        name, departed = guest.roster.departures.pop(0)
        if name:
            text = "was-removed" if departed["removed"] else "has-left"
            linking.window.say(linking.t(text, name=name))


def _as_draft(lobby: Lobby) -> Draft:
    rows, motion = lobby["rows"], lobby["motion"]
    group = Group([row["name"] for row in rows], [row["level"] for row in rows], lobby["options"])
    group.organiser_decides = lobby["organiser_decides"]
    group.own_rules = lobby.get("own_rules", [])
    draft = Draft(GAMES[lobby["game"]], group, {} if lobby["own_cards"] else None)
    draft.places = {number: RowOwner(row["device"], row["own"]) for number, row in enumerate(rows)}
    if motion:
        hands = dict.fromkeys(motion["ayes"], True) | dict.fromkeys(motion["noes"], False)
        told = (motion["number"], motion["change"], motion["preset"], motion["proposer"])
        draft.ballot = Ballot(lobby["game"], *told, hands, over=motion["over"])
        draft.ballot.wording = motion.get("wording", "")
    return draft
