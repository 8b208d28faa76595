"""How a host finds again a guest that other guests can still reach: they carry new codes."""

from collections.abc import Mapping

from holdout.engine.errors import Refusal
from holdout.network.membership.table import WINDOW, Table
from holdout.network.messages import Forwarded, forwarded
from holdout.network.transport.codes import read_code, write_code
from holdout.network.transport.link import Link, agrees, sign
from holdout.network.transport.transport import Transport

CALL_EVERY = 5_000


class Reconnects:
    def __init__(self, transport: Transport, table: Table, guests: Mapping[str, Link]) -> None:
        self._transport, self._table, self._guests = transport, table, guests
        self._called_at = -CALL_EVERY

    def call_soon(self) -> None:
        self._called_at = -CALL_EVERY

    def tick(self) -> None:
        if self._transport.now - self._called_at >= CALL_EVERY:
            self._called_at = self._transport.now
            for device in self._table.guests():
                if device != WINDOW and not self._in_touch(device):
                    self._pass_on(device, "call", "")

    def hear(self, link: Link, message: Forwarded) -> None:
        transport, sender = self._transport, message["sender"]
        subject, code = message["subject"], message["code"]
        if message["to"] != self._table.host:
            # Two guests are linking up. Here alone the sender is known for certain.
            if sender == link.peer and subject in ("peer_offer", "peer_answer"):
                transport.send(self._guests.get(message["to"]), message)
            return
        member = self._table.members.get(sender)
        if not member or not agrees(message["proof"], sign(member.key, subject, code)):
            return
        recall = next((each for each in transport.pending("recall") if each.peer == sender), None)
        if subject == "here" and not recall and not self._in_touch(sender):
            transport.offer("recall", self._pass_offer).peer = sender
        elif subject == "answer" and recall and not recall.other:
            try:
                transport.accept(read_code(code), lambda each: each is recall)
            except Refusal:
                transport.drop(recall)

    def _in_touch(self, device: str) -> bool:
        return self._transport.alive(self._guests.get(device))

    def _pass_offer(self, link: Link) -> None:
        if link.own and link.peer:
            self._pass_on(link.peer, "offer", write_code(link.own))

    def _pass_on(self, device: str, subject: str, code: str) -> None:
        """Through the guests, signed so that none of them can put a code of its own in place."""
        if member := self._table.members.get(device):
            proof = sign(member.key, subject, code)
            message = forwarded(self._table.host, device, subject, code, proof)
            for link in filter(self._transport.alive, self._guests.values()):
                self._transport.send(link, message)
