"""The best bot. It counts cards, reads loyalties, and plays to win rather than to score."""

from collections import Counter
from functools import cached_property

from holdout.lifeboat.bots.judgement import Judgement, odds
from holdout.lifeboat.bots.memory import Memory
from holdout.lifeboat.bots.sailor import Sailor
from holdout.lifeboat.cards import CLOSED, Cards, printed
from holdout.lifeboat.scoring import treasure_points
from holdout.lifeboat.types.events import LifeboatEvent
from holdout.lifeboat.types.moves import LifeboatMove, Offer
from holdout.lifeboat.types.views import LifeboatView

TASTE = {
    "rivalry": 0.33,  # The share of a rival's points that counts against one's own.
    "greed": 2.0,  # A sure point in hand, against a point that depends on who lives.
    "self_love": 7.0,  # What staying alive is worth beyond its points.
    "helm": 0.1,  # A day at the stern.
    "bow": 0.7,  # A first pick of provisions.
    "rowing": 0.45,  # In wounds spared, when someone else steers.
    "bullying": 0.8,  # The ill will that a demand earns.
    "haste": -0.5,  # A gull, to a player with the usual treasure.
    "hoarding": 0.1,  # A gull, for each point of treasure beyond that.
    "fussiness": -0.35,  # Added to the worth of the card that the pile would bring anyway.
    "meddling": -0.5,  # These three are added to joining a fight, refusing and healing.
    "defiance": -0.3,
    "nursing": 0.85,
    "water": 1.05,  # These three scale the worth of cards that score nothing.
    "arms": 0.85,
    "gear": 0.6,
}
"""Fitted by playing plain and random bots, then eased so that it is better company."""

_LEANINGS = {"join": "meddling", "fight": "defiance", "heal": "nursing"}


class Insight(Judgement):
    """A judgement that also uses what the player has seen so far."""

    def __init__(self, view: LifeboatView, cards: Cards, memory: Memory) -> None:
        super().__init__(view, cards)
        self.memory = memory

    @cached_property
    def unseen(self) -> Counter[str]:
        """The cards that a closed card may be."""
        seen = self.memory.gone + self.hand
        for name, one in self.people.items():
            seen += [printed(card) for card in one["open"]] + self.known(name)
        return Counter(self.cards.provisions(self.view["options"])) - Counter(seen)

    def known(self, name: str) -> list[str]:
        return [] if name == self.name else self.memory.known[name][: self.people[name]["closed"]]

    def guess(self, name: str) -> dict[str, float]:
        """How many of each card this character is expected to hold closed."""
        known = self.known(name)
        # People keep their own kind of treasure, and drink their water.
        weights = {
            card: count * (1 + treasure_points(name, [card], self.cards) / 2)
            for card, count in self.unseen.items()
        }
        if "water" in weights:
            weights["water"] *= 0.05 if name in self.memory.dry else 0.5
        share = (self.people[name]["closed"] - len(known)) / (sum(weights.values()) or 1)
        expected = {card: weight * share for card, weight in weights.items()}
        for card in known:
            expected[card] = expected.get(card, 0) + 1
        return expected

    @cached_property
    def guesses(self) -> dict[str, dict[str, float]]:
        return {name: self.guess(name) for name in self.people if name != self.name}

    @cached_property
    def worths(self) -> dict[str, float]:
        return {card: self.worth(card) for card in self.cards.kinds}

    def feeling(self, name: str, towards: str) -> float:
        """From -1, surely their enemy, to 1, surely their friend."""
        return 2 * odds(self.memory.goodwill.get((name, towards), 0) / 2) - 1

    def stake(self, name: str) -> float:
        if name == self.name:
            return super().stake(name) + TASTE["self_love"]
        rival = TASTE["rivalry"] * self.people[name]["survival"]
        return super().stake(name) - rival + self.feeling(name, self.name)

    def worth(self, card: str, owned: bool = False) -> float:
        kind = "water" if card == "water" else "arms" if card in self.cards.strength else "gear"
        is_treasure = card in self.cards.points or card == "jewels"
        return super().worth(card, owned) * (1 if is_treasure else TASTE[kind])

    @cached_property
    def gull(self) -> float:
        """Whoever has treasure wants land, and whoever can still take some wants time."""
        riches = treasure_points(self.name, self.held, self.cards)
        return super().gull + TASTE["haste"] + TASTE["hoarding"] * (riches - 4)

    def usual_course(self) -> float:
        return super().usual_course() + TASTE["fussiness"]

    def treasure(self, name: str, held: list[str], card: str, owned: bool) -> float:
        more_to_come = 1 if card == "jewels" and self.unseen["jewels"] else 0
        return TASTE["greed"] * (super().treasure(name, held, card, owned) + more_to_come)

    def loot(self, name: str, card: str) -> float:
        if card != CLOSED:
            denied = TASTE["rivalry"] * treasure_points(name, [card], self.cards)
            return self.worth(card) + denied - self.kindness(name)
        mean = sum(count * self.worths[each] for each, count in self.guesses[name].items())
        return mean / max(1, self.people[name]["closed"]) - self.kindness(name)

    def rowing(self) -> float:
        helmsman = self.view["helmsman"]
        assert helmsman  # Someone is conscious: this bot.
        if helmsman == self.name:
            return 1.2 * self.wound + 0.5
        return (TASTE["rowing"] + 0.2 * self.feeling(helmsman, self.name)) * self.wound

    def place(self, name: str) -> float:
        line = [n for n in self.people if n in self.awake or n == name]
        ahead = 1 - line.index(name) / max(1, len(line) - 1)
        picks = min(self.days, self.view["provisions"] / max(1, len(self.awake)))
        return TASTE["bow"] * ahead * picks + TASTE["helm"] * self.days * (name == line[-1])

    def might(self, name: str) -> float:
        if name == self.name:
            return super().might(name)
        strength = self.cards.strength
        hidden = sum(strength.get(card, 0) * n for card, n in self.guesses[name].items())
        return super().might(name) + 0.6 * hidden

    def chance_against(self, name: str, attacking: bool) -> float:
        edge = self.might(self.name) - self.might(name) + (-0.5 if attacking else 0.5)
        edge += self.cards.strength.get("flare_gun", 0) / 2 * ("flare_gun" in self.held)
        for other in self.awake:
            if other not in (name, self.name):
                leaning = self.feeling(other, self.name) - self.feeling(other, name)
                edge += 0.5 * leaning * self.people[other]["strength"]
        return odds(edge / 3)

    def demand(self, name: str, prize: float) -> float:
        if name not in self.awake:
            return prize
        wins, bruises = self.brawl(name, True)
        outmatched = self.me["strength"] > self.people[name]["strength"]
        yields, refusals = self.memory.yields[name], self.memory.refusals[name]
        meek = (yields + (1.2 if outmatched else 0.2)) / (yields + refusals + 2)
        return meek * prize + (1 - meek) * (wins * prize + bruises) - TASTE["bullying"]

    def trust(self, name: str) -> float:
        return 0 if self.memory.lies[name] else 0.6 + 0.3 * self.feeling(name, self.name)


