"""The base of the shapes that come from outside."""

from typing_extensions import TypedDict

from holdout.engine.validation import STRICT


class Strict(TypedDict):
    __pydantic_config__ = STRICT  # pyright: ignore[reportGeneralTypeIssues]
