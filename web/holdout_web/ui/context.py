"""All that a screen is drawn from, and the taps that it can offer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Generic

from typing_extensions import TypeVar

from holdout.engine.events import Told
from holdout.engine.files.json_text import write_json
from holdout.engine.game import Pack
from holdout.engine.views import Move, View
from holdout_web.i18n.wording import Texts
from holdout_web.ui.actions import do
from holdout_web.ui.former_players import FormerPlayers
from holdout_web.ui.html import Attribute, Node
from holdout_web.ui.requests import Requests

V = TypeVar("V", bound=View, default=View)
M = TypeVar("M", bound=Move, default=Move)
E = TypeVar("E", bound=Told, default=Told)
P = TypeVar("P", default=object)

Attrs = dict[str, Attribute]
CROWD = 16
"""With more seats than this, people find each other by name."""


@dataclass(kw_only=True)
class Canvas:
    """The reader's language, and the screen's own short memory.

    `ui` holds what is selected or open. It is emptied when the phone changes hands, and after each
    move from this device except for keys that start with `keep_`. Back clears `ui["sheet"]`.
    """

    t: Texts
    ui: Mapping[str, Any]

    def set(self, **ui: Any) -> Attrs:
        """A tap changes these keys of `ui`. `None` removes a key."""
        return do(Requests.ui, ui=ui)

    def field(self, name: str) -> Attrs:
        """For an `input` or `select`: whatever is typed goes to `ui[name]`, as text."""
        return {
            "name": name,
            "data-live": write_json({"do": Requests.field.__name__, "name": name}),
        }

    def explain(self, entry: str) -> Attrs:
        """A tap opens this entry of the rules reference."""
        return do(Requests.explain, entry=entry)


@dataclass(kw_only=True)
class ScreenContext(Canvas, Generic[V, M, E, P]):
    """All that a screen may draw from. Nothing here is secret from whoever is looking."""

    view: V
    """The view of `seat`, or the public one. Its `moves` are the seat's legal moves."""
    previews: P
    """What the rules would make of the viewer's choices: see `Game.previews`."""
    seat: int | None
    """Whose secrets may show."""
    story: Sequence[E]
    """As this viewer was told it. Once the match has ended, with every secret."""
    former: FormerPlayers = field(default_factory=FormerPlayers)
    pack: Pack | None = None
    local: Sequence[int] = ()
    """The seats of the people at this device. A public screen has none."""
    shared: bool = False
    """The device changes hands, so its screen is public unless `seat` is set."""
    secrets_in_view: bool = False
    """The owner of this device has chosen to see, with no press, what a neighbour must not."""
    apparent: Mapping[int, Sequence[M]] = field(default_factory=dict)
    """On a shared device, for each of its seats, the moves to offer on the shared screen."""
    asked: Sequence[int] = ()
    """The seats of this device whose answer is still needed."""
    settling: bool = False
    """The bots are still answering a question to anyone. People are asked after them."""
    called: Sequence[int] = ()
    """On a shared device, the seats that should pick the phone up, most pressing first."""
    bots: Sequence[int] = ()
    away: Sequence[int] = ()
    """Seats whose phones are out of touch."""
    now: int = 0
    paused: bool = False
    running: bool = False
    """Whether the match's clock is going. It also stops while a hand-over is awaited."""
    timers: Mapping[str, int] = field(default_factory=dict)
    """For each timer that this device has started, the milliseconds since."""
    may_jump: bool = False
    """This device can have the bots play to the end at once, with `do(Requests.jump_to_end)`."""
    just_ended: bool = False
    """The first moment of the end, when the final screen shows only who won."""
    replaying: bool = False
    revealed: bool = False
    """In a replay: `view` is `Game.reveal`'s."""
    question: Callable[[V, M], object] = lambda view, move: None
    suggested: Callable[[Move], bool] = lambda move: False
    ready_words: Callable[[int], Node] = lambda seat: None
    """For the sheet about a seat: a few things to say to it, if the app carries words there."""
    addressed_by: int | None = None
    """A seat that has put a question to someone at this device, in table talk, and waits. Or one
    of the `local` seats, if the bots are waiting for its plea."""
    reading: bool = False
    """In a lesson: there is a note to read first, so no move is taken."""

    def name(self, seat: int) -> str:
        return self.view["names"][seat]

    @property
    def is_crowded(self) -> bool:
        return len(self.view["names"]) > CROWD

    def in_order(self, seats: Iterable[int]) -> list[int]:
        """As given, or in a crowd by name."""
        if not self.is_crowded:
            return list(seats)
        return sorted(seats, key=lambda seat: self.name(seat).casefold().replace("ё", "е"))

    def at(self, event: Told) -> "ScreenContext[V, M, E, P]":
        """For telling a past event: with those who had the seats then, and no "you" for another."""
        then = self.former.names_at(event)
        if not then:
            return self
        names = [then.get(seat, name) for seat, name in enumerate(self.view["names"])]
        return self.changed(
            view={**self.view, "names": names},
            local=[seat for seat in self.local if seat not in then],
            seat=None if self.seat in then else self.seat,
        )

    def changed(self, **changes: Any) -> "ScreenContext[V, M, E, P]":
        """A plain copy, without whatever a game's subclass has worked out from the old fields."""
        values = {each.name: getattr(self, each.name) for each in fields(ScreenContext)}
        return ScreenContext(**values | changes)

    def move(self, move: M, seat: int | None = None, *, confirm: str | None = None) -> Attrs:
        """A tap makes the move: for the seat that is looking, or on a shared screen for `seat`."""
        return self.moves([(self.seat if seat is None else seat, move)], confirm=confirm)

    def moves(self, moves: Iterable[tuple[int | None, M]], *, confirm: str | None = None) -> Attrs:
        """One tap makes several moves, such as everyone's pass. With `confirm`, it asks first."""
        listed = [(seat, move, self.question(self.view, move)) for seat, move in moves]
        attrs = do(Requests.moves, moves=listed, viewer=self.seat, confirm=confirm)
        if any(self.suggested(move) for _, move, _ in listed):
            attrs["data-suggested"] = True
        if self.reading:
            attrs["aria-disabled"] = "true"
        return attrs

    def moves_soon(
        self, moves: Iterable[tuple[int | None, M]], delay: int, sheet: str, **ui: Any
    ) -> Attrs:
        """A tap opens a sheet. The moves are made if it is still open `delay` milliseconds on."""
        listed = [(seat, move, self.question(self.view, move)) for seat, move in moves]
        ui = {"sheet": sheet, **ui}
        return do(Requests.moves_soon, moves=listed, viewer=self.seat, delay=delay, ui=ui)

    def claim(self, seat: int, *, ask: bool = False, **ui: Any) -> Attrs:
        """On a shared device: a tap shows this seat's secrets, after its PIN, with `ui` set.

        The control must say whose they are. One that does not should `ask` who has the phone.
        """
        return do(Requests.claim, seat=seat, ask=ask, ui=ui)

    def claim_for(self, move: M, seat: int, **ui: Any) -> Attrs:
        """Like `claim`, for a move on the shared screen that its player must then look at.

        A countdown, or the PIN, comes first. Until it is over the tap can be cancelled.
        """
        return do(
            Requests.claim, seat=seat, ui=ui, move=(seat, move, self.question(self.view, move))
        )

    def show_secrets(self, on: bool) -> Attrs:
        """A tap sets `secrets_in_view`, which this device then remembers."""
        return do(Requests.setting, name="secrets_in_view", value=on)

    def start_timer(self, key: str) -> Attrs:
        """A tap closes the sheet and starts a timer, which outlasts hand-overs and reloads."""
        return do(Requests.start_timer, key=key)

    def put_down(self) -> Attrs:
        """A tap hides the secrets again."""
        return do(Requests.put_down)

    def peek(self, secret: str) -> Attrs:
        """A deliberate press. `peeking(secret)` is then true for a few seconds."""
        return do(Requests.peek, secret=secret) | {
            "aria-expanded": str(self.peeking(secret)).lower()
        }

    def alert(self) -> Attrs:
        """For what a screen reader should say at once, unless others would overhear it."""
        return {} if self.shared else {"role": "alert"}

    def peeking(self, secret: str) -> bool:
        return self.ui.get("peek") == secret
