"""The bank on one day of a paper game, as the booklet and the console give it (A-60)."""

from dataclasses import dataclass

from holdout.anarchy.cards import Card
from holdout.anarchy.paper.box import PaperBox
from holdout.anarchy.rules.day.perks import total
from holdout.anarchy.rules.master.shop import food_for_the_shelf, guards
from holdout.anarchy.tuning import TUNING


@dataclass(frozen=True)
class BankDay:
    food: int | None
    """The cards to lay out, or `None` where food never runs out."""
    times: int
    """The shop asks so many times what the bank pays."""
    guard: int
    shop_is_open: bool
    lottery_is_open: bool
    streets_are_open: bool

    def price(self, card: Card) -> int:
        return card.price if card.sort == "food" else card.price * self.times


def times_the_price(change: int = 0) -> int:
    """With the `prices` of an event."""
    return max(1, TUNING.markup * (100 + change) // 10_000)


def bank_on(box: PaperBox, day: int) -> BankDay:
    """The food is counted by the heads that began, so that every copy of the game agrees."""
    town = box.town_on(day)
    return BankDay(
        food_for_the_shelf(town),
        times_the_price(total(town.today("prices"), "prices")),
        guards(town),
        *(not town.is_closed(place) for place in ("shop", "lottery", "streets")),
    )


def priced_cards(box: PaperBox) -> list[Card]:
    """Every card that has a price, by sort and then by price. It tells nothing of the deal."""
    sorts = ("food", "comfort", "weapon", "clothes", "home", "valuable", "knowledge", "blank")
    priced = (card for card in box.town.pack.of(*sorts) if card.price)
    return sorted(priced, key=lambda card: (sorts.index(card.sort), card.price))
