"""What screens may ask of the rules. Every answer is made from one view alone."""

from typing import NamedTuple, Protocol

from holdout.anarchy.types.moves import CraftName, DeedName, OfferMove, Side, ThreatenMove, Where
from holdout.anarchy.types.views import FightView, WorksView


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
    """The principal leads each side. `with_help` is `None` if nobody could help."""

    attackers: list[Fighter]
    defenders: list[Fighter]
    walls: int
    alone: Chances
    with_help: Chances | None
    refusal: str | None


class House(NamedTuple):
    """`walls` is `None` while unpaid upkeep voids them."""

    residents: list[int]
    places: int
    walls: int | None


class Service(NamedTuple):
    """Work that someone can be seen to need. `card` is the weapon to repair."""

    craft: CraftName
    card: str | None = None


class Previews(Protocol):
    """Where a method names no subject, it is about the viewer, who must be alive."""

    ticket_price: int
    forced_fee: int
    full_weight: int
    """A principal's roll counts for this many tenths."""
    bank_weight: int

    def house(self, host: int) -> House: ...

    def weapon(self, seat: int) -> str | None:
        """The weapon in hand if the viewer sees it; else the best that has been shown."""
        ...

    def full_days_left(self, works: WorksView) -> int: ...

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

    def table_guests(self) -> list[int]:
        """Whom the viewer may invite, or buy a meal from. Neighbours share a table anyway."""
        ...

    def can_serve_a_meal(self) -> bool: ...

    def appraise(self, faces: list[str], money: int) -> int:
        """One side of a deal, at the bank's prices. `faces` may hold wishes for any food."""
        ...

    def bonds_with(self, seat: int) -> list[DeedName]:
        """Which of `ally`, `move_in`, `take_in` and `expel` can be proposed."""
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

    def siding(self, fight: FightView, seat: int, side: Side) -> Chances:
        """The attack's chances once `seat` has taken this side."""
        ...

    def raid_chance(self) -> int:
        """In percent."""
        ...
