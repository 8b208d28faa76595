"""What screens may ask of the rules. Each answer is the rules' own, on one view's knowledge."""

from typing import Literal, NamedTuple, Protocol

from holdout.anarchy.types.moves import (
    AnarchyMove,
    CraftName,
    DeedName,
    OfferMove,
    ThreatenMove,
    TownSide,
    Where,
)
from holdout.anarchy.types.views import DealInFull, FightView, Obstacle, ShownPile, WorksView
from holdout.engine.talk.words import Word

Breach = Literal["for_good", "for_now", "craving"]
"""A need is lost for good; or is unmet until it is met again; or tonight's craving is."""


class Chances(NamedTuple):
    """In percent, for one side: to win, to lose, and to be wounded."""

    win: int
    lose: int
    hurt: int


class Fighter(NamedTuple):
    seat: int
    bonus: int
    may_be_armed: bool
    """No weapon has been seen, so `bonus` counts none."""


class AttackPreview(NamedTuple):
    """The principal leads each side. Chances that would be no different from `alone` are `None`."""

    attackers: list[Fighter]
    """With those who may help the attack, and nothing else."""
    defenders: list[Fighter]
    """With those who are bound to defend."""
    undecided: list[Fighter]
    """A-34: those who are free to defend, or to attack. The bonus is theirs in defence."""
    walls: int | None
    """`None` where no home counts."""
    alone: Chances
    """If all who have a choice stay out."""
    with_help: Chances | None
    """If all the `attackers` join in."""
    opposed: Chances | None
    """If all the `undecided` defend."""


class FoodChoice(NamedTuple):
    """One wish for any food: the card that will meet it, and all that could."""

    card: str
    among: list[str]


class House(NamedTuple):
    """`walls` is `None` while unpaid upkeep voids them."""

    residents: list[int]
    places: int
    walls: int | None


class Stores(NamedTuple):
    """How long the food at home will feed the viewer, with all who eat from it."""

    days: int
    """From today, or from tomorrow for one who has eaten or is fasting."""
    or_more: bool
    snack: bool
    """The viewer will eat an extra portion tonight."""


class Lack(NamedTuple):
    """A card that some work needs, and that the viewer does not see on either side."""

    card: str
    certain: bool
    """Otherwise the other side may hold it unseen."""
    at_stake: bool = False
    """The viewer has it, but a fight has locked it."""


class Service(NamedTuple):
    """Work that someone can be seen to need. `card` is the weapon to repair."""

    craft: CraftName
    card: str | None = None


