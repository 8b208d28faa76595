"""Lifeboat's face."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from holdout.engine.events import Told
from holdout_web.games.lifeboat import art, portraits, reference, telling
from holdout_web.games.lifeboat.calculator import calculator
from holdout_web.games.lifeboat.docks import awaited, dock
from holdout_web.games.lifeboat.final import final
from holdout_web.games.lifeboat.lessons import LESSONS, hints
from holdout_web.games.lifeboat.look import Look, who
from holdout_web.games.lifeboat.portraits import face
from holdout_web.games.lifeboat.roster import news, roster
from holdout_web.games.lifeboat.sea import sea
from holdout_web.games.lifeboat.sheets import open_sheet
from holdout_web.i18n.wording import Texts
from holdout_web.ui.html import Node, div
from holdout_web.ui.kit import drawing
from holdout_web.ui.screen import Entry, Layout, Scene, Screens


def _character(scene: Scene, seat: int) -> str:
    return next(one["character"] for one in scene.view["boat"] if one["seat"] == seat)


class LifeboatScreens(Screens):
    game = "lifeboat"
    lessons = LESSONS
    tools: ClassVar = {"calculator": calculator}

    def cover(self) -> Node:
        return drawing("0 0 360 180", art.cover())

    def styles(self) -> str:
        return portraits.styles()

    def table(self, scene: Scene) -> Layout:
        look, view = Look(scene), scene.view
        day = "lifeboat-heading-last" if view["landing"] else "lifeboat-heading"
        return Layout(
            heading=scene.t(day, day=view["day"], phase=view["phase"]),
            body=[sea(look), div(class_="lb-table")[news(self, look), roster(look)]],
            dock=view["prompt"] and dock(look),
            sheet=open_sheet(look),
        )

    def final(self, scene: Scene) -> Layout:
        look, result = Look(scene), scene.view["result"]
        heading = scene.t("lifeboat-heading-end", ending=result["ending"], day=result["days"])
        return Layout(heading=heading, body=final(self, look), sheet=open_sheet(look))

    def tell(self, event: Told, scene: Scene) -> str | None:
        if event["kind"] == "cast_off" and telling.begins_at_sea(scene.story):
            return None
        return telling.tell(scene.t, event)

    def entries(
        self, t: Texts, options: Mapping[str, Any] | None, pack: dict[str, Any] | None
    ) -> Sequence[Entry]:
        return reference.entries(t, options, pack)

    def title(self, scene: Scene, seat: int) -> str | None:
        return scene.t("lifeboat-title-of", who=who(_character(scene, seat)))

    def portrait(self, scene: Scene, seat: int) -> Node:
        return face(_character(scene, seat))

    def choice(self, t: Texts, option: str, value: str) -> str:
        return t("lifeboat-title-of", who=who(value))

    def choice_picture(self, option: str, value: str) -> Node:
        return face(value)

    def awaited(self, scene: Scene) -> str | None:
        return awaited(Look(scene))

    def is_heading(self, event: Told) -> bool:
        return event["kind"] == "dawn"

    def cite(self, event: Told) -> tuple[str, bool] | None:
        return telling.cite(event)

    def cue(self, event: Told) -> str | None:
        return telling.CUES.get(event["kind"])

    def hints(self, scene: Scene) -> Iterable[str]:
        return hints(Look(scene))

    def calls(self, prompt: Mapping[str, Any]) -> bool:
        return prompt["manner"] == "private" and prompt["yours"]

    def keeps_phone(self, scene: Scene) -> bool:
        """Someone who is sorting out their cards is not done after the first one."""
        last = scene.story[-1]
        sorting = (
            last["kind"] in ("opened", "discarded") and last["who"] == scene.view["me"]["character"]
        )
        return scene.seat in scene.called or sorting
