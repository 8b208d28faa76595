"""The organiser's page: who has come, the tables, and tonight's standings."""

from collections import defaultdict
from collections.abc import Iterator

from holdout.club.codes import TableTicket
from holdout.club.evening import ClubEvening, waiting
from holdout.club.season import Period
from holdout.club.seating import SMALLEST, largest_table
from holdout.engine.names import likeness
from holdout_web.features.box.state import VOTE
from holdout_web.features.club import boards, organising
from holdout_web.features.club.organising import move_to_table, tick_person
from holdout_web.features.club.panels import ClubPanels
from holdout_web.features.club.person_pages import merge_people, rename_row
from holdout_web.features.club.playing import score_table, serve_table
from holdout_web.features.club.season_pages import second_window, standings_or_blank, ways_out
from holdout_web.features.club.state import EVENING, SEASON, TV, Club
from holdout_web.features.club.table_pages import result_buttons
from holdout_web.features.library.actions import restore_result
from holdout_web.features.library.backups import back_up
from holdout_web.games.lifeboat.portraits import face
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import Page, note, opens, panel, row, takes_lists
from holdout_web.ui.qr import ways_to_send
from holdout_web.ui.requests import Panels, Requests

_REGULAR_FOR = 60
"""Days. Whoever has not played for longer, by the latest result, is listed apart."""


def evening_page(club: Club) -> Page:
    t, evening, ui = club.t, club.evening, club.window.ui
    right = [kit.icon_button(t("menu"), "lu:ellipsis-vertical", opens(ClubPanels.club_menu))]
    if not (evening and evening["rounds"]):
        body = h.div(class_="page")[_company(club), h.div(class_="menu")[_rules_row(club)]]
        return Page(heading=t("club-who"), body=body, dock=_seat_button(club), right=right)
    right.insert(0, kit.icon_button(t("club-tv"), "lu:tv", do(Requests.go, route=EVENING + TV)))
    tonight, tab = Period(evening=club.tonight), ui.get("tab", "tables")
    if evening.get("closed"):
        again = kit.icon_button(t("club-close.file"), "lu:download", do(back_up))
        body = h.div(class_="page")[
            note("lu:shield-check", t("club-close.done"), again), standings_or_blank(club, tonight)
        ]
        heading = boards.period_words(club, tonight)
        return Page(heading=heading, body=body, dock=ways_out(club), right=right)
    tabs = [
        (t(f"club-tab.{n}", n=len(evening["present"])), club.window.canvas.set(tab=n), n == tab)
        for n in ("tables", "people", "standings")
    ]
    if tab == "people":
        content = _company(club)
    else:
        content = _round(club, evening) if tab == "tables" else standings_or_blank(club, tonight)
    body = h.div(class_="page club")[kit.choices(t("club-evening"), tabs), content]
    heading = t("club-round", round=boards.shown_round(club))
    return Page(heading=heading, body=body, dock=_onward(club, evening), right=right)


def menu_panel(club: Club) -> Node:
    t, evening = club.t, club.evening
    closed = bool(evening and evening.get("closed"))
    playing = bool(evening and evening["rounds"]) and not closed
    rows = [
        playing and row(t("club-print.seating"), do(boards.print_seating), "lu:printer"),
        (playing or closed)
        and [
            row(t("club-print.standings"), do(boards.print_standings), "lu:printer"),
            second_window(club),
        ],
        playing and _rules_row(club),
        playing
        and organising.is_untouched(club)
        and [
            row(t("club-again"), do(organising.seat_again), "lu:shuffle"),
            row(t("club-drop"), do(organising.drop_round), "lu:undo-2"),
        ],
        row(t("club-scan"), opens(Panels.scan), "lu:scan-line"),
        row(t("club-season"), do(Requests.go, route=SEASON), "lu:trophy"),
        playing
        and row(t("club-close"), do(organising.close_evening), "lu:moon", t("club-close.about")),
        closed
        and [
            row(t("club-close.reopen"), do(organising.reopen_evening), "lu:undo-2"),
            row(t("club-close.another"), do(organising.begin_evening), "lu:plus"),
        ],
    ]
    return panel(t, t("club-evening"), h.div(class_="menu")[rows])


