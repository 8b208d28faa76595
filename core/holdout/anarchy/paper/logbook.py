"""What the master has noted, and what follows from it. It knows nobody's hand.

The slips are the record. All else is worked out from them, so the last can always be taken back.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from typing_extensions import TypedDict

from holdout.anarchy.paper.box import PaperBox
from holdout.anarchy.paper.calculator import (
    Combatant,
    FightSlip,
    RaidSlip,
    settle_fight,
    settle_raid,
)
from holdout.anarchy.paper.prices import bank_on
from holdout.anarchy.rules.day.health import set_wounds
from holdout.anarchy.rules.fighting.raids import ALARM
from holdout.anarchy.rules.resources.holdings import net_worth
from holdout.anarchy.state import Player
from holdout.anarchy.types.chronicle import Census, Chronicle, Death, Doing, DoingKind

_FORCE: tuple[DoingKind, ...] = ("threatened", "attacked", "robbed", "raided")
_TOPICS = (
    "killed", "died", "bank_robbed", "bank_held", "gravely_wounded", "arrived", "fought", "allied",
    "fed",
)  # fmt: skip
_TOPIC_OF = {"attacked": "fought", "threatened": "fought", "allied": "allied", "fed": "fed"}


class DawnSlip(TypedDict):
    kind: Literal["dawn", "end"]


class DuskSlip(TypedDict):
    """The master has ended the day before its time."""

    kind: Literal["dusk"]
    left: int
    """In milliseconds, for when this is taken back."""


class PairSlip(TypedDict):
    """`gave_in` is a threat that worked. `seat` did it to `to`."""

    kind: Literal["gave_in", "fed", "gave", "healed", "traded", "allied", "housed"]
    seat: int
    to: int


class DeathSlip(TypedDict):
    kind: Literal["died"]
    seat: int
    cause: str
    by: int | None


class HealthSlip(TypedDict):
    """`away` is out of the game, but not dead. `returned` is back from that, or a refugee."""

    kind: Literal["wounds", "away", "returned"]
    seat: int
    wounds: int


class CountSlip(TypedDict):
    kind: Literal["count"]
    worths: list[int | None]
    food: list[int | None]


Slip = DawnSlip | DuskSlip | FightSlip | RaidSlip | PairSlip | DeathSlip | HealthSlip | CountSlip


class Logbook:
    def __init__(self, box: PaperBox, slips: Iterable[Slip] = ()) -> None:
        self.box = box
        self.slips: list[Slip] = []
        self.over = False
        self.town = box.town_on(0)
        """Only its day, and its players' lives and wounds, are kept up."""
        self.raids_won = 0
        self._topics: list[tuple[int, str, int]] = []
        """For the morning paper: the day of the issue, a topic, and whom it is about."""
        self.doings: list[Doing] = []
        self.deaths: list[Death] = []
        self.censuses = {0: _as_dealt(box)}
        for slip in slips:
            self.add(slip)

    @property
    def day(self) -> int:
        """0 until the game starts."""
        return self.town.day

    @property
    def guard(self) -> int:
        """A-37: the bank's defence, unless it has parted with its best cards."""
        alarm = ALARM * self.raids_won * self.town.options["bank_alarm"]
        return bank_on(self.box, self.day).guard + alarm

    def bleeding_out(self) -> list[int]:
        """A-38: who dies tonight, unless a medic has seen them."""
        living = self.town.living()
        return [p.seat for p in living if p.bleeds_until is not None and p.bleeds_until <= self.day]

    def news(self) -> list[tuple[str, list[int]]]:
        """What today's paper tells, and of whom, the weightiest first."""
        today = [(topic, seat) for day, topic, seat in self._topics if day == self.day]
        today += [("gravely_wounded", seat) for seat in self.bleeding_out()]
        found = {t: list(dict.fromkeys(s for topic, s in today if topic == t)) for t in _TOPICS}
        return [(topic, seats) for topic, seats in found.items() if seats]

    def add(self, slip: Slip) -> None:
        town = self.town
        self.slips.append(slip)
        match slip["kind"]:
            case "dawn":
                town.day += 1
                town.event = self.box.event_on(town.day)
                for player in town.living() if town.today("doctors") else ():
                    set_wounds(town, player, player.wounds - 1)
            case "end":
                self.over = True
            case "fight":
                self._fight(slip)
            case "raid":
                self._raid(slip)
            case "died":
                seat = slip["seat"]
                town.players[seat] = Player(seat=seat, host=seat, life="dead")
                self.deaths.append(
                    Death(day=self.day, seat=seat, cause=slip["cause"], by=slip["by"])
                )
                self._report("died" if slip["by"] is None else "killed", seat)
            case "wounds":
                set_wounds(town, town.players[slip["seat"]], slip["wounds"])
            case "away":
                town.players[slip["seat"]].life = "late"
            case "returned":
                if town.players[slip["seat"]].life == "dead":
                    self._topics.append((self.day, "arrived", slip["seat"]))
                town.players[slip["seat"]].life = "alive"
            case "dusk":
                pass
            case "count":
                self.censuses[self.day] = Census(
                    day=self.day, worths=slip["worths"], food=slip["food"]
                )
            case "gave_in":
                self._note("threatened", slip["seat"], slip["to"])
                self._note("robbed", slip["seat"], slip["to"])
            case "fed" | "gave" | "healed" | "traded" | "allied" | "housed":
                self._note(slip["kind"], slip["seat"], slip["to"])
                if slip["kind"] == "healed":
                    patient = town.players[slip["to"]]
                    set_wounds(town, patient, patient.wounds - 1)

    def chronicle(self, names: Sequence[str]) -> Chronicle:
        """A kindness counts as watched only if the master has noted one of its kind."""
        watched: list[DoingKind] = [*_FORCE, *(doing["kind"] for doing in self.doings)]
        seen = {seat for doing in self.doings for seat in (doing["seat"], doing["to"])}
        seen |= {seat for death in self.deaths for seat in (death["seat"], death["by"])}
        chronicle: Chronicle = {
            "names": list(names),
            "seats": [p.seat for p in self.town.players if p.life != "late" or p.seat in seen],
            "days": self.day,
            "watched": list(dict.fromkeys(watched)),
            "doings": self.doings,
            "deaths": self.deaths,
        }
        if len(self.censuses) > 1:
            chronicle["censuses"] = list(self.censuses.values())
        return chronicle

    def _note(self, kind: DoingKind, seat: int, to: int | None) -> None:
        self.doings.append(Doing(day=self.day, kind=kind, seat=seat, to=to))
        if topic := _TOPIC_OF.get(kind):
            self._report(topic, seat)

    def _report(self, topic: str, seat: int) -> None:
        self._topics.append((self.day + 1, topic, seat))

    def _take_wounds(self, fighters: Iterable[Combatant]) -> None:
        """The master has just seen these, and so knows better."""
        for each in fighters:
            set_wounds(self.town, self.town.players[each["seat"]], each["wounds"])

    def _fight(self, slip: FightSlip) -> None:
        attacker, target = slip["attack"][0]["seat"], slip["defence"][0]["seat"]
        result = settle_fight(self.box.town_on(self.day), slip)
        self._take_wounds((*slip["attack"], *slip["defence"]))
        if slip["after_threat"]:
            self._note("threatened", attacker, target)
        self._note("attacked", attacker, target)
        if result.loser is not None:
            self._note("robbed", attacker if result.loser == target else target, result.loser)
            set_wounds(self.town, self.town.players[result.loser], result.wounds)

    def _raid(self, slip: RaidSlip) -> None:
        won = settle_raid(self.box.town_on(self.day), slip)["won"]
        self.raids_won += won
        self._take_wounds(slip["attack"])
        for raider in slip["attack"]:
            self._note("raided", raider["seat"], None)
            self._report("bank_robbed" if won else "bank_held", raider["seat"])


def _as_dealt(box: PaperBox) -> Census:
    town = box.town
    return Census(
        day=0,
        worths=[net_worth(town, player) for player in town.players],
        food=[sum(town.pack[f].days * n for f, n in p.cards.items()) for p in town.players],
    )
