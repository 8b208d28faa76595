"""What a bot makes of one view: what it lacks, and what things are worth to it."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

from holdout.anarchy.cards import ANY_FOOD, KIT, MECHANIC, MEDIC, MEDICINE, TOOLS, Effect, Pack
from holdout.anarchy.known import known_town
from holdout.anarchy.state import Town
from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import AnarchyView
from holdout.engine.chance import Chance


@dataclass(frozen=True, slots=True, kw_only=True)
class Temper:
    """`trades`, `allies` and `robs` are the percent of days on which the bot is so inclined."""

    trades: int = 0
    allies: int = 0
    robs: int = 0
    makes: bool = False
    invests: bool = False
    fasts: bool = False
    raids: bool = False
    parks: bool = False
    keeps: bool = False


class Mind:
    def __init__(
        self,
        view: AnarchyView,
        pack: Pack,
        temper: Temper,
        chance: Chance,
        today: dict[Hashable, int],
    ) -> None:
        self.view, self.pack, self.temper, self.chance = view, pack, temper, chance
        self._today = today
        assert "me" in view
        assert view["seat"] is not None
        self.seat, self.me, self.deals = view["seat"], view["me"], view.get("deals", [])
        self.people = {seat: p for seat, p in enumerate(view["people"]) if p["life"] == "alive"}
        """The living, by seat."""
        self.body = self.people[self.seat]
        self.days_left: int = view["options"]["days"] - view["day"] + 1
        self.prices: dict[str, int] = {face: price for face, _, price in view["shop"]}
        self.need = pack[self.me["need"]].effects
        self.works = next((w for w in view["works"] if self.seat in w["crew"]), None)
        scraps = pack["scraps"]
        self.day_of_food = scraps.price // scraps.days
        self.shortfall = self._shortfall()
        self.wanted = self._wanted()

    @cached_property
    def town(self) -> Town:
        return known_town(self.view, self.pack)

    @cached_property
    def circle(self) -> list[int]:
        return self.town.circle(self.town.players[self.seat])

    def may(self, kind: str) -> AnarchyMove | None:
        """The first listed move of this kind."""
        return next((move for move in self.view["moves"] if move["type"] == kind), None)

    def listed(self, move: AnarchyMove) -> AnarchyMove | None:
        """The move, if it is on offer."""
        return move if move in self.view["moves"] else None

    def once(self, *key: Hashable, times: int = 1) -> bool:
        """True the first time today that it is asked about this key."""
        self._today[key] = self._today.get(key, 0) + 1
        return self._today[key] <= times

    def inclined(self, leaning: str) -> bool:
        if leaning not in self._today:
            self._today[leaning] = self.chance.below(100) < getattr(self.temper, leaning)
        return bool(self._today[leaning])

    def needs(self, name: str, what: str = "") -> bool:
        return any(effect.name == name and effect.what == what for effect in self.need)

    def is_withdrawing(self) -> bool:
        """Whoever must end alone keeps company for as long as it is useful."""
        return self.needs("alone") and self.days_left <= 2

    def reachable(self) -> list[int]:
        return [
            seat
            for seat, person in self.people.items()
            if seat != self.seat
            and (seat in self.circle or (person["clothes"] and self.body["clothes"]))
        ]

    def is_calm(self) -> bool:
        return not self.view["fights"]

    def count(self, face: str) -> int:
        piles = (self.me["cards"], *(other["cards"] for other in self.me["neighbours"]))
        return sum(pile.get(face, 0) for pile in piles)

    def meals_in(self, face: str) -> int:
        """For how many days the card feeds one member of this household."""
        mouths = 1 + len(self.me["neighbours"])
        shared = 1 if self.view["options"]["mark_per_eater"] else self.pack[face].eaters
        return self.pack.days_left(face) * min(shared, mouths)

    def has_room_at_table(self) -> bool:
        """Whether there is food that feeds more than the household at no extra cost."""
        foods = (face for face in self.me["at_hand"] if self.pack[face].sort == "food")
        roomy = any(self.pack.places_at(face, False) > self.mouths for face in foods)
        return roomy and not self.me["fed"] and not self.view["options"]["mark_per_eater"]

    def meal_value(self, parting: bool) -> int:
        return self.day_of_food if self.shortfall + parting > 0 else self.day_of_food // 4

    def _shortfall(self) -> int:
        """The meals that the household lacks to the end, if each fasts on the last day."""
        piles = (self.me["cards"], *(other["cards"] for other in self.me["neighbours"]))
        foods = ((f, n) for pile in piles for f, n in pile.items() if self.pack[f].sort == "food")
        self.meals = sum(self.meals_in(face) * count for face, count in foods)
        self.mouths = len(piles)
        ahead = max(self.days_left - 1, self.me["hungry"]) - self.me["fed"]
        return ahead * self.mouths - self.meals

    def _wanted(self) -> dict[str, int]:
        """How many of each card the bot would like to keep."""
        wanted: dict[str, int] = {}
        cards, day = self.me["cards"], self.view["day"]
        for effect in self.need:
            if effect.name == "crave" and -day % effect.n < self.days_left:
                wanted[effect.what] = 1
            elif effect.name == "hold" and self.pack.is_goods(effect.what):
                wanted[effect.what] = effect.n
        hurt = any(self.people[s]["wounds"] or self.people[s]["ill_until"] for s in self.circle)
        if MEDIC in cards and (KIT in cards or hurt or self.me["perils"] or self.is_unwell()):
            wanted[KIT] = 1
        if self.is_fatal(self.body["ill_until"]):
            wanted[MEDICINE] = wanted.get(MEDICINE, 0) + 1
        if self.works and self.days_left > 1:
            wanted |= dict.fromkeys(self.pack[self.works["kind"]].gear, 1)
        if MECHANIC in cards and self.temper.makes and self.days_left > 5:
            wanted[TOOLS] = 1
        return wanted

    def is_unwell(self) -> bool:
        return self.is_fatal(self.body["ill_until"]) or self.is_fatal(self.body["bleeds_until"])

    def is_fatal(self, deadline: int | None) -> bool:
        """Whether an ailment that kills on this day will do so before the game ends."""
        return (deadline or 10**6) <= self.view["options"]["days"]

    def serves_need(self, face: str) -> bool:
        card = self.pack[face]
        for effect, (have, asked) in zip(self.goal_effects(), self.me["goals"], strict=True):
            if effect.name == "hold" and effect.what in (card.id, card.sort):
                return have < asked + (face in self.me["cards"])
            if effect.name == "dress" and card.sort == "clothes":
                return card.price >= asked and (have < asked or face == self.body["clothes"])
            if effect.name == "fortress" and card.sort == "home":
                return card.bonus >= asked and (have < asked or face == self.body["home"])
        return False

    def goal_effects(self) -> list[Effect]:
        return [effect for effect in self.need if effect.name != "crave"]

    def value(self, face: str, parting: bool) -> int:
        """In dollars, to get one more of the card or to part with one."""
        if face.startswith(ANY_FOOD):
            days = int(face[len(ANY_FOOD) :]) + 1
            return days * self.day_of_food * (2 if self.shortfall + days > 0 else 1)
        card, worth = self.pack[face], self.pack.worth(face)
        if card.sort == "food":
            meals = self.meals_in(face)
            useful = max(0, min(meals, self.shortfall + meals * parting))
            return useful * self.day_of_food * 5 // 4 + (meals - useful) * self.day_of_food // 4
        if self.count(face) - parting < self.wanted.get(face, 0) or self.serves_need(face):
            return worth * 2 + 10
        in_use = face in (self.body["clothes"], self.body["home"], self.me["weapon"])
        if parting and in_use and self.me["cards"].get(face) == 1:
            return worth * 3 // 2 + 20
        if card.effects and card.sort == "comfort" and self.count(face) == parting:
            return worth * (10 + self.days_left // 2) // 10
        held = self.pack[self.me["weapon"]].bonus if self.me["weapon"] else 0
        return worth * 3 // 2 if card.sort == "weapon" and card.bonus > held else worth
