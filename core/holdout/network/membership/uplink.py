"""A guest's link to its host: joining, being known again, and following a later host."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Protocol

from holdout.engine.errors import Refusal
from holdout.network.events import JoinFailed, MetOldHost, NetworkEvent, TurnedAway, Welcomed
from holdout.network.membership.guest_lines import GuestLines
from holdout.network.membership.room import Invitation
from holdout.network.membership.table import WINDOW, Membership
from holdout.network.messages import (
    Greeting,
    Hello,
    Knocking,
    Lifelines,
    Message,
    Profile,
    SteppedDown,
    TurnAway,
    Welcome,
)
from holdout.network.orders import Listening
from holdout.network.transport.codes import Code
from holdout.network.transport.direct_links import DirectLinks
from holdout.network.transport.link import Link, agrees
from holdout.network.transport.spares import Spares
from holdout.network.transport.transport import CONNECT_TIME, Transport


class WhenWelcomed(Protocol):
    def __call__(self, *, new_host: bool, new_table: bool) -> None: ...


@dataclass
class Visitor:
    """A phone with a table's link, and who it will be there if the host does not know it."""

    invitation: Invitation
    device: str = field(default_factory=lambda: secrets.token_hex(4))
    key: str = field(default_factory=lambda: secrets.token_hex(16))


