"""What the morning paper finds fit to print, the weightiest first.

Every kind of event named here is told to the whole town, so all read the same paper.
"""

from collections.abc import Sequence
from typing import NamedTuple

from holdout.anarchy.types.events import AnarchyEvent
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.drama import props

WEIGHTS = {
    "killed": 100,
    "died": 90,
    "bank_robbed": 80,
    "bank_held": 70,
    "gravely_wounded": 65,
    "arrived": 60,
    "home_taken": 55,
    "fell_ill": 50,
    "expelled": 45,
    "wounded": 42,
    "allied": 40,
    "rumoured": 38,
    "fought": 35,
    "alms": 32,
    "moved_in": 30,
    "works_started": 25,
    "recovered": 20,
    "joined": 15,
    "upkeep_missed": 10,
    "found_rags": 5,
}
_ONE_CASE = ("killed", "bank_robbed", "bank_held", "allied", "rumoured", "moved_in")
"""Their headlines have room for one: the latest."""
_OVERNIGHT = ("arrived", "fell_ill", "wounded", "rumoured", "alms", "recovered", "found_rags")
"""Stale by the next morning."""


class Headline(NamedTuple):
    topic: str
    words: str
    seats: list[int]
    """Whose photographs go with it."""
    events: Sequence[AnarchyEvent]


def headlines(
    town: TownContext, yesterday: Sequence[AnarchyEvent], night: Sequence[AnarchyEvent]
) -> list[Headline]:
    topics: dict[str, list[AnarchyEvent]] = {}
    for event in (*(e for e in yesterday if e["kind"] not in _OVERNIGHT), *night):
        if (topic := _topic(event)) in WEIGHTS and _still_holds(town, event):
            topics.setdefault(topic, []).append(event)
    return [
        _headline(town, topic, topics[topic][-1:] if topic in _ONE_CASE else topics[topic])
        for topic in sorted(topics, key=lambda topic: -WEIGHTS[topic])
    ]


def _topic(event: AnarchyEvent) -> str:
    if event["kind"] == "raided":
        return "bank_robbed" if event["won"] else "bank_held"
    return "killed" if event["kind"] == "died" and event["by"] is not None else event["kind"]


def _still_holds(town: TownContext, event: AnarchyEvent) -> bool:
    """Nobody calls a medic for the healed, or gossips about the dead."""
    seat = event.get("seat")
    if seat is None or event["kind"] in ("died", "fought"):
        return True
    if event["kind"] == "gravely_wounded":
        return seat in town.living and town.living[seat]["bleeds_until"] is not None
    if event["kind"] == "fell_ill":
        return seat in town.living and town.living[seat]["ill_until"] is not None
    return seat in town.living


def _people(event: AnarchyEvent) -> list[int]:
    seats = (event.get("seat"), event.get("to"), event.get("host"), *(event.get("seats") or ()))
    return [seat for seat in seats if seat is not None]


def _headline(town: TownContext, topic: str, events: Sequence[AnarchyEvent]) -> Headline:
    seats, last = list(dict.fromkeys(s for event in events for s in _people(event))), events[-1]
    town = TownContext(town.at(events[0]))
    values: dict[str, object] = {"who": props.some_names(town, seats), "n": len(seats)}
    if last["kind"] == "died" and last["by"] is not None:
        values["by"] = town.name(last["by"])
    elif last["kind"] == "raided":
        values["alliance"] = last.get("name") or town.stock_name(last["alliance"] or 0)
    elif last["kind"] == "rumoured":
        values["card"] = town.deck.noun(last["card"])
    words = town.t(f"anarchy-paper-news.{topic}", count=len(events), **values)
    return Headline(topic, words, seats, events)
