"""Keeps the phone's station and the rest of the app in step, after every event."""

from functools import partial

from holdout.table.link.codes import likely_trouble
from holdout.table.link.messages import Attention
from holdout.table.link.orders import LinkOrder
from holdout_web.features.linking.arriving import store_arrival
from holdout_web.features.linking.as_guest import run_guest
from holdout_web.features.linking.as_host import run_host
from holdout_web.features.linking.banners import banner
from holdout_web.features.linking.disclosures import remember_opened
from holdout_web.features.linking.keeping import store_table
from holdout_web.features.linking.meeting import let_phones_in
from holdout_web.features.linking.notices import take_notice
from holdout_web.features.linking.permission import follow_answers
from holdout_web.features.linking.room_pages import arrival_stage
from holdout_web.features.linking.servers import chosen_servers, read_servers
from holdout_web.features.linking.state import Linking
from holdout_web.features.linking.whisper_post import tend_whispers

TICK = 1_000
_AUDIT_AFTER = 50


def keep_links(linking: Linking) -> None:
    connection = linking.connection
    if station := connection.station:
        station.attend(_attention(linking))
        station.tick()
        _take_notices(linking)
    follow_answers(linking)
    remember_opened(linking)
    if linking.host:
        run_host(linking, linking.host)
    if linking.guest:
        run_guest(linking, linking.guest)
    _take_notices(linking)
    tend_whispers(linking)
    _follow_pairing(linking)
    _plan_audit(linking, _AUDIT_AFTER)
    if station := connection.station:
        station.attend(_attention(linking))
        station.flush()
    _give_orders(linking)
    store_table(linking)
    store_arrival(linking)
    if (outlook := _outlook(linking)) != linking.outlook:
        linking.outlook, linking.window.changed = outlook, True


def wake_links(linking: Linking) -> None:
    """The browser says that it has a network again."""
    if station := linking.connection.station:
        station.wake()


def _take_notices(linking: Linking) -> None:
    while (station := linking.connection.station) and station.notices:
        take_notice(linking, station.notices.pop(0))
        linking.window.changed = True


def _attention(linking: Linking) -> Attention:
    window, guest, visiting = linking.window, linking.guest, linking.visiting
    if window.hidden:
        return "asleep"
    at_the_match = visiting and visiting.guest is guest and window.route == "play"
    return "here" if not guest or at_the_match or window.route == "lobby" else "elsewhere"


def _plan_audit(linking: Linking, delay: int) -> None:
    visiting, alarms = linking.visiting, linking.device.alarms
    if visiting and visiting.visit.ending and not (visiting.verdict or alarms.is_set("audit")):
        alarms.set("audit", delay, partial(_audit_a_little, linking), redraws=False)


def _audit_a_little(linking: Linking) -> None:
    if (visiting := linking.visiting) and visiting.check_a_little():
        _plan_audit(linking, 0)


def _follow_pairing(linking: Linking) -> None:
    pairing, window, guest = linking.pairing, linking.window, linking.guest
    outdated = not pairing or (guest and guest.connected == bool(pairing.link))
    if outdated and window.is_open("pair"):
        window.close("pair", "paste")
    if not window.is_open("pair"):
        linking.pairing = None
    elif pairing and (link := pairing.link) and pairing.step != "trouble":
        if link.line:
            let_phones_in(linking)
        elif link.number not in linking.connection.wires.links:
            trouble = likely_trouble(link.own, link.other) if link.own and link.other else "stale"
            pairing.step, pairing.trouble = "trouble", trouble


def _give_orders(linking: Linking) -> None:
    window, effects, wires = linking.window, linking.device.effects, linking.connection.wires
    settings, camera = linking.device.settings, None
    if window.is_open("pair") or window.is_open("join"):
        front = settings.front_to_show if window.is_open("pair") else settings.front_to_join
        camera = "front" if front else "back"
    if camera != linking.camera:
        linking.camera = camera
        effects.camera(camera)
    _tune(linking)
    orders = list(wires.orders)
    wires.orders.clear()
    for order in orders:
        if "order" in order:
            opens = order["order"] in ("offer", "answer")
            effects.link(order, _ice_servers(linking, order) if opens else None)
        elif "relay" in order:
            effects.relay(order)
        else:
            effects.vault(order)


def _tune(linking: Linking) -> None:
    station, effects = linking.connection.station, linking.device.effects
    relays, lines = (station.relays, station.lines()) if station else ([], {})
    if (tuned := (relays, lines) if relays else None) != linking.tuned:
        if not (tuned and linking.tuned):
            effects.own_table(held=bool(tuned))
        linking.tuned = tuned
        effects.relay({"relay": "tune", "relays": relays, "lines": lines})


def _ice_servers(linking: Linking, order: LinkOrder) -> list[dict[str, str]]:
    """A code that is to be scanned does not wait for the internet."""
    link = linking.connection.wires.links.get(order["link"])
    far = linking.tuned and link and link.role != "meeting"
    stun = chosen_servers(linking.device).stun if far else []
    return [*read_servers(linking.device.settings.servers), *({"urls": each} for each in stun)]


def _outlook(linking: Linking) -> object:
    """Frames come and go without changing it."""
    pairing = linking.pairing and (linking.pairing.step, linking.code)
    verdict = linking.visiting and linking.visiting.verdict
    relays = (linking.relays_fail, linking.relays == "up" and linking.window.is_open("room"))
    online = (relays, arrival_stage(linking), linking.told_relayed)
    answers = linking.permitted and linking.permitted.asking.answers()
    shared = (pairing, verdict, banner(linking), linking.connection.people, online, answers)
    if host := linking.host:
        return shared, [knock.device for knock in host.knocks], host.dealing, host.lobby
    if guest := linking.guest:
        joining, heir = guest.joining, guest.succession
        progress = joining and (joining.number, joining.own, joining.line is None, guest.digits)
        choosing = (heir.mourned, bool(heir.standing), len(heir.backing), bool(heir.candidate))
        table = (guest.lobby, guest.match, guest.membership and guest.membership.relays)
        return shared, guest.connected, guest.sending, progress, choosing, table
    return shared
