"""The options, as data. `docs/anarchy.md` says what each does."""

from typing_extensions import TypedDict

from holdout.engine.options import Option, Options

OPTIONS = (
    Option("timed", True, "A-01"),
    Option("days", 13, "A-01", span=(1, 200), steps=(3, 5, 7, 10, 13)),
    Option("day_minutes", 10, "A-01", span=(1, 60), steps=(2, 3, 5, 7, 10, 15)),
    Option("family", False, "A-04"),
    Option("refugees", True, "A-40"),
    Option("human_master", False, "A-62"),
    Option("attacks_per_pair", 1, "A-30", span=(1, 9), steps=(1, 2, 3)),
    Option("alliance_limit", 6, "A-41", span=(2, 16), steps=(2, 3, 4, 6, 8, 16)),
    Option("mark_per_eater", False, "A-13"),
)
PRESETS: dict[str, Options] = {
    "classic": {},
    "one_hour": {"day_minutes": 5},
    "train": {"timed": False},
}


class AnarchyOptions(TypedDict):
    timed: bool
    days: int
    day_minutes: int
    family: bool
    refugees: bool
    human_master: bool
    attacks_per_pair: int
    alliance_limit: int
    mark_per_eater: bool
