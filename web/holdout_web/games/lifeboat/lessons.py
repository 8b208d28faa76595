"""The tutorial, and the hints that explain a thing the first time it is on screen."""

from collections.abc import Iterator

from holdout.lifeboat.types.moves import LifeboatMove
from holdout_web.games.lifeboat.context import BoatContext
from holdout_web.ui.screen import Beat, Lesson

_OTHERS = (None, None)


def _plays(seat: int, move: LifeboatMove) -> tuple[int, LifeboatMove]:
    return seat, move


def _pool(**people: dict[str, object]) -> list[dict[str, object]]:
    """The learner is Frenchy, in the third seat, with Lady Lauren to save and the Mate to sink."""
    loyalties = {
        "lauren": ("frenchy", "captain"),
        "captain": ("mate", "frenchy"),
        "frenchy": ("lauren", "mate"),
        "mate": ("captain", "lauren"),
    }
    return [
        {"character": name, "friend": friend, "enemy": enemy, **people.get(name, {})}
        for name, (friend, enemy) in loyalties.items()
    ]


_A_DAY = Lesson(
    title="lifeboat-lesson-day",
    players=4,
    seat=2,
    position={
        "people": _pool(frenchy={"closed": ["cash"]}, mate={"open": ["knife"]}),
        "order": ["lauren", "captain", "frenchy", "mate"],
        "phase": "provisions",
        "provisions": ["cash", "chum", "water", "oar"],
        "navigation": [7, 17],
    },
    beats=(
        Beat("lifeboat-lesson-day.goal", then=[_OTHERS]),
        Beat("lifeboat-lesson-day.secrets"),
        Beat("lifeboat-lesson-day.pick", {"type": "pick", "card": "water"}, [_OTHERS]),
        Beat("lifeboat-lesson-day.roster"),
        Beat("lifeboat-lesson-day.row", {"type": "row"}),
        Beat("lifeboat-lesson-day.keep", {"type": "keep", "cards": [7]}, [_OTHERS]),
        Beat("lifeboat-lesson-day.fall", {"type": "pass"}, [_OTHERS]),
        Beat("lifeboat-lesson-day.drink", {"type": "water", "target": "frenchy"}),
        Beat("lifeboat-lesson-day.done"),
    ),
)

_A_FIGHT = Lesson(
    title="lifeboat-lesson-fight",
    players=4,
    seat=2,
    position={
        "people": _pool(
            frenchy={"closed": ["knife"]}, lauren={"open": ["hook"]}, mate={"wounds": 3}
        ),
        "order": ["frenchy", "lauren", "captain", "mate"],
        "day": 4,
        "gulls": 2,
    },
    beats=(
        Beat(
            "lifeboat-lesson-fight.demand",
            {"type": "demand_seat", "target": "mate"},
            [_plays(3, {"type": "fight"}), _plays(1, {"type": "join", "side": "defence"})],
        ),
        Beat("lifeboat-lesson-fight.sides", then=[_plays(0, {"type": "join", "side": "attack"})]),
        Beat("lifeboat-lesson-fight.weapon", {"type": "open", "card": "knife"}, [_OTHERS]),
        Beat("lifeboat-lesson-fight.settle", {"type": "pass"}),
        Beat("lifeboat-lesson-fight.done"),
    ),
)

_LAND = Lesson(
    title="lifeboat-lesson-land",
    players=4,
    seat=2,
    position={
        "people": _pool(
            lauren={"wounds": 4, "closed": ["cash"]},
            captain={"wounds": 4},
            frenchy={"wounds": 2, "closed": ["jewels", "jewels", "painting_3"]},
            mate={"wounds": 8, "lost": True},
        ),
        "order": ["lauren", "captain", "mate", "frenchy"],
        "day": 9,
        "phase": "navigation",
        "gulls": 3,
        "pile": [6, 12],
    },
    beats=(
        Beat("lifeboat-lesson-land.wounds"),
        Beat("lifeboat-lesson-land.steer", {"type": "steer", "card": 12}),
        Beat("lifeboat-lesson-land.done"),
    ),
)

LESSONS = (_A_DAY, _A_FIGHT, _LAND)

_EXPLAINED = ("pick", "turn", "row", "steer", "demand", "fight", "fall", "thirst", "trade")


def hints(boat: BoatContext) -> Iterator[str]:
    kind, view = boat.kind, boat.view
    if view["result"] or not boat.prompt:
        return
    if boat.me:
        if not boat.hand_hidden:
            yield "lifeboat-hint-marks" if boat.loyalties_in_view else "lifeboat-hint-loyalties"
    elif view["day"] == 1 and kind == "pick":
        yield "lifeboat-hint-goal"
    if kind in _EXPLAINED and boat.asked and (boat.me or boat.prompt["manner"] != "private"):
        yield f"lifeboat-hint-{kind}"
    if view["day"] == 1 and boat.me and not boat.ctx.shared:
        yield "lifeboat-hint-goal"
    if any(one["condition"] == "unconscious" for one in view["boat"]):
        yield "lifeboat-hint-unconscious"
    if view["gulls"]:
        yield "lifeboat-hint-gull"
    if any(one["open"] for one in view["boat"]):
        yield "lifeboat-hint-open"
    if view["weather"]:
        yield "lifeboat-hint-weather"
