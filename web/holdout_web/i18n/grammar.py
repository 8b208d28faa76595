"""Values that a text can put in a case, and make a verb agree with."""

from collections.abc import Mapping, Sequence
from typing import Self


class NoSuchCaseError(KeyError):
    """Of a name that cannot be declined. The text's plain twin is used instead."""


class Noun(str):
    """The nominative, with the other cases. One that it lacks is like the nominative."""

    cases: Mapping[str, str]
    is_reader: bool

    def __new__(cls, text: str, cases: Mapping[str, str], *, is_reader: bool = False) -> Self:
        noun = super().__new__(cls, text)
        noun.cases, noun.is_reader = cases, is_reader
        return noun


class Several(str):
    """A worded list that remembers its items."""

    items: Sequence[str]

    def __new__(cls, text: str, items: Sequence[str]) -> Self:
        several = super().__new__(cls, text)
        several.items = items
        return several


def agreeing(subject: object, one: str, you: str, many: str | None = None) -> str:
    """The form of a verb. Where the reader is among several, it is the reader's."""
    people = subject.items if isinstance(subject, Several) else [subject]
    if any(isinstance(each, Noun) and each.is_reader for each in people):
        return you
    return (many or you) if len(people) > 1 else one
