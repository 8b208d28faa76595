"""The debrief's pictures. Each is one SVG, whose tones stay apart when printed in grey."""

import math
from collections.abc import Mapping, Sequence

from holdout_web.games.anarchy.debrief.findings import Famine, Shares
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.markup import Element

_circle, _g, _path, _rect, _text, _use = map(
    Element, ("circle", "g", "path", "rect", "text", "use")
)

WIDTH, HEIGHT = 600, 400
_LABEL_LIMIT = 10
Point = tuple[float, float]


def _picture(about: str, shapes: Node, height: int = HEIGHT, look: str = "") -> Node:
    box = {"viewBox": f"0 0 {WIDTH} {height}"}
    return h.svg(box, class_=f"an-figure {look}", role="img", aria_label=about)[shapes]


def _n(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")


def _at(point: Point) -> str:
    return " ".join(map(_n, point))


def _label(x: float, y: float, words: object, look: str = "") -> Node:
    return _text(x=_n(x), y=_n(y), class_=look or None)[str(words)]


def _bar(x: float, y: float, width: float, height: float, tone: str) -> Node:
    return _rect(x=_n(x), y=_n(y), width=_n(width), height=_n(height), class_=f"an-{tone}")


def _icon(name: str, x: float, y: float, size: float, tone: str) -> Node:
    place = {"x": _n(x), "y": _n(y), "width": _n(size), "height": _n(size)}
    return _use(place, href=kit.icon_address(name), class_=f"an-{tone}")


def _short(name: str) -> str:
    return name if len(name) <= _LABEL_LIMIT else f"{name[: _LABEL_LIMIT - 1]}…"


def people(about: str, groups: Sequence[tuple[str, str, int]]) -> Node:
    """A figure for each person. A group is an icon, a tone and how many."""
    figures = [(icon, tone) for icon, tone, count in groups for _ in range(count)]
    across = max(4, math.ceil(math.sqrt(1.6 * len(figures))))
    cell = WIDTH / across
    shapes = [
        _icon(icon, (n % across + 0.05) * cell, (n // across + 0.05) * cell, 0.9 * cell, tone)
        for n, (icon, tone) in enumerate(figures)
    ]
    return _picture(about, shapes, math.ceil(math.ceil(len(figures) / across) * cell))


def web(
    about: str,
    labels: Mapping[int, str],
    ties: Mapping[tuple[int, int], int],
    tone: str,
    *,
    arrows: bool = True,
) -> Node:
    """Everyone in a ring, with a curve for each tie. The more often, the thicker."""
    centre, named = WIDTH / 2, any(labels.values())
    radius = 180 if named else 275
    angles = {seat: 360 * place / len(labels) - 90 for place, seat in enumerate(labels)}

    def on_ring(seat: int, distance: float, turn: float = 0) -> Point:
        angle = math.radians(angles[seat] + turn)
        return centre + distance * math.cos(angle), centre + distance * math.sin(angle)

    def curve(one: int, other: int, count: int) -> Node:
        # Each way has a lane of its own, and near neighbours are joined by a shallow arc.
        start, end = (
            on_ring(one, radius - 9, -1.2 * arrows),
            on_ring(other, radius - 11, 1.2 * arrows),
        )
        pull = 0.75 - 0.6 * math.dist(start, end) / (2 * radius)
        x, y = (centre + pull * ((a + b) / 2 - centre) for a, b in zip(start, end, strict=True))
        heading = math.degrees(math.atan2(end[1] - y, end[0] - x))
        width = _n(min(7, 1.2 + math.sqrt(count)))
        return [
            _path(d=f"M{_at(start)}Q{_at((x, y))} {_at(end)}", class_="an-tie", stroke_width=width),
            arrows
            and _path(d="M2 0l-15 6v-12z", transform=f"translate({_at(end)})rotate({_n(heading)})"),
        ]

    def person(seat: int) -> Node:
        (x, y), left = on_ring(seat, radius), angles[seat] >= 90
        turn = (
            f"translate({_at(on_ring(seat, radius + 13))})rotate({_n(angles[seat] - 180 * left)})"
        )
        tied = any(seat in pair for pair in ties)
        return [
            _circle(cx=_n(x), cy=_n(y), r=8, class_=None if tied else "an-apart"),
            named
            and _text(transform=turn, class_="an-end" if left else "an-start")[
                _short(labels[seat])
            ],
        ]

    curves = [curve(*pair, count) for pair, count in ties.items()]
    return _picture(about, _g(class_=f"an-{tone}")[curves, map(person, labels)], WIDTH, "an-web")


def _every(count: int) -> int:
    """Of so many columns, which have room for their figures."""
    return math.ceil(count / 16)


def days(about: str, above: Sequence[int], below: Sequence[int], first: int | None) -> Node:
    """A column for each day: help above the line and force below it, with the first marked."""
    cell, every = WIDTH / len(below), _every(len(below))
    unit = (HEIGHT - 100) / max(1, max(above, default=0) + max(below))
    line = 32 + unit * max(above, default=0)
    shapes: list[Node] = []
    for place, down in enumerate(below):
        x, up, told = (place + 0.5) * cell, above[place] if above else 0, place % every == 0
        width = min(60, 0.7 * cell)
        shapes += [
            _bar(x - width / 2, line - up * unit, width, up * unit, "help"),
            _bar(x - width / 2, line + 34, width, down * unit, "force"),
            told and up > 0 and _label(x, line - up * unit - 14, up),
            told and down > 0 and _label(x, line + 50 + down * unit, down),
            place + 1 == first and _circle(cx=_n(x), cy=_n(line + 17), r=15, class_="an-first"),
            (told or place + 1 == first) and _label(x, line + 17, place + 1, "an-day"),
        ]
    return _picture(about, shapes)


def shares(about: str, points: Sequence[Shares]) -> Node:
    """For each census, all the town's wealth as one column: the richest, the rest, the poorest."""
    cell, every, unit = WIDTH / len(points), _every(len(points)), (HEIGHT - 90) / 100
    width, shapes = min(110, 0.84 * cell), list[Node]()
    for place, (day, _, richest, poorest) in enumerate(points):
        x = (place + 0.5) * cell
        parts = ((0, 100, "rest"), (0, richest, "force"), (100 - poorest, poorest, "help"))
        shapes += [
            _bar(x - width / 2, 28 + a * unit, width, b * unit, tone) for a, b, tone in parts
        ]
        if place % every == 0:
            rows = ((13, f"{richest}%"), (HEIGHT - 48, f"{poorest}%"))
            shapes += [_label(x, y, figure, "an-small" * (cell < 50)) for y, figure in rows]
            shapes.append(_label(x, HEIGHT - 14, day, "an-day"))
    return _picture(about, shapes)


def stocks(about: str, famine: Famine, labels: Mapping[int, str]) -> Node:
    """What each had on the evening when some starved, the fullest first."""
    living = sorted(famine.stocks, key=lambda seat: -famine.stocks[seat])
    seats, named = [*living, *famine.starved], any(labels.values())
    cell, floor = WIDTH / len(seats), HEIGHT - (115 if named else 6)
    unit, width = (floor - 30) / max(famine.stocks.values()), min(60, 0.8 * cell)
    look, shapes = "an-small" * (cell < 24), list[Node]()
    for place, seat in enumerate(seats):
        x, amount = (place + 0.5) * cell, famine.stocks.get(seat)
        if amount is None:
            size = min(60, cell)
            shapes.append(_icon("gi:death-skull", x - size / 2, floor - size, size, "force"))
        else:
            tall, fits = max(2, amount * unit), cell > 9 * len(str(amount)) or not place
            shapes.append(_bar(x - width / 2, floor - tall, width, tall, "help"))
            shapes.append(fits and _label(x, floor - tall - 13, amount, look))
        turn = f"translate({_at((x, floor + 6))})rotate(-90)"
        shapes.append(
            named and _text(transform=turn, class_=f"an-end {look}")[_short(labels[seat])]
        )
    return _picture(about, shapes)
