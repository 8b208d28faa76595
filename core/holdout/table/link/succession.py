"""When the host is gone: one guest stands, a majority hands over its shares, and play goes on.

Nothing here is stored or binds anyone. A candidacy ends when its phone sleeps, when the host is
heard again, or after a while; and a consent lasts only as long as its candidate is heard.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from holdout.engine.errors import Refusal
from holdout.table.link.link import Link
from holdout.table.link.mesh import EVERYONE, Mesh
from holdout.table.link.messages import Consent, Message, Relay
from holdout.table.link.notices import MetCandidate
from holdout.table.link.vault import Copy, unlock_order

MOURNING = 20_000
LAPSE = 10_000
STANDING_TIME = 300_000
"""From the last consent. It leaves time to scan the code of a phone that has no link."""
_REPEAT_EVERY = 3_000


@dataclass
class Candidacy:
    """This phone's own."""

    since: int
    consents: dict[str, Consent] = field(default_factory=dict)


@dataclass
class Candidate:
    """Another guest who asks to be the host."""

    device: str
    heard_at: int
    agreed: bool = False
    told_on: Link | None = None


class Succession:
    def __init__(self, guest: Mesh, copy: Callable[[], Copy | None]) -> None:
        self._guest = guest
        self._copy = copy
        self.standing: Candidacy | None = None
        self.candidate: Candidate | None = None
        self._spoke_at = -_REPEAT_EVERY

    @property
    def mourned(self) -> bool:
        guest = self._guest
        since = max(guest.host_heard_at, guest.wires.slept_until)
        return not guest.connected and guest.now - since >= MOURNING

    @property
    def copy(self) -> Copy | None:
        copy = self._copy()
        return copy if copy and copy.items else None

    @property
    def backing(self) -> list[Consent]:
        """The consents that go furthest: a guest that slept may hold a share of an older key."""
        consents = list(self.standing.consents.values()) if self.standing else []
        epochs = ([c for c in consents if c["epoch"] == each["epoch"]] for each in consents)
        return max(epochs, key=lambda alike: len(alike) - alike[0]["threshold"], default=[])

    def stand(self) -> None:
        if not (self.mourned and (consent := self._consent())):
            raise Refusal("cannot_take_over")
        self.standing = Candidacy(self._guest.now, {consent["device"]: consent})
        self.candidate, self._spoke_at = None, -_REPEAT_EVERY

    def withdraw(self) -> None:
        """The shares are forgotten."""
        if self.standing:
            self._guest.pass_on(EVERYONE, "withdrawn")
        self.standing = None

    def consent(self) -> None:
        if self.candidate:
            self.candidate.agreed = True
            self._send_consent()

    def tick(self) -> None:
        guest, standing, candidate = self._guest, self.standing, self.candidate
        if standing and (
            guest.connected
            or guest.wires.attention == "asleep"
            or guest.now - standing.since > STANDING_TIME
        ):
            self.withdraw()
        if candidate and (guest.connected or guest.now - candidate.heard_at > LAPSE):
            self.candidate = None
        if own := guest.membership:
            guest.homing.seek_guests(own, list(own.heirs) if self.standing else [])
        if guest.now - self._spoke_at >= _REPEAT_EVERY:
            self._spoke_at = guest.now
            self._announce()
            self._send_consent()

    def opened(self, link: Link) -> None:
        self._announce(link)
        self._send_consent()

    def hear(self, link: Link, message: Message) -> None:
        if message["type"] == "consent":
            self._count(link, message)
        if message["type"] != "relay":
            return
        subject = message["subject"]
        from_candidate = self.candidate and self.candidate.device == message["sender"]
        if subject == "candidacy":
            self._hear_candidate(link, message)
        elif subject == "withdrawn" and from_candidate:
            self.candidate = None
        elif subject == "heir_offer" and self.standing:
            self._guest.take_offer(message, "heir_answer")
        elif subject == "heir_answer" and from_candidate:
            self._guest.take_answer(message)

    def _announce(self, via: Link | None = None) -> None:
        if self.standing and (own := self._guest.membership):
            code = " ".join([own.circle, *self.standing.consents])
            self._guest.pass_on(EVERYONE, "candidacy", code, via=via)

    def _hear_candidate(self, link: Link, message: Relay) -> None:
        """Of two who stand at once, the same one gives way on every phone."""
        guest, own, sender = self._guest, self._guest.membership, message["sender"]
        circle, *backers = message["code"].split(" ")
        if not own or circle != own.circle:
            return
        if link is guest.joining:
            link.role, link.peer, link.give_up_at, guest.joining = "peer", sender, None, None
            guest.notices.append(MetCandidate())
        if self.standing and sender < own.device:
            self.withdraw()
        if guest.connected or self.standing:
            return
        if not self.candidate or sender < self.candidate.device:
            self.candidate = Candidate(sender, guest.now)
        if self.candidate.device == sender:
            self.candidate.heard_at = guest.now
            self.candidate.agreed |= own.device in backers

    def _consent(self) -> Consent | None:
        own, copy = self._guest.membership, self.copy
        if not (own and copy):
            return None
        return {
            "type": "consent",
            "device": own.device,
            "epoch": copy.epoch,
            "share": copy.share,
            "threshold": copy.threshold,
            "edition": copy.edition,
            "items": copy.items,
        }

    def _send_consent(self) -> None:
        """A share goes only over a link straight to the candidate, never through other guests."""
        guest, candidate, consent = self._guest, self.candidate, self._consent()
        if not (candidate and candidate.agreed and consent):
            return
        links = [link for link in guest.links("peer") if link.peer == candidate.device]
        direct = next(filter(guest.alive, links), None)
        if direct and direct is not candidate.told_on:
            candidate.told_on = direct
            guest.send(direct, consent)
        elif not direct and all(link.line for link in links):
            guest.call(candidate.device, "heir_offer")

    def _count(self, link: Link, consent: Consent) -> None:
        if not (standing := self.standing):
            return
        link.peer = link.peer or consent["device"]
        if consent["device"] != link.peer:
            return  # Or one phone could fill this one's memory with copies under many names.
        standing.consents[consent["device"]], standing.since = consent, self._guest.now
        backing = self.backing
        best = max(backing, key=lambda each: (each["edition"], len(each["items"])))
        if len(backing) >= best["threshold"]:
            shares = [each["share"] for each in backing]
            order = unlock_order(best["epoch"], best["edition"], best["items"], shares)
            self._guest.wires.orders.append(order)
