"""Pairing codes: the few bytes of a WebRTC description that the other phone cannot guess."""

import base64
import binascii
import re
import zlib
from dataclasses import dataclass, replace
from ipaddress import ip_address
from typing import Literal

from holdout.engine.errors import Refusal
from holdout.network.messages import PROTOCOL

CODE_LIMIT = 212
PASTE_LIMIT = 10_000
TICKET_SIZE = 3
TABLE_SIZE = 2
CHECK_SIZE = 3
NO_TABLE = "00" * TABLE_SIZE

_PREFIX = "HOLDOUT"
_MOST_BYTES = (CODE_LIMIT - len(_PREFIX)) * 5 // 8
_TERM_SIZE = 6
_ROLES = ("actpass", "active", "passive")
_ROUTES = ("host", "srflx", "relay")
_IPV4, _IPV6, _HIDDEN = range(3)
_CANDIDATE = re.compile(r"a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ (host|srflx|relay)", re.I)
_HIDDEN_NAME = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\.local", re.I)

_IPHONE_HOTSPOT = re.compile(r"172\.20\.10\.\d+")

Trouble = Literal[
    "iphone_hotspot", "no_network", "different_networks", "isolated", "hidden", "far_apart"
]


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int
    route: str = "host"

    @property
    def family(self) -> int:
        return _HIDDEN if self.host.endswith(".local") else _IPV6 if ":" in self.host else _IPV4


@dataclass(frozen=True, slots=True)
class Code:
    """An offer or its answer. `ticket` is the same in both, so an answer finds its offer."""

    ticket: str
    role: str
    name: str
    password: str
    fingerprint: str
    addresses: tuple[Address, ...]
    table: str = NO_TABLE
    """In a host's offer: how its table's id begins, and its `term`."""
    term: int = 0

    @property
    def is_offer(self) -> bool:
        return self.role == "actpass"

    def without_addresses(self) -> "Code":
        return replace(self, addresses=())


def from_description(sdp: str, ticket: str, table: str = NO_TABLE, term: int = 0) -> Code:
    """From the browser's own description, with as many addresses as fit, the likeliest first."""

    def attribute(pattern: str) -> str:
        if not (found := re.search(rf"^a={pattern}\s*$", sdp, re.M)):
            raise Refusal("browser_cannot_link")
        return found[1]

    code = Code(
        ticket,
        attribute("setup:(actpass|active|passive)"),
        attribute("ice-ufrag:([A-Za-z0-9+/]{4,32})"),
        attribute("ice-pwd:([A-Za-z0-9+/]{22,64})"),
        attribute("fingerprint:sha-256 ((?:[0-9A-Fa-f]{2}:?){32})").replace(":", "").lower(),
        (),
        table,
        term,
    )
    for address in _by_merit(sdp):
        longer = replace(code, addresses=(*code.addresses, address))
        code = longer if len(_pack(longer)) <= _MOST_BYTES else code
    return code


def to_description(code: Code) -> str:
    """The remote description: one data channel, agreed on beforehand."""
    lines = [
        "v=0",
        "o=- 1 1 IN IP4 0.0.0.0",
        "s=-",
        "t=0 0",
        "a=group:BUNDLE 0",
        "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
        "c=IN IP4 0.0.0.0",
        "a=mid:0",
        f"a=ice-ufrag:{code.name}",
        f"a=ice-pwd:{code.password}",
        "a=ice-options:trickle",
        f"a=fingerprint:sha-256 {bytes.fromhex(code.fingerprint).hex(':').upper()}",
        f"a=setup:{code.role}",
        "a=sctp-port:5000",
        "a=max-message-size:65536",
    ]
    for number, each in enumerate(code.addresses):
        priority = ((126, 100, 2)[_ROUTES.index(each.route)] << 24) + (255 - number << 8) + 255
        related = "" if each.route == "host" else " raddr 0.0.0.0 rport 0"
        where = f"{each.host} {each.port} typ {each.route}{related}"
        lines.append(f"a=candidate:{number + 1} 1 udp {priority} {where}")
    return "\r\n".join([*lines, ""])


def write_code(code: Code) -> str:
    """Capitals and digits only: a QR code holds those densely, and messengers leave them be."""
    return _PREFIX + base64.b32encode(_pack(code)).decode().rstrip("=")


def version_code() -> str:
    """It links nothing. An app of another protocol that reads it says which phone to update."""
    body = bytes([2 + CHECK_SIZE, PROTOCOL])
    return _PREFIX + base64.b32encode(body + checksum(body)).decode()


