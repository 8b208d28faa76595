"""The base of every shape that comes from outside: moves, positions and packs."""

from typing_extensions import TypedDict

from holdout.engine.validation import STRICT


class Strict(TypedDict):
    """pydantic refuses an unknown field and converts nothing.

    It writes the fields out in the order of their declaration, which is thus part of a save.
    """

    __pydantic_config__ = STRICT  # pyright: ignore[reportGeneralTypeIssues]
