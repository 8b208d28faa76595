"""The host's station: it deals with the guests, takes their moves and sends each its own news."""

from dataclasses import dataclass, field, replace
from typing import Any

from holdout.engine.errors import IllegalMove, Refusal, RulesFault
from holdout.engine.game import Setup
from holdout.engine.plain import from_plain, to_plain
from holdout.engine.replay_links import write_link
from holdout.table.link.circle import Circle
from holdout.table.link.door import Door
from holdout.table.link.fair_deal import ROUND_TIME, Round, digest, terms_of
from holdout.table.link.patch import difference
from holdout.table.link.station import Message, Wires
from holdout.table.link.vault import Keeper, Lock, quorum, threshold
from holdout.table.post import Post
from holdout.table.table import Table


@dataclass
class Deal:
    """How the seed was made. The secrets are shown to the guests at the end."""

    round: str | None = None
    secrets: list[str] = field(default_factory=list)


@dataclass
class _Sent:
    """What one guest has been sent over its present link."""

    roster: Any = None
    post: Post | None = None
    sight: Any = None
    record: bool = False
    epoch: str | None = ""
    copy: tuple[int, int] = (0, 0)


class Host(Door):
    def __init__(self, wires: Wires, circle: Circle, game: str) -> None:
        super().__init__(wires, circle)
        self.game = game
        self.match = ""
        self.table: Table | None = None
        self.deal = Deal()
        self.keeper = Keeper(Lock(), wires.orders)
        self.dealt: Setup | None = None
        """Set when a round has made the seed."""
        self._round: Round | None = None
        self._sent: dict[str, _Sent] = {}

    @classmethod
    def resumed(cls, wires: Wires, match: str, table: Table, kept: dict[str, Any]) -> "Host":
        host = cls(wires, from_plain(Circle, kept["circle"]), table.record.game.id)
        host.deal = from_plain(Deal, kept["deal"])
        host.seat(match, table)
        host.keeper.lock = from_plain(Lock, kept.get("lock", {}))
        host.settle()
        return host

    @property
    def dealing(self) -> bool:
        return self._round is not None

    def keepsake(self, *, lock: bool = True) -> dict[str, Any]:
        kept = {"circle": to_plain(self.circle), "deal": to_plain(self.deal)}
        return kept | {"lock": to_plain(self.keeper.lock)} if lock else kept

    def seat(self, match: str, table: Table | None) -> None:
        """Run this match; with no table, wait for the next deal."""
        self.match, self.table, self.dealt = match, table, None
        self.keeper = Keeper(Lock(edition=self.keeper.lock.edition), self.wires.orders)
        self._sent = {device: _Sent() for device in self.guests}
        if table is None:
            self.deal = Deal()

    def begin_deal(self, setup: Setup, guests: list[str] | None = None) -> None:
        guests = self.present() if guests is None else guests
        self._round = Round(setup, guests, self.now + ROUND_TIME)
        for device in guests:
            self.send(self.guests.get(device), "call_pledges", round=self._round.id)
        self._finish_round()

    def welcomed(self, device: str) -> None:
        self._sent[device] = _Sent()

    def hear_guest(self, device: str, message: Message) -> None:
        name, round_ = message["type"], self._round
        if name == "move":
            self._take_move(device, message)
        elif name == "look":
            if self.table and message["seat"] in (None, *self.table.seating.seats_at(device)):
                self.table.look(device, message["seat"])
        elif name not in ("pledge", "reveal", "hello", "consent"):
            raise Refusal("bad_field", field="type", problem="not a guest's message")
        elif round_ and message.get("round") == round_.id and device in round_.guests:
            self._take_part(round_, device, message)

    def tick(self) -> None:
        super().tick()
        if (round_ := self._round) and self.now > round_.ends_at:
            self.begin_deal(round_.setup, round_.responsive())

    def settle(self) -> None:
        """Bring the table's picture of the links up to date. Call it before the table moves."""
        if not (table := self.table):
            return
        present, holders = self.present(), self.keeper.lock.holders
        away = set(self.circle.guests()) - set(present)
        held = len(set(holders) - away) < quorum(len(holders)) and table.record.result() is None
        if (away, held) != (table.away, table.held):
            table.away, table.held = away, held
            table.changes += 1
        table.watched = bool(self.circle.guests())

    def publish(self) -> None:
        """Send everyone what they lack."""
        self.settle()
        table, present, members = self.table, self.present(), self.circle.members
        if table and not table.held:
            seated = sorted(set(table.seating.devices()) - {self.circle.host})
            extras = table.keepsake() | self.keepsake(lock=False) | {"match": self.match}
            self.keeper.keep(seated, table.record, extras)
        roster = [
            {"device": device, "name": members[device].name, "present": device in present}
            for device in self.circle.guests()
        ]
        for device in present:
            sent = self._sent[device]
            if sent.roster != (roster, self.game):
                sent.roster = (roster, self.game)
                self.send(self.guests[device], "roster", members=roster, game=self.game)
            if table:
                self._send_news(table, device, sent)
                self._send_copy(device, sent)

    def _send_news(self, table: Table, device: str, sent: _Sent) -> None:
        link, record = self.guests[device], table.record
        if sent.post is None:
            sent.post = Post(table, device)
            about = {"game": record.game.id, "pack": record.setup.pack, "round": self.deal.round}
            self.send(link, "match", match=self.match, **about)
        if news := sent.post.collect():
            patch, sent.sight = difference(sent.sight, news["sight"]), news["sight"]
            self.send(link, "news", sight=patch, stories=news["stories"], now=news["now"])
        if record.result() is not None and not sent.record:
            sent.record = True
            self.send(link, "record", link=write_link(record), secrets=self.deal.secrets)

    def _send_copy(self, device: str, sent: _Sent) -> None:
        link, lock, items = self.guests[device], self.keeper.lock, self.keeper.items
        if device not in lock.holders:
            if sent.epoch is not None:
                sent.epoch = None
                self.send(link, "share", epoch=None, share="", threshold=0, holders=[])
            return
        if items and sent.epoch != lock.epoch:
            sent.epoch, share = lock.epoch, lock.shares[lock.holders.index(device)]
            about = {"threshold": threshold(len(lock.holders)), "holders": lock.holders}
            self.send(link, "share", epoch=lock.epoch, share=share, **about)
        start = sent.copy[1] if sent.copy[0] == lock.edition else 0
        if items[start:]:
            sent.copy = (lock.edition, len(items))
            self.send(link, "copy", edition=lock.edition, start=start, items=items[start:])

    def _take_move(self, device: str, message: Message) -> None:
        member, number = self.circle.members[device], message["number"]
        reason: dict[str, Any] = {"code": None, "rule": None, "details": {}}
        if message["run"] != member.run or number > member.moves:
            member.run, member.moves = message["run"], number
            try:
                if not self.table or message["match"] != self.match:
                    raise IllegalMove("question_has_changed")
                self.settle()
                self.table.play(device, message["claims"], message["viewer"])
            except IllegalMove as refusal:
                reason = refusal.reason
            except RulesFault:
                reason = IllegalMove("rules_broke").reason
        self.publish()  # The new view goes first, so the guest never unlocks an old screen.
        self.send(self.guests.get(device), "verdict", number=number, **reason)

    def _take_part(self, round_: Round, device: str, message: Message) -> None:
        if message["type"] == "reveal":
            round_.reveal(device, message["secret"])
            self._finish_round()
        elif device not in round_.pledged:
            round_.pledged[device] = message["pledge"]
            for guest in round_.guests if round_.all_pledged else ():
                shown = {"pledges": round_.pledges(), "terms": terms_of(round_.setup)}
                self.send(self.guests.get(guest), "pledges", round=round_.id, **shown)

    def _finish_round(self) -> None:
        if (round_ := self._round) and (secrets := round_.secrets()):
            self.deal, self._round = Deal(round_.id, secrets), None
            self.dealt = replace(round_.setup, seed=digest(secrets))
