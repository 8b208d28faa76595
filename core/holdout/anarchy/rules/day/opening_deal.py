"""The deal (A-02). Decks grow with the table: a card's `copies` are for eight players."""

from typing import cast

from holdout.anarchy.cards import USEFUL, Card, open_pack
from holdout.anarchy.options import AnarchyOptions
from holdout.anarchy.rules.day.dawn import refill_events, start_clock
from holdout.anarchy.rules.day.evening import note_worths
from holdout.anarchy.rules.master.shop import restock
from holdout.anarchy.rules.resources.homes import settle
from holdout.anarchy.state import Player, Town, add
from holdout.engine.chance import Chance
from holdout.engine.game import Setup

TABLE = 8
HANDS = (
    (("money", "valuable"), 3),
    (("food",), 3),
    (("clothes",), 1),
    (("home",), 1),
    (USEFUL, 3),
    (("need",), 1),
    (("trait",), 1),
)


def scaled(copies: int, players: int) -> int:
    """Rounded to the nearest, but a small table plays with the whole box."""
    return (copies * max(players, TABLE) + TABLE // 2) // TABLE


def deck_of(cards: list[Card], players: int) -> list[Card]:
    return [card for card in cards for _ in range(scaled(card.copies, players))]


def empty_town(setup: Setup) -> Town:
    town = Town(
        names=list(setup.players),
        chance=Chance.from_seed(setup.seed),
        rules=setup.rules,
        pack=open_pack(setup.pack),
        options=cast(AnarchyOptions, setup.options),  # The engine has checked them.
    )
    town.players = [Player(seat=seat, host=seat) for seat in range(len(setup.players))]
    if setup.options["human_master"]:
        town.players[0].life = "master"
    return town


def deal(setup: Setup) -> Town:
    town = empty_town(setup)
    players = town.living()
    for sorts, count in HANDS:
        cards = town.pack.of(*sorts)
        deck = town.chance.shuffled(deck_of(cards, len(players)))
        for player in players * count:
            _receive(player, deck.pop())
        deck += [card for card in cards for _ in range(scaled(card.reserve, len(players)))]
        for card in deck:
            if card.sort == "money":
                town.bank.cash += card.price
            elif card.sort not in ("need", "trait"):
                add(town.bank.vault, card.id)
    for player in players:
        player.ward = town.chance.pick([other.seat for other in players if other is not player])
    settle(town)
    restock(town)
    refill_events(town)
    note_worths(town)
    if setup.options["timed"]:
        town.phase = "reading"
    else:
        town.emit({"kind": "dawn", "rule": "A-01", "day": 1, "card": None})
        start_clock(town)
    return town


def _receive(player: Player, card: Card) -> None:
    if card.sort == "money":
        player.money += card.price
    elif card.sort == "need":
        player.need = card.id
    elif card.sort == "trait":
        player.trait = card.id
    else:
        add(player.cards, card.id)
