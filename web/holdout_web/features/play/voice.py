"""What the phone sounds and says. It reaches the whole room, so it follows public news alone."""

from holdout.table.news import PUBLIC
from holdout_web.device.base import Device
from holdout_web.features.play.sitting import Sitting
from holdout_web.ui import story
from holdout_web.ui.screen import Scene

LONGEST_NEWS = 24
"""In events: enough for a whole evening, but not for all that a phone missed while away."""


def alert_if_asked(device: Device, sitting: Sitting, scene: Scene) -> None:
    """It is seen and heard by all, so it is only for a question that all can see being asked."""
    prompt = scene.view["prompt"] if scene.seat is not None else None
    secret = prompt and prompt.get("secret")
    openly = [] if secret else [seat for seat in scene.local if seat in scene.view["waiting"]]
    if sitting.linked and set(openly) - set(sitting.was_asked):
        device.effects.signal()
        if device.settings.vibration:
            device.effects.buzz()
        if device.settings.sound:
            device.effects.sound("turn")
    sitting.was_asked = openly


def tell_news(device: Device, sitting: Sitting, scene: Scene) -> None:
    public = sitting.mirror.stories.get(PUBLIC, [])
    fresh = public[sitting.told :] if sitting.told >= 0 else []
    sitting.told = len(public)
    screens = sitting.screens
    told = filter(None, (story.tell(screens, event, scene) for event in fresh[-LONGEST_NEWS:]))
    if words := " ".join(f"{line}." if line[-1].isalnum() else line for line in told):
        device.effects.announce(words)
        if device.settings.speech:
            device.effects.speak(words)
    cues = (screens.cue(event) for event in fresh if not event["kind"].startswith("table_"))
    if device.settings.sound and (heard := [cue for cue in cues if cue]):
        device.effects.sound("dawn" if "dawn" in heard else heard[-1])


def tell_whose_move(device: Device, sitting: Sitting, scene: Scene) -> None:
    screens = sitting.screens
    if sitting.holder is not None and not sitting.over and not screens.keeps_phone(scene):
        return
    words = screens.awaited(scene)
    on_table = sitting.shared and scene.seat is None and not sitting.over
    if on_table and scene.called and screens.hands_over(scene):
        passing = f"{device.t('pass-the-phone')} {scene.name(scene.called[0])}."
        words = f"{words} {passing}" if words else passing
    if words and words != sitting.awaited:
        device.effects.announce(words)
    sitting.awaited = words


def tell_hint(device: Device, sitting: Sitting, scene: Scene, hint: str) -> None:
    """Which hint applies can depend on what its reader alone sees, and then it is only shown."""
    prompt = scene.view["prompt"]
    if scene.seat is not None and (scene.shared or (prompt and prompt.get("secret"))):
        return
    device.effects.announce(device.t(hint), before=sitting.awaited)
