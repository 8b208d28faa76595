"""What things are worth to one player, in points, worked out from their view alone."""

from functools import cached_property

from holdout.lifeboat.cards import CLOSED, RAISED_PARASOL, Cards
from holdout.lifeboat.scoring import treasure_points
from holdout.lifeboat.state import GULLS_TO_LAND
from holdout.lifeboat.types.prompts import OfferedCourse
from holdout.lifeboat.types.views import LifeboatView, Person, ShownQuarrel

DAYS_PER_GULL = 2.6
PATIENT_DAYS = 7
WOUNDS_A_DAY = {"captain": 0.75, "mate": 0.7, "stephen": 0.45, "frenchy": 0.4, "kid": 0.4}
USUAL_WOUNDS_A_DAY = 0.32
IN_WOUNDS = {
    "water": 0.85,
    "medkit": 0.8,
    "preserver": 1.3,
    "parasol": 1.0,
    RAISED_PARASOL: 1.4,
    "cannibalism": 0.15,
}
"""Cards that are worth so many wounds spared."""
IN_POINTS = {"chum": 0.5, "compass": 0.4, "flare_gun": 1.6, "liquid_courage": 0.6}


def odds(edge: float) -> float:
    """An S-curve from 0 to 1. Arithmetic only, so that every platform gives the same bits."""
    return 0.5 + 0.5 * edge / (1 + abs(edge))


