"""The state of the app on one device, and the register of what events do to it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from holdout.engine.errors import Refusal
from holdout.engine.plain import to_plain
from holdout.table.journal import Rows, seal_row
from holdout.table.link.circle import Membership
from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.link.station import Wires
from holdout_web.app.settings import Settings
from holdout_web.app.sitting import Hosting, Sitting
from holdout_web.games import SCREENS
from holdout_web.i18n.problems import word_problem
from holdout_web.i18n.wording import Texts, texts

if TYPE_CHECKING:
    from holdout_web.app.lessons import Course
    from holdout_web.app.pairing import Pairing
    from holdout_web.app.replay import Replay
    from holdout_web.app.setup import Draft

Event = dict[str, Any]
Handler = Callable[["Phone", Event], None]
HANDLERS: dict[str, Handler] = {}

TOAST_TIME = 6_000


def on(name: str) -> Callable[[Handler], Handler]:
    """Make a function the handler of the events whose `do` is `name`."""

    def register(handler: Handler) -> Handler:
        HANDLERS[name] = handler
        return handler

    return register


@dataclass
class Panel:
    """One of the app's own sheets."""

    name: str
    details: dict[str, Any] = field(default_factory=dict)


@dataclass
class Phone:
    settings: Settings = field(default_factory=Settings)
    language: str = "en"
    device: dict[str, Any] = field(default_factory=dict)
    """What the shell found out: the address, `offline`, `update`, `installable`, `voices`..."""
    now: int = 0
    date: int = 0

    route: str = "home"
    panels: list[Panel] = field(default_factory=list)
    ui: dict[str, Any] = field(default_factory=dict)
    fields: dict[str, Any] = field(default_factory=dict)
    toast: str | None = None
    hint: tuple[str, str] | None = None
    """The reader and the hint that are on screen."""
    alarms: dict[str, tuple[int, Event]] = field(default_factory=dict)
    changed: bool = True

    shelf: dict[str, dict[str, Any]] = field(default_factory=dict)
    """A summary of each stored match."""
    wins: dict[str, dict[str, Any]] = field(default_factory=dict)
    packs: dict[str, dict[str, Any]] = field(default_factory=dict)
    unsaved: str | None = None
    """Why storage last failed."""

    draft: "Draft | None" = None
    sitting: Sitting | None = None
    course: "Course | None" = None
    replay: "Replay | None" = None

    wires: Wires = field(default_factory=Wires)
    station: Host | Guest | None = None
    pairing: "Pairing | None" = None
    memberships: dict[str, Membership] = field(default_factory=dict)
    membership_stored: Any = None
    link_outlook: Any = None
    camera: bool = False

    effects: list[dict[str, Any]] = field(default_factory=list)
    rows: Rows = field(default_factory=dict)

    @property
    def t(self) -> Texts:
        return texts(self.language)

    @property
    def hosting(self) -> Hosting | None:
        return self.sitting if isinstance(self.sitting, Hosting) else None

    @property
    def host(self) -> Host | None:
        return self.station if isinstance(self.station, Host) else None

    @property
    def guest(self) -> Guest | None:
        return self.station if isinstance(self.station, Guest) else None

    @property
    def game(self) -> str:
        """The game whose mood the screen is in, or ""."""
        if self.route == "replay" and self.replay:
            return self.replay.record.game.id
        if self.route == "play" and self.sitting:
            return self.sitting.game.id
        return [*self.route.split("/"), ""][1]

    def handle(self, event: Event) -> None:
        HANDLERS[event["do"]](self, event)

    def go(self, route: str) -> None:
        self.route, self.panels, self.ui = route, [], {}

    def open(self, panel: str, /, **details: Any) -> None:
        self.close(panel)
        self.panels.append(Panel(panel, details))
        self.changed = True

    def is_open(self, name: str) -> bool:
        return any(panel.name == name for panel in self.panels)

    def close(self, *names: str) -> None:
        self.panels = [panel for panel in self.panels if panel.name not in names]

    def ask(self, text: str, then: Event, yes: str | None = None) -> None:
        """Do something only if the player confirms it."""
        self.open("confirm", text=text, then=then, yes=yes)

    def say(self, text: str) -> None:
        self.toast, self.changed = text, True
        self.announce(text)
        self.later("toast", TOAST_TIME + 40 * len(text), {"do": "hush"})

    def announce(self, text: str) -> None:
        """For screen readers. A second announcement would cut the first off, so they are joined."""
        for effect in self.effects:
            if effect["do"] == "announce":
                effect["text"] += f" {text}"
                return
        self.effect("announce", text=text)

    def refuse(self, refusal: Refusal) -> None:
        self.say(word_refusal(self.t, refusal, self.game))

    def later(self, name: str, delay: int, event: Event) -> None:
        self.alarms[name] = (self.now + delay, event)

    def effect(self, name: str, /, **details: Any) -> None:
        """Ask the shell for something. It happens after the rows are stored."""
        self.effects.append({"do": name, **details})

    def store(self, key: str, data: Any) -> None:
        self.rows[key] = None if data is None else seal_row(data)

    def store_settings(self) -> None:
        self.store("device/settings", to_plain(self.settings))


def word_refusal(t: Texts, refusal: Refusal, game: str = "", otherwise: str = "") -> str:
    """The game's own wording if it has one, else the app's."""
    games, details = [game] if game else list(SCREENS), refusal.details
    if "problem" in details:
        details = details | {"problem": word_problem(t, str(details["problem"])[:300])}
    for text in (*(f"{each}-refusal-{refusal.code}" for each in games), f"refusal-{refusal.code}"):
        with suppress(KeyError):
            return t(text, **details)
    return otherwise or t("refusal-unknown")
