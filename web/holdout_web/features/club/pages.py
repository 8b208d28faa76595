"""Which of the club's pages a route is, and where Back leads from it."""

from holdout_web.features.box.state import BOX, SHEET
from holdout_web.features.club.boards import television
from holdout_web.features.club.evening_pages import evening_page
from holdout_web.features.club.season_pages import season_page
from holdout_web.features.club.state import SEASON, TABLE, TV, Club
from holdout_web.features.club.table_pages import table_page
from holdout_web.ui.page import Page


def club_page(club: Club) -> Page:
    route = club.window.route
    if route.endswith(TV):
        heading, body = television(club)
        return Page(heading=heading, body=body, sofa=True)
    return {SEASON: season_page, TABLE: table_page}.get(route, evening_page)(club)


def route_of_sheet(club: Club) -> str | None:
    """The club's page that the score sheet on screen was opened from, unless by way of the box."""
    sheet = club.box.sheet
    is_direct = sheet.onward != TABLE or club.box.recorded
    return sheet.onward if club.window.route == SHEET and is_direct else None


def route_above(club: Club) -> str:
    route, duty = club.window.route, club.duty
    is_own_table = route == TABLE and duty and duty.ticket.evening == club.tonight
    return route.rpartition("/")[0] if route.endswith(TV) or is_own_table else BOX