def table_panel(club: Club, round_: int, number: int) -> Node:
    if not (evening := club.evening) or round_ > len(evening["rounds"]):
        return None
    t, ticket = club.t, club.tickets(round_)[number - 1]
    title = t("club-round-table", **ticket.tag)
    if found := club.result_at(ticket.tag):
        return panel(t, title, boards.seats(club, ticket), foot=result_buttons(club, found[0]))
    totals = opens(ClubPanels.club_totals, round_=round_, number=number)
    removed = club.season.tables.get((ticket.evening, round_, number))
    seats = [
        kit.button(
            [face(role), h.bdi[ticket.crew[role]]], opens(ClubPanels.club_seat, person=n), "small"
        )
        for role, n in evening["rounds"][round_ - 1][number - 1].items()
    ]
    return panel(
        t,
        title,
        removed
        and note(
            "lu:trash-2",
            t("club-result.gone"),
            kit.button(t("results.restore"), do(restore_result, match=removed), "small"),
        ),
        h.p[t("club-ticket")],
        boards.ticket_qr(club, ticket),
        h.div(class_="game-more")[ways_to_send(t, f"{title}\n{boards.ticket_link(club, ticket)}")],
        h.div(class_="menu")[
            row(t("club-totals-only"), totals, "lu:pencil", t("club-totals-only.when"))
        ],
        round_ == len(evening["rounds"])
        and [h.h3[t("club-move")], h.div(class_="pair ticks")[seats]],
        foot=h.div(class_="pair")[
            kit.button(t("club-play.here"), do(serve_table, round_=round_, number=number), "small"),
            kit.button(
                t("club-play.score"), do(score_table, round_=round_, number=number), "small primary"
            ),
        ],
    )


def seat_panel(club: Club, person: int) -> Node:
    if not (evening := club.evening):
        return None
    t, out = club.t, do(move_to_table, person=person, number=None)
    buttons = [*_free_seats(club, evening, person), kit.button(t("club-move.out"), out, "small")]
    who = evening["people"][person]
    rename = h.div(class_="menu")[rename_row(t, who["id"], who["name"])]
    return panel(t, who["name"], h.div(class_="stack")[buttons], rename)


def _company(club: Club) -> Node:
    t, names, here = club.t, organising.roster(club), organising.present(club)
    outings = club.season.outings
    since = max((each[-1].day for each in outings.values()), default=0) - _REGULAR_FOR
    groups: tuple[list[str], list[str]] = [], []
    for person in sorted(names, key=lambda each: likeness(names[each]).replace("ё", "е")):
        groups[person in outings and outings[person][-1].day < since].append(person)
    regulars, others = (
        group
        and kit.ticks(
            t("club-who"),
            [
                (h.bdi[names[p]], do(tick_person, person=p, here=p not in here), p in here)
                for p in group
            ],
        )
        for group in groups
    )
    last = len(
        {club.library.people.person_of(each["id"]) for each in organising.last_company(club)}
    )
    same = kit.button(t("club-who.same", n=last), do(organising.tick_as_last_time), "small")
    evening = club.evening
    return [
        h.form({"class": "club-entry"}, do(organising.add_people))[
            h.input(
                takes_lists(organising.add_people),
                id=f"club-name-{club.edits}",
                name="club-name",
                placeholder=t("club-who.new"),
                aria_label=t("club-who.new"),
                autocomplete="off",
                autocapitalize="words",
                dir="auto",
                data_own=True,
            ),
            h.button(type="submit", class_="button small")[t("club-who.add")],
        ],
        not names and h.p(class_="muted")[t("club-who.first")],
        last > 0 and not (evening and evening["rounds"]) and same,
        regulars,
        others and [h.h2[t("club-who.others")], others],
    ]


def _round(club: Club, evening: ClubEvening) -> Node:
    t, shown, rounds = club.t, boards.shown_round(club), len(evening["rounds"])
    late = {each.round for each in club.unfinished()}
    turns = [
        (t("club-round" if n not in late or n == rounds else "club-round.open", round=n),
         club.window.canvas.set(round=n if n < rounds else None), n == shown)
        for n in range(1, rounds + 1)
    ]  # fmt: skip
    return [
        list(_at_two_tables(club, evening, shown)),
        shown == rounds and list(_loose_ends(club, evening)),
        [_table(club, each, evening) for each in club.tickets(shown)],
        rounds > 1 and kit.choices(t("club-tab.tables"), turns),
    ]


def _table(club: Club, ticket: TableTicket, evening: ClubEvening) -> Node:
    t, found = club.t, club.result_at(ticket.tag)
    state = h.span(class_="chip", data_on=bool(found))[
        t("club-state.in" if found else "club-state")
    ]
    action = opens(ClubPanels.club_table, round_=ticket.round, number=ticket.number)
    picture = "lu:check" if found else "lu:qr-code"
    return h.section(class_="panel club-card")[
        row(t("club-table-number", number=ticket.number), action, picture, None, state),
        boards.seats(club, ticket),
        list(_other_spellings(club, ticket, evening)),
    ]


