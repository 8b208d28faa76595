"""The host's phone: its parts, and the table that leads from each message to its handler."""

from collections.abc import Mapping
from typing import Literal

from holdout.engine.errors import Refusal, bad_field
from holdout.engine.game import Setup
from holdout.engine.people import by_name
from holdout.engine.plain import from_plain, to_plain
from holdout.network.events import BadLink, Left, NetworkEvent, Whispered, Wished
from holdout.network.failover.copy_sender import CopySender
from holdout.network.failover.sealed_copy import Lock
from holdout.network.handlers import Handler, ignore
from holdout.network.membership.admission import Admission, turned_away
from holdout.network.membership.host_lines import HostLines
from holdout.network.membership.invitations import LentCodes
from holdout.network.membership.reconnects import Reconnects
from holdout.network.membership.renewal import Renewal
from holdout.network.membership.roster import RosterSender, table_names
from holdout.network.membership.table import WINDOW, Membership, Table
from holdout.network.messages import (
    GUEST_LIMIT,
    OTHER_VERSION,
    PHONE_LIMIT,
    BareMessage,
    Departed,
    Leaving,
    Lobby,
    Look,
    Message,
    Proposal,
    Roster,
    RosterLine,
    SealedWhisper,
    Vote,
)
from holdout.network.sync.dealer import Dealer, SeedOrigin
from holdout.network.sync.permission import PermissionAsker
from holdout.network.sync.publisher import Publisher
from holdout.network.transport.codes import TABLE_SIZE
from holdout.network.transport.direct_links import DirectLinks
from holdout.network.transport.link import Link
from holdout.network.transport.spares import Spares
from holdout.network.transport.transport import Transport
from holdout.runner.match_runner import MatchRunner
from holdout.runner.seating import GONE


