"""A result that is known only by its totals, as a table that scored on paper hands it in."""

from holdout.club.results import Finished, Standing, table_key
from holdout.engine.errors import Refusal
from holdout_web.features.box.state import GAME
from holdout_web.features.club.state import Club
from holdout_web.features.club.taking import people_named
from holdout_web.games.lifeboat.portraits import face
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel

DIGITS = 3


def totals_panel(club: Club, match: str = "", round_: int = 0, number: int = 0) -> Node:
    """For a recorded `match`, or else for one of tonight's tables."""
    t, (_, result) = club.t, _so_far(club, match, round_, number)
    seats = zip(result["names"], result.get("standings", ()), strict=True)
    fields = [
        h.label(class_="club-total")[
            face(one["role"] or ""),
            h.b(class_="grow")[h.bdi[name]],
            h.input(
                id=f"total-{seat}",
                name=f"total-{seat}",
                value=one["points"],
                inputmode="numeric",
                maxlength=DIGITS,
                enterkeyhint="next",
                autocomplete="off",
                data_own=True,
            ),
        ]
        for seat, (name, one) in enumerate(seats)
    ]
    label = t("sheet-record.correct" if match else "sheet-record")
    record = do(record_totals, match=match, round_=round_, number=number)
    about = h.p(class_="muted")[t("club-totals-only.about")]
    return panel(t, t("club-totals-only"), fields, about, foot=kit.button(label, record, "primary"))


def record_totals(club: Club, match: str, round_: int, number: int) -> None:
    key, result = _so_far(club, match, round_, number)
    if not match and (tag := result.get("table")) and club.result_at(tag):
        return  # A second tap.
    points: list[int] = []
    for seat, name in enumerate(result["names"]):
        typed = club.window.fields.get(f"total-{seat}", "").strip()
        if not (typed.isdecimal() and len(typed) <= DIGITS):
            raise Refusal("total_is_missing", name=name)
        points.append(int(typed))
    seats = zip(result.get("standings", ()), points, strict=True)
    standings: list[Standing] = [{"role": one["role"], "points": total} for one, total in seats]
    winners = [seat for seat, total in enumerate(points) if total == max(points)]
    if not match:
        result["people"] = people_named(club, result["names"], [], result.get("table"))
    club.library.put_win(key, {**result, "standings": standings, "winners": winners})
    club.window.close_all()
    club.window.say(club.t("sheet-corrected" if match else "sheet-recorded"))


def _so_far(club: Club, match: str, round_: int, number: int) -> tuple[str, Finished]:
    if match:
        return match, club.library.wins[match]
    ticket = club.tickets(round_)[number - 1]
    return table_key(ticket.tag), {
        "game": GAME,
        "date": club.device.date,
        "minutes_east": club.device.local_date["minutes_east"],
        "names": [*ticket.crew.values()],
        "bots": [],
        "standings": [{"role": role, "points": None} for role in ticket.crew],
        "options": ticket.options,
        "table": ticket.tag,
    }
