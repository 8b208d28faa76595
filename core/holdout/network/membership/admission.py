"""The host's side of pairing: letting phones in, and knowing again those that come back."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from holdout.engine.errors import Refusal
from holdout.engine.names import check_name
from holdout.network.events import GuestJoined, Knocked, NetworkEvent, Superseded
from holdout.network.membership.host_lines import HostLines
from holdout.network.membership.table import PHONE_LIMIT, WINDOW, Member, Table
from holdout.network.messages import (
    PROTOCOL,
    Greeting,
    Hello,
    Introduction,
    Profile,
    Status,
    Supersede,
    WhisperKey,
)
from holdout.network.transport.link import Link, agrees
from holdout.network.transport.transport import Transport


@dataclass(frozen=True)
class Knock:
    """A newcomer who waits for the host's player to say yes."""

    link: Link
    device: str
    person: Profile
    key: str
    expected: bool
    """It was held up to this phone, or has the table's link and was never sent away."""

    @property
    def has_digits(self) -> bool:
        return not (self.link.direct or self.link.door)


class Admission:
    def __init__(
        self,
        transport: Transport,
        table: Table,
        lines: HostLines,
        events: list[NetworkEvent],
        welcomed: Callable[[str], None],
    ) -> None:
        self._transport, self._table, self._lines = transport, table, lines
        self._events, self._welcomed = events, welcomed
        self.knocks: list[Knock] = []
        self.guests: dict[str, Link] = {}
        """Each guest's link, by its device."""

    def is_guest(self, link: Link) -> bool:
        return link.peer is not None and self.guests.get(link.peer) is link

    def present(self) -> list[str]:
        """The guests whose links answer, whether or not anyone is looking at them."""
        return [
            device
            for device in self._table.guests()
            if self._transport.alive(self.guests.get(device))
        ]

    def status(self, device: str) -> Status:
        if device == self._table.host:
            return self._transport.attention
        if not (link := self.guests.get(device)):
            return "lost"
        return link.attention if self._transport.alive(link) else "asleep"

    def present_links(self) -> dict[str, Link]:
        return {device: self.guests[device] for device in self.present()}

    def can_answer(self, device: str) -> bool:
        """Whether its player has the app before them."""
        return self.status(device) in ("here", "elsewhere")

    def admit(self, knock: Knock) -> None:
        self.knocks.remove(knock)
        member = self._table.members[knock.device] = Member("", knock.key)
        if room := self._table.room:
            room.removed.pop(knock.device, None)
        _introduce(member, knock.person)
        self._welcome(knock.link, knock.device, member.key)

    def turn_away(self, knock: Knock) -> None:
        self.knocks.remove(knock)
        self._transport.send(knock.link, {"type": "turned_away", "why": "declined"})

    def bar(self, device: str) -> None:
        """It is removed against its will, so the table's link alone must not bring it back."""
        if (room := self._table.room) and device != WINDOW:
            room.remove(device, self._table.members[device].key)

    def dismiss(self, device: str, *, closing: bool = False) -> None:
        del self._table.members[device]
        why = "table_is_closed" if closing else "declined"
        self._transport.send(self.guests.get(device), {"type": "turned_away", "why": why})
        self._drop_links_to(device, spares=True)

    def expect_window(self) -> None:
        self._table.members.setdefault(WINDOW, Member("", secrets.token_hex(16), screen=True))

    def opened(self, link: Link) -> None:
        """The host speaks first."""
        hail: Greeting = {"type": "greeting", "table": self._table.id, "term": self._table.term}
        self._transport.send(link, {**hail, "protocol": PROTOCOL} if link.relayed else hail)

    def lost(self, link: Link) -> None:
        self.knocks = [knock for knock in self.knocks if knock.link is not link]
        if self.is_guest(link):
            del self.guests[link.device]

    def listen_for_window(self) -> None:
        windows = (link for link in self._transport.all_links() if link.origin == "window")
        open_to_it = (not link.framer or self._transport.alive(link) for link in windows)
        if WINDOW in self._table.members and not any(open_to_it):
            self._transport.to_window(listening=True)

    def take_introduction(self, link: Link, message: Introduction) -> None:
        _introduce(self._table.members[link.device], message["person"])

    def take_whisper_key(self, link: Link, message: WhisperKey) -> None:
        self._table.members[link.device].whisper_key = message["public"]

    def take_hello(self, link: Link, message: Hello) -> None:
        if self.is_guest(link):
            return  # It was sent just before this phone let the guest in.
        device, person, table = message["device"], message["person"], self._table
        member = table.members.get(device)
        if (link.origin == "window") != (device == WINDOW) or device == table.host:
            raise Refusal("unknown_phone")
        has_its_key = member and link.door and agrees(message.get("key"), member.key)
        if member and (device == WINDOW or has_its_key):
            self._welcome(link, device, member.key)
        elif member:
            if not agrees(message["proof"], link.proof(member.key, "guest")):
                raise Refusal("unknown_phone")
            _introduce(member, person)
            self._welcome(link, device, None)
        elif not link.is_pending("meeting", "door"):
            self._transport.send(link, {"type": "turned_away", "why": "declined"})
        elif link.door and (why := self._lines.rebuff(link)):
            self._transport.send(link, {"type": "turned_away", "why": why})
        elif len(table.members) + len(self.knocks) >= PHONE_LIMIT:
            self._transport.send(link, {"type": "turned_away", "why": "table_is_full"})
        else:
            _checked(person["name"])
            for earlier in [k.link for k in self.knocks if k.link is link or k.device == device]:
                self._transport.drop(earlier)
            if link.number in self._transport.links:
                self._knock(link, message)

    def _knock(self, link: Link, hello: Hello) -> None:
        device, room = hello["device"], self._table.room
        invited = bool(link.door and room and device not in room.removed)
        key = (link.door and hello.get("key")) or secrets.token_hex(16)
        self.knocks.append(
            knock := Knock(link, device, hello["person"], key, link.direct or invited)
        )
        self._transport.send(link, {"type": "knocking", "digits": knock.has_digits})
        self._events.append(Knocked())

    def meet_other_host(self, link: Link, greeting: Greeting) -> None:
        """The later one goes on."""
        link.greeting = greeting
        if greeting["table"] == self._table.id and greeting["term"] < self._table.term:
            self._transport.send(link, self._table.membership().supersede(link))

    def take_supersession(self, link: Link, message: Supersede) -> None:
        member = self._table.members.get(message["device"])
        proved = member and agrees(message["proof"], link.proof(member.key, "superseded"))
        if proved and message["term"] > self._table.term:
            link.peer = message["device"]
            self._events.append(Superseded(message["host"], message["term"]))

    def _welcome(self, link: Link, device: str, new_key: str | None) -> None:
        link.peer = None
        self._drop_links_to(device, spares=False)
        proof = link.proof(self._table.members[device].key, "host")
        self._transport.send(
            link, {"type": "welcome", "key": new_key, "proof": proof, "host": self._table.host}
        )
        if not link.is_pending("spare", "return", "direct"):
            self._table.members[device].sits_out = False  # It may be another evening by now.
        met, self.guests[device] = link.is_pending("meeting", "door"), link
        self._transport.take_up(link, device)
        if met:
            self._events.append(GuestJoined(device, returned=new_key is None))
        self._welcomed(device)

    def _drop_links_to(self, device: str, *, spares: bool) -> None:
        for link in self._transport.all_links():
            if link.peer == device and (spares or link.framer or not link.is_pending("spare")):
                self._transport.drop(link)


def _checked(name: str) -> str:
    return name and check_name(name)


def _introduce(member: Member, person: Profile) -> None:
    member.name, member.face = _checked(person["name"]), person["face"]
    member.screen, member.person = person["screen"], person.get("id", "")
