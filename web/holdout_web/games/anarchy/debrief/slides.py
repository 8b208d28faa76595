"""What a debrief shows, topic by topic. A topic that nobody recorded has no slide."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from holdout.anarchy.types.chronicle import Chronicle, DoingKind
from holdout_web.games.anarchy.debrief import charts
from holdout_web.games.anarchy.debrief.findings import FORCE, HELP, TownFindings
from holdout_web.games.anarchy.debrief.questions import questions
from holdout_web.games.anarchy.streets import CAUSES
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node

LEADERS = 3
_STEPS = ("down", "name", "game", "thanks", "pass")


class Slide(NamedTuple):
    topic: str
    picture: Node
    lines: Sequence[Node]
    """Sentences, or with no picture the items of a numbered list."""
    start: int = 1


class Slides:
    """Without `named`, no name is in any of them, and no picture's order tells who is who."""

    def __init__(self, t: Texts, chronicle: Chronicle, *, named: bool) -> None:
        self._t, self._found, self._named = t, TownFindings(chronicle), named
        names = chronicle["names"]
        self._labels = {seat: names[seat] if named else "" for seat in self._found.circle}

    def __iter__(self) -> Iterator[Slide]:
        found = self._found
        yield Slide("role", None, [self._t(f"anarchy-debrief-role.{step}") for step in _STEPS])
        yield self._town()
        if found.watches("fed"):
            yield self._web("fed", "help")
        if found.watches("allied"):
            yield self._allies()
        if found.watches(*FORCE):
            yield self._violence()
        if found.watches("robbed"):
            yield self._web("robbed", "force")
        if found.shares:
            yield self._wealth()
        yield self._hunger()
        asked = questions(self._t, found)
        half = -(-len(asked) // 2)
        yield Slide("questions", None, asked[:half])
        yield Slide("questions", None, asked[half:], half + 1)

    def _say(self, text: str, **figures: object) -> str:
        return self._t(f"anarchy-debrief-{text}", **figures)

    def _key(self, tone: str, text: str) -> Node:
        return h.span(class_="an-key")[h.i(class_=f"an-{tone}"), self._say(text)]

    def _leaders(self, text: str, counts: Counter[int]) -> str | None:
        who = ", ".join(f"{self._labels[seat]} ({n})" for seat, n in counts.most_common(LEADERS))
        return self._say(text, who=who) if self._named and counts else None

    def _town(self) -> Slide:
        found, total = self._found, len(self._found.seats)
        causes = Counter(death["cause"] for death in found.fallen.values())
        known = {cause: causes[cause] for cause in CAUSES if causes[cause]}
        known |= {"other": n} if (n := causes.total() - sum(known.values())) else {}
        icons = {cause: CAUSES.get(cause, "gi:tombstone") for cause in known}
        lived = total - causes.total()
        about = self._say("town.lived", n=lived, of=total, days=found.chronicle["days"])
        groups = [("gi:person", "help", lived), *((icons[c], "force", n) for c, n in known.items())]
        deaths = [[kit.icon(icons[c]), self._say(f"town.{c}", n=n)] for c, n in known.items()]
        return Slide("town", charts.people(about, groups), [about, *deaths])

    def _web(self, kind: DoingKind, tone: str) -> Slide:
        found = self._found
        doers, objects = found.doers(kind), found.objects(kind)
        about = self._say(f"{kind}.count", n=doers.total(), by=len(doers), to=len(objects))
        lines = [
            about,
            self._leaders(f"{kind}.most", doers),
            self._leaders(f"{kind}.most-often", objects),
            bool(doers) and self._say(f"{kind}.key"),
        ]
        return Slide(kind, charts.web(about, self._labels, found.ties(kind), tone), lines)

    def _allies(self) -> Slide:
        found = self._found
        alone = [seat for seat in found.seats if seat not in found.allied]
        about = self._say("allied.count", n=len(found.allied), of=len(found.seats))
        groups = {"together": found.allied, "alone": alone}
        lines = [
            self._say(f"allied.{name}", n=len(set(seats) - found.fallen.keys()), of=len(seats))
            for name, seats in groups.items()
            if found.allied and alone
        ]
        picture = charts.web(about, self._labels, found.ties("allied"), "pact", arrows=False)
        return Slide(
            "allied", picture, [about, *lines, bool(found.allied) and self._say("allied.key")]
        )

    def _violence(self) -> Slide:
        found, first = self._found, self._found.first_violence
        about, lines = self._say("violence.none"), list[Node]()
        if first:
            about = self._say(f"violence.{first['kind']}", day=first["day"])
            pair = {"who": self._labels[first["seat"]], "whom": self._labels.get(first["to"] or 0)}
            lines = [
                self._named and self._say("violence.between", **pair),
                self._say("violence.after", n=len(found.doings(*FORCE)) - 1),
            ]
        helping = found.by_day(*HELP) if found.watches(*HELP) else []
        picture = charts.days(about, helping, found.by_day(*FORCE), first and first["day"])
        keys = [
            helping and self._key("help", "violence.help"),
            self._key("force", "violence.force"),
        ]
        return Slide("violence", picture, [about, *lines, *keys, self._say("violence.key")])

    def _wealth(self) -> Slide:
        points = self._found.shares
        moments = dict.fromkeys((points[0], points[-1]))
        lines = [self._say("wealth.shares", **each._asdict()) for each in moments]
        keys = [self._key("force", "wealth.richest"), self._key("help", "wealth.poorest")]
        picture = charts.shares(" ".join(lines), points)
        return Slide("wealth", picture, [*lines, *keys, self._say("wealth.key")])

    def _hunger(self) -> Slide:
        found, famine = self._found, self._found.starkest_famine
        starved = list(dict.fromkeys(seat for each in found.famines for seat in each.starved))
        about = self._say("hunger.count", n=len(starved))
        lines: list[Node] = [about, self._named and ", ".join(self._labels[s] for s in starved)]
        if not famine:
            rest = len(found.seats) - len(starved)
            groups = [("gi:person", "rest", rest), (CAUSES["hunger"], "force", len(starved))]
            return Slide("hunger", charts.people(about, groups), lines)
        told = self._say(
            "hunger.food" if famine.in_food else "hunger.wealth",
            day=famine.day,
            n=len(famine.starved),
            total=sum(famine.stocks.values()),
            most=max(famine.stocks.values()),
        )
        plenty = sum(len(each.starved) for each in found.famines if each.with_plenty())
        lines += [
            plenty > 0 and self._say("hunger.plenty", n=plenty),
            told,
            self._say("hunger.key-food" if famine.in_food else "hunger.key-wealth"),
        ]
        return Slide("hunger", charts.stocks(told, famine, self._labels), lines)
