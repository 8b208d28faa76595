"""Players' names: any script, shown as typed, but present, distinct and short."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, count
from typing import Any

from holdout.engine.errors import Refusal

NAME_LIMIT = 20
"""In characters as a reader counts them: a flag or a family emoji is one."""

_CODE_POINT_LIMIT = 160
_JOINER = "\u200d"
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_IGNORABLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\U000e0000-\U000e0fff]"
)
"""Unicode's default ignorable code points outside the category Cf, and the blank Braille cell."""


def check_name(
    name: Any, taken: Iterable[str] = (), place: int = 1, *, stored: bool = False
) -> str:
    """The name without its outer spaces. `place` says which player a refusal is about.

    A `stored` name was taken by some release, so it may be invisible or look like another.
    """
    if not isinstance(name, str):
        raise Refusal("name_is_empty", place=place)
    name, compared = name.strip(), str.casefold if stored else likeness
    if len(name) > _CODE_POINT_LIMIT or _visible_length(name) > NAME_LIMIT:
        raise Refusal("name_too_long", place=place, limit=NAME_LIMIT)
    if any(is_control(char) for char in name):
        raise Refusal("name_has_control_characters", place=place)
    if not compared(name):
        raise Refusal("name_is_empty", place=place)
    if compared(name) in map(compared, taken):
        raise Refusal("name_is_taken", place=place, name=name)
    return name


def check_names(names: Iterable[Any], *, stored: bool = False) -> list[str]:
    checked: list[str] = []
    for place, name in enumerate(names, 1):
        checked.append(check_name(name, checked, place, stored=stored))
    return checked


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, and else with the lowest number that makes it so."""
    used = set(map(likeness, taken))
    numbered = (f"{name[: NAME_LIMIT - 3].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if likeness(each) not in used)


@lru_cache(maxsize=1024)
def likeness(name: str) -> str:
    """Names that a reader could not tell apart have the same likeness. An unseen one has none."""
    seen = "".join(c for c in _IGNORABLE.sub("", name) if unicodedata.category(c) != "Cf")
    words = " ".join(unicodedata.normalize("NFKC", seen).casefold().split())
    return words if any(unicodedata.category(char)[0] not in "MZ" for char in words) else ""


def is_control(char: str) -> bool:
    return char in _DIRECTION_CONTROLS or unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")


def _visible_length(name: str) -> int:
    halves = 0
    for before, char in zip(" " + name, name, strict=False):
        skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
        if before == _JOINER or skin_tone or unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf"):
            continue
        halves += 1 if "\U0001f1e6" <= char <= "\U0001f1ff" else 2  # Two letters make a flag.
    return (halves + 1) // 2
