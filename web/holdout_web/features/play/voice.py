"""What the phone sounds and says. It reaches the whole room, so it follows public news alone."""

from collections.abc import Sequence

from holdout.engine.events import Told
from holdout_web.device.base import Device
from holdout_web.features.play.sitting import Sitting
from holdout_web.ui import story
from holdout_web.ui.drama import Tone
from holdout_web.ui.screen import Scene

LONGEST_NEWS = 24
"""In events: enough for a whole evening, but not for all that a phone missed while away."""
TURN = (Tone(0, 0.12, 660), Tone(0.12, 0.25, 880))


def alert_if_asked(device: Device, sitting: Sitting, scene: Scene) -> None:
    """It is seen and heard by all, so it is only for a question that all can see being asked."""
    prompt = scene.view["prompt"] if scene.seat is not None else None
    secret = prompt and prompt.get("secret")
    openly = (
        []
        if secret or scene.settling
        else [seat for seat in scene.local if seat in scene.view["waiting"]]
    )
    if sitting.linked and set(openly) - set(sitting.was_asked):
        device.effects.signal()
        if device.settings.vibration:
            device.effects.buzz()
        if device.settings.sound:
            device.effects.sound("turn", TURN)
    sitting.was_asked = openly


def words(sitting: Sitting, scene: Scene, events: Sequence[Told]) -> str:
    told = (story.tell(sitting.screens, event, scene) for event in events[-LONGEST_NEWS:])
    return " ".join(f"{line}." if line[-1].isalnum() else line for line in told if line)


def tell_news(device: Device, sitting: Sitting, scene: Scene, events: Sequence[Told]) -> None:
    """Public events that no scene has shown."""
    screens = sitting.screens
    device.tell(words(sitting, scene, events))
    cues = (screens.cue(event) for event in events if not event["kind"].startswith("table_"))
    if device.settings.sound and (heard := [cue for cue in cues if cue]):
        device.effects.sound(heard[-1], screens.sounds[heard[-1]])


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
