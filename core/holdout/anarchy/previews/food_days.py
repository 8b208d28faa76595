"""How long the food at home will last, found by running the nights on what the viewer knows.

The household keeps its standing orders, its guests come, nobody brings it anything, and no dawn
has an event. Nobody dies but of hunger: the question is about the food.
"""

from holdout.anarchy.cards import TownCards
from holdout.anarchy.previews.forecast import company, keep_own_works
from holdout.anarchy.previews.known_town import known_town
from holdout.anarchy.rules.day import dawn, evening, health
from holdout.anarchy.rules.resources import homes
from holdout.anarchy.state import Player, Town
from holdout.anarchy.types.previews import Stores
from holdout.anarchy.types.views import AnarchyView

HORIZON = 30
"""Nights. It bounds the work for a hoard, and for someone who never needs to eat."""


def stores(view: AnarchyView, pack: TownCards) -> Stores:
    assert view["seat"] is not None
    town = known_town(view, pack, company(view))
    player = town.players[view["seat"]]
    keep_own_works(town, player)
    today_is_settled = player.fed or player.fasting
    eaten, starved = evening.nightfall(town)
    snack = any(e.kind == "snacked" and e.facts["seat"] == player.seat for e in town.outbox)
    if player.seat not in eaten and not today_is_settled:
        return Stores(0, False, snack)
    days = lasts = int(not today_is_settled)
    while days < HORIZON:
        _next_day(town, player, starved)
        eaten, starved = evening.nightfall(town)
        if not player.fed:
            return Stores(lasts, False, snack)
        days += 1
        if player.seat in eaten:  # A free meal after the food has run out is not a day of it.
            lasts = days
    return Stores(days, True, snack)


def _next_day(town: Town, player: Player, starved: list[Player]) -> None:
    """A guest who is left hungry has food of their own, for all that the viewer knows."""
    for neighbour in town.household(player)[1:]:
        if neighbour in starved:
            health.die(town, neighbour, "hunger")
    town.day, town.event, town.outbox = town.day + 1, None, []
    for each in town.living():
        each.hungry &= each.host == player.host
        dawn.rise(town, each)
    homes.settle(town)
    for each in town.living():
        dawn.feed_if_sated(town, each)
