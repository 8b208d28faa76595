"""The actions that run the day: the clock, the bell, what the master notes, and taking it back."""

from functools import partial

from holdout.anarchy.paper.logbook import DeathSlip, HealthSlip, PairSlip
from holdout.engine.errors import Refusal
from holdout_web.games.anarchy.debrief.deck import printout
from holdout_web.games.anarchy.drama.sounds import SOUNDS, struck_tin
from holdout_web.paper.console.log import told
from holdout_web.paper.state import PaperDesk
from holdout_web.ui.drama import Sound
from holdout_web.ui.markup import markup

MINUTE = 60_000
_BELL: Sound = [tone for stroke in range(5) for tone in struck_tin(0.55 * stroke, 740, 2.2)]
_MOST_COUNTED = 6
"""Digits."""


def day_left(desk: PaperDesk) -> int:
    game = desk.running
    return game.left if game.dusk is None else max(0, game.dusk - desk.device.date)


def whole_day(desk: PaperDesk) -> int:
    return desk.logbook.town.options["day_minutes"] * MINUTE


def _set_clock(desk: PaperDesk, left: int, *, running: bool) -> None:
    game = desk.running
    game.left, game.dusk = left, desk.device.date + left if running else None
    desk.store_game()


def _ring(desk: PaperDesk, name: str, tones: Sound) -> None:
    if desk.device.settings.sound:
        desk.device.effects.sound(name, tones)


def keep_the_bell(desk: PaperDesk) -> None:
    """After every event. The clock goes by the date, so it runs on through a reload."""
    if not desk.game or desk.game.dusk is None:
        desk.device.alarms.cancel("bell")
    elif left := day_left(desk):
        desk.device.alarms.set("bell", left, lambda: None)
    else:
        _set_clock(desk, 0, running=False)
        _ring(desk, "bell", _BELL)
        desk.window.changed = True


def begin_day(desk: PaperDesk) -> None:
    """The clock waits while the event is read. After the last day, the game ends."""
    if desk.logbook.town.is_last_day:
        desk.note({"kind": "end"})
    else:
        desk.note({"kind": "dawn"})
        _set_clock(desk, whole_day(desk), running=False)
        _ring(desk, "dawn", SOUNDS["dawn"])


def turn_to_day(desk: PaperDesk, by: int) -> None:
    """For an assistant, who follows the master's calls."""
    dawns = [n for n, slip in enumerate(desk.running.slips) if slip["kind"] == "dawn"]
    if by > 0 and not desk.logbook.town.is_last_day:
        desk.note({"kind": "dawn"})
    elif by < 0 and len(dawns) > 1:
        desk.strike_out(dawns[-1], len(desk.running.slips))


def run_clock(desk: PaperDesk, running: bool) -> None:
    _set_clock(desk, day_left(desk), running=running)


def add_minute(desk: PaperDesk) -> None:
    """In the evening it opens the day again."""
    left = day_left(desk)
    _set_clock(desk, left + MINUTE, running=desk.running.dusk is not None or not left)


def ring_bell(desk: PaperDesk) -> None:
    desk.note({"kind": "dusk", "left": day_left(desk)})
    _set_clock(desk, 0, running=False)
    _ring(desk, "bell", _BELL)


def end_early(desk: PaperDesk) -> None:
    def end() -> None:
        run_clock(desk, running=False)
        desk.note({"kind": "end"})

    desk.window.ask(desk.t("paper-end-early.confirm"), end)


def print_debrief(desk: PaperDesk) -> None:
    desk.device.effects.print(markup(printout(desk.t, desk.chronicle(), desk.window.ui)))


def note_slip(desk: PaperDesk, slip: PairSlip | DeathSlip | HealthSlip) -> None:
    desk.note(slip)
    desk.window.close_all()
    if slip["kind"] == "died":
        who, killed = desk.deck.who(slip["seat"]), slip["by"] is not None
        desk.window.say(desk.t("paper-estate", who=who, killed=killed))


def note_count(desk: PaperDesk) -> None:
    """Of every living player, since a debrief would take anyone left out for a pauper."""

    def column(name: str) -> list[int | None]:
        figures: list[int | None] = [None] * desk.logbook.box.plan.players
        for seat in (player.seat for player in desk.logbook.town.living()):
            typed = desk.window.fields.get(f"{name}-{seat}", "").strip(" $")
            if not typed.isdecimal() or len(typed) > _MOST_COUNTED:
                raise Refusal("count_is_missing", who=desk.deck.who(seat))
            figures[seat] = int(typed)
        return figures

    desk.note({"kind": "count", "worths": column("worth"), "food": column("food")})
    desk.window.close_all()


def take_slip_back(desk: PaperDesk, number: int) -> None:
    """The last at once, and an earlier one if the master confirms it."""
    slips = desk.running.slips
    if number == len(slips) - 1:
        _strike_out(desk, number)
    elif number < len(slips):
        question = desk.t("paper-take-back.confirm", what=told(desk, number))
        desk.window.ask(question, partial(_strike_out, desk, number))


def _strike_out(desk: PaperDesk, number: int) -> None:
    slip, words = desk.logbook.slips[number], told(desk, number)
    desk.strike_out(number, number + 1)
    if slip["kind"] in ("dawn", "dusk"):
        _set_clock(desk, slip.get("left", 0), running=False)
    desk.window.say(desk.t("paper-take-back.done", what=words))
