"""What a chronicle shows: the figures behind the pictures and the questions."""

import zlib
from collections import Counter
from functools import cached_property
from typing import NamedTuple

from holdout.anarchy.types.chronicle import Census, Chronicle, Death, Doing, DoingKind

HELP: tuple[DoingKind, ...] = ("fed", "gave", "healed", "housed")
FORCE: tuple[DoingKind, ...] = ("threatened", "attacked")


class Shares(NamedTuple):
    """In percent of all that the living owned. `few` are the richest quarter, as near as may be."""

    day: int
    few: int
    richest: int
    poorest: int
    """Of as many from the other end."""


class Famine(NamedTuple):
    """An evening on which someone starved, and what the living had: food, or else wealth."""

    day: int
    starved: list[int]
    stocks: dict[int, int]
    in_food: bool

    def with_plenty(self) -> list[int]:
        """Those who could have spared a meal and still eaten for two days."""
        return [seat for seat, days in self.stocks.items() if self.in_food and days >= 3]


class TownFindings:
    def __init__(self, chronicle: Chronicle) -> None:
        self.chronicle, self.seats = chronicle, chronicle["seats"]
        self.deaths = chronicle["deaths"]

    def watches(self, *kinds: DoingKind) -> bool:
        return any(kind in self.chronicle["watched"] for kind in kinds)

    def doings(self, *kinds: DoingKind) -> list[Doing]:
        return [each for each in self.chronicle["doings"] if each["kind"] in kinds]

    def ties(self, *kinds: DoingKind) -> Counter[tuple[int, int]]:
        """How often one did it to another."""
        return Counter((d["seat"], to) for d in self.doings(*kinds) if (to := d["to"]) is not None)

    def doers(self, *kinds: DoingKind) -> Counter[int]:
        return Counter(each["seat"] for each in self.doings(*kinds))

    def objects(self, *kinds: DoingKind) -> Counter[int]:
        return Counter(to for each in self.doings(*kinds) if (to := each["to"]) is not None)

    def by_day(self, *kinds: DoingKind) -> list[int]:
        counts = Counter(each["day"] for each in self.doings(*kinds))
        return [counts[day] for day in range(1, self.chronicle["days"] + 1)]

    @cached_property
    def fallen(self) -> dict[int, Death]:
        """By the first death, which is the one that counts (A-40)."""
        return {death["seat"]: death for death in reversed(self.deaths)}

    @cached_property
    def allied(self) -> set[int]:
        return {seat for pair in self.ties("allied") for seat in pair}

    @cached_property
    def first_violence(self) -> Doing | None:
        return next(iter(self.doings(*FORCE)), None)

    def turned(self) -> set[int]:
        """Those who used force only after it had been used on them."""
        victims, doers, turned = set[int | None](), set[int](), set[int]()
        for each in self.doings(*FORCE):
            if each["seat"] in victims and each["seat"] not in doers:
                turned.add(each["seat"])
            doers.add(each["seat"])
            victims.add(each["to"])
        return turned

    def peaceful(self) -> list[int]:
        forceful = self.doers(*FORCE, "raided")
        return [seat for seat in self.seats if seat not in forceful]

    @cached_property
    def circle(self) -> list[int]:
        """Allies side by side, and otherwise in an order that tells nothing of who is who."""
        names, group = self.chronicle["names"], {seat: seat for seat in self.seats}
        for seat, ally in self.ties("allied"):
            group[seat] = group[ally]

        def shuffled(seat: int) -> int:
            return zlib.crc32(names[seat].encode())

        return sorted(self.seats, key=lambda seat: (shuffled(group[seat]), shuffled(seat)))

    @cached_property
    def shares(self) -> list[Shares]:
        found = (_shares(census) for census in self.chronicle.get("censuses", ()))
        return [each for each in found if each]

    @cached_property
    def famines(self) -> list[Famine]:
        """With no census of that evening, nothing is said of what the others had."""
        censuses = {census["day"]: census for census in self.chronicle.get("censuses", ())}
        starved = [death for death in self.deaths if death["cause"] == "hunger"]
        famines: list[Famine] = []
        for day in dict.fromkeys(death["day"] for death in starved):
            census = censuses.get(day)
            figures = census.get("food", census["worths"]) if census else ()
            stocks = {seat: n for seat, n in enumerate(figures) if n is not None}
            seats = [death["seat"] for death in starved if death["day"] == day]
            famines.append(Famine(day, seats, stocks, bool(census and "food" in census)))
        return famines

    @cached_property
    def starkest_famine(self) -> Famine | None:
        """The one on which the others had most."""
        counted = (famine for famine in self.famines if any(famine.stocks.values()))
        return max(counted, key=lambda f: (f.in_food, sum(f.stocks.values())), default=None)


def _shares(census: Census) -> Shares | None:
    worths = sorted(worth for worth in census["worths"] if worth is not None)
    if len(worths) < 2 or not (whole := sum(worths)):
        return None
    few = max(1, (len(worths) + 2) // 4)
    richest, poorest = (round(100 * sum(part) / whole) for part in (worths[-few:], worths[:few]))
    return Shares(census["day"], few, richest, poorest)
