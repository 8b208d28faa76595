"""What the type modules declare, as plain tables."""

from typing import get_args, get_type_hints

from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.moves import AnarchyMove


def fields_by_tag(union, tag):
    """For each value of the tag, the other fields of every member that has that value."""
    found = {}
    for shape in get_args(union):
        hints = get_type_hints(shape)
        for value in get_args(hints[tag]):
            found.setdefault(value, set()).update(hints.keys() - {tag, "rule"})
    return found


MOVE_FIELDS = fields_by_tag(AnarchyMove, "type")
EVENTS = fields_by_tag(AnarchyEvent, "kind")
