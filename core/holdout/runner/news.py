"""The types of what a device is told, and the device's own copy of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from typing_extensions import TypedDict

from holdout.engine.events import Told
from holdout.engine.files.saves import EVENT_LIMIT
from holdout.engine.tenures import Credits
from holdout.engine.validation import STRICT, Limits, Opaque
from holdout.engine.views import Move, Prompt, View
from holdout.runner.hands import PinQuestion

PUBLIC = "public"
REVEALED = "revealed"

Token = Annotated[str, Limits(pattern=r"^[0-9a-z_*-]{1,64}$")]
Seat = Annotated[int, Limits(ge=0, lt=64)]
Seats = Annotated[list[Seat], Limits(max_length=64)]


def viewer_key(seat: int | None) -> str:
    return PUBLIC if seat is None else str(seat)


class DeviceView(TypedDict):
    """The match as one device may know it. A guest stores it in the row `sight`."""

    __pydantic_config__ = STRICT  # pyright: ignore[reportGeneralTypeIssues]
    seats: Seats
    shared: bool
    in_hand: Seat | None
    """Who has the shared device in hand. Only that seat's view and story are sent."""
    pins: dict[Token, PinQuestion]
    """The seats that are asked for a PIN."""
    views: Annotated[dict[Token, Annotated[View, Opaque]], Limits(min_length=1)]
    """By `viewer_key`."""
    prompts: dict[Token, Annotated[Prompt, Opaque] | None]
    """Of each seat of a shared device; and so are the `apparent` moves."""
    apparent: dict[Token, list[Annotated[Move, Opaque]]]
    asked: Seats
    settling: bool
    """Bots have yet to answer a question to anyone. Until they have, no person is `asked`."""
    bots: Seats
    away: Seats
    needed: Seats
    """Those of the `away` without whom the game cannot go on."""
    holding_up: Seats
    """This device's seats that the bots are waiting for, though the rules are not."""
    minded: Seats
    """This device's seats that a bot is playing for now."""
    paused: bool
    running: bool
    clock_waits: bool
    """The clock stands for the `needed`."""
    may_take_back: bool
    credits: Credits | None
    """Once the match has ended."""


class StoryPart(TypedDict):
    """One viewer's story from its event number `start` on."""

    __pydantic_config__ = STRICT  # pyright: ignore[reportGeneralTypeIssues]
    start: Annotated[int, Limits(ge=0, lt=2**53)]
    events: Annotated[list[Annotated[Told, Opaque]], Limits(max_length=EVENT_LIMIT)]


@dataclass(frozen=True, slots=True)
class News:
    shown: DeviceView
    stories: dict[str, StoryPart]
    now: int
    """On the match's clock."""


@dataclass
class Mirror:
    """All that one device knows of the match, put together from its news."""

    stories: dict[str, list[Told]] = field(default_factory=dict)
    changed_hands: bool = False
    """Whether any seat has passed to another player."""
    _shown: DeviceView | None = None
    _clock: tuple[int, int] = (0, 0)

    def update(self, news: News, now: int) -> None:
        """`now` is this device's own time."""
        self._shown, self._clock = news.shown, (news.now, now)
        for key, part in news.stories.items():
            self.stories.setdefault(key, [])[part["start"] :] = part["events"]
            self.changed_hands |= any(e.get("kind") == "table_renamed" for e in part["events"])
        known = {PUBLIC, REVEALED, *map(str, self.seats)}
        self.stories = {key: story for key, story in self.stories.items() if key in known}

    @property
    def shown(self) -> DeviceView:
        assert self._shown, "no news has come yet"
        return self._shown

    @property
    def seats(self) -> list[int]:
        return self.shown["seats"]

    @property
    def any_view(self) -> View:
        """For what every view has alike: names, options, the result."""
        return next(iter(self.shown["views"].values()))

    def view(self, seat: int | None) -> View:
        return self.shown["views"][viewer_key(seat)]

    def story(self, seat: int | None) -> Sequence[Told]:
        return self.stories.get(REVEALED) or self.stories.get(viewer_key(seat), [])

    def match_time(self, now: int) -> int:
        then, received = self._clock
        return then + (now - received if self.shown["running"] else 0)