class TownPreviews(Protocol):
    """Where a method names no subject, it is about the viewer, who must be alive."""

    ticket_price: int
    forced_fee: int
    full_weight: int
    """A principal's roll counts for this many tenths."""
    bank_weight: int

    def acting(self) -> "TownPreviews":
        """Those of the player whom a human master is acting for."""
        ...

    def lean_day(self) -> int | None:
        """The day from which the shop gets less food, if this match has one."""
        ...

    def refusal(self, move: AnarchyMove) -> Obstacle | None:
        """Why the rules would refuse the viewer's move. A human master may ask too."""
        ...

    def breach(self, move: AnarchyMove) -> Breach | None:
        """What the move would do to the viewer's need, if everyone who is asked agreed."""
        ...

    def keeping_bots_waiting(self, people: list[int]) -> list[int]:
        """Of these seats, which are all that people play, the dead whom the bots wait for."""
        ...

    def may_win(self) -> bool: ...

    def is_last_day(self) -> bool: ...

    def stores(self) -> Stores: ...

    def would_bleed_out(self, day: int) -> bool:
        """Whether anyone's grave wound of that day, if untreated, kills before the game ends."""
        ...

    def would_be_evicted(self, day: int, unpaid: int) -> bool:
        """Whether anyone with that debt on that evening can lose their home before the end."""
        ...

    def may_be_spared(self) -> bool:
        """Whether an invitation or a trait might yet lift each of tonight's perils."""
        ...

    def way_to_eat(self) -> AnarchyMove | None:
        """For one who would go hungry: a move that feeds them.

        It takes the supper of a starving neighbour, or a neighbour's card, only to save a life.
        """
        ...

    def promised_meals(self) -> list[int]:
        """Those who have given their word to feed the viewer today, and have yet to."""
        ...

    def word_behind(self, deal: DealInFull) -> Word | None:
        """The word that this offer would keep, so that it is no gift."""
        ...

    def invitations(self) -> list[int]:
        """The hosts who, for all that the viewer knows, may have a place for them tonight."""
        ...

    def shop_refusal(self) -> Obstacle | None:
        """Why the viewer cannot shop at all; for one who is not playing, why nobody can."""
        ...

    def house(self, host: int) -> House: ...

    def weapon(self, seat: int) -> str | None:
        """The weapon in hand if the viewer sees it; else the best that has been shown."""
        ...

    def full_days_left(self, works: WorksView) -> int: ...

    def is_manned(self, works: WorksView) -> bool:
        """Whether its crew is fit to work tonight."""
        ...

    def common_money(self) -> int:
        """The household's, with what a fight has locked."""
        ...

    def holds(self, face: str) -> bool:
        """Whether the viewer or a neighbour has the card."""
        ...

    def can_afford(self, price: int) -> bool: ...

    def home_defence(self) -> int: ...

    def owed_tonight(self) -> int: ...

    def places_at(self, food: str) -> int: ...

    def spare_places(self) -> int: ...

    def within_reach(self) -> list[int]:
        """The others whom the viewer can deal with (A-16)."""
        ...

    def may_be_hungry(self) -> list[int]:
        """Those within reach, but for neighbours who are seen to have eaten."""
        ...

    def money_with(self, seat: int | None) -> tuple[int, int]:
        """For a deal with the seat, or for the shop: what is free, and what a fight has locked."""
        ...

    def due_day(self, subject: str) -> int:
        """The last day for keeping a word on it that falls due today."""
        ...

    def means_with(self, seat: int) -> tuple[ShownPile, int]:
        """The cards and the money that the viewer may put into a deal with this seat."""
        ...

    def food_choices(self, deal: DealInFull, picked: list[str]) -> list[FoodChoice]:
        """For an offer put to the viewer; none if they cannot meet its wishes for any food.

        A card is the one `picked` for that wish if it fits, or else the least that will do.
        """
        ...

    def lacking(self, deal: DealInFull) -> Lack | None:
        """For an offer put to the viewer. What is certain comes before what is only unknown."""
        ...

    def table_guests(self) -> list[int]:
        """Whom the viewer may invite, or buy a meal from. Neighbours share a table anyway."""
        ...

    def appraise(self, faces: list[str], money: int) -> int:
        """One side of a deal, at the bank's prices. `faces` may hold wishes for any food."""
        ...

    def is_unpaid(self, deed: DeedName, seat: int) -> bool:
        """Whether the deed must be done for nothing, between the viewer and this seat."""
        ...

    def as_threat(self, offer: OfferMove) -> ThreatenMove | None:
        """The threat that demands what the offer asks for, if it can be forced."""
        ...

    def services_needed(self) -> list[Service]: ...

    def services_for(self, seat: int) -> list[Service]:
        """What the seat needs, and the viewer has the knowledge for."""
        ...

    def may_be_treated(self) -> bool:
        """Whether a wound may still be healed today."""
        ...

    def knowledge_for(self, craft: CraftName) -> str: ...

    def known_able(self, roles: tuple[str, ...]) -> list[int]:
        """The others who have shown one of the roles that the viewer cannot fill."""
        ...

    def where_to_find(self, seat: int) -> Where: ...

    def attack(self, target: int, where: Where) -> AttackPreview: ...

    def defiance(self, threat: FightView) -> tuple[Chances, bool]:
        """The target's chances if all who could help the attacker do; and whether any could."""
        ...

    def siding(self, fight: FightView, seat: int, side: TownSide) -> Chances:
        """The attack's chances once `seat` has taken this side."""
        ...

    def raid_chance(self) -> int:
        """In percent."""
        ...