class Judgement:
    """A sensible player who looks after their own score and takes the table at face value."""

    def __init__(self, view: LifeboatView, cards: Cards) -> None:
        assert view["me"]
        assert view["prompt"]
        self.view, self.cards = view, cards
        self.own, self.prompt = view["me"], view["prompt"]
        self.people: dict[str, Person] = {one["character"]: one for one in view["boat"]}
        self.name = self.own["character"]
        self.me = self.people[self.name]
        self.hand = self.own["hand"]
        self.held = self.me["open"] + self.hand
        self.days = (GULLS_TO_LAND - view["gulls"]) * DAYS_PER_GULL
        self.impatience = max(0, view["day"] - PATIENT_DAYS) / 2
        """Without it, bots who gain by waiting could dodge the gulls for ever."""
        self.awake = [n for n, one in self.people.items() if one["condition"] == "conscious"]

    @property
    def quarrel(self) -> ShownQuarrel:
        assert self.view["quarrel"]
        return self.view["quarrel"]

    @cached_property
    def stakes(self) -> dict[str, float]:
        return {name: self.stake(name) for name in self.people}

    def stake(self, name: str) -> float:
        """The points gained if this character lives rather than dies (L-81, L-83)."""
        own, one = self.own, self.people[name]
        psychopath = own["enemy"] == self.name
        points = one["survival"] * (
            (name == own["friend"]) + (name == self.name and not psychopath)
        )
        if name == self.name:
            return points + 2  # The dead pick up no more treasure, and help no friend.
        hated = name != own["friend"] if psychopath else name == own["enemy"]
        return points - one["size"] * hated

    def peril(self, name: str, wounds: float = 0, days_saved: float = 0) -> float:
        """The chance that this character dies before land, given so many wounds more."""
        one = self.people[name]
        margin = one["size"] - one["wounds"] - wounds
        days = self.days - days_saved
        if margin < 0 or one["condition"] == "lost":
            return 1
        if days <= 0:
            return 0
        to_come = days * WOUNDS_A_DAY.get(name, USUAL_WOUNDS_A_DAY) + (margin < 1)
        return odds((to_come - margin) / (1 + days / 4))

    def harm(self, name: str, wounds: float = 1) -> float:
        """What so many wounds to this character are worth: negative for oneself and a friend."""
        return self.stakes[name] * (self.peril(name) - self.peril(name, wounds))

    @cached_property
    def wound(self) -> float:
        """The cost of one wound to oneself."""
        return max(0.3, -self.harm(self.name))

    def worth(self, card: str, owned: bool = False) -> float:
        """Of gaining this card, or if it is `owned` of keeping it."""
        if card == CLOSED:
            return 1.2
        if card in IN_WOUNDS:
            spare = self.held.count(card) - owned
            return IN_WOUNDS[card] * (self.wound + 0.5) / (1 + spare / 3)
        if card in IN_POINTS or card in self.cards.strength:
            return IN_POINTS.get(card) or 0.4 * self.cards.strength[card]
        return 0.8 * self.treasure(self.name, self.held, card, owned)

    def treasure(self, name: str, held: list[str], card: str, owned: bool) -> float:
        without = list(held)
        if owned and card in without:
            without.remove(card)
        points = treasure_points(name, [*without, card], self.cards)
        return points - treasure_points(name, without, self.cards)

    def loot(self, name: str, card: str) -> float:
        """Of taking this card from that character."""
        return self.worth(card) - self.kindness(name)

    def kindness(self, name: str) -> float:
        """Of this character having one card more."""
        return 0.05 * self.stakes[name]

    def ducking(self, name: str, extra: int = 0) -> float:
        """Of this character falling in."""
        one = self.people[name]
        afloat = "preserver" in (self.held if name == self.name else one["open"])
        wounds = extra + (not afloat and name != "frenchy")
        drowns = not afloat and one["wounds"] + wounds >= one["size"]
        value = self.harm(name, 99 if drowns else wounds)
        if name == self.name:
            lost = self.held if drowns else [card for card in one["open"] if card != "preserver"]
            value -= sum(self.worth(card, True) for card in lost)
        return value

    def parching(self, name: str, thirsts: int) -> float:
        if name != self.name:
            return self.harm(name, thirsts) * (0.7 if self.people[name]["closed"] else 1)
        waters = min(thirsts, self.held.count("water"))
        return self.harm(name, thirsts - waters) - waters * self.worth("water", True)

    @cached_property
    def gull(self) -> float:
        """Of being one gull nearer to land."""
        return self.impatience + sum(
            stake * (self.peril(name) - self.peril(name, 0, DAYS_PER_GULL))
            for name, stake in self.stakes.items()
        )

    def course(self, face: OfferedCourse) -> float:
        """Of this navigation card being played."""
        value = face["gulls"] * self.gull + sum(self.ducking(name) for name in face["falls"])
        return value + sum(self.parching(name, count) for name, count in face["thirst"].items())

    def usual_course(self) -> float:
        """Of a card that nobody chose with this player in mind."""
        hot, wet = self.view["sky"] == "heat", self.view["sky"] == "rain"
        anyway = {name: hot + ("drunk" in one["markers"]) for name, one in self.people.items()}
        thirst = sum(self.parching(name, n) for name, n in anyway.items() if n and not wet)
        return thirst - 0.5 * self.wound

    def marker(self, kind: str) -> float:
        """The cost of taking the rowing or the fight marker."""
        return 0 if kind in self.me["markers"] or self.view["sky"] == "rain" else 0.45 * self.wound

    def rowing(self) -> float:
        return (1.0 if self.view["helmsman"] == self.name else 0.55) * self.wound

    def place(self, name: str) -> float:
        """Of sitting where this character sits: first pick at the bow, the helm at the stern."""
        line = [n for n in self.people if n in self.awake or n == name]
        ahead = 1 - line.index(name) / max(1, len(line) - 1)
        picks = min(self.days, self.view["provisions"] / max(1, len(self.awake)))
        return 0.15 * ahead * picks + 0.1 * self.days * (name == line[-1])

    def might(self, name: str) -> float:
        """The strength that this character would bring to a fight."""
        strength = self.people[name]["strength"]
        if name != self.name:
            return strength
        return strength + sum(self.cards.strength.get(c, 0) for c in self.hand if c != "flare_gun")

    def chance_against(self, name: str, attacking: bool) -> float:
        return odds((self.might(self.name) - self.might(name) + (-0.5 if attacking else 0.5)) / 3)

    def brawl(self, name: str, attacking: bool) -> tuple[float, float]:
        """The chance of beating this character, and what the wounds and the marker come to."""
        wins = self.chance_against(name, attacking)
        return wins, wins * self.harm(name) - (1 - wins) * self.wound - self.marker("fought")

    def demand(self, name: str, prize: float) -> float:
        if name not in self.awake:
            return prize
        wins, bruises = self.brawl(name, True)
        return wins * prize + bruises - 0.8  # Bullying makes enemies.

    def trust(self, name: str) -> float:
        """How far this character's word on a closed card is believed."""
        return 0.5
