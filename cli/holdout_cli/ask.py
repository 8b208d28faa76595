"""`holdout ask`: the reference's reply to a question, as text or as JSON."""

import json
import textwrap
from collections.abc import Iterator

from holdout.engine.errors import Refusal
from holdout_cli.files import printable
from holdout_web.features.reference.book import LONGEST_QUESTION, Book
from holdout_web.i18n.wording import texts
from holdout_web.ui.screen import ReferenceEntry

IN_TEXT = 3
WIDTH = 80


def ask(book: Book, question: str, *, as_json: bool) -> str:
    if not any(map(str.isalnum, question)):
        raise Refusal("no_question")
    if len(question) > LONGEST_QUESTION:
        raise Refusal("question_too_long", most=LONGEST_QUESTION)
    t, (found, sure) = texts(book.language), book.ask(question)
    if as_json:
        rows = [_row(book, entry) | {"sure": sure} for entry in found]
        return json.dumps(rows, ensure_ascii=False, indent=1)
    heading = [] if sure else [t("nothing-answers" if found else "nothing-found")]
    return "\n\n".join([*heading, *("\n".join(_lines(book, each)) for each in found[:IN_TEXT])])


def _row(book: Book, entry: ReferenceEntry) -> dict[str, object]:
    return {
        "title": entry.title,
        "text": _whole_text(entry),
        "rules": entry.rules,
        "marks": {rule: marks for rule in entry.rules if (marks := book.entries[rule].marks)},
        "options": entry.options,
        "in_force": entry.in_force,
    }


def _whole_text(entry: ReferenceEntry) -> str:
    cards = (f"{number}. {'. '.join(lines.splitlines())}." for number, lines in entry.listed)
    return "\n".join([entry.text, *cards])


def _lines(book: Book, entry: ReferenceEntry) -> Iterator[str]:
    yield printable(entry.title)
    rules = (book.entries[rule] for rule in entry.rules)
    cited = (f"→ {r.id} {r.title}" + (f" ({r.marks})" if r.marks else "") for r in rules)
    for line in (*_whole_text(entry).splitlines(), book.caveat(entry), *cited):
        yield from textwrap.wrap(
            printable(line), WIDTH, initial_indent="  ", subsequent_indent="  "
        )
