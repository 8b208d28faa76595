"""Which of a day's events share a line."""

from collections.abc import Hashable, Sequence

from holdout.lifeboat.types.events import LifeboatEvent
from holdout_web.games.lifeboat.scene import StoryEvent

_STRETCHES = {
    "morning": "handed picked",
    "quiet turns": "rowed kept rested missed_turn",
    "cards": "opened discarded",
    "sides": "joined",
    "flare": "flare_card gull gull_left gull_in_fog",
    "harm": "wounded fainted died lost unhurt washed_away hauled_in",
    "thirst": "thirsty shaded",
    "water": "watered shared poured poured_back",
}
"""Lines merge only within an unbroken stretch of such events, whose order changes nothing."""
_STRETCH_OF = {kind: name for name, kinds in _STRETCHES.items() for kind in kinds.split()}
_CAUSES = ("wounded", "thirsty", "washed_away", "flare_card", "watered")
"""Told in the place of the first, before what they led to. The rest wait for the last."""


def retell(run: Sequence[StoryEvent], you: str | None) -> list[StoryEvent | None]:
    """`you` is the character of the one person who reads it."""
    told: list[StoryEvent | None] = list(run)
    groups: dict[Hashable, dict[int, LifeboatEvent]] = {}
    stretch, number = None, 0
    for place, event in enumerate(run):
        if event["kind"] == "retold" or event["kind"].startswith(("table_", "dawn", "cast_off")):
            continue
        if (now := _STRETCH_OF.get(event["kind"])) != stretch or now is None:
            stretch, number = now, number + 1
        shared = _in_common(event, you)
        key = place if shared is None else (number, event["kind"], shared)
        groups.setdefault(key, {})[place] = event
    for group in groups.values():
        first, *others = parts = list(group.values())
        if others or you:
            for place in group:
                told[place] = None
            place = min(group) if first["kind"] in _CAUSES else max(group)
            told[place] = {"kind": "retold", "rule": first["rule"], "parts": parts, "you": you}
    return told


def _in_common(event: LifeboatEvent, you: str | None) -> Hashable:
    """What two events of a kind must agree in to share a line; `None` if this one never does."""
    match event["kind"]:
        case "kept" | "rested" | "missed_turn" | "fainted" | "died" | "thirsty" | "washed_away":
            return ()
        case "picked":
            return () if "card" in event else None
        case "opened":
            return event["who"]
        case "discarded":
            return None if "closed" in event else event["who"]
        case "joined":
            return event["target"]
        case "wounded":
            return event["cause"]
        case "lost":
            alike = event["how"] in ("dead", "drowned") and event["who"] != you
            return event["how"] if alike else None
        case "watered":
            return () if event["who"] == event["target"] else event["who"]
        case "flare_card":
            return bool(event["gull"])
        case _:
            return None
