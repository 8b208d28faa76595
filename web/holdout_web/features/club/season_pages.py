"""The season's standings, and the choice of their dates."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from holdout.club.results import local_day
from holdout.club.season import Period
from holdout_web.features.box.state import GAME
from holdout_web.features.club import boards
from holdout_web.features.club.exports import export_standings, share_standings
from holdout_web.features.club.panels import ClubPanels
from holdout_web.features.club.state import SEASON, TV, Club
from holdout_web.features.library.panels import LibraryPanels
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import BACK, Page, blank, live, opens, panel, row, switch
from holdout_web.ui.requests import Panels, Requests

_EPOCH = date(1970, 1, 1)
_EVENINGS_LISTED = 6


def season_page(club: Club) -> Page:
    t, words = club.t, boards.period_words(club, club.period)
    table = standings_or_blank(club, club.period)
    body = h.div(class_="page")[
        h.div(class_="menu")[
            row(words, opens(ClubPanels.club_period), "lu:calendar", t("club-period.change"))
        ],
        table,
        h.div(class_="menu")[
            row(t("results"), opens(LibraryPanels.results, game=GAME), "lu:list-ordered"),
            row(t("club-scan"), opens(Panels.scan), "lu:scan-line"),
            second_window(club),
        ],
    ]
    right = [
        kit.icon_button(t("club-print.standings"), "lu:printer", do(boards.print_standings)),
        kit.icon_button(t("club-tv"), "lu:tv", do(Requests.go, route=SEASON + TV)),
    ]
    dock = bool(club.season.results) and ways_out(club)
    return Page(heading=t("club-season"), body=body, dock=dock, right=right)


def standings_or_blank(club: Club, period: Period) -> Node:
    if not (scores := club.season.standings(period)):
        return blank("lu:trophy", club.t("club-no-games"))
    rule = h.p(class_="muted")[boards.scoring_rule(club.t)]
    return [boards.standings(club, scores.items(), tappable=True), rule]


def ways_out(club: Club) -> Node:
    return h.div(class_="pair")[
        kit.button(club.t("club-sheet"), do(export_standings), "small", picture="lu:sheet"),
        kit.button(club.t("club-picture"), do(share_standings), "small", picture="lu:image"),
    ]


def second_window(club: Club) -> Node:
    action = do(boards.project_club, opened=True) | {"data-window": "projector"}
    return row(club.t("club-window"), action, "lu:presentation", club.t("club-window.about"))


def period_panel(club: Club) -> Node:
    t, period = club.t, club.period
    today = _EPOCH + timedelta(local_day(club.device.local_date))
    starts = {"all": None, "year": today.replace(month=1, day=1), "month": today.replace(day=1)}
    presets = []
    for name, start in starts.items():
        first = (start - _EPOCH).days if start else None
        is_chosen = period == Period(first, club_only=period.club_only)
        presets.append((t(f"club-period.{name}"), do(choose_period, first=first), is_chosen))
    fields = [
        h.label(class_="stack labelled")[
            t(f"club-period.{label}"),
            h.input(
                typing,
                type="date",
                id=f"club-{label}-{club.edits}",
                name=label,
                value="" if day is None else (_EPOCH + timedelta(day)).isoformat(),
            ),
        ]
        for label, day, typing in (
            ("from", period.first, live(type_first)),
            ("to", period.last, live(type_last)),
        )
    ]
    played = (pair for pair in club.evenings.items() if pair[1]["rounds"])
    latest = sorted(played, key=lambda pair: -pair[1]["date"])[:_EVENINGS_LISTED]
    evenings = [
        (
            boards.date_words(t, local_day(each)),
            do(choose_period, evening=key),
            key == period.evening,
        )
        for key, each in latest
    ]
    only = do(count_club_only, on=not period.club_only)
    return panel(
        t,
        t("club-period"),
        kit.choices(t("club-period"), presets),
        h.div(class_="pair")[fields],
        evenings
        and [
            h.div(class_="menu")[switch(t("club-period.only"), None, period.club_only, only)],
            h.h3[t("club-period.evenings")],
            kit.choices(t("club-period.evenings"), evenings),
        ],
        foot=kit.button(t("done"), BACK, "primary"),
    )


def choose_period(club: Club, first: int | None = None, evening: str = "") -> None:
    club.keep_period(Period(first, None, evening, club.period.club_only))
    club.edits += 1
    club.window.close_all()


def count_club_only(club: Club, on: bool) -> None:
    club.keep_period(replace(club.period, club_only=on))


def type_first(club: Club, value: str) -> None:
    club.keep_period(replace(club.period, first=_day(value), evening=""))


def type_last(club: Club, value: str) -> None:
    club.keep_period(replace(club.period, last=_day(value), evening=""))


def _day(text: str) -> int | None:
    """A field that is empty or half typed sets no bound."""
    with suppress(ValueError):
        return day if (day := (date.fromisoformat(text) - _EPOCH).days) >= 0 else None
    return None
