"""JSON text and deflated data, read within limits."""

import json
import re
import zlib
from collections import Counter
from typing import Any, NoReturn

from holdout.engine.errors import Refusal, bad_field

DEPTH_LIMIT = 32
VALUE_LIMIT = 800_000
"""Twenty for each step of the longest save."""
KEY_LIMIT = 2_000
"""In one object."""

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)
_STRINGS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+(?:"|\\?\Z)', re.DOTALL)
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def read_json(
    text: str | bytes, limit: int, *, values: int = VALUE_LIMIT, unique_keys: bool = False
) -> Any:
    """Parse JSON of at most `limit` characters and so many `values`, as text or in UTF-8."""
    if not isinstance(text, str | bytes):
        raise Refusal("not_json", line=1)
    if len(text) > limit:
        raise Refusal("too_large", limit_kb=limit // 1000)
    try:
        if isinstance(text, bytes):
            text = text.decode()
        # An empty list takes 3 characters here, and 60 bytes once parsed.
        if len(text) > values and sum(map(text.count, ",[{")) > values:
            raise Refusal("too_many_values", limit=values)
        _check_depth(text)
        pairs = _without_repeats if unique_keys else None
        data = json.loads(
            text,
            parse_constant=_not_a_number,
            parse_float=_finite,
            object_hook=_narrow,
            object_pairs_hook=pairs,
        )
        (write_json(data) if _SURROGATE_ESCAPE.search(text) else text).encode()
    except Refusal:
        raise
    except ValueError as error:
        raise Refusal("not_json", line=getattr(error, "lineno", 1)) from None
    return data


def inflate(data: bytes, limit: int) -> bytes:
    """Undo zlib, stopping as soon as the result would be over `limit` bytes."""
    stream = zlib.decompressobj()
    try:
        inflated = stream.decompress(data, limit + 1)
    except zlib.error:
        raise Refusal("data_is_damaged") from None
    if len(inflated) > limit:
        raise Refusal("too_large", limit_kb=limit // 1000)
    if not stream.eof:
        raise Refusal("data_is_damaged")
    return inflated


def write_json(data: Any) -> str:
    return _ENCODER.encode(data)


def _check_depth(text: str) -> None:
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", _STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > DEPTH_LIMIT:
            raise Refusal("nested_too_deep", limit=DEPTH_LIMIT)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if twice := [key for key, count in Counter(key for key, _ in pairs).items() if count > 1]:
        raise bad_field(twice[0], "listed_twice")
    return _narrow(dict(pairs))


def _narrow(fields: dict[str, object]) -> dict[str, object]:
    if len(fields) > KEY_LIMIT:
        raise Refusal("too_many_values", limit=KEY_LIMIT)
    return fields


def _not_a_number(word: str) -> NoReturn:
    raise ValueError(word)


def _finite(digits: str) -> float:
    number = float(digits)
    return number if abs(number) != float("inf") else _not_a_number(digits)
