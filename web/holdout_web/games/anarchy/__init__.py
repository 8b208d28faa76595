"""The screens of World of Anarchy."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.engine.events import Told
from holdout_web.games.anarchy import (
    art,
    board,
    deals,
    dock,
    fights,
    home,
    master,
    news,
    people,
    reference,
    telling,
    things,
)
from holdout_web.games.anarchy.final import final
from holdout_web.games.anarchy.lessons import LESSONS
from holdout_web.games.anarchy.outside import outside
from holdout_web.games.anarchy.sight import Sight, section
from holdout_web.i18n.wording import Texts
from holdout_web.ui.screen import Attrs, Entry, Layout, Scene, Screens

Sheets = dict[str, Callable[[Sight], Node]]
ANYONES: Sheets = {"person": people.person_sheet, "ware": things.ware_sheet}
PLAYERS: Sheets = ANYONES | {
    "role": home.role_sheet,
    "card": things.card_sheet,
    "works": things.works_sheet,
    "table": home.table_sheet,
    "help": people.help_sheet,
    "canteen": people.canteen_sheet,
    "deal": deals.deal_sheet,
    "fight": fights.fight_sheet,
    "vault": fights.vault_sheet,
}
MASTERS: Sheets = {
    "person": master.ruling_sheet,
    "ruling": master.ruling_sheet,
    "ware": master.price_sheet,
    "decree": master.decree_sheet,
}


class AnarchyScreens(Screens):
    game = "anarchy"
    lessons = LESSONS

    def cover(self) -> Node:
        return art.cover()

    def table(self, scene: Scene) -> Layout:
        sight = Sight(scene)
        if scene.seat is None:
            body = self._public(sight)
            under = dock.shared_dock(sight, self) if scene.shared else None
        else:
            body, under = self._own(sight), dock.own_dock(sight, self)
        return Layout(heading=board.heading(sight), body=body, dock=under, sheet=_sheet(sight))

    def _public(self, sight: Sight) -> Node:
        t, view = sight.t, sight.view
        reading = view["phase"] == "reading"
        look = "an-page an-public" + " an-close-up" * board.is_hamlet(sight)
        return h.div(class_=look, id="an-public")[
            h.div(class_="stack")[
                sight.scene.replaying and news.this_step(sight, self),
                board.today(sight, large=True),
                reading
                and h.p(class_="an-alarm")[
                    t("anarchy-still-reading", who=sight.names(view["waiting"]))
                ],
                home.overnight(sight),
                board.open_fights(sight),
                fights.report(sight),
            ],
            h.div(class_="an-streets")[
                section(t("anarchy-tab-town"), board.town(sight)),
                board.workshops(sight),
                section(t("anarchy-tab-shop"), things.shelf(sight)),
            ],
            news.bulletin(sight, self, 10),
        ]

    def _own(self, sight: Sight) -> Node:
        tab, life = dock.current_tab(sight), sight.body["life"]
        if tab == "news":
            content = news.bulletin(sight, self, 25)
        elif tab == "town":
            ours = sight.me and people.own_people(sight)
            title = h.h2(class_="unseen")[sight.t("anarchy-tab-town")]
            vista = board.is_hamlet(sight) and board.vista(sight)
            content = [title, vista, board.town(sight), ours or None, board.workshops(sight)]
        elif life == "master":
            content = master.desk(sight) if tab == "home" else master.shop(sight)
        elif life == "alive":
            content = home.home(sight) if tab == "home" else things.shop(sight)
        else:
            content = outside(sight)
        asked = (sight.view["prompt"] or {}).get("fight")
        top = [fights.report(sight, own_only=tab != "news"), board.open_fights(sight, asked)]
        if sight.scene.replaying:  # The replay's controls have taken the dock.
            top[:0] = [dock.tabs(sight), news.this_step(sight, self)]
        # Each tab scrolls by itself, so that a change of tab starts from the top.
        return h.div(class_="an-scroll", id=f"an-{tab}")[h.div(class_="page an-page")[top, content]]

    def final(self, scene: Scene) -> Layout:
        return Layout(heading=scene.t("anarchy-the-end"), body=final(Sight(scene)))

    def tell(self, event: Told, scene: Scene) -> str | None:
        return telling.tell(Sight(scene), event)

    def entries(
        self, t: Texts, options: Mapping[str, Any] | None, pack: dict[str, Any] | None
    ) -> Sequence[Entry]:
        return reference.entries(t, options, pack)

    def title(self, scene: Scene, seat: int) -> str | None:
        return scene.t("anarchy-master") if scene.view["people"][seat]["life"] == "master" else None

    def portrait(self, scene: Scene, seat: int) -> Node:
        return Sight(scene).avatar(seat)

    def is_heading(self, event: Told) -> bool:
        return event["kind"] == "dawn"

    def cue(self, event: Told) -> str | None:
        return telling.CUES.get(event["kind"])

    def hints(self, scene: Scene) -> Iterable[str]:
        return (f"anarchy-hint-{topic}" for topic in _topics(Sight(scene)))

    def calls(self, prompt: Mapping[str, Any]) -> bool:
        """Within a day there are no turns, so having the day's business to do calls nobody."""
        return prompt["manner"] == "private" and prompt["kind"] != "day"

    def hands_over(self, scene: Scene) -> bool:
        return dock.public_question(Sight(scene)) is None

    def awaited(self, scene: Scene) -> str | None:
        """Why the phone is calling someone over. All of this is on the public screen."""
        if not (scene.shared and scene.called and self.hands_over(scene)):
            return None
        view, seat = scene.view, scene.called[0]
        reasons = [f["stage"] for f in view["fights"] for s, _ in f["asks"] if s == seat]
        reasons += ["offer"] * (seat in view["called"]) + [view["phase"]]
        text = f"anarchy-called-for.{reasons[0]}"
        return scene.t(text) if scene.t.has(text) else None

    def claim(self, scene: Scene, seat: int) -> Attrs:
        return Sight(scene).claim(seat)

    def keeps_phone(self, scene: Scene) -> bool:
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


def _sheet(sight: Sight) -> Node:
    sheets = MASTERS if sight.mastering else PLAYERS if sight.me else ANYONES
    name, about = sight.ui.get("sheet"), sight.ui.get("who")
    if name not in sheets or (name in ("person", "deal", "fight") and about not in sight.living()):
        return None
    if "fight" in (sight.view["prompt"] or {}) and name != "vault":
        return None  # A question with a deadline must not lie hidden under a sheet.
    sheet = sheets[name](sight)
    return sheet and [sheet, deals.knock(sight)]


def _topics(sight: Sight) -> Iterator[str]:
    scene, view = sight.scene, sight.view
    if scene.seat is None:
        if scene.shared and view["phase"] == "day" and not view["fights"]:
            yield "board"
        return
    kind = (view["prompt"] or {}).get("kind")
    if kind in ("reading", "threat", "sides", "spoils", "offer"):
        yield kind
    elif sight.me and view["phase"] == "day":
        tab = dock.current_tab(sight)
        if tab == "home" and view["day"] == 1:
            yield "reading"  # With no clock there is no time set aside for it.
        if tab == "home" and sight.me["neighbours"]:
            yield "neighbours"
        if tab == "town" and set(sight.others()) <= set(scene.bots):
            yield "bots"
        elif tab != "news":
            yield tab
