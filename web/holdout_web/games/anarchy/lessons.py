"""The tutorial: four prepared days. The learner has seat 0."""

from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.positions import AnarchyPosition, DescribedPlayer
from holdout_web.ui.screen import Beat, Lesson

_TOWN: list[DescribedPlayer] = [
    {"cards": ["flat", "tracksuit", "tins", "fridge", "bat"], "money": 200, "shown": ["bat"]},
    {"cards": ["dacha", "quilted_jacket", "buckwheat"], "money": 120},
    {"cards": ["tent", "bathrobe", "rusks", "gold", "knife"], "money": 250, "shown": ["knife"]},
]


def _by(seat: int | None, move: AnarchyMove) -> tuple[int | None, AnarchyMove]:
    return seat, move


def _lesson(
    title: str, learner: DescribedPlayer, beats: list[Beat], more: AnarchyPosition | None = None
) -> Lesson:
    days: AnarchyPosition = {"day": 3, "event": "quiet_day", "events": ["aid_drop", "fog"]}
    return Lesson(
        title=title,
        players=4,
        seat=0,
        beats=beats,
        options={"timed": False, "family": True},
        position={**days, "players": [learner, *_TOWN], **(more or {})},
    )


LESSONS = (
    _lesson(
        "anarchy-lesson-food",
        {"cards": ["garage", "overalls", "silver"], "money": 250, "hungry": True, "hungry_days": 1},
        [
            Beat("anarchy-lesson-food.aim"),
            Beat(
                "anarchy-lesson-food.buy",
                {"type": "buy", "card": "rusks"},
                [_by(seat, {"type": "done"}) for seat in (1, 2, 3)],
            ),
            Beat("anarchy-lesson-food.sleep", {"type": "done"}),
            Beat("anarchy-lesson-food.morning"),
        ],
        {"shelf": ["rusks", "fridge", "bat", "padlock"], "vault": ["knife", "tools"]},
    ),
    _lesson(
        "anarchy-lesson-deals",
        {"cards": ["garage", "overalls", "silver", "scraps"], "money": 40},
        [
            Beat(
                "anarchy-lesson-deals.talk",
                then=[_by(1, {"type": "offer", "to": 0, "give": ["tins"], "want": ["silver"]})],
            ),
            Beat("anarchy-lesson-deals.accept", {"type": "accept"}),
            Beat(
                "anarchy-lesson-deals.ally",
                {"type": "offer", "to": 1, "deed": "ally", "give": None, "want": None, "ask": None},
                [_by(1, {"type": "accept", "deal": "0-ally-1"})],
            ),
            Beat("anarchy-lesson-deals.allied"),
        ],
    ),
    _lesson(
        "anarchy-lesson-fight",
        {"cards": ["garage", "overalls", "tins", "hatchet"], "money": 90},
        [
            Beat(
                "anarchy-lesson-fight.law",
                then=[_by(3, {"type": "threaten", "to": 0, "where": "home"})],
            ),
            Beat("anarchy-lesson-fight.defy", {"type": "defy"}),
            Beat("anarchy-lesson-fight.take", {"type": "take"}),
            Beat("anarchy-lesson-fight.wounds"),
        ],
        {"dice": [3, 4, 5, 2]},
    ),
    _lesson(
        "anarchy-lesson-work",
        {
            "cards": ["overalls", "tins", "mechanic", "tools"],
            "money": 60,
            "need": "collector",
            "trait": "handy",
        },
        [
            Beat("anarchy-lesson-work.need"),
            Beat(
                "anarchy-lesson-work.start", {"type": "produce"}, [_by(None, {"type": "end_day"})]
            ),
            Beat("anarchy-lesson-work.end"),
        ],
    ),
)
