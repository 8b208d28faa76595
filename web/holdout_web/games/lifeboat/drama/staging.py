"""Which events make a scene, and which others that scene takes in."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from holdout_web.games.lifeboat.context import BoatContext, Events, LifeboatContext, StoryEvent
from holdout_web.games.lifeboat.drama import fates, night, quarrels, voyage
from holdout_web.games.lifeboat.drama.moment import Moment
from holdout_web.ui.drama import Scene


class Staging(NamedTuple):
    scenes: Callable[[Moment, Events], Iterator[Scene]]
    joined_by: Sequence[str] = ()
    """What it takes in, for as long as such events follow."""
    passes: Sequence[str] = ()
    """What may come between those, and gets its own scene afterwards."""


_FATES = ("fainted", "died", "lost")
_IN_THE_WATER = ("wounded by fall", "unhurt")
_CARD = Staging(night.card, ["course"])
_SHARKS = Staging(night.sharks, ["wounded by sharks"])
_SOAKING = Staging(night.soaking, _IN_THE_WATER)
_THIRST = Staging(night.thirst, ["thirsty", "shaded", "wounded by thirst"], _FATES)

STAGINGS = {
    "cast_off": Staging(voyage.deal),
    "dawn": Staging(voyage.morning, ["weather"]),
    "signalled": Staging(voyage.flare),
    "gull": Staging(voyage.gull),
    "gull_left": Staging(voyage.gull),
    "gull_in_fog": Staging(voyage.gull),
    "ended": Staging(voyage.end),
    "took": Staging(quarrels.handing),
    "stole": Staging(quarrels.handing),
    "gave": Staging(quarrels.handing, ["gave"]),
    "threw_preserver": Staging(quarrels.handing),
    "put_preserver": Staging(quarrels.handing),
    "swapped": Staging(quarrels.swap),
    "fought": Staging(quarrels.fight, ["wounded by fight"], _FATES),
    "broken word": Staging(quarrels.betrayal),
    "healed": Staging(quarrels.mending, ["revived"]),
    "feasted": Staging(quarrels.mending, ["revived"]),
    "becalmed": Staging(night.calm),
    "steered": _CARD,
    "drifted": _CARD,
    "blown": _CARD,
    "course": Staging(night.card),
    "fell": Staging(night.fall, ["washed_away", *_IN_THE_WATER], ["lost"]),
    "wounded by fall": _SOAKING,
    "unhurt": _SOAKING,
    "chummed": _SHARKS,
    "called_sharks": _SHARKS,
    "chum_spilled": _SHARKS,
    "thirsty": _THIRST,
    "wounded by thirst": _THIRST,
    "fainted": Staging(fates.faint, ["fainted"]),
    "hauled_in": Staging(fates.faint, ["hauled_in"]),
    "died": Staging(fates.death),
    "lost": Staging(fates.death),
}


def stage(ctx: LifeboatContext, events: Events) -> Iterator[Scene]:
    if not any(_name(event) in STAGINGS for event in events):
        return
    now, left = Moment(BoatContext(ctx), events), list(events)
    while left:
        staging = STAGINGS.get(_name(left[0]))
        taken, left = _split(left, staging) if staging else (left[:1], left[1:])
        now.live_through(taken)
        if staging:
            yield from staging.scenes(now, taken)


def _name(event: StoryEvent) -> str:
    if event["kind"].startswith("table_"):
        return "broken word" if event.get("verdict") == "broken" else "talk"
    return f"wounded by {event['cause']}" if event["kind"] == "wounded" else event["kind"]


def _split(events: Events, staging: Staging) -> tuple[list[StoryEvent], list[StoryEvent]]:
    """The events of the scene that the first one starts, and all the others."""
    taken, passed = [events[0]], list[StoryEvent]()
    for event in events[1:]:
        if _name(event) in staging.joined_by and taken[-1]["kind"] != "course":
            taken.append(event)
        elif _name(event) in staging.passes:
            passed.append(event)
        else:
            break
    return taken, [*passed, *events[len(taken) + len(passed) :]]
