"""Before other players' secrets go to another phone or into a file, those players are asked."""

from collections.abc import Iterable

from holdout.network.messages import Purpose
from holdout.network.sync.permission import Asking
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.roles import AsGuest
from holdout_web.features.linking.state import Linking, Permitted, WhenPermitted


def with_permission(
    linking: Linking,
    purpose: Purpose,
    then: WhenPermitted,
    seats: Iterable[int] | None = None,
    device: str | None = None,
) -> None:
    """Go on once the owners of these `seats`, or of all, have agreed that `device` may have them.

    An owner who is away cannot be asked. The host then chooses, and the table is told.
    """
    if not (hosted := linking.play.hosted):
        return
    device, owners = device or hosted.device, hosted.runner.seats.owners()
    wanted = owners if seats is None else seats
    asked = {seat: owners[seat] for seat in wanted if owners.get(seat, device) != device}
    if not asked:
        then(())
        return

    def can_answer(owner: str) -> bool:
        return linking.host is not None and linking.host.admission.can_answer(owner)

    linking.permitted = Permitted(Asking(purpose, asked, device, can_answer), then, hosted)
    linking.window.open(LinkingPanels.asking)


def go_on_unasked(linking: Linking) -> None:
    permitted = linking.permitted
    if permitted and {*permitted.asking.answers().values()} <= {"granted", "away"}:
        _stop_asking(linking)
        permitted.then(permitted.asking.agreed)


def follow_answers(linking: Linking) -> None:
    """After every event. Closing the panel withdraws the question."""
    window, permitted = linking.window, linking.permitted
    if permitted and not (
        window.is_open(LinkingPanels.asking) and permitted.hosted is linking.play.hosted
    ):
        _stop_asking(linking)
    elif permitted:
        answers, names = permitted.asking.answers(), permitted.hosted.record.state.names
        if refused := [names[seat] for seat, answer in answers.items() if answer == "refused"]:
            _stop_asking(linking)
            window.say(linking.t("permission-refused", names=linking.t.listed(refused)))
        elif {*answers.values()} == {"granted"}:
            go_on_unasked(linking)
    if host := linking.host:
        host.permissions.asking = linking.permitted and linking.permitted.asking


def answer_request(linking: Linking, request: str, granted: bool) -> None:
    guest = linking.guest
    if guest and guest.permissions.request and guest.permissions.request["id"] == request:
        guest.permissions.answer(granted=granted)


def follow_request(linking: Linking, role: AsGuest) -> None:
    """After every event. A question that is closed unanswered is refused."""
    window, guest = linking.window, role.guest
    request = guest.permissions.request if guest.connected else None
    if request and request["id"] != role.shown_request:
        role.shown_request = request["id"]
        window.open(LinkingPanels.permission)
        if linking.device.settings.vibration:
            linking.device.effects.buzz()
    elif request and not window.is_open(LinkingPanels.permission):
        guest.permissions.answer(granted=False)
    elif not request and role.shown_request:
        role.shown_request, window.changed = None, True
        window.close(LinkingPanels.permission)


def _stop_asking(linking: Linking) -> None:
    linking.permitted, linking.window.changed = None, True
    linking.window.close(LinkingPanels.asking)
