"""The host's side of pairing: letting phones in, and finding again those that have dropped out."""

import secrets
from dataclasses import dataclass

from holdout.engine.errors import Refusal
from holdout.engine.names import check_name
from holdout.table.link.circle import PHONE_LIMIT, Circle, Member
from holdout.table.link.codes import likely_trouble, read_code, write_code
from holdout.table.link.link import Link, agrees, sign
from holdout.table.link.messages import GUEST_LIMIT, Hello, Message, Relay, Supersede, relay
from holdout.table.link.notices import Joined, Knocked, Superseded
from holdout.table.link.station import Station, Wires

CALL_EVERY = 5_000


@dataclass(frozen=True)
class Knock:
    """A newcomer who waits for the host's player to say yes."""

    link: Link
    device: str
    name: str


class Admission(Station):
    limit = GUEST_LIMIT

    def __init__(self, wires: Wires, circle: Circle) -> None:
        super().__init__(wires)
        self.circle = circle
        self.knocks: list[Knock] = []
        self.guests: dict[str, Link] = {}
        self._invitations: dict[str, Link] = {}
        """Offers that guests are showing to newcomers."""
        self._recalls: dict[str, Link] = {}
        self._called_at = -CALL_EVERY

    def present(self) -> list[str]:
        return [device for device in self.circle.guests() if self.alive(self.guests.get(device))]

    def admit(self, knock: Knock) -> None:
        self.knocks.remove(knock)
        member = self.circle.members[knock.device] = Member(knock.name, secrets.token_hex(16))
        self._welcome(knock.link, knock.device, member.key)

    def turn_away(self, knock: Knock) -> None:
        self.knocks.remove(knock)
        self.send(knock.link, {"type": "turned_away", "why": "declined"})

    def dismiss(self, device: str) -> None:
        del self.circle.members[device]
        if link := self.guests.pop(device, None):
            self.send(link, {"type": "turned_away", "why": "declined"})
            link.peer = None

    def welcomed(self, device: str) -> None:
        raise NotImplementedError

    def hear_guest(self, device: str, message: Message) -> None:
        raise NotImplementedError

    def opened(self, link: Link) -> None:
        self.send(link, {"type": "greeting", "circle": self.circle.id, "term": self.circle.term})
        self._end_invitation(link)

    def lost(self, link: Link) -> None:
        self.knocks = [knock for knock in self.knocks if knock.link is not link]
        self.guests = {device: each for device, each in self.guests.items() if each is not link}
        self._end_invitation(link)

    def hear(self, link: Link, message: Message) -> None:
        device = link.peer
        if device is None or self.guests.get(device) is not link:
            if message["type"] == "hello":
                self._hello(link, message)
            elif message["type"] == "superseded":
                self._superseded(link, message)
        elif message["type"] == "invite":
            self._invite(device)
        elif message["type"] == "reply":
            self._take_reply(device, message["code"])
        elif message["type"] == "relay":
            self._relay(device, message)
        else:
            self.hear_guest(device, message)

    def tick(self) -> None:
        super().tick()
        present = self.present()
        if present and self.now - self._called_at >= CALL_EVERY:
            self._called_at = self.now
            for device in self.circle.guests():
                if device not in present:
                    self._pass_on(device, "call", "")

    def _hello(self, link: Link, message: Hello) -> None:
        device, circle = message["device"], self.circle
        member = circle.members.get(device)
        if member:
            if device == circle.host or not agrees(
                message["proof"], link.proof(member.key, "guest")
            ):
                raise Refusal("unknown_phone")
            self._welcome(link, device, None)
        elif not link.by_hand or any(k.link is link or k.device == device for k in self.knocks):
            raise Refusal("unknown_phone")
        elif len(circle.members) + len(self.knocks) >= PHONE_LIMIT:
            self.send(link, {"type": "turned_away", "why": "table_is_full"})
        else:
            name = message["name"] and check_name(message["name"])
            self.knocks.append(Knock(link, device, name))
            self.notices.append(Knocked())

    def _superseded(self, link: Link, message: Supersede) -> None:
        member = self.circle.members.get(message["device"])
        if member and agrees(message["proof"], link.proof(member.key, "superseded")):
            self.notices.append(Superseded())

    def _welcome(self, link: Link, device: str, new_key: str | None) -> None:
        if (old := self.guests.get(device)) and old is not link:
            self.drop(old)
        link.peer, self.guests[device] = device, link
        proof = link.proof(self.circle.members[device].key, "host")
        self.send(
            link, {"type": "welcome", "key": new_key, "proof": proof, "host": self.circle.host}
        )
        self._called_at = -CALL_EVERY  # Through this phone, others may be within reach now.
        self.notices.append(Joined(link, returned=new_key is None))
        self.welcomed(device)

    def _invite(self, device: str) -> None:
        def show(link: Link) -> None:
            if link.own:
                code = write_code(link.own)
                self.send(self.guests.get(device), {"type": "invitation", "code": code})

        if old := self._invitations.pop(device, None):
            self.drop(old)
        self._invitations[device] = self.offer(show, by_hand=True)

    def _take_reply(self, device: str, code: str) -> None:
        try:
            self.accept(read_code(code), lambda link: link is self._invitations.get(device))
        except Refusal:
            self.send(self.guests[device], {"type": "invitation_used", "trouble": "stale"})

    def _end_invitation(self, link: Link) -> None:
        for device in [d for d, each in self._invitations.items() if each is link]:
            del self._invitations[device]
            coded = link.own and link.other and likely_trouble(link.own, link.other)
            trouble = None if link.line else coded or "stale"
            self.send(self.guests.get(device), {"type": "invitation_used", "trouble": trouble})

    def _relay(self, via: str, message: Relay) -> None:
        sender, subject, code = message["sender"], message["subject"], message["code"]
        if message["to"] != self.circle.host:
            # Two guests are linking up. Here alone the sender is known for certain.
            if sender == via and subject in ("peer_offer", "peer_answer"):
                self.send(self.guests.get(message["to"]), message)
            return
        member = self.circle.members.get(sender)
        if not member or not agrees(message["proof"], sign(member.key, subject, code)):
            return
        recall = self._recalls.get(sender)
        pending = recall is not None and recall.number in self.wires.links and not recall.line
        if subject == "here" and not pending and sender not in self.present():
            self._recalls[sender] = self.offer(
                lambda link: self._pass_on(
                    sender, "offer", write_code(link.own) if link.own else ""
                )
            )
        elif subject == "answer" and recall and pending and not recall.other:
            try:
                self.accept(read_code(code), lambda link: link is recall)
            except Refusal:
                self.drop(recall)

    def _pass_on(self, device: str, subject: str, code: str) -> None:
        """Through the guests, signed so that none of them can put a code of its own in place."""
        if member := self.circle.members.get(device):
            message = relay(
                self.circle.host, device, subject, code, sign(member.key, subject, code)
            )
            for guest in self.present():
                self.send(self.guests[guest], message)
