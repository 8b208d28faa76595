"""What a seat may know. `docs/lifeboat-api.md` explains the fields."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from holdout.engine.views import View
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.prompts import LifeboatPrompt
from holdout.lifeboat.types.results import LifeboatResult

Phase = Literal["provisions", "actions", "navigation"]
Condition = Literal["conscious", "unconscious", "dead", "lost"]
QuarrelStage = Literal["demand", "theft", "fight", "spoils"]
Prize = Literal["seat", "card", "feast"]


class Loyalties(TypedDict):
    friend: str
    enemy: str


class CastawayView(TypedDict):
    """One character, as everyone sees them. The last three fields are only in a revealed view."""

    seat: int
    character: str
    size: int
    survival: int
    strength: int
    wounds: int
    condition: Condition
    open: list[str]
    closed: int
    markers: list[str]
    swimming: bool
    needs: int
    partners: list[str]
    hand: NotRequired[list[str]]
    friend: NotRequired[str]
    enemy: NotRequired[str]


class Own(Loyalties):
    """A seat's secrets."""

    character: str
    hand: list[str]
    barred: dict[str, list[str]]
    """For `open` and `offer`, while they are not allowed: the refusal's code and its rule."""


class ShownQuarrel(TypedDict):
    stage: QuarrelStage
    over: Prize
    card: str | None
    attackers: list[str]
    defenders: list[str]
    attack: int
    defence: int
    flares: list[str]


class LifeboatView(View):
    phase: Phase
    gulls: int
    weather: str | None
    sky: str | None
    landing: bool
    boat: list[CastawayView]
    helmsman: str | None
    to_act: list[str]
    provisions: int
    pile: int
    played: list[int]
    quarrel: ShownQuarrel | None
    prompt: LifeboatPrompt | None
    me: Own | None
    moves: list[LifeboatMove]
    result: LifeboatResult | None
