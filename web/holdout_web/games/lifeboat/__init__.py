"""Lifeboat's face."""

from collections.abc import Mapping, Sequence

from holdout.engine.game import Pack
from holdout.engine.options import Option
from holdout.lifeboat.types.views import LifeboatView
from holdout_web.games.lifeboat import (
    art,
    parts,
    portraits,
    reference,
    sentences,
)
from holdout_web.games.lifeboat.context import (
    BoatContext,
    BoatScreens,
    LifeboatContext,
    StoryEvent,
    who,
)
from holdout_web.games.lifeboat.deck import deck
from holdout_web.games.lifeboat.dialogs import open_sheet
from holdout_web.games.lifeboat.docks import dock
from holdout_web.games.lifeboat.final import final
from holdout_web.games.lifeboat.lessons import LESSONS
from holdout_web.games.lifeboat.portraits import face
from holdout_web.games.lifeboat.retelling import with_cause
from holdout_web.games.lifeboat.standings import standing_of
from holdout_web.i18n.wording import Texts
from holdout_web.ui.html import Node
from holdout_web.ui.kit import drawing
from holdout_web.ui.screen import Layout, ReferenceEntry
from holdout_web.ui.standings import Standing


class LifeboatScreens(BoatScreens):
    game = "lifeboat"
    lessons = LESSONS
    with_box = True
    staging = parts.BoatStaging()
    story = parts.BoatStoryStyle()
    talk = parts.BoatTalkWording()
    alerts = parts.BoatAlerts()
    turns = parts.BoatTurns()

    def __init__(self, options: Sequence[Option]) -> None:
        """The reference has no match to ask, so it is given the options."""
        self._options = options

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

    def entries(
        self,
        t: Texts,
        options: Mapping[str, object] | None,
        pack: Pack | None,
        rules: int | None = None,
    ) -> Sequence[ReferenceEntry]:
        return reference.entries(t, self._options, options, pack, rules)

    def answers(
        self,
        t: Texts,
        options: Mapping[str, object] | None,
        pack: Pack | None,
        rules: int | None = None,
    ) -> Sequence[ReferenceEntry]:
        return reference.answers(t, self._options, options, pack, rules)

    def title(self, ctx: LifeboatContext, seat: int) -> str | None:
        return ctx.t("lifeboat-title-of", who=who(parts.character_at(ctx, seat)))

    def standing(self, view: LifeboatView, seat: int) -> Standing:
        assert view["result"]
        return standing_of(view["result"]["seats"][seat])

    def role(self, t: Texts, role: str) -> str:
        return t("lifeboat-title-of", who=who(role))

    def portrait(self, ctx: LifeboatContext, seat: int) -> Node:
        return face(parts.character_at(ctx, seat))

    def choice(self, t: Texts, option: str, value: str) -> str:
        return t("lifeboat-title-of", who=who(value))

    def choice_picture(self, option: str, value: str) -> Node:
        return face(value)
