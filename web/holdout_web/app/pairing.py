"""What the players do to link their phones: showing, scanning, letting in."""

import re
import secrets
from dataclasses import dataclass
from typing import Any

from holdout.engine.errors import Refusal
from holdout.engine.names import check_name
from holdout.table.link.circle import Circle
from holdout.table.link.codes import read_code, write_code
from holdout.table.link.door import Knock
from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.link.station import Link
from holdout_web.app.phone import Event, Phone, on

SERVER_LIMIT = 8
_SERVER = re.compile(
    r"(stuns?|turns?):(\[[0-9a-f:]+\]|[\w.-]+)(:\d{1,5})?(\?transport=(udp|tcp))?", re.I
)


@dataclass
class Pairing:
    """Letting one more phone in. With no `link`, this phone relays the host's code."""

    link: Link | None
    step: str = "show"
    trouble: str | None = None

    def code(self, phone: Phone) -> str | None:
        if self.link:
            return self.link.own and write_code(self.link.own)
        return phone.guest and phone.guest.invitation


def read_servers(text: str) -> list[dict[str, str]]:
    """One server a line: its address, and for TURN a user name and a password."""
    lines = [
        (number, line.split()) for number, line in enumerate(text.splitlines(), 1) if line.strip()
    ]
    servers = []
    for number, (address, *login) in lines:
        wanted = 2 if address.lower().startswith("turn") else 0
        if not _SERVER.fullmatch(address) or len(login) != wanted or len(servers) == SERVER_LIMIT:
            raise Refusal("bad_server", line=number, limit=SERVER_LIMIT)
        servers.append(
            {"urls": address, **dict(zip(("username", "credential"), login, strict=False))}
        )
    return servers


@on("save_servers")
def save_servers(phone: Phone, event: Event) -> None:
    read_servers(phone.fields["servers"])
    phone.settings.servers = phone.fields["servers"]
    phone.store_settings()
    phone.close("servers")


@on("link")
def let_phones_in(phone: Phone, event: Event) -> None:
    """Open the pairing panel, with a fresh code. This is also the retry."""
    if phone.station is None:
        hosting = phone.hosting
        circle = Circle.around(hosting.device if hosting else secrets.token_hex(4))
        phone.station = host = Host(phone.wires, circle, phone.game)
        if hosting:
            host.seat(hosting.match, hosting.table)
    stop_pairing(phone)
    guest = phone.guest
    if guest and guest.connected:
        guest.invite()
        phone.pairing = Pairing(None)
    else:
        phone.pairing = Pairing(phone.station.offer(None, by_hand=True))
    if not phone.is_open("pair"):
        phone.panels = []
        phone.open("pair")


def stop_pairing(phone: Phone) -> None:
    pairing, phone.pairing = phone.pairing, None
    if phone.station and pairing and pairing.link and not pairing.link.other:
        phone.station.drop(pairing.link)


@on("pair_step")
def turn_to_step(phone: Phone, event: Event) -> None:
    if phone.pairing:
        phone.pairing.step = event["step"]


@on("join")
def join(phone: Phone, event: Event) -> None:
    """Open the scanner. This is also the retry."""
    if phone.station is None:
        phone.station = Guest(phone.wires, phone.settings.name, phone.memberships)
    if guest := phone.guest:
        link, guest.joining = guest.joining, None
        if link:
            guest.drop(link)
        phone.panels = []
        phone.open("join")


@on("own_name")
def type_own_name(phone: Phone, event: Event) -> None:
    phone.settings.name = event["value"][:200]
    phone.store_settings()


@on("code_pasted")
def take_pasted_code(phone: Phone, event: Event) -> None:
    take_code(phone, {"text": phone.fields.get("code", "")})


@on("code_read")
def take_code(phone: Phone, event: Event) -> None:
    code, pairing, guest = read_code(event["text"]), phone.pairing, phone.guest
    if pairing and phone.station:
        if pairing.link:
            phone.station.accept(code, lambda link: link is pairing.link)
        elif guest:
            if read_code(guest.invitation or write_code(code)).ticket != code.ticket:
                raise Refusal("code_is_stale")
            guest.pass_reply(code)
        pairing.step = "connecting"
    elif guest and phone.is_open("join"):
        guest.name = phone.settings.name.strip() and check_name(phone.settings.name)
        guest.join(code)
        phone.open("join")
    phone.close("paste")
    if phone.settings.vibration:
        phone.effect("buzz")


@on("admit")
def admit(phone: Phone, event: Event) -> None:
    """`seats` are the seats that the phone takes, or before the deal the rows of names."""
    if not (host := phone.host) or not (knock := _knock(host, event)):
        return
    if phone.hosting and phone.hosting.table.held and event["seats"]:
        raise Refusal("too_few_phones")
    host.admit(knock)
    phone.close("knock")
    for seat in event["seats"]:
        if phone.hosting:
            phone.hosting.table.reseat(seat, knock.device, None)
        elif phone.draft:
            phone.draft.place(seat, knock.name, knock.device)


@on("turn_away")
def turn_away(phone: Phone, event: Event) -> None:
    if phone.host and (knock := _knock(phone.host, event)):
        phone.host.turn_away(knock)
    phone.close("knock")


@on("dismiss")
def dismiss(phone: Phone, event: Event) -> None:
    """Its seats come to the host's phone."""
    if not (host := phone.host):
        return
    if hosting := phone.hosting:
        for seat in hosting.table.seating.seats_at(event["device"]):
            hosting.table.reseat(seat, hosting.device, None)
    host.dismiss(event["device"])


@on("go_alone")
def go_on_with_one_phone(phone: Phone, event: Event) -> None:
    host, hosting = phone.host, phone.hosting
    if host and host.circle.guests() and not event.get("sure"):
        held = hosting and hosting.table.held
        phone.ask(phone.t("go-alone-held" if held else "go-alone-question"), event | {"sure": True})
        return
    if host and hosting:
        table = hosting.table
        table.held, table.watched, table.away = False, False, set()
        for holder in table.seating.holders:
            holder.device = hosting.device
        if host.circle.guests():
            table.note("table_one_phone")
        hosting.extras, hosting.linked = {}, False
    if host:
        for device in host.circle.guests():
            host.dismiss(device)
    phone.panels = []
    hang_up(phone)


def hang_up(phone: Phone) -> None:
    station, phone.station, phone.pairing = phone.station, None, None
    if isinstance(station, Guest):
        station.succession.withdraw()
        station.joining = None
    if station:
        station.hang_up()


@on("succession")
def take_part_in_succession(phone: Phone, event: Event) -> None:
    if guest := phone.guest:
        acts: dict[str, Any] = {
            "stand": guest.succession.stand,
            "consent": guest.succession.consent,
            "withdraw": guest.succession.withdraw,
        }
        acts[event["act"]]()
        phone.open("host_gone")


def _knock(host: Host, event: Event) -> Knock | None:
    return next((knock for knock in host.knocks if knock.device == event["device"]), None)
