"""Picking people or cards: what is picked, and what a tap on each one would make of that.

A picker gives a `Choice` for each item, and the game draws it as a face or a card. Its `keep`
turns the pick that a tap leads to into that tap's action, usually with `Canvas.set`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from holdout_web.ui.context import Attrs
from holdout_web.ui.kit import REPEATS, pressed

T = TypeVar("T")


@dataclass(slots=True)
class Choice(Generic[T]):
    item: T
    tap: Attrs
    count: int | None = None
    """How many of it are picked. `None` where a tap acts at once, so that nothing stays picked."""

    @property
    def on(self) -> bool:
        return bool(self.count)

    @property
    def state(self) -> Attrs:
        """Tells a screen reader, and the styles, whether it is picked."""
        return {} if self.count is None else pressed(self.count > 0)

    @property
    def attrs(self) -> Attrs:
        return self.tap | self.state


def at_once(items: Iterable[T], act: Callable[[T], Attrs]) -> list[Choice[T]]:
    """A tap acts on the item, with no second step."""
    return [Choice(item, act(item)) for item in items]


def one_of(items: Iterable[T], picked: T | None, keep: Callable[[T], Attrs]) -> list[Choice[T]]:
    """A tap picks the item in place of the last one."""
    return [Choice(item, keep(item), int(item == picked)) for item in items]


def one_or_none(
    items: Iterable[T], picked: T | None, keep: Callable[[T | None], Attrs]
) -> list[Choice[T]]:
    """Like `one_of`, but a second tap takes the pick back."""
    return one_of(items, picked, lambda item: keep(None if item == picked else item))


def some_of(
    items: Iterable[T],
    picked: Sequence[T],
    keep: Callable[[list[T]], Attrs],
    most: int | None = None,
) -> list[Choice[T]]:
    """A tap adds the item or takes it off. One more than `most` pushes out the earliest."""
    return [
        Choice(item, keep(_latest(toggled(picked, item), most)) | REPEATS, int(item in picked))
        for item in items
    ]


def copies_of(
    pile: Mapping[T, int],
    picked: Sequence[T],
    keep: Callable[[list[T]], Attrs],
    most: int | None = None,
) -> list[Choice[T]]:
    """Each tap adds a copy, and one tap past the last takes them all off. `most` is as above."""
    choices: list[Choice[T]] = []
    for item, copies in pile.items():
        count = picked.count(item)
        more = count < (copies if most is None else min(copies, most))
        after = _latest([*picked, item], most) if more else [p for p in picked if p != item]
        choices.append(Choice(item, keep(after) | REPEATS, count))
    return choices


def toggled(picked: Sequence[T], item: T) -> list[T]:
    return [other for other in picked if other != item] if item in picked else [*picked, item]


def _latest(picked: list[T], most: int | None) -> list[T]:
    return picked if most is None else picked[-most:]
