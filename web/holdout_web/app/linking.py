"""Keeps the phone's station and the rest of the app in step, after every event."""

from typing import Any

from holdout.engine.plain import to_plain
from holdout.engine.record import Record
from holdout.games import GAMES
from holdout.table.journal import Journal
from holdout.table.link.circle import Membership
from holdout.table.link.codes import likely_trouble
from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.link.inherit import inherit
from holdout_web.app import library, pairing, setup
from holdout_web.app.phone import Event, Phone, on
from holdout_web.app.sitting import Hosting
from holdout_web.app.visiting import Visiting

TICK = 1_000


@on("link_report")
def take_link_report(phone: Phone, event: Event) -> None:
    if phone.station:
        phone.station.report(event)


@on("vault_report")
def take_vault_report(phone: Phone, event: Event) -> None:
    if phone.host:
        phone.host.keeper.report(event)
    elif (guest := phone.guest) and (items := guest.succession.opened_items(event)) is not None:
        phone.station = host = inherit(guest, items, GAMES)
        assert host.table
        if phone.sitting:
            library.delete_match(phone, {"match": phone.sitting.match, "sure": True})
        library.sit_down(phone, Hosting(host.match, host.table, Journal()))
        phone.say(phone.t("you-are-the-host"))


@on("visit_read")
def recall_visit(phone: Phone, event: Event) -> None:
    if isinstance(sitting := phone.sitting, Visiting) and sitting.match == event["match"]:
        sitting.recall(event["rows"] or {})


@on("audit")
def audit_a_little(phone: Phone, event: Event) -> None:
    if isinstance(sitting := phone.sitting, Visiting):
        if sitting.check_a_little():
            phone.later("audit", 0, event)
        else:
            phone.changed = True


def keep_links(phone: Phone) -> None:
    if station := phone.station:
        station.tick()
        while station.notices and phone.station is station:
            _take_notice(phone, station.notices.pop(0))
            phone.changed = True
    if phone.host:
        _run_host(phone, phone.host)
    if phone.guest:
        _run_guest(phone, phone.guest)
    _follow_pairing(phone)
    _give_orders(phone)
    if (outlook := _outlook(phone)) != phone.link_outlook:
        phone.link_outlook, phone.changed = outlook, True


def _run_host(phone: Phone, host: Host) -> None:
    if host.dealt and phone.draft:
        dealt, host.dealt = host.dealt, None
        table = setup.lay_table(phone.draft, Record(phone.draft.game, dealt), host.circle)
        host.seat(library.begin_match(phone, table).match, table)
    host.publish()
    if (hosting := phone.hosting) and host.table:
        hosting.linked = bool(host.circle.guests())
        hosting.extras = host.keepsake() if hosting.linked else {}
    if host.knocks and phone.panels and phone.panels[-1].name == "pair":
        phone.ui.pop("seats", None)
        phone.open("knock")
    if not host.knocks:
        phone.close("knock")


def _run_guest(phone: Phone, guest: Guest) -> None:
    if (own := guest.membership) and to_plain(own) != phone.membership_stored:
        phone.memberships[own.circle], phone.membership_stored = own, to_plain(own)
        phone.store(f"device/circle/{own.circle}", phone.membership_stored)
    visit, sitting = guest.visit, phone.sitting
    if visit and visit.updates and not (isinstance(sitting, Visiting) and sitting.visit is visit):
        library.leave_match(phone)
        library.sit_down(phone, sitting := Visiting(guest, visit))
        answer = {"do": "visit_read", "match": sitting.match}
        phone.effect("read", prefix=f"match/{sitting.match}/", answer=answer)
        phone.effect("persist")
        phone.changed = True
    if isinstance(sitting, Visiting) and sitting.visit.ending and not sitting.verdict:
        phone.alarms.setdefault("audit", (phone.now + 50, {"do": "audit"}))
    if not guest.membership and not phone.is_open("join"):
        pairing.hang_up(phone)
    if guest.connected:
        phone.close("host_gone")


