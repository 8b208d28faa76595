"""When the host is gone: one guest stands, a majority hands over its shares, and play goes on.

A candidacy is announced to all. Each guest then links straight to the candidate, and the two prove
to each other that the host let them in. Only then is the guest's player asked.

Nothing here is stored or binds anyone. A candidacy ends when its phone sleeps, when the host is
heard again, or after a while; and a consent lasts only as long as its candidate is heard.
"""

from collections.abc import Callable
from dataclasses import dataclass

from holdout.engine.errors import Refusal
from holdout.engine.names import check_name
from holdout.network.events import MetCandidate, MetRemoved, NetworkEvent
from holdout.network.failover.candidacy import Candidacy, consent_of
from holdout.network.failover.sealed_copy import Copy
from holdout.network.membership.absentees import Absentees
from holdout.network.membership.mesh import EVERYONE, Mesh
from holdout.network.membership.table import Membership
from holdout.network.membership.uplink import Uplink
from holdout.network.messages import Consent, Credentials, Forwarded, Voter
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport

HOST_GONE_AFTER = 20_000
"""No copy is opened sooner: a host that is alive would be heard by then."""
LAPSE = 10_000
CANDIDACY_TIME = 300_000
"""From the last consent. It leaves time to scan the code of a phone that has no link."""
_REPEAT_EVERY = 3_000


@dataclass
class Candidate:
    """Another guest who asks to be the host."""

    device: str
    heard_at: int
    agreed: bool = False
    link: Link | None = None
    """The one on which it has been asked to prove itself."""
    credentials: Credentials | None = None
    """Once it has."""

    @property
    def name(self) -> str:
        return self.credentials["name"] if self.credentials else ""


class Election:
    def __init__(
        self,
        transport: Transport,
        uplink: Uplink,
        mesh: Mesh,
        absentees: Absentees,
        events: list[NetworkEvent],
        copy: Callable[[], Copy | None],
    ) -> None:
        self._transport, self._uplink, self._mesh, self._events = transport, uplink, mesh, events
        self._absentees, self._copy = absentees, copy
        self.candidacy: Candidacy | None = None
        self._heard: Candidate | None = None
        self._spoke_at = -_REPEAT_EVERY

    @property
    def candidate(self) -> Candidate | None:
        """One that has proved itself."""
        return self._heard if self._heard and self._heard.credentials else None

    @property
    def host_is_gone(self) -> bool:
        since = max(self._uplink.heard_at, self._transport.slept_until)
        return not self._uplink.connected and self._transport.now - since >= HOST_GONE_AFTER

    @property
    def copy(self) -> Copy | None:
        copy = self._copy()
        return copy if copy and copy.items else None

    @property
    def has_a_vote(self) -> bool:
        """Whether this phone has a share to give the candidate."""
        asked = self.candidate and self.candidate.credentials
        return bool(self.copy or (asked and asked["envelope"]))

    def stand(self) -> None:
        own, copy = self._uplink.membership, self.copy
        if self._uplink.connected or not (own and copy):
            raise Refusal("cannot_take_over")
        self.candidacy = Candidacy(self._transport, self._uplink, own, copy)
        self._heard, self._spoke_at = None, -_REPEAT_EVERY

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
        candidacy, heard, own = self.candidacy, self._heard, self._uplink.membership
        now, connected = self._transport.now, self._uplink.connected
        if not own:
            return
        asleep = self._transport.attention == "asleep"
        if candidacy and (connected or asleep or now - candidacy.backed_at > CANDIDACY_TIME):
            self.withdraw()
        if heard and (connected or now - heard.heard_at > LAPSE or heard.device in own.removed):
            self._heard = None
        self._uplink.relay_lines.seek_guests(own, list(own.heirs) if self.candidacy else [])
        if self.candidacy and self.host_is_gone:
            self.candidacy.open_if_backed()
        if now - self._spoke_at >= _REPEAT_EVERY:
            self._spoke_at = now
            self._announce()
            self._reach_candidate()

    def opened(self, link: Link) -> None:
        if link.use == "peer" and not self._uplink.connected:
            self._absentees.tell(link)
        self._announce(link)
        if self._heard and link.peer == self._heard.device:
            self._reach_candidate()

    def hear(self, link: Link, message: Forwarded) -> None:
        subject = message["subject"]
        from_candidate = self._heard and self._heard.device == message["sender"]
        if subject == "candidacy":
            self._hear_candidate(link, message)
        elif subject == "withdrawn" and from_candidate:
            self._heard = None
        elif subject == "heir_offer" and self.candidacy:
            self._mesh.take_offer(message, "heir_answer")
        elif subject == "heir_answer" and from_candidate:
            self._mesh.take_answer(message)

    def take_voter(self, link: Link, message: Voter) -> None:
        if self.candidacy and self._knows(link, message["device"], message["tickets"]):
            self.candidacy.greet(link, message["device"])

    def take_credentials(self, link: Link, message: Credentials) -> None:
        heard = self._heard
        if heard and link is heard.link and self._knows(link, heard.device, message["tickets"]):
            heard.credentials = {**message, "name": message["name"] and check_name(message["name"])}
            self._send_consent()

    def take_consent(self, link: Link, message: Consent) -> None:
        if self.candidacy:
            self.candidacy.count(link, message)

    def _knows(self, link: Link, device: str, tickets: list[str]) -> bool:
        """An earlier release's host gave out no tickets, and its copy names the guests instead."""
        own, copy = self._uplink.membership, self.copy
        if not own or device in own.removed:
            return False
        listed = not own.tickets and copy is not None and device in copy.holders
        return listed or own.knows(link, device, tickets)

    def _announce(self, via: Link | None = None) -> None:
        if self.candidacy and (own := self._uplink.membership):
            self._mesh.pass_on(EVERYONE, "candidacy", own.table, via=via)

    def _hear_candidate(self, link: Link, message: Forwarded) -> None:
        own, sender = self._uplink.membership, message["sender"]
        if not own or message["code"] != own.table:
            return
        if link is self._uplink.joining:
            link.become_peer()
            link.peer, link.give_up_at, self._uplink.joining = sender, None, None
            self._events.append(MetRemoved() if sender in own.removed else MetCandidate())
        self._absentees.tell(link)
        if sender not in own.removed:
            self._weigh(own, sender)

    def _weigh(self, own: Membership, sender: str) -> None:
        """Of two who stand at once, the same one gives way on every phone."""
        if self.candidacy and sender < own.device:
            self.withdraw()
        if self._uplink.connected or self.candidacy:
            return
        if not self._heard or sender < self._heard.device:
            self._heard = Candidate(sender, self._transport.now)
        if self._heard.device == sender:
            self._heard.heard_at = self._transport.now
            self._reach_candidate()

    def _reach_candidate(self) -> None:
        heard, own = self._heard, self._uplink.membership
        if not (heard and own):
            return
        links = [link for link in self._transport.peers() if link.peer == heard.device]
        if heard.link in links and self._transport.alive(heard.link) and heard.credentials:
            return
        if direct := next(filter(self._transport.alive, links), None):
            heard.link, tickets = direct, own.vouchers(direct, heard.device)
            self._transport.send(
                direct, {"type": "voter", "device": own.device, "tickets": tickets}
            )
        elif all(link.framer for link in links):
            self._mesh.call(heard.device, "heir_offer")

    def _send_consent(self) -> None:
        """A share goes only over the link on which the candidate has just proved itself."""
        heard, own = self._heard, self._uplink.membership
        if own and heard and heard.agreed and heard.credentials:
            self._transport.send(heard.link, consent_of(own, self.copy, heard.credentials))
