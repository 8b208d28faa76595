"""Which of a game's sheets lies over the screen: the one that `ui["sheet"]` names."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from holdout_web.ui.html import Node


class HasUi(Protocol):
    """A scene, or whatever a game wraps it in."""

    @property
    def ui(self) -> Mapping[str, Any]: ...


S = TypeVar("S", bound=HasUi)


@dataclass(frozen=True)
class Sheet(Generic[S]):
    """The match goes on under an open sheet, so each says what it cannot be drawn without."""

    draw: Callable[[S], Node]
    about: tuple[str, Callable[[S], Container[object]]] | None = None
    """The key of `ui` that has its subject, and the people or cards that it may still be."""
    when: Callable[[S], bool] | None = None

    def applies(self, ctx: S) -> bool:
        if self.about:
            key, subjects = self.about
            if ctx.ui.get(key) not in subjects(ctx):
                return False
        return self.when is None or self.when(ctx)


def draw_open(ctx: S, sheets: Mapping[str, Sheet[S]]) -> Node:
    """Nothing if the open sheet is not among this viewer's `sheets`, or no longer applies."""
    sheet = sheets.get(ctx.ui.get("sheet", ""))
    return sheet.draw(ctx) if sheet and sheet.applies(ctx) else None
