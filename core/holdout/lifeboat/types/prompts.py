"""Every question. A prompt's `cards` are there only for the seat that may see them."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from holdout.engine.views import Manner, Prompt

Drink = Literal["water", "liquid_courage"]
Marks = dict[str, Literal["fall", "thirst"]]
"""What a navigation card brings to whoever has the marker `rowed` or `fought`."""


class CourseFace(TypedDict):
    """A navigation card, with all that it would do if it were played now and everyone passed."""

    id: int
    gull: int
    fight: bool
    oars: bool
    drinkers: bool
    falls: list[str]
    """Twice for one who is thrown in both by name and by the weather."""
    drowns: list[str]
    thirst: dict[str, int]
    """The thirsts that would call for water: of any cause, less the one that a parasol takes."""


class OfferedCourse(CourseFace):
    """One that is still to be chosen."""

    gulls: int
    """How their number would change."""
    lands: bool
    dies: list[str]
    """Of thirst."""
    marks: Marks


class ShownStake(TypedDict):
    """One side of a trade, as everyone sees it."""

    who: str
    open: list[str]
    closed: int
    says: str | None


class Heading(TypedDict):
    """What follows `kind` in every prompt."""

    manner: Manner
    rule: str
    number: int


class _Asked(Prompt):
    rule: str
    number: int
    yours: NotRequired[bool]
    """In a seat's view."""
    round: NotRequired[int]
    """Of a question to anyone: how often it was reopened."""
    idle: NotRequired[bool]


class PlainPrompt(_Asked):
    kind: Literal["demand", "theft", "fight", "spoils", "last_call", "helm"]


class PickPrompt(_Asked):
    kind: Literal["pick"]
    count: int
    following: list[str]
    cards: NotRequired[list[str]]


class TurnPrompt(_Asked):
    kind: Literal["turn"]
    draws: int


class CoursesPrompt(_Asked):
    kind: Literal["row", "steer"]
    count: int
    cards: NotRequired[list[OfferedCourse]]


class ObjectionPrompt(_Asked):
    kind: Literal["objection"]
    cook: str


class SwapPrompt(_Asked):
    kind: Literal["swap"]
    asker: str


class TradePrompt(_Asked):
    kind: Literal["trade"]
    offer: ShownStake
    reply: ShownStake
    wants: str | None
    replied: bool
    cards: NotRequired[list[str]]


class SharePrompt(_Asked):
    kind: Literal["share"]
    drink: Drink
    drinker: str


class FallPrompt(_Asked):
    kind: Literal["fall"]
    wounds: dict[str, int]
    """For each swimmer, if everyone passes."""
    doomed: list[str]
    """Who would then die before anyone is asked again."""
    again: list[str]
    thirst: dict[str, int]
    """What the card would bring after this fall: the weather's, and thirst."""
    bitten: bool
    baited: bool


class ThirstPrompt(_Asked):
    kind: Literal["thirst"]
    wounds: dict[str, int]
    drinkers: list[str]
    doomed: list[str]
    wong: bool


LifeboatPrompt = (
    PlainPrompt
    | PickPrompt
    | TurnPrompt
    | CoursesPrompt
    | ObjectionPrompt
    | SwapPrompt
    | TradePrompt
    | SharePrompt
    | FallPrompt
    | ThirstPrompt
)
