"""Checks the shape of outside data, with pydantic.

pydantic is imported on first use, because in a browser that import is the slowest part of a start.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, cast

from typing_extensions import TypedDict

from holdout.engine.errors import Refusal, bad_field

STRICT: Any = {"extra": "forbid", "strict": True}
"""A `__pydantic_config__` for shapes that take no unknown field and convert nothing."""

_PROBLEMS = {
    "missing": "required",
    "union_tag_not_found": "required",
    "extra_forbidden": "extra",
    "int_type": "not_integer",
    "float_type": "not_number",
    "string_type": "not_text",
    "bool_type": "not_boolean",
    "list_type": "not_list",
    "tuple_type": "not_list",
    "dict_type": "not_dictionary",
    "model_attributes_type": "not_dictionary",
}


class Strict(TypedDict):
    """pydantic refuses an unknown field and converts nothing.

    It writes the fields out in the order of their declaration, which is thus part of a save.
    """

    __pydantic_config__ = STRICT  # pyright: ignore[reportGeneralTypeIssues]


class Limits:
    """In `Annotated`, stands for pydantic's `Field(**limits)` without importing it."""

    def __init__(self, **limits: Any) -> None:
        self._limits = limits

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic import Field

        return handler.generate_schema(Annotated[source, Field(**self._limits)])


class Opaque:
    """In `Annotated`: a dict whose fields are a game's own business, and are not checked here."""

    @staticmethod
    def __get_pydantic_core_schema__(source: Any, handler: Any) -> Any:
        return handler.generate_schema(dict[str, object])


def validate(shape: Any, data: Any) -> Any:
    """`data` as pydantic reads it for `shape`, or a refusal that names the first bad field."""
    try:
        return _validator(shape)(data)
    except ValueError as error:
        raise next(_flaws(error)) from None


def shape_flaws(shape: Any, data: Any) -> list[Refusal]:
    """One for each bad field. A list or a dict within `data` gives only its first bad item."""
    try:
        _validator(shape)(data)
    except ValueError as error:
        return list(_flaws(error))
    return []


def _flaws(error: ValueError) -> Iterator[Refusal]:
    if not hasattr(error, "errors"):
        raise error
    for each in cast(Any, error).errors(include_url=False, include_input=False):
        field = ".".join(str(part) for part in each["loc"])
        yield _flaw(field, each["type"], each.get("ctx", {}))


def _flaw(field: str, kind: str, context: Mapping[str, Any]) -> Refusal:
    """From the type and the context of one of pydantic's errors."""
    match kind:
        case "literal_error":
            first, _, last = context["expected"][:200].rpartition(" or ")
            if first:
                return bad_field(field, "not_either", first=first, last=last)
            return bad_field(field, "not_only", expected=last)
        case "union_tag_invalid":
            return bad_field(field, "not_one_of", choices=context["expected_tags"][:200])
        case "greater_than_equal" | "too_short" | "string_too_short":
            return bad_field(field, "too_small", least=context.get("ge", context.get("min_length")))
        case "less_than_equal" | "too_long":
            return bad_field(field, "too_many", most=context.get("le", context.get("max_length")))
        case "string_too_long":
            return bad_field(field, "too_long", most=context["max_length"])
        case _:
            return bad_field(field, _PROBLEMS.get(kind, "of_another_kind"))


# Keyed by identity: hashing a large union on every move costs more than validating the move.
_validators: dict[int, tuple[Any, Any]] = {}


def _validator(shape: Any) -> Any:
    return (_validators.get(id(shape)) or _new_validator(shape))[1]


def _new_validator(shape: Any) -> tuple[Any, Any]:
    from pydantic import TypeAdapter
    from pydantic_core import SchemaValidator

    schema = _stopping_early(TypeAdapter(shape).core_schema)
    _validators[id(shape)] = (shape, SchemaValidator(schema).validate_python)
    return _validators[id(shape)]


def _stopping_early(part: Any) -> Any:
    """A schema whose collections stop at their first bad item, and do not describe a million."""
    if isinstance(part, list):
        return [_stopping_early(each) for each in part]
    if not isinstance(part, dict):
        return part
    copy = {key: _stopping_early(each) for key, each in part.items()}
    return copy | {"fail_fast": True} if part.get("type") in ("list", "tuple", "dict") else copy
