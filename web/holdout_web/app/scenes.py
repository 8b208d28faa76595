"""From what this phone knows to what a game's screens may draw."""

from holdout_web.app.phone import Phone
from holdout_web.app.replay import ALL, Replay
from holdout_web.app.sitting import Sitting
from holdout_web.games import SCREENS
from holdout_web.ui.screen import Scene, Screens


def scene_of(phone: Phone, sitting: Sitting, *, public: bool = False) -> Scene:
    """With `public`, a shared phone's scene as it would be lying on the table."""
    mirror = sitting.mirror
    sight = mirror.sight
    seat = None if sitting.shared and (public or sitting.over) else sitting.seat
    prompts = {int(key): prompt for key, prompt in sight["prompts"].items() if prompt}
    called = [s for s, prompt in prompts.items() if sitting.screens.calls(prompt)]
    scene = Scene(
        t=phone.t,
        ui=phone.ui,
        view=mirror.view(seat),
        previews=sitting.game.previews(mirror.view(seat), sitting.pack),
        seat=seat,
        story=mirror.story(seat),
        pack=sitting.pack,
        local=mirror.seats,
        apparent={int(key): moves for key, moves in sight["apparent"].items()},
        asked=sight["asked"],
        called=sorted(called, key=lambda s: not prompts[s].get("urgent")),
        bots=sight["bots"],
        away=sight["away"],
        now=mirror.match_time(phone.now),
        paused=sight["paused"],
        just_ended="winners_alone" in phone.alarms,
        question=sitting.game.question,
    )
    if phone.course:
        scene.suggested = phone.course.expects
        scene.reading = phone.course.beat.expect is None
    return scene


def replay_scene(phone: Phone, replay: Replay) -> Scene:
    position, revealed = replay.position(), replay.viewer == ALL
    view = position.revealed() if revealed else position.view(replay.seat) | {"moves": []}
    return Scene(
        t=phone.t,
        ui=phone.ui,
        view=view,
        previews=position.game.previews(view, position.setup.pack),
        seat=replay.seat,
        story=[event for number in range(replay.at + 1) for event in replay.told(number)],
        pack=position.setup.pack,
        now=position.state.now,
        replaying=True,
        revealed=revealed,
    )


def current_scene(phone: Phone) -> tuple[Screens, Scene]:
    if phone.route == "replay" and phone.replay:
        return SCREENS[phone.game], replay_scene(phone, phone.replay)
    assert phone.sitting
    return phone.sitting.screens, scene_of(phone, phone.sitting)
