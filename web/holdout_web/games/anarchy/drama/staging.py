"""Which events make a scene, and when no scene may have the screen."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from holdout.anarchy.types.events import AnarchyEvent
from holdout_web.games.anarchy.context import AnarchyContext, TownContext
from holdout_web.games.anarchy.drama import deaths, dice, paper
from holdout_web.games.anarchy.retelling import MORNING
from holdout_web.ui import feed
from holdout_web.ui.drama import Scene

TownEvents = Sequence[AnarchyEvent]
FIGHTS_IN_FULL = 3
"""A day's later fights are shown briskly."""
MOURNED_ALONE = 2
"""If a night takes more, they share a scene."""
TIME_TO_CHOOSE = 35_000
"""A winner's time starts when they see the question. With this much in hand, dice cost nothing."""
LAST_CALL = 30_000
"""The end of a day is for finding supper."""
_STAGED = ("fought", "gave_in", "raided", "died", "dawn")
_AFTERMATH = ("wounded", "gravely_wounded", "plundered")


def stage(ctx: AnarchyContext, events: TownEvents) -> Iterator[Scene]:
    if not any(event["kind"] in _STAGED for event in events):
        return
    town = TownContext(ctx)
    day = town.view["day"] - sum(event["kind"] == "dawn" for event in events)
    today = _daytime(town, day)
    coming = sum(event["kind"] == "fought" for event in takewhile(_before_dusk, events))
    fights = sum(event["kind"] == "fought" for event in today) - coming
    dusk, mourned = None, set[int]()
    for place, event in enumerate(events):
        later = events[place + 1 :]
        if event["kind"] == "fought":
            fights += 1
            yield dice.fight(town, day, event, _aftermath(later), fights > FIGHTS_IN_FULL)
        elif event["kind"] == "gave_in":
            yield dice.surrender(town, day, event, _aftermath(later))
        elif event["kind"] == "raided":
            yield dice.raid(town, day, event)
        elif event["kind"] == "dusk":
            dusk = place
        elif event["kind"] == "died" and id(event) not in mourned:
            rest = takewhile(lambda e: e["kind"] != "dawn", later) if dusk is not None else ()
            dead = [event, *(each for each in rest if each["kind"] == "died")]
            dead = dead if len(dead) > MOURNED_ALONE else [event]
            mourned.update(map(id, dead))
            yield deaths.death(town, day, dead)
        elif event["kind"] == "dawn":
            night = [] if dusk is None else [*events[dusk:place]]
            night += takewhile(lambda each: each["kind"] in (*MORNING, "crowded_out"), later)
            day, fights, dusk = event["day"], 0, None
            yield paper.front_page(town, event, _daytime(town, day - 1), night)


def pressing(ctx: AnarchyContext) -> bool:
    """A threat, a call to take sides, an offer, or dusk. Spoils wait for their own dice."""
    view = ctx.view
    here = set(ctx.local)
    for fight in view["fights"]:
        for due in (due for seat, due in fight["asks"] if seat in here):
            if fight["stage"] in ("threat", "sides", "dice"):
                return True
            if due is not None and due - ctx.now < TIME_TO_CHOOSE:
                return True
    return not here.isdisjoint(view["called"]) or _last_call(TownContext(ctx))


def _last_call(town: TownContext) -> bool:
    """Among linked phones the clock does not wait for a scene that one of them has put off."""
    dusk, awake = town.view["dusk"], [s for s in town.living if not town.is_done(s)]
    if dusk is None or dusk - town.now > LAST_CALL or set(town.humans()) <= set(town.local):
        return False
    return any(seat in town.local for seat in awake)


def _before_dusk(event: AnarchyEvent) -> bool:
    return event["kind"] != "dusk"


def _aftermath(later: TownEvents) -> TownEvents:
    return list(takewhile(lambda event: event["kind"] in _AFTERMATH, later))


def _daytime(town: TownContext, day: int) -> TownEvents:
    """From that day's dawn to its dusk, as the viewer was told it: read only its public kinds."""
    for place, event in feed.recent(town.story):
        if event["kind"] == "dawn" and event["day"] <= day:
            found = town.story[place:] if event["day"] == day else ()
            return list(takewhile(_before_dusk, found))
    laid_out = day >= town.view["day"] - sum(event["kind"] == "dawn" for event in town.story)
    return list(takewhile(_before_dusk, town.story)) if laid_out else ()
