"""People in a room who do what their phones' screens tell them, until the table is whole again."""

import re
from collections.abc import Sequence

from drivers.air import Air, close_sheets, show_code, shown_code
from drivers.loops import until
from drivers.network import NetworkedPhone
from holdout_web.features.linking.banners import COMING_BACK

_BANNER = re.compile(r'data-banner="(\w+)"')


def banner(phone: NetworkedPhone) -> str | None:
    return found[1] if (found := _BANNER.search(phone.html)) else None


def follow_screens(air: Air, phones: Sequence[NetworkedPhone], *, patient: bool = True) -> None:
    """One round, of a few seconds. They know only what is shown, and whose phone is on.

    Those who are not `patient` look for a new host even while the old one is among them.
    """
    host_is_here = patient and any(phone.host for phone in phones)
    if any(banner(phone) == "coming_back" for phone in phones):
        air.run(COMING_BACK)
    for phone in phones:
        _heed(phone, [other for other in phones if other is not phone], host_is_here)
    air.run(1500)
    _hold_together(air, phones)
    air.run(1500)


def hush(phone: NetworkedPhone) -> NetworkedPhone:
    """Down to the notices that stay."""
    close_sheets(phone)
    for _ in until(lambda: not phone.actions("hush"), 100):
        phone.tap("hush")
    return phone


def _heed(phone: NetworkedPhone, others: Sequence[NetworkedPhone], host_is_here: bool) -> None:
    match banner(hush(phone)):
        case "all_lost" if not others:
            if phone.tap("reconnect").actions("panel", panel="absent"):
                _see_to_the_absent(phone.tap("panel", panel="absent"), others)
        case "all_lost" | "lost":
            phone.tap("reconnect")
            if not (host_is_here or _standing(others)) and phone.actions(
                "panel", panel="host_gone"
            ):
                _stand(phone)
        case "no_host" if host_is_here or _standing(others):
            phone.tap("panel", panel="host_gone").tap("reconnect")
        case "no_host":
            _stand(phone)
        case "no_majority" if host_is_here:
            phone.tap("panel", panel="host_gone").tap("take_part_in_election", act="withdraw")
        case "standing" | "no_majority":
            if phone.tap("panel", panel="host_gone").actions("link"):
                phone.tap("link")
        case "asked":
            phone.tap("panel", panel="host_gone").tap("take_part_in_election", act="consent")
        case "needed" | "awaited" | "gone" if phone.actions("panel", panel="absent"):
            _see_to_the_absent(phone.tap("panel", panel="absent"), others)
        case "minded":
            phone.tap("reclaim")
        case _ if phone.actions("join") and not (phone.host or phone.actions("go_to_table")):
            phone.tap("join")
        case _ if phone.actions("go_to_table"):
            phone.tap("go_to_table")
        case _ if phone.actions("pause", paused=False):
            phone.tap("pause", paused=False)
        case _:
            pass


def _standing(phones: Sequence[NetworkedPhone]) -> bool:
    return any(banner(phone) in ("standing", "no_majority") for phone in phones)


def _stand(phone: NetworkedPhone) -> None:
    if phone.tap("panel", panel="host_gone").actions("take_part_in_election", act="stand"):
        phone.tap("take_part_in_election", act="stand")


def _see_to_the_absent(host: NetworkedPhone, others: Sequence[NetworkedPhone]) -> None:
    """A bot minds the seat of someone who is not in the room."""
    assert host.runner
    [mind] = host.actions("reseat")
    device = host.runner.seating.holders[mind["seat"]].device
    if device not in (other.phone.device.table_status.own_id for other in others):
        host.act(mind)
    elif host.actions("reconnect"):
        host.tap("reconnect")


def _hold_together(air: Air, phones: Sequence[NetworkedPhone]) -> None:
    """Whoever looks for a code is shown one, and two who both show one try each other."""
    showing = [phone for phone in phones if phone.window.top_panel == "pair"]
    seeking = [phone for phone in phones if phone.window.top_panel == "join"]
    for phone in phones:
        phone.send("tick")
    linked = [p for p in phones if p not in showing and (p.host or (p.guest and p.guest.connected))]
    lonely = [phone for phone in showing if phone.host and not phone.host.admission.present()]
    if linked and (seeking or lonely) and len(showing) == len(lonely):
        show_code(helper := air.rng.choice(linked))
        showing.append(helper)
        air.run()
    pairs = [(one, other) for one in showing for other in (*seeking, *showing) if one is not other]
    for one, other in air.rng.sample(pairs, len(pairs)):
        if shown_code(one) and other.window.top_panel in ("join", "pair"):
            air.meet(one, other)
    for phone in (phone for phone in phones if "Join as a newcomer" in phone.text):
        phone.tap("confirm")  # It joined too late for the new host to know it.
    for host in (phone for phone in phones if phone.host and phone.host.admission.knocks):
        if not host.actions("admit"):
            if not hush(host).actions("panel", panel="knock"):
                host.tap("panel", panel="notices")
            host.tap("panel", panel="knock")
        host.tap("admit")
