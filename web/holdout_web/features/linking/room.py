"""The host's one link: making it, its door, replacing it, and giving it up."""

import secrets

from holdout.network.membership.room import Door, Room, is_invitation, write_invitation
from holdout_web.features.linking.leaving import after_leaving
from holdout_web.features.linking.meeting import start_a_table
from holdout_web.features.linking.roles import AsHost
from holdout_web.features.linking.servers import chosen_servers, read_internet, site_servers
from holdout_web.features.linking.state import Linking
from holdout_web.ui.requests import Panels


def table_link(linking: Linking) -> str | None:
    """A guest is told it while it lets new people in."""
    fragment = linking.guest.roster.way_in if linking.guest else link_fragment(linking)
    address = linking.device.facts.get("address", "")
    return address + fragment if fragment and is_invitation(fragment) else None


def link_fragment(linking: Linking) -> str | None:
    if not ((host := linking.host) and (room := linking.room) and room.door):
        return None
    return write_invitation(room.invitation(host.table.id), site_servers(linking.device).relays)


def open_room(linking: Linking) -> None:
    """The player has read what the relays learn."""
    if linking.guest:
        after_leaving(linking, lambda: open_room(linking))
        return
    host = linking.host or start_a_table(linking)
    host.table.room = host.table.room or Room(chosen_servers(linking.device).relays)
    linking.window.open_alone(Panels.room, naming=not linking.person["name"])


def take_door(linking: Linking, key: str, public: str) -> None:
    if not isinstance(role := linking.role, AsHost):
        return
    if role.minting and (room := linking.room):
        room.replace_door(Door(secrets.token_hex(16), key, public))
        linking.window.changed = True
    role.minting = False


def mint_door(linking: Linking) -> None:
    if isinstance(role := linking.role, AsHost) and not role.minting:
        role.minting = True
        linking.transport.orders.append({"crypto": "mint"})


def set_door(linking: Linking, open: bool) -> None:
    if room := linking.room:
        room.open = open


def replace_link(linking: Linking) -> None:
    def replace() -> None:
        set_door(linking, True)
        mint_door(linking)
        linking.window.say(linking.t("link-replaced"))

    linking.window.ask(linking.t("replace-link-question"), replace)


def close_room(linking: Linking) -> None:
    def close() -> None:
        if host := linking.host:
            host.table.room = None
        linking.window.close(Panels.room)

    linking.window.ask(linking.t("close-room-question"), close)


def save_internet(linking: Linking, usual: bool = False) -> None:
    """A host's table moves to the new relays, and tells its guests."""
    device = linking.device
    text = "" if usual else device.window.fields["internet"].strip()
    device.settings.internet = text if text and read_internet(text) != site_servers(device) else ""
    device.store_settings()
    if room := linking.room:
        room.relays = chosen_servers(device).relays
    device.window.close(Panels.internet)
