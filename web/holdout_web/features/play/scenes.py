"""News becomes scenes: which to play, when they may have the screen, and who waits for them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from holdout.engine.events import Told
from holdout.table.news import PUBLIC
from holdout_web.device.projector import Cue, Projector
from holdout_web.features.play import voice
from holdout_web.features.play.panels import PlayPanels
from holdout_web.features.play.sitting import Hosting, Sitting
from holdout_web.features.play.state import Play
from holdout_web.ui import feed, honours
from holdout_web.ui.drama import Shot
from holdout_web.ui.requests import Panels
from holdout_web.ui.screen import Scene, Screens

LONGEST_QUEUE = 45_000
"""A linked phone that falls further behind than this gets a summary."""
RECALLED_DAYS = 2

TALK_PANELS = (PlayPanels.talk, PlayPanels.plea, PlayPanels.advice)
"""Bots and the clock wait while one of these is open."""


def stage_news(play: Play, sitting: Sitting) -> None:
    """Queue the shots for what has happened in public, and tell the rest at once."""
    public, projector = sitting.mirror.stories.get(PUBLIC, []), play.projector
    audience = (sitting.shared, sitting.mirror.seats)
    if len(public) < sitting.told or audience != sitting.audience:
        projector.clear()  # It was taken back, or was drawn for other eyes.
        play.unsaid = []
    sitting.audience = audience
    if not public or (play.hurrying and not sitting.over):
        return
    returning, told, sitting.told = sitting.told < 0, sitting.told, len(public)
    if returning and (sitting.over or play.guide):
        return
    recent = _last_days(sitting.screens, public)
    fresh = recent if returning else public[told:]
    missed_days = len(fresh) > len(recent)
    if not fresh:
        return
    scene = play.scene(sitting, public=True)
    shots = list(sitting.screens.stage(scene, fresh))
    if sitting.over and not (play.guide or sitting.was_over):
        shots += _finale(sitting.screens, scene)
    if returning:
        projector.add(Cue(shot) for shot in shots if not shot.waits)
    else:
        _queue(play, sitting, scene, fresh, list(filter(projector.wants, shots)))
    behind = sitting.linked and (missed_days or projector.length > LONGEST_QUEUE)
    if returning or behind or play.hurrying:
        projector.sum_up()
    elif play.hosting:
        _make_room(play, play.hosting, shots)
    play.hurrying = False


def direct(play: Play) -> None:
    """After every event."""
    sitting, projector, window = play.sitting, play.projector, play.window
    if not sitting:
        return
    if projector:
        # Nobody taps a public screen, and other phones must not wait for this one's tap.
        projector.patient = bool(sitting.mirror.seats) and (sitting.over or not sitting.linked)
        watched = window.route == "play" and not (window.panels or window.hidden)
        projector.run(watched=watched, withdrawn=_is_busy(play, sitting))
    if (hosting := play.hosting) and play.running_table:
        table, now = hosting.table, play.device.now
        # A running clock does not stop for a scene that is put off, so neither may the bots.
        here = bool(projector.shown or (projector and not table.timed))
        here |= window.is_on_top(*TALK_PANELS, Panels.notices)
        table.wait_for_scenes(now, now < hosting.scenes_end if hosting.linked else here)


def encore(play: Play) -> None:
    """The finale once more."""
    if (sitting := play.sitting) and sitting.over:
        play.projector.add(map(Cue, _finale(sitting.screens, play.scene(sitting))))


def jump_to_end(play: Play) -> None:
    """The bots play on at once, and a summary tells what they did."""
    if play.running_table:
        play.hurrying = True
        play.projector.clear()


def _finale(screens: Screens, scene: Scene) -> list[Shot]:
    return [*honours.shots(screens, scene), *screens.finale(scene)]


def _last_days(screens: Screens, story: Sequence[Told]) -> Sequence[Told]:
    dawns = (place for place, event in feed.recent(story) if screens.is_heading(event))
    starts = list(islice(dawns, RECALLED_DAYS + 1))
    return story[starts[RECALLED_DAYS - 1] :] if len(starts) > RECALLED_DAYS else story


def _queue(
    play: Play, sitting: Sitting, scene: Scene, events: Sequence[Told], shots: Sequence[Shot]
) -> None:
    projector, untold = play.projector, _between(events, shots)
    for shot in shots:
        projector.add([Cue(shot, voice.words(sitting, scene, [*play.unsaid, *next(untold)]))])
        play.unsaid = []
    play.unsaid = [*play.unsaid, *next(untold)]


def _between(events: Sequence[Told], shots: Sequence[Shot]) -> Iterator[list[Told]]:
    """The events that no shot tells: those before each shot, and then those after the last."""
    places = {id(event): place for place, event in enumerate(events)}
    staged, start = {id(event) for shot in shots for event in shot.tells}, 0
    for shot in shots:
        end = max([start, *(places[id(event)] for event in shot.tells)])
        yield [event for event in events[start:end] if id(event) not in staged]
        start = end
    yield [event for event in events[start:] if id(event) not in staged]


def _make_room(play: Play, hosting: Hosting, shots: Sequence[Shot]) -> None:
    """Among linked phones, bots and the clock wait a fixed time that no skip or delay changes.

    A clock stands for the full length, since other phones may be set to that.
    """
    if not (hosting.linked and shots):
        return
    projector, now = play.projector, play.device.now
    length = sum(shot.length for shot in shots) if hosting.table.timed else _run(projector, shots)
    hosting.scenes_end = min(max(hosting.scenes_end, now) + length, now + LONGEST_QUEUE)
    play.device.alarms.set("scenes_end", hosting.scenes_end - now, lambda: None, redraws=False)


def _run(projector: Projector, shots: Sequence[Shot]) -> int:
    return round(projector.tempo * sum(shot.length for shot in shots if projector.wants(shot)))


def _is_busy(play: Play, sitting: Sitting) -> bool:
    """The player has a threat or an offer before them, or is in the middle of something."""
    if sitting.over:
        return False
    scene = play.scene(sitting)
    in_a_sheet = "sheet" in scene.ui and sitting.screens.table(scene).sheet
    return bool(in_a_sheet) or sitting.screens.pressing(scene)
