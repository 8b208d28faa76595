"""How a host finds again a guest that other guests can still reach: they carry new codes."""

from collections.abc import Mapping

from holdout.engine.errors import Refusal
from holdout.table.link.circle import WINDOW, Circle
from holdout.table.link.codes import read_code, write_code
from holdout.table.link.link import Link, agrees, sign
from holdout.table.link.messages import Relay, relay
from holdout.table.link.station import Station

CALL_EVERY = 5_000


class Recalls:
    def __init__(self, host: Station, circle: Circle, guests: Mapping[str, Link]) -> None:
        self._host, self._circle, self._guests = host, circle, guests
        self._called_at = -CALL_EVERY

    def call_soon(self) -> None:
        self._called_at = -CALL_EVERY

    def tick(self) -> None:
        if self._host.now - self._called_at >= CALL_EVERY:
            self._called_at = self._host.now
            for device in self._circle.guests():
                if device != WINDOW and not self._in_touch(device):
                    self._pass_on(device, "call", "")

    def hear(self, via: str, message: Relay) -> None:
        host, sender = self._host, message["sender"]
        subject, code = message["subject"], message["code"]
        if message["to"] != self._circle.host:
            # Two guests are linking up. Here alone the sender is known for certain.
            if sender == via and subject in ("peer_offer", "peer_answer"):
                host.send(self._guests.get(message["to"]), message)
            return
        member = self._circle.members.get(sender)
        if not member or not agrees(message["proof"], sign(member.key, subject, code)):
            return
        recall = next((link for link in host.links("recall") if link.peer == sender), None)
        if subject == "here" and not recall and not self._in_touch(sender):
            host.offer("recall", self._pass_offer).peer = sender
        elif subject == "answer" and recall and not recall.other:
            try:
                host.accept(read_code(code), lambda link: link is recall)
            except Refusal:
                host.drop(recall)

    def _in_touch(self, device: str) -> bool:
        return self._host.alive(self._guests.get(device))

    def _pass_offer(self, link: Link) -> None:
        if link.own and link.peer:
            self._pass_on(link.peer, "offer", write_code(link.own))

    def _pass_on(self, device: str, subject: str, code: str) -> None:
        """Through the guests, signed so that none of them can put a code of its own in place."""
        if member := self._circle.members.get(device):
            proof = sign(member.key, subject, code)
            message = relay(self._circle.host, device, subject, code, proof)
            for link in filter(self._host.alive, self._guests.values()):
                self._host.send(link, message)
