"""The host moves a seat to another phone, gives it to someone new, or fills one that is vacant."""

from collections.abc import Container, Sequence

from holdout.engine.names import check_name, distinct_name, likeness
from holdout.engine.people import Person
from holdout.engine.tenures import Tenure
from holdout.runner.match_runner import MatchRunner
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.permission import with_permission
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.panels import PlayPanels
from holdout_web.ui.requests import Panels

TIME_TO_CHOOSE = 45_000
"""Then the game goes on with a bot in the vacant seat, for the host may be a laptop on a shelf."""


def reseat(
    linking: Linking,
    seat: int,
    device: str | None = None,
    bot: str | None = None,
    named: bool = False,
) -> None:
    """One that is `named` is for a newcomer, whose name is in the form. A bot only minds a seat."""
    if not (hosted := linking.play.hosted):
        return
    runner, names, name = hosted.runner, hosted.record.state.names, None
    target = device or (runner.seating.holders[seat].device if bot else hosted.device)
    if named:
        if not linking.window.fields["newcomer"].strip():
            linking.window.say(linking.t("newcomer-name.missing"))
            return
        others = (other for place, other in enumerate(names) if place != seat)
        name = check_name(linking.window.fields["newcomer"], others, seat + 1)

    def move(agreed: Container[str]) -> None:
        if name and likeness(name) != likeness(names[seat]):
            _seat_newcomer(linking, runner, seat, target, name, agreed)
        else:
            runner.seats.reseat(seat, target, bot, agreed, _phone_name(linking, target))
        linking.window.close(PlayPanels.seat, LinkingPanels.absent)

    with_permission(linking, "seat", move, [seat], target)


def give_seats(
    linking: Linking, device: str, seats: Sequence[int], same_players: bool = False
) -> None:
    """To a phone at the table. Its owner takes one over, unless the `same_players` only move."""
    if not (hosted := linking.play.hosted) or not seats:
        return
    runner, owner = hosted.runner, linking.status.owner_of(device)

    def move(agreed: Container[str]) -> None:
        taken = None if same_players else seat_to_take(runner, owner, seats)
        for seat in seats:
            if owner and seat == taken:
                _seat_newcomer(linking, runner, seat, device, owner, agreed)
            else:
                runner.seats.reseat(seat, device, None, agreed, _phone_name(linking, device))
        linking.window.close(PlayPanels.seat)

    with_permission(linking, "seat", move, seats, device)


def seat_to_take(runner: MatchRunner, person: Person | None, seats: Sequence[int]) -> int | None:
    """Which of these seats someone would have as a newcomer: none, if they play already."""
    tenures = runner.tenures()

    def is_theirs(tenure: Tenure) -> bool:
        assert person
        if not tenure.person or (tenure.departure and tenure.seat not in seats):
            return False
        namesake = tenure.seat in seats and likeness(tenure.name) == likeness(person["name"])
        return tenure.person["id"] == person["id"] or (namesake and tenure.departure != "removed")

    if not person or any(map(is_theirs, tenures)):
        return None
    return min(seats, key=lambda seat: not is_free(tenures[seat]), default=None)


def is_free(tenure: Tenure) -> bool:
    """No person at the table has the seat."""
    return not tenure.person or tenure.departure is not None


def leave_to_bot(linking: Linking, seat: int) -> None:
    """A bot plays on for someone who has left, and takes for itself a seat that was taken away."""
    runner = linking.play.active_runner
    if not runner or seat not in runner.seating.vacancies():
        return
    holder, names = runner.seating.holders[seat], runner.record.state.names
    if runner.tenures()[seat].departure == "removed" and runner.record.result() is None:
        stock, taken = linking.t("bot-names").split(", "), set(map(likeness, names))
        name = next((each for each in stock if likeness(each) not in taken), stock[0])
        runner.seats.give_seat(seat, holder.device, distinct_name(name, names), None)
    else:
        runner.seats.reseat(seat, holder.device, holder.bot)


def follow_vacancies(linking: Linking) -> None:
    """After every event. The host is asked at once, and closing the question chooses the bot.

    The question waits beneath Invite, so that closing that does not give a newcomer's seat away.
    """
    hosted, window, now = linking.play.hosted, linking.window, linking.device.now
    if not hosted or window.route != "play":
        return
    runner, inviting = hosted.runner, (Panels.room, LinkingPanels.pair)
    if hosted.offered is not None and (not window.panels or runner.record.result()):
        leave_to_bot(linking, hosted.offered)
    vacant = [] if runner.record.result() else runner.seating.vacancies()
    if hosted.offered is not None and hosted.offered not in vacant:
        hosted.offered, hosted.choosing_until, window.changed = None, 0, True
        window.close(LinkingPanels.vacancy, *inviting)
    replaced = window.is_on_top(*inviting) and not window.is_open(LinkingPanels.vacancy)
    if hosted.offered is not None and replaced:
        window.open_beneath(LinkingPanels.vacancy, seat=hosted.offered)
    if vacant and hosted.offered is None:
        hosted.offered, hosted.choosing_until = vacant[0], now + TIME_TO_CHOOSE
        linking.device.alarms.set("choosing", TIME_TO_CHOOSE, lambda: None, redraws=False)
        window.close(LinkingPanels.absent, PlayPanels.seat)
        window.open(LinkingPanels.vacancy, seat=vacant[0])


def _seat_newcomer(
    linking: Linking,
    runner: MatchRunner,
    seat: int,
    device: str,
    who: Person | str,
    agreed: Container[str],
) -> None:
    others = [each for each in runner.tenures() if each.seat != seat]
    playing = (each.person["id"] for each in others if each.person and not each.departure)
    [person] = linking.play.library.people.identify([who], playing)
    assert person
    name = distinct_name(person["name"], (each.name for each in others))
    runner.seats.give_seat(seat, device, name, person, agreed)


def _phone_name(linking: Linking, device: str) -> str:
    hosted = linking.play.hosted
    at_host = hosted is not None and device == hosted.device
    return linking.status.names.get(linking.status.own_id if at_host else device, "")
