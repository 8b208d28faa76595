"""A guest lets a newcomer in by showing a code of the host's, and carrying the reply back."""

from collections.abc import Mapping

from holdout.engine.errors import Refusal
from holdout.network.events import InvitationUsed, NetworkEvent
from holdout.network.membership.uplink import Uplink
from holdout.network.messages import CodeReply, InvitationCode, InvitationSpent, Invite
from holdout.network.transport.codes import Code, likely_trouble, read_code, write_code
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport


class LentCodes:
    """The host's side."""

    def __init__(self, transport: Transport, guests: Mapping[str, Link]) -> None:
        self._transport, self._guests = transport, guests
        self._offers: dict[str, Link] = {}
        """By the guest that is showing each."""

    def lend(self, link: Link, _: Invite) -> None:
        device = link.device

        def show(offer: Link) -> None:
            if offer.own:
                code: InvitationCode = {"type": "invitation", "code": write_code(offer.own)}
                self._transport.send(self._guests.get(device), code)

        if (old := self._offers.pop(device, None)) and not old.other:
            self._transport.drop(old)
        self._offers[device] = self._transport.offer("meeting", show)

    def take_reply(self, link: Link, reply: CodeReply) -> None:
        offer = self._offers.get(link.device)
        try:
            self._transport.accept(read_code(reply["code"]), lambda each: each is offer)
        except Refusal:
            self._transport.send(link, {"type": "invitation_used", "trouble": "stale"})

    def end(self, offer: Link) -> None:
        """This link has opened, or is lost."""
        for device in [d for d, each in self._offers.items() if each is offer]:
            del self._offers[device]
            coded = offer.own and offer.other and likely_trouble(offer.own, offer.other)
            trouble = None if offer.framer else coded or "stale"
            spent: InvitationSpent = {"type": "invitation_used", "trouble": trouble}
            self._transport.send(self._guests.get(device), spent)


class BorrowedCode:
    """The guest's side."""

    def __init__(self, uplink: Uplink, events: list[NetworkEvent]) -> None:
        self._uplink, self._events = uplink, events
        self.code: str | None = None

    def ask(self) -> None:
        self.code = None
        self._uplink.send({"type": "invite"})

    def pass_reply(self, answer: Code) -> None:
        if answer.is_offer:
            raise Refusal("code_is_an_offer")
        self._uplink.send({"type": "reply", "code": write_code(answer)})

    def take(self, _: Link, message: InvitationCode) -> None:
        self.code = message["code"]

    def take_spent(self, _: Link, message: InvitationSpent) -> None:
        self.code = None
        self._events.append(InvitationUsed(message["trouble"]))
