"""Typed dataclasses to JSON-ready data and back, led by their annotations.

This is what writes and reopens a snapshot. It does without pydantic so that a phone can resume
a match before that library has loaded.

It knows `int`, `str`, `bool`, `float`, `Any`, `Literal`, `list[T]`, `tuple[T, ...]`,
`dict[str, T]`, `dict[int, T]`, `T | None` and dataclasses. A dataclass with subclasses is a
family: each member sets the class variable `kind`, which is saved with it.
"""

import dataclasses
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from holdout.engine.errors import Refusal, bad_field, inside

T = TypeVar("T")
Convert = Callable[[Any], Any]

UNSAVED = {"saved": False}
"""Metadata for a field that snapshots leave out. It has a default or is given on reading."""
OPTIONAL = {"optional": True}
"""Metadata for a field that snapshots leave out while it is empty, as its default is."""

_SCALARS = frozenset((int, str, bool, float, NoneType))
_EXPECTED = {
    int: "not_integer",
    float: "not_number",
    str: "not_text",
    bool: "not_boolean",
    list: "not_list",
    dict: "not_dictionary",
}


def to_plain(value: Any) -> Any:
    """A JSON-ready deep copy."""
    shape = cast(type, type(value))
    if shape is list or shape is tuple:
        return [v if type(v) in _SCALARS else to_plain(v) for v in value] if value else []
    if shape is dict:
        if not value:
            return {}
        return {str(k): v if type(v) in _SCALARS else to_plain(v) for k, v in value.items()}
    if shape in _SCALARS:
        return value
    names, kind, optional = _layout(shape)
    data: dict[str, Any] = {} if kind is None else {"kind": kind}
    for name in names:
        item = getattr(value, name)
        data[name] = item if type(item) in _SCALARS else to_plain(item)
    for name in optional:
        if not getattr(value, name):
            del data[name]
    return data


def from_plain(shape: type[T], data: Any, /, **given: Any) -> T:
    """Rebuild a dataclass, checking every type. `given` supplies the unsaved fields."""
    return _read_record(shape, data, given)


@cache
def _layout(shape: type) -> tuple[tuple[str, ...], str | None, tuple[str, ...]]:
    """The fields that are saved, the `kind`, and the fields that are left out while empty."""
    fields = dataclasses.fields(shape)
    names = tuple(f.name for f in fields if f.metadata.get("saved", True))
    optional = tuple(f.name for f in fields if f.metadata.get("optional"))
    return names, None if "kind" in names else getattr(shape, "kind", None), optional


@cache
def _field_readers(shape: type) -> dict[str, Convert]:
    hints = get_type_hints(shape)
    return {name: _reader(hints[name]) for name in _layout(shape)[0]}


def _member(family: type, kind: Any) -> type | None:
    # Newest first: `slots=True` makes a class twice, and the discarded one may linger.
    for child in reversed(family.__subclasses__()):
        if found := child if _layout(child)[1] == kind else _member(child, kind):
            return found
    return None


def _read_record(shape: type, data: Any, given: dict[str, Any]) -> Any:
    values = dict(_expect(dict, data))
    if "kind" in values and "kind" not in _layout(shape)[0]:
        kind = values.pop("kind")
        member = shape if _layout(shape)[1] == kind else _member(shape, kind)
        if member is None or kind is None:
            raise bad_field("kind", "unknown_kind")
        shape = member
    readers = _field_readers(shape)
    for name, item in values.items():
        if name not in readers:
            raise bad_field(name, "unknown_field")
        try:
            values[name] = readers[name](item)
        except Refusal as inner:
            raise inside(name, inner) from None
    try:
        return shape(**values, **given)
    except TypeError:
        raise bad_field(_first_missing(shape, {*values, *given}), "required") from None


def _first_missing(shape: type, names: set[str]) -> str:
    fields = dataclasses.fields(shape)
    needed = (f.name for f in fields if f.default is f.default_factory is dataclasses.MISSING)
    return next((name for name in needed if name not in names), "")


def _reader(hint: Any) -> Convert:
    origin, args = get_origin(hint), get_args(hint)
    if hint is Any:
        return to_plain
    if hint is float:
        return lambda data: float(data) if type(data) is int else _expect(float, data)
    if origin is None and hint in _SCALARS:
        return lambda data: _expect(hint, data)
    if origin is Literal:
        return lambda data: _one_of(args, data)
    if origin is list or origin is tuple:
        item = _reader(args[0])
        return lambda data: origin(item(each) for each in _expect(list, data))
    if origin is dict:
        key, item = _whole_key if args[0] is int else _reader(args[0]), _reader(args[1])
        return lambda data: {key(k): item(each) for k, each in _expect(dict, data).items()}
    if origin is Union or origin is UnionType:
        readers = [_reader(arg) for arg in args if arg is not NoneType]
        return lambda data: None if data is None and NoneType in args else _first_fit(readers, data)
    return lambda data: _read_record(hint, data, {})


def _first_fit(readers: list[Convert], data: Any) -> Any:
    for read in readers[:-1]:
        try:
            return read(data)
        except Refusal:
            continue
    return readers[-1](data)


def _whole_key(key: Any) -> int:
    try:
        return int(key)
    except ValueError:
        raise bad_field("", "key_not_number") from None


def _one_of(choices: tuple[Any, ...], data: Any) -> Any:
    if data not in choices:
        raise bad_field("", "not_one_of", choices=", ".join(map(str, choices)))
    return data


def _expect(shape: Any, data: Any) -> Any:
    if type(data) is not shape:
        raise bad_field("", _EXPECTED.get(shape, "of_another_kind"))
    return data
