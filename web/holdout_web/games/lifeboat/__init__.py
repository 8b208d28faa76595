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
from holdout_web.games.lifeboat.scene import (
    BoatScene,
    BoatScreens,
    LifeboatScene,
    StoryEvent,
    reader,
    what,
    who,
)
from holdout_web.i18n.wording import Texts
from holdout_web.ui.drama import Shot
from holdout_web.ui.html import Node
from holdout_web.ui.kit import drawing
from holdout_web.ui.screen import Entry, Layout
from holdout_web.ui.standings import Standing


def _character(scene: LifeboatScene, seat: int) -> str:
    return next(one["character"] for one in scene.view["boat"] if one["seat"] == seat)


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

    def table(self, scene: LifeboatScene) -> Layout:
        boat, view = BoatScene(scene), scene.view
        day = "lifeboat-heading-last" if view["landing"] else "lifeboat-heading"
        return Layout(
            heading=scene.t(day, day=view["day"], phase=view["phase"]),
            body=deck(self, boat),
            dock=view["prompt"] and dock(boat, view["prompt"]),
            sheet=open_sheet(boat),
        )

    def final(self, scene: LifeboatScene) -> Layout:
        boat, result = BoatScene(scene), scene.view["result"]
        assert result
        heading = scene.t("lifeboat-heading-end", ending=result["ending"], day=result["days"])
        return Layout(heading=heading, body=final(self, boat, result), sheet=open_sheet(boat))

    def tell(self, event: StoryEvent, scene: LifeboatScene) -> str | None:
        if event["kind"] == "cast_off" and sentences.begins_at_sea(scene.story):
            return None
        return sentences.tell(scene.t, with_cause(event, scene.story))

    def stage(self, scene: LifeboatScene, events: Sequence[StoryEvent]) -> Iterable[Shot]:
        return stage(scene, events)

    def finale(self, scene: LifeboatScene) -> Iterable[Shot]:
        return finale(BoatScene(scene))

    def pressing(self, scene: LifeboatScene) -> bool:
        prompt = scene.view["prompt"]
        return bool(scene.asked and prompt and prompt["kind"] in ("demand", "trade", "swap"))

    def befell(self, scene: LifeboatScene, events: Sequence[StoryEvent]) -> Iterable[str]:
        return meanwhile.befell(BoatScene(scene), events)

    def retell(
        self, run: Sequence[StoryEvent], scene: LifeboatScene
    ) -> Sequence[StoryEvent | None]:
        return retell(run, reader(scene), scene.story)

    def entries(
        self,
        t: Texts,
        options: Mapping[str, object] | None,
        pack: Pack | None,
        rules: int | None = None,
    ) -> Sequence[Entry]:
        return reference.entries(t, self._options, options, pack, rules)

    def title(self, scene: LifeboatScene, seat: int) -> str | None:
        return scene.t("lifeboat-title-of", who=who(_character(scene, seat)))

    def mention(self, scene: LifeboatScene, seat: int) -> str:
        name = scene.t("lifeboat-name", who=who(_character(scene, seat)))
        return scene.t("lifeboat-capital", text=name)

    def address(self, scene: LifeboatScene, seat: int) -> str:
        return scene.t("lifeboat-in-case", who=who(_character(scene, seat)), case="short")

    def talk_detail(self, scene: LifeboatScene, subject: str, detail: str) -> str:
        return what(detail)

    def describe(self, scene: LifeboatScene, move: LifeboatMove) -> str | None:
        return advice.describe(BoatScene(scene), move)

    def standing(self, view: LifeboatView, seat: int) -> Standing:
        assert view["result"]
        scored = view["result"]["seats"][seat]
        return {"role": scored["character"], "points": scored["score"]}

    def role(self, t: Texts, role: str) -> str:
        return t("lifeboat-title-of", who=who(role))

    def portrait(self, scene: LifeboatScene, seat: int) -> Node:
        return face(_character(scene, seat))

    def choice(self, t: Texts, option: str, value: str) -> str:
        return t("lifeboat-title-of", who=who(value))

    def choice_picture(self, option: str, value: str) -> Node:
        return face(value)

    def awaited(self, scene: LifeboatScene) -> str | None:
        return awaited(BoatScene(scene))

    def is_heading(self, event: StoryEvent) -> bool:
        return event["kind"] == "dawn"

    def cite(self, event: StoryEvent) -> tuple[str, bool] | None:
        return sentences.cite(event)

    def cue(self, event: StoryEvent) -> str | None:
        return CUES.get(event["kind"])

    def hints(self, scene: LifeboatScene) -> Iterable[str]:
        return hints(BoatScene(scene))

    def calls(self, prompt: Prompt) -> bool:
        return prompt["manner"] == "private" and bool(prompt.get("yours"))

    def keeps_phone(self, scene: LifeboatScene) -> bool:
        """Someone who is sorting out their cards is not done after the first one."""
        last, own = scene.story[-1], scene.view["me"]
        sorting = last["kind"] in ("opened", "discarded")
        mine = own is not None and "who" in last and last["who"] == own["character"]
        return scene.seat in scene.called or (sorting and mine)
