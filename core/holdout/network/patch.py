"""The difference between two JSON values, so that a move costs what it changed.

A patch is `[value]` to replace, `[]` to remove a key, or an object of patches by key or index.
"""

from typing import Any

from holdout.engine.errors import Refusal


def difference(old: Any, new: Any) -> Any:
    if type(old) is dict and type(new) is dict:
        changed = {
            key: difference(old[key], value) if key in old else [value]
            for key, value in new.items()
            if key not in old or not _same(old[key], value)
        }
        # Screens may list a dict in its order, so a change of order is a change.
        if [*(key for key in old if key in new), *(key for key in new if key not in old)] == [*new]:
            return changed | {key: [] for key in old if key not in new}
    elif type(old) is list and type(new) is list and len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return {str(n): difference(was, now) for n, (was, now) in pairs if not _same(was, now)}
    return [new]


def patched(old: Any, patch: Any) -> Any:
    """A new value that shares its unchanged parts with `old`."""
    try:
        return _apply(old, patch)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise Refusal("data_is_damaged") from None


def _same(old: Any, new: Any) -> bool:
    """Stricter than `==`, for which `True` is `1` and a dict has no order."""
    return old is new or (old == new and repr(old) == repr(new))


def _apply(old: Any, patch: Any) -> Any:
    if type(patch) is list:
        [value] = patch
        return value
    new: Any = old.copy()
    for key, part in patch.items():
        if type(old) is list:
            new[int(key)] = _apply(new[int(key)], part)
        elif part == []:
            del new[key]
        else:
            new[key] = _apply(new.get(key), part)
    return new
