"""What a table's phone shows, one result with its code, and the scanner."""

from holdout.club.codes import write_result
from holdout.club.results import Finished, is_detailed
from holdout_web.features.box.scoring import correct_result
from holdout_web.features.club import boards
from holdout_web.features.club.panels import ClubPanels
from holdout_web.features.club.playing import (
    play_apart,
    play_table,
    score_table,
    ticket_to_deal,
)
from holdout_web.features.club.state import EVENING, SEASON, Club
from holdout_web.features.club.taking import name_game, take_club_code
from holdout_web.features.library.actions import remove_result
from holdout_web.features.library.history import labels, ranked_seats
from holdout_web.features.library.pages import result_rows
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.notice import Notice, Rank
from holdout_web.ui.page import Page, blank, opens, panel, takes_lists
from holdout_web.ui.qr import qr_code, ways_to_send
from holdout_web.ui.requests import Panels, Requests


def table_page(club: Club) -> Page:
    t, duty = club.t, club.duty
    scan = kit.button(t("club-table.scan"), opens(Panels.scan), "primary", picture="lu:scan-line")
    if not duty:
        return Page(
            heading=t("club-table"), body=blank("lu:qr-code", t("club-table.how")), dock=scan
        )
    ticket, heading = duty.ticket, t("club-round-table", **duty.ticket.tag)
    seats = h.div(class_="panel club-card")[boards.seats(club, ticket)]
    if found := club.result_at(ticket.tag):
        is_organiser = ticket.evening == club.tonight
        code = not is_organiser and _result_code(club, *found)
        back = kit.button(t("club-evening.back"), do(Requests.go, route=EVENING), "primary")
        body = h.div(class_="page")[code, seats, result_buttons(club, found[0])]
        return Page(heading=heading, body=body, dock=back if is_organiser else scan)
    rules = boards.rules_words(t, boards.options_at(ticket), ticket.own_rules)
    body = h.div(class_="page")[
        seats, h.h2[t("rules")], h.ul(class_="club-rules")[[h.li[each] for each in rules]]
    ]
    dock = [
        kit.button(t("club-play.box"), do(score_table), "primary", picture="lu:package-open"),
        h.div(class_="pair")[
            kit.button(t("club-play.one"), do(play_table), "small"),
            kit.button(t("club-play.linked"), do(play_table, linked=True), "small"),
        ],
    ]
    right = kit.icon_button(t("club-table.scan"), "lu:scan-line", opens(Panels.scan))
    return Page(heading=heading, body=body, dock=dock, right=right)


def me_panel(club: Club) -> Node:
    t, names = club.t, club.duty.ticket.crew.values() if club.duty else ()
    buttons = [kit.button(h.bdi[n], do(play_table, linked=True, me=n), "small") for n in names]
    return panel(t, t("club-me"), h.p[t("club-me.about")], h.div(class_="pair ticks")[buttons])


def result_panel(club: Club, match: str) -> Node:
    t = club.t
    if not (result := club.season.results.get(match)):
        return panel(t, t("club-result"), h.p[t("club-result.gone")])
    table = h.table(class_="tally")[result_rows(club.library, result, labels(club.library))]
    code = _result_code(club, match, result)
    return panel(t, name_game(club, result), code, table, foot=result_buttons(club, match))


def result_buttons(club: Club, match: str) -> Node:
    t, route = club.t, club.window.route
    correct = do(correct_result, match=match, onward=SEASON if route == "play" else route)
    if not is_detailed(result := club.library.wins[match]):
        correct = opens(ClubPanels.club_totals, match=match)
    return h.div(class_="pair")[
        kit.button(t("delete"), do(remove_result, match=match), "small", picture="lu:trash-2"),
        "standings" in result
        and kit.button(t("club-result.correct"), correct, "small", picture="lu:pencil"),
    ]


def scan_panel(club: Club) -> Node:
    t, has_camera = club.t, club.device.facts.get("camera") is not False
    # Patches leave the viewfinder alone.
    video = h.video({"playsinline": True, "data-keep": True}, id="club-camera", class_="qr")
    form = h.form({"class": "club-entry"}, do(take_club_code))[
        h.input(
            takes_lists(take_club_code),
            name="club-code",
            placeholder=t("paste-instead"),
            aria_label=t("paste-instead"),
            autocomplete="off",
            data_own=True,
        ),
        h.button(type="submit", class_="button small")[t("club-scan.take")],
    ]
    how = h.p[t("club-scan.how" if has_camera else "no-camera")]
    return panel(t, t("club-scan.title"), how, has_camera and video, foot=form)


def mark_tables_game(club: Club, page: Page) -> None:
    """Its names screen says whose game it is, and its last screen leads to the organiser."""
    t, window, active = club.t, club.window, club.setup.play.active
    if window.page == "new" and (ticket := ticket_to_deal(club, window.game)):
        apart = kit.icon_button(t("club-dealing.apart"), "lu:x", do(play_apart))
        page.notices.append(
            Notice(Rank.STATE, t("club-dealing", **ticket.tag), "lu:armchair", apart)
        )
    if not (active and page.ended and page.dock):
        return
    for (evening, *_), key in club.season.tables.items():
        if (
            key in club.season.results
            and club.season.results[key].get("identity") == active.identity
        ):
            is_in = evening == club.tonight
            action = do(Requests.go, route=EVENING) if is_in else opens(Panels.result, match=key)
            label = t("club-evening.back" if is_in else "club-result.show")
            page.dock = [kit.button(label, action, "primary", picture="lu:qr-code"), page.dock]


def _result_code(club: Club, match: str, result: Finished) -> Node:
    """The text that is sent has the score for people to read, and then the code."""
    if not is_detailed(result):
        return None
    t, code, standings = club.t, write_result(match, result), result.get("standings", [])
    score = ", ".join(
        f"{result['names'][n]} {standings[n]['points']}" for n in ranked_seats(result)
    )
    return [
        h.p[t("club-result.how")],
        qr_code(t, code),
        h.div(class_="game-more")[ways_to_send(t, f"{name_game(club, result)}: {score}.\n{code}")],
    ]
