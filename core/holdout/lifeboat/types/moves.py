"""Every move. pydantic checks a move from outside against these, and names bad fields by them."""

from typing import Literal, NotRequired

from holdout.engine.validation import Strict

Side = Literal["attack", "defence"]


class Bare(Strict):
    type: Literal[
        "pass", "rest", "row", "raise_parasol", "signal", "feast", "drink", "yield", "fight",
        "fire", "object", "accept", "decline", "withdraw", "share", "use_compass", "chum",
        "call_sharks", "land_early",
    ]  # fmt: skip


class AtSomeone(Strict):
    type: Literal["offer_seat", "demand_seat", "heal", "put_preserver", "throw_preserver", "water"]
    target: str


class WithCard(Strict):
    type: Literal["pick", "open", "take"]
    card: str


class ClaimMove(Strict):
    type: Literal["demand_card", "steal"]
    target: str
    card: str


class Discard(Strict):
    type: Literal["discard"]
    card: str
    closed: bool


class Join(Strict):
    type: Literal["join"]
    side: Side


class Keep(Strict):
    type: Literal["keep"]
    cards: list[int]


class SteerBy(Strict):
    type: Literal["steer"]
    card: int


class ReplyMove(Strict):
    type: Literal["reply"]
    open: NotRequired[list[str]]
    closed: NotRequired[list[str]]
    says: NotRequired[str]


class BoatOfferMove(Strict):
    type: Literal["offer"]
    target: str
    open: NotRequired[list[str]]
    closed: NotRequired[list[str]]
    says: NotRequired[str]
    wants: NotRequired[str]


LifeboatMove = (
    Bare
    | AtSomeone
    | WithCard
    | ClaimMove
    | Discard
    | Join
    | Keep
    | SteerBy
    | ReplyMove
    | BoatOfferMove
)
