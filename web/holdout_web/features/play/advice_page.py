""" "What would you do?": a bot's move, from what this player knows, on this player's phone."""

from typing import Any

from holdout.engine.bots.advice import advise
from holdout.engine.talk import speaking
from holdout.engine.talk.words import is_talk
from holdout_web.features.play.state import Play
from holdout_web.features.play.talking import say_word
from holdout_web.ui import html as h
from holdout_web.ui import kit, talk_lines
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel

HEAD_STARTS = (60_000, 3_600_000)
"""On a clock a bot bides its time, so that people go first. One asked for advice need not."""


def advice_panel(play: Play) -> Node:
    t, sitting = play.t, play.sitting
    assert sitting
    game, ctx = sitting.game, play.context(sitting)
    view, times = ctx.view, (ctx.now + start for start in HEAD_STARTS)
    ideas = (advise(game, sitting.pack, view, ctx.story, now) for now in times)
    decision = ctx.seat is not None and next(filter(None, ideas), None)
    if not decision:
        return panel(t, t("advice"), h.p[t("advice-wait")])
    if decision.waits:
        return panel(t, t("advice"), h.p[t(f"{game.id}-reason-{decision.reason}")])
    move: Any = decision.move
    if is_talk(move) and ctx.seat is not None:
        word = next(word for word in speaking.words_in(view) if word["id"] == move["word"])
        other = word["by"] if word["to"] == ctx.seat else word["to"]
        price = move.get("price") and talk_lines.deed(sitting.screens, ctx, move["price"])
        line = t(f"talk-reply-{move['reply']}", price=price)
        what = t("advice-answer", line=line, to=sitting.screens.talk.address(ctx, other))
        action = do(say_word, seat=ctx.seat, move=move)
    else:
        what, action = sitting.screens.talk.describe(ctx, move), ctx.move(move)
    reasons = (f"{game.id}-reason-{decision.reason}", f"reason-{decision.reason}")
    why = next(filter(t.has, reasons), None)
    return panel(
        t,
        t("advice"),
        h.p(class_="advice")[what or t("advice-unnamed")],
        why and h.p[t(why)],
        h.p(class_="muted talk-small")[t("advice.about")],
        foot=kit.button(t("advice-follow"), action, "primary"),
    )
