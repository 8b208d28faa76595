"""The table that this phone is at, and the meeting that is under way."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from typing import Literal

from holdout.engine.errors import Refusal
from holdout.engine.names import check_name
from holdout.engine.plain import from_plain, to_plain
from holdout.table.journal import open_row
from holdout.table.link.circle import Membership
from holdout.table.link.codes import write_code
from holdout.table.link.follower import Visitor
from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.link.link import Link
from holdout.table.link.messages import Person
from holdout.table.link.permission import Asking
from holdout.table.link.room import Room
from holdout_web.device.base import Feature
from holdout_web.device.connection import Connection
from holdout_web.device.storage import folder
from holdout_web.features.linking.visiting import Visiting
from holdout_web.features.play.sitting import Hosting
from holdout_web.features.play.state import Play
from holdout_web.features.setup.state import MatchSetup

KEYS_ROW, OPENED_ROW = "device/whisper_keys", "device/opened"

WhenPermitted = Callable[[Container[str]], None]
"""It is given the devices that agreed."""
Step = Literal["show", "connecting", "trouble"]
RelayState = Literal["idle", "connecting", "up", "down", "unloaded"]
"""`unloaded` is when the files that talk to them could not be fetched."""


@dataclass
class Pairing:
    """Letting one more phone in. With no `link`, this phone relays the host's code."""

    link: Link | None
    step: Step = "show"
    trouble: str | None = None


@dataclass
class Arrival:
    """A table's link has been opened. A damaged one has no `visitor`."""

    visitor: Visitor | None
    since: int = 0
    problem: Refusal | None = None
    """With the name."""
    trouble: Refusal | str | None = None
    """With the link, or the host's reason for turning this phone away."""


@dataclass(frozen=True)
class Permitted:
    """What the host will do with the open match if the owners of its seats agree."""

    asking: Asking
    then: WhenPermitted
    hosting: Hosting


@dataclass
class WhisperPost:
    keys: dict[str, str] | None = None
    """This phone's private `key`, and its `public` one."""
    minting: bool = False
    repeat_at: dict[str, int] = field(default_factory=dict)
    """When each whisper that has no receipt is sent again."""


@dataclass
class Linking(Feature):
    play: Play
    setup: MatchSetup
    go: Callable[[str], None]
    pairing: Pairing | None = None
    arrival: Arrival | None = None
    relays: RelayState = "idle"
    tuned: object = None
    """The relays and the lines that the shell was last given, while there are any."""
    minting: bool = False
    """A door's keys have been ordered."""
    mismatch: Refusal | None = None
    """This guest's host answered, with another version of the app."""
    told_relayed: bool = False
    memberships: dict[str, Membership] = field(default_factory=dict)
    screen: bool = False
    """This device has chosen to be a public screen."""
    attended: Visiting | None = None
    """The table's match as this guest last had it open."""
    called_to: str | None = None
    """The host's open match, once this guest has been brought to it."""
    last_match: str | None = None
    """The stored match in which this guest has its sealed copy."""
    told_ballot: int = 0
    camera: Literal["front", "back"] | None = None
    outlook: object = None
    """All that the screens showed of the links when they were last drawn."""
    stored: dict[str, object] = field(default_factory=dict)
    permitted: Permitted | None = None
    shown_request: str | None = None
    """The id of the host's question that is on this guest's screen."""
    opened: dict[str, list[int]] = field(default_factory=dict)
    """By a match's identity, the seats whose cards this phone opened unasked as its host."""
    whisper_post: WhisperPost = field(default_factory=WhisperPost)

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
    def room(self) -> Room | None:
        return self.host.circle.room if self.host else None

    @property
    def relays_fail(self) -> bool:
        return self.relays in ("down", "unloaded")

    @property
    def wants_screen_on(self) -> bool:
        waiting = self.window.is_open("room") or (self.guest and self.guest.visitor)
        return bool(waiting or self.camera or self.connection.linked)

    @property
    def visiting(self) -> Visiting | None:
        return self.play.sitting if isinstance(self.play.sitting, Visiting) else None

    @property
    def person(self) -> Person:
        settings = self.device.settings
        name = "" if self.name_problem else settings.name.strip()
        return {"name": name, "face": settings.face, "screen": self.screen and not self.host}

    @property
    def name_problem(self) -> Refusal | None:
        try:
            check_name(self.device.settings.name.strip() or "-")
        except Refusal as refusal:
            return refusal
        return None

    @property
    def host_name(self) -> str:
        """For a guest."""
        own = self.guest and self.guest.membership
        person = self.connection.people.get(own.host) if own else None
        return person["name"] if person else ""

    @property
    def code(self) -> str | None:
        """The one to show to a newcomer, once it has been made."""
        if self.pairing and (link := self.pairing.link):
            return link.own and write_code(link.own)
        return self.guest and self.guest.invitation

    def load(self, rows: Mapping[str, object]) -> None:
        self.opened = open_row(rows.get("opened")) or {}
        self.whisper_post.keys = open_row(rows.get("whisper_keys"))
        for data in filter(None, folder(rows, "circle").values()):
            data.pop("promised", None)  # Version 1 of the storage had it.
            self.memberships[data["circle"]] = from_plain(Membership, data)

    def put(self, key: str, data: object) -> None:
        """Store a row, if it has changed."""
        if self.stored.get(key) != data:
            self.stored[key] = data
            self.device.storage.put(key, data)

    def keep(self, membership: Membership) -> None:
        self.memberships[membership.circle] = membership
        self.put(f"device/circle/{membership.circle}", to_plain(membership))

    def new_guest(self) -> Guest:
        return Guest(self.connection.wires, self.person, self.memberships)

    def yield_to_other_tab(self) -> None:
        """That one has the table now, so this one lets go with no farewell and stores nothing."""
        if station := self.connection.station:
            station.hang_up()
        self.hang_up()
        self.stored.clear()

    def hang_up(self) -> None:
        """This phone is at no table any more."""
        station, self.connection.station, self.pairing = self.connection.station, None, None
        self.attended = self.called_to = self.last_match = self.mismatch = None
        self.setup.lineup = self.setup.visited = None
        if draft := self.setup.draft:
            draft.places, draft.ballot, draft.edits = {}, None, draft.edits + 1
        if isinstance(station, Guest):
            station.succession.withdraw()
            station.leave()
        elif station:
            station.hang_up()
