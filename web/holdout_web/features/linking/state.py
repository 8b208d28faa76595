"""The table that this phone is at, and the meeting that is under way."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from holdout.engine.errors import Refusal
from holdout.engine.names import check_name
from holdout.engine.plain import to_plain
from holdout.network.farewells import Farewells, Partings
from holdout.network.guest import Guest
from holdout.network.host import Host
from holdout.network.membership.room import Room
from holdout.network.membership.table import Membership, Table
from holdout.network.membership.uplink import Visitor
from holdout.network.messages import Profile
from holdout.network.sync.permission import Asking
from holdout.network.transport.codes import write_code
from holdout.network.transport.link import Link
from holdout.network.transport.transport import Transport
from holdout_web.device.base import Feature
from holdout_web.device.storage import Stored, StoredFolder, StoredRow
from holdout_web.device.table_status import TableStatus
from holdout_web.features.linking.joined_match import JoinedMatch
from holdout_web.features.linking.roles import TRANSITIONS, Alone, AsGuest, AsHost, Joining, Role
from holdout_web.features.play.active_match import HostedMatch
from holdout_web.features.play.state import Play
from holdout_web.features.setup.state import MatchSetup
from holdout_web.ui.requests import Panels

T = TypeVar("T")
R = TypeVar("R", bound=Role)

MEMBERSHIPS = StoredFolder("membership", Membership)
WHISPER_KEYS = StoredRow[dict[str, str]]("whisper_keys")
PARTINGS = StoredRow("partings", Partings)
OPENED_SEATS = StoredRow[dict[str, list[int]]]("opened")


WhenPermitted = Callable[[Container[str]], None]
"""It is given the devices that agreed."""
PairingStep = Literal["show", "connecting", "trouble"]
RelayState = Literal["idle", "connecting", "up", "down", "unloaded"]
"""`unloaded` is when the files that talk to them could not be fetched."""


@dataclass
class Pairing:
    """Letting one more phone in. With no `link`, this phone relays the host's code."""

    link: Link | None
    step: PairingStep = "show"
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
    hosted: HostedMatch


@dataclass
class WhisperPost:
    keys: dict[str, str] | None = None
    """This phone's private `key`, and its `public` one."""
    minting: bool = False
    repeat_at: dict[str, int] = field(default_factory=dict)
    """When each whisper that has no receipt is sent again."""


@dataclass
class ShellState:
    """What the shell last said of the relays, and what it was last told."""

    relays: RelayState = "idle"
    tuned: object = None
    """The relays and the lines that it was given, while there are any."""
    holds_table: bool = False
    """This tab has claimed the table's relays from any other."""
    camera: Literal["front", "back"] | None = None
    outlook: object = None
    """All that the screens showed of the links when they were last drawn."""


