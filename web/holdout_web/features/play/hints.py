"""One-sentence explanations, each shown to a player until it has been read."""

from holdout_web.features.play import voice
from holdout_web.features.play.state import Hint, Play


def choose(play: Play, link_trouble: bool) -> None:
    """Before the play screen is drawn."""
    sitting, settings = play.sitting, play.device.settings
    if not (sitting and wanted(play)) or play.interruption(link_trouble):
        return
    scene = play.scene(sitting)
    reader = "" if scene.seat is None else scene.name(scene.seat)
    seen = settings.hints_seen.get(reader, ())
    unread = (Hint(reader, text) for text in sitting.screens.hints(scene) if text not in seen)
    shown, play.hint = play.hint, next(unread, None)
    if play.hint and play.hint != shown:
        voice.tell_hint(play.device, sitting, scene, play.hint.text)


def wanted(play: Play) -> bool:
    under_way = play.sitting is not None and not play.sitting.over
    return play.device.settings.hints and under_way and not (play.guide or play.projector.shown)


def mark_read(play: Play) -> None:
    hint, play.hint = play.hint, None
    if hint:
        play.device.settings.hints_seen.setdefault(hint.reader, []).append(hint.text)
        play.device.store_settings()
