""" "What would you do?": a bot's move, from what this player knows, on this player's phone."""

from typing import Any

from holdout.engine.bots.advice import advise, way_on
from holdout.engine.talk import speaking
from holdout.engine.talk.words import is_talk
from holdout_web.features.play.active_match import HostedMatch
from holdout_web.features.play.state import Play
from holdout_web.features.play.talking import say_nothing, say_word
from holdout_web.ui import html as h
from holdout_web.ui import kit, talk_lines
from holdout_web.ui.actions import do
from holdout_web.ui.context import ScreenContext
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel
from holdout_web.ui.screen import Screens

HEAD_STARTS = (60_000, 3_600_000)
"""On a clock a bot bides its time, so that people go first. One asked for advice need not."""


def advice_panel(play: Play) -> Node:
    t, active = play.t, play.active
    assert active
    game, ctx = active.game, play.context(active)
    view, times = ctx.view, (ctx.now + start for start in HEAD_STARTS)
    ideas = (advise(game, active.pack, view, ctx.story, now) for now in times)
    decision = ctx.seat is not None and next(filter(None, ideas), None)
    if not decision or decision.waits:
        runner = active.runner if isinstance(active, HostedMatch) else None
        if runner and runner.awaits_a_word:
            onward = kit.button(t("talk-say-nothing"), do(say_nothing), "primary")
            lines = [h.p(class_="advice")[t("advice-speak-up")], h.p[t("reason-awaited")]]
            return panel(t, t("advice"), lines, foot=onward)
        last_up = view["asked"] and view["waiting"] == [ctx.seat]
        last_up = last_up or ctx.seat in active.mirror.shown["holding_up"]
        if last_up or (runner and ctx.seat is not None and runner.waits_only_for(ctx.seat)):
            decision = way_on(view) or decision
    if not decision:
        return panel(t, t("advice"), h.p[t("advice-wait")])
    if decision.waits:
        return panel(t, t("advice"), h.p[t(f"{game.id}-reason-{decision.reason}")])
    move: Any = decision.move
    if is_talk(move) and ctx.seat is not None:
        other, line = _spoken(active.screens, ctx, move)
        what = t("advice-answer", line=line, to=active.screens.talk.address(ctx, other))
        action = do(say_word, seat=ctx.seat, move=move)
    else:
        what, action = active.screens.talk.describe(ctx, move), ctx.move(move)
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


def _spoken(screens: Screens, ctx: ScreenContext, move: Any) -> tuple[int, str]:
    """To whom, and in what words."""
    if move["type"] == "say":
        return move["to"], talk_lines.terms(screens, ctx, move)
    word = next(word for word in speaking.words_in(ctx.view) if word["id"] == move["word"])
    other = word["by"] if word["to"] == ctx.seat else word["to"]
    if move["reply"] == "price":
        return other, talk_lines.terms(screens, ctx, {"ask": move["price"], "offer": word["ask"]})
    return other, ctx.t(f"talk-reply-{move['reply']}")