class Uplink:
    def __init__(
        self,
        transport: Transport,
        person: Profile,
        known: Mapping[str, Membership],
        events: list[NetworkEvent],
        welcomed: WhenWelcomed,
    ) -> None:
        self._transport, self._events, self._welcomed = transport, events, welcomed
        self.person = person
        self.known = known
        self.membership: Membership | None = None
        self.link: Link | None = None
        self.joining: Link | None = None
        """The link being made by hand or at a door, until the host has said yes."""
        self.visitor: Visitor | None = None
        """While it calls at a door, `joining` is its present call."""
        self.digits: bool | None = None
        """Once the host's player has been asked: whether they have digits to compare."""
        self.heard_at = self._transport.now
        self.is_window = False
        self._greeted: dict[int, Membership] = {}
        self._greetings: dict[Link, Greeting] = {}
        """Those that wait their turn."""
        self.spares = Spares(transport)
        self.direct_links = DirectLinks(transport)
        self.relay_lines = GuestLines(transport)

    @property
    def connected(self) -> bool:
        return self._transport.alive(self.link)

    @property
    def relays(self) -> list[str]:
        own = self.membership
        if self.visitor:
            return self.visitor.invitation.relays
        return own.relays if own and own.online else []

    def lines(self) -> dict[str, Listening]:
        return (
            self.relay_lines.lines(self.membership)
            if self.membership and not self.connected
            else {}
        )

    def take_call(self, line: str, call: str) -> None:
        self._transport.pick_up("mesh", call).peer = line

    def enter(self, visitor: Visitor) -> None:
        self.stop_joining()
        self.visitor = visitor

    def join(self, offer: Code) -> None:
        link = self._transport.answer("meeting", offer)
        self.stop_joining()
        self.joining = link

    def stop_joining(self) -> None:
        link, self.joining, self.digits = self.joining, None, None
        self.visitor = None
        if link:
            self._transport.drop(link)

    def introduce(self, person: Profile) -> None:
        if person != self.person:
            self.person = person
            self.send({"type": "introduction", "person": person})

    def leave(self) -> None:
        self.send({"type": "goodbye"})
        self.stop_joining()
        self._transport.hang_up()

    def send(self, message: Message) -> None:
        """To the host, if there is a link to it."""
        self._transport.send(self.link, message)

    def opened(self, link: Link) -> None:
        """The host speaks first."""
        if link is self.joining:
            link.give_up_at = self._transport.now + CONNECT_TIME

    def lost(self, link: Link) -> None:
        self._greeted.pop(link.number, None)
        self._greetings.pop(link, None)
        if link is self.link:
            self.link = None
        if link is self.joining:
            self.joining = self.digits = None
            self._events.append(JoinFailed(link))

    def take_greeting(self, link: Link, message: Greeting) -> None:
        if self._would_cross(link):
            self._greetings[link] = message
        else:
            self.greet(link, message)

    def take_knocking(self, link: Link, message: Knocking) -> None:
        if link is self.joining:
            self.digits, link.give_up_at = message["digits"], None

    def take_refusal(self, link: Link, message: TurnAway) -> None:
        if link in (self.joining, self.link):
            self.joining = self.visitor = None
            self._events.append(TurnedAway(message["why"], link is self.link))
            self._transport.drop(link)
        elif link.is_pending("return"):
            if not self.visitor:
                self._events.append(TurnedAway(message["why"], for_good=True))
            self._transport.drop(link)

    def take_lifelines(self, _: Link, message: Lifelines) -> None:
        if own := self.membership:
            own.relays, own.heirs = message["relays"], message["heirs"]

    def take_stepping_down(self, link: Link, _: SteppedDown) -> None:
        link.become_peer()
        self.link = None

    def tick(self) -> None:
        if self.link and self.link.framer:
            self.heard_at = self.link.framer.heard_at
        if self.is_window and not self._transport.links:
            self._transport.to_window(listening=False)
        elif self.membership:
            self.spares.tend(self.membership.host, self.link)
            self.direct_links.tend(self.link)
            self.relay_lines.seek_host(self.membership, wanted=not self.connected)
        self._take_greeting_in_turn()
        for link in self._transport.peers() if self.connected else ():
            if link.relayed and not (link.number in self._greeted or link in self._greetings):
                self._transport.drop(link)
        if self.visitor and not self.joining and self._transport.may_dial:
            invitation = self.visitor.invitation
            self.joining = self._transport.dial("door", invitation.secret, invitation.door)

    def greet(self, link: Link, message: Greeting) -> None:
        table, term, current = message["table"], message["term"], self.membership
        known = current if current and current.table == table else self.known.get(table)
        visitor = self.visitor if link is self.joining else None
        if link.origin == "window":
            known = None
        elif link is not self.joining and (known is None or known is not current):
            raise Refusal("unknown_phone")
        if visitor and table != visitor.invitation.table:
            raise Refusal("unknown_phone")
        if known and term < known.term:
            if link is self.joining:
                self.joining, link.give_up_at = None, None
                self._events.append(MetOldHost())
            self._depose(link, known)
            return
        fresh = WINDOW if link.origin == "window" else secrets.token_hex(4)
        own = known or Membership(table, visitor.device if visitor else fresh, "", "")
        self._greeted[link.number] = replace(own, term=term, online=own.online or bool(visitor))
        proof = link.proof(own.key, "guest") if known else None
        hello: Hello = {
            "type": "hello",
            "device": own.device,
            "person": self.person,
            "proof": proof,
        }
        self._transport.send(link, {**hello, "key": visitor.key} if visitor else hello)

    def _would_cross(self, link: Link) -> bool:
        """Two welcomes, one of them relayed, may come in either order: each end would keep the
        link that the other has dropped."""
        pending = (self._transport.links[number] for number in self._greeted)
        return any(
            k is not link and self._transport.alive(k) and (k.relayed or link.relayed)
            for k in pending
        )

    def _take_greeting_in_turn(self) -> None:
        link = next((link for link in self._greetings if not self._would_cross(link)), None)
        if not link:
            return
        greeting, own = self._greetings.pop(link), self.membership
        if link.relayed and self.connected and own and own.term == greeting["term"]:
            self._transport.drop(link)
            return
        try:
            self.greet(link, greeting)
        except Refusal:
            self._transport.drop(link)

    def _depose(self, link: Link, own: Membership) -> None:
        """The link to a former host stays, for that phone to come back by as a guest."""
        link.become_peer()
        self._transport.send(link, own.supersede(link))

    def take_welcome(self, link: Link, message: Welcome) -> None:
        greeted, before, old = self._greeted.pop(link.number, None), self.membership, self.link
        if greeted and message["key"] and (link is self.joining or link.origin == "window"):
            greeted.key = message["key"]
        if not (
            greeted and greeted.key and agrees(message["proof"], link.proof(greeted.key, "host"))
        ):
            raise Refusal("unknown_phone")
        same_table = before is not None and before.table == greeted.table
        if before and same_table and greeted.term < before.term:
            self._depose(link, before)  # A later host's welcome overtook this one.
            return
        greeted.host, link.give_up_at = message["host"], None
        new_host = before is not None and same_table and before.term != greeted.term
        self.joining = None if link is self.joining else self.joining
        self.stop_joining()
        if not same_table:
            self._transport.send(old, {"type": "goodbye"})
        self.membership, self.link = greeted, link
        for other in self._transport.all_links():
            if other is old and new_host:
                self._depose(other, greeted)
            elif other is not link and (other is old or not same_table):
                self._transport.drop(other)
        self._transport.take_up(link, greeted.host)
        self._transport.send(link, {"type": "introduction", "person": self.person})
        self._events.append(Welcomed())
        self._welcomed(new_host=new_host, new_table=not same_table)
