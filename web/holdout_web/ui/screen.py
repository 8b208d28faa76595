"""What a game's screens are given, and what they give back. `docs/screens.md` is the guide."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

from typing_extensions import TypeVar

from holdout.engine.events import Told
from holdout.engine.files.json_text import write_json
from holdout.engine.game import Pack, Position
from holdout.engine.options import Options
from holdout.engine.views import Move, Prompt, View
from holdout_web.i18n.wording import Texts
from holdout_web.ui.actions import do
from holdout_web.ui.drama import Scene, Sound
from holdout_web.ui.html import Attribute, Node
from holdout_web.ui.notice import Notice
from holdout_web.ui.requests import Requests
from holdout_web.ui.standings import Standing

V = TypeVar("V", bound=View, default=View)
M = TypeVar("M", bound=Move, default=Move)
E = TypeVar("E", bound=Told, default=Told)
P = TypeVar("P", default=object)

Attrs = dict[str, Attribute]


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
class Workbench(Canvas):
    """What a tool draws from. Its `ui` is stored, and outlasts Back and a reload."""

    pack: Pack | None
    """The group's own cards."""

    def clear(self, keep: Sequence[str]) -> Attrs:
        """A tap asks, then empties `ui` but for these keys."""
        return do(Requests.clear_tool, keep=keep)

    def add_to_history(
        self, names: Sequence[str], winners: Sequence[int], standings: Sequence[Standing]
    ) -> Attrs:
        """A second tap before `clear` corrects the same game."""
        return do(
            Requests.add_to_history, names=[*names], winners=[*winners], standings=[*standings]
        )

    @property
    def in_history(self) -> bool:
        return "recorded_as" in self.ui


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


@dataclass(kw_only=True)
class Layout:
    """The parts of a screen. The app adds the bar, hints, the hand-over and its own sheets."""

    heading: Node
    """A few words for the bar: the day and the phase."""
    body: Node
    """Scrolls if it must."""
    dock: Node = None
    """Under the thumb: the question and its answers. A hand-over takes its place."""
    sheet: Node = None
    """Made with `kit.sheet`; lies over the page."""


@dataclass(frozen=True, kw_only=True)
class ReferenceEntry:
    """One entry of the rules reference. A rule's entry has the rule's number as its `id`."""

    id: str
    section: str
    title: str
    text: str
    """Paragraphs are separated by a line break."""
    source: str | None = None
    """Where it comes from, in the reader's words: "Official ruling"."""
    picture: Node = None
    in_force: bool = True
    words: str = ""
    """Other words that should find it, such as those on its buttons. They are not shown."""


@dataclass(frozen=True)
class Beat:
    """One step of a lesson: a text, then the learner's move, then what the others do.

    `expect` holds fields that the learner's move must have; with none, the learner taps Next.
    In `then`, a move of `None` is that seat's first legal move, and a seat of `None` with no move
    makes every other seat that is waited on play its first legal move, until only the learner is.
    """

    text: str
    expect: Mapping[str, object] | None = None
    then: Sequence[tuple[int | None, Move | None]] = ()


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A prepared position on the real engine. `title` and each beat's `text` are text ids."""

    title: str
    players: int
    seat: int
    beats: Sequence[Beat]
    position: Position | None = None
    options: Options = field(default_factory=dict)
    seed: str = "lesson"


