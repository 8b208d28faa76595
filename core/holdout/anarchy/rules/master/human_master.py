"""A human game master (A-62). Every act is told to everyone."""

from collections.abc import Iterator

from holdout.anarchy.cards import kind_of
from holdout.anarchy.moves.kinds import Ruling, SettlingMove, Spendable
from holdout.anarchy.rules.day.dead_and_late import next_events
from holdout.anarchy.rules.day.health import ILLNESS_DAYS, set_wounds
from holdout.anarchy.rules.master.shop import bank_buys
from holdout.anarchy.rules.resources.holdings import living_player, locks, lose
from holdout.anarchy.rules.resources.homes import settle
from holdout.anarchy.rules.resources.offers import MONEY_LIMIT
from holdout.anarchy.state import MASTER, Player, Town, add
from holdout.anarchy.types.events import SecretCard
from holdout.anarchy.types.moves import (
    ActForMove,
    DecreeMove,
    PauseMove,
    SetHealthMove,
    SetPriceMove,
    TransferMove,
)
from holdout.engine.errors import IllegalMove

GRANT_LIMIT = 10_000


class SetPrice(Ruling[SetPriceMove]):
    """An `amount` of `None` hands the price back to the app."""

    def play(self, town: Town, player: Player, move: SetPriceMove) -> None:
        face, price = move["card"], move["amount"]
        if not town.pack.is_goods(face) or not bank_buys(town, face):
            raise IllegalMove("price_is_fixed", "A-15")
        if price is None:
            town.bank.prices.pop(face, None)
        elif town.pack.worth(face) <= price <= MONEY_LIMIT:
            town.bank.prices[face] = price
        else:
            raise IllegalMove("below_the_starting_price", "A-60", price=town.pack.worth(face))
        town.emit(
            {
                "kind": "master_priced" if price else "master_unpriced",
                "rule": "A-62",
                "card": face,
                "amount": price,
            }
        )


class Decree(Ruling[DecreeMove]):
    """Choose tomorrow's event: any, though only the next two are listed."""

    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[DecreeMove]:
        for event in next_events(town):
            yield {"type": "decree", "card": event}

    def play(self, town: Town, player: Player, move: DecreeMove) -> None:
        event = move["card"]
        if not town.pack.is_a(event, "event") or town.is_last_day:
            raise IllegalMove("not_on_the_ballot", "A-62")
        town.decreed = event
        town.emit({"kind": "master_decreed", "rule": "A-62"}).confide(
            [MASTER], SecretCard(card=event)
        )


class Pause(Ruling[PauseMove]):
    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[PauseMove]:
        if town.dusk is not None:
            yield {"type": "pause", "paused": town.paused_at is None}

    def play(self, town: Town, player: Player, move: PauseMove) -> None:
        paused = move["paused"]
        if town.dusk is None or paused == (town.paused_at is not None):
            raise IllegalMove("clock_is_as_asked", "A-62")
        lost = town.now - town.clock
        town.dusk += lost
        for question in (question for fight in town.fights for question in fight.asks):
            question.due = None if question.due is None else question.due + lost
        town.paused_at = town.now if paused else None
        town.emit({"kind": "master_paused" if paused else "master_resumed", "rule": "A-62"})


def _party(town: Town, seat: int | None) -> Player | None:
    player = None if seat is None else living_player(town, seat)
    if player and any(locks(town, player)):
        raise IllegalMove("at_stake_in_a_fight", "A-30")
    return player


class Transfer(Ruling[TransferMove]):
    """Move a card or money between players; a seat of `None` is the bank."""

    def play(self, town: Town, player: Player, move: TransferMove) -> None:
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
        town.emit(
            {
                "kind": "master_moved",
                "rule": "A-62",
                "seat": move["seat"],
                "to": move["to"],
                "cards": cards,
                "amount": amount,
            }
        )
        settle(town)


class SetHealth(Ruling[SetHealthMove]):
    """The master can neither kill nor be killed (A-60), so there is always time for a cure."""

    def play(self, town: Town, player: Player, move: SetHealthMove) -> None:
        patient, wounds, ill = living_player(town, move["seat"]), move["wounds"], move["ill"]
        set_wounds(town, patient, wounds)
        patient.ill_until = (patient.ill_until or town.day + ILLNESS_DAYS - 1) if ill else None
        town.emit(
            {
                "kind": "master_treated",
                "rule": "A-62",
                "seat": patient.seat,
                "wounds": wounds,
                "ill": ill,
            }
        )


class ActFor(SettlingMove[ActForMove]):
    """From now on a player's move from the master's seat is this player's, until a seat of `None`.

    It is not counted as an act, since one master may have to serve the whole town.
    """

    by = ("master",)

    def play(self, town: Town, player: Player, move: ActForMove) -> None:
        seat = move["seat"]
        if seat is not None and not MASTER < seat < len(town.players):
            raise IllegalMove("nobody_there")
        if seat is not None and seat != town.acting_for:
            town.emit({"kind": "master_acts_for", "rule": "A-62", "seat": seat})
        town.acting_for = seat
