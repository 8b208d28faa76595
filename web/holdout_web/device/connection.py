"""This phone's links to others, as far as every feature may need to know of them."""

from dataclasses import dataclass, field

from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.link.messages import RosterLine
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
    def linked(self) -> bool:
        """It has a link that a reload would end, if only to a sleeping phone."""
        return any(link.line for link in self.wires.links.values())

    @property
    def own_id(self) -> str:
        if host := self.host:
            return host.circle.host
        return own.device if self.guest and (own := self.guest.membership) else ""

    @property
    def people(self) -> dict[str, RosterLine]:
        """Everyone at this phone's table, by device. Nobody, for a host with no guest yet."""
        host, guest = self.host, self.guest
        lines = host.roster() if host else guest.roster if guest else []
        return {line["device"]: line for line in lines if len(lines) > 1}

    def name_of(self, t: Texts, device: str) -> str:
        if not (person := self.people.get(device)):
            return t("another-guest")
        return t("public-screen") if person["screen"] else person["name"] or t("no-name-yet")
