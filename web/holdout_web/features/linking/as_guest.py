"""Keeps a guest's screens in step with its table: the lobby, and the host's open match."""

from holdout.games import GAMES
from holdout.table.link.guest import Guest
from holdout.table.link.messages import Lobby
from holdout_web.device.settings import Group
from holdout_web.features.linking.disclosures import admit_opened
from holdout_web.features.linking.permission import follow_request
from holdout_web.features.linking.state import Linking
from holdout_web.features.linking.visiting import Visiting
from holdout_web.features.setup.draft import Ballot, Draft, Place
from holdout_web.features.setup.votes import outcome


def run_guest(linking: Linking, guest: Guest) -> None:
    window = linking.window
    guest.introduce(linking.person)
    if not (window.is_open("join") or (guest.visitor and window.route == "invited")):
        guest.stop_joining()
        if not (guest.membership or guest.is_window):
            linking.hang_up()
            return
    if guest.membership:
        linking.keep(guest.membership)
    if guest.connected:
        window.close("host_gone")
        _follow_match(linking, guest)
        _tell_of_relays(linking, guest)
        admit_opened(linking, guest)
    follow_request(linking, guest)
    _follow_lobby(linking, guest)
    attended = linking.attended
    if (
        attended
        and attended is not linking.visiting
        and attended.match in linking.play.library.shelf
    ):
        linking.play.store(attended)  # Its sealed copy may be needed wherever its player is.


def is_on(guest: Guest) -> bool:
    """Whether the host has a match open, of which this guest has had news."""
    return bool(guest.visit and guest.visit.updates and guest.visit.match == guest.match)


def has_a_place(linking: Linking, guest: Guest) -> bool:
    shown = guest.visit.mirror.shown if guest.visit and is_on(guest) else None
    return bool(shown and (linking.screen or shown["seats"] or shown["minded"]))


def go_to_table(linking: Linking) -> None:
    """To its match if this phone has a place there, and else to its lobby."""
    guest = linking.guest
    if guest and has_a_place(linking, guest):
        watch(linking)
    elif guest and not guest.visit and linking.last_match in linking.play.library.shelf:
        match = linking.last_match or ""
        linking.device.effects.read(f"match/{match}/", "match_read", match=match)
    else:
        go_to_lobby(linking)


def go_to_lobby(linking: Linking) -> None:
    linking.go("home")
    if linking.guest:
        linking.window.go("lobby")


def watch(linking: Linking) -> None:
    """Sit down at the table's match."""
    guest, play, effects = linking.guest, linking.play, linking.device.effects
    if not (guest and guest.visit):
        return
    linking.go("home")
    attended = linking.attended
    if fresh := not (attended and attended.visit is guest.visit):
        attended = linking.attended = Visiting(guest, guest.visit)
        effects.read(f"match/{attended.match}/", "visit_read", match=attended.match)
        effects.persist()
    assert attended
    if not (fresh or attended.match in play.library.shelf):
        attended.store_afresh()
    linking.last_match, linking.called_to = attended.match, guest.match
    play.sit_down(attended, dealt=fresh)
    linking.window.changed = True


def claim_row(linking: Linking) -> None:
    if guest := linking.guest:
        guest.ask({"type": "that_is_me"})


def vote(linking: Linking, ballot: int, aye: bool) -> None:
    if guest := linking.guest:
        guest.ask({"type": "vote", "ballot": ballot, "aye": aye})


def _follow_match(linking: Linking, guest: Guest) -> None:
    """Nobody is pulled out of a game of their own, nor back into one that they have just left."""
    visiting, window = linking.visiting, linking.window
    at_it = visiting is not None and visiting.visit is guest.visit
    if at_it and is_on(guest):
        linking.called_to = guest.match
    elif guest.visit and has_a_place(linking, guest):
        free = visiting or window.page in ("home", "lobby", "shelf")
        over = guest.visit.mirror.any_view["result"] is not None
        waiting = window.page == "lobby" and not over
        if waiting or (free and linking.called_to != guest.match):
            watch(linking)
    elif visiting and visiting.guest is guest and (linking.screen or not visiting.over):
        go_to_lobby(linking)
        if not (visiting.over or guest.match):
            window.say(linking.t("match-put-away"))
    if not guest.match:
        linking.called_to = None


def _tell_of_relays(linking: Linking, guest: Guest) -> None:
    """The lobby says so by itself."""
    if guest.host_link and not guest.host_link.relayed:
        linking.told_relayed = False
    elif guest.stays_relayed(guest.host_link) and not linking.told_relayed:
        linking.told_relayed = True
        if linking.window.route != "lobby":
            linking.window.say(linking.t("link-is-relayed"))


def _follow_lobby(linking: Linking, guest: Guest) -> None:
    setup, window, lobby = linking.setup, linking.window, guest.lobby
    setup.visited = draft = lobby and _as_draft(lobby)
    if window.route != "lobby":
        return
    if (game := lobby["game"] if lobby else "") != window.game:
        window.game, window.changed = game, True
        window.close("table_rules", "choose", "reference", "entry")
    if draft and (ballot := draft.ballot):
        if ballot.over and linking.told_ballot == ballot.number:
            window.say(outcome(setup, ballot))
        linking.told_ballot = 0 if ballot.over else ballot.number


def _as_draft(lobby: Lobby) -> Draft:
    rows, motion = lobby["rows"], lobby["motion"]
    group = Group([row["name"] for row in rows], [row["level"] for row in rows], lobby["options"])
    group.organiser_decides = lobby["organiser_decides"]
    draft = Draft(GAMES[lobby["game"]], group, {} if lobby["own_cards"] else None)
    draft.places = {number: Place(row["device"], row["own"]) for number, row in enumerate(rows)}
    if motion:
        hands = dict.fromkeys(motion["ayes"], True) | dict.fromkeys(motion["noes"], False)
        told = (motion["number"], motion["change"], motion["preset"], motion["proposer"])
        draft.ballot = Ballot(*told, hands, over=motion["over"])
    return draft
