"""A guest's links: the one to the host, and a few to other guests that carry only pairing codes."""

import secrets
from collections import deque
from collections.abc import Mapping

from holdout.engine.errors import Refusal
from holdout.table.link.circle import Membership
from holdout.table.link.codes import Code, read_code, write_code
from holdout.table.link.link import Link, agrees, sign
from holdout.table.link.messages import (
    HOST_LIMIT,
    Greeting,
    Message,
    Relay,
    RosterLine,
    Welcome,
    relay,
)
from holdout.table.link.notices import JoinFailed, MetOldHost, TurnedAway, Welcomed
from holdout.table.link.station import Station, Wires

NEIGHBOURS = 2
"""Each guest links to the next two, so the ring holds together when any three drop out."""
MEND_EVERY = 10_000
EVERYONE = "*"


class Mesh(Station):
    limit = HOST_LIMIT

    def __init__(self, wires: Wires, name: str, memberships: Mapping[str, Membership]) -> None:
        super().__init__(wires)
        self.name = name
        self.membership: Membership | None = None
        self.host_link: Link | None = None
        self.joining: Link | None = None
        """The link being made by hand, until the host has said yes."""
        self.roster: list[RosterLine] = []
        self.host_heard_at = self.now
        self.known = memberships
        self._greeted: dict[int, Membership] = {}
        self._relayed: deque[str] = deque(maxlen=256)
        self._mended_at = -MEND_EVERY

    @property
    def connected(self) -> bool:
        return self.alive(self.host_link)

    def join(self, offer: Code) -> None:
        link = self.answer(offer, None, by_hand=True)
        earlier, self.joining = self.joining, link
        if earlier:
            self.drop(earlier)

    def peers(self) -> list[Link]:
        links = self.wires.links.values()
        return [link for link in links if link.peer and link is not self.host_link]

    def welcomed(self) -> None:
        raise NotImplementedError

    def hear_host(self, message: Message) -> None:
        raise NotImplementedError

    def hear_peer(self, link: Link, message: Message) -> None:
        """A message, or a relay for this phone, that is about choosing a new host."""
        raise NotImplementedError

    def opened(self, link: Link) -> None:
        """The host speaks first."""

    def lost(self, link: Link) -> None:
        self._greeted.pop(link.number, None)
        if link is self.host_link:
            self.host_link = None
        if link is self.joining:
            self.joining = None
            if link.own and link.other and link.other.addresses and not link.line:
                # Some browsers stop trying before the host has scanned. With no address to try,
                # a browser waits to be called instead.
                self.join(link.other.without_addresses())
            else:
                self.notices.append(JoinFailed(link))

    def hear(self, link: Link, message: Message) -> None:
        if message["type"] == "greeting":
            self._greet(link, message)
        elif message["type"] == "welcome":
            self._take_welcome(link, message)
        elif message["type"] == "turned_away" and link in (self.joining, self.host_link):
            self.joining = None
            self.notices.append(TurnedAway(message["why"]))
            self.drop(link)
        elif message["type"] == "relay":
            self._relay(link, message)
        elif link is not self.host_link:
            self.hear_peer(link, message)
        elif message["type"] == "roster":
            self.roster, self._mended_at = message["members"], -MEND_EVERY
            self.hear_host(message)
        else:
            self.hear_host(message)

    def tick(self) -> None:
        super().tick()
        if self.host_link and self.host_link.line:
            self.host_heard_at = self.host_link.line.heard_at
        if self.connected and self.now - self._mended_at >= MEND_EVERY:
            self._mended_at = self.now
            self._mend_ring()

    def pass_on(self, to: str, subject: str, code: str = "", *, via: Link | None = None) -> None:
        """To any phone of the circle, over `via` or else over every link."""
        if not (own := self.membership):
            return
        proof = sign(own.key, subject, code) if to == own.host else None
        message = relay(own.device, to, subject, code, proof)
        self._relayed.append(message["id"])
        for link in [via] if via else [self.host_link, *self.peers()]:
            self.send(link, message)

    def call(self, device: str, subject: str, via: Link | None = None) -> Link:
        """Offer another guest a link."""
        link = self.offer(lambda link: self.pass_on(device, subject, _own_code(link), via=via))
        link.peer = device
        return link

    def take_call(self, message: Relay, subject: str, via: Link | None = None) -> None:
        sender = message["sender"]
        link = self.answer(
            read_code(message["code"]),
            lambda link: self.pass_on(sender, subject, _own_code(link), via=via),
        )
        link.peer = sender

    def _greet(self, link: Link, message: Greeting) -> None:
        circle, term, current = message["circle"], message["term"], self.membership
        known = current if current and current.circle == circle else self.known.get(circle)
        if link is not self.joining and (known is None or known is not current):
            raise Refusal("unknown_phone")
        if known and term < known.term:
            proof = link.proof(known.key, "superseded")
            self.send(link, {"type": "superseded", "device": known.device, "proof": proof})
            self.joining = None if link is self.joining else self.joining
            self.notices.append(MetOldHost())
        elif known and known.promised and term == known.term and link is not self.joining:
            raise Refusal("unknown_phone")
        else:
            device, key = (known.device, known.key) if known else (secrets.token_hex(4), "")
            self._greeted[link.number] = Membership(circle, device, key, "", term)
            proof = link.proof(key, "guest") if known else None
            self.send(link, {"type": "hello", "device": device, "name": self.name, "proof": proof})

    def _take_welcome(self, link: Link, message: Welcome) -> None:
        greeted = self._greeted.pop(link.number, None)
        if greeted and link is self.joining and message["key"]:
            greeted.key = message["key"]
        if not (
            greeted and greeted.key and agrees(message["proof"], link.proof(greeted.key, "host"))
        ):
            raise Refusal("unknown_phone")
        greeted.host = link.peer = message["host"]
        elsewhere = self.membership is not None and self.membership.circle != greeted.circle
        spare = [self.host_link, self.joining, *(self.peers() if elsewhere else ())]
        self.membership, self.host_link, self.joining = greeted, link, None
        for old in spare:
            if old and old is not link:
                self.drop(old)
        self.notices.append(Welcomed())
        self.welcomed()

    def _relay(self, link: Link, message: Relay) -> None:
        own = self.membership
        if not own or message["id"] in self._relayed:
            return
        self._relayed.append(message["id"])
        if message["to"] != own.device and link.peer:
            direct = message["to"] == own.host and self.connected
            for onward in [self.host_link] if direct else self.peers():
                if onward is not link and self.alive(onward):
                    self.send(onward, message)
        if message["to"] in (own.device, EVERYONE):
            try:
                self._take_relay(own, link, message)
            except Refusal:
                return  # A stale or damaged code is no fault of the phone that carried it.

    def _take_relay(self, own: Membership, link: Link, message: Relay) -> None:
        subject, code, sender = message["subject"], message["code"], message["sender"]
        if agrees(message["proof"], sign(own.key, subject, code)):
            # Only a host has this key: the one we know, or one that a majority has chosen.
            if own.promised and sender == own.host:
                return
            if subject == "call":
                self._tell_host(sender, "here", "")
            elif subject == "offer":
                self.answer(
                    read_code(code), lambda new: self._tell_host(sender, "answer", _own_code(new))
                )
        elif subject == "peer_offer" and link is self.host_link:
            for old in [peer for peer in self.peers() if peer.peer == sender and peer.line]:
                self.drop(old)
            self.take_call(message, "peer_answer", self.host_link)
        elif subject == "peer_answer" and link is self.host_link:
            self.accept(read_code(code), lambda each: each.peer == sender)
        else:
            self.hear_peer(link, message)

    def _tell_host(self, host: str, subject: str, code: str) -> None:
        if own := self.membership:
            own.host = host
            self.pass_on(host, subject, code)

    def _mend_ring(self) -> None:
        own = self.membership
        ring = [member["device"] for member in self.roster if member["present"]]
        if not own or own.device not in ring:
            return
        place = ring.index(own.device)
        for step in range(1, NEIGHBOURS + 1):
            # In a small ring two guests would each call the other; the nearer or earlier one does.
            if 2 * step > len(ring) or (2 * step == len(ring) and place >= step):
                continue
            device = ring[(place + step) % len(ring)]
            links = [link for link in self.peers() if link.peer == device]
            if not any(self.alive(link) or not link.line for link in links):
                for link in links:
                    self.drop(link)
                self.call(device, "peer_offer", self.host_link)


def _own_code(link: Link) -> str:
    return write_code(link.own) if link.own else ""
