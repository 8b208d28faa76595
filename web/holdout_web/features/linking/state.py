"""The pairing that is under way, and the circles that this phone belongs to."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from holdout.engine.plain import from_plain, to_plain
from holdout.table.link.circle import Membership
from holdout.table.link.codes import write_code
from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.link.link import Link
from holdout_web.device.base import Feature
from holdout_web.device.connection import Connection
from holdout_web.device.storage import folder
from holdout_web.features.linking.visiting import Visiting
from holdout_web.features.play.state import Play
from holdout_web.features.setup.state import MatchSetup

Step = Literal["show", "scan", "connecting", "trouble"]


@dataclass
class Pairing:
    """Letting one more phone in. With no `link`, this phone relays the host's code."""

    link: Link | None
    step: Step = "show"
    trouble: str | None = None


@dataclass
class Linking(Feature):
    play: Play
    setup: MatchSetup
    go: Callable[[str], None]
    pairing: Pairing | None = None
    memberships: dict[str, Membership] = field(default_factory=dict)
    camera_on: bool = False
    outlook: object = None
    """All that the screens showed of the links when they were last drawn."""
    _stored: object = None

    @property
    def connection(self) -> Connection:
        return self.device.connection

    @property
    def host(self) -> Host | None:
        return self.connection.host

    @property
    def guest(self) -> Guest | None:
        return self.connection.guest

    @property
    def visiting(self) -> Visiting | None:
        return self.play.sitting if isinstance(self.play.sitting, Visiting) else None

    @property
    def code(self) -> str | None:
        """The one to show to a newcomer, once it has been made."""
        if self.pairing and (link := self.pairing.link):
            return link.own and write_code(link.own)
        return self.guest and self.guest.invitation

    @property
    def trouble(self) -> Literal["audit", "host_away", "held", "knock"] | None:
        """Whatever about the links must be seen during a match, before anything else."""
        sitting = self.play.sitting
        if self.visiting and self.visiting.over:
            return "audit"
        if self.guest and not self.guest.connected:
            return "host_away"
        if sitting and sitting.mirror.shown["held"]:
            return "held"
        return "knock" if self.host and self.host.knocks else None

    def load(self, rows: Mapping[str, object]) -> None:
        for data in filter(None, folder(rows, "circle").values()):
            self.memberships[data["circle"]] = from_plain(Membership, data)

    def keep(self, membership: Membership) -> None:
        if (data := to_plain(membership)) != self._stored:
            self.memberships[membership.circle], self._stored = membership, data
            self.device.storage.put(f"device/circle/{membership.circle}", data)

    def new_guest(self) -> Guest:
        return Guest(self.connection.wires, self.device.settings.name, self.memberships)

    def stop_pairing(self) -> None:
        pairing, self.pairing, station = self.pairing, None, self.connection.station
        if station and pairing and pairing.link and not pairing.link.other:
            station.drop(pairing.link)

    def hang_up(self) -> None:
        station, self.connection.station, self.pairing = self.connection.station, None, None
        if isinstance(station, Guest):
            station.succession.withdraw()
            station.joining = None
        if station:
            station.hang_up()
