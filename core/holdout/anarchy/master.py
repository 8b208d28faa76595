"""A human game master (A-62). Every act is told to everyone."""

from typing import Any

from holdout.anarchy.bank import bank_buys
from holdout.anarchy.cards import kind_of
from holdout.anarchy.deals import MONEY_LIMIT
from holdout.anarchy.health import ILLNESS_DAYS, set_wounds
from holdout.anarchy.holdings import living_player, locks, lose
from holdout.anarchy.homes import settle
from holdout.anarchy.outsiders import has_a_tomorrow
from holdout.anarchy.state import Player, Town, add
from holdout.engine.errors import IllegalMove

GRANT_LIMIT = 10_000


def set_price(town: Town, face: str, price: int | None) -> None:
    """`None` hands the price back to the app."""
    if not town.pack.is_goods(face) or not bank_buys(town, face):
        raise IllegalMove("price_is_fixed", "A-15")
    if price is None:
        town.bank.prices.pop(face, None)
    elif town.pack.worth(face) <= price <= MONEY_LIMIT:
        town.bank.prices[face] = price
    else:
        raise IllegalMove("below_the_starting_price", "A-60", price=town.pack.worth(face))
    town.emit("master_priced" if price else "master_unpriced", "A-62", card=face, amount=price)


def decree(town: Town, event: str) -> None:
    if not town.pack.is_a(event, "event") or not has_a_tomorrow(town):
        raise IllegalMove("not_on_the_ballot", "A-62")
    town.decreed = event
    town.emit("master_decreed", "A-62").confide([0], card=event)


def pause(town: Town, paused: bool) -> None:
    if town.dusk is None or paused == (town.paused_at is not None):
        raise IllegalMove("clock_is_as_asked", "A-62")
    lost = town.now - town.clock
    town.dusk += lost
    for question in (question for fight in town.fights for question in fight.asks):
        question.due = None if question.due is None else question.due + lost
    town.paused_at = town.now if paused else None
    town.emit("master_paused" if paused else "master_resumed", "A-62")


def _party(town: Town, seat: int | None) -> Player | None:
    player = None if seat is None else living_player(town, seat)
    if player and any(locks(town, player)):
        raise IllegalMove("at_stake_in_a_fight", "A-30")
    return player


def transfer(town: Town, move: dict[str, Any]) -> None:
    """Move a card or money between players; a seat of `None` is the bank."""
    giver, taker = _party(town, move["seat"]), _party(town, move["to"])
    face, amount, bank = move.get("card"), move.get("amount", 0), town.bank
    if giver is taker or not (face or amount) or not 0 <= amount <= GRANT_LIMIT:
        raise IllegalMove("bad_amount")
    if giver and amount > giver.money:
        raise IllegalMove("not_enough_money", "A-62", price=amount)
    if face is not None and face not in (giver.cards if giver else bank.vault | bank.shelf):
        raise IllegalMove("card_not_held", "A-62")
    if face and giver:
        lose(giver, face)
    elif face:
        add(bank.vault if face in bank.vault else bank.shelf, face, -1)
    if face:
        add(*((taker.cards, face) if taker else (bank.vault, kind_of(face))))
    for party, change in ((giver, -amount), (taker, amount)):
        if party:
            party.money += change
        else:
            bank.cash += change
    town.seal()
    cards = [face] if face else []
    town.emit("master_moved", "A-62", seat=move["seat"], to=move["to"], cards=cards, amount=amount)
    settle(town)


def set_health(town: Town, seat: int, wounds: int, ill: bool) -> None:
    """The master can neither kill nor be killed (A-60), so there is always time for a cure."""
    player = living_player(town, seat)
    set_wounds(town, player, wounds)
    player.ill_until = (player.ill_until or town.day + ILLNESS_DAYS - 1) if ill else None
    town.emit("master_treated", "A-62", seat=seat, wounds=wounds, ill=ill)
