"""What a word is worth to a bot, in points: the deed that it asks, against what it offers."""

from holdout.engine.words import Word
from holdout.lifeboat.bots.appraisal import NEVER, appraise
from holdout.lifeboat.bots.judgement import Judgement
from holdout.lifeboat.subjects import person

_FAVOUR = 0.3
"""Of a promise whose occasion may never come, in wounds."""


def weigh(mind: Judgement, word: Word) -> float:
    asked = word["to"] == mind.me["seat"]
    name = person(mind.view, word["by" if asked else "to"])["character"]
    mine, theirs = (word["ask"], word["offer"]) if asked else (word["offer"], word["ask"])
    value = _doing(mind, name, mine) + mind.trust(name) * _getting(mind, name, theirs)
    if asked and word["threat"]:
        value += (1 - mind.chance_against(name, False)) * 2 * mind.wound - 0.5
    return value


def _doing(mind: Judgement, name: str, term: str | None) -> float:
    subject, _, card = (term or "").partition(":")
    quarrel = mind.view["quarrel"]
    card = card or subject
    match subject:
        case "card" | "water" | "preserver" if card not in mind.held:
            return NEVER
        case "card":
            return mind.kindness(name) - mind.worth(card, True)
        case "water" | "preserver":
            return -mind.harm(name) - mind.worth(card, True)
        case "back" if quarrel and name in quarrel["attackers"] + quarrel["defenders"]:
            side = "attack" if name in quarrel["attackers"] else "defence"
            free = mind.name not in quarrel["attackers"] + quarrel["defenders"]
            return appraise(mind, {"type": "join", "side": side}) if free else NEVER
        case "seat":
            return mind.place(name) - mind.place(mind.name) + mind.kindness(name) - 0.1
        case "steer" if mind.view["helmsman"] != mind.name:
            return NEVER
        case "back" | "steer" | "spare":
            return -_FAVOUR * (mind.harm(name) + mind.wound / 2)
        case _:
            return 0


def _getting(mind: Judgement, name: str, term: str | None) -> float:
    subject, _, card = (term or "").partition(":")
    if subject == "seat":
        return mind.place(name) - mind.place(mind.name)
    return mind.worth(card) if card else _FAVOUR * mind.wound * bool(subject)
