"""The host's panel while the owners of seats are asked, and the question on their phones."""

from holdout_web.features.linking.permission import answer_request, go_on_unasked
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.hand_over_pages import portrait
from holdout_web.features.setup.names_page import person_row
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import BACK, panel


def asking(linking: Linking) -> Node:
    t, permitted = linking.t, linking.permitted
    if not permitted:
        return None
    hosted, answers = permitted.hosted, permitted.asking.answers()
    ctx = linking.play.context(hosted, public=True)
    gone = {each.seat: each.departure for each in hosted.runner.tenures() if each.departure}
    rows = [
        person_row(
            portrait(hosted.screens, ctx, seat),
            ctx.name(seat),
            t(f"vacancy.{gone[seat]}" if seat in gone else f"asking.{answer}"),
        )
        for seat, answer in answers.items()
    ]
    nobody_to_ask = {*answers.values()} == {"away"}
    only_absent = "waiting" not in answers.values()
    unasked = only_absent and kit.button(t("go-on-unasked"), do(go_on_unasked), "danger")
    return panel(
        t,
        t("asking.nobody" if nobody_to_ask else "asking"),
        h.p[t(f"asking-for.{permitted.asking.purpose}")],
        h.div(class_="stack", role="status")[rows],
        foot=[
            only_absent and h.p(class_="muted")[t("go-on-unasked.about")],
            h.div(class_="pair" if unasked else "stack")[kit.button(t("cancel"), BACK), unasked],
        ],
    )


def permission(linking: Linking) -> Node:
    t, guest = linking.t, linking.guest
    if not (guest and (request := guest.permissions.request) and request["id"]):
        return None
    names = guest.visit.mirror.any_view["names"] if guest.visit and guest.visit.updates else []
    whose = t.listed(name for seat, name in enumerate(names) if seat in request["seats"])
    phone = linking.status.name_of(t, request["device"])
    question = t(f"permission-for.{request['purpose']}", names=whose, phone=phone)
    refuse, allow = (do(answer_request, request=request["id"], granted=g) for g in (False, True))
    answers = [kit.button(t("permission.refuse"), refuse), kit.button(t("permission.allow"), allow)]
    return panel(t, t("permission"), h.p[question], foot=h.div(class_="pair")[answers])
