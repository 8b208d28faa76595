"""A simulation's figures as a table or as a chart."""

from collections.abc import Sequence

from holdout_cli.figures import TrialSummary
from holdout_web.ui import html as h

_COLOURS = ("#0d5f7a", "#d9822b", "#5b8c3a", "#8a4f9e", "#b02a1e", "#52606b")
_LABELS, _BAR, _PANEL, _THICKNESS = 130, 220, 280, 14


def table(trials: Sequence[TrialSummary]) -> str:
    lines = []
    for trial in trials:
        lines += ["", f"{trial['label']}: {trial['days']} days and {trial['moves']} moves a game"]
        for grouping, groups in {"": {"everyone": trial}, **trial["by"]}.items():
            heads = f"{'played':>7} {'wins':>7} {'95% interval':>16} {'survival':>9} {'days':>6}"
            lines += ["", f"{grouping:<18}{heads}"]
            for name, each in groups.items():
                interval = "{:.1%} - {:.1%}".format(*each["wins_interval"])
                shares = f"{each['wins']:>7.1%} {interval:>16} {each['survival']:>9.1%}"
                lines.append(f"{name:<18}{each['played']:>7} {shares} {each['days']:>6.1f}")
        for heading, counted in trial["did"].items():
            lines += ["", f"{heading:<18}{'a game':>7} {'in games':>9}"] if counted else []
            lines += [f"{n:<18}{f['mean']:>7.2f} {f['games']:>9.1%}" for n, f in counted.items()]
    return "\n".join(lines[1:])


def chart(trials: Sequence[TrialSummary]) -> str:
    """SVG: wins and survival by the game's groupings and by bot, with a bar for each trial."""
    shapes: list[h.Node] = []
    top = 24
    for number, trial in enumerate(trials):
        shapes += _bar(10, top - 11, 12, number, f"{trial['label']}: {trial['days']} days")
        top += 18
    for grouping in dict.fromkeys(grouping for trial in trials for grouping in trial["by"]):
        top += 18
        for x, title in ((10, grouping), (_LABELS, "wins"), (_LABELS + _PANEL, "survival")):
            shapes.append(_text(x, top, title, font_weight="bold"))
        top += 10
        for name in sorted({name for trial in trials for name in trial["by"].get(grouping, ())}):
            shapes.append(_text(10, top + 11, name))
            for number, trial in enumerate(trials):
                if figures := trial["by"].get(grouping, {}).get(name):
                    shares = {_LABELS: figures["wins"], _LABELS + _PANEL: figures["survival"]}
                    for x, share in shares.items():
                        shapes += _bar(x, top, round(_BAR * share), number, f"{share:.1%}")
                top += _THICKNESS
            top += 6
    size = {"width": _LABELS + 2 * _PANEL, "height": top + 10}
    paper = h.Element("rect")(size, fill="#fff")
    svg = h.svg(size, xmlns="http://www.w3.org/2000/svg", font_family="sans-serif", font_size=12)
    return str(svg[paper, shapes])


def _bar(x: int, y: int, length: int, number: int, label: str) -> list[h.Node]:
    colour = _COLOURS[number % len(_COLOURS)]
    bar = h.Element("rect")(x=x, y=y, width=length, height=_THICKNESS - 2, fill=colour)
    return [bar, _text(x + length + 5, y + 11, label)]


def _text(x: int, y: int, words: str, **style: str) -> h.Node:
    return h.Element("text")(x=x, y=y, **style)[words]
