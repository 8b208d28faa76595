"""Players' names: any script, shown as typed, but present, distinct and short."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from holdout.engine.errors import Refusal

NAME_LIMIT = 20
"""In characters as a reader counts them: a flag or a family emoji is one."""

_CODE_POINT_LIMIT = 160
_JOINER = "\u200d"
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def check_name(name: Any, taken: Iterable[str] = (), place: int = 1) -> str:
    """The name without its outer spaces. `place` says which player a refusal is about."""
    if not isinstance(name, str):
        raise Refusal("name_is_empty", place=place)
    name = name.strip()
    if len(name) > _CODE_POINT_LIMIT or _visible_length(name) > NAME_LIMIT:
        raise Refusal("name_too_long", place=place, limit=NAME_LIMIT)
    if any(_is_control(char) for char in name):
        raise Refusal("name_has_control_characters", place=place)
    if not _likeness(name):
        raise Refusal("name_is_empty", place=place)
    if _likeness(name) in map(_likeness, taken):
        raise Refusal("name_is_taken", place=place, name=name)
    return name


def check_names(names: Iterable[Any]) -> list[str]:
    checked: list[str] = []
    for place, name in enumerate(names, 1):
        checked.append(check_name(name, checked, place))
    return checked


def _is_control(char: str) -> bool:
    return char in _DIRECTION_CONTROLS or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")


@lru_cache(maxsize=64)
def _likeness(name: str) -> str:
    """Names that a reader could not tell apart have the same likeness."""
    seen = (c for c in name if c not in _BLANKS and unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", "".join(seen)).casefold().split())


def _visible_length(name: str) -> int:
    halves = 0
    for before, char in zip(" " + name, name, strict=False):
        skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
        if before == _JOINER or skin_tone or unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf"):
            continue
        halves += 1 if "\U0001f1e6" <= char <= "\U0001f1ff" else 2  # Two letters make a flag.
    return (halves + 1) // 2
