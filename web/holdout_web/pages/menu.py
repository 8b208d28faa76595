"""The menu of a match, and who plays each seat."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.engine.views import Move
from holdout_web.app.phone import Phone
from holdout_web.app.scenes import scene_of
from holdout_web.app.sitting import Hosting
from holdout_web.pages.frame import opens, panel, row, sheet, text_field
from holdout_web.pages.home import update_note
from holdout_web.pages.linked import linked_phones
from holdout_web.pages.names import offered_levels
from holdout_web.pages.play import portrait, who
from holdout_web.ui import kit
from holdout_web.ui.screen import do


@panel("menu")
def menu(phone: Phone) -> Node:
    t, sitting = phone.t, phone.sitting
    assert sitting
    hosting = None if phone.course else phone.hosting
    reading = [
        row(t("story"), opens("story"), "lu:scroll-text"),
        row(t("reference"), opens("reference", game=sitting.game.id), "lu:book-open"),
        row(t("rules-in-force"), opens("rules_in_force"), "lu:scale"),
    ]
    leaving = [
        row(t("settings"), opens("settings"), "lu:settings"),
        hosting and row(t("export"), do("export_match"), "lu:download", t("export.about")),
        row(t("menu-leave"), do("leave"), "lu:house", not phone.course and t("menu-leave.about")),
    ]
    running = hosting and not sitting.over and _running(phone, hosting)
    if phone.guest and phone.guest.connected:
        running = row(t("let-a-friend-in"), do("link"), "lu:smartphone-nfc")
    groups = [h.div(class_="menu")[rows] for rows in (reading, running, leaving) if rows]
    return sheet(phone, t("menu"), update_note(phone), groups)


def _running(phone: Phone, hosting: Hosting) -> Node:
    t, table = phone.t, hosting.table
    label, picture = ("resume", "lu:play") if table.paused else ("pause", "lu:pause")
    return [
        table.timed and row(t(label), do("pause", paused=not table.paused), picture),
        row(t("seats"), opens("seats"), "lu:users", t("seats.about")),
        row(t("link-phones"), do("link"), "lu:smartphone-nfc"),
        hosting.linked and row(t("phones"), opens("phones"), "lu:tablet-smartphone"),
        [_table_move(phone, hosting, move) for move in table.record.legal(None)],
    ]


def _table_move(phone: Phone, hosting: Hosting, move: Move) -> Node:
    text = f"{hosting.game.id}-table-{move['type']}"
    if "name" in move:
        return row(phone.t(text), opens("named_move", move=move), "lu:user-plus")
    action = do("table_move", move=move, confirm=phone.t(f"{text}.confirm"))
    return row(phone.t(text), action, "lu:flag")


@panel("named_move")
def named_move(phone: Phone, move: Move) -> Node:
    t, text = phone.t, f"{phone.game}-table-{move['type']}"
    form = h.form({"class": "stack"}, do("table_move", move=move, named=True))[
        h.p[t(f"{text}.confirm")],
        text_field(t("newcomer-name"), "newcomer", autofocus=True),
        h.button(type="submit", class_="button primary")[t("done")],
    ]
    return sheet(phone, t(text), form)


@panel("seats")
def seats(phone: Phone) -> Node:
    t, hosting = phone.t, phone.hosting
    assert hosting
    screens, scene = hosting.screens, scene_of(phone, hosting, public=True)
    rows = [
        row(
            scene.name(seat),
            opens("seat", seat=seat),
            portrait(screens, scene, seat),
            _held_by(phone, hosting, seat),
        )
        for seat in range(len(hosting.table.seating.holders))
    ]
    return sheet(phone, t("seats"), h.div(class_="menu")[rows])


def _held_by(phone: Phone, hosting: Hosting, seat: int) -> str:
    t, holder = phone.t, hosting.table.seating.holders[seat]
    if holder.bot:
        text = f"{hosting.game.id}-bot-{holder.bot}"
        return t("bot-of-level", level=t(text)) if t.has(text) else t("bot")
    if holder.device == hosting.device:
        return t("on-this-phone")
    return t("phone-is-away" if holder.device in hosting.table.away else "on-own-phone")


@panel("seat")
def one_seat(phone: Phone, seat: int) -> Node:
    t, hosting = phone.t, phone.hosting
    assert hosting
    game, holder = hosting.game, hosting.table.seating.holders[seat]
    bots = [
        (t(f"{game.id}-bot-{level}"), do("reseat", seat=seat, bot=level), level == holder.bot)
        for level in offered_levels(t, game.id, game.bot_levels)
    ]
    elsewhere = holder.bot or holder.device != hosting.device
    return sheet(
        phone,
        t("seat"),
        who(hosting.screens, scene_of(phone, hosting, public=True), seat),
        elsewhere and kit.button(t("seat-here"), do("reseat", seat=seat), "primary"),
        [
            kit.button(t("seat-to-phone", name=name), do("reseat", seat=seat, device=device))
            for device, name in linked_phones(phone)
            if holder.bot or device != holder.device
        ],
        h.h3[t("seat-to-bot")],
        kit.choices(t("seat-to-bot"), bots),
        h.form({"class": "stack"}, do("reseat", seat=seat, named=True))[
            h.h3[t("seat-to-newcomer")],
            text_field(t("newcomer-name"), "newcomer"),
            h.button(type="submit", class_="button")[t("seat-hand-over")],
        ],
        holder.pin and kit.button(t("pin-forgotten"), do("forget_pin", seat=seat), "quiet"),
    )
