"""The question that a fight waits on, by its stage."""

from typing import Any

from holdout.anarchy.rules.fighting import fights, raids
from holdout.anarchy.rules.fighting.fight_deadlines import Question
from holdout.anarchy.rules.master.real_dice import EnterDice
from holdout.anarchy.state import Town
from holdout.anarchy.types.views import FightStage

QUESTIONS: dict[FightStage, Question[Any]] = {
    "threat": fights.AnswerThreat(),
    "sides": fights.TakeSide(),
    "dice": EnterDice(),
    "spoils": fights.TakeSpoils(),
    "vault": raids.Loot(),
}


def resolve_all(town: Town) -> None:
    """A-06: at dusk, every question still open gets its default."""
    while town.fights:
        fight = next(fight for fight in town.fights if fight.asks)
        QUESTIONS[fight.stage].default(town, fight, fight.asks[0])