def _other_spellings(club: Club, ticket: TableTicket, evening: ClubEvening) -> Iterator[Node]:
    """Someone whom nobody ticked has played the character of someone who is missing."""
    if not (found := club.result_at(ticket.tag)):
        return
    person_of, result = club.library.people.person_of, found[1]
    crew = evening["rounds"][ticket.round - 1][ticket.number - 1]
    ticked = {person_of(each["id"]) for each in evening["people"]}
    for who, one in zip(result.get("people", ()), result.get("standings", ()), strict=False):
        if who and person_of(who["id"]) not in ticked and (role := one["role"] or "") in crew:
            kept = evening["people"][crew[role]]
            if person_of(kept["id"]) not in club.season.tablemates(person_of(who["id"])):
                merge = do(merge_people, other=who["id"], kept=kept["id"], name=kept["name"])
                words = club.t("club-merge.question", other=who["name"], kept=kept["name"])
                yield note("lu:merge", words, kit.button(club.t("yes"), merge, "small"))


def _at_two_tables(club: Club, evening: ClubEvening, round_: int) -> Iterator[Node]:
    """A table that kept its old code after a move hands in someone who sits elsewhere."""
    tables = defaultdict[int, list[str]](list)
    for number, crew in enumerate(organising.as_played(club, evening, round_), 1):
        for person in crew.values():
            tables[person].append(str(number))
    for person, numbers in tables.items():
        if len(numbers) > 1:
            name, both = evening["people"][person]["name"], club.t.listed(numbers)
            words = club.t("club-at-two-tables", name=name, tables=both)
            yield note("lu:triangle-alert", words, tone="alarm")


def _loose_ends(club: Club, evening: ClubEvening) -> Iterator[Node]:
    """Who has come since the round was seated, and who is seated but has been unticked."""
    t, people, number = club.t, evening["people"], len(evening["rounds"])
    for person in waiting(evening):
        seats = _free_seats(club, evening, person)
        words = t("club-late" if seats else "club-late.next", name=people[person]["name"])
        yield h.div(class_="stack")[h.b[words], seats and h.div(class_="choices")[seats]]
    for ticket, crew in zip(club.tickets(number), evening["rounds"][-1], strict=True):
        for person in () if club.result_at(ticket.tag) else crew.values():
            if person not in evening["present"]:
                out = do(move_to_table, person=person, number=None)
                words = t("club-leaving", name=people[person]["name"])
                yield note("lu:log-out", words, kit.button(t("club-leaving.now"), out, "small"))


def _free_seats(club: Club, evening: ClubEvening, person: int) -> list[Node]:
    tables = zip(club.tickets(len(evening["rounds"])), evening["rounds"][-1], strict=True)
    return [
        kit.button(
            club.t("club-move.to", number=ticket.number),
            do(move_to_table, person=person, number=ticket.number),
            "small",
            note=club.t("club-move.makes", n=len(crew) + 1),
        )
        for ticket, crew in tables
        if len(crew) < largest_table(ticket.options)
        and person not in crew.values()
        and not club.result_at(ticket.tag)
    ]


def _onward(club: Club, evening: ClubEvening) -> Node:
    t, is_due = club.t, any(each.round == len(evening["rounds"]) for each in club.unfinished())
    scan = kit.button(t("club-scan"), opens(Panels.scan), "primary", picture="lu:scan-line")
    close = kit.button(t("club-close"), do(organising.close_evening))
    return _seat_button(club, scan if is_due else close, "" if is_due else "primary")


def _seat_button(club: Club, beside: Node = None, look: str = "primary") -> Node:
    t, plans, evening = club.t, organising.table_plans(club), club.evening
    label = t("club-next", round=len(evening["rounds"]) + 1 if evening else 1)
    if not plans:
        button = kit.barred(label, t("refusal-club-table-too-small", least=SMALLEST))
        return h.div(class_="pair")[beside, button]
    sizes = " + ".join(map(str, plans[0]))
    about = t("club-next.sizes", n=sum(plans[0]), tables=len(plans[0]), sizes=sizes)
    ways = [
        (
            t("club-next.tables", n=len(each)),
            club.window.canvas.set(tables=len(each)),
            each == plans[0],
        )
        for each in sorted(plans, key=len)
    ]
    button = kit.button(label, do(organising.seat_next_round), look, note=about)
    return [
        len(ways) > 1 and look and kit.choices(t("club-tab.tables"), ways),
        h.div(class_="pair")[beside, button],
    ]


def _rules_row(club: Club) -> Node:
    about = "; ".join(boards.rules_words(club.t, club.rules.options, club.rules.own_rules))
    return row(club.t("rules"), do(Requests.go, route=VOTE), "lu:scale", about)
