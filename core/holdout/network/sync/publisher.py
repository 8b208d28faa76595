"""The host's side of a match: it takes the guests' moves, and sends each its own news."""

from collections.abc import Mapping
from dataclasses import dataclass

from holdout.engine.errors import IllegalMove, RulesFault
from holdout.engine.replay_links import write_link
from holdout.engine.saves import identity
from holdout.network.membership.admission import Admission
from holdout.network.membership.table import Circle
from holdout.network.messages import (
    Look,
    Looked,
    MatchBegins,
    OpenedElsewhere,
    Request,
    Tap,
    Verdict,
)
from holdout.network.patch import difference
from holdout.network.sync.dealer import Dealer
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport
from holdout.table.news import DeviceView
from holdout.table.post import Post
from holdout.table.table import Table


@dataclass
class _Sent:
    """What one guest has been sent over its present link."""

    post: Post
    shown: DeviceView | None = None
    ending: bool = False


class Publisher:
    def __init__(
        self, transport: Transport, circle: Circle, admission: Admission, dealer: Dealer
    ) -> None:
        self._transport, self._circle = transport, circle
        self._admission, self._dealer = admission, dealer
        self.table: Table | None = None
        self._sent: dict[str, _Sent] = {}

    @property
    def match(self) -> str | None:
        """The id that the guests know the open match by."""
        return self.table and (self._dealer.deal.match or self.table.match)

    def forget(self, device: str) -> None:
        self._sent.pop(device, None)

    def take_attendance(self) -> None:
        """Tell the match how the links stand. Call it before the match moves."""
        if table := self.table:
            seated = {holder.device for holder in table.seating.holders} & {*self._circle.guests()}
            present = self._admission.present()
            looking = (device for device in present if self._admission.status(device) == "here")
            table.take_attendance({*seated, *present}, looking)

    def publish(self, guests: Mapping[str, Link]) -> None:
        if table := self.table:
            for device, link in guests.items():
                self._send_news(table, device, link)

    def take_move(self, link: Link, tap: Tap) -> None:
        member, number = self._circle.members[link.device], tap["number"]
        refused: IllegalMove | None = None
        if tap["run"] != member.run or number > member.moves:
            member.run, member.moves = tap["run"], number
            try:
                if not self.table or tap["match"] != self.match:
                    raise IllegalMove("question_has_changed")
                self.take_attendance()
                self.table.play(link.device, tap["claims"], tap["viewer"], tap["pin"])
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
        self._transport.send(link, verdict)

    def take_look(self, link: Link, look: Look) -> Looked:
        """The answer is to be sent after the news, which has the hand."""
        code = None
        try:
            if self.table:
                self.table.look(link.device, look["seat"], look["pin"])
        except IllegalMove as refusal:
            code = refusal.code
        return {"type": "looked", "number": look["number"], "code": code}

    def take_reclaim(self, link: Link, _: Request) -> None:
        if self.table:
            self.table.reclaim(link.device)

    def take_opened(self, _: Link, message: OpenedElsewhere) -> None:
        if (table := self.table) and identity(table.record.setup) == message["identity"]:
            seats = set(message["seats"]) & set(range(len(table.seating.holders)))
            table.tell_opened(sorted(seats - {*table.seating.opened}))

    def _send_news(self, table: Table, device: str, link: Link) -> None:
        send, record, deal = self._transport.send, table.record, self._dealer.deal
        if not (sent := self._sent.get(device)):
            sent = self._sent[device] = _Sent(Post(table, device))
            begins: MatchBegins = {
                "type": "match",
                "match": deal.match or table.match,
                "identity": identity(record.setup),
                "game": record.game.id,
                "pack": record.setup.pack,
                "round": deal.round,
            }
            send(link, begins)
        if news := sent.post.collect():
            patch, sent.shown = difference(sent.shown, news.shown), news.shown
            send(link, {"type": "news", "sight": patch, "stories": news.stories, "now": news.now})
        if record.result() is not None and not sent.ending:
            sent.ending = True
            send(link, {"type": "record", "link": write_link(record), "secrets": deal.secrets})
