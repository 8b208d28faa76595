"""What a game gives the engine."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from holdout.engine.bot import Bot
from holdout.engine.options import Option
from holdout.engine.state import State

S = TypeVar("S", bound=State)
Move = dict[str, Any]
View = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Setup:
    """With the moves, everything that decides a match. `options` holds every option's value."""

    game: str
    players: list[str]
    options: dict[str, Any]
    seed: str
    position: dict[str, Any] | None = None
    pack: dict[str, Any] | None = None


class Game(ABC, Generic[S]):
    """The rules of one game. It keeps nothing itself: all that changes is in the state.

    Seats count from 0. The seat `None` is the table as a whole: its view is the public one, and
    its moves (landing early, letting a latecomer in) are made by whoever runs the match.
    """

    id: ClassVar[str]
    rules_version: ClassVar[int]
    """Raised whenever the same moves could give another result."""
    player_counts: ClassVar[range]
    options: ClassVar[tuple[Option, ...]]
    presets: ClassVar[dict[str, dict[str, Any]]] = {}
    bot_levels: ClassVar[tuple[str, ...]]
    default_bot: ClassVar[str]

    def settle_options(self, options: dict[str, Any], players: int) -> dict[str, Any]:
        """Work out defaults that depend on the table, and refuse options that clash."""
        return options

    @abstractmethod
    def read_pack(self, pack: Any) -> dict[str, Any]:
        """A group's own cards, checked and JSON-ready; or a `Refusal` that names the field."""

    @abstractmethod
    def own_pack(self) -> dict[str, Any]:
        """The built-in cards, in the form that `read_pack` takes."""

    @abstractmethod
    def begin(self, setup: Setup) -> S:
        """Deal, or lay out `setup.position`. A bad position raises `Refusal`."""

    @abstractmethod
    def resume(self, setup: Setup, snapshot: dict[str, Any]) -> S:
        """The state that `to_plain` wrote. One that could not arise in play raises `Refusal`."""

    @abstractmethod
    def waiting_on(self, state: S) -> list[int]:
        """Every seat whose move the game needs, including waits that are secret."""

    @abstractmethod
    def legal(self, state: S, seat: int | None) -> list[Move]:
        """New dicts. For a seat that is waited on, the first moves the game forward."""

    @abstractmethod
    def apparent(self, state: S, seat: int) -> list[Move]:
        """The moves that a shared screen offers this seat, from public knowledge alone."""

    @abstractmethod
    def move_shape(self) -> Any:
        """The type that pydantic checks a move against; the same object on every call."""

    @abstractmethod
    def play(self, state: S, seat: int | None, move: Move) -> None:
        """Apply a well-shaped move, or raise `IllegalMove` before changing anything."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> View:
        """What the seat may know, in new JSON-ready containers. Two keys are common to all games:

        `waiting`: the seats that, as far as this viewer may know, are being asked.
        `prompt`: `None`, or the question, with its `kind` and its `manner`: `"private"` if it
        takes a look at secrets, `"public"` if it can be answered on a shared screen, `"anyone"`
        if it goes to all who might answer. A seat's prompt may also have `idle` (it can do nothing
        but its first move), `urgent` (a deadline runs), `secret` (the others do not know that it
        is being asked) and `on_sight` (a move to make as soon as the player has seen it).
        """

    def prompt(self, state: S, seat: int) -> dict[str, Any] | None:
        """The view's `prompt` alone. A shared device needs every seat's after every move."""
        return self.view(state, seat)["prompt"]

    @abstractmethod
    def reveal(self, state: S) -> View:
        """The public view with every secret added, for replaying a finished match."""

    @abstractmethod
    def question(self, view: View, move: Move) -> Any:
        """Which question `move` answers on this view, as JSON-ready data.

        A move from a stale screen counts only while this is unchanged. Return `None` for a move
        that means the same whenever it is made.
        """

    @abstractmethod
    def result(self, state: S) -> dict[str, Any] | None:
        """`None` until the end; then `winners` and a dict for each of the `seats`."""

    @abstractmethod
    def bot(self, level: str, seat: int, seed: str, pack: dict[str, Any] | None) -> Bot:
        """A player for one seat. `seed` is the bot's own, and tells nothing of the deal."""

    def next_deadline(self, state: S) -> int | None:
        """When, on `state.now`'s scale, something next happens by itself."""
        return None

    def expire(self, state: S) -> None:
        """Apply the default of whatever is due at `state.now`."""
        raise NotImplementedError
