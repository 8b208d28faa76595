"""Seating and standings, drawn once for a phone, a television and paper."""

import time
from collections.abc import Iterable
from dataclasses import replace

from holdout.club.codes import TableTicket, write_ticket
from holdout.club.results import DAY, local_day
from holdout.club.season import AVERAGE_GAMES, Period, Score
from holdout.engine.options import Options, fill_options
from holdout.games import GAMES
from holdout.lifeboat.cards import EXPANSIONS
from holdout_web.features.box.state import GAME, options_for
from holdout_web.features.club.panels import ClubPanels
from holdout_web.features.club.state import SEASON, Club
from holdout_web.features.library.history import labels
from holdout_web.features.setup.rules_pages import describe
from holdout_web.games import SCREENS
from holdout_web.games.lifeboat.portraits import face
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.markup import markup
from holdout_web.ui.page import opens
from holdout_web.ui.qr import qr_code

COLUMNS = ("place", "player", "rating", "played", "wins")
_TV_ROWS, _TV_COLUMNS = 20, 3
_QR_LIMIT = 700
"""Characters. A denser code is hard to read off another phone."""


def date_words(t: Texts, day: int) -> str:
    at = time.gmtime(day * DAY // 1000)
    month = {"digits": time.strftime("%d.%m", at), "name": time.strftime("%b", at)}
    return t("club-date", day=at.tm_mday, year=at.tm_year, **month)


def period_words(club: Club, period: Period) -> str:
    t = club.t
    if evening := club.evenings.get(period.evening):
        return t("club-period.evening", date=date_words(t, local_day(evening)))
    days = {"first": period.first, "last": period.last}
    dates = {end: date_words(t, day) for end, day in days.items() if day is not None}
    words = t(f"club-period.{'-'.join(dates) or 'all'}", **dates)
    return t("club-period.club-only", period=words) if period.club_only else words


def shown_period(club: Club) -> Period:
    """The season's on its own pages, and else tonight."""
    is_season = club.window.route.startswith(SEASON) or not club.tonight
    return club.period if is_season else Period(evening=club.tonight)


def shown_round(club: Club) -> int:
    rounds = len(evening["rounds"]) if (evening := club.evening) else 0
    return min(club.window.ui.get("round", rounds), rounds)


def scoring_rule(t: Texts) -> str:
    return t("club-scoring", n=AVERAGE_GAMES)


def rating_words(t: Texts, rating: float) -> str:
    return f"{rating:.1f}".replace(".", t("club-decimal"))


def cells(t: Texts, name: str, score: Score) -> list[str]:
    """As in `COLUMNS`."""
    rating = rating_words(t, score.rating) if score.rated else "–"
    return [str(score.place), name, rating, str(score.played), str(score.wins)]


def standings(club: Club, scores: Iterable[tuple[str, Score]], *, tappable: bool = False) -> Node:
    t, names, rows = club.t, labels(club.library), []
    for person, score in scores:
        place, name, *figures = cells(t, names[person], score)
        who = h.bdi[name]
        if tappable:
            who = h.button({"type": "button"}, opens(ClubPanels.club_person, person=person))[who]
        rows.append(
            h.tr(data_place=score.place)[
                h.td[place], h.th(scope="row")[who], [h.td[each] for each in figures]
            ]
        )
    heads = [h.th(scope="col")[t(f"club-column.{each}")] for each in COLUMNS]
    return h.table(class_="club-standings")[h.thead[h.tr[heads]], h.tbody[rows]]


def seats(club: Club, ticket: TableTicket) -> Node:
    """From the bow: as it was played, if its result is here."""
    names, points, winners = ticket.crew, dict[str, int | None](), set[str]()
    if found := club.result_at(ticket.tag):
        result, names = found[1], {}
        for seat, one in enumerate(result.get("standings", ())):
            role = one["role"] or ""
            names[role], points[role] = result["names"][seat], one["points"]
            winners |= {role} if seat in result.get("winners", ()) else set()
    return h.ul(class_="club-seats")[
        [
            h.li(data_won=role in winners)[
                face(role),
                h.b[h.bdi[name]],
                h.small[SCREENS[GAME].role(club.t, role)],
                h.i[points.get(role), role in winners and kit.unseen(club.t("results.winner"))],
            ]
            for role, name in names.items()
        ]
    ]


def options_at(ticket: TableTicket) -> Options:
    """With the expansions that its characters bring in, whose cards that table must shuffle in."""
    settled = options_for(ticket.options, [*ticket.crew])
    return ticket.options | {name: True for name in EXPANSIONS if settled[name]}


def rules_words(t: Texts, options: Options, own_rules: list[str]) -> list[str]:
    """Those that differ from the official ones."""
    game = GAMES[GAME]
    usual = fill_options(game.options, {})
    changes = {name: value for name, value in options.items() if value != usual[name]}
    return [*describe(t, game, changes), *own_rules] or [t("club-rules")]


def ticket_link(club: Club, ticket: TableTicket) -> str:
    return f"{club.device.facts.get('address', '')}#{write_ticket(ticket)}"


def ticket_qr(club: Club, ticket: TableTicket) -> Node:
    """Long rules in people's own words go only by the text."""
    if len(link := ticket_link(club, ticket)) > _QR_LIMIT and ticket.own_rules:
        link = ticket_link(club, replace(ticket, own_rules=[club.t("club-rules.elsewhere")]))
    return qr_code(club.t, link)


def television(club: Club) -> tuple[str, Node]:
    """A heading and a picture: tonight's round beside its standings, or the standings alone."""
    t, period = club.t, shown_period(club)
    evening = club.evenings.get(period.evening) if period is not club.period else None
    number = shown_round(club) if evening and not evening.get("closed") else 0
    tickets = club.tickets(number) if number else []
    scores = [*club.season.standings(period).items()][: _TV_ROWS * (1 if tickets else _TV_COLUMNS)]
    columns = -(-len(scores) // _TV_ROWS)
    rows = -(-len(scores) // (columns or 1))
    across = len(tickets) if len(tickets) < 3 + (not scores) else -(-len(tickets) // 2)
    seat_rows = max((len(each.crew) + 2 for each in tickets), default=0)
    seat_rows *= 1 + (across < len(tickets))
    fit = {"across": across, "rows": rows, "seats": seat_rows, "columns": 3 if tickets else columns}
    body = h.div(
        class_=["club-tv", {"crowded": across < len(tickets)}],
        style=";".join(f"--{k}:{v}" for k, v in fit.items()),
    )[
        bool(tickets) and h.div(class_="club-tables")[[_card(club, each) for each in tickets]],
        [standings(club, scores[n * rows :][:rows]) for n in range(columns)],
        not tickets and h.p(class_="muted")[scoring_rule(t) if scores else t("club-no-games")],
    ]
    return t("club-round", round=number) if number else period_words(club, period), body


def project_club(club: Club, opened: bool = False) -> None:
    """After every event, once a second window has been `opened`."""
    window = club.window
    if window.page == "club" and window.changed and (opened or club.projected is not None):
        heading, body = television(club)
        page = h.div(class_="screen sofa", id="page-projector")[
            h.header(class_="bar")[h.h1[heading]], h.main(class_="body", tabindex="0")[body]
        ]
        if (html := markup(page)) != club.projected:
            club.projected = html
            club.device.effects.project(html)


def print_seating(club: Club) -> None:
    """Each table has its code, and room to write its points."""
    t, number = club.t, shown_round(club)
    title = f"{period_words(club, shown_period(club))} · {t('club-round', round=number)}"
    cards = [_card(club, each, ticket_qr(club, each)) for each in club.tickets(number)]
    rules = h.ul[[h.li[line] for line in rules_words(t, club.rules.options, club.rules.own_rules)]]
    _print(club, title, h.div(class_="club-tables")[cards], h.h2[t("rules")], rules)


def print_standings(club: Club) -> None:
    period = shown_period(club)
    table = standings(club, club.season.standings(period).items())
    _print(club, period_words(club, period), table, h.p[scoring_rule(club.t)])


def _print(club: Club, title: str, *content: Node) -> None:
    heading = h.h1[f"{club.t('lifeboat-title')} · {title}"]
    club.device.effects.print(markup(h.div(class_="club-print")[heading, content]))


def _card(club: Club, ticket: TableTicket, code: Node = None) -> Node:
    heading = h.h2[club.t("club-table-number", number=ticket.number)]
    added = [name for name in EXPANSIONS if options_at(ticket).get(name)]
    expansions = code and h.p[", ".join(club.t(f"{GAME}-option-{name}") for name in added)]
    return h.section(class_="panel")[heading, seats(club, ticket), bool(added) and expansions, code]
