"""Which of a day's events share a line, and who is "you" in it."""

from collections.abc import Hashable, Sequence
from typing import cast

from holdout.anarchy.types.events import AnarchyEvent
from holdout_web.games.anarchy.scene import AnarchyScene

MORNING = (
    *("arrived", "found_rags", "alms", "warded", "found", "rumoured", "spoiled", "stolen"),
    *("earned", "charged", "sated", "glimpsed", "fell_ill", "wounded", "gravely_wounded"),
    *("recovered", "works_stopped"),
)
_ERRANDS = ("bought", "sold", "lottery", "dressed", "rehoused", "shown")
_ERRANDS += ("offered", "declined", "invited")
_SIDES = ("sided", "stood_aside", "out_of_time")


class Retold(dict[str, object]):
    """One line of the story. It has the fields of the first of its `parts`, so it passes for it."""

    def __init__(self, parts: Sequence[AnarchyEvent], you: int | None) -> None:
        super().__init__(parts[0])
        self.parts, self.you = parts, you


def reader(scene: AnarchyScene) -> int | None:
    """The seat of this phone's only player."""
    return scene.local[0] if len(scene.local) == 1 and not scene.shared else None


def retell(run: Sequence[AnarchyEvent], scene: AnarchyScene) -> list[AnarchyEvent | None]:
    """Lines merge within a morning, a night, or an unbroken stretch of errands or taking sides.

    By day a merged line stands in the place of its last event, so that it is still the newest.
    """
    you, viewer = reader(scene), scene.seat
    groups: dict[Hashable, list[int]] = {}
    stretch, number = None, 0
    for place, event in enumerate(run):
        if (now := _stretch(event["kind"], stretch)) != stretch or now is None:
            stretch, number = now, number + 1
        shared = _in_common(event, viewer)
        key = place if shared is None else (number, event["kind"], shared)
        groups.setdefault(key, []).append(place)
    told: list[AnarchyEvent | None] = [None] * len(run)
    for places in groups.values():
        parts = [run[place] for place in places]
        place = places[-1] if parts[0]["kind"] in (*_ERRANDS, *_SIDES) else places[0]
        told[place] = cast(AnarchyEvent, Retold(parts, you))
    return told


def _stretch(kind: str, before: str | None) -> str | None:
    if kind == "dawn" or (before == "morning" and kind in MORNING):
        return "morning"
    if kind == "dusk" or before == "night":
        return "night"
    if kind in _ERRANDS:
        return "errands"
    return "sides" if kind in _SIDES else "vault" if kind == "looted" else None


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
            return None if event["seat"] == viewer else (event["seat"], event["deed"])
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