class Veteran(Sailor):
    whim = 0.05

    def __init__(self, seed: str, cards: Cards) -> None:
        super().__init__(seed, cards)
        self.memory = Memory()

    def hear(self, event: LifeboatEvent) -> None:
        super().hear(event)
        self.memory.hear(event)

    def judge(self, view: LifeboatView) -> Judgement:
        return Insight(view, self.cards, self.memory)

    def value(self, mind: Judgement, move: LifeboatMove) -> float:
        leaning = _LEANINGS.get(move["type"])
        return super().value(mind, move) + (TASTE[leaning] if leaning else 0)

    def best(self, mind: Judgement) -> LifeboatMove:
        assert isinstance(mind, Insight)
        on_turn = mind.prompt["kind"] == "turn"
        return (on_turn and not self.memory.offered_today and _bargain(mind)) or super().best(mind)


def _bargain(mind: Insight) -> LifeboatMove | None:
    """Once a day: a card of little use here, for one that the other side seems to hold."""
    best: Offer | None = None
    most = 0.6
    for name in mind.me["partners"]:
        if name in mind.memory.spurned_by:
            continue  # Nobody likes to be pestered.
        theirs = mind.guesses[name] | dict.fromkeys(mind.people[name]["open"], 1.0)
        wanted = [(card, likely) for card, likely in theirs.items() if likely > 0.5]
        for card in dict.fromkeys(mind.held):
            appeal = treasure_points(name, [card], mind.cards) or 2 * (card == "water")
            for wants, likely in wanted:
                tempting = appeal >= _price(mind, name, wants) + 1 and wants != card
                gain = (mind.worth(wants) - mind.worth(card, True)) * min(1, likely)
                if tempting and gain > most:
                    most = gain
                    best = _offer(mind, name, wants, card)
    return best


def _price(mind: Insight, name: str, card: str) -> float:
    """Roughly what a card is worth to its owner."""
    return treasure_points(name, [card], mind.cards) or mind.cards.strength.get(card, 2) / 2 + 0.5


def _offer(mind: Insight, name: str, wants: str, card: str) -> Offer:
    asking: Offer = {"type": "offer", "target": name, "wants": wants}
    if card in mind.me["open"]:
        return {**asking, "open": [card]}
    return {**asking, "closed": [card], "says": card}
