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
from holdout_web.games.anarchy.drama import staging
from holdout_web.games.anarchy.drama.finale import finale
from holdout_web.games.anarchy.drama.sounds import CUES, SOUNDS
from holdout_web.games.anarchy.final import final
from holdout_web.games.anarchy.lessons import LESSONS
from holdout_web.games.anarchy.scene import AnarchyScene, TownScene, TownScreens, section
from holdout_web.i18n.wording import Texts
from holdout_web.ui import faces
from holdout_web.ui import html as h
from holdout_web.ui.drama import Shot
from holdout_web.ui.html import Node
from holdout_web.ui.notice import Notice
from holdout_web.ui.screen import Attrs, Entry, Layout
from holdout_web.ui.sheets import Sheet, draw_open


def _about_someone(draw: Callable[[TownScene], Node]) -> Sheet[TownScene]:
    return Sheet(draw, about=("who", lambda scene: scene.living))


Sheets = dict[str, Sheet[TownScene]]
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

    def table(self, scene: AnarchyScene) -> Layout:
        return self._table(TownScene(scene))

    def _table(self, scene: TownScene) -> Layout:
        if scene.seat is None:
            body = self._public(scene)
            under = dock.shared_dock(scene, self) if scene.shared else None
        else:
            body, under = self._own(scene), dock.own_dock(scene, self)
        return Layout(heading=board.heading(scene), body=body, dock=under, sheet=_sheet(scene))

    def _public(self, scene: TownScene) -> Node:
        t, view = scene.t, scene.view
        reading = view["phase"] == "reading"
        look = "an-page an-public" + " an-close-up" * (streets.size(scene) != "city")
        return h.div(class_=look, id="an-public")[
            h.div(class_="stack")[
                scene.replaying and news.this_step(scene, self),
                board.today(scene, large=True),
                reading
                and h.p(class_="an-alarm")[
                    t("anarchy-still-reading", who=scene.names(view["waiting"]))
                ],
                home.overnight(scene),
                board.open_fights(scene),
                scene.replaying and fights.report(scene),
            ],
            h.div(class_="an-streets")[
                section(t("anarchy-tab-town"), streets.town(scene)),
                board.workshops(scene),
                section(t("anarchy-tab-shop"), shop.shelf(scene)),
            ],
            news.bulletin(scene, self, 10),
        ]

    def _own(self, scene: TownScene) -> Node:
        tab, life = dock.current_tab(scene), scene.life
        if tab == "news":
            content = [fights.report(scene), news.bulletin(scene, self, 25)]
        elif tab == "town":
            ours = scene.playing and people.own_people(scene)
            title = h.h2(class_="unseen")[scene.t("anarchy-tab-town")]
            content = [title, streets.town(scene), ours or None, board.workshops(scene)]
        elif life == "master":
            content = master.desk(scene) if tab == "home" else master.shop(scene)
        elif life == "alive":
            content = home.home(scene) if tab == "home" else shop.shop(scene)
        else:
            content = outside.outside(scene)
        # In a replay the controls have taken the dock, and there is no strip of notices.
        top = scene.replaying and [
            dock.tabs(scene),
            news.this_step(scene, self),
            tab != "news" and fights.report(scene, own_only=True),
            board.open_fights(scene),
        ]
        # Each tab scrolls by itself, so that a change of tab starts from the top.
        return h.div(class_="an-scroll", id=f"an-{tab}")[h.div(class_="page an-page")[top, content]]

    def final(self, scene: AnarchyScene) -> Layout:
        return Layout(heading=scene.t("anarchy-the-end"), body=final(TownScene(scene), self))

    def tell(self, event: AnarchyEvent, scene: AnarchyScene) -> str | None:
        return telling.tell(TownScene(scene), event)

    def retell(
        self, run: Sequence[AnarchyEvent], scene: AnarchyScene
    ) -> Sequence[AnarchyEvent | None]:
        return retelling.retell(run, scene)

    def stage(self, scene: AnarchyScene, events: Sequence[AnarchyEvent]) -> Iterable[Shot]:
        return staging.stage(scene, events)

    def finale(self, scene: AnarchyScene) -> Iterable[Shot]:
        return finale(TownScene(scene))

    def pressing(self, scene: AnarchyScene) -> bool:
        return staging.pressing(scene)

    def notices(self, scene: AnarchyScene, covered: bool) -> Iterable[Notice]:
        return notices.notices(TownScene(scene), covered)

    def befell(self, scene: AnarchyScene, events: Sequence[AnarchyEvent]) -> Iterable[str]:
        return notices.befell(TownScene(scene), events)

    def clock(self, scene: AnarchyScene) -> Node:
        town = TownScene(scene)
        return None if board.is_stopped(town) else board.clock(town, scene.view["dusk"])

    def entries(
        self,
        t: Texts,
        options: Mapping[str, object] | None,
        pack: Pack | None,
        rules: int | None = None,
    ) -> Sequence[Entry]:
        return reference.entries(t, self._options, options, pack, rules)

    def title(self, scene: AnarchyScene, seat: int) -> str | None:
        return scene.t("anarchy-master") if scene.view["people"][seat]["life"] == "master" else None

    def talk_detail(self, scene: AnarchyScene, subject: str, detail: str) -> str:
        return TownScene(scene).deck.name(detail) if subject == "card" else detail

    def caution(self, scene: AnarchyScene, move: AnarchyMove) -> str | None:
        return TownScene(scene).caution(move)

    def describe(self, scene: AnarchyScene, move: AnarchyMove) -> str | None:
        return advice.describe(TownScene(scene), move)

    def portrait(self, scene: AnarchyScene, seat: int) -> Node:
        return TownScene(scene).avatar(seat)

    def is_heading(self, event: AnarchyEvent) -> bool:
        return event["kind"] == "dawn"

    def cue(self, event: AnarchyEvent) -> str | None:
        return CUES.get(event["kind"])

    def hints(self, scene: AnarchyScene) -> Iterable[str]:
        return (f"anarchy-hint-{topic}" for topic in _topics(TownScene(scene)))

    def calls(self, prompt: Prompt) -> bool:
        """Within a day there are no turns, so having the day's business to do calls nobody."""
        return prompt["manner"] == "private" and prompt["kind"] != "day"

    def hands_over(self, scene: AnarchyScene) -> bool:
        return dock.public_question(TownScene(scene)) is None

    def awaited(self, scene: AnarchyScene) -> str | None:
        """Why the phone is calling someone over. All of this is on the public screen."""
        if not (scene.shared and scene.called and self.hands_over(scene)):
            return None
        view, seat = scene.view, scene.called[0]
        reasons = [f["stage"] for f in view["fights"] for s, _ in f["asks"] if s == seat]
        reasons += ["offer"] * (seat in view["called"]) + [view["phase"]]
        text = f"anarchy-called-for.{reasons[0]}"
        return scene.t(text) if scene.t.has(text) else None

    def claim(self, scene: AnarchyScene, seat: int) -> Attrs:
        return TownScene(scene).take_phone(seat)

    def keeps_phone(self, scene: AnarchyScene) -> bool:
        """Until the player is done, or is waiting for someone else at this phone."""
        view, seat = scene.view, scene.seat
        if seat is None or seat in scene.called:
            return seat is not None
        if scene.ui.get("keep_day") != view["day"] and telling.day_is_untouched(scene.story):
            return False  # They were the last to bed, and the morning is for the whole table.
        awaited = [s for fight in view["fights"] for s, _ in fight["asks"]]
        if seat in awaited:
            return True
        mine = (deal for deal in view.get("deals", ()) if "me" in view)
        awaited += [asked for deal in mine for asked in deal["asked"]]
        return not view["people"][seat].get("done") and not set(awaited) & set(scene.local)


def _sheet(scene: TownScene) -> Node:
    sheets = {None: ANYONES, "master": MASTERS, "alive": PLAYERS}.get(scene.life, SEATED)
    if scene.asking_fight is not None and scene.ui.get("sheet") != "vault":
        return None  # A question with a deadline must not lie hidden under a sheet.
    return draw_open(scene, sheets)


def _topics(scene: TownScene) -> Iterator[str]:
    view = scene.view
    if scene.seat is None:
        if len(scene.local) > 1 and view["phase"] == "day" and not view["fights"]:
            yield "board"
        return
    kind = view["prompt"] and view["prompt"]["kind"]
    if kind in ("reading", "threat", "sides", "spoils", "offer"):
        yield kind
    elif scene.playing and view["phase"] == "day":
        tab = dock.current_tab(scene)
        if tab == "home" and view["day"] == 1:
            yield "reading"  # With no clock there is no time set aside for it.
        if tab == "shop" and scene.previews.shop_refusal():
            return
        if tab == "home" and scene.me["neighbours"]:
            yield "neighbours"
        if tab == "town" and set(scene.others()) <= set(scene.bots):
            yield "bots"
        elif tab != "news":
            yield tab
