"""A guest's link to its host: joining, being known again, and following a later host."""

import secrets
from collections.abc import Mapping

from holdout.engine.errors import Refusal
from holdout.table.link.circle import WINDOW, Membership
from holdout.table.link.codes import Code
from holdout.table.link.link import Link, agrees
from holdout.table.link.messages import HOST_LIMIT, Greeting, Message, Person, Welcome, supersede
from holdout.table.link.notices import JoinFailed, MetOldHost, TurnedAway, Welcomed
from holdout.table.link.spares import Spares
from holdout.table.link.station import CONNECT_TIME, Station, Wires


class Follower(Station):
    limit = HOST_LIMIT

    def __init__(self, wires: Wires, person: Person, known: Mapping[str, Membership]) -> None:
        super().__init__(wires)
        self.person = person
        self.known = known
        self.membership: Membership | None = None
        self.host_link: Link | None = None
        self.joining: Link | None = None
        """The link being made by hand, until the host has said yes."""
        self.digits: bool | None = None
        """Once the host's player has been asked: whether they have digits to compare."""
        self.host_heard_at = self.now
        self.is_window = False
        self._greeted: dict[int, Membership] = {}
        self._spares = Spares(self)

    @property
    def connected(self) -> bool:
        return self.alive(self.host_link)

    def join(self, offer: Code) -> None:
        link = self.answer("meeting", offer)
        self.stop_joining()
        self.joining = link

    def stop_joining(self) -> None:
        link, self.joining, self.digits = self.joining, None, None
        if link:
            self.drop(link)

    def introduce(self, person: Person) -> None:
        if person != self.person:
            self.person = person
            self.send(self.host_link, {"type": "introduction", "person": person})

    def leave(self) -> None:
        self.send(self.host_link, {"type": "goodbye"})
        self.stop_joining()
        self.hang_up()

    def welcomed(self, *, new_host: bool, new_table: bool) -> None:
        raise NotImplementedError

    def hear_host(self, message: Message) -> None:
        raise NotImplementedError

    def hear_other(self, link: Link, message: Message) -> None:
        """A relay from anyone, or anything from a phone that is not the host."""
        raise NotImplementedError

    def opened(self, link: Link) -> None:
        """The host speaks first."""
        if link is self.joining:
            link.give_up_at = self.now + CONNECT_TIME

    def lost(self, link: Link) -> None:
        self._greeted.pop(link.number, None)
        if link is self.host_link:
            self.host_link = None
        if link is self.joining:
            self.joining = None
            self.notices.append(JoinFailed(link))

    def hear(self, link: Link, message: Message) -> None:
        if message["type"] == "greeting":
            self.greet(link, message)
        elif message["type"] == "welcome":
            self._take_welcome(link, message)
        elif message["type"] == "knocking" and link is self.joining:
            self.digits, link.give_up_at = message["digits"], None
        elif message["type"] == "turned_away" and link in (self.joining, self.host_link):
            self.joining = None
            self.notices.append(TurnedAway(message["why"], link is self.host_link))
            self.drop(link)
        elif link is not self.host_link or message["type"] == "relay":
            self.hear_other(link, message)
        elif message["type"] == "spare":
            self._spares.hear(link, message["code"])
        elif message["type"] == "stepped_down":
            link.role, self.host_link = "peer", None
        else:
            self.hear_host(message)

    def tick(self) -> None:
        super().tick()
        if self.host_link and self.host_link.line:
            self.host_heard_at = self.host_link.line.heard_at
        if self.is_window and not self.wires.links:
            self.to_window(listening=False)
        elif self.membership:
            self._spares.tend(self.membership.host, self.host_link)

    def greet(self, link: Link, message: Greeting) -> None:
        circle, term, current = message["circle"], message["term"], self.membership
        known = current if current and current.circle == circle else self.known.get(circle)
        if link.role == "window":
            known = None
        elif link is not self.joining and (known is None or known is not current):
            raise Refusal("unknown_phone")
        if known and term < known.term:
            if link is self.joining:
                self.joining, link.give_up_at = None, None
                self.notices.append(MetOldHost())
            self._depose(link, known)
            return
        fresh = WINDOW if link.role == "window" else secrets.token_hex(4)
        device, key = (known.device, known.key) if known else (fresh, "")
        self._greeted[link.number] = Membership(circle, device, key, "", term)
        proof = link.proof(key, "guest") if known else None
        self.send(link, {"type": "hello", "device": device, "person": self.person, "proof": proof})

    def _depose(self, link: Link, own: Membership) -> None:
        """The link to a former host stays, for that phone to come back by as a guest."""
        link.role = "peer"
        self.send(link, supersede(own, link.proof(own.key, "superseded")))

    def _take_welcome(self, link: Link, message: Welcome) -> None:
        greeted, before, old = self._greeted.pop(link.number, None), self.membership, self.host_link
        if greeted and message["key"] and (link is self.joining or link.role == "window"):
            greeted.key = message["key"]
        if not (
            greeted and greeted.key and agrees(message["proof"], link.proof(greeted.key, "host"))
        ):
            raise Refusal("unknown_phone")
        same_table = before is not None and before.circle == greeted.circle
        if before and same_table and greeted.term < before.term:
            self._depose(link, before)  # A later host's welcome overtook this one.
            return
        greeted.host, link.give_up_at = message["host"], None
        new_host = before is not None and same_table and before.term != greeted.term
        self.joining = None if link is self.joining else self.joining
        self.stop_joining()
        if not same_table:
            self.send(old, {"type": "goodbye"})
        self.membership, self.host_link = greeted, link
        for other in list(self.wires.links.values()):
            if other is old and new_host:
                self._depose(other, greeted)
            elif other is not link and (other is old or not same_table):
                self.drop(other)
        self.take_up(link, greeted.host)
        self.send(link, {"type": "introduction", "person": self.person})
        self.notices.append(Welcomed())
        self.welcomed(new_host=new_host, new_table=not same_table)
