"""Keeps the phone's station and the rest of the app in step, after every event."""

from collections.abc import Mapping
from functools import partial

from holdout.engine.record import Record
from holdout.table.link.codes import likely_trouble
from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.table import Table
from holdout_web.features.linking.notices import take_notice
from holdout_web.features.linking.servers import read_servers
from holdout_web.features.linking.state import Linking
from holdout_web.features.linking.visiting import Visiting
from holdout_web.features.setup.actions import start_match

TICK = 1_000
_AUDIT_AFTER = 50


def keep_links(linking: Linking) -> None:
    if station := linking.connection.station:
        station.tick()
        while station.notices and linking.connection.station is station:
            take_notice(linking, station.notices.pop(0))
            linking.window.changed = True
    if linking.host:
        _run_host(linking, linking.host)
    if linking.guest:
        _run_guest(linking, linking.guest)
    _follow_pairing(linking)
    _give_orders(linking)
    if (outlook := _outlook(linking)) != linking.outlook:
        linking.outlook, linking.window.changed = outlook, True


def resume_as_guest(linking: Linking, rows: Mapping[str, object]) -> None:
    guest = linking.new_guest()
    if visiting := Visiting.reopened(guest, rows):
        linking.play.sit_down(visiting)
    else:
        linking.window.go("lobby")
    linking.connection.station = guest


def resume_as_host(linking: Linking, table: Table, stored: Mapping[str, object]) -> None:
    """Nothing happens for a match that had no guests."""
    if "circle" in stored:
        linking.connection.station = Host.resumed(linking.connection.wires, table, stored)


def _run_host(linking: Linking, host: Host) -> None:
    window = linking.window
    if host.dealt and (draft := linking.setup.draft):
        dealt, host.dealt = host.dealt, None
        host.seat(start_match(linking.setup, draft, Record(draft.game, dealt), host.circle))
    host.publish()
    if (hosting := linking.play.hosting) and host.table:
        hosting.extras = host.stored_state() if hosting.linked else {}
    if host.knocks and window.top_panel == "pair":
        window.open("knock")
    if not host.knocks:
        window.close("knock")


def _run_guest(linking: Linking, guest: Guest) -> None:
    window, effects, visit = linking.window, linking.device.effects, guest.visit
    if guest.membership:
        linking.keep(guest.membership)
    visiting = linking.visiting
    if visit and visit.updates and not (visiting and visiting.visit is visit):
        linking.play.leave()
        linking.play.sit_down(visiting := Visiting(guest, visit), dealt=True)
        effects.read(f"match/{visiting.match}/", "visit_read", match=visiting.match)
        effects.persist()
        window.changed = True
    if visiting and visiting.visit.ending and not visiting.verdict and not visiting.audit_planned:
        _plan_audit(linking, visiting, _AUDIT_AFTER)
    if not guest.membership and not window.is_open("join"):
        linking.hang_up()
    if guest.connected:
        window.close("host_gone")


def _plan_audit(linking: Linking, visiting: Visiting, delay: int) -> None:
    visiting.audit_planned = True
    linking.device.alarms.set("audit", delay, partial(_audit_a_little, linking), redraws=False)


def _audit_a_little(linking: Linking) -> None:
    if visiting := linking.visiting:
        visiting.audit_planned = False
        if visiting.check_a_little():
            _plan_audit(linking, visiting, 0)
        else:
            linking.window.changed = True


def _follow_pairing(linking: Linking) -> None:
    pairing, window = linking.pairing, linking.window
    if pairing and not window.is_open("pair"):
        linking.stop_pairing()
    elif pairing and (link := pairing.link) and pairing.step != "trouble":
        if link.number not in linking.connection.wires.links:
            trouble = likely_trouble(link.own, link.other) if link.own and link.other else "stale"
            pairing.step, pairing.trouble = "trouble", "broke" if link.line else trouble
        elif link.line and linking.guest:
            window.close("pair")  # A candidate met a guest: the succession takes it from here.
            window.open("host_gone")


def _give_orders(linking: Linking) -> None:
    window, effects, wires = linking.window, linking.device.effects, linking.connection.wires
    camera = window.is_open("pair") or window.is_open("join")
    if camera != linking.camera_on:
        linking.camera_on = camera
        effects.camera(on=camera)
    orders = list(wires.orders)
    wires.orders.clear()
    for order in orders:
        if "order" in order:
            opens = order["order"] in ("offer", "answer")
            effects.link(order, read_servers(linking.device.settings.servers) if opens else None)
        else:
            effects.vault(order)


def _outlook(linking: Linking) -> object:
    """Frames come and go without changing it."""
    pairing = linking.pairing and (linking.pairing.step, linking.code is None)
    if host := linking.host:
        return pairing, host.present(), len(host.knocks), host.dealing
    if guest := linking.guest:
        joining, heir = guest.joining, guest.succession
        progress = joining and (joining.number, joining.own is None, joining.line is None)
        standing = (heir.possible, heir.standing, heir.candidate, len(heir.shares))
        return pairing, guest.connected, progress, standing, guest.roster, guest.game
    return None
