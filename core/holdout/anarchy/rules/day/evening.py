"""The close of a day, in the order of A-06, and the end of the game (A-01)."""

from holdout.anarchy.rules.day import health, needs, supper
from holdout.anarchy.rules.day.dawn import dawn
from holdout.anarchy.rules.fighting import fight_stages
from holdout.anarchy.rules.production import productions
from holdout.anarchy.rules.resources import homes
from holdout.anarchy.rules.resources.holdings import net_worth
from holdout.anarchy.rules.resources.meals import days_of_food
from holdout.anarchy.state import Player, Town
from holdout.anarchy.types.views import AnarchyResult, TownFate

CHART_POINTS = 13


def close_day(town: Town) -> None:
    town.seal()
    town.deals = []
    fight_stages.resolve_all(town)
    town.emit({"kind": "dusk", "rule": "A-06", "day": town.day})
    _, starved = nightfall(town)
    health.mend_overnight(town)
    health.count_the_dead(town, starved)
    homes.settle(town)
    over = town.is_last_day or not any(player.alive or player.returning for player in town.players)
    if over or town.day % chart_step(town) == 0:
        note_worths(town)
    if not over:
        dawn(town)
        return
    town.phase, town.dusk, town.paused_at = "over", None, None
    town.emit(
        {
            "kind": "ended",
            "rule": "A-01",
            "seats": [p.seat for p in town.players if has_won(town, p)],
        }
    )


def nightfall(town: Town) -> tuple[dict[int, str | None], list[Player]]:
    """The part of the evening that chance has no hand in. Returns who ate what, and who starved."""
    productions.produce(town)
    homes.collect_upkeep(town)
    eaten = supper.serve_suppers(town)
    starved = health.go_hungry(town)
    needs.feed_cravings(town)
    return eaten, starved


def chart_step(town: Town) -> int:
    """Days between the points of the final chart, which a long game must not lengthen."""
    return -(-town.options["days"] // CHART_POINTS)


def note_worths(town: Town) -> None:
    for player in town.players:
        player.worths.append(net_worth(town, player))
        if town.edition.food_is_noted:
            player.foods.append(days_of_food(town, player.cards))


def close_if_all_are_done(town: Town) -> None:
    """A-01. Those who are done still answer questions, so the day waits for the answers."""
    while town.phase == "day" and not town.fights and all(p.done for p in town.living()):
        if town.deals:
            return
        close_day(town)


def may_win(player: Player) -> bool:
    return player.alive and player.died_on is None


def has_won(town: Town, player: Player) -> bool:
    return may_win(player) and needs.is_met(town, player)


def result(town: Town) -> AnarchyResult | None:
    if town.phase != "over":
        return None
    seats = [fate(town, player) for player in town.players]
    winners = [player.seat for player in town.players if has_won(town, player)]
    return {"winners": winners, "seats": seats, "days": town.day, "step": chart_step(town)}


def fate(town: Town, player: Player) -> TownFate:
    return {
        "alive": player.alive,
        "master": player.life == "master",
        "need": player.need,
        "trait": player.trait,
        "ward": player.ward,
        "need_met": player.alive and needs.is_met(town, player),
        "died_on": player.died_on,
        "cause": player.cause,
        "killer": player.killer,
        "tally": dict(sorted(player.tally.items())),
        "worths": list(player.worths),
        "foods": list(player.foods),
    }
