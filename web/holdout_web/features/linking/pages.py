"""The table beside its matches: its line on the home screen, its phones, and who one is at it."""

from holdout.engine.errors import Refusal
from holdout.engine.names import NAME_LIMIT
from holdout.network.guest import Guest
from holdout.network.membership.table import WINDOW
from holdout.network.messages import RosterLine
from holdout_web.features.linking.arriving import use_relays
from holdout_web.features.linking.as_guest import go_to_table
from holdout_web.features.linking.leaving import dismiss
from holdout_web.features.linking.meeting import be_screen, type_own_name
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.panels import PlayPanels
from holdout_web.features.setup.names_page import cast_of, faces_for, person_row, phone_status
from holdout_web.i18n.wording import Texts
from holdout_web.ui import faces, kit
from holdout_web.ui import html as h
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.notice import Notice, Rank
from holdout_web.ui.page import BACK, live, opens, panel, row, switch
from holdout_web.ui.requests import Panels, Requests


def table_note(linking: Linking) -> Notice | None:
    t, status, guest = linking.t, linking.status, linking.guest
    others = [device for device in status.people if device != status.own_id]
    if not (others or (guest and guest.membership) or linking.room):
        return None
    names = t.listed(status.name_of(t, device) for device in others)
    text = t("your-table" if status.linked else "your-table.unlinked", names=names)
    way_in = (
        (t("to-the-table"), do(go_to_table)) if guest else (t("see-table"), opens(Panels.phones))
    )
    if linking.room and not others:
        text, way_in = t("your-table.empty"), (t("invite"), do(Requests.invite))
    return Notice(
        Rank.STATE, text, "lu:users", kit.button(*way_in, "small"), attrs={"data-table": True}
    )


def knock_call(linking: Linking) -> Notice | None:
    host, t = linking.host, linking.t
    if not (host and host.admission.knocks) or linking.window.is_on_top(LinkingPanels.knock):
        return None
    person = host.admission.knocks[0].person
    name = t("public-screen") if person["screen"] else person["name"] or t("somebody")
    answer = kit.button(t("knock-answer"), opens(LinkingPanels.knock), "small primary")
    text = t("knock", name=name)
    return Notice(Rank.HALT, text, "lu:bell-ring", answer, "alarm", {"id": "knocking"})


def phones(linking: Linking) -> Node:
    t, status, host = linking.t, linking.status, linking.host
    rows = [
        person_row(
            kit.icon("lu:tv" if person["screen"] else "lu:smartphone"),
            name := status.name_of(t, device),
            _about_device(t, device, person),
            kit.icon_button(t("dismiss", name=name), "lu:x", do(dismiss, device=device)),
        )
        for device, person in status.people.items()
        if device != status.own_id
    ]
    someone_is_away = any(line["status"] in ("asleep", "lost") for line in status.people.values())
    way_back = "phones.room" if linking.room else "phones.about"
    ending = "go-alone" if host and host.runner else "close-table"
    more = [
        linking.play.hosted
        and row(t("seats"), opens(PlayPanels.seats), "lu:users", t("seats.about")),
        row(t(ending), do(Requests.leave_table), "lu:smartphone", t(f"{ending}.about")),
    ]
    return panel(
        t,
        t("phones"),
        h.div(class_="stack")[rows],
        someone_is_away and h.p(class_="muted")[t(way_back)],
        h.div(class_="menu")[more],
        foot=kit.button(t("invite"), do(Requests.invite), "primary", picture="lu:user-plus"),
    )


def _about_device(t: Texts, device: str, line: RosterLine) -> str | None:
    if device == WINDOW:
        return t("second-window")
    if line["screen"]:
        return t("screen-is-away") if line["status"] in ("asleep", "lost") else None
    return phone_status(t, line)


def relay_switch(linking: Linking, guest: Guest) -> Node:
    """Not for a phone that has no other link."""
    t, own, link = linking.t, guest.membership, guest.uplink.link
    if not (own and own.relays) or (link and link.relayed):
        return None
    about = t("use-relays.about" if own.online else "relays-learn")
    return switch(t("use-relays"), about, own.online, do(use_relays, on=not own.online))


def own_face(linking: Linking) -> int:
    """As the table shows it: two people never have the same."""
    settings, draft, status = linking.device.settings, linking.setup.shown, linking.status
    if draft and (own := draft.row_of(status.own_id)) is not None:
        return cast_of(draft, status.people).get(own, 0)
    alone = faces.cast([settings.name.strip()], [settings.face])[0]
    return alone if draft else table_faces(linking).get(status.own_id, alone)


def table_faces(linking: Linking) -> dict[str, int]:
    """By device, while no match is being set up."""
    lines = [line for line in linking.status.people.values() if not line["screen"]][: faces.COUNT]
    cast = faces_for([line["name"] for line in lines], lines)
    return {line["device"]: face for line, face in zip(lines, cast, strict=True)}


def name_field(linking: Linking, *, with_face: bool = True) -> Node:
    t, problem, name = linking.t, linking.name_problem, linking.device.settings.name
    face = {"type": "button", "class": "icon-button", "aria-label": t("name-and-face")}
    return [
        h.div(class_="own-name")[
            with_face and h.button(face, opens(Panels.you))[faces.face(own_face(linking))],
            h.input(
                live(type_own_name),
                id="own-name",
                value=name,
                placeholder=t("your-name"),
                aria_label=t("your-name"),
                aria_invalid=problem and "true",
                autocomplete="given-name",
                autocapitalize="words",
                enterkeyhint="done",
                autofocus=not name,
                dir="auto",
            ),
        ],
        name_trouble(t, problem),
    ]


def name_trouble(t: Texts, problem: Refusal | None) -> Node:
    texts = {"name_too_long": "own-name-too-long", "name_is_empty": "name-wanted"}
    words = problem and t(texts.get(problem.code, "own-name-unseen"), limit=NAME_LIMIT)
    return words and h.p(class_="problem", role="alert")[words]


def you(linking: Linking) -> Node:
    t, own = linking.t, own_face(linking)
    tiles = [
        h.button(
            {"type": "button", "aria-label": t("face-number", number=number + 1)},
            do(Requests.setting, name="face", value=number) | kit.pressed(number == own),
        )[faces.face(number)]
        for number in range(faces.COUNT)
    ]
    screen = do(be_screen, on=not linking.screen)
    return panel(
        t,
        t("name-and-face"),
        name_field(linking, with_face=False),
        h.div(class_="face-tiles", role="group", aria_label=t("name-and-face"))[tiles],
        not linking.host
        and h.div(class_="menu")[
            switch(t("be-screen"), t("be-screen.about"), linking.screen, screen)
        ],
        foot=kit.button(t("done"), BACK, "primary"),
    )
