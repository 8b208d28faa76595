"""A file that the player picked."""

import base64
from typing import NotRequired

from typing_extensions import TypedDict

from holdout.engine.errors import Refusal


class Upload(TypedDict):
    name: str
    size: int
    limit: int
    data: NotRequired[str]
    """In base64. The shell does not read a file that is over the limit."""


def contents(file: Upload) -> bytes:
    if "data" not in file:
        raise Refusal("too_large", limit_kb=file["limit"] // 1000)
    return base64.b64decode(file["data"])
