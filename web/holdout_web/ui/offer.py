"""An offer while it is being put together on a sheet."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from holdout_web.ui import kit
from holdout_web.ui.context import Attrs, Canvas
from holdout_web.ui.html import Attribute, Node, option, select

T = TypeVar("T")

MOST_DIGITS = 6


@dataclass(frozen=True)
class OfferDraft:
    """The terms so far, each under one of `keys` in `ui`.

    The match goes on meanwhile, so `one` and `several` give only what is still there to choose.
    """

    canvas: Canvas
    keys: Sequence[str]

    def start(self, sheet: str, **terms: object) -> Attrs:
        """A tap opens the sheet with these terms, and none left over from an abandoned draft."""
        return self.canvas.set(**(dict.fromkeys(self.so_far()) | terms), sheet=sheet)

    def so_far(self) -> dict[str, object]:
        """For `ScreenContext.claim`: `ui` is emptied when the phone changes hands."""
        ui = self.canvas.ui
        return {key: ui[key] for key in self.keys if key in ui}

    def one(self, key: str, among: Collection[T]) -> T | None:
        chosen = self.canvas.ui.get(key)
        return chosen if chosen in among else None

    def several(self, key: str, among: Iterable[T]) -> list[T]:
        """In the order of `among`."""
        chosen = self.canvas.ui.get(key, ())
        return [item for item in among if item in chosen]

    def amount(self, key: str) -> int:
        """The digits of whatever was typed: "$1 200" is 1200."""
        digits = "".join(char for char in str(self.canvas.ui.get(key, "")) if char in "0123456789")
        return int(digits[:MOST_DIGITS] or 0)

    def drop_down(self, key: str, blank: str, options: Node, **attrs: Attribute) -> Node:
        """For naming a card that is not in sight. `blank` is the line that names none."""
        return select(self.canvas.field(key), **attrs)[option(value="")[blank], options]

    def options(self, key: str, names: Mapping[str, str]) -> Node:
        """Lines of a `drop_down`, from each card's id to its name."""
        chosen = self.canvas.ui.get(key)
        return [option(value=card, selected=card == chosen)[name] for card, name in names.items()]

    def unfinished(self, label: str, gaps: Mapping[str, bool]) -> Node:
        """While the offer has a gap, a barred button that says the first: `gaps` is by text id."""
        gap = next((text for text, is_open in gaps.items() if is_open), None)
        return gap and kit.barred(label, self.canvas.t(gap))
