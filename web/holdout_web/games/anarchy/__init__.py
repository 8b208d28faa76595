"""The screens of World of Anarchy."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.moves import AnarchyMove
from holdout.engine.game import Pack
from holdout.engine.options import Option
from holdout.engine.views import Prompt
from holdout_web.games.anarchy import (
    advice,
    art,
    board,
    buildings,
    deals,
    dock,
    emblems,
    fights,
    hand,
    home,
    master,
    news,
    notices,
    offers,
    outside,
    people,
    reference,
    retelling,
    shop,
    streets,
    telling,
    works,
)
from holdout_web.games.anarchy.context import AnarchyContext, TownContext, TownScreens, section
from holdout_web.games.anarchy.drama import staging
from holdout_web.games.anarchy.drama.finale import finale
from holdout_web.games.anarchy.drama.sounds import CUES, SOUNDS
from holdout_web.games.anarchy.final import final
from holdout_web.games.anarchy.lessons import LESSONS
from holdout_web.i18n.wording import Texts
from holdout_web.ui import faces
from holdout_web.ui import html as h
from holdout_web.ui.drama import Scene
from holdout_web.ui.html import Node
from holdout_web.ui.notice import Notice
from holdout_web.ui.screen import Attrs, Layout, ReferenceEntry
from holdout_web.ui.sheets import Sheet, draw_open


def _about_someone(draw: Callable[[TownContext], Node]) -> Sheet[TownContext]:
    return Sheet(draw, about=("who", lambda ctx: ctx.living))


Sheets = dict[str, Sheet[TownContext]]
ANYONES: Sheets = {"person": _about_someone(people.person_sheet), "ware": Sheet(shop.ware_sheet)}
SEATED: Sheets = ANYONES | {"face": Sheet(emblems.face_sheet)}
PLAYERS: Sheets = SEATED | {
    "flag": Sheet(emblems.flag_sheet),
    "role": Sheet(home.role_sheet),
    "card": Sheet(hand.card_sheet),
    "works": Sheet(works.works_sheet),
    "table": Sheet(home.table_sheet),
    "help": Sheet(people.help_sheet),
    "canteen": Sheet(people.canteen_sheet),
    "deal": _about_someone(deals.deal_sheet),
    "food": _about_someone(offers.food_sheet),
    "fight": _about_someone(fights.fight_sheet),
    "vault": Sheet(fights.vault_sheet),
}
MASTERS: Sheets = {
    "person": _about_someone(master.ruling_sheet),
    "ruling": Sheet(master.ruling_sheet),
    "ware": Sheet(master.price_sheet),
    "decree": Sheet(master.decree_sheet),
}


class AnarchyScreens(TownScreens):
    game = "anarchy"
    lessons = LESSONS
    sounds = SOUNDS

    def __init__(self, options: Sequence[Option]) -> None:
        self._options = options

    def cover(self) -> Node:
        return art.cover()

    def wear(self, face: int) -> AnarchyMove:
        return {"type": "portrait", "number": face}

    def styles(self) -> str:
        return faces.styles() + buildings.styles()

    def table(self, ctx: AnarchyContext) -> Layout:
        return self._table(TownContext(ctx))

    def _table(self, ctx: TownContext) -> Layout:
        if ctx.seat is None:
            body = self._public(ctx)
            under = dock.shared_dock(ctx, self) if ctx.shared else None
        else:
            body, under = self._own(ctx), dock.own_dock(ctx, self)
        return Layout(heading=board.heading(ctx), body=body, dock=under, sheet=_sheet(ctx))

    def _public(self, ctx: TownContext) -> Node:
        t, view = ctx.t, ctx.view
        reading = view["phase"] == "reading"
        look = "an-page an-public" + " an-close-up" * (streets.size(ctx) != "city")
        return h.div(class_=look, id="an-public")[
            h.div(class_="stack")[
                ctx.replaying and news.this_step(ctx, self),
                board.today(ctx, large=True),
                reading
                and h.p(class_="an-alarm")[
                    t("anarchy-still-reading", who=ctx.names(view["waiting"]))
                ],
                home.overnight(ctx),
                board.open_fights(ctx),
                ctx.replaying and fights.report(ctx),
            ],
            h.div(class_="an-streets")[
                section(t("anarchy-tab-town"), streets.town(ctx)),
                board.workshops(ctx),
                section(t("anarchy-tab-shop"), shop.shelf(ctx)),
            ],
            news.bulletin(ctx, self, 10),
        ]

    def _own(self, ctx: TownContext) -> Node:
        tab, life = dock.current_tab(ctx), ctx.life
        if tab == "news":
            content = [fights.report(ctx), news.bulletin(ctx, self, 25)]
        elif tab == "town":
            ours = ctx.playing and people.own_people(ctx)
            title = h.h2(class_="unseen")[ctx.t("anarchy-tab-town")]
            content = [title, streets.town(ctx), ours or None, board.workshops(ctx)]
        elif life == "master":
            content = master.desk(ctx) if tab == "home" else master.shop(ctx)
        elif life == "alive":
            content = home.home(ctx) if tab == "home" else shop.shop(ctx)
        else:
            content = outside.outside(ctx)
        # In a replay the controls have taken the dock, and there is no strip of notices.
        top = ctx.replaying and [
            dock.tabs(ctx),
            news.this_step(ctx, self),
            tab != "news" and fights.report(ctx, own_only=True),
            board.open_fights(ctx),
        ]
        # Each tab scrolls by itself, so that a change of tab starts from the top.
        return h.div(class_="an-scroll", id=f"an-{tab}")[h.div(class_="page an-page")[top, content]]

    def final(self, ctx: AnarchyContext) -> Layout:
        return Layout(heading=ctx.t("anarchy-the-end"), body=final(TownContext(ctx), self))

    def tell(self, event: AnarchyEvent, ctx: AnarchyContext) -> str | None:
        return telling.tell(TownContext(ctx), event)

    def retell(
        self, run: Sequence[AnarchyEvent], ctx: AnarchyContext
    ) -> Sequence[AnarchyEvent | None]:
        return retelling.retell(run, ctx)

    def stage(self, ctx: AnarchyContext, events: Sequence[AnarchyEvent]) -> Iterable[Scene]:
        return staging.stage(ctx, events)

    def finale(self, ctx: AnarchyContext) -> Iterable[Scene]:
        return finale(TownContext(ctx))

    def pressing(self, ctx: AnarchyContext) -> bool:
        return staging.pressing(ctx)

    def notices(self, ctx: AnarchyContext, covered: bool) -> Iterable[Notice]:
        return notices.notices(TownContext(ctx), covered)

    def befell(self, ctx: AnarchyContext, events: Sequence[AnarchyEvent]) -> Iterable[str]:
        return notices.befell(TownContext(ctx), events)

    def clock(self, ctx: AnarchyContext) -> Node:
        town = TownContext(ctx)
        return None if board.is_stopped(town) else board.clock(town, ctx.view["dusk"])

    def entries(
        self,
        t: Texts,
        options: Mapping[str, object] | None,
        pack: Pack | None,
        rules: int | None = None,
    ) -> Sequence[ReferenceEntry]:
        return reference.entries(t, self._options, options, pack, rules)

    def title(self, ctx: AnarchyContext, seat: int) -> str | None:
        return ctx.t("anarchy-master") if ctx.view["people"][seat]["life"] == "master" else None

    def talk_detail(self, ctx: AnarchyContext, subject: str, detail: str) -> str:
        return TownContext(ctx).deck.name(detail) if subject == "card" else detail

    def caution(self, ctx: AnarchyContext, move: AnarchyMove) -> str | None:
        return TownContext(ctx).caution(move)

    def describe(self, ctx: AnarchyContext, move: AnarchyMove) -> str | None:
        return advice.describe(TownContext(ctx), move)

    def portrait(self, ctx: AnarchyContext, seat: int) -> Node:
        return TownContext(ctx).avatar(seat)

    def is_heading(self, event: AnarchyEvent) -> bool:
        return event["kind"] == "dawn"

    def cue(self, event: AnarchyEvent) -> str | None:
        return CUES.get(event["kind"])

    def hints(self, ctx: AnarchyContext) -> Iterable[str]:
        return (f"anarchy-hint-{topic}" for topic in _topics(TownContext(ctx)))

    def calls(self, prompt: Prompt) -> bool:
        """Within a day there are no turns, so having the day's business to do calls nobody."""
        return prompt["manner"] == "private" and prompt["kind"] != "day"

    def hands_over(self, ctx: AnarchyContext) -> bool:
        return dock.public_question(TownContext(ctx)) is None

    def awaited(self, ctx: AnarchyContext) -> str | None:
        """Why the phone is calling someone over. All of this is on the public screen."""
        if not (ctx.shared and ctx.called and self.hands_over(ctx)):
            return None
        view, seat = ctx.view, ctx.called[0]
        reasons = [f["stage"] for f in view["fights"] for s, _ in f["asks"] if s == seat]
        reasons += ["offer"] * (seat in view["called"]) + [view["phase"]]
        text = f"anarchy-called-for.{reasons[0]}"
        return ctx.t(text) if ctx.t.has(text) else None

    def claim(self, ctx: AnarchyContext, seat: int) -> Attrs:
        return TownContext(ctx).take_phone(seat)

    def keeps_phone(self, ctx: AnarchyContext) -> bool:
        """Until the player is done, or is waiting for someone else at this phone."""
        view, seat = ctx.view, ctx.seat
        if seat is None or seat in ctx.called:
            return seat is not None
        if ctx.ui.get("keep_day") != view["day"] and telling.day_is_untouched(ctx.story):
            return False  # They were the last to bed, and the morning is for the whole table.
        awaited = [s for fight in view["fights"] for s, _ in fight["asks"]]
        if seat in awaited:
            return True
        mine = (deal for deal in view.get("deals", ()) if "me" in view)
        awaited += [asked for deal in mine for asked in deal["asked"]]
        return not view["people"][seat].get("done") and not set(awaited) & set(ctx.local)


def _sheet(ctx: TownContext) -> Node:
    sheets = {None: ANYONES, "master": MASTERS, "alive": PLAYERS}.get(ctx.life, SEATED)
    if ctx.asking_fight is not None and ctx.ui.get("sheet") != "vault":
        return None  # A question with a deadline must not lie hidden under a sheet.
    return draw_open(ctx, sheets)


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
