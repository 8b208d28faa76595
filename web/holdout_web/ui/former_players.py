"""Which seats have passed to other players since an event, so that it is told of the right one."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, cast

from holdout.engine.events import Told

RENAMED = "table_renamed"


class FormerPlayers:
    """Made from whole stories of one match. It knows an event by being the very same object."""

    def __init__(self, stories: Sequence[Sequence[Told]] = ()) -> None:
        self._stories = stories

    def names_at(self, event: Told) -> dict[int, str]:
        """Who then had each seat that has changed hands since."""
        return self._former.get(id(event), {}) if self._stories else {}

    def changes(self) -> list[Told]:
        """The events in which a seat passed on."""
        return [event for story in self._stories[:1] for event in story if event["kind"] == RENAMED]

    @cached_property
    def _former(self) -> dict[int, dict[int, str]]:
        found: dict[int, dict[int, str]] = {}
        for story in self._stories:
            names: dict[int, str] = {}
            for event in reversed(cast(Sequence[Any], story)):
                if names:
                    found[id(event)] = names
                if event["kind"] == RENAMED:
                    names = {**names, event["seat"]: event["was"]}
        return found
