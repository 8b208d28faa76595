"""What a guest sees between matches: who plays, by which rules, and the vote on them."""

from holdout.engine.names import likeness
from holdout.network.guest import Guest
from holdout_web.features.linking.as_guest import claim_row, is_on, watch
from holdout_web.features.linking.pages import name_field, relay_switch, table_faces
from holdout_web.features.linking.state import Linking
from holdout_web.features.setup.draft import Draft
from holdout_web.features.setup.names_page import owner_status, person_row, portraits, whose
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.features.setup.rules_pages import ballot_paper, summary
from holdout_web.ui import faces, kit
from holdout_web.ui import html as h
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import Page, opens, row
from holdout_web.ui.requests import Panels, Requests


def lobby(linking: Linking, guest: Guest) -> Page:
    t, draft = linking.t, linking.setup.visited
    game = draft and draft.game.id
    rules = draft and [
        row(t("rules"), opens(SetupPanels.table_rules), "lu:scale", summary(linking.setup, draft)),
        row(t("reference"), opens(Panels.reference, game=draft.game.id), "lu:book-open"),
    ]
    more = [
        guest.connected and row(t("invite"), do(Requests.invite), "lu:user-plus"),
        relay_switch(linking, guest),
        row(t("leave-table"), do(Requests.leave_table), "lu:log-out"),
    ]
    body = h.div(class_="page lobby")[
        _oneself(linking, draft),
        h.h2[t("who-plays" if draft else "at-the-table")],
        h.div(class_="stack")[people_here(linking)],
        draft and _not_playing(linking, draft),
        h.div(class_="menu")[rules, more],
    ]
    dock = guest.connected and (ballot_paper(linking.setup) or outlook(linking, guest))
    return Page(heading=t(f"{game}-title") if game else t("the-table"), body=body, dock=dock)


def _oneself(linking: Linking, draft: Draft | None) -> Node:
    t, name, me = linking.t, linking.person["name"], linking.status.own_id
    if not name:
        return [name_field(linking), h.p(role="status")[t("name-wanted")]]
    alike = [
        number
        for number, other in enumerate(draft.group.names if draft else ())
        if draft and likeness(other) == likeness(name) and draft.owner(number) != me
    ]
    if not (draft and alike):
        return name_field(linking)
    typed = not (draft.owner(alike[0]) or draft.group.levels[alike[0]])
    return [
        name_field(linking),
        h.p(role="status")[t("namesake.typed" if typed else "namesake", name=name)],
        typed and kit.button(t("that-is-me"), do(claim_row), "small primary"),
    ]


def people_here(linking: Linking) -> Node:
    draft = linking.setup.visited
    return _rows(linking, draft) if draft else _people(linking)


def _rows(linking: Linking, draft: Draft) -> Node:
    t, status = linking.t, linking.status
    return [
        person_row(
            picture,
            draft.group.names[n] or t("player-number", number=n + 1),
            whose(t, draft, n, status),
        )
        for n, picture in portraits(draft, status.people).items()
    ]


def _not_playing(linking: Linking, draft: Draft) -> Node:
    t, status = linking.t, linking.status
    in_use = {place.device for place in draft.places.values()}
    chips = [
        h.span(class_="chip")[h.bdi[status.name_of(t, device)]]
        for device, line in status.people.items()
        if not line["screen"] and draft.row_of(device) is None
        if line["name"] or device not in (*in_use, status.own_id)
    ]
    return chips and h.div(class_="row")[h.span(class_="muted")[t("not-playing")], chips]


def _people(linking: Linking) -> Node:
    t, status = linking.t, linking.status
    connected = linking.guest is not None and linking.guest.connected
    return [
        person_row(
            faces.face(face),
            status.name_of(t, device),
            t("row-is-you")
            if device == status.own_id
            else connected and owner_status(t, status, device),
        )
        for device, face in table_faces(linking).items()
    ]


def outlook(linking: Linking, guest: Guest) -> Node:
    t, draft, visit = linking.t, linking.setup.visited, guest.visit
    if visit and is_on(guest):
        over = visit.mirror.any_view["result"] is not None
        return [
            h.p(role="status")[t("match-is-over" if over else "match-is-on")],
            kit.button(t("watch-result" if over else "watch"), do(watch), picture="lu:eye"),
        ]
    left_out = draft and draft.row_of(linking.status.own_id) is None and not linking.screen
    text = "sitting-out" if left_out else "waiting-for-deal" if draft else "waiting-for-game"
    return h.p(class_="lobby-status", role="status")[t(text)]
