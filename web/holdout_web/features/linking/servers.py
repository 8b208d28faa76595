"""The STUN and TURN servers that a player may name."""

import re

from holdout.engine.errors import Refusal
from holdout_web.device.base import Device

SERVER_LIMIT = 8
_SERVER = re.compile(
    r"(stuns?|turns?):(\[[0-9a-f:]+\]|[\w.-]+)(:\d{1,5})?(\?transport=(udp|tcp))?", re.I
)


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


def save_servers(device: Device) -> None:
    text = device.window.fields["servers"]
    read_servers(text)
    device.settings.servers = text
    device.store_settings()
    device.window.close("servers")
