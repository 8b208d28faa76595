"""The host's station: it deals with the guests, takes their moves and sends each its own news."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from holdout.engine.errors import IllegalMove, RulesFault, bad_field
from holdout.engine.game import Setup
from holdout.engine.plain import from_plain, to_plain
from holdout.engine.replay_links import write_link
from holdout.engine.saves import identity
from holdout.engine.verdicts import is_outdated
from holdout.table.link.admission import Admission
from holdout.table.link.circle import WINDOW, Circle
from holdout.table.link.fair_deal import ROUND_TIME, Round, digest, terms_of
from holdout.table.link.messages import (
    Ending,
    Lobby,
    Look,
    MatchBegins,
    Message,
    OpenedElsewhere,
    PermissionRequest,
    Pledge,
    Pledges,
    Reveal,
    Roster,
    RosterLine,
    SealedWhisper,
    Share,
    Tap,
    Verdict,
)
from holdout.table.link.notices import Left, Whispered, Wished
from holdout.table.link.patch import difference
from holdout.table.link.permission import WITHDRAWN, Asking
from holdout.table.link.station import Wires
from holdout.table.link.vault import CopyWriter, Lock, threshold
from holdout.table.news import DeviceView
from holdout.table.post import Post
from holdout.table.table import Table

_NO_SHARE: Share = {"type": "share", "epoch": None, "share": "", "threshold": 0, "holders": []}


@dataclass
class Deal:
    """How the seed was made. The secrets are shown to the guests at the end."""

    round: str | None = None
    secrets: list[str] = field(default_factory=list)
    match: str = ""
    """The id that the guests know it by, if it began on another host."""


@dataclass
class _Sent:
    """What one guest has been sent over its present link."""

    roster: Roster | None = None
    post: Post | None = None
    shown: DeviceView | None = None
    record: bool = False
    epoch: str | None = ""
    lifelines: object = None
    """What they were made from."""
    copy: tuple[int, int] = (0, 0)
    request: PermissionRequest | None = None


class Host(Admission):
    def __init__(self, wires: Wires, circle: Circle) -> None:
        super().__init__(wires, circle)
        self.lobby: Lobby | None = None
        self.table: Table | None = None
        self.deal = Deal()
        self.copies = CopyWriter(Lock(), wires.orders)
        self.dealt: Setup | None = None
        """Set when a round has made the seed."""
        self.asking: Asking | None = None
        self._round: Round | None = None
        self._sent: dict[str, _Sent] = {}

    @property
    def match(self) -> str | None:
        return self.table and (self.deal.match or self.table.match)

    @property
    def dealing(self) -> bool:
        return self._round is not None

    def stored_state(self, *, lock: bool = True) -> dict[str, object]:
        kept: dict[str, object] = {"circle": to_plain(self.circle), "deal": to_plain(self.deal)}
        return kept | {"lock": to_plain(self.copies.lock)} if lock else kept

    def seat(self, table: Table | None, kept: Mapping[str, object] | None = None) -> None:
        """Run this match, with the `stored_state` that was `kept` beside it; or run none."""
        self.table, self.dealt, self._round, kept = table, None, None, kept or {}
        self.deal = from_plain(Deal, kept.get("deal", {}))
        self.copies = CopyWriter(from_plain(Lock, kept.get("lock", {})), self.wires.orders)
        self._sent = {
            device: _Sent(request=self._sent.get(device, _Sent()).request) for device in self.guests
        }
        if table:
            table.bring_in(self.circle.members)
            self.take_attendance()

    def dismiss(self, device: str, *, closing: bool = False) -> None:
        """The seats that people play on it come to the host's phone."""
        super().dismiss(device, closing=closing)
        if self.table:
            self.table.bring_in(self.circle.members)

    def can_answer(self, device: str) -> bool:
        """Whether its player has the app before them."""
        return self.status(device) in ("here", "elsewhere")

    def remove(self, device: str) -> None:
        """A player who could be asked has not given up their cards, so bots take those seats."""
        if (table := self.table) and self.can_answer(device):
            for seat in table.seating.seats_at(device) if table.owners() else ():
                table.reseat(seat, device, table.record.game.default_bot)
        super().remove(device)

    def pass_whisper(self, message: SealedWhisper) -> None:
        """It keeps none: the sender repeats a whisper until the receipt comes."""
        if message["to"] == self.circle.host:
            self.notices.append(Whispered(message))
        else:
            self.send(self.guests.get(message["to"]), message)

    def roster(self) -> list[RosterLine]:
        return [
            {
                "device": device,
                "name": member.name,
                "face": member.face,
                "screen": member.screen,
                "status": self.status(device),
                "relayed": self.stays_relayed(self.guests.get(device)),
                "seats": self.table.seating.seats_at(device) if self.table else [],
                "whisper_key": member.whisper_key,
            }
            for device, member in self.circle.members.items()
            if device != WINDOW or device in self.guests
        ]

    def call_off_deal(self) -> None:
        self._round = self.dealt = None

    def begin_deal(self, setup: Setup, guests: list[str] | None = None) -> None:
        if guests is None:
            guests = [device for device in self.present() if self.status(device) != "asleep"]
        self._round = Round(setup, guests, self.now + ROUND_TIME)
        for device in guests:
            self.send(self.guests.get(device), {"type": "call_pledges", "round": self._round.id})
        self._finish_round()

    def welcomed(self, device: str) -> None:
        self._sent[device] = _Sent()
        if self.table:
            self.table.look(device, None)  # It may be in other hands by now.
        if (round_ := self._round) and device in round_.guests:
            # Its part in the deal may have been cut off with its last link.
            self.send(self.guests[device], {"type": "call_pledges", "round": round_.id})
            if round_.all_pledged:
                self.send(self.guests[device], _pledges(round_))

    def hear_guest(self, device: str, message: Message) -> None:
        round_ = self._round
        match message["type"]:
            case "move":
                self._take_move(device, message)
            case "look":
                self._take_look(device, message)
            case "pledge" | "reveal":
                if round_ and message["round"] == round_.id and device in round_.guests:
                    self._take_part(round_, device, message)
            case "goodbye":
                self.notices.append(Left(self.circle.members[device].name))
                if self.table:
                    self.table.bring_in(self.circle.members.keys() - {device}, agreed=[device])
                self.dismiss(device)
            case "reclaim":
                if self.table:
                    self.table.reclaim(device)
            case "permission":
                if self.asking:
                    self.asking.hear(device, message)
            case "opened_elsewhere":
                self._take_admission(message)
            case "whisper_key":
                self.circle.members[device].whisper_key = message["public"]
            case "whisper" if message["sender"] == device:
                self.pass_whisper(message)
            case "that_is_me" | "proposal" | "vote":
                self.notices.append(Wished(device, message))
            case "hello" | "consent":
                pass  # Sent just before this phone let the guest in, or became the host.
            case _:
                raise bad_field("type", "not_from_guest")

    def tick(self) -> None:
        super().tick()
        if (round_ := self._round) and self.now > round_.ends_at:
            self.begin_deal(round_.setup, round_.responsive())

    def take_attendance(self) -> None:
        """Tell the table how the links stand. Call it before the table moves."""
        if table := self.table:
            seated = {holder.device for holder in table.seating.holders} & {*self.circle.guests()}
            present = self.present()
            looking = (device for device in present if self.status(device) == "here")
            table.take_attendance({*seated, *present}, looking)

    def publish(self) -> None:
        """Send everyone what they lack."""
        self.take_attendance()
        if table := self.table:
            seated = sorted(set(table.seating.devices()) - {table.seating.host})
            extras = table.stored_state() | self.stored_state(lock=False) | {"match": self.match}
            self.copies.write(seated, table.record, extras)
        roster: Roster = {
            "type": "roster",
            "members": self.roster(),
            "match": self.match,
            "lobby": self.lobby,
        }
        lifelines = (self.relays, self.circle.guests() if self.relays else [])
        for device in self.present():
            sent, link = self._sent[device], self.guests[device]
            if sent.lifelines != lifelines:
                sent.lifelines = lifelines
                self.send(link, self.doorman.lifelines(device))
            if sent.roster != roster:
                sent.roster = roster
                self.send(link, roster)
            if table:
                self._send_news(table, device, sent)
            request = self.asking.request_for(device) if self.asking else WITHDRAWN
            if request != (sent.request or WITHDRAWN):
                sent.request = request
                self.send(link, request)
            # The copy is large, so the relays are spared it while a direct link may yet come.
            if table and (self.stays_relayed(link) or not link.relayed):
                self._send_copy(device, sent)

    def _send_news(self, table: Table, device: str, sent: _Sent) -> None:
        link, record = self.guests[device], table.record
        if sent.post is None:
            sent.post = Post(table, device)
            begins: MatchBegins = {
                "type": "match",
                "match": self.deal.match or table.match,
                "identity": identity(record.setup),
                "game": record.game.id,
                "pack": record.setup.pack,
                "round": self.deal.round,
            }
            self.send(link, begins)
        if news := sent.post.collect():
            patch, sent.shown = difference(sent.shown, news.shown), news.shown
            self.send(
                link, {"type": "news", "sight": patch, "stories": news.stories, "now": news.now}
            )
        if record.result() is not None and not sent.record:
            sent.record, events = True, (e for entry in record.entries for e in entry.events)
            ending: Ending = {
                "type": "record",
                "link": write_link(record),
                "secrets": self.deal.secrets,
                "outdated": any(event.is_whisper or is_outdated(event) for event in events),
            }
            self.send(link, ending)

    def _send_copy(self, device: str, sent: _Sent) -> None:
        link, lock, items = self.guests[device], self.copies.lock, self.copies.items
        if device not in lock.holders:
            if sent.epoch is not None:
                sent.epoch = None
                self.send(link, _NO_SHARE)
            return
        if items and sent.epoch != lock.epoch:
            sent.epoch = lock.epoch
            share: Share = {
                "type": "share",
                "epoch": lock.epoch,
                "share": lock.shares[lock.holders.index(device)],
                "threshold": threshold(len(lock.holders)),
                "holders": lock.holders,
            }
            self.send(link, share)
        start = sent.copy[1] if sent.copy[0] == lock.edition else 0
        if fresh := items[start:]:
            sent.copy = (lock.edition, len(items))
            self.send(
                link, {"type": "copy", "edition": lock.edition, "start": start, "items": fresh}
            )

    def _take_move(self, device: str, tap: Tap) -> None:
        member, number = self.circle.members[device], tap["number"]
        refused: IllegalMove | None = None
        if tap["run"] != member.run or number > member.moves:
            member.run, member.moves = tap["run"], number
            try:
                if not self.table or tap["match"] != self.match:
                    raise IllegalMove("question_has_changed")
                self.take_attendance()
                self.table.play(device, tap["claims"], tap["viewer"], tap["pin"])
            except IllegalMove as refusal:
                refused = refusal
            except RulesFault:
                refused = IllegalMove("rules_broke")
        verdict: Verdict = {
            "type": "verdict",
            "number": number,
            "code": refused.code if refused else None,
            "rule": refused.rule if refused else None,
            "details": refused.details if refused else {},
        }
        self.send(self.guests.get(device), verdict)

    def _take_admission(self, message: OpenedElsewhere) -> None:
        if (table := self.table) and identity(table.record.setup) == message["identity"]:
            seats = set(message["seats"]) & set(range(len(table.seating.holders)))
            table.tell_opened(sorted(seats - {*table.seating.opened}))

    def _take_look(self, device: str, look: Look) -> None:
        code = None
        try:
            if self.table:
                self.table.look(device, look["seat"], look["pin"])
        except IllegalMove as refusal:
            code = refusal.code
        self.publish()
        self.send(
            self.guests.get(device), {"type": "looked", "number": look["number"], "code": code}
        )

    def _take_part(self, round_: Round, device: str, message: Pledge | Reveal) -> None:
        if message["type"] == "reveal":
            round_.reveal(device, message["secret"])
            self._finish_round()
        elif device not in round_.pledged:
            round_.pledged[device] = message["pledge"]
            if round_.all_pledged:
                shown = _pledges(round_)
                for guest in round_.guests:
                    self.send(self.guests.get(guest), shown)

    def _finish_round(self) -> None:
        if (round_ := self._round) and (secrets := round_.secrets()):
            self.deal, self._round = Deal(round_.id, secrets), None
            self.dealt = replace(round_.setup, seed=digest(secrets))


def _pledges(round_: Round) -> Pledges:
    terms = terms_of(round_.setup)
    return {"type": "pledges", "round": round_.id, "pledges": round_.pledges(), "terms": terms}