class Host:
    limit = GUEST_LIMIT

    def __init__(self, transport: Transport, table: Table) -> None:
        self.transport, self.table = transport, table
        self.events: list[NetworkEvent] = []
        self.lobby: Lobby | None = None
        self.way_in: str | None = None
        self._departed: list[Departed] = []
        self.relay_lines = HostLines(transport, table)
        self.admission = Admission(transport, table, self.relay_lines, self.events, self._welcomed)
        guests = self.admission.guests
        self.dealer = Dealer(transport, guests)
        self.publisher = Publisher(transport, table, self.admission, self.dealer)
        self.permissions = PermissionAsker(transport)
        self.copies = CopySender(transport, table, Lock())
        self._renewal = Renewal(transport, table)
        self._rosters = RosterSender(transport)
        self._lent_codes = LentCodes(transport, guests)
        self._reconnects = Reconnects(transport, table, guests)
        self._spares = Spares(transport)
        self._handlers = {
            "hello": Handler(self.admission.take_hello, from_anyone=True),
            "greeting": Handler(self.admission.meet_other_host, from_anyone=True),
            "superseded": Handler(self.admission.take_supersession, from_anyone=True),
            "removal": Handler(self.admission.take_removal, from_anyone=True),
            "leaving": Handler(self._take_leaving, from_anyone=True),
            "key_receipt": Handler(self._renewal.take_receipt),
            "introduction": Handler(self.admission.take_introduction),
            "whisper_key": Handler(self.admission.take_whisper_key),
            "goodbye": Handler(self._take_goodbye),
            "invite": Handler(self._lent_codes.lend),
            "reply": Handler(self._lent_codes.take_reply),
            "spare": Handler(self._spares.hear),
            "direct": Handler(DirectLinks(transport).hear),
            "forwarded": Handler(self._reconnects.hear),
            "that_is_me": Handler(self._take_wish),
            "proposal": Handler(self._take_wish),
            "vote": Handler(self._take_wish),
            "pledge": Handler(self.dealer.take_pledge),
            "reveal": Handler(self.dealer.take_secret),
            "move": Handler(self.publisher.take_move),
            "look": Handler(self._take_look),
            "reclaim": Handler(self.publisher.take_reclaim),
            "opened_elsewhere": Handler(self.publisher.take_opened),
            "permission": Handler(self.permissions.take_answer),
            "whisper": Handler(self._take_whisper),
            "voter": Handler(ignore),
            "credentials": Handler(ignore),
            "consent": Handler(ignore),
        }
        transport.attach(self)

    @property
    def runner(self) -> MatchRunner | None:
        """The open match."""
        return self.publisher.runner

    def stored_state(self, *, lock: bool = True) -> dict[str, object]:
        kept = {"circle": to_plain(self.table), "deal": to_plain(self.dealer.deal)}
        return kept | {"lock": to_plain(self.copies.writer.lock)} if lock else kept

    def open_match(
        self, runner: MatchRunner | None, kept: Mapping[str, object] | None = None
    ) -> None:
        """Run this match, with the `stored_state` that was `kept` beside it; or run none."""
        self.publisher.runner, kept = runner, kept or {}
        self.dealer.call_off()
        self.dealer.deal = from_plain(SeedOrigin, kept.get("deal", {}))
        lock = from_plain(Lock, kept.get("lock", {}))
        self.copies = CopySender(self.transport, self.table, lock)
        for device in self.table.guests():
            self._forget_sent(device)
        if runner:
            self._settle_strangers(runner, kept)
            self.publisher.take_attendance()

    def _settle_strangers(self, runner: MatchRunner, kept: Mapping[str, object]) -> None:
        """Seats on phones that are not here: those have gone, or the match is another table's."""
        played_at = kept.get("circle")
        if isinstance(played_at, dict) and played_at.get("id") == self.table.id:
            for device in {*runner.seats.owners().values()} - {*self.table.members, GONE}:
                runner.seats.vacate(device, "gone")
        else:
            runner.seats.bring_in(self.table.members)

    def begin_deal(self, setup: Setup) -> None:
        admission = self.admission
        awake = [device for device in admission.present() if admission.status(device) != "asleep"]
        self.dealer.begin(setup, awake)

    def see_off(self, device: str, why: Literal["removed", "left"]) -> None:
        """Everyone is told, and the phone's seats fall vacant."""
        removed = why == "removed"
        self.events.append(Left(device, table_names(self.roster()).get(device, ""), removed))
        departed: Departed = {"device": device, "removed": removed}
        self._departed = [*self._departed, departed][-PHONE_LIMIT:]
        if self.runner:
            self.runner.seats.vacate(device, why)
        self.admission.dismiss(device, why)
        if removed and device != WINDOW:
            self.admission.renew_keys()

    def catch_up_with(self, own: Membership) -> None:
        """As a guest, this phone may have learnt of goings that its sealed copy does not have."""
        for device in self.table.guests():
            goodbye = own.goodbyes.get(device)
            if device in own.removed:
                self.see_off(device, "removed")
            elif goodbye and self.table.has_left(device, goodbye.proofs):
                self.see_off(device, "left")

    def pass_whisper(self, message: SealedWhisper) -> None:
        """It keeps none: the sender repeats a whisper until the receipt comes."""
        if message["to"] == self.table.host:
            self.events.append(Whispered(message))
        else:
            self.transport.send(self.admission.guests.get(message["to"]), message)

    def roster(self) -> list[RosterLine]:
        guests = self.admission.guests
        return [
            {
                "device": device,
                "name": member.name,
                "face": member.face,
                "screen": member.screen,
                "status": self.admission.status(device),
                "relayed": self.transport.stays_relayed(guests.get(device)),
                "seats": self.runner.seating.seats_at(device) if self.runner else [],
                "whisper_key": member.whisper_key,
                "id": member.person or by_name(member.name)["id"],
                "rules": member.rules,
                "gone": member.gone,
            }
            for device, member in self.table.members.items()
            if device != WINDOW or device in guests
        ]

    def publish(self) -> None:
        """Send everyone what they lack."""
        self.publisher.take_attendance()
        guests, match = self.admission.present_links(), self.publisher.match
        roster: Roster = {
            "type": "roster",
            "members": self.roster(),
            "match": match,
            "lobby": self.lobby,
            "way_in": self.way_in,
            "departed": self._departed,
            "rules": self.publisher.rules,
        }
        holders = self._holders()
        self._renewal.publish(guests)
        self.relay_lines.publish(guests, settled=self._renewal.settle(holders))
        self._rosters.publish(guests, roster)
        self.publisher.publish(guests)
        self.permissions.publish(guests)
        if runner := self.runner:
            playing = len({*holders} & {*runner.seating.devices()})
            extras = runner.stored_state() | self.stored_state(lock=False) | {"match": match}
            self.copies.writer.write(holders, playing, runner.record, extras)
            self.copies.publish({d: k for d, k in guests.items() if self.publisher.can_follow(d)})

    def _holders(self) -> list[str]:
        """The guests that have a seat and could run the match; between matches, any that plays."""
        members, guests = self.table.members, self.table.guests()
        if not (runner := self.runner):
            return [device for device in guests if not members[device].screen]
        owners = {holder.device for holder in runner.seating.holders} & {*guests}
        return sorted(filter(self.publisher.can_follow, owners))

    def tick(self) -> None:
        self.transport.tick()
        self._reconnects.tick()
        self.relay_lines.look_for_a_later_host(self.admission.present())
        for device in self.table.guests():
            self._spares.tend(device, self.admission.guests.get(device))
        self.admission.listen_for_window()
        self.dealer.tick()

    # What the transport asks of its endpoint.

    @property
    def stamp(self) -> tuple[str, int]:
        return self.table.id[: 2 * TABLE_SIZE], self.table.term

    def opened(self, link: Link) -> None:
        self.admission.opened(link)
        self._lent_codes.end(link)

    def hear(self, link: Link, message: Message) -> None:
        handler, from_guest = self._handlers.get(message["type"]), self.admission.is_guest(link)
        if handler and (from_guest or handler.from_anyone):
            handler.take(link, message)
        elif from_guest:
            raise bad_field("type", "not_from_guest")

    def refused(self, link: Link, refusal: Refusal) -> None:
        if refusal.code in OTHER_VERSION and "device" in refusal.details:
            self.admission.meet_other_version(link, refusal)
        else:
            self.events.append(BadLink(link, refusal))

    def lost(self, link: Link) -> None:
        self.admission.lost(link)
        self._lent_codes.end(link)

    # What concerns several parts.

    def _welcomed(self, device: str) -> None:
        self._reconnects.call_soon()  # Through this phone, others may be within reach now.
        self._forget_sent(device)
        self.permissions.forget(device)
        if self.runner:
            self.runner.look(device, None)  # It may be in other hands by now.
        self.dealer.welcomed(device)

    def _forget_sent(self, device: str) -> None:
        for part in (self.relay_lines, self._rosters, self.publisher, self.copies):
            part.forget(device)

    def _take_goodbye(self, link: Link, _: BareMessage) -> None:
        self.see_off(link.device, "left")

    def _take_leaving(self, link: Link, message: Leaving) -> None:
        """From the leaver, which waits for an answer, or from a guest that carries its word."""
        device, table = message["device"], self.table
        if device == table.host or not table.has_left(device, message["proofs"]):
            return
        in_person = link.peer == device or not self.admission.is_guest(link)
        if in_person:
            self.transport.send(link, turned_away(link, "left", table.known(device)))
        if device in table.members:
            self.see_off(device, "left")
        if in_person and (gone := table.former.get(device)):
            gone.told = True

    def _take_wish(self, link: Link, message: BareMessage | Proposal | Vote) -> None:
        self.events.append(Wished(link.device, message))

    def _take_look(self, link: Link, look: Look) -> None:
        answer = self.publisher.take_look(link, look)
        self.publish()
        self.transport.send(link, answer)

    def _take_whisper(self, link: Link, message: SealedWhisper) -> None:
        if message["sender"] != link.device:
            raise bad_field("type", "not_from_guest")
        self.pass_whisper(message)
