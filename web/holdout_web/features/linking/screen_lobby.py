"""What a public screen shows between matches, to be read from across the room."""

from holdout.network.guest import Guest
from holdout.network.membership.room import is_invitation
from holdout_web.features.linking.lobby_page import lobby, outlook, people_here
from holdout_web.features.linking.room import table_link
from holdout_web.features.linking.state import Linking
from holdout_web.features.setup.rules_pages import ballot_paper, summary
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import Page, opens
from holdout_web.ui.qr import qr_code
from holdout_web.ui.requests import Panels, Requests


def lobby_for(linking: Linking) -> Page:
    if not (guest := linking.guest):
        return Page(heading="Holdout", body=None)
    is_screen = linking.screen or guest.uplink.is_window
    return (_screen_lobby if is_screen else lobby)(linking, guest)


def _screen_lobby(linking: Linking, guest: Guest) -> Page:
    t, draft = linking.t, linking.setup.visited
    vote = ballot_paper(linking.setup)
    rules = draft and h.p(class_="muted")[f"{t('rules')}: {summary(linking.setup, draft)}"]
    body = h.div(class_="screen-lobby")[
        _way_in(linking, guest),
        h.section(class_="stack")[
            h.h2[t("who-plays" if draft else "at-the-table")],
            h.div(class_="screen-people")[people_here(linking)],
            h.div(class_="stack screen-vote")[vote] if vote else rules,
        ],
    ]
    controls = not guest.uplink.is_window and [
        kit.icon_button(t("is-a-screen"), "lu:tv", opens(Panels.you)),
        kit.icon_button(t("leave-table"), "lu:log-out", do(Requests.leave_table)),
    ]
    return Page(
        heading=t(f"{draft.game.id}-title") if draft else t("the-table"),
        right=controls,
        body=body,
        dock=guest.connected and not vote and outlook(linking, guest),
        sofa=True,
    )


def _way_in(linking: Linking, guest: Guest) -> Node:
    t, code = linking.t, guest.connected and guest.roster.way_in
    if not code:
        return None
    by_link = is_invitation(code)
    return h.section(class_="stack screen-code")[
        qr_code(t, table_link(linking) if by_link else code),
        h.p[t("screen-join.link" if by_link else "screen-join.code")],
    ]
