"""Refusals. Each has a code and figures, so a screen can word it in the reader's language."""

from collections.abc import Mapping
from typing import Any

from typing_extensions import TypedDict


class Reason(TypedDict):
    code: str
    rule: str | None
    details: dict[str, Any]


class Refusal(ValueError):
    """Input that is turned down: a bad name, option, save, pack or message.

    `code` is a short phrase in snake case and `details` are the values that its text needs.
    """

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        words = self.code.replace("_", " ")
        figures = ", ".join(f"{key}: {value}" for key, value in self.details.items())
        return f"{words} ({figures})" if figures else words


def bad_field(field: str, problem: str, /, **figures: object) -> Refusal:
    """`field` is a path with dots. `problem` is a code too, and `figures` are what its text needs.

    >>> str(bad_field("days", "out_of_range", least=3, most=30))
    'bad field (field: days, problem: out_of_range, least: 3, most: 30)'
    """
    return Refusal("bad_field", field=field[:80], problem=problem, **figures)


def inside(path: str, flaw: Refusal) -> Refusal:
    """The same `bad_field`, of a value that stands at `path` in a larger one."""
    field = f"{path}.{flaw.details['field']}".rstrip(".")
    return Refusal(flaw.code, **flaw.details | {"field": field[:80]})


class IllegalMove(Refusal):
    """A move that the rules do not allow. The match is as it was before.

    >>> str(IllegalMove("no_such_card", "L-11", card="oar"))
    'no such card (card: oar) [L-11]'
    """

    def __init__(self, code: str, rule: str | None = None, /, **details: Any) -> None:
        super().__init__(code, **details)
        self.rule = rule

    @property
    def reason(self) -> Reason:
        """The refusal as JSON-ready data, for translation."""
        return {"code": self.code, "rule": self.rule, "details": self.details}

    def __str__(self) -> str:
        return f"{super().__str__()} [{self.rule}]" if self.rule else super().__str__()


class RulesFault(RuntimeError):
    """The rules raised an unexpected error. The match is back at its last good move.

    `entry` is the step that raised it: with the save, it reproduces the fault.
    """

    def __init__(self, entry: Mapping[str, object]) -> None:
        super().__init__(f"the rules failed on {entry}")
        self.entry = entry
