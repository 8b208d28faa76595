"""The options, as data. `docs/anarchy.md` says what each does."""

from typing_extensions import TypedDict

from holdout.engine.options import Option, Options

MOST_PLAYERS = 40
"""A human master is not one of them. Every other limit on a table's size follows from this."""

_ALLIANCES = (2, 3, 4, 6, 8, 16, MOST_PLAYERS)

OPTIONS = (
    Option("timed", True, "A-01"),
    Option("days", 13, "A-01", span=(1, 200), steps=(3, 5, 7, 10, 13)),
    Option("day_minutes", 10, "A-01", span=(1, 60), steps=(1, 2, 3, 5, 7, 10, 15)),
    Option("family", False, "A-04"),
    Option("human_master", False, "A-62"),
    Option("mark_per_eater", False, "A-13"),
    # The rest are our additions, which `as_written` turns off.
    Option("refugees", True, "A-40"),
    Option("dead_vote", True, "A-40", since=4),
    Option("food_runs_out", True, "A-15", since=4),
    Option("lean_shop", True, "A-60", since=4),
    Option("free_rags", True, "A-16", since=4),
    Option("small_crews", True, "A-50", since=4),
    Option("hunger_sickens", True, "A-14"),
    Option("mercy", True, "A-33"),
    Option("evictions", True, "A-17"),
    Option("bank_alarm", True, "A-37"),
    Option("daily_limits", True, "A-30"),
    Option("attacks_per_pair", 1, "A-30", span=(1, 9), steps=(1, 2, 3)),
    Option("alliance_limit", 6, "A-41", span=(2, MOST_PLAYERS), steps=_ALLIANCES),
)
PRESETS: dict[str, Options] = {
    "classic": {},
    "one_hour": {"day_minutes": 5},
    "train": {"timed": False},
    "as_written": {
        "refugees": False,
        "dead_vote": False,
        "food_runs_out": False,
        "lean_shop": False,
        "free_rags": False,
        "small_crews": False,
        "hunger_sickens": False,
        "mercy": False,
        "evictions": False,
        "bank_alarm": False,
        "daily_limits": False,
        "alliance_limit": MOST_PLAYERS,
    },
}


class AnarchyOptions(TypedDict):
    timed: bool
    days: int
    day_minutes: int
    family: bool
    human_master: bool
    mark_per_eater: bool
    refugees: bool
    dead_vote: bool
    food_runs_out: bool
    lean_shop: bool
    free_rags: bool
    small_crews: bool
    hunger_sickens: bool
    mercy: bool
    evictions: bool
    bank_alarm: bool
    daily_limits: bool
    attacks_per_pair: int
    alliance_limit: int
