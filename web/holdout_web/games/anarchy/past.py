"""What only the story knows: the day of an event, and every death of someone who came back."""

from collections.abc import Iterator
from typing import NamedTuple

from holdout.anarchy.types.events import AnarchyEvent
from holdout_web.games.anarchy.scene import TownScene


class Death(NamedTuple):
    day: int
    cause: str


def _backwards(scene: TownScene) -> Iterator[tuple[int, AnarchyEvent]]:
    day = scene.view["day"]
    for event in reversed(scene.story):
        yield day, event
        day -= event["kind"] == "dawn"


def day_of(scene: TownScene, event: AnarchyEvent) -> int:
    """Today, for one that is not in the story."""
    return next((day for day, each in _backwards(scene) if each is event), scene.view["day"])


def deaths_of(scene: TownScene, seat: int) -> Iterator[Death]:
    """The latest first. Views and results hold only the first, which is the one that counts."""
    for day, event in _backwards(scene):
        if event["kind"] == "died" and event["seat"] == seat:
            yield Death(day, event["cause"])


def last_death(scene: TownScene, seat: int) -> Death:
    """Of one who is dead now. A position may start with a death that the story does not tell."""
    person = scene.people[seat]
    assert person["life"] != "alive"
    first = Death(person["died_on"] or 0, person["cause"] or "")
    return next(deaths_of(scene, seat), first) if scene.view["options"]["refugees"] else first
