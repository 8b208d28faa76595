"""A guest's links to other guests, which carry only pairing codes and the choice of a new host."""

from collections import deque
from collections.abc import Callable, Sequence

from holdout.engine.errors import Refusal
from holdout.network.membership.table import WINDOW, Membership
from holdout.network.membership.uplink import Uplink
from holdout.network.messages import Forwarded, RosterLine, forwarded
from holdout.network.transport.codes import read_code, write_code
from holdout.network.transport.link import Link, agrees, sign
from holdout.network.transport.transport import Transport

NEIGHBOURS = 2
"""Each guest links to the next two, so the ring holds together when any three drop out."""
MEND_EVERY = 10_000
EVERYONE = "*"


class Mesh:
    def __init__(
        self,
        transport: Transport,
        uplink: Uplink,
        about_election: Callable[[Link, Forwarded], None],
    ) -> None:
        self._transport, self._uplink, self._about_election = transport, uplink, about_election
        self._seen: deque[str] = deque(maxlen=256)
        """The ids of what has been passed on already."""
        self._mended: tuple[list[str], int] = ([], 0)

    def opened(self, link: Link) -> None:
        if link.is_pending("meeting") and link is not self._uplink.joining:
            link.become_peer()

    def tick(self, roster: Sequence[RosterLine]) -> None:
        if not (self._uplink.connected and (own := self._uplink.membership)):
            return
        if self._uplink.link and self._uplink.link.relayed:
            return
        near = (line for line in roster if not line.get("relayed"))
        awake = (line["device"] for line in near if line["status"] not in ("asleep", "lost"))
        ring = [device for device in awake if device not in (own.host, WINDOW)]
        if ring != self._mended[0] or self._transport.now - self._mended[1] >= MEND_EVERY:
            self._mended = (ring, self._transport.now)
            self._mend_ring(own, ring)

    def pass_on(
        self,
        to: str,
        subject: str,
        code: str = "",
        *,
        via: Link | None = None,
        key: str | None = None,
    ) -> None:
        """To any phone of the table, over `via` or else over every link. A `key` signs it."""
        if not (own := self._uplink.membership):
            return
        message = forwarded(own.device, to, subject, code, key and sign(key, subject, code))
        self._seen.append(message["id"])
        for link in (
            [via]
            if via
            else filter(self._transport.alive, [self._uplink.link, *self._transport.peers()])
        ):
            self._transport.send(link, message)

    def call(self, device: str, subject: str, via: Link | None = None) -> None:
        """Offer another guest a link."""
        link = self._transport.offer(
            "mesh", lambda link: self.pass_on(device, subject, _code(link), via=via)
        )
        link.peer = device

    def take_offer(self, message: Forwarded, subject: str, via: Link | None = None) -> None:
        sender, offer = message["sender"], read_code(message["code"])
        link = self._transport.answer(
            "mesh", offer, lambda link: self.pass_on(sender, subject, _code(link), via=via)
        )
        link.peer = sender

    def take_answer(self, message: Forwarded) -> None:
        sender = message["sender"]
        self._transport.accept(
            read_code(message["code"]), lambda k: (k.use, k.peer) == ("peer", sender)
        )

    def hear(self, link: Link, message: Forwarded) -> None:
        own = self._uplink.membership
        if not own or message["id"] in self._seen:
            return
        self._seen.append(message["id"])
        if message["to"] != own.device and link.use != "pending":
            direct = message["to"] == own.host and self._uplink.connected
            for onward in [self._uplink.link] if direct else self._transport.peers():
                if onward is not link and self._transport.alive(onward):
                    self._transport.send(onward, message)
        if message["to"] in (own.device, EVERYONE):
            try:
                self._take(own, link, message)
            except Refusal:
                return  # A stale or damaged code is no fault of the phone that carried it.

    def _take(self, own: Membership, link: Link, message: Forwarded) -> None:
        subject, code, sender = message["subject"], message["code"], message["sender"]
        keys = (key for key in own.all_keys() if agrees(message["proof"], sign(key, subject, code)))
        if key := next(keys, None):
            # Only a host has this key: the one we know, or one before or after it.
            if subject == "call":
                self.pass_on(sender, "here", key=key)
            elif subject == "offer":
                self._transport.answer(
                    "recall",
                    read_code(code),
                    lambda new: self.pass_on(sender, "answer", _code(new), key=key),
                )
        elif subject == "peer_offer" and link is self._uplink.link:
            for old in self._transport.peers():
                if old.peer == sender and old.framer:
                    self._transport.drop(old)
            self.take_offer(message, "peer_answer", self._uplink.link)
        elif subject == "peer_answer" and link is self._uplink.link:
            self.take_answer(message)
        else:
            self._about_election(link, message)

    def _mend_ring(self, own: Membership, ring: list[str]) -> None:
        if own.device not in ring:
            return
        place = ring.index(own.device)
        for step in range(1, NEIGHBOURS + 1):
            # In a small ring two guests would each call the other; the nearer or earlier one does.
            if 2 * step > len(ring) or (2 * step == len(ring) and place >= step):
                continue
            device = ring[(place + step) % len(ring)]
            links = [link for link in self._transport.peers() if link.peer == device]
            if not any(self._transport.alive(link) or not link.framer for link in links):
                for link in links:
                    self._transport.drop(link)
                self.call(device, "peer_offer", self._uplink.link)


def _code(link: Link) -> str:
    return write_code(link.own) if link.own else ""
