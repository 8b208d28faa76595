"""When the host is gone: one guest stands, a majority hands over its shares, and play goes on.

Nothing here is stored or binds anyone. A candidacy ends when its phone sleeps, when the host is
heard again, or after a while; and a consent lasts only as long as its candidate is heard.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from holdout.engine.errors import Refusal
from holdout.network.events import MetCandidate, NetworkEvent
from holdout.network.failover.sealed_copy import Copy, unlock_order
from holdout.network.membership.mesh import EVERYONE, Mesh
from holdout.network.membership.uplink import Uplink
from holdout.network.messages import Consent, Forwarded
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport

HOST_GONE_AFTER = 20_000
LAPSE = 10_000
CANDIDACY_TIME = 300_000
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


class Election:
    def __init__(
        self,
        transport: Transport,
        uplink: Uplink,
        mesh: Mesh,
        events: list[NetworkEvent],
        copy: Callable[[], Copy | None],
    ) -> None:
        self._transport, self._uplink, self._mesh, self._events = transport, uplink, mesh, events
        self._copy = copy
        self.candidacy: Candidacy | None = None
        self.candidate: Candidate | None = None
        self._spoke_at = -_REPEAT_EVERY

    @property
    def host_is_gone(self) -> bool:
        since = max(self._uplink.heard_at, self._transport.slept_until)
        return not self._uplink.connected and self._transport.now - since >= HOST_GONE_AFTER

    @property
    def copy(self) -> Copy | None:
        copy = self._copy()
        return copy if copy and copy.items else None

    @property
    def backing(self) -> list[Consent]:
        """The consents that go furthest: a guest that slept may hold a share of an older key."""
        consents = list(self.candidacy.consents.values()) if self.candidacy else []
        epochs = ([c for c in consents if c["epoch"] == each["epoch"]] for each in consents)
        return max(epochs, key=lambda alike: len(alike) - alike[0]["threshold"], default=[])

    def stand(self) -> None:
        if not (self.host_is_gone and (consent := self._consent())):
            raise Refusal("cannot_take_over")
        self.candidacy = Candidacy(self._transport.now, {consent["device"]: consent})
        self.candidate, self._spoke_at = None, -_REPEAT_EVERY

    def withdraw(self) -> None:
        """The shares are forgotten."""
        if self.candidacy:
            self._mesh.pass_on(EVERYONE, "withdrawn")
        self.candidacy = None

    def consent(self) -> None:
        if self.candidate:
            self.candidate.agreed = True
            self._send_consent()

    def tick(self) -> None:
        candidacy, candidate = self.candidacy, self.candidate
        if candidacy and (
            self._uplink.connected
            or self._transport.attention == "asleep"
            or self._transport.now - candidacy.since > CANDIDACY_TIME
        ):
            self.withdraw()
        if candidate and (
            self._uplink.connected or self._transport.now - candidate.heard_at > LAPSE
        ):
            self.candidate = None
        if own := self._uplink.membership:
            self._uplink.relay_lines.seek_guests(own, list(own.heirs) if self.candidacy else [])
        if self._transport.now - self._spoke_at >= _REPEAT_EVERY:
            self._spoke_at = self._transport.now
            self._announce()
            self._send_consent()

    def opened(self, link: Link) -> None:
        self._announce(link)
        self._send_consent()

    def hear(self, link: Link, message: Forwarded) -> None:
        subject = message["subject"]
        from_candidate = self.candidate and self.candidate.device == message["sender"]
        if subject == "candidacy":
            self._hear_candidate(link, message)
        elif subject == "withdrawn" and from_candidate:
            self.candidate = None
        elif subject == "heir_offer" and self.candidacy:
            self._mesh.take_offer(message, "heir_answer")
        elif subject == "heir_answer" and from_candidate:
            self._mesh.take_answer(message)

    def _announce(self, via: Link | None = None) -> None:
        if self.candidacy and (own := self._uplink.membership):
            code = " ".join([own.table, *self.candidacy.consents])
            self._mesh.pass_on(EVERYONE, "candidacy", code, via=via)

    def _hear_candidate(self, link: Link, message: Forwarded) -> None:
        """Of two who stand at once, the same one gives way on every phone."""
        own, sender = self._uplink.membership, message["sender"]
        table, *backers = message["code"].split(" ")
        if not own or table != own.table:
            return
        if link is self._uplink.joining:
            link.become_peer()
            link.peer, link.give_up_at, self._uplink.joining = sender, None, None
            self._events.append(MetCandidate())
        if self.candidacy and sender < own.device:
            self.withdraw()
        if self._uplink.connected or self.candidacy:
            return
        if not self.candidate or sender < self.candidate.device:
            self.candidate = Candidate(sender, self._transport.now)
        if self.candidate.device == sender:
            self.candidate.heard_at = self._transport.now
            self.candidate.agreed |= own.device in backers

    def _consent(self) -> Consent | None:
        own, copy = self._uplink.membership, self.copy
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
        candidate, consent = self.candidate, self._consent()
        if not (candidate and candidate.agreed and consent):
            return
        links = [link for link in self._transport.peers() if link.peer == candidate.device]
        direct = next(filter(self._transport.alive, links), None)
        if direct and direct is not candidate.told_on:
            candidate.told_on = direct
            self._transport.send(direct, consent)
        elif not direct and all(link.framer for link in links):
            self._mesh.call(candidate.device, "heir_offer")

    def count(self, link: Link, consent: Consent) -> None:
        if not (candidacy := self.candidacy):
            return
        link.peer = link.peer or consent["device"]
        if consent["device"] != link.peer:
            return  # Or one phone could fill this one's memory with copies under many names.
        candidacy.consents[consent["device"]], candidacy.since = consent, self._transport.now
        backing = self.backing
        best = max(backing, key=lambda each: (each["edition"], len(each["items"])))
        if len(backing) >= best["threshold"]:
            shares = [each["share"] for each in backing]
            order = unlock_order(best["epoch"], best["edition"], best["items"], shares)
            self._transport.orders.append(order)