@dataclass
class Linking(Feature):
    play: Play
    setup: MatchSetup
    go: Callable[[str], None]
    transport: Transport = field(default_factory=Transport)
    farewells: Farewells = field(default_factory=Farewells)
    _role: Role = field(default_factory=Alone)
    screen: bool = False
    """This device has chosen to be a public screen."""
    pairing: Pairing | None = None
    arrival: Arrival | None = None
    permitted: Permitted | None = None
    whisper_post: WhisperPost = field(default_factory=WhisperPost)
    shell: ShellState = field(default_factory=ShellState)
    memberships: dict[str, Membership] = field(default_factory=dict)
    opened: dict[str, list[int]] = field(default_factory=dict)
    """By a match's identity, the seats whose cards this phone opened unasked as its host."""
    stored: dict[str, object] = field(default_factory=dict)

    @property
    def role(self) -> Role:
        return self._role

    def become(self, role: R) -> R:
        assert type(role) in TRANSITIONS[type(self._role)], (self._role, role)
        self._role = role
        return role

    @property
    def status(self) -> TableStatus:
        return self.device.table_status

    @property
    def host(self) -> Host | None:
        return self._role.host if isinstance(self._role, AsHost) else None

    @property
    def guest(self) -> Guest | None:
        return self._role.guest if isinstance(self._role, Joining | AsGuest) else None

    @property
    def as_guest(self) -> AsGuest | None:
        return self._role if isinstance(self._role, AsGuest) else None

    @property
    def endpoint(self) -> Host | Guest | None:
        return self.host or self.guest

    @property
    def attended(self) -> JoinedMatch | None:
        return self.as_guest and self.as_guest.attended

    @property
    def room(self) -> Room | None:
        return self.host.table.room if self.host else None

    @property
    def relays_fail(self) -> bool:
        return self.shell.relays in ("down", "unloaded")

    @property
    def wants_screen_on(self) -> bool:
        waiting = self.window.is_open(Panels.room) or (self.guest and self.guest.uplink.visitor)
        return bool(waiting or self.shell.camera or self.status.linked)

    @property
    def joined(self) -> JoinedMatch | None:
        return self.play.active if isinstance(self.play.active, JoinedMatch) else None

    @property
    def person(self) -> Profile:
        settings = self.device.settings
        name = "" if self.name_problem else settings.name.strip()
        screen, owner = self.screen and not self.host, self.play.library.people.owner
        return {"name": name, "face": settings.face, "screen": screen, "id": owner}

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
        return self.status.names.get(self.status.host_id, "")

    @property
    def code(self) -> str | None:
        """The one to show to a newcomer, once it has been made."""
        if self.pairing and (link := self.pairing.link):
            return link.own and write_code(link.own)
        return self.guest and self.guest.borrowed.code

    def load(self, stored: Stored) -> None:
        self.opened, self.whisper_post.keys = (
            stored.get(OPENED_SEATS) or {},
            stored.get(WHISPER_KEYS),
        )
        self.memberships |= stored.intact(MEMBERSHIPS)
        if partings := stored.get(PARTINGS):
            self.farewells.partings = partings
            self.take_as_stored(PARTINGS, partings)

    def put(self, row: StoredRow[T], value: T | None) -> None:
        """Store a row, if it has changed."""
        if self.stored.get(row.key) != (data := to_plain(value)):
            self.stored[row.key] = data
            self.device.storage.put(row, value)

    def take_as_stored(self, row: StoredRow[T], value: T) -> None:
        self.stored[row.key] = to_plain(value)

    def keep(self, membership: Membership) -> None:
        self.memberships[membership.table] = membership
        self.put(MEMBERSHIPS.at(membership.table), membership)

    def forget(self, table: str) -> None:
        self.memberships.pop(table, None)
        self.stored.pop(MEMBERSHIPS.at(table).key, None)
        self.device.storage.put(MEMBERSHIPS.at(table), None)

    def new_host(self, table: Table) -> Host:
        self.farewells.call_off(table.id)
        return self.become(AsHost(Host(self.transport, table))).host

    def new_guest(self) -> Guest:
        return Guest(self.transport, self.person, self.memberships)

    def guest_to_join(self) -> Guest:
        """A guest of one table may ask to join another."""
        return self.guest or self.become(Joining(self.new_guest())).guest

    def yield_to_other_tab(self) -> None:
        """That one has the table now, so this one lets go with no farewell and stores nothing."""
        self.transport.hang_up()
        self.hang_up()
        self.stored.clear()

    def close_table(self) -> None:
        """Its guests are told, now or as soon as they can be."""
        if host := self.host:
            self.farewells.close(host.table, self.transport, self.device.date)
        self.hang_up()

    def give_up_place(self) -> None:
        """Its host is told, now or as soon as it can be."""
        if (guest := self.guest) and (own := guest.membership):
            guest.election.withdraw()
            self.farewells.leave(own, guest.election.copy, self.transport, self.device.date)
            self.keep(own)
        self.hang_up()

    def hang_up(self) -> None:
        """This phone is at no table any more."""
        endpoint, self.pairing = self.endpoint, None
        self.setup.leave_table()
        if endpoint:
            self.become(Alone())
        if isinstance(endpoint, Guest):
            endpoint.leave()
        elif endpoint:
            self.transport.hang_up()
