"""Trades and gifts (A-11): the deal that is nothing but its payment."""

from holdout.anarchy.rules.resources.deed import Deed
from holdout.anarchy.state import Deal, Town
from holdout.engine.errors import IllegalMove


class TradeDeed(Deed):
    def check_payment(self, town: Town, deal: Deal) -> None:
        if not deal.is_paid:
            raise IllegalMove("empty_offer", "A-11")

    def check_price(self, town: Town, deal: Deal, want: list[str]) -> None:
        """A-15: food alone, for money alone."""
        faces, paid = (deal.give, deal.ask - deal.pay) if deal.give else (want, deal.pay - deal.ask)
        if bool(deal.give) == bool(want) or not all(town.pack.is_a(f, "food") for f in faces):
            return
        ceiling = sum(town.pack.worth(face) for face in faces)
        if paid > ceiling:
            raise IllegalMove("above_the_ceiling", "A-15", price=ceiling)
