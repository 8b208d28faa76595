"""What only the story knows: the day of an event, and every death of someone who came back."""

from collections.abc import Iterator
from typing import NamedTuple

from holdout.anarchy.types.events import AnarchyEvent
from holdout_web.games.anarchy.context import TownContext


class PastDeath(NamedTuple):
    day: int
    cause: str


def _backwards(ctx: TownContext) -> Iterator[tuple[int, AnarchyEvent]]:
    day = ctx.view["day"]
    for event in reversed(ctx.story):
        yield day, event
        day -= event["kind"] == "dawn"


def day_of(ctx: TownContext, event: AnarchyEvent) -> int:
    """Today, for one that is not in the story."""
    return next((day for day, each in _backwards(ctx) if each is event), ctx.view["day"])


def deaths_of(ctx: TownContext, seat: int) -> Iterator[PastDeath]:
    """The latest first. Views and results hold only the first, which is the one that counts."""
    for day, event in _backwards(ctx):
        if event["kind"] == "died" and event["seat"] == seat:
            yield PastDeath(day, event["cause"])


def last_death(ctx: TownContext, seat: int) -> PastDeath:
    """Of one who is dead now. A position may start with a death that the story does not tell."""
    person = ctx.people[seat]
    assert person["life"] != "alive"
    first = PastDeath(person["died_on"] or 0, person["cause"] or "")
    return next(deaths_of(ctx, seat), first) if ctx.view["options"]["refugees"] else first
