"""What the phone sounds and says. It reaches the whole room, so it follows public news alone."""

from holdout.table.post import PUBLIC
from holdout_web.app.phone import Phone
from holdout_web.app.sitting import Sitting
from holdout_web.ui import story
from holdout_web.ui.screen import Scene

LONGEST_NEWS = 24
"""In events: enough for a whole evening, but not for all that a phone missed while away."""


def alert(phone: Phone) -> None:
    if phone.settings.vibration:
        phone.effect("buzz")
    if phone.settings.sound:
        phone.effect("sound", name="turn")


def tell_news(phone: Phone, sitting: Sitting, scene: Scene) -> None:
    public = sitting.mirror.stories.get(PUBLIC, [])
    fresh = public[sitting.told :] if sitting.told >= 0 else []
    sitting.told = len(public)
    screens = sitting.screens
    told = filter(None, (story.tell(screens, event, scene) for event in fresh[-LONGEST_NEWS:]))
    if words := " ".join(f"{line}." if line[-1].isalnum() else line for line in told):
        phone.announce(words)
        if phone.settings.speech:
            phone.effect("speak", text=words)
    cues = (screens.cue(event) for event in fresh if not event["kind"].startswith("table_"))
    if phone.settings.sound and (heard := [cue for cue in cues if cue]):
        phone.effect("sound", name="dawn" if "dawn" in heard else heard[-1])


def tell_whose_move(phone: Phone, sitting: Sitting, scene: Scene) -> None:
    screens = sitting.screens
    if sitting.holder is not None and not sitting.over and not screens.keeps_phone(scene):
        return
    words = screens.awaited(scene)
    on_table = sitting.shared and scene.seat is None and not sitting.over
    if on_table and scene.called and screens.hands_over(scene):
        passing = f"{phone.t('pass-the-phone')} {scene.name(scene.called[0])}."
        words = f"{words} {passing}" if words else passing
    if words and words != sitting.awaited:
        phone.announce(words)
    sitting.awaited = words


def tell_hint(phone: Phone, sitting: Sitting, scene: Scene, hint: str) -> None:
    """Which hint applies can depend on what its reader alone sees, and then it is only shown."""
    prompt = scene.view["prompt"]
    if scene.seat is not None and (scene.shared or (prompt and prompt.get("secret"))):
        return
    words, awaited = phone.t(hint), sitting.awaited
    for effect in phone.effects:
        # Whose move it is stays the last thing heard.
        if effect["do"] == "announce" and awaited and effect["text"].endswith(awaited):
            effect["text"] = f"{effect['text'].removesuffix(awaited)}{words} {awaited}"
            return
    phone.announce(words)