class Screens(ABC, Generic[V, M, E, P]):
    """One game's face. Screens know no rule: the view carries the prompt and the moves."""

    game: ClassVar[str]
    lessons: ClassVar[Sequence[Lesson]] = ()
    tools: Mapping[str, Callable[[Workbench], Node]] = {}
    """Pages that need no match, such as a score calculator. The title is `GAME-tool-ID`."""
    sounds: Mapping[str, Sound] = {}

    @abstractmethod
    def cover(self) -> Node:
        """Decorative SVG for the home screen, twice as wide as high."""

    @abstractmethod
    def table(self, ctx: ScreenContext[V, M, E, P]) -> Layout:
        """The game in play."""

    @abstractmethod
    def final(self, ctx: ScreenContext[V, M, E, P]) -> Layout:
        """The end. The app's dock offers the rematch, the replay and sharing."""

    @abstractmethod
    def tell(self, event: E, ctx: ScreenContext[V, M, E, P]) -> str | None:
        """The event as a sentence, or `None` to leave it out. It may be long past."""

    def stage(self, ctx: ScreenContext[V, M, E, P], events: Sequence[E]) -> Iterable[Scene]:
        """The scenes for the newest public events, in order. The view is from after them all."""
        return ()

    def finale(self, ctx: ScreenContext[V, M, E, P]) -> Iterable[Scene]:
        """The scenes between the last events and the final screen."""
        return ()

    def pressing(self, ctx: ScreenContext[V, M, E, P]) -> bool:
        """Whether a threat or an offer waits for someone at this device. No scene covers those."""
        prompt = ctx.view["prompt"]
        return prompt is not None and prompt.get("urgent", False)

    def notices(self, ctx: ScreenContext[V, M, E, P], covered: bool) -> Iterable[Notice]:
        """For the app's strip. While a sheet has the table `covered`, a question there calls."""
        return ()

    def befell(self, ctx: ScreenContext[V, M, E, P], events: Sequence[E]) -> Iterable[str]:
        """What these events, which a sheet has hidden, mean for the viewer: gravest first.

        Each is a clause for the text `meanwhile`, such as "you were robbed".
        """
        return ()

    def clock(self, ctx: ScreenContext[V, M, E, P]) -> Node:
        """The time left, if it is running out, for a notice that lies over the bar."""
        return None

    def retell(self, run: Sequence[E], ctx: ScreenContext[V, M, E, P]) -> Sequence[E | None]:
        """Events of one day as they are to be read: repeats merged, the reader called "you".

        Each keeps its place, with `None` for one that another's line now tells. `tell` words what
        comes back. The table's own events are among them. What is said aloud is not retold.
        """
        return run

    def entries(
        self,
        t: Texts,
        options: Mapping[str, object] | None,
        pack: Pack | None,
        rules: int | None = None,
    ) -> Sequence[ReferenceEntry]:
        """The rules reference, for a match's options and version or, with `None`, for any table."""
        return ()

    def title(self, ctx: ScreenContext[V, M, E, P], seat: int) -> str | None:
        """What the game calls this seat beside the player's name: a character."""
        return None

    def mention(self, ctx: ScreenContext[V, M, E, P], seat: int) -> str:
        """What a sentence about this seat starts with."""
        return ctx.name(seat)

    def address(self, ctx: ScreenContext[V, M, E, P], seat: int) -> str:
        """What the others call this seat to its face."""
        return ctx.name(seat)

    def talk_detail(self, ctx: ScreenContext[V, M, E, P], subject: str, detail: str) -> str:
        """The `$what` of the text `GAME-talk-SUBJECT`, for a term with a detail: a card."""
        return detail

    def caution(self, ctx: ScreenContext[V, M, E, P], move: M) -> str | None:
        """What to ask first, when a strip of table talk makes the viewer's move in one tap."""
        return None

    def describe(self, ctx: ScreenContext[V, M, E, P], move: M) -> str | None:
        """A move that a bot advises the viewer to make, as a sentence."""
        return None

    def standing(self, view: V, seat: int) -> Standing:
        """At the end."""
        return {"role": None, "points": None}

    def role(self, t: Texts, role: str) -> str:
        return role

    def portrait(self, ctx: ScreenContext[V, M, E, P], seat: int) -> Node:
        """A small decorative picture of the seat, for hand-overs and lists."""
        return None

    def wear(self, face: int) -> M | None:
        """The move by which a player takes the face that they chose at a linked table."""
        return None

    def choice(self, t: Texts, option: str, value: str) -> str:
        """The name of one of the ids that a list option offers."""
        return t(f"{self.game}-option-{option}.{value}")

    def choice_picture(self, option: str, value: str) -> Node:
        return None

    def claim(self, ctx: ScreenContext[V, M, E, P], seat: int) -> Attrs:
        """The tap on a name in the app's own list of whose cards to show."""
        return ctx.claim(seat)

    def styles(self) -> str:
        """CSS that is made rather than written. The build adds it to the game's own files."""
        return ""

    def awaited(self, ctx: ScreenContext[V, M, E, P]) -> str | None:
        """Whose move it is and what for, in a sentence that anyone may hear."""
        return None

    def is_heading(self, event: E) -> bool:
        """Whether this event opens a new part of the story: a day."""
        return False

    def cite(self, event: E) -> tuple[str, bool] | None:
        """The reference entry that a line opens, and whether to flag it: a ruling decided it."""
        return (event["rule"], False) if event["rule"] else None

    def cue(self, event: E) -> str | None:
        """One of the `sounds`, for a public event that no scene tells."""
        return None

    def hints(self, ctx: ScreenContext[V, M, E, P]) -> Iterable[str]:
        """Text ids of one-sentence explanations of what is on screen, most needed first."""
        return ()

    def calls(self, prompt: Prompt) -> bool:
        """On a shared device, whether a seat with this prompt of its own should take the phone."""
        return prompt["manner"] == "private"

    def hands_over(self, ctx: ScreenContext[V, M, E, P]) -> bool:
        """Whether the hand-over to `ctx.called[0]` replaces the dock of the shared screen."""
        return True

    def keeps_phone(self, ctx: ScreenContext[V, M, E, P]) -> bool:
        """After a move on a shared device, whether the one who made it goes on looking."""
        return ctx.seat in ctx.called
