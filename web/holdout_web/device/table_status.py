"""What every feature may read of the table that this phone is at. The linking feature keeps it."""

from collections.abc import Mapping
from typing import Literal

from holdout.engine.people import Person, by_name
from holdout.network.membership.roster import table_names
from holdout.network.messages import RosterLine
from holdout_web.i18n.wording import Texts


class TableStatus:
    """As it stands here, it is that of a phone at no table."""

    @property
    def part(self) -> Literal["alone", "host", "guest"]:
        return "alone"

    @property
    def linked(self) -> bool:
        """It has a link that a reload would end, if only to a sleeping phone."""
        return False

    @property
    def has_host(self) -> bool:
        """It is a guest, and its host answers."""
        return False

    @property
    def dealing(self) -> bool:
        """It is the host, and waits for its guests' shares of the seed."""
        return False

    @property
    def own_id(self) -> str:
        return ""

    @property
    def host_id(self) -> str:
        return ""

    @property
    def people(self) -> Mapping[str, RosterLine]:
        """Everyone at the table, by device. Nobody, for a host with no guest yet."""
        return {}

    @property
    def names(self) -> Mapping[str, str]:
        """By device, with namesakes numbered. That of a screen or a nameless phone is empty."""
        return table_names(self.people.values())

    def owner_of(self, device: str) -> Person | None:
        """The person whose phone it is, if they have given a name."""
        line = self.people.get(device)
        if not line or not line["name"] or line["screen"]:
            return None
        return {"id": line.get("id") or by_name(line["name"])["id"], "name": line["name"]}

    def name_of(self, t: Texts, device: str) -> str:
        if not (person := self.people.get(device)):
            return t("another-guest")
        nameless = "the-host" if device == self.host_id else "no-name-yet"
        return t("public-screen") if person["screen"] else self.names[device] or t(nameless)
