"""The host's choice of who is to have the seat of a player who has gone."""

from holdout_web.features.linking.seat_changes import give_seats, leave_to_bot
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.hand_over_pages import who
from holdout_web.features.play.seat_pages import newcomer_form
from holdout_web.ui import html as h
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel, row
from holdout_web.ui.requests import Requests


def vacancy(linking: Linking, seat: int) -> Node:
    t, hosted, status = linking.t, linking.play.hosted, linking.status
    if not hosted or not (departure := hosted.runner.tenures()[seat].departure):
        return None
    ctx = linking.play.context(hosted, public=True)
    bot = "vacancy-bot.own" if departure == "removed" else "vacancy-bot.minding"
    seated = {status.own_id, *(holder.device for holder in hosted.runner.seating.holders)}
    waiting = [
        row(name, do(give_seats, device=device, seats=[seat]), "lu:user", t("has-no-seat"))
        for device, name in status.names.items()
        if name and device not in seated
    ]
    ways = [
        waiting,
        row(t("vacancy-bot"), do(leave_to_bot, seat=seat), "lu:bot", t(bot, name=ctx.name(seat))),
        row(
            t("vacancy-newcomer"), do(Requests.invite), "lu:user-plus", t("vacancy-newcomer.about")
        ),
    ]
    return panel(
        t,
        t("vacancy"),
        who(hosted.screens, ctx, seat, about=t(f"vacancy.{departure}")),
        h.div(class_="menu")[ways],
        newcomer_form(linking.play, hosted, seat, h.h3[t("vacancy-shared")]),
    )
