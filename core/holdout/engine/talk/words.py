"""What table talk is made of: its moves, its events, and the words that stand between two seats.

A *term* is a deed that one seat does for another: a game's subject, with a detail after a colon
if it takes one, as in `"back"` or `"card:water"`. `docs/talk-api.md` is the guide.
"""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, NotRequired

from typing_extensions import TypedDict

from holdout.engine.plain import OPTIONAL
from holdout.engine.validation import Limits, Strict

TEXT_LIMIT = 120

Term = Annotated[str, Limits(max_length=100)]
WordStage = Literal["asked", "priced", "refused", "agreed", "owed", "defied"]
Reply = Literal["agree", "refuse", "price"]


class Say(Strict):
    """A request, perhaps with an `offer` or a `threat`. An `offer` alone is a promise."""

    type: Literal["say"]
    to: int
    ask: NotRequired[Term]
    offer: NotRequired[Term]
    threat: NotRequired[Term]
    aside: NotRequired[bool]


class Answer(Strict):
    type: Literal["answer"]
    word: Term
    reply: Reply
    price: NotRequired[Term]


class Chat(Strict):
    """Free text: a whisper `to` one seat, or for all to hear."""

    type: Literal["chat"]
    text: Annotated[str, Limits(max_length=TEXT_LIMIT)]
    to: NotRequired[int]


TalkMove = Say | Answer | Chat


def is_talk(move: object) -> bool:
    """Its shape may be unchecked."""
    unchecked: Any = move
    return hasattr(unchecked, "get") and unchecked.get("type") in ("say", "answer", "chat")


def is_word(move: object) -> bool:
    """Whether it gives a word or answers one. Its shape may be unchecked."""
    match move:
        case {"type": "say" | "answer"}:
            return True
        case _:
            return False


def is_whisper(move: object) -> bool:
    """Its shape may be unchecked."""
    match move:
        case {"type": "chat", "to": _}:
            return True
        case _:
            return False


class Word(TypedDict):
    """Something that `by` said `to` another, and that is not over yet."""

    id: str
    by: int
    to: int
    ask: str | None
    offer: str | None
    threat: str | None
    stage: WordStage
    day: int
    """When it reached this stage."""
    aside: bool
    """Only the two know how it stands."""


class _Heard(TypedDict):
    rule: None
    seat: int
    to: int
    word: str
    aside: bool


class Said(_Heard):
    kind: Literal["table_said"]
    ask: str | None
    offer: str | None
    threat: str | None


class Answered(_Heard):
    kind: Literal["table_answered"]
    reply: Reply
    ask: str | None
    offer: str | None
    """The price, if one was named."""


class Judged(_Heard):
    """`seat` did the `term` for `to`, or did not. `kept`, `broken` and `unmet` are of a given word.

    It is `unmet` when only the doer knows whether it could have been kept. If it could, the doer
    alone hears `broken` instead.
    """

    kind: Literal["table_judged"]
    term: str
    verdict: Literal["kept", "broken", "unmet", "granted", "carried_out", "bluffed"]
    day: int


class Chatted(TypedDict):
    kind: Literal["table_chat"]
    rule: None
    seat: int
    to: int | None
    text: str


TalkEvent = Said | Answered | Judged | Chatted
WORD_EVENTS = ("table_said", "table_answered", "table_judged")
TALK_EVENTS = (*WORD_EVENTS, "table_chat")


class Duty(NamedTuple):
    """The deed that a word is about at its present stage."""

    doer: int
    other: int
    """For whom it is done; or to whom, if it is a threat."""
    term: str

    @property
    def subject(self) -> str:
        return self.term.partition(":")[0]

    @property
    def detail(self) -> str:
        return self.term.partition(":")[2]


def duty_of(word: Word) -> Duty:
    if word["stage"] == "owed":
        return Duty(word["by"], word["to"], word["offer"] or "")
    if word["stage"] == "defied":
        return Duty(word["by"], word["to"], word["threat"] or "")
    return Duty(word["to"], word["by"], word["ask"] or "")


def binds(word: Word) -> bool:
    """Whether someone has given their word, and has yet to keep it."""
    return word["stage"] in ("agreed", "owed")


def answerer(word: Word) -> int | None:
    """Who may answer it now."""
    return {"asked": word["to"], "priced": word["by"]}.get(word["stage"])


@dataclass(slots=True, kw_only=True)
class StandingWord:
    """A `Word`, as the state keeps it."""

    id: str
    by: int
    to: int
    ask: str | None
    offer: str | None
    threat: str | None
    stage: WordStage
    day: int
    aside: bool
    begun: bool = False
    """The game has seen the first half of a deed that takes two events."""
    means: int = field(default=0, metadata=OPTIONAL)
    """The best `Means` to do the deed that the doer has had today, and let go by."""
    waited: int = field(default=0, metadata=OPTIONAL)
    """On a clock, for how many of today's milliseconds they may have had any."""

    def shown(self) -> Word:
        return {
            "id": self.id,
            "by": self.by,
            "to": self.to,
            "ask": self.ask,
            "offer": self.offer,
            "threat": self.threat,
            "stage": self.stage,
            "day": self.day,
            "aside": self.aside,
        }

    def is_known_to(self, seat: int | None) -> bool:
        return not self.aside or seat in (self.by, self.to)


@dataclass(slots=True)
class Ledger:
    words: list[StandingWord] = field(default_factory=list[StandingWord])
    day: int = 0
    """Today, while there are words."""
    today: dict[str, int] = field(default_factory=dict[str, int])
    """How much was said since dawn, for the limits and the ids."""

    def __bool__(self) -> bool:
        return bool(self.words or self.today)
