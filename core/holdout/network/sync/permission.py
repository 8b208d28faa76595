"""The host asks the owners of seats before their secrets go to another phone or into a file."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from holdout.network.membership.uplink import Uplink
from holdout.network.messages import Permission, PermissionRequest, Purpose
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport

OwnersAnswer = Literal["waiting", "granted", "refused", "away"]
"""An owner who is `away` has not answered, and has a phone that is locked or not linked."""

WITHDRAWN: PermissionRequest = {
    "type": "permission_request",
    "id": None,
    "purpose": "seat",
    "seats": [],
    "device": "*",
}


@dataclass
class Asking:
    """One question, to the device that owns each seat."""

    purpose: Purpose
    owners: Mapping[int, str]
    device: str
    """The phone that would have the secrets."""
    can_answer: Callable[[str], bool]
    id: str = field(default_factory=lambda: secrets.token_hex(4))
    _granted: dict[str, bool] = field(default_factory=dict)

    @property
    def agreed(self) -> set[str]:
        return {device for device, granted in self._granted.items() if granted}

    def answers(self) -> dict[int, OwnersAnswer]:
        return {seat: self._answer(device) for seat, device in self.owners.items()}

    def request_for(self, device: str) -> PermissionRequest:
        seats = [seat for seat, owner in self.owners.items() if owner == device]
        if not seats or device in self._granted:
            return WITHDRAWN
        return {
            "type": "permission_request",
            "id": self.id,
            "purpose": self.purpose,
            "seats": seats,
            "device": self.device,
        }

    def hear(self, device: str, answer: Permission) -> None:
        if answer["id"] == self.id:
            self._granted.setdefault(device, answer["granted"])

    def _answer(self, device: str) -> OwnersAnswer:
        if device in self._granted:
            return "granted" if self._granted[device] else "refused"
        return "waiting" if self.can_answer(device) else "away"


class PermissionAsker:
    """The host's side."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self.asking: Asking | None = None
        self._sent: dict[str, PermissionRequest] = {}

    def forget(self, device: str) -> None:
        self._sent.pop(device, None)

    def publish(self, guests: Mapping[str, Link]) -> None:
        for device, link in guests.items():
            request = self.asking.request_for(device) if self.asking else WITHDRAWN
            if request != self._sent.get(device, WITHDRAWN):
                self._sent[device] = request
                self._transport.send(link, request)

    def take_answer(self, link: Link, answer: Permission) -> None:
        if self.asking:
            self.asking.hear(link.device, answer)


class PermissionGiver:
    """A guest's side."""

    def __init__(self, uplink: Uplink) -> None:
        self._uplink = uplink
        self.request: PermissionRequest | None = None
        """What the host is asking this phone's player to allow."""

    def take_request(self, _: Link, request: PermissionRequest) -> None:
        self.request = request if request["id"] else None

    def answer(self, *, granted: bool) -> None:
        request, self.request = self.request, None
        if request and request["id"]:
            self._uplink.send({"type": "permission", "id": request["id"], "granted": granted})
