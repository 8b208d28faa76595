"""What a deal can be about. Each deed is one subclass; `deeds.DEEDS` leads from its name to it."""

from abc import ABC, abstractmethod
from typing import ClassVar

from holdout.anarchy.rules.resources.holdings import other_player
from holdout.anarchy.state import Deal, Job, Player, Town, are_close
from holdout.engine.errors import IllegalMove


class Deed:
    """The hooks stand in the order in which `deals.py` calls them."""

    may_be_countered: ClassVar[bool] = True
    """An offer of the same deed in the other direction takes this one's place."""

    def receiver(self, town: Town, sender: Player, seat: int) -> Player:
        return other_player(town, sender, seat)

    def partners(self, town: Town, sender: Player, to: Player, named: list[int]) -> list[int]:
        """Who else takes part, and so must agree."""
        return []

    def check_payment(self, town: Town, deal: Deal) -> None:
        """Whether anything may, or must, change hands."""

    def check_price(self, town: Town, deal: Deal, want: list[str]) -> None:
        """Called with the offer's wishes, and again with the very cards that would meet them."""

    def check(self, town: Town, deal: Deal) -> None:
        """What anyone can see stands in the way."""

    def check_side(self, town: Town, deal: Deal, player: Player) -> None:
        """What only this player knows stands in the way."""

    def voters(self, town: Town, sender: Player, to: Player) -> list[Player]:
        return [to]

    def votes_needed(self, asked: int) -> int:
        return asked

    def recount(self, town: Town, deal: Deal) -> None:
        """After a consent. Whoever has joined or moved in since the offer has a say too."""
        heard = (deal.sender, *deal.agreed)
        deal.asked = [p.seat for p in self.voters(town, *town.parties(deal)) if p.seat not in heard]
        deal.needed = len(deal.asked)

    def lacking(self, town: Town, deal: Deal) -> str | None:
        """Once all have agreed: a card without which the deed cannot be done."""
        return None

    def before_payment(self, town: Town, deal: Deal) -> None:
        """The deed, if the payment might take away what it needs."""

    def after_payment(self, town: Town, deal: Deal) -> None:
        """The deed, if it might change whose things the payment comes from."""


class Motion(Deed):
    """Put to an alliance's vote. It carries no payment."""

    may_be_countered = False

    def check_payment(self, town: Town, deal: Deal) -> None:
        if deal.is_paid:
            raise IllegalMove("bad_amount")


class Work(Deed, ABC):
    """It takes knowledge, is free among one's own (A-41), and can be had by a threat (A-36)."""

    def check_payment(self, town: Town, deal: Deal) -> None:
        if deal.is_paid and are_close(*town.parties(deal)):
            raise IllegalMove("free_among_allies", "A-41")

    @abstractmethod
    def check_call(self, town: Town, worker: Player, client: Player, job: Job) -> None:
        """What anyone can see is wrong; so asking reveals nothing of the worker's cards (A-36)."""

    @abstractmethod
    def lacking_between(self, town: Town, worker: Player, client: Player, job: Job) -> str | None:
        """The first card that the job needs and neither of them has."""

    @abstractmethod
    def force(self, town: Town, worker: Player, client: Player, job: Job) -> None: ...
