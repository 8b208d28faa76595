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
        question = "go-alone-question" if host.runner else "close-table-question"
    else:
        question = "leave-table-question"
    if linking.status.people or linking.guest:
        linking.window.ask(linking.t(question), partial(_close_or_leave, linking))
    else:
        _close_or_leave(linking)


def after_leaving(linking: Linking, then: Callable[[], None]) -> None:
    """For what needs another table than this one. A table with no links goes unasked."""

    def go_on() -> None:
        _leave(linking)
        then()

    if linking.status.linked:
        question = "close-table-first" if linking.host else "leave-table-first"
        linking.window.ask(linking.t(question), go_on)
    else:
        go_on()


def dismiss(linking: Linking, device: str) -> None:
    def send_away() -> None:
        if (host := linking.host) and device in host.table.members:
            host.remove(device)

    t, host = linking.t, linking.host
    runner = host and host.runner
    lines = [t("dismiss-question", name=linking.status.name_of(t, device))]
    if host and runner and runner.owners() and runner.seating.seats_at(device):
        lines.append(t("dismiss-question.seat"))
    if linking.room:
        lines.append(t("dismiss-question.room"))
    linking.window.ask(" ".join(lines), send_away)


def be_turned_away(linking: Linking, why: str, *, for_good: bool) -> None:
    if (arrival := linking.arrival) and not (
        for_good or linking.window.is_open(LinkingPanels.join)
    ):
        arrival.trouble = why
        return
    linking.window.close(LinkingPanels.join, LinkingPanels.paste)
    if for_good:
        _forget_unfinished(linking)
        _leave_and_look_up(linking)
    linking.window.say(linking.t(f"turned-away-{why}"))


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
    linking.window.say(linking.t("superseded" if host.runner else "superseded-table"))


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


def _leave(linking: Linking) -> None:
    if host := linking.host:
        if (runner := host.runner) and {*runner.owners()} - {*runner.seating.bots()}:
            linking.go("home")  # The match is put away with the others' cards still theirs.
        elif (hosted := linking.play.hosted) and hosted.runner is runner:
            hosted.go_alone()
        host.open_match(None)
        for device in host.table.guests():
            host.dismiss(device, closing=True)
    linking.hang_up()


def _leave_and_look_up(linking: Linking) -> None:
    joined = linking.joined
    _leave(linking)
    linking.window.close_all()
    if linking.window.route == "lobby" or (joined and not joined.over):
        linking.go("home")


def _forget_unfinished(linking: Linking) -> None:
    """A guest's part of a match that it will not see again."""
    if (attended := linking.attended) and not attended.over:
        if linking.joined is attended:
            linking.go("home")
        linking.play.library.delete(attended.match)
