"""The host's side of a match: it takes the guests' moves, and sends each its own news."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from holdout.engine.errors import IllegalMove, RulesFault
from holdout.engine.files.replay_links import write_link
from holdout.engine.files.saves import identity
from holdout.network.membership.admission import Admission
from holdout.network.membership.table import Table
from holdout.network.messages import (
    BareMessage,
    Look,
    Looked,
    MatchBegins,
    MoveRequest,
    MoveResult,
    OpenedElsewhere,
)
from holdout.network.patch import difference
from holdout.network.sync.dealer import Dealer
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport
from holdout.runner.match_runner import MatchRunner
from holdout.runner.news import DeviceView
from holdout.runner.news_feed import NewsFeed
from holdout.runner.tap_queue import TapFailure


@dataclass
class _Sent:
    """What one guest has been sent over its present link."""

    feed: NewsFeed
    shown: DeviceView | None = None
    ending: bool = False


class Publisher:
    def __init__(
        self, transport: Transport, table: Table, admission: Admission, dealer: Dealer
    ) -> None:
        self._transport, self._table = transport, table
        self._admission, self._dealer = admission, dealer
        self.runner: MatchRunner | None = None
        self._sent: dict[str, _Sent] = {}

    @property
    def match(self) -> str | None:
        """The id that the guests know the open match by."""
        return self.runner and (self._dealer.deal.match or self.runner.match)

    @property
    def rules(self) -> dict[str, int]:
        """The open match's game, and the version of the rules that it is played under."""
        return {self.runner.record.game.id: self.runner.record.setup.rules} if self.runner else {}

    def can_follow(self, device: str) -> bool:
        """Whether that phone's app has the open match's rules. If not, it is sent none of it."""
        member = self._table.members[device]
        return not any(member.lacks(game, rules) for game, rules in self.rules.items())

    def forget(self, device: str) -> None:
        self._sent.pop(device, None)

    def take_attendance(self) -> None:
        """Tell the match how the links stand. Call it before the match moves."""
        if runner := self.runner:
            seated = {holder.device for holder in runner.seating.holders} & {*self._table.guests()}
            present = list(filter(self.can_follow, self._admission.present()))
            looking = (device for device in present if self._admission.status(device) == "here")
            runner.take_attendance({*seated, *present}, looking)

    def publish(self, guests: Mapping[str, Link]) -> None:
        if runner := self.runner:
            for device, link in guests.items():
                if self.can_follow(device):
                    self._send_news(runner, device, link)

    def take_move(self, link: Link, request: MoveRequest) -> None:
        member, number = self._table.members[link.device], request["number"]
        answer = partial(self._answer_move, link, number)
        if request["run"] == member.run and number <= member.moves:
            answer(None)
            return
        member.run, member.moves = request["run"], number
        if self.runner and request["match"] == self.match:
            self.take_attendance()
            tapped, viewer, pin = request["tapped"], request["viewer"], request["pin"]
            self.runner.play(link.device, tapped, viewer, pin, answer)
        else:
            answer(IllegalMove("question_has_changed"))

    def _answer_move(self, link: Link, number: int, failure: TapFailure | None) -> None:
        refused = IllegalMove("rules_broke") if isinstance(failure, RulesFault) else failure
        result: MoveResult = {
            "type": "move_result",
            "number": number,
            "code": refused.code if refused else None,
            "rule": refused.rule if refused else None,
            "details": refused.details if refused else {},
        }
        self._transport.send(link, result)

    def take_look(self, link: Link, look: Look) -> Looked:
        """The answer is to be sent after the news, which has the hand."""
        code = None
        try:
            if self.runner:
                self.runner.look(link.device, look["seat"], look["pin"])
        except IllegalMove as refusal:
            code = refusal.code
        return {"type": "looked", "number": look["number"], "code": code}

    def take_reclaim(self, link: Link, _: BareMessage) -> None:
        if self.runner:
            self.runner.seats.reclaim(link.device)

    def take_opened(self, _: Link, message: OpenedElsewhere) -> None:
        if (runner := self.runner) and identity(runner.record.setup) == message["identity"]:
            seats = set(message["seats"]) & set(range(len(runner.seating.holders)))
            runner.seats.tell_opened(sorted(seats - {*runner.seating.opened}))

    def _send_news(self, runner: MatchRunner, device: str, link: Link) -> None:
        send, record, deal = self._transport.send, runner.record, self._dealer.deal
        if not (sent := self._sent.get(device)):
            sent = self._sent[device] = _Sent(NewsFeed(runner, device))
            begins: MatchBegins = {
                "type": "match",
                "match": deal.match or runner.match,
                "identity": identity(record.setup),
                "game": record.game.id,
                "pack": record.setup.pack,
                "round": deal.round,
            }
            send(link, begins)
        if news := sent.feed.collect():
            patch, sent.shown = difference(sent.shown, news.shown), news.shown
            send(link, {"type": "news", "patch": patch, "stories": news.stories, "now": news.now})
        if record.result() is not None and not sent.ending:
            sent.ending = True
            send(link, {"type": "record", "link": write_link(record), "secrets": deal.secrets})
