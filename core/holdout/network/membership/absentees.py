"""What guests tell each other while the host is away: who was removed, and who has left.

Each word bears a proof that its carrier could not have made, except that a phone which leaves
speaks for itself.
"""

from collections.abc import Sequence

from holdout.network.events import HostWasRemoved, NetworkEvent, TurnedAway
from holdout.network.membership.table import Goodbye
from holdout.network.membership.uplink import Uplink
from holdout.network.messages import Leaving, Removal, RosterLine
from holdout.network.transport.link import Link, agrees, sign
from holdout.network.transport.transport import Transport


class Absentees:
    def __init__(self, transport: Transport, uplink: Uplink, events: list[NetworkEvent]) -> None:
        self._transport, self._uplink, self._events = transport, uplink, events

    def tell(self, link: Link) -> None:
        """The phone at the other end may have slept through a removal, even its own."""
        for message in own.removals() if (own := self._uplink.membership) else ():
            self._transport.send(link, message)

    def take_removal(self, _: Link, message: Removal) -> None:
        own, device = self._uplink.membership, message["device"]
        if not own or device in own.removed:
            return
        proof, keys = message["proofs"].get(own.device), own.trusted_keys()
        if device == own.device:
            if agrees(proof, sign(own.key, "removed", device)):
                self._events.append(TurnedAway("removed", for_good=True))
        elif any(agrees(proof, sign(key, "removed", device)) for key in keys):
            own.removed[device] = message["proofs"]
            for link in self._transport.all_links():
                self.tell(link)
            if device == own.host:
                self._uplink.disown_host()
                self._events.append(HostWasRemoved())

    def take_leaving(self, link: Link, message: Leaving) -> None:
        own, device = self._uplink.membership, message["device"]
        if own and own.knows(link, device, message["tickets"]):
            own.goodbyes[device] = Goodbye(message["proofs"], message["epoch"], message["share"])
            self._pass_up(device, own.goodbyes[device])
            self._transport.send(link, {"type": "goodbye"})

    def welcomed(self) -> None:
        for device, goodbye in own.goodbyes.items() if (own := self._uplink.membership) else ():
            self._pass_up(device, goodbye)

    def follow(self, roster: Sequence[RosterLine]) -> None:
        """A goodbye is kept until the host has acted on it, or its phone has come back."""
        if own := self._uplink.membership:
            away = {line["device"] for line in roster if line["status"] in ("lost", "asleep")}
            own.goodbyes = {device: each for device, each in own.goodbyes.items() if device in away}

    def _pass_up(self, device: str, goodbye: Goodbye) -> None:
        self._uplink.send(
            {
                "type": "leaving",
                "device": device,
                "proofs": goodbye.proofs,
                "tickets": [],
                "epoch": "",
                "share": "",
            }
        )
