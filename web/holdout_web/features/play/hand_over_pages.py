"""What a shared phone shows as it changes hands."""

from collections.abc import Mapping

from holdout.runner.match_runner import TappedMove
from holdout_web.features.play.hand_over import PICKING_UP, PIN_LENGTH, look, press_pin_key
from holdout_web.features.play.state import Play
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.context import ScreenContext
from holdout_web.ui.html import Node
from holdout_web.ui.page import BACK, panel, row
from holdout_web.ui.screen import Screens


def who(
    screens: Screens, ctx: ScreenContext, seat: int, lead: Node = None, about: Node = None
) -> Node:
    about = about or screens.title(ctx, seat)
    return h.div(class_="who")[
        portrait(screens, ctx, seat),
        h.div[lead, h.b[h.bdi[ctx.name(seat)]], " ", about and h.span(class_="muted")[about]],
    ]


def portrait(screens: Screens, ctx: ScreenContext, seat: int) -> Node:
    return h.span(class_="portrait")[screens.portrait(ctx, seat) or kit.icon("lu:user")]


def hand_over_dock(screens: Screens, ctx: ScreenContext, seat: int) -> Node:
    t, lead = ctx.t, "pass-the-phone" if len(ctx.local) > 1 else "seat-is-here"
    return h.div(class_="stack hand-over", data_hand_over=seat, id=f"hand-over-{seat}")[
        who(screens, ctx, seat, h.h2[t(lead)], screens.turns.awaited(ctx)),
        kit.button(t("it-is-me"), do(look, seat=seat), "primary", picture="lu:eye"),
    ]


def whose(play: Play) -> Node:
    assert play.active
    t, screens, ctx = play.t, play.active.screens, play.context(play.active, public=True)
    seats = [
        row(
            ctx.name(seat),
            screens.turns.claim(ctx, seat),
            portrait(screens, ctx, seat),
            screens.title(ctx, seat),
        )
        for seat in ctx.in_order(ctx.local)
    ]
    warning = h.p(class_="muted")[t("whose-cards.about")]
    return panel(t, t("whose-cards"), warning, h.div(class_="menu")[seats])


def hand_over(
    play: Play, seat: int, ui: Mapping[str, object], move: TappedMove | None = None
) -> Node:
    """With a `move` it goes on by itself. Cancel lies on the left, where a double tap may land."""
    assert play.active
    t, ctx = play.t, play.context(play.active, public=True)
    show = do(look, seat=seat, ui=ui)
    foot = kit.button(t("it-is-me"), show, "primary", picture="lu:eye")
    if move:
        now = kit.button(t("show-now"), do(look, seat=seat, ui=ui, move=move), "primary")
        foot = kit.counting_down(t, PICKING_UP, BACK, now)
    return panel(
        t,
        t("pass-the-phone"),
        h.div(class_="hand-over", data_hand_over=seat)[who(play.active.screens, ctx, seat)],
        h.p(class_="muted")[move and [t("cards-show-soon"), " "], t("others-look-away")],
        foot=foot,
    )


def pin_pad(play: Play) -> Node:
    t, active, pad = play.t, play.active, play.pin_pad
    assert active
    assert pad
    keys = [kit.button(key, do(press_pin_key, key=key)) for key in "1234567890"]
    typed = len(pad.typed)
    progress = t("pin-typed", count=typed, total=PIN_LENGTH)
    return panel(
        t,
        t(f"pin-{pad.question}"),
        who(active.screens, play.context(active, public=True), pad.seat),
        h.p(class_="pin-dots", role="img", aria_label=progress)[
            "●" * typed + "○" * (PIN_LENGTH - typed)
        ],
        h.div(kit.REPEATS, class_="pin-pad")[
            keys, kit.icon_button(t("erase"), "lu:delete", do(press_pin_key, key=""))
        ],
    )
