"""The messages of the fair deal. `fair_deal.py` has its arithmetic."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from holdout.engine.game import Setup
from holdout.network.membership.uplink import Uplink
from holdout.network.messages import CallPledges, Pledge, Pledges, Reveal
from holdout.network.sync.fair_deal import ROUND_TIME, Round, Stake, digest, terms_of
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport


@dataclass
class SeedOrigin:
    """How the seed was made. The secrets are shown to the guests at the end."""

    round: str | None = None
    secrets: list[str] = field(default_factory=list)
    match: str = ""
    """The id that the guests know it by, if it began on another host."""


class Dealer:
    """The host's side."""

    def __init__(self, transport: Transport, guests: Mapping[str, Link]) -> None:
        self._transport, self._guests = transport, guests
        self.deal = SeedOrigin()
        """That of the open match."""
        self.dealt: Setup | None = None
        """Set when a round has made the seed."""
        self._round: Round | None = None

    @property
    def dealing(self) -> bool:
        return self._round is not None

    def begin(self, setup: Setup, guests: list[str]) -> None:
        self._round = round_ = Round(setup, guests, self._transport.now + ROUND_TIME)
        for device in guests:
            self._send(device, {"type": "call_pledges", "round": round_.id})
        self._finish()

    def call_off(self) -> None:
        self._round = self.dealt = None

    def welcomed(self, device: str) -> None:
        """Its part in the deal may have been cut off with its last link."""
        if (round_ := self._round) and device in round_.guests:
            self._send(device, {"type": "call_pledges", "round": round_.id})
            if round_.all_pledged:
                self._send(device, _pledges(round_))

    def take_pledge(self, link: Link, message: Pledge) -> None:
        round_ = self._round_of(link, message)
        if round_ and link.device not in round_.pledged:
            round_.pledged[link.device] = message["pledge"]
            for guest in round_.guests if round_.all_pledged else ():
                self._send(guest, _pledges(round_))

    def take_secret(self, link: Link, message: Reveal) -> None:
        if round_ := self._round_of(link, message):
            round_.reveal(link.device, message["secret"])
            self._finish()

    def tick(self) -> None:
        if (round_ := self._round) and self._transport.now > round_.ends_at:
            self.begin(round_.setup, round_.responsive())

    def _round_of(self, link: Link, message: Pledge | Reveal) -> Round | None:
        round_ = self._round
        ours = round_ and message["round"] == round_.id and link.device in round_.guests
        return round_ if ours else None

    def _finish(self) -> None:
        if (round_ := self._round) and (shown := round_.secrets()):
            self.deal, self._round = SeedOrigin(round_.id, shown), None
            self.dealt = replace(round_.setup, seed=digest(shown))

    def _send(self, device: str, message: CallPledges | Pledges) -> None:
        self._transport.send(self._guests.get(device), message)


class Pledger:
    """A guest's side."""

    def __init__(self, uplink: Uplink) -> None:
        self._uplink = uplink
        self._stake: Stake | None = None

    def pledge(self, _: Link, message: CallPledges) -> None:
        stake, round_ = self._stake, message["round"]
        if not (stake and stake.round == round_):
            redeals = stake.redeals + bool(stake.pledges) if stake else 0
            stake = self._stake = Stake(round_, secrets.token_hex(32), redeals=redeals)
        self._uplink.send({"type": "pledge", "round": round_, "pledge": digest(stake.secret)})

    def reveal(self, _: Link, message: Pledges) -> None:
        stake, round_ = self._stake, message["round"]
        if stake and stake.round == round_:
            if not stake.pledges:
                stake.pledges, stake.terms = message["pledges"], message["terms"]
            if digest(stake.secret) in stake.pledges:
                self._uplink.send({"type": "reveal", "round": round_, "secret": stake.secret})

    def stake_in(self, round_: str | None) -> Stake | None:
        """A match has begun from this round, so the deal is over."""
        stake, self._stake = self._stake, None
        return stake if stake and stake.pledges and stake.round == round_ else None


def _pledges(round_: Round) -> Pledges:
    terms = terms_of(round_.setup)
    return {"type": "pledges", "round": round_.id, "pledges": round_.pledges(), "terms": terms}