def read_code(text: str) -> Code:
    """The last whole code in `text`, whatever was put around it or between its letters."""
    if len(text) > PASTE_LIMIT:
        raise Refusal("too_large", limit_kb=PASTE_LIMIT // 1000)
    letters = re.sub("[^A-Z2-7]", "", text.upper())
    starts = [found.end() for found in re.finditer(_PREFIX, letters)]
    for start in reversed(starts):
        run = letters[start : start + 416].ljust(416, "A")
        data = base64.b32decode(run)
        data = data[: data[0]]
        if len(data) > CHECK_SIZE + 1 and checksum(data[:-CHECK_SIZE]) == data[-CHECK_SIZE:]:
            if data[1] != PROTOCOL:
                raise Refusal("update_this_phone" if data[1] > PROTOCOL else "update_other_phone")
            return _unpack(data)
    cut_short = any(len(letters) - start > 40 for start in starts)
    raise Refusal("code_is_damaged" if cut_short else "not_a_code")


def likely_trouble(own: Code, other: Code) -> Trouble:
    """Why two phones that swapped codes could not reach each other."""
    # WebKit offers only the address of its route to the internet, so never its own hotspot's.
    if _on_iphone_hotspot(own) != _on_iphone_hotspot(other):
        return "iphone_hotspot"
    if not own.addresses or not other.addresses:
        return "no_network"
    if any(each.route != "host" for each in own.addresses + other.addresses):
        return "far_apart"
    ours, theirs = _networks(own), _networks(other)
    if not ours or not theirs:
        return "hidden"
    return "isolated" if ours & theirs else "different_networks"


def _on_iphone_hotspot(code: Code) -> bool:
    return any(_IPHONE_HOTSPOT.fullmatch(each.host) for each in code.addresses)


def _networks(code: Code) -> set[bytes]:
    """A code has no netmask, so this takes the usual sizes: /24, /16 within 10.x, and /64."""
    packed = (ip_address(each.host).packed for each in code.addresses if each.family != _HIDDEN)
    return {raw[: 8 if len(raw) == 16 else 2 if raw[0] == 10 else 3] for raw in packed}


def _by_merit(sdp: str) -> list[Address]:
    """One of each sort before a second of any."""
    sorts: dict[tuple[str, int], dict[str, Address]] = {}
    for host, port, route in _CANDIDATE.findall(sdp):
        try:
            host = host.lower() if _HIDDEN_NAME.fullmatch(host) else str(ip_address(host))
        except ValueError:
            continue
        if "%" not in host and not host.startswith("fe80:") and int(port) < 1 << 16:
            address = Address(host, int(port), route.lower())
            sorts.setdefault((address.route, address.family), {}).setdefault(host, address)
    ranked = [(n, each) for sort in sorts.values() for n, each in enumerate(sort.values())]
    # Two IPv4 addresses, Wi-Fi's and the mobile network's, take less room than one of any other.
    ranked.sort(key=lambda pair: (pair[0] // (3 if pair[1].family == _IPV4 else 1), pair[1].family))
    return [address for _, address in ranked]


def checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "big")[:CHECK_SIZE]


def _pack(code: Code) -> bytes:
    # ICE credentials use the base64 alphabet, so decoding them is six bits a letter.
    secret = code.name + code.password
    body = bytes([PROTOCOL, _ROLES.index(code.role), len(code.name), len(code.password)])
    body += bytes.fromhex(code.ticket + code.fingerprint)
    if code.is_offer:
        body += bytes.fromhex(code.table) + code.term.to_bytes(_TERM_SIZE, "big")
    body += base64.b64decode(secret + "A" * (-len(secret) % 4))
    for each in code.addresses:
        hidden = each.family == _HIDDEN
        raw = (
            bytes.fromhex(each.host[:36].replace("-", ""))
            if hidden
            else ip_address(each.host).packed
        )
        body += bytes([_ROUTES.index(each.route) << 2 | each.family]) + raw
        body += each.port.to_bytes(2, "big")
    body = bytes([min(255, len(body) + 1 + CHECK_SIZE)]) + body
    return body + checksum(body)


def _unpack(data: bytes) -> Code:
    rest = data[2:-CHECK_SIZE]

    def take(size: int) -> bytes:
        nonlocal rest
        if len(rest) < size:
            raise IndexError
        taken, rest = rest[:size], rest[size:]
        return taken

    try:
        role, name_size, password_size = take(3)
        ticket, fingerprint = take(TICKET_SIZE).hex(), take(32).hex()
        table, term = NO_TABLE, 0
        if _ROLES[role] == "actpass":
            table, term = take(TABLE_SIZE).hex(), int.from_bytes(take(_TERM_SIZE), "big")
        secret = base64.b64encode(take(-(-(name_size + password_size) // 4) * 3)).decode()
        addresses = []
        while rest:
            route, family = divmod(take(1)[0], 4)
            raw = take((4, 16, 16)[family])
            name = "-".join(raw[a:b].hex() for a, b in ((0, 4), (4, 6), (6, 8), (8, 10), (10, 16)))
            host = f"{name}.local" if family == _HIDDEN else str(ip_address(raw))
            addresses.append(Address(host, int.from_bytes(take(2), "big"), _ROUTES[route]))
        name, password = secret[:name_size], secret[name_size : name_size + password_size]
        return Code(ticket, _ROLES[role], name, password, fingerprint, (*addresses,), table, term)
    except (IndexError, binascii.Error):
        raise Refusal("code_is_damaged") from None
