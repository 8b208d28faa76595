"""What screens may ask of the rules about a view."""

from typing import Literal, NamedTuple, Protocol

from holdout.lifeboat.types.moves import LifeboatMove, Side
from holdout.lifeboat.types.views import Condition

Place = Literal["helm", "bow", "other"]


class FightOdds(NamedTuple):
    """A fight as one side sees it. `ahead` is whether that side would win if it ended so."""

    mine: int
    theirs: int
    ahead: bool


class LifeboatPreviews(Protocol):
    gulls_to_land: int
    talk_seconds: int

    def odds(self, side: Side) -> FightOdds:
        """Of the quarrel as it stands."""
        ...

    def losers(self) -> list[str]:
        """Who would be wounded if the fight ended now."""
        ...

    def gain(self, character: str, move: LifeboatMove) -> int:
        """The strength that joining, opening a weapon, firing or drinking adds to a side."""
        ...

    def odds_after(self, character: str, move: LifeboatMove) -> FightOdds:
        """For the character's side, after such a move."""
        ...

    def odds_of_demand(self, character: str, target: str) -> FightOdds | None:
        """If the target refused and nobody joined. `None` if the target cannot refuse."""
        ...

    def strength_in_fight(self, character: str) -> int:
        """With the flares that the character has fired in it."""
        ...

    def is_wielded(self, card: str) -> bool:
        """Whether the card is a weapon that counts just by lying open."""
        ...

    def place_after_swap(self, character: str, other: str) -> Place:
        """Whether in the other's seat the character would steer, or else pick first."""
        ...

    def friend_points(self, friend: str) -> int:
        """What the viewer scores for their friend, if that character lives."""
        ...

    def enemy_points(self, enemy: str) -> int:
        """What the viewer scores if this character dies: their enemy, or a psychopath's victim."""
        ...

    def loyalty_points(self, kind: str | None = None) -> int:
        """What others' fates would bring the viewer if land came now; or one `kind` of line."""
        ...

    def condition(self, character: str, wounds: int) -> Condition:
        """Of the character aboard with so many wounds."""
        ...
