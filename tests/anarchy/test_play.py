"""The tables that lead from a name to its class agree with the types."""

from typing import get_args, get_type_hints

from holdout.anarchy.moves.deed_by_name import DEEDS
from holdout.anarchy.moves.dispatch import MOVES, TABLE_MOVES
from holdout.anarchy.options import OPTIONS, AnarchyOptions
from holdout.anarchy.rules.fighting.fight_stages import QUESTIONS
from holdout.anarchy.rules.fighting.forced_work import WORK
from holdout.anarchy.types.moves import DeedName, WorkName
from holdout.anarchy.types.views import FightStage
from tests.anarchy.declared import MOVE_FIELDS


def types_taken_by(rule):
    [shape] = get_args(type(rule).__orig_bases__[0])
    return {get_args(get_type_hints(each)["type"])[0] for each in get_args(shape) or [shape]}


def test_every_move_leads_to_a_class_that_takes_its_shape():
    rules = MOVES | TABLE_MOVES
    assert rules.keys() == MOVE_FIELDS.keys()
    assert [kind for kind, rule in rules.items() if kind not in types_taken_by(rule)] == []


def test_every_deed_has_its_class():
    assert DEEDS.keys() == set(get_args(DeedName))
    assert WORK.keys() == set(get_args(WorkName))


def test_every_stage_that_asks_has_its_question():
    assert [question.stage for question in QUESTIONS.values()] == list(QUESTIONS)
    assert {"queued", *QUESTIONS} == set(get_args(FightStage))


def test_the_options_have_the_types_that_the_rules_read():
    assert {each.name: type(each.default) for each in OPTIONS} == get_type_hints(AnarchyOptions)