def _take_notice(phone: Phone, notice: dict[str, Any]) -> None:
    t, current = phone.t, phone.pairing
    match notice["notice"]:
        case "joined" if current and notice["link"] is current.link:
            if notice["returned"]:
                phone.say(t("phone-is-back"))
            pairing.let_phones_in(phone, {})
        case "invitation_used" if current and not current.link:
            current.step, current.trouble = "trouble", notice["trouble"]
            if not notice["trouble"]:
                phone.say(t("host-will-confirm"))
                pairing.let_phones_in(phone, {})
        case "welcomed":
            phone.close("join", "paste")
            if not phone.sitting:
                phone.go("lobby")
        case "met_candidate":
            phone.panels = []
            phone.open("host_gone")
        case "join_failed" if phone.is_open("join"):
            link = notice["link"]
            coded = link.own and link.other and not link.line
            phone.open("join", trouble=likely_trouble(link.own, link.other) if coded else "broke")
        case "bad_link" if notice["link"].by_hand and not notice["link"].peer:
            phone.refuse(notice["refusal"])
        case "turned_away":
            _be_turned_away(phone, notice["why"])
        case "verdict" if notice["refusal"]:
            phone.refuse(notice["refusal"])
        case "old_host":
            phone.say(t("old-host-scanned"))
        case "superseded":
            _step_down(phone)
        case _:
            pass


def _be_turned_away(phone: Phone, why: str) -> None:
    sitting = phone.sitting
    if not (sitting and sitting.over):
        phone.handle({"do": "go", "route": "home"})
        if sitting:
            library.delete_match(phone, {"match": sitting.match, "sure": True})
    phone.say(phone.t(f"turned-away-{why}"))


def _step_down(phone: Phone) -> None:
    """The others have a new host. This phone keeps its old save, and can join them in its seat."""
    if not (host := phone.host):
        return
    circle = host.circle
    own = Membership(circle.id, circle.host, circle.members[circle.host].key, "", circle.term + 1)
    phone.memberships[circle.id] = own
    phone.store(f"device/circle/{circle.id}", to_plain(own))
    phone.handle({"do": "go", "route": "home"})
    pairing.join(phone, {})
    phone.say(phone.t("superseded"))


def _follow_pairing(phone: Phone) -> None:
    current = phone.pairing
    if current and not phone.is_open("pair"):
        pairing.stop_pairing(phone)
    elif current and (link := current.link) and current.step != "trouble":
        if link.number not in phone.wires.links:
            coded = link.own and link.other and not link.line
            trouble = likely_trouble(link.own, link.other) if link.own and link.other else "stale"
            current.step, current.trouble = (
                "trouble",
                trouble if coded or not link.line else "broke",
            )
        elif link.line and phone.guest:
            phone.close("pair")  # A candidate met a guest: the succession takes it from here.
            phone.open("host_gone")


def _give_orders(phone: Phone) -> None:
    camera = phone.is_open("pair") or phone.is_open("join")
    if camera != phone.camera:
        phone.camera = camera
        phone.effect("camera", on=camera)
    orders = list(phone.wires.orders)
    phone.wires.orders.clear()
    for order in orders:
        if order.get("order") in ("offer", "answer"):
            order["servers"] = pairing.read_servers(phone.settings.servers)
        phone.effect("vault" if "vault" in order else "link", **order)


def _outlook(phone: Phone) -> Any:
    """All that the screens show of the links. Frames come and go without changing it."""
    current = phone.pairing and (phone.pairing.step, phone.pairing.code(phone) is None)
    if host := phone.host:
        return current, host.present(), len(host.knocks), host.dealing
    if guest := phone.guest:
        joining, heir = guest.joining, guest.succession
        progress = joining and (joining.number, joining.own is None, joining.line is None)
        standing = (heir.possible, heir.standing, heir.candidate, len(heir.shares))
        return current, guest.connected, progress, standing, guest.roster, guest.game
    return None
