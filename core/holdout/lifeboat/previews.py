"""The rules' answers to a screen's questions, from one view alone."""

from functools import cached_property

from holdout.engine.game import Pack
from holdout.lifeboat.cards import Cards, cards_of, own_cards
from holdout.lifeboat.fights import attack_wins, flare_strength
from holdout.lifeboat.options import TALK_SECONDS
from holdout.lifeboat.state import COURAGE_STRENGTH, GULLS_TO_LAND, condition_aboard, is_wielded
from holdout.lifeboat.types.moves import LifeboatMove, Side
from holdout.lifeboat.types.previews import LifeboatPreviews, Odds
from holdout.lifeboat.types.views import Condition, LifeboatView, Person, ShownQuarrel


class Previews(LifeboatPreviews):
    """One is made for every screen that is drawn, so it works nothing out until asked."""

    gulls_to_land = GULLS_TO_LAND
    talk_seconds = TALK_SECONDS

    def __init__(self, view: LifeboatView, pack: Pack | None) -> None:
        self._view, self._pack = view, pack

    def odds(self, side: Side) -> Odds:
        return self._odds_with(side, 0)

    def losers(self) -> list[str]:
        quarrel = self._quarrel
        return quarrel["defenders"] if self.odds("attack").ahead else quarrel["attackers"]

    def gain(self, character: str, move: LifeboatMove) -> int:
        match move["type"]:
            case "join":
                return self._people[character]["strength"]
            case "open":
                return self._cards.strength.get(move["card"], 0)
            case "fire":
                return flare_strength(self._cards)
            case "drink":
                return COURAGE_STRENGTH
            case _:
                return 0

    def odds_after(self, character: str, move: LifeboatMove) -> Odds:
        side = "attack" if character in self._quarrel["attackers"] else "defence"
        if move["type"] == "join":
            side = move["side"]
        return self._odds_with(side, self.gain(character, move))

    def odds_of_demand(self, character: str, target: str) -> Odds | None:
        if self._people[target]["condition"] != "conscious":
            return None  # L-24
        return _odds(
            "attack", self._people[character]["strength"], self._people[target]["strength"]
        )

    def strength_in_fight(self, character: str) -> int:
        fired = self._quarrel["flares"].count(character)
        return self._people[character]["strength"] + fired * flare_strength(self._cards)

    def is_wielded(self, card: str) -> bool:
        """By the built-in cards, whose pictures say what is a weapon, whatever the pack."""
        return is_wielded(card, own_cards())

    def first_to_pick(self) -> str | None:
        awake = (one for one in self._view["boat"] if one["condition"] == "conscious")
        return next((one["character"] for one in awake), None)  # L-15

    def friend_points(self, friend: str) -> int:
        return self._people[friend]["survival"]  # L-81

    def enemy_points(self, enemy: str) -> int:
        return self._people[enemy]["size"]  # L-81

    def condition(self, character: str, wounds: int) -> Condition:
        return condition_aboard(self._people[character]["size"], wounds)

    def _odds_with(self, side: Side, gain: int) -> Odds:
        attack, defence = self._quarrel["attack"], self._quarrel["defence"]
        if side == "attack":
            return _odds(side, attack + gain, defence)
        return _odds(side, defence + gain, attack)

    @property
    def _quarrel(self) -> ShownQuarrel:
        assert self._view["quarrel"]
        return self._view["quarrel"]

    @cached_property
    def _people(self) -> dict[str, Person]:
        return {one["character"]: one for one in self._view["boat"]}

    @cached_property
    def _cards(self) -> Cards:
        return cards_of(self._pack)


def _odds(side: Side, mine: int, theirs: int) -> Odds:
    ahead = attack_wins(mine, theirs) if side == "attack" else not attack_wins(theirs, mine)
    return Odds(mine, theirs, ahead)
