"""What the other features may know of the table, and what setting up may ask of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from holdout.engine.game import Setup
from holdout.network.messages import RosterLine
from holdout.runner.match_runner import MatchRunner
from holdout_web.device.table_status import TableStatus
from holdout_web.features.linking.state import Linking
from holdout_web.features.linking.versions import deal_under_common_rules
from holdout_web.features.setup.draft import Lineup, RulesMotion
from holdout_web.features.setup.lineup import lineup_of


@dataclass(frozen=True)
class LiveStatus(TableStatus):
    _linking: Linking

    @property
    def part(self) -> Literal["alone", "host", "guest"]:
        return "host" if self._linking.host else "guest" if self._linking.guest else "alone"

    @property
    def linked(self) -> bool:
        return self._linking.transport.any_open

    @property
    def has_host(self) -> bool:
        return bool((guest := self._linking.guest) and guest.connected)

    @property
    def dealing(self) -> bool:
        return bool((host := self._linking.host) and host.dealer.dealing)

    @property
    def own_id(self) -> str:
        if host := self._linking.host:
            return host.table.host
        return own.device if (guest := self._linking.guest) and (own := guest.membership) else ""

    @property
    def host_id(self) -> str:
        if host := self._linking.host:
            return host.table.host
        return own.host if (guest := self._linking.guest) and (own := guest.membership) else ""

    @property
    def people(self) -> Mapping[str, RosterLine]:
        host, guest = self._linking.host, self._linking.guest
        lines = host.roster() if host else guest.roster.members if guest else []
        return {line["device"]: line for line in lines if len(lines) > 1}


@dataclass(frozen=True)
class LiveRequests:
    """The `TableRequests` of the setup feature."""

    _linking: Linking

    def sit_out(self, device: str, *, out: bool) -> None:
        if (host := self._linking.host) and (member := host.table.members.get(device)):
            member.sits_out = out

    def deal_together(self, arranged: Setup) -> None:
        if (host := self._linking.host) and not host.dealer.dealing:
            deal_under_common_rules(self._linking, host, arranged)

    def propose(self, motion: RulesMotion) -> None:
        if guest := self._linking.guest:
            change, preset, wording = motion
            guest.ask({"type": "proposal", "change": change, "preset": preset, "wording": wording})

    def vote(self, ballot: int, *, aye: bool) -> None:
        if guest := self._linking.guest:
            guest.ask({"type": "vote", "ballot": ballot, "aye": aye})

    def lineup_of(self, runner: MatchRunner) -> Lineup:
        host = self._linking.host
        return lineup_of(runner, host and host.table)
