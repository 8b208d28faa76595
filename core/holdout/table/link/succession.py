"""When the host is gone: one guest stands, a majority hands over its shares, and play goes on."""

from collections.abc import Callable

from holdout.engine.errors import Refusal
from holdout.table.link.codes import read_code
from holdout.table.link.line import SILENCE
from holdout.table.link.link import Link
from holdout.table.link.mesh import EVERYONE, Mesh
from holdout.table.link.messages import Consent, Message
from holdout.table.link.notices import MetCandidate
from holdout.table.link.vault import Copy, unlock_order

MOURNING = 2 * SILENCE + 4_000
"""Longer than a host goes on counting a silent guest as present, so two hosts never overlap."""
_REPEAT_EVERY = 3_000


class Succession:
    def __init__(self, guest: Mesh, copy: Callable[[], Copy | None]) -> None:
        self._guest = guest
        self._copy = copy
        self.standing = False
        self.candidate: str | None = None
        """Another guest who asks to be the host."""
        self.shares: dict[str, str] = {}
        self._best: Copy | None = None
        self._tried = 0
        self._spoke_at = -_REPEAT_EVERY
        self._consented_on: Link | None = None

    @property
    def possible(self) -> bool:
        guest = self._guest
        mourned = not guest.connected and guest.now - guest.host_heard_at >= MOURNING
        return bool(mourned and self.copy and self.copy.items and guest.membership)

    @property
    def copy(self) -> Copy | None:
        return self._copy()

    def stand(self) -> None:
        own, copy = self._guest.membership, self.copy
        if not (own and copy and self.possible) or own.promised not in (None, own.device):
            raise Refusal("cannot_take_over")
        self._promise(own.device)
        self.standing, self.candidate, self._best, self._tried = True, None, copy, 0
        self.shares = {own.device: copy.share}

    def withdraw(self) -> None:
        """The shares are forgotten, which frees those who gave them."""
        if self.standing:
            self._guest.pass_on(EVERYONE, "withdrawn")
            self._promise(None)
            self.end()

    def consent(self) -> None:
        own = self._guest.membership
        if not (own and self.candidate and self.possible) or own.promised not in (
            None,
            self.candidate,
        ):
            raise Refusal("cannot_take_over")
        self._promise(self.candidate)
        self._send_consent()

    def end(self) -> None:
        self.standing, self.candidate, self.shares, self._best = False, None, {}, None
        self._consented_on = None

    def tick(self) -> None:
        guest, own = self._guest, self._guest.membership
        if own and own.promised == own.device and not self.standing:
            guest.pass_on(EVERYONE, "withdrawn")  # The page was reloaded, and the shares went.
            self._promise(None)
        if guest.now - self._spoke_at >= _REPEAT_EVERY:
            self._spoke_at = guest.now
            if self.standing:
                guest.pass_on(EVERYONE, "candidacy")
            self._send_consent()

    def opened(self, link: Link) -> None:
        if self.standing:
            self._guest.pass_on(EVERYONE, "candidacy", via=link)
        self._send_consent()

    def hear(self, link: Link, message: Message) -> None:
        guest, own = self._guest, self._guest.membership
        if message["type"] == "consent":
            self._count(link, message)
        if message["type"] != "relay" or not own:
            return
        subject, sender = message["subject"], message["sender"]
        if subject == "candidacy" and self.copy and sender in self.copy.holders:
            if link is guest.joining:
                link.peer, guest.joining = sender, None
                guest.notices.append(MetCandidate())
            if self.standing and sender < own.device:
                self.withdraw()  # Two stood at once: the same one gives way on every phone.
            if own.promised in (None, sender) and not guest.connected:
                self.candidate = sender
        elif (
            subject == "withdrawn"
            and sender in (self.candidate, own.promised)
            and not self.standing
        ):
            self._promise(None)
            self.end()
        elif subject == "heir_offer" and self.standing:
            guest.take_call(message, "heir_answer")
        elif subject == "heir_answer" and sender == own.promised:
            guest.accept(read_code(message["code"]), lambda each: each.peer == sender)

    def _promise(self, device: str | None) -> None:
        guest = self._guest
        if guest.membership:
            guest.membership.promised = device
        if device and guest.host_link:
            guest.drop(guest.host_link)

    def _send_consent(self) -> None:
        """A share goes only over a link straight to the candidate, never through other guests."""
        guest, own, copy = self._guest, self._guest.membership, self.copy
        if not (own and copy and own.promised and own.promised == self.candidate):
            return
        links = [link for link in guest.peers() if link.peer == own.promised]
        direct = next(filter(guest.alive, links), None)
        if direct and direct is not self._consented_on:
            self._consented_on = direct
            consent: Consent = {
                "type": "consent",
                "device": own.device,
                "items": copy.items,
                "epoch": copy.epoch,
                "share": copy.share,
                "edition": copy.edition,
            }
            guest.send(direct, consent)
        elif not direct and all(link.line for link in links):
            guest.call(own.promised, "heir_offer")

    def _count(self, link: Link, message: Consent) -> None:
        best, device = self._best, message["device"]
        if not (
            self.standing and best and message["epoch"] == best.epoch and device in best.holders
        ):
            return
        link.peer = link.peer or device
        self.shares[device] = message["share"]
        if (message["edition"], len(message["items"])) > (best.edition, len(best.items)):
            held = (best.epoch, best.share, best.threshold, best.holders)
            best = self._best = Copy(*held, message["edition"], message["items"])
        if len(self.shares) >= best.threshold and len(self.shares) > self._tried:
            self._tried = len(self.shares)
            self._guest.wires.orders.append(unlock_order(best, list(self.shares.values())))
