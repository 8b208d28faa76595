"""The optional parts of the game's screens. `ui/screen_parts.py` says what each is for."""

from collections.abc import Iterable, Iterator, Sequence

from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.previews import TownPreviews
from holdout.anarchy.types.views import AnarchyView
from holdout.engine.views import Prompt
from holdout_web.games.anarchy import (
    advice,
    board,
    dock,
    notices,
    retelling,
    telling,
)
from holdout_web.games.anarchy.context import AnarchyContext, TownContext
from holdout_web.games.anarchy.drama import staging
from holdout_web.games.anarchy.drama.finale import finale
from holdout_web.games.anarchy.drama.sounds import CUES, SOUNDS
from holdout_web.ui.context import Attrs
from holdout_web.ui.drama import Scene
from holdout_web.ui.html import Node
from holdout_web.ui.notice import Notice
from holdout_web.ui.screen_parts import Alerts, Staging, StoryStyle, TalkWording, Turns


class TownStaging(Staging[AnarchyView, AnarchyMove, AnarchyEvent, TownPreviews]):
    sounds = SOUNDS

    def stage(self, ctx: AnarchyContext, events: Sequence[AnarchyEvent]) -> Iterable[Scene]:
        return staging.stage(ctx, events)

    def finale(self, ctx: AnarchyContext) -> Iterable[Scene]:
        return finale(TownContext(ctx))

    def pressing(self, ctx: AnarchyContext) -> bool:
        return staging.pressing(ctx)

    def cue(self, event: AnarchyEvent) -> str | None:
        return CUES.get(event["kind"])


class TownStoryStyle(StoryStyle[AnarchyView, AnarchyMove, AnarchyEvent, TownPreviews]):
    def retell(
        self, run: Sequence[AnarchyEvent], ctx: AnarchyContext
    ) -> Sequence[AnarchyEvent | None]:
        return retelling.retell(run, ctx)

    def is_heading(self, event: AnarchyEvent) -> bool:
        return event["kind"] == "dawn"


class TownTalkWording(TalkWording[AnarchyView, AnarchyMove, AnarchyEvent, TownPreviews]):
    def talk_detail(self, ctx: AnarchyContext, subject: str, detail: str) -> str:
        return TownContext(ctx).deck.name(detail) if subject == "card" else detail

    def caution(self, ctx: AnarchyContext, move: AnarchyMove) -> str | None:
        return TownContext(ctx).caution(move)

    def describe(self, ctx: AnarchyContext, move: AnarchyMove) -> str | None:
        return advice.describe(TownContext(ctx), move)


class TownAlerts(Alerts[AnarchyView, AnarchyMove, AnarchyEvent, TownPreviews]):
    def notices(self, ctx: AnarchyContext, covered: bool) -> Iterable[Notice]:
        return notices.notices(TownContext(ctx), covered)

    def befell(self, ctx: AnarchyContext, events: Sequence[AnarchyEvent]) -> Iterable[str]:
        return notices.befell(TownContext(ctx), events)

    def clock(self, ctx: AnarchyContext) -> Node:
        town = TownContext(ctx)
        return None if board.is_stopped(town) else board.clock(town, ctx.view["dusk"])

    def hints(self, ctx: AnarchyContext) -> Iterable[str]:
        return (f"anarchy-hint-{topic}" for topic in _topics(TownContext(ctx)))


class TownTurns(Turns[AnarchyView, AnarchyMove, AnarchyEvent, TownPreviews]):
    def awaited(self, ctx: AnarchyContext) -> str | None:
        """Why the phone is calling someone over. All of this is on the public screen."""
        if not (ctx.shared and ctx.called and self.hands_over(ctx)):
            return None
        view, seat = ctx.view, ctx.called[0]
        reasons = [f["stage"] for f in view["fights"] for s, _ in f["asks"] if s == seat]
        reasons += ["offer"] * (seat in view["called"]) + [view["phase"]]
        text = f"anarchy-called-for.{reasons[0]}"
        return ctx.t(text) if ctx.t.has(text) else None

    def calls(self, prompt: Prompt) -> bool:
        """Within a day there are no turns, so having the day's business to do calls nobody."""
        return prompt["manner"] == "private" and prompt["kind"] != "day"

    def hands_over(self, ctx: AnarchyContext) -> bool:
        town = TownContext(ctx)
        return not dock.is_masters_laptop(town) and dock.public_question(town) is None

    def keeps_phone(self, ctx: AnarchyContext) -> bool:
        """Until the player is done, or is waiting for someone else here. A master always does."""
        view, seat = ctx.view, ctx.seat
        if seat is None or seat in ctx.called or "secrets" in view:
            return seat is not None
        if ctx.ui.get("keep_day") != view["day"] and telling.day_is_untouched(ctx.story):
            return False  # They were the last to bed, and the morning is for the whole table.
        awaited = [s for fight in view["fights"] for s, _ in fight["asks"]]
        if seat in awaited:
            return True
        mine = (deal for deal in view.get("deals", ()) if "me" in view)
        awaited += [asked for deal in mine for asked in deal["asked"]]
        return not view["people"][seat].get("done") and not set(awaited) & set(ctx.local)

    def claim(self, ctx: AnarchyContext, seat: int) -> Attrs:
        return TownContext(ctx).take_phone(seat)


def _topics(ctx: TownContext) -> Iterator[str]:
    view = ctx.view
    if ctx.seat is None:
        if len(ctx.local) > 1 and view["phase"] == "day" and not view["fights"]:
            yield "board"
        return
    kind = view["prompt"] and view["prompt"]["kind"]
    if kind in ("reading", "threat", "sides", "spoils", "offer"):
        yield kind
    elif ctx.playing and view["phase"] == "day":
        tab = dock.current_tab(ctx)
        if tab == "home" and view["day"] == 1:
            yield "reading"  # With no clock there is no time set aside for it.
        if tab == "shop" and ctx.previews.shop_refusal():
            return
        if tab == "home" and ctx.me["neighbours"]:
            yield "neighbours"
        if tab == "town" and set(ctx.others()) <= set(ctx.bots):
            yield "bots"
        elif tab != "news":
            yield tab
