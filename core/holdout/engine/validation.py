"""Checks the shape of outside data, with pydantic.

pydantic is imported on first use, because in a browser that import is the slowest part of a start.
"""

from typing import Annotated, Any, cast

from holdout.engine.errors import Refusal

STRICT: Any = {"extra": "forbid", "strict": True}
"""A `__pydantic_config__` for shapes that take no unknown field and convert nothing."""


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
        return (_validators.get(id(shape)) or _new_validator(shape))[1](data)
    except ValueError as error:
        if not hasattr(error, "errors"):
            raise
        first = cast(Any, error).errors(include_url=False, include_input=False)[0]
        field = ".".join(str(part) for part in first["loc"])
        raise Refusal("bad_field", field=field[:80], problem=first["msg"][:200]) from None


# Keyed by identity: hashing a large union on every move costs more than validating the move.
_validators: dict[int, tuple[Any, Any]] = {}


def _new_validator(shape: Any) -> tuple[Any, Any]:
    from pydantic import TypeAdapter

    _validators[id(shape)] = (shape, TypeAdapter(shape).validator.validate_python)
    return _validators[id(shape)]
