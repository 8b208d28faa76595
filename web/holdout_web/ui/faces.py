"""Faces for people, in any game: which one a name gets, and a face in a given state.

A face is one empty element. `styles` makes the drawings its background, in layers.
"""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

from markupsafe import Markup

from holdout_web.ui.face_art import EYES, FEVER, FIGURES, TOWNSFOLK, WOUNDS
from holdout_web.ui.face_parts import FROWN, FaceLook
from holdout_web.ui.shapes import picture

Eyes = Literal["open", "shut", "glad", "angry", "scared", "dead"]
COUNT = len(FIGURES)

_EITHER = "саша женя валя шура слава sasha zhenya"
_MEN = """
    илья никита данила савва фома кузьма лука лёва лева миша паша дима коля ваня вася петя толя боря
    костя лёша леша алёша алеша серёжа сережа гриша гоша юра вова володя витя федя сеня стёпа степа
    рома тёма тема даня митя гена жора кеша сёма сема яша тима папа дедушка игорь ilya nikita misha
    dima luca joshua adam andrew ben bob boris dan daniel david ed emil george gleb harry igor ivan
    jack james joe john leo mark matt max michael mike nick oleg otto paul peter steve tim tom will
"""
_WOMEN = """
    любовь alice amy ann anne beth carol chloe claire ellen emily eve grace helen ivy jane jen jill
    julie kate liz lucy mary meg olive rachel rose ruth sarah sophie sue susan zoe
"""
_KNOWN: dict[str, FaceLook] = {
    **dict.fromkeys(_EITHER.split(), "anyone"),
    **dict.fromkeys(_MEN.split(), "man"),
    **dict.fromkeys(_WOMEN.split(), "woman"),
}


@cache
def face(
    number: int, eyes: Eyes = "open", wounds: int = 0, ill: bool = False, *, bust: bool = False
) -> Markup:
    """The head on a disc, or with `bust` the head and shoulders. `--face` is its width."""
    state = f' data-eyes="{eyes}"' * (eyes != "open") + f' data-wounds="{wounds}"' * bool(wounds)
    frame = "bust" if bust else "face"
    return Markup(f'<i class="{frame}" data-face="{number}"{state}{" data-ill" * ill}></i>')


def cast(names: Sequence[str], chosen: Sequence[int | None]) -> list[int]:
    """A face each, all different. A choice changes nobody else's, unless it takes theirs."""
    dealt, taken = _dealt(tuple(names)), set(chosen)
    spare = (number for number in range(COUNT) if number not in taken and number not in dealt)
    given_up = (number for number, own in zip(dealt, chosen, strict=True) if own is not None)
    free = iter([*spare, *(number for number in given_up if number not in taken)])
    return [
        own if own is not None else next(free) if number in taken else number
        for number, own in zip(dealt, chosen, strict=True)
    ]


@lru_cache(maxsize=8)
def _dealt(names: tuple[str, ...]) -> tuple[int, ...]:
    """By name, so that a person tends to keep their face from one match to the next."""
    dealt: list[int] = []
    for name in names:
        start, look = zlib.crc32(name.encode()), _look_of(name)
        fitting: tuple[FaceLook | None, ...] = (look, "anyone", None)
        free = [number for number in range(COUNT) if number not in dealt]
        pools = ([n for n in free if kind in (None, FIGURES[n].look)] for kind in fitting)
        pool = next(filter(None, pools))
        pool = [number for number in pool if number < len(TOWNSFOLK)] or pool
        dealt.append(min(pool, key=lambda n: zlib.crc32(bytes([n]), start)))
    return tuple(dealt)


def _look_of(name: str) -> FaceLook:
    """Only a guess, which a player can overrule by choosing."""
    first = name.casefold().partition(" ")[0]
    if first in _KNOWN:
        return _KNOWN[first]
    if first.endswith(("а", "я", "a")):
        return "woman"
    return "man" if first.endswith(tuple("бвгджзйклмнпрстфхцчш")) else "anyone"


def styles() -> str:
    """For `Screens.styles`, in one game: the rules are not scoped to it."""

    def layer(selector: str, name: str, shapes: str, more: str = "") -> str:
        return f"{selector}{{--{name}:{picture(48, 56, shapes)}{more}}}\n"

    rules = [
        layer(f'[data-face="{number}"]', "figure", each.shapes, f";--disc:{each.hue}")
        for number, each in enumerate(FIGURES)
    ]
    rules += [
        layer(f'[data-face="{number}"]', "smile", each.smile, ";--glum:var(--frown)")
        for number, each in enumerate(FIGURES)
        if each.smile
    ]
    rules.append(layer("[data-face]", "frown", FROWN))
    rules.append(layer("[data-face]", "eyes", EYES["open"]))
    rules += [layer(f'[data-eyes="{eyes}"]', "eyes", shapes) for eyes, shapes in EYES.items()]
    rules += [layer(f'[data-wounds="{n}"]', "wound", shapes) for n, shapes in WOUNDS.items()]
    return "".join([*rules, layer("[data-ill]", "fever", FEVER)])
