"""The labelled questions of `tests/questions/`, and how a reference does on them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from holdout_web.features.reference.asking import BookReply
from holdout_web.features.reference.book import Book, InForce
from holdout_web.features.reference.words import language_of

FOLDER = Path(__file__).parents[1] / "tests" / "questions"


class Labelled(NamedTuple):
    game: str
    question: str
    numbers: list[str]
    """Of the rules that answer it, any one of which will do. None, if the rules do not."""

    def is_answered(self, findings: BookReply, within: int = 3) -> bool:
        cited = (rule for entry in findings.found[:within] for rule in entry.rules)
        return any(rule[2:] in self.numbers for rule in cited)


def labelled(kind: str) -> list[Labelled]:
    """`dev`, `held` or `outside`. A line has its rules or a dash, and then the question."""
    return [
        Labelled(path.name.partition(".")[0], question, [] if rules == "-" else rules.split(","))
        for path in sorted(FOLDER.glob(f"*.{kind}.txt"))
        for rules, question in (
            line.split(" ", 1) for line in path.read_text("utf-8").splitlines() if line[0] != "#"
        )
    ]


@cache
def book(game: str, language: str) -> Book:
    return Book(game, language, InForce())


def ask(each: Labelled) -> BookReply:
    return book(each.game, language_of(each.question)).ask(each.question)


def share_answered(
    questions: list[Labelled], reply: Callable[[Labelled], BookReply] = ask
) -> float:
    """Of those that have an answer, the share with its rule among the first three."""
    answerable = [each for each in questions if each.numbers]
    return sum(each.is_answered(reply(each)) for each in answerable) / len(answerable)
