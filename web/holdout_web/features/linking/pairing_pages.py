"""The panels that lead two people through linking their phones."""

from holdout.table.link.codes import PASTE_LIMIT, write_code
from holdout_web.device.base import Device
from holdout_web.features.linking.state import Linking
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.page import BACK, live, opens, panel
from holdout_web.ui.qr import shown_code
from holdout_web.ui.screen import do


def _scanner(linking: Linking) -> Node:
    t = linking.t
    if linking.device.facts.get("camera") is False:
        return [h.p(class_="muted")[t("no-camera")], _paste_form(linking)]
    return [
        h.video(id="viewfinder", class_="qr", playsinline=True, data_keep=True, aria_hidden="true"),
        kit.button(t("paste-instead"), opens("paste"), "quiet small", picture="lu:clipboard-paste"),
    ]


def _paste_form(linking: Linking) -> Node:
    t = linking.t
    return h.form({"class": "stack"}, do("code_pasted"))[
        h.textarea(
            name="code",
            id="pasted",
            rows=4,
            maxlength=PASTE_LIMIT,
            aria_label=t("paste-here"),
            placeholder=t("paste-here"),
            autocomplete="off",
            data_own=True,
        ),
        h.button(type="submit", class_="button primary")[t("done")],
    ]


def _step(number: int, text: str) -> Node:
    return h.p(class_="pair-step")[h.b[number], h.span[text]]


def _trouble(linking: Linking, cause: str | None, retry: str) -> tuple[Node, Node]:
    t = linking.t
    alone = do("go_alone") if linking.host else BACK
    foot = [kit.button(t("retry"), do(retry), "primary"), kit.button(t("go-alone"), alone)]
    return h.p(role="alert", data_trouble=cause)[t(f"trouble-{cause}")], foot


def pair(linking: Linking) -> Node:
    t, pairing = linking.t, linking.pairing
    if pairing is None:
        return None
    if pairing.step == "trouble":
        body, foot = _trouble(linking, pairing.trouble, "link")
    elif pairing.step == "connecting":
        body = h.div(class_="qr waiting", role="status")[t("connecting")]
        foot = kit.button(t("retry"), do("link"))
    elif pairing.step == "scan":
        body = [_step(2, t("pair-scan")), _scanner(linking)]
        foot = kit.button(t("pair-show-again"), do("pair_step", step="show"))
    else:
        names = linking.connection.guest_names(t).values()
        joined = [h.span(class_="chip")[kit.icon("lu:check"), name] for name in names]
        body = [_step(1, t("pair-show")), shown_code(t, linking.code)]
        body.append(joined and h.p(class_="row")[joined])
        foot = h.div(class_="row")[
            joined and kit.button(t("done"), BACK),
            kit.button(t("pair-next"), do("pair_step", step="scan"), "primary grow"),
        ]
    return panel(t, t("link-phones"), body, foot=foot)


def join(linking: Linking, trouble: str | None = None) -> Node:
    t, guest = linking.t, linking.guest
    link, foot = guest and guest.joining, None
    if trouble:
        body, foot = _trouble(linking, trouble, "join")
    elif link and link.line:
        digits = h.p(class_="check-digits")[link.check_digits()]
        body = [h.p(role="status")[t("join-wait")], digits]
    elif link:
        body = [_step(2, t("join-show")), shown_code(t, link.own and write_code(link.own))]
        foot = kit.button(t("join-scan-again"), do("join"))
    else:
        name = h.label(class_="stack labelled")[
            t("your-name"),
            h.input(
                live("own_name"), id="own-name", value=linking.device.settings.name, dir="auto"
            ),
        ]
        returning = guest is not None and guest.membership is not None
        body = [not returning and name, _step(1, t("join-scan")), _scanner(linking)]
    return panel(t, t("join"), body, foot=foot)


def paste(linking: Linking) -> Node:
    return panel(linking.t, linking.t("paste-instead"), _paste_form(linking))


def knock(linking: Linking) -> Node:
    t, host = linking.t, linking.host
    if not (host and host.knocks):
        return None
    knock = host.knocks[0]
    seats, likely = _seats_on_offer(linking, knock.name)
    picked = linking.window.ui.get(key := f"seats-{knock.device}", likely)
    canvas = linking.window.canvas
    offered = [
        (name, canvas.set(**{key: sorted({*picked} ^ {seat})}), seat in picked)
        for seat, name in seats.items()
    ]
    admit = do("admit", device=knock.device, seats=picked)
    return panel(
        t,
        t("knock", name=knock.name or t("public-screen")),
        h.p[t("knock-check")],
        h.p(class_="check-digits")[knock.link.check_digits()],
        h.h3[t("knock-seats")],
        kit.ticks(t("knock-seats"), offered),
        foot=h.div(class_="pair")[
            kit.button(t("knock-refuse"), do("turn_away", device=knock.device)),
            kit.button(t("knock-admit" if picked else "knock-admit-screen"), admit, "primary"),
        ],
    )


def _seats_on_offer(linking: Linking, name: str) -> tuple[dict[int, str], list[int]]:
    """The seats that a newcomer's phone could take, and the one that it most likely should."""
    seats: dict[int, str] = {}
    if linking.play.hosting:
        seats = dict(enumerate(linking.play.hosting.table.record.state.names))
    elif draft := linking.setup.draft:
        seats = {row: draft.group.names[row] for row in draft.filled() if draft.group.names[row]}
    likely = [seat for seat, known in seats.items() if known.strip().casefold() == name.casefold()]
    if not likely and (draft := linking.setup.draft):
        # The first row is left for the host's own player, unless the table is otherwise full.
        rows = [*range(1, len(draft.group.names)), 0]
        for row in [row for row in rows if row not in draft.filled()][:1]:
            seats[row] = linking.t("knock-new-player", name=name or row + 1)
            likely = [row] if name else []
    return seats, likely[:1]


def servers(device: Device) -> Node:
    t = device.t
    form = h.form({"class": "stack"}, do("save_servers"))[
        h.p[t("servers-how")],
        h.textarea(
            name="servers",
            id="servers",
            rows=4,
            maxlength=2000,
            aria_label=t("servers"),
            placeholder="stun:example.org\nturn:example.org:3478 user password",
            autocapitalize="off",
            spellcheck="false",
            data_own=True,
        )[device.settings.servers],
        h.button(type="submit", class_="button primary")[t("done")],
    ]
    return panel(t, t("servers"), form)
