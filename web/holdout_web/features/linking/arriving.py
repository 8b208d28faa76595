"""A phone opens a table's link, gives a name, and calls at the door."""

from dataclasses import dataclass
from functools import partial

from holdout.engine.errors import Refusal
from holdout.engine.names import check_name
from holdout.network.membership.room import Invitation, read_invitation
from holdout.network.membership.uplink import Visitor
from holdout_web.device.storage import Stored, StoredRow
from holdout_web.features.linking.as_guest import go_to_table
from holdout_web.features.linking.leaving import after_leaving, offer_to_start_anew
from holdout_web.features.linking.servers import site_servers
from holdout_web.features.linking.state import Arrival, Linking


@dataclass
class _Invited:
    visitor: Visitor
    calling: bool
    screen: bool


INVITATION = StoredRow("invitation", _Invited)


def follow_link(linking: Linking, fragment: str) -> bool:
    """Returns whether it led anywhere: a host's own link does not."""
    try:
        return take_link(linking, f"#{fragment}")
    except Refusal as refusal:
        _arrive(linking, Arrival(None, trouble=refusal))
        return True


def take_link(linking: Linking, text: str) -> bool:
    invitation, host = read_invitation(text, site_servers(linking.device).relays), linking.host
    if host and host.table.id == invitation.table:
        linking.window.say(linking.t("own-link"))
        return False
    _arrive(linking, Arrival(Visitor(invitation)))
    known = linking.memberships.get(invitation.table)
    agreed = known and known.online and known.relays == invitation.relays
    if agreed and _is_at(linking, invitation):
        _call(linking)
    return True


def enter_room(linking: Linking, screen: bool = False) -> None:
    """The player has read what the relays learn. This is also the retry."""
    arrival, settings = linking.arrival, linking.device.settings
    if not (arrival and arrival.visitor):
        return
    if arrival.trouble == "unproven":
        offer_to_start_anew(
            linking, partial(_start_anew, linking), arrival.visitor.invitation.table
        )
        return
    name = linking.window.fields.get("guest-name", "").strip() or settings.name.strip()
    arrival.trouble = arrival.problem = None
    if not screen:
        try:
            settings.name = check_name(name)
        except Refusal as refusal:
            arrival.problem = refusal
            return
        linking.device.store_settings()

    def call() -> None:
        linking.screen = screen
        _call(linking)

    if _is_at(linking, arrival.visitor.invitation):
        call()
    else:
        after_leaving(linking, call)


def use_relays(linking: Linking, on: bool) -> None:
    """For a guest who came by scanning."""
    if (guest := linking.guest) and guest.membership:
        guest.membership.online = on


def store_arrival(linking: Linking) -> None:
    if linking.window.route != "invited":
        linking.arrival = None
    visitor = linking.arrival and linking.arrival.visitor
    calling = bool(linking.guest and linking.guest.uplink.visitor)
    linking.put(INVITATION, visitor and _Invited(visitor, calling, linking.screen))


def restore_arrival(linking: Linking, stored: Stored, *, wanted: bool) -> None:
    """At the start: the link is gone from the address by then."""
    if not (kept := stored.get(INVITATION)):
        return
    linking.take_as_stored(INVITATION, kept)
    if wanted:
        _arrive(linking, Arrival(kept.visitor))
        if kept.calling:
            linking.screen = kept.screen
            _call(linking)


def _start_anew(linking: Linking) -> None:
    if arrival := linking.arrival:
        arrival.trouble = None
        enter_room(linking, linking.screen)


def _arrive(linking: Linking, arrival: Arrival) -> None:
    if guest := linking.guest:
        guest.uplink.stop_joining()
    linking.go("home")
    linking.window.go("invited")
    linking.arrival = arrival


def _is_at(linking: Linking, invitation: Invitation) -> bool:
    own = linking.guest and linking.guest.membership
    return bool(own and own.table == invitation.table)


def _call(linking: Linking) -> None:
    if not ((arrival := linking.arrival) and arrival.visitor):
        return
    guest = linking.guest_to_join()
    if guest.connected:
        use_relays(linking, True)
        go_to_table(linking)
    else:
        arrival.since = linking.device.now
        guest.uplink.enter(arrival.visitor)
