"""The panels that lead two people through linking their phones."""

from functools import lru_cache

from holdout_web.ui import html as h
from holdout_web.ui.html import Node
from markupsafe import Markup

from holdout.table.link.codes import PASTE_LIMIT, write_code
from holdout_web.app.phone import Phone
from holdout_web.pages.frame import BACK, live, opens, panel, sheet
from holdout_web.pages.linked import linked_phones
from holdout_web.ui import kit
from holdout_web.ui.screen import Canvas, do


@lru_cache(maxsize=4)
def _qr(text: str) -> Markup:
    import segno

    code = segno.make(text, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))


def _shown(phone: Phone, text: str | None) -> Node:
    t = phone.t
    if not text:
        return h.div(class_="qr waiting", role="status")[t("making-code")]
    return [
        h.div(class_="qr", role="img", aria_label=t("qr-code"), data_code=text)[_qr(text)],
        h.div(class_="game-more")[
            kit.button(t("copy"), {"data-copy": text}, "quiet small", picture="lu:copy"),
            kit.button(t("send"), {"data-share": text}, "quiet small", picture="lu:share-2"),
        ],
    ]


def _scanner(phone: Phone) -> Node:
    t = phone.t
    if phone.device.get("camera") is False:
        return [h.p(class_="muted")[t("no-camera")], _paste_form(phone)]
    return [
        h.video(id="viewfinder", class_="qr", playsinline=True, data_keep=True, aria_hidden="true"),
        kit.button(t("paste-instead"), opens("paste"), "quiet small", picture="lu:clipboard-paste"),
    ]


def _paste_form(phone: Phone) -> Node:
    t = phone.t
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


def _trouble(phone: Phone, cause: str | None, retry: str) -> tuple[Node, Node]:
    t = phone.t
    alone = do("go_alone") if phone.host else BACK
    foot = [kit.button(t("retry"), do(retry), "primary"), kit.button(t("go-alone"), alone)]
    return h.p(role="alert", data_trouble=cause)[t(f"trouble-{cause}")], foot


@panel("pair")
def pair(phone: Phone) -> Node:
    t, pairing = phone.t, phone.pairing
    if pairing is None:
        return None
    if pairing.step == "trouble":
        body, foot = _trouble(phone, pairing.trouble, "link")
    elif pairing.step == "connecting":
        body = h.div(class_="qr waiting", role="status")[t("connecting")]
        foot = kit.button(t("retry"), do("link"))
    elif pairing.step == "scan":
        body = [_step(2, t("pair-scan")), _scanner(phone)]
        foot = kit.button(t("pair-show-again"), do("pair_step", step="show"))
    else:
        joined = [h.span(class_="chip")[kit.icon("lu:check"), n] for _, n in linked_phones(phone)]
        body = [_step(1, t("pair-show")), _shown(phone, pairing.code(phone))]
        body.append(joined and h.p(class_="row")[joined])
        foot = h.div(class_="row")[
            joined and kit.button(t("done"), BACK),
            kit.button(t("pair-next"), do("pair_step", step="scan"), "primary grow"),
        ]
    return sheet(phone, t("link-phones"), body, foot=foot)


@panel("join")
def join(phone: Phone, trouble: str | None = None) -> Node:
    t, guest = phone.t, phone.guest
    link, foot = guest and guest.joining, None
    if trouble:
        body, foot = _trouble(phone, trouble, "join")
    elif link and link.line:
        digits = h.p(class_="check-digits")[link.check_digits()]
        body = [h.p(role="status")[t("join-wait")], digits]
    elif link:
        body = [_step(2, t("join-show")), _shown(phone, link.own and write_code(link.own))]
        foot = kit.button(t("join-scan-again"), do("join"))
    else:
        name = h.label(class_="stack labelled")[
            t("your-name"),
            h.input(live("own_name"), id="own-name", value=phone.settings.name, dir="auto"),
        ]
        returning = guest is not None and guest.membership is not None
        body = [not returning and name, _step(1, t("join-scan")), _scanner(phone)]
    return sheet(phone, t("join"), body, foot=foot)


@panel("paste")
def paste(phone: Phone) -> Node:
    return sheet(phone, phone.t("paste-instead"), _paste_form(phone))


@panel("knock")
def knock(phone: Phone) -> Node:
    t, host = phone.t, phone.host
    if not (host and host.knocks):
        return None
    knock = host.knocks[0]
    seats, likely = _seats_on_offer(phone, knock.name)
    picked = phone.ui.get(key := f"seats-{knock.device}", likely)
    canvas = Canvas(t=t, ui=phone.ui)
    offered = [
        (name, canvas.set(**{key: sorted({*picked} ^ {seat})}), seat in picked)
        for seat, name in seats.items()
    ]
    admit = do("admit", device=knock.device, seats=picked)
    return sheet(
        phone,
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


def _seats_on_offer(phone: Phone, name: str) -> tuple[dict[int, str], list[int]]:
    """The seats that a newcomer's phone could take, and the one that it most likely should."""
    seats: dict[int, str] = {}
    if phone.hosting:
        seats = dict(enumerate(phone.hosting.table.record.state.names))
    elif draft := phone.draft:
        seats = {row: draft.group.names[row] for row in draft.filled() if draft.group.names[row]}
    likely = [seat for seat, known in seats.items() if known.strip().casefold() == name.casefold()]
    if not likely and (draft := phone.draft):
        # The first row is left for the host's own player, unless the table is otherwise full.
        rows = [*range(1, len(draft.group.names)), 0]
        for row in [row for row in rows if row not in draft.filled()][:1]:
            seats[row] = phone.t("knock-new-player", name=name or row + 1)
            likely = [row] if name else []
    return seats, likely[:1]


@panel("invite")
def invite(phone: Phone) -> Node:
    t, address = phone.t, phone.device["address"]
    local = address.split("/")[2].split(":")[0] in ("localhost", "127.0.0.1")
    warning = local and h.p(class_="problem")[t("invite-local")]
    return sheet(phone, t("invite"), h.p[t("invite-how")], warning, _shown(phone, address))


@panel("servers")
def servers(phone: Phone) -> Node:
    t = phone.t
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
        )[phone.settings.servers],
        h.button(type="submit", class_="button primary")[t("done")],
    ]
    return sheet(phone, t("servers"), form)
