"""A table ends for a phone only on purpose: it leaves, is sent away, or gives way to a new host."""

from collections.abc import Callable, Container
from functools import partial

from holdout.network import takeover
from holdout.network.events import Superseded
from holdout_web.features.linking.as_guest import go_to_lobby
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.permission import with_permission
from holdout_web.features.linking.roles import AsGuest
from holdout_web.features.linking.state import Linking


def leave_table(linking: Linking) -> None:
    """For a host it is the end of the table, and a match goes on with one phone."""
    if host := linking.host:
        deed = "go-alone" if host.runner else "close-table"
    else:
        deed = "leave-table"
    if linking.status.people or linking.guest:
        question, yes = linking.t(f"{deed}-question"), linking.t(f"{deed}-question.yes")
        linking.window.ask(question, partial(_close_or_leave, linking), yes)
    else:
        _close_or_leave(linking)


def after_leaving(linking: Linking, then: Callable[[], None]) -> None:
    """For what needs another table than this one. A table with no links goes unasked."""

    def go_on() -> None:
        _leave(linking, on_purpose=asked)
        then()

    if asked := linking.status.linked:
        question = "close-table-first" if linking.host else "leave-table-first"
        linking.window.ask(linking.t(question), go_on)
    else:
        go_on()


def dismiss(linking: Linking, device: str) -> None:
    def send_away() -> None:
        if (host := linking.host) and device in host.table.members:
            host.see_off(device, "removed")

    t, host = linking.t, linking.host
    runner = host and host.runner
    lines = [t("dismiss-question", name=linking.status.name_of(t, device))]
    if host and runner and runner.seats.owners() and runner.seating.seats_at(device):
        lines.append(t("dismiss-question.seat"))
    if linking.room:
        lines.append(t("dismiss-question.room"))
    linking.window.ask(" ".join(lines), send_away, t("dismiss-question.yes"))


def be_turned_away(linking: Linking, why: str, *, for_good: bool) -> None:
    if (arrival := linking.arrival) and not (
        for_good or linking.window.is_open(LinkingPanels.join)
    ):
        arrival.trouble = why
        return
    linking.window.close(LinkingPanels.join, LinkingPanels.paste)
    if for_good:
        _lose_place(linking, why)
    if why == "unproven":
        offer_to_start_anew(linking, partial(linking.window.open_alone, LinkingPanels.join))
    else:
        linking.window.say(linking.t(f"turned-away-{why}"), lasting=for_good)


def offer_to_start_anew(linking: Linking, then: Callable[[], None], table: str = "") -> None:
    """A host has named a table that this phone knows, and the two have no key in common."""

    def forget() -> None:
        if (guest := linking.guest) and guest.membership and guest.membership.table == table:
            _leave_and_look_up(linking)
        linking.forget(table)
        then()

    table = table or (linking.guest.uplink.asked_table if linking.guest else "")
    linking.window.ask(linking.t("start-anew-question"), forget, linking.t("start-anew"))


def step_down(linking: Linking, by: Superseded) -> None:
    """The later host's game goes on. This phone's branch stays among its saves, shut till then."""
    if not (host := linking.host):
        return
    guest = takeover.step_down(host, by, linking.person, linking.memberships)
    linking.become(AsGuest(guest))
    linking.pairing = None
    linking.setup.keep_lineup(None)
    if not linking.play.active or host.runner:
        go_to_lobby(linking)
    assert guest.membership
    linking.keep(guest.membership)
    heir = linking.status.name_of(linking.t, by.host)
    news = linking.t("superseded" if host.runner else "superseded-table", name=heir)
    linking.window.say(news, lasting=True)


def _close_or_leave(linking: Linking) -> None:
    host, hosted = linking.host, linking.play.hosted

    def go_alone(agreed: Container[str]) -> None:
        assert hosted
        hosted.go_alone(agreed)
        _leave_and_look_up(linking)

    if host and hosted and hosted.runner is host.runner:
        played = (seat for seat, each in enumerate(hosted.runner.seating.holders) if not each.bot)
        with_permission(linking, "one_phone", go_alone, played)
    else:
        _leave_and_look_up(linking)


def _leave(linking: Linking, *, on_purpose: bool = True) -> None:
    """A guest that only turns to something else, with no link at the time, keeps its place."""
    if host := linking.host:
        if (runner := host.runner) and {*runner.seats.owners()} - {*runner.seating.bots()}:
            linking.go("home")  # The match is put away with the others' cards still theirs.
        elif (hosted := linking.play.hosted) and hosted.runner is runner:
            hosted.go_alone()
        host.open_match(None)
        linking.close_table()
    elif on_purpose:
        if (role := linking.as_guest) and role.last_match:
            linking.play.library.mark_left(role.last_match)
        linking.give_up_place()
    else:
        linking.hang_up()


def _leave_and_look_up(linking: Linking, *, on_purpose: bool = True) -> None:
    joined = linking.joined
    _leave(linking, on_purpose=on_purpose)
    linking.window.close_all()
    if linking.window.route == "lobby" or (joined and not joined.over):
        linking.go("home")


def _lose_place(linking: Linking, why: str) -> None:
    """It keeps no part of a match that it will not see again."""
    role, host, play = linking.as_guest, linking.host, linking.play
    own = host.table.membership() if host else role and role.guest.membership
    match = role.last_match if role else play.hosted and host and host.runner and play.hosted.match
    if own:
        own.ended = why
        linking.keep(own)
    if host:
        linking.go("home")
        linking.hang_up()
    else:
        _leave_and_look_up(linking, on_purpose=False)
    if match and (summary := play.library.shelf.get(match)) and "winners" not in summary:
        play.library.delete(match)
