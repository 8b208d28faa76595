"""Playing on linked phones: waiting for the deal, who is missing, and a host that is gone."""

from holdout_web.features.linking.state import Linking
from holdout_web.games import SCREENS
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.page import (
    Page,
    cover,
    note,
    opens,
    panel,
    row,
)
from holdout_web.ui.screen import do


def lobby(linking: Linking) -> Page:
    t, guest = linking.t, linking.guest
    game = guest.game if guest and guest.game in SCREENS else None
    names = [member["name"] or t("public-screen") for member in guest.roster] if guest else []
    body = h.div(class_="page")[
        game and cover(SCREENS[game]),
        h.h2[t("waiting-for-deal")],
        h.p(class_="row")[[h.span(class_="chip")[kit.icon("lu:smartphone"), n] for n in names]],
        game and kit.button(t("reference"), opens("reference", game=game), picture="lu:book-open"),
    ]
    connected = guest is not None and guest.connected
    label, action = ("let-a-friend-in", do("link")) if connected else ("reconnect", do("join"))
    dock = kit.button(t(label), action, "primary", picture="lu:smartphone-nfc")
    gone = (
        guest
        and guest.succession.possible
        and kit.button(t("host-gone"), opens("host_gone"), "small")
    )
    lost = not connected and note("lu:unplug", t("host-is-away"), gone, tone="alarm")
    return Page(heading=t(f"{game}-title") if game else "Holdout", body=body, dock=dock, notes=lost)


def knock_note(linking: Linking) -> Node:
    if not (linking.host and linking.host.knocks):
        return None
    t, name = linking.t, linking.host.knocks[0].name or linking.t("public-screen")
    answer = kit.button(t("knock-answer"), opens("knock"), "small primary")
    return note("lu:smartphone-nfc", t("knock", name=name), answer, tone="alarm")


def link_note(linking: Linking) -> Node:
    t, visiting, guest = linking.t, linking.visiting, linking.guest
    match linking.trouble:
        case "audit" if visiting:
            verdict = visiting.verdict or ("checking" if visiting.visit.ending else "waiting")
            bad = verdict in ("untrue", "rigged", "redealt")
            picture, tone = ("lu:shield-alert", "alarm") if bad else ("lu:shield-check", "")
            return h.div(data_audit=verdict)[note(picture, t(f"audit-{verdict}"), tone=tone)]
        case "host_away" if guest:
            heir = guest.succession
            gone = heir.possible and kit.button(t("host-gone"), opens("host_gone"), "small")
            again = kit.button(t("reconnect"), do("join"), "small primary")
            text = t("host-wanted" if heir.candidate or heir.standing else "host-is-away")
            return note("lu:unplug", text, h.div(class_="row")[gone, again], tone="alarm")
        case "held":
            fix = _reconnect(linking, "small primary")
            return note("lu:unplug", t("refusal-too-few-phones"), fix, tone="alarm")
        case _:
            return knock_note(linking)


def away_note(linking: Linking) -> Node:
    sitting = linking.play.sitting
    if not sitting or sitting.over or not (away := sitting.mirror.shown["away"]):
        return None
    names = ", ".join(sitting.mirror.any_view["names"][seat] for seat in away)
    text = linking.t("out-of-touch", names=names)
    return h.div(data_away=True)[note("lu:unplug", text, _reconnect(linking, "small"))]


def _reconnect(linking: Linking, look: str) -> Node:
    return kit.button(linking.t("reconnect"), opens("phones") if linking.host else do("link"), look)


def phones(linking: Linking) -> Node:
    t, host = linking.t, linking.host
    present = host.present() if host else []
    rows = [
        h.li(class_="shelved")[
            h.div(class_="menu-row")[
                kit.icon("lu:smartphone" if device in present else "lu:unplug"),
                h.span(class_="menu-text")[
                    h.b[name],
                    h.span(class_="muted")[t("in-touch" if device in present else "phone-is-away")],
                ],
            ],
            kit.icon_button(t("dismiss", name=name), "lu:x", do("dismiss", device=device)),
        ]
        for device, name in linking.connection.guest_names(t).items()
    ]
    more = [
        linking.play.hosting and row(t("seats"), opens("seats"), "lu:users", t("seats.about")),
        row(t("go-alone"), do("go_alone"), "lu:smartphone", t("go-alone.about")),
    ]
    return panel(
        t,
        t("phones"),
        rows and h.ul(class_="menu")[rows],
        h.p(class_="muted")[t("phones.about")],
        h.div(class_="menu")[more],
        foot=kit.button(t("show-code"), do("link"), "primary", picture="lu:qr-code"),
    )


def host_gone(linking: Linking) -> Node:
    t, guest = linking.t, linking.guest
    if not (guest and guest.membership and (copy := guest.succession.copy)):
        return None
    heir = guest.succession
    if heir.standing:
        text = t("standing", have=len(heir.shares), need=copy.threshold)
        foot = [
            kit.button(t("show-code"), do("link"), picture="lu:qr-code"),
            kit.button(t("cancel"), do("succession", act="withdraw")),
        ]
    elif heir.candidate:
        named = (member["name"] for member in guest.roster if member["device"] == heir.candidate)
        name, agreed = next(named, "") or t("another-guest"), guest.membership.promised is not None
        text = t("consented" if agreed else "consent-question", name=name)
        foot = not agreed and kit.button(t("consent"), do("succession", act="consent"), "primary")
    else:
        text = t("host-gone.about", need=copy.threshold, holders=len(copy.holders))
        foot = kit.button(t("stand"), do("succession", act="stand"), "primary")
    return panel(t, t("host-gone"), h.p(role="status")[text], foot=foot)
