"""A match that is run on another phone: what a guest stores, and its check at the end."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from holdout.engine.errors import Refusal
from holdout.engine.events import Told
from holdout.engine.files.replay_links import read_link
from holdout.engine.files.saves import identity
from holdout.engine.game import Pack
from holdout.engine.plain import from_plain, to_plain
from holdout.engine.record import Record
from holdout.games import GAMES
from holdout.network.failover.sealed_copy import Copy
from holdout.network.guest import Guest
from holdout.network.messages import HOST_LIMIT, PROTOCOL, FinalRecord
from holdout.network.sync.audit import NEW_APP, AuditResult, Exhibit, audit
from holdout.network.sync.fair_deal import Stake
from holdout.network.sync.subscriber import Visit
from holdout.runner.journal import Rows
from holdout.runner.match_runner import MatchRunner, TappedMove
from holdout.runner.news import DeviceView, News
from holdout.runner.news_feed import NewsFeed
from holdout.runner.seating import Holder, Seating
from holdout.runner.tap_queue import TapAnswer, failure_of, raise_failure
from holdout_web.device.storage import Stored, StoredFolder, StoredRow
from holdout_web.features.play.active_match import ActiveMatch

GUEST_PREFIX = "guest-"
STORE_EVERY = 1_000
"""The host has saved the move already, so a guest paints first and stores at leisure."""
_AUDIT_SLICE = 12


class _About(TypedDict):
    match: str
    game: str
    pack: Pack | None
    circle: str
    """The id of the table, under the name that it has always been stored by."""
    stake: object
    identity: NotRequired[str]
    protocol: NotRequired[int]
    """Of the app that stored the `SIGHT`."""


class _Checked(TypedDict):
    record: FinalRecord | None
    stories: dict[str, list[Told]]
    verdict: AuditResult | Literal["other_rules"]


# The rows under the match's prefix.
VISIT = StoredRow[_About]("visit")
SIGHT = StoredRow[DeviceView]("sight")
SHOWN = StoredFolder[list[Exhibit]]("shown")
ENDING = StoredRow[_Checked]("ending")
COPY = StoredRow("copy", Copy)
COPY_ITEMS = StoredFolder[str]("item")


class JoinedMatch(ActiveMatch):
    def __init__(self, guest: Guest, visit: Visit) -> None:
        super().__init__(GUEST_PREFIX + visit.match, visit.identity, visit.game, visit.pack)
        self.guest, self.visit, self.mirror = guest, visit, visit.mirror
        self.audit_result: AuditResult | Literal["other_rules"] | None = None
        self.recalled = False
        """Whether what an earlier page stored of this match has been read."""
        self._record: Record | None = None
        self._auditing: Generator[None, None, AuditResult] | None = None
        self._updates = -1
        self._stored: dict[str, object] = {}
        self._stored_at = 0
        self._batches = self._exhibits = self._items = 0

    @classmethod
    def reopened(cls, guest: Guest, rows: Mapping[str, object]) -> "JoinedMatch | None":
        """As it was last shown, until the host is in touch again.

        An earlier release's views may not fit today's screens. A finished match's are made anew,
        and an unfinished one gives `None`: it has nothing to show until the host sends news.
        """
        stored = Stored(rows)
        about, shown = stored.get(VISIT), stored.get(SIGHT)
        if not about or not shown:
            raise Refusal("save_is_damaged")
        guest.uplink.membership = guest.uplink.known.get(about["circle"])
        known_as = about.get("identity", about["match"])
        guest.subscriber.visit = visit = Visit(
            about["match"], known_as, about["game"], about["pack"]
        )
        visit.copy = copy = stored.get(COPY)
        while copy and (item := stored.get(COPY_ITEMS.at(f"{copy.edition}/{len(copy.items)}"))):
            copy.items.append(item)
        joined, ending = cls(guest, visit), stored.get(ENDING)
        visit.ending = ending and ending["record"]
        if about.get("protocol") != PROTOCOL:
            if not (record := joined.record):
                return None
            shown, joined.identity = _shown_anew(record, shown), identity(record.setup)
        shown["running"] = False
        told = ending["stories"].items() if ending else ()
        visit.mirror.update(News(shown, {k: {"start": 0, "events": s} for k, s in told}, 0), 0)
        if ending:
            joined.audit_result = ending["verdict"]
        joined.recall(rows)
        return joined

    def recall(self, rows: Mapping[str, object]) -> None:
        """Take up the evidence from before a reload."""
        visit, stored, earlier = self.visit, Stored(rows), []
        while stored.has(batch := SHOWN.at(self._batches)):
            earlier += stored.get(batch) or []
            self._batches += 1
        visit.shown[:0], self._exhibits, self.recalled = earlier, len(earlier), True
        if about := stored.get(VISIT):
            if about["stake"] and not visit.stake:
                visit.stake = from_plain(Stake, about["stake"])
            if about.get("protocol") != PROTOCOL:
                visit.shown.append(NEW_APP)

    @property
    def linked(self) -> bool:
        return True

    @property
    def granted_seat(self) -> int | None:
        return self.visit.granted_seat

    @property
    def record(self) -> Record | None:
        if self._record is None and self.visit.ending:
            try:
                self._record = read_link(self.visit.ending["link"], GAMES, limit=HOST_LIMIT)
            except Refusal as refusal:
                unlike = refusal.code in ("other_rules", "save_from_newer_version")
                self.audit_result = "other_rules" if unlike else "untrue"
                self.visit.ending = None
        return self._record

    def hand_to(self, seat: int | None, pin: str | None = None) -> None:
        self.guest.subscriber.look(seat, pin)

    @property
    def sending(self) -> bool:
        return self.guest.subscriber.sending

    def play(
        self,
        tapped: Sequence[TappedMove],
        viewer: int | None,
        pin: str | None = None,
        answer: TapAnswer = raise_failure,
    ) -> None:
        answer(failure_of(partial(self.guest.subscriber.play, tapped, viewer, pin)))

    def play_unseen(self, tapped: Sequence[TappedMove], viewer: int | None) -> None:
        self.guest.subscriber.play(tapped, viewer, unseen=True)

    def store_afresh(self) -> None:
        """Its rows were deleted."""
        self._stored, self._batches, self._exhibits = {}, 0, 0

    def catch_up(self, now: int) -> bool:
        fresh, self._updates = self._updates != self.visit.updates, self.visit.updates
        return fresh

    def check_a_little(self) -> bool:
        """Returns whether there is more of the audit to do."""
        visit = self.visit
        if self.audit_result or not (self.recalled and visit.ending and (record := self.record)):
            return False
        shown, secrets = list(visit.shown), visit.ending["secrets"]
        self._auditing = self._auditing or audit(record, shown, visit.stake, secrets)
        try:
            for _ in range(_AUDIT_SLICE):
                next(self._auditing)
        except StopIteration as end:
            self.audit_result = end.value
        return self.audit_result is None

    def rows(self, *, at_once: bool = False) -> Rows:
        visit, own, now = self.visit, self.guest.membership, self.guest.transport.now
        if not (own and self.recalled and (at_once or now - self._stored_at >= STORE_EVERY)):
            return {}
        self._stored_at = now
        rows = self._copy_rows()
        if self._is_new("visit", own.table):
            about: _About = {
                "match": visit.match,
                "game": visit.game,
                "pack": visit.pack,
                "identity": self.identity,
                "protocol": PROTOCOL,
                "circle": own.table,
                "stake": to_plain(visit.stake),
            }
            rows[VISIT.key] = VISIT.sealed(about)
        if self._is_new("sight", visit.updates):
            rows[SIGHT.key] = SIGHT.sealed(visit.mirror.shown)
        if fresh := visit.shown[self._exhibits :]:
            batch = SHOWN.at(self._batches)
            rows[batch.key] = batch.sealed(fresh)
            self._batches, self._exhibits = self._batches + 1, len(visit.shown)
        if (result := self.audit_result) and self._is_new("ending", result):
            checked: _Checked = {
                "record": visit.ending,
                "stories": visit.mirror.stories,
                "verdict": result,
            }
            rows[ENDING.key] = ENDING.sealed(checked)
        return rows

    def _copy_rows(self) -> Rows:
        copy = self.visit.copy
        rows: Rows = {}
        if self._is_new("copy", copy and (copy.epoch, copy.edition)):
            self._items = 0
            rows[f"{COPY_ITEMS.key}/"] = None
        if self._is_new("share", copy and (copy.epoch, copy.edition, copy.envelopes)):
            rows[COPY.key] = COPY.sealed(copy and replace(copy, items=[]))
        if copy:
            for number in range(self._items, len(copy.items)):
                item = COPY_ITEMS.at(f"{copy.edition}/{number}")
                rows[item.key] = item.sealed(copy.items[number])
            self._items = len(copy.items)
        return rows

    def _is_new(self, name: str, value: object) -> bool:
        fresh, self._stored[name] = self._stored.get(name, ...) != value, value
        return fresh


def _shown_anew(record: Record, old: DeviceView) -> DeviceView:
    """What a host would send today to the phone that had these seats."""
    holders = (
        Holder("own" if seat in old["seats"] else "other", "any" if seat in old["bots"] else None)
        for seat in range(len(record.state.names))
    )
    news = NewsFeed(MatchRunner(record, Seating("other", tuple(holders))), "own").collect()
    assert news
    return news.shown
