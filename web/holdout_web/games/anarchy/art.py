"""Our own drawings: the town's skyline, and dice."""

from holdout_web.ui import kit
from holdout_web.ui.html import Node

_FAR = (
    "M0 96V58h14v-9h20v15h10V40h7V22h4v18h9v26h16V52h24v12h8V30l3-12 3 12v34h14V46h26v20h12V56h18"
    "v-8l10-9 10 9v18h14V38h22v24h10V26h5v-8h4v8h5v38h16V50h22v10h14V44h20v18h14V54h16v42z"
)
_NEAR = (
    "M0 96V70h8V52h40v30h10V66l16-11 16 11v18h14V62h9l5 8 6-5 7 11h7v12h40V72h6v-4h30v4h6v14h14V48"
    "h26l4 7 5-3 7 12v20h16V70h30v14h10V60h22v10h10v26z"
)
_WINDOWS = ((14, 58), (34, 58), (24, 70), (71, 70), (240, 55), (252, 67), (240, 76), (338, 66))
_TOWER = "M158 88l5-34h2l-3 34zM178 88l-5-34h-2l3 34zM158 38l10-7 10 7v17h-20zM161 70h14v2h-14z"
_CROWS = "M88 22q4-5 7 0q3-5 7 0M108 14q3-4 5 0q2-4 5 0M286 16q3-4 5 0q2-4 5 0"


def _town(sun: tuple[int, int]) -> str:
    windows = "".join(f"M{x} {y}h5v6h-5z" for x, y in _WINDOWS)
    return (
        f'<circle class="an-sun" cx="{sun[0]}" cy="{sun[1]}" r="17"/>'
        '<path class="an-smoke" d="M53 20c-7-7 5-9 1-17M263 14c-5-5 5-7 2-13"/>'
        f'<path class="an-far" d="{_FAR}"/><path class="an-near" d="{_NEAR}{_TOWER}"/>'
        f'<path class="an-lit" d="{windows}"/><path class="an-crows" d="{_CROWS}"/>'
    )


def skyline(day: int, days: int) -> Node:
    """The sun crosses the town once in the whole game."""
    way = (day - 0.5) / days
    sun = (round(20 + 320 * way), round(22 + 110 * (way - 0.5) ** 2))
    return kit.drawing("0 0 360 95", _town(sun), "an-skyline")


def cover() -> Node:
    stripes = "".join(f"M{x} 180l14-16h14l-14 16z" for x in range(-14, 360, 28))
    shapes = (
        '<rect class="an-sky" width="360" height="180"/>'
        '<circle class="an-sun" cx="250" cy="84" r="58"/>'
        '<path class="an-daub" d="M214 134l37-104 36 104M198 98l108-10"/>'
        f'<g transform="translate(0 70)">{_town((-40, 0))}</g>'
        '<rect class="an-lit" y="164" width="360" height="16"/>'
        f'<path class="an-near" d="{stripes}"/>'
    )
    return kit.drawing("0 0 360 180", shapes, "an-cover")


_PIPS = {
    1: "11",
    2: "02 20",
    3: "02 11 20",
    4: "00 02 20 22",
    5: "00 02 11 20 22",
    6: "00 01 02 20 21 22",
}


def die(number: int) -> Node:
    pips = "".join(
        f'<circle cx="{6 + 6 * int(x)}" cy="{6 + 6 * int(y)}" r="2.2"/>'
        for x, y in _PIPS[number].split()
    )
    return kit.drawing(
        "0 0 24 24", f'<rect x=".5" y=".5" width="23" height="23" rx="5"/>{pips}', "an-die"
    )
