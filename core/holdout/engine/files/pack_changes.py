"""How one pack differs from another, list by list."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from holdout.engine.game import Pack

LOST_LETTERS = re.compile(r"\?{2,}|\w\?\w|\ufffd|(?<!\w)[À-ÿ]{2,}(?!\w)")
"""Question marks; or a word of accents alone, as Russian looks when it is read as Western."""

_Card = Mapping[str, object]


@dataclass(frozen=True)
class ListChange:
    name: str
    before: int
    after: int
    changed: int
    added: int
    removed: int
    garbled: int
    """Cards whose text was saved in an encoding that lacks its letters."""
    cards: Mapping[str, Sequence[_Card]] = field(
        default_factory=dict[str, Sequence[_Card]], compare=False
    )
    """Those that were `changed`, `added` and `removed`. One with no id has its number for one."""


def compare_packs(old: Pack, new: Pack) -> list[ListChange]:
    """Only the lists that differ."""
    changes = []
    for name in new:
        was, now = _by_id(old.get(name)), _by_id(new[name])
        differing = [key for key, card in now.items() if card != was.get(key)]
        added, removed = len(now.keys() - was.keys()), len(was.keys() - now.keys())
        if differing or removed:
            garbled = sum(_is_garbled(was.get(key, {}), now[key]) for key in differing)
            changed = len(differing) - added
            cards = {
                "changed": [{"id": key, **now[key]} for key in differing if key in was],
                "added": [{"id": key, **now[key]} for key in differing if key not in was],
                "removed": [{"id": key, **was[key]} for key in was if key not in now],
            }
            counts = (len(was), len(now), changed, added, removed, garbled)
            changes.append(ListChange(name, *counts, cards))
    return changes


def _by_id(rows: object) -> dict[object, _Card]:
    cards: list[_Card] = rows if isinstance(rows, list) else []
    return {card.get("id", place): card for place, card in enumerate(cards, 1)}


def _is_garbled(old: _Card, new: _Card) -> bool:
    texts = ((str(old.get(key, "")), text) for key, text in new.items() if isinstance(text, str))
    return any(was != now and (LOST_LETTERS.search(now) or _masks(now, was)) for was, now in texts)


def _masks(text: str, original: str) -> bool:
    """Whether it is the original, with a question mark for some letters."""
    pairs = zip(text, original, strict=False)
    return len(text) == len(original) and all(
        a == b or (a == "?" and b.isalpha()) for a, b in pairs
    )
