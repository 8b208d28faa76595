"""The rule book in the docs is the app's own reference, and the programmers' page is the types'.

After changing a rule's text, run `python -m tests.anarchy.test_docs`.
"""

import json
import re
from itertools import groupby
from pathlib import Path
from typing import get_args, get_type_hints

from typing_extensions import is_typeddict

import holdout.anarchy
from holdout import new_match
from holdout.anarchy import Anarchy
from holdout.anarchy.options import OPTIONS, PRESETS
from holdout.anarchy.types.events import Throw
from holdout.anarchy.types.moves import DeedName
from holdout.anarchy.types.positions import AnarchyPosition
from holdout.anarchy.types.views import AnarchyResult, Me, OwnPart, TownPart
from holdout_web.games.anarchy.reference import RULES, entries
from holdout_web.i18n.wording import texts
from tests.anarchy.declared import EVENTS, MOVE_FIELDS

DOCS = Path(__file__).parents[2] / "docs"
HEAD = """# World of Anarchy: the numbered rules

The code, the tests and the story of a game cite these numbers. The words are those of the app's
reference (`web/holdout_web/games/anarchy/texts/rules.en.ftl`) for the default
[options](anarchy.md#options), and each rule ends with its source. The original rules give the
procedure, but no cards and no combat table; "our ruling" marks what they leave open.
"""


def rule_book():
    rules = [
        entry for entry in entries(texts("en"), Anarchy.options, None, None) if entry.id in RULES
    ]
    lines = [HEAD.rstrip()]
    for section, members in groupby(rules, key=lambda entry: entry.section):
        lines += ["", f"## {section}", ""]
        lines += [
            f"- **{e.id} {e.title}.** {' '.join(e.text.splitlines())} *{e.source}*" for e in members
        ]
    return "\n".join([*lines, ""])


def part(title, page="anarchy-api.md"):
    text = (DOCS / page).read_text("utf-8")
    return re.search(rf"^#+ {title}\n(.*?)(?=^#+ |\Z)", text, re.S | re.M)[1]


def names(text):
    return set(re.findall(r"`(\w+)`", text))


def table(text):
    """For each name in a row's first cell, the names in its second."""
    rows = [line.split("|") for line in text.splitlines() if line.startswith("|")][2:]
    return {name: names(row[2]) for row in rows for name in names(row[1])}


def keys_within(shape):
    if is_typeddict(shape):
        hints = get_type_hints(shape)
        return set(hints).union(*map(keys_within, hints.values()))
    return set().union(*map(keys_within, get_args(shape)))


def test_the_rule_book_is_the_apps_reference():
    assert (DOCS / "anarchy-rules.md").read_text("utf-8") == rule_book()


def test_the_code_cites_every_rule_and_no_other():
    paths = Path(holdout.anarchy.__path__[0]).rglob("*.py")
    cited = {number for path in paths for number in re.findall(r"A-\d\d", path.read_text("utf-8"))}
    assert cited == set(RULES)


def test_every_move_is_documented_with_its_fields():
    assert table(part("Moves")) == MOVE_FIELDS


def test_every_deed_is_documented():
    assert set(table(part("Deeds"))) == set(get_args(DeedName))


def test_every_event_is_documented_with_its_fields():
    assert table(part("Events")) == EVENTS
    assert keys_within(Throw) <= names(part("Events").rpartition("|")[2])


def test_every_field_of_a_view_is_documented():
    fields = get_type_hints(TownPart) | get_type_hints(OwnPart)
    rows = table(part("Views"))
    assert rows.keys() == fields.keys()
    del fields["me"], fields["acting"]
    missing = {key: keys_within(shape) - rows[key] for key, shape in fields.items()}
    # `type` is of the move in `on_sight`.
    assert {key: rest for key, rest in missing.items() if rest} == {"prompt": {"type"}}


def test_every_field_of_ones_own_part_is_documented():
    assert table(part("One's own part")).keys() == get_type_hints(Me).keys()
    assert keys_within(Me) <= names(part("One's own part"))


def test_every_field_of_the_result_and_of_a_position_is_documented():
    assert keys_within(AnarchyResult) <= names(part("The result"))
    assert keys_within(AnarchyPosition) <= names(part("Positions"))


def test_every_option_is_documented():
    documented = set(table(part("Options", "anarchy.md")))
    assert documented == {*(option.name for option in OPTIONS), *PRESETS}


def test_the_documented_position_plays_as_described():
    [position] = re.findall(r"```json\n(.*?)```", part("Positions"), re.S)
    match = new_match("anarchy", list("ABCD"), "docs", position=json.loads(position))
    match.play(0, {"type": "attack", "to": 1, "where": "person"})
    assert match.view(0)["prompt"]["may_kill"]


if __name__ == "__main__":
    (DOCS / "anarchy-rules.md").write_text(rule_book(), "utf-8")
