"""Lifeboat's face."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial

from holdout.engine.game import Pack
from holdout.engine.options import Option
from holdout.engine.views import Prompt
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.views import LifeboatView
from holdout_web.games.lifeboat import advice, art, meanwhile, portraits, reference, sentences
from holdout_web.games.lifeboat.calculator import Scorer, calculator
from holdout_web.games.lifeboat.context import (
    BoatContext,
    BoatScreens,
    LifeboatContext,
    StoryEvent,
    reader,
    what,
    who,
)
from holdout_web.games.lifeboat.deck import deck
from holdout_web.games.lifeboat.dialogs import open_sheet
from holdout_web.games.lifeboat.docks import awaited, dock
from holdout_web.games.lifeboat.drama.finale import finale
from holdout_web.games.lifeboat.drama.sounds import CUES, SOUNDS
from holdout_web.games.lifeboat.drama.staging import stage
from holdout_web.games.lifeboat.final import final
from holdout_web.games.lifeboat.lessons import LESSONS, hints
from holdout_web.games.lifeboat.portraits import face
from holdout_web.games.lifeboat.retelling import retell, with_cause
from holdout_web.i18n.wording import Texts
from holdout_web.ui.drama import Scene
from holdout_web.ui.html import Node
from holdout_web.ui.kit import drawing
from holdout_web.ui.screen import Layout, ReferenceEntry
from holdout_web.ui.standings import Standing


def _character(ctx: LifeboatContext, seat: int) -> str:
    return next(one["character"] for one in ctx.view["boat"] if one["seat"] == seat)


class LifeboatScreens(BoatScreens):
    game = "lifeboat"
    lessons = LESSONS
    sounds = SOUNDS

    def __init__(self, options: Sequence[Option], score: Scorer) -> None:
        """The calculator and the reference have no match to ask, so they are given these rules."""
        self._options = options
        self.tools = {"calculator": partial(calculator, options=options, score=score)}

    def cover(self) -> Node:
        return drawing("0 0 360 180", art.cover())

    def styles(self) -> str:
        return portraits.styles()

    def table(self, ctx: LifeboatContext) -> Layout:
        boat, view = BoatContext(ctx), ctx.view
        day = "lifeboat-heading-last" if view["landing"] else "lifeboat-heading"
        return Layout(
            heading=ctx.t(day, day=view["day"], phase=view["phase"]),
            body=deck(self, boat),
            dock=view["prompt"] and dock(boat, view["prompt"]),
            sheet=open_sheet(boat),
        )

    def final(self, ctx: LifeboatContext) -> Layout:
        boat, result = BoatContext(ctx), ctx.view["result"]
        assert result
        heading = ctx.t("lifeboat-heading-end", ending=result["ending"], day=result["days"])
        return Layout(heading=heading, body=final(self, boat, result), sheet=open_sheet(boat))

    def tell(self, event: StoryEvent, ctx: LifeboatContext) -> str | None:
        if event["kind"] == "cast_off" and sentences.begins_at_sea(ctx.story):
            return None
        return sentences.tell(ctx.t, with_cause(event, ctx.story))

    def stage(self, ctx: LifeboatContext, events: Sequence[StoryEvent]) -> Iterable[Scene]:
        return stage(ctx, events)

    def finale(self, ctx: LifeboatContext) -> Iterable[Scene]:
        return finale(BoatContext(ctx))

    def pressing(self, ctx: LifeboatContext) -> bool:
        prompt = ctx.view["prompt"]
        return bool(ctx.asked and prompt and prompt["kind"] in ("demand", "trade", "swap"))

    def befell(self, ctx: LifeboatContext, events: Sequence[StoryEvent]) -> Iterable[str]:
        return meanwhile.befell(BoatContext(ctx), events)

    def retell(
        self, run: Sequence[StoryEvent], ctx: LifeboatContext
    ) -> Sequence[StoryEvent | None]:
        return retell(run, reader(ctx), ctx.story)

    def entries(
        self,
        t: Texts,
        options: Mapping[str, object] | None,
        pack: Pack | None,
        rules: int | None = None,
    ) -> Sequence[ReferenceEntry]:
        return reference.entries(t, self._options, options, pack, rules)

    def title(self, ctx: LifeboatContext, seat: int) -> str | None:
        return ctx.t("lifeboat-title-of", who=who(_character(ctx, seat)))

    def mention(self, ctx: LifeboatContext, seat: int) -> str:
        name = ctx.t("lifeboat-name", who=who(_character(ctx, seat)))
        return ctx.t("lifeboat-capital", text=name)

    def address(self, ctx: LifeboatContext, seat: int) -> str:
        return ctx.t("lifeboat-in-case", who=who(_character(ctx, seat)), case="short")

    def talk_detail(self, ctx: LifeboatContext, subject: str, detail: str) -> str:
        return what(detail)

    def describe(self, ctx: LifeboatContext, move: LifeboatMove) -> str | None:
        return advice.describe(BoatContext(ctx), move)

    def standing(self, view: LifeboatView, seat: int) -> Standing:
        assert view["result"]
        scored = view["result"]["seats"][seat]
        return {"role": scored["character"], "points": scored["score"]}

    def role(self, t: Texts, role: str) -> str:
        return t("lifeboat-title-of", who=who(role))

    def portrait(self, ctx: LifeboatContext, seat: int) -> Node:
        return face(_character(ctx, seat))

    def choice(self, t: Texts, option: str, value: str) -> str:
        return t("lifeboat-title-of", who=who(value))

    def choice_picture(self, option: str, value: str) -> Node:
        return face(value)

    def awaited(self, ctx: LifeboatContext) -> str | None:
        return awaited(BoatContext(ctx))

    def is_heading(self, event: StoryEvent) -> bool:
        return event["kind"] == "dawn"

    def cite(self, event: StoryEvent) -> tuple[str, bool] | None:
        return sentences.cite(event)

    def cue(self, event: StoryEvent) -> str | None:
        return CUES.get(event["kind"])

    def hints(self, ctx: LifeboatContext) -> Iterable[str]:
        return hints(BoatContext(ctx))

    def calls(self, prompt: Prompt) -> bool:
        return prompt["manner"] == "private" and bool(prompt.get("yours"))

    def keeps_phone(self, ctx: LifeboatContext) -> bool:
        """Someone who is sorting out their cards is not done after the first one."""
        last, own = ctx.story[-1], ctx.view["me"]
        sorting = last["kind"] in ("opened", "discarded")
        mine = own is not None and "who" in last and last["who"] == own["character"]
        return ctx.seat in ctx.called or (sorting and mine)
