"""Which events make a scene, and which others that scene takes in."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from holdout_web.games.lifeboat.context import BoatContext, Events, LifeboatContext, StoryEvent
from holdout_web.games.lifeboat.drama import fates, night, quarrels, voyage
from holdout_web.games.lifeboat.drama.moment import Moment
from holdout_web.ui.drama import Scene


class SceneRecipe(NamedTuple):
    scenes: Callable[[Moment, Events], Iterator[Scene]]
    joined_by: Sequence[str] = ()
    """What it takes in, for as long as such events follow."""
    passes: Sequence[str] = ()
    """What may come between those, and gets its own scene afterwards."""


_FATES = ("fainted", "died", "lost")
_IN_THE_WATER = ("wounded by fall", "unhurt")
_CARD = SceneRecipe(night.card, ["course"])
_SHARKS = SceneRecipe(night.sharks, ["wounded by sharks"])
_SOAKING = SceneRecipe(night.soaking, _IN_THE_WATER)
_THIRST = SceneRecipe(night.thirst, ["thirsty", "shaded", "wounded by thirst"], _FATES)

STAGINGS = {
    "cast_off": SceneRecipe(voyage.deal),
    "dawn": SceneRecipe(voyage.morning, ["weather"]),
    "signalled": SceneRecipe(voyage.flare),
    "gull": SceneRecipe(voyage.gull),
    "gull_left": SceneRecipe(voyage.gull),
    "gull_in_fog": SceneRecipe(voyage.gull),
    "ended": SceneRecipe(voyage.end),
    "took": SceneRecipe(quarrels.handing),
    "stole": SceneRecipe(quarrels.handing),
    "gave": SceneRecipe(quarrels.handing, ["gave"]),
    "threw_preserver": SceneRecipe(quarrels.handing),
    "put_preserver": SceneRecipe(quarrels.handing),
    "swapped": SceneRecipe(quarrels.swap),
    "fought": SceneRecipe(quarrels.fight, ["wounded by fight"], _FATES),
    "broken word": SceneRecipe(quarrels.betrayal),
    "healed": SceneRecipe(quarrels.mending, ["revived"]),
    "feasted": SceneRecipe(quarrels.mending, ["revived"]),
    "becalmed": SceneRecipe(night.calm),
    "steered": _CARD,
    "drifted": _CARD,
    "blown": _CARD,
    "course": SceneRecipe(night.card),
    "fell": SceneRecipe(night.fall, ["washed_away", *_IN_THE_WATER], ["lost"]),
    "wounded by fall": _SOAKING,
    "unhurt": _SOAKING,
    "chummed": _SHARKS,
    "called_sharks": _SHARKS,
    "chum_spilled": _SHARKS,
    "thirsty": _THIRST,
    "wounded by thirst": _THIRST,
    "fainted": SceneRecipe(fates.faint, ["fainted"]),
    "hauled_in": SceneRecipe(fates.faint, ["hauled_in"]),
    "died": SceneRecipe(fates.death),
    "lost": SceneRecipe(fates.death),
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


def _split(events: Events, staging: SceneRecipe) -> tuple[list[StoryEvent], list[StoryEvent]]:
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
