"""What a word is worth to a bot, in dollars: the deed that it asks, against what it offers."""

from holdout.anarchy import odds
from holdout.anarchy.bots.mind import Mind
from holdout.anarchy.bots.society import would_raid
from holdout.engine.words import Word

NEVER = -10_000
TRUST = 0.6
"""The share of a promised payment that a bot counts on."""
_BEATING = 90


def weigh(mind: Mind, word: Word, foes: set[int]) -> float:
    asked = word["to"] == mind.seat
    other = word["by" if asked else "to"]
    mine, theirs = (word["ask"], word["offer"]) if asked else (word["offer"], word["ask"])
    goodwill = -30 if other in foes else 15 if other in mind.circle else 0
    value = goodwill - _cost(mind, other, mine) + TRUST * _gain(mind, theirs)
    if asked and word["threat"]:
        chances = odds.fight_odds(mind.town, (other, mind.seat), "person", [])
        value += _BEATING * (chances.percent(chances.wins) - 30) / 100
    return value


def _cost(mind: Mind, other: int, term: str | None) -> int:
    subject, _, detail = (term or "").partition(":")
    me = mind.me
    match subject:
        case "money":
            return int(detail) if me["purse"] >= int(detail) else -NEVER
        case "card":
            return mind.value(detail, True) if detail in me["cards"] else -NEVER
        case "meal" if me["spare_places"] or mind.has_room_at_table():
            return -1
        case "meal":
            return mind.meal_value(True) if me["food_days"] > 1 else -NEVER
        case "raid":
            return -1 if would_raid(mind) else 60
        case "back":
            return -NEVER if mind.needs("never", "attacks") else 10 + 30 * mind.body["wounds"]
        case "spare":
            return mind.temper.robs // 2 - 5
        case _:
            return 0


def _gain(mind: Mind, term: str | None) -> int:
    subject, _, detail = (term or "").partition(":")
    if subject == "money":
        return int(detail)
    if subject == "card":
        return mind.value(detail, False)
    return mind.meal_value(False) if subject == "meal" else 10 * bool(subject)
