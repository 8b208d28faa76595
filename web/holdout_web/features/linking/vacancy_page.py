"""The host's choice of who is to have the seat of a player who has gone."""

from holdout_web.features.linking.seat_changes import give_seats, leave_to_bot
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.hand_over_pages import who
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel, row, text_field
from holdout_web.ui.requests import Requests


def vacancy(linking: Linking, seat: int) -> Node:
    t, hosted, status = linking.t, linking.play.hosted, linking.status
    if not hosted or not (departure := hosted.runner.tenures()[seat].departure):
        return None
    ctx = linking.play.context(hosted, public=True)
    bot = "vacancy-bot.own" if departure == "removed" else "vacancy-bot.minding"
    seated = {status.own_id, *(holder.device for holder in hosted.runner.seating.holders)}
    waiting = [
        row(owner["name"], do(give_seats, device=device, seats=[seat]), "lu:user", t("has-no-seat"))
        for device in status.people
        if device not in seated and (owner := status.owner_of(device))
    ]
    ways = [
        waiting,
        row(t("vacancy-bot"), do(leave_to_bot, seat=seat), "lu:bot", t(bot, name=ctx.name(seat))),
        row(t("vacancy-newcomer"), do(Requests.link), "lu:user-plus", t("vacancy-newcomer.about")),
    ]
    return panel(
        t,
        t("vacancy"),
        who(hosted.screens, ctx, seat, about=t(f"vacancy.{departure}")),
        h.div(class_="menu")[ways],
        _shared_phones(linking, seat),
    )


def _shared_phones(linking: Linking, seat: int) -> Node:
    """Only those that hold a hand already: a host with no seat may be on a television."""
    t, hosted = linking.t, linking.play.hosted
    assert hosted
    devices = sorted(hosted.runner.seating.devices(), key=lambda each: each != hosted.device)
    if not devices:
        return None
    labels = [
        t("row-is-here")
        if device == hosted.device
        else t("row-lodges", name=linking.status.name_of(t, device))
        for device in devices
    ]
    first, *others = (do(Requests.reseat, seat=seat, device=each, named=True) for each in devices)
    return h.form({"class": "stack"}, first)[
        h.h3[t("vacancy-shared")],
        text_field(t("vacancy-shared.name"), "newcomer"),
        h.div(class_="choices")[
            h.button(type="submit", class_="button small")[labels[0]],
            [kit.button(*each, "small") for each in zip(labels[1:], others, strict=True)],
        ],
    ]
