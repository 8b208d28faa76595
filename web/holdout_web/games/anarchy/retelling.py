"""Which of a day's events share a line, and who is "you" in it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import cast

from holdout.anarchy.types.events import AnarchyEvent
from holdout_web.games.anarchy.context import AnarchyContext
from holdout_web.ui.merging import Merging

MORNING = (
    *("arrived", "found_rags", "alms", "warded", "found", "rumoured", "spoiled", "stolen"),
    *("earned", "charged", "sated", "glimpsed", "fell_ill", "wounded", "gravely_wounded"),
    *("recovered", "works_stopped"),
)
UNTOLD = ("dusk", "offered", "upkeep_paid")
_ERRANDS = ("bought", "sold", "lottery", "dressed", "rehoused", "shown")
_ERRANDS += ("offered", "declined", "invited")
_SIDES = ("sided", "stood_aside", "out_of_time")


class TownLine(dict[str, object]):
    """One line of the story. It has the fields of the first of its `parts`, so it passes for it."""

    def __init__(self, parts: Sequence[AnarchyEvent], you: int | None) -> None:
        super().__init__(parts[0])
        self.parts, self.you = parts, you


def reader(ctx: AnarchyContext) -> int | None:
    """The seat of this phone's only player."""
    return ctx.local[0] if len(ctx.local) == 1 and not ctx.shared else None


def retell(run: Sequence[AnarchyEvent], ctx: AnarchyContext) -> list[AnarchyEvent | None]:
    you, lines = reader(ctx), _TownMerging(ctx.seat).merge(run)
    return [cast(AnarchyEvent, TownLine(parts, you)) if parts else None for parts in lines]


@dataclass
class _TownMerging(Merging[AnarchyEvent]):
    """Lines merge within a morning, a night, or an unbroken stretch of errands or taking sides."""

    viewer: int | None

    def stretch(self, event: AnarchyEvent, before: str | None) -> str | None:
        kind = event["kind"]
        if kind == "dawn" or (before == "morning" and kind in MORNING):
            return "morning"
        if kind == "dusk" or before == "night":
            return "night"
        if kind in _ERRANDS:
            return "errands"
        return "sides" if kind in _SIDES else "vault" if kind == "looted" else None

    def likeness(self, event: AnarchyEvent) -> Hashable:
        shared = _in_common(event, self.viewer)
        return None if shared is None else (event["kind"], shared)

    def concerns(self, event: AnarchyEvent) -> list[int]:
        return [] if event["kind"] in UNTOLD else named_in(event)

    def leads(self, event: AnarchyEvent) -> bool:
        """By day a line stands in the place of its last event, so that it is still the newest."""
        return event["kind"] not in (*_ERRANDS, *_SIDES)


def named_in(event: AnarchyEvent) -> list[int]:
    seats = (event.get("seat"), event.get("to"), event.get("host"), event.get("by"))
    return [seat for seat in (*seats, *(event.get("seats") or ())) if seat is not None]


def _in_common(event: AnarchyEvent, viewer: int | None) -> Hashable:
    """What two events of a kind must agree in to share a line; `None` if this one never does."""
    match event["kind"]:
        case "arrived" | "found_rags" | "warded" | "sated" | "went_hungry" | "recovered":
            return ()
        case "found" | "spoiled" | "stolen" | "rumoured" | "earned" | "charged":
            return ()
        case "wounded" | "gravely_wounded" | "stood_aside" | "out_of_time":
            return ()
        case "ate":
            return () if event["seats"] == [event["seat"]] and event["card"] else None
        case "snacked" | "indulged" | "craved":
            return event["card"]
        case "produced":
            return (event["works"], event["card"]) if event["count"] else None
        case "declined":
            alone = event["seat"] == viewer or event.get("unable")
            return None if alone else (event["seat"], event["deed"])
        case "bought" | "sold" | "shown" | "invited":
            return event["seat"]
        case "lottery" | "looted":
            return event["seat"] if "card" in event else ()
        case "died":
            return None if event["cause"] == "killed" else event["cause"]
        case "fell_ill":
            return event["day"]
        case "upkeep_missed":
            return event["days"]
        case "sided":
            return event["to"]
        case _:
            return None
