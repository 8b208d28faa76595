"""A guest's phone: its parts, and the table that leads from each message to its handler."""

from collections.abc import Mapping

from holdout.engine.errors import Refusal, bad_field
from holdout.network.events import BadLink, NetworkEvent, Whispered
from holdout.network.failover.election import Election
from holdout.network.handlers import Handler, ignore
from holdout.network.membership.absentees import Absentees
from holdout.network.membership.invitations import BorrowedCode
from holdout.network.membership.mesh import Mesh
from holdout.network.membership.roster import RosterCopy
from holdout.network.membership.table import Membership
from holdout.network.membership.uplink import Uplink
from holdout.network.messages import (
    HOST_LIMIT,
    OTHER_VERSION,
    BareMessage,
    Message,
    OpenedElsewhere,
    Profile,
    Proposal,
    Roster,
    SealedWhisper,
    Vote,
    WhisperKey,
)
from holdout.network.sync.dealer import Pledger
from holdout.network.sync.permission import PermissionGiver
from holdout.network.sync.subscriber import Subscriber, Visit
from holdout.network.transport.codes import NO_TABLE
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport


class Guest:
    limit = HOST_LIMIT

    def __init__(
        self, transport: Transport, person: Profile, known: Mapping[str, Membership]
    ) -> None:
        self.transport = transport
        self.events: list[NetworkEvent] = []
        self.uplink = uplink = Uplink(transport, person, known, self.events, self._welcomed)
        self.roster = RosterCopy()
        self.borrowed = BorrowedCode(uplink, self.events)
        self.permissions = PermissionGiver(uplink)
        pledger = Pledger(uplink)
        self.subscriber = Subscriber(transport, uplink, pledger, self.events)
        self._mesh = Mesh(transport, uplink, lambda link, word: self.election.hear(link, word))
        self._absentees = absentees = Absentees(transport, uplink, self.events)
        self.election: Election = Election(
            *(transport, uplink, self._mesh, absentees, self.events),
            lambda: self.visit and self.visit.copy,
        )
        self._declared: dict[str, OpenedElsewhere | WhisperKey] = {}
        self._handlers = {
            "greeting": Handler(uplink.take_greeting, from_anyone=True),
            "knocking": Handler(uplink.take_knocking, from_anyone=True),
            "welcome": Handler(uplink.take_welcome, from_anyone=True),
            "turned_away": Handler(uplink.take_refusal, from_anyone=True),
            "forwarded": Handler(self._mesh.hear, from_anyone=True),
            "removal": Handler(absentees.take_removal, from_anyone=True),
            "leaving": Handler(absentees.take_leaving, from_anyone=True),
            "voter": Handler(self.election.take_voter, from_anyone=True),
            "credentials": Handler(self.election.take_credentials, from_anyone=True),
            "consent": Handler(self.election.take_consent, from_anyone=True),
            "new_key": Handler(uplink.take_new_key),
            "lifelines": Handler(uplink.take_lifelines),
            "stepped_down": Handler(uplink.take_stepping_down),
            "spare": Handler(uplink.spares.hear),
            "direct": Handler(uplink.direct_links.hear),
            "roster": Handler(self._take_roster),
            "invitation": Handler(self.borrowed.take),
            "invitation_used": Handler(self.borrowed.take_spent),
            "call_pledges": Handler(pledger.pledge),
            "pledges": Handler(pledger.reveal),
            "match": Handler(self.subscriber.begin_visit),
            "news": Handler(self.subscriber.take_news),
            "move_result": Handler(self.subscriber.take_move_result),
            "looked": Handler(self.subscriber.take_looked),
            "record": Handler(self.subscriber.take_ending),
            "share": Handler(self.subscriber.take_share),
            "copy": Handler(self.subscriber.take_copy_items),
            "permission_request": Handler(self.permissions.take_request),
            "whisper": Handler(lambda _, message: self.events.append(Whispered(message))),
            "superseded": Handler(ignore),
        }
        transport.attach(self)

    @property
    def connected(self) -> bool:
        return self.uplink.connected

    @property
    def membership(self) -> Membership | None:
        return self.uplink.membership

    @property
    def visit(self) -> Visit | None:
        return self.subscriber.visit

    def ask(self, message: BareMessage | Proposal | Vote) -> None:
        if not self.connected:
            raise Refusal("host_is_away")
        self.uplink.send(message)

    def declare(self, message: OpenedElsewhere | WhisperKey) -> None:
        """Send this unless the present link has carried it already. Call it on every pass."""
        if self._declared.get(message["type"]) != message:
            self._declared[message["type"]] = message
            self.uplink.send(message)

    def pass_whisper(self, message: SealedWhisper) -> None:
        self.uplink.send(message)

    def leave(self) -> None:
        self.election.withdraw()
        self.uplink.leave()

    def tick(self) -> None:
        self.transport.tick()
        self.uplink.tick()
        self._mesh.tick(self.roster.members)
        self.election.tick()

    # What the transport asks of its endpoint.

    @property
    def stamp(self) -> tuple[str, int]:
        return NO_TABLE, 0

    def opened(self, link: Link) -> None:
        self.uplink.opened(link)
        self._mesh.opened(link)
        self.election.opened(link)

    def hear(self, link: Link, message: Message) -> None:
        handler, from_host = self._handlers.get(message["type"]), link is self.uplink.link
        if handler and (from_host or handler.from_anyone):
            handler.take(link, message)
        elif from_host:
            raise bad_field("type", "not_from_host")

    def refused(self, link: Link, refusal: Refusal) -> None:
        if refusal.code in OTHER_VERSION:
            self.uplink.tell_of_version(link)
        self.events.append(BadLink(link, refusal))

    def lost(self, link: Link) -> None:
        self.uplink.lost(link)

    def _take_roster(self, link: Link, message: Roster) -> None:
        self.roster.take(link, message)
        self._absentees.follow(self.roster.members)

    def _welcomed(self, *, new_host: bool, new_table: bool) -> None:
        self._absentees.welcomed()
        self.permissions.request, self._declared = None, {}
        self.subscriber.welcomed(new_host=new_host, new_table=new_table)
