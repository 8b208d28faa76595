"""A player of any game who taps about, talks, and lingers in sheets while the bots go on."""

from collections.abc import Iterator
from random import Random

from drivers.headless_phone import HeadlessPhone, Json

_PATIENCE = 5_000
_BEDTIME = 0.12
"""How often it thinks of ending a day that has no turns."""
_TAPS = ("moves", "ui", "say_word", "say", "confirm", "claim", "look", "back", "uncover", "peek")
_PANELS = ("talk", "plea", "notices")


def pages_of_a_game(phone: HeadlessPhone, rng: Random) -> Iterator[str]:
    """Plays the match on the screen to its end, and yields each page that is drawn on the way."""
    shown = None
    for _ in range(_PATIENCE):
        if phone.html != shown:
            yield (shown := phone.html)
        if phone.record.result() is not None:
            return
        _dawdle(phone, rng)
    raise AssertionError("the game does not end")


def _dawdle(phone: HeadlessPhone, rng: Random) -> None:
    roll, in_a_sheet = rng.random(), 'class="veil"' in phone.html
    sleepy = rng.random() < _BEDTIME
    taps = [tap for tap in phone.actions() if _is_play(tap) and (sleepy or not _is_bed(tap))]
    free = phone.record.view(None).get("phase") == "day"
    rowing = [tap for tap, attrs in phone.page.controls if "data-row" in attrs and tap in taps]
    if roll > 0.5 and rowing:
        phone.act(rowing[0])  # It brings up the boat's tallest docks.
    elif roll < 0.4 and taps:
        kind = rng.choice(sorted({tap["do"] for tap in taps}))
        phone.act(rng.choice([tap for tap in taps if tap["do"] == kind]))
    elif roll < 0.6 and in_a_sheet:
        phone.act({"do": "uncover"})
    elif in_a_sheet or roll < 0.75 or (free and not sleepy) or not phone.answer(rng):
        phone.wait(rng.choice((700, 2_000, 15_000 if in_a_sheet else 4_000)))


def _is_bed(tap: Json) -> bool:
    return tap["do"] == "moves" and tap["moves"][0][1]["type"] == "done"


def _is_play(tap: Json) -> bool:
    return tap["do"] in _TAPS or (tap["do"] == "panel" and tap["panel"] in _PANELS)
