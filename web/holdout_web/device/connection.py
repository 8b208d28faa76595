"""This phone's links to others, as far as every feature may need to know of them."""

from dataclasses import dataclass, field

from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.link.station import Wires
from holdout_web.i18n.wording import Texts


@dataclass
class Connection:
    """Only the linking feature sets `station`."""

    wires: Wires = field(default_factory=Wires)
    station: Host | Guest | None = None

    @property
    def host(self) -> Host | None:
        return self.station if isinstance(self.station, Host) else None

    @property
    def guest(self) -> Guest | None:
        return self.station if isinstance(self.station, Guest) else None

    @property
    def in_touch(self) -> bool:
        station = self.station
        return station is not None and any(map(station.alive, self.wires.links.values()))

    def guest_names(self, t: Texts) -> dict[str, str]:
        """On a host: what to call each guest's device."""
        if not (host := self.host):
            return {}
        members = host.circle.members
        return {each: members[each].name or t("public-screen") for each in host.circle.guests()}
