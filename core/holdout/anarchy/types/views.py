"""What a seat is shown. `docs/anarchy-api.md` says what each field means.

A field that is typed as a tuple is a list at run time, as JSON has it.
"""

from typing import Literal, NotRequired

from typing_extensions import ReadOnly, TypedDict

from holdout.anarchy.options import AnarchyOptions
from holdout.anarchy.types.moves import AnarchyMove, DeedName, SeenMove, Where, Wounds
from holdout.engine.talk.words import Word
from holdout.engine.views import Manner

ShownPile = dict[str, int]
"""A count for each face."""
TownPhase = Literal["reading", "day", "over"]
Arena = Literal[Where, "bank"]
FightStage = Literal["queued", "threat", "sides", "dice", "spoils", "vault"]
Peril = Literal["starve", "bleed", "fever"]
Worry = Literal[
    "grave", "ill", "hunger_sickens", "hunger", "craving", "eviction", "upkeep", "naked", "wounded",
    "repair", "need",
]  # fmt: skip


class Resident(TypedDict, closed=True):
    """A living player, as the town sees them."""

    life: Literal["alive"]
    clothes: str | None
    home: str | None
    host: int
    unpaid: int
    alliance: int | None
    wounds: Wounds
    bleeds_until: int | None
    ill_until: int | None
    treated: bool
    raided: bool
    done: bool
    died_on: int | None
    """Of a refugee who has come back."""
    shown: ShownPile


class Outsider(TypedDict, closed=True):
    life: Literal["dead", "late", "master"]
    died_on: int | None
    cause: str | None
    returning: bool
    deciding: bool
    """With no clock: has yet to vote or to come back today, and has not said `done`."""


class WorksView(TypedDict):
    kind: str
    product: str
    crew: list[int]
    wear: int
    strength: int
    forced_on: int | None


class FightView(TypedDict):
    id: int
    attacker: int
    target: int
    where: Arena
    threat: bool
    deed: DeedName | None
    stage: FightStage
    attackers: list[int]
    defenders: list[int]
    winner: int | None
    asks: list[tuple[int, int | None]]
    """A seat, and when its answer is due."""


class Obstacle(TypedDict):
    """The refusal that accepting would meet."""

    code: str
    rule: str | None
    details: dict[str, int | str]


NO_TERMS_WOULD_HELP = ("something_is_lacking", "too_hurt_to_work", "already_fed", "no_food")
"""The codes of obstacles that a counter-offer would meet too."""


class _Deal(TypedDict):
    id: str
    sender: int
    to: int
    deed: DeedName
    asked: list[int]
    obstacle: NotRequired[Obstacle]


class DealOutline(_Deal, closed=True):
    """For those whose consent is asked, but who are no party to the terms."""


class DealInFull(_Deal, closed=True):
    give: list[str]
    pay: int
    want: list[str]
    ask: int
    worker: int
    card: str | None
    works: str | None
    takers: list[int]
    partners: NotRequired[list[int]]


DealView = DealOutline | DealInFull


class Neighbour(TypedDict):
    seat: int
    money: int
    cards: ShownPile
    weapon: str | None
    fed: bool
    hungry: bool
    spare_places: int
    fasting: bool
    menu: str | None
    guests: list[int]


class Tonight(TypedDict):
    """A-06: what the evening will bring if nothing changes. `perils` kill; `worries` do not."""

    eats: bool
    supper: str | None
    craves: list[str]
    perils: list[Peril]
    worries: list[Worry]


class Me(Tonight):
    money: int
    cards: ShownPile
    purse: int
    at_hand: ShownPile
    locked: bool
    neighbours: list[Neighbour]
    face_up: list[str]
    weapon: str | None
    attack: int
    defence: int
    walls: int
    need: str
    trait: str
    ward: int
    goals: list[tuple[int, int]]
    """How much the player has, and how much the need asks."""
    fed: bool
    hungry: bool
    hungry_days: int
    spare_places: int
    food_days: int
    meal_price: int
    fasting: bool
    menu: str | None
    guests: list[int]
    hosts: list[int]
    pays_upkeep: bool
    upkeep: int
    arrears: int
    takers: list[int]
    thirds: int
    tally: dict[str, int]
    tickets: int
    spared: list[tuple[int, str]]
    """A seat that cannot be attacked, and the refusal's code."""


class Outside(TypedDict):
    need: str
    trait: str
    ward: int
    vote: str | None
    ballot: list[tuple[str, int]]
    """An event, and its votes."""


class Secrets(TypedDict):
    money: int
    cards: ShownPile
    weapon: str | None
    need: str
    trait: str
    ward: int
    fed: bool
    hungry: bool


class LivingCondition(TypedDict):
    """How a living player stands, for a human master's overview."""

    seat: int
    food_days: int
    """On the cards in the home, which neighbours share."""
    need_met: bool
    """For a craving: the home has the card for the next time that it falls due."""


class PlainTownPrompt(TypedDict, closed=True):
    kind: Literal["reading", "day", "offer", "paused"]
    manner: Manner


class FightPromptBase(TypedDict):
    """What every question of a fight has (A-40)."""

    manner: Manner
    fight: int
    due: int | None
    urgent: NotRequired[bool]
    on_sight: NotRequired[SeenMove]


class FightPrompt(FightPromptBase, closed=True):
    kind: Literal["threat", "sides", "vault"]


class SpoilsPrompt(FightPromptBase, closed=True):
    kind: Literal["spoils"]
    share: int
    sight: list[str]
    may_kill: bool


class DicePrompt(FightPromptBase, closed=True):
    kind: Literal["dice"]
    seats: list[int | None]
    """Who throws, in order. `None` is the bank."""


AnarchyPrompt = PlainTownPrompt | FightPrompt | SpoilsPrompt | DicePrompt


class TownFate(TypedDict):
    alive: bool
    master: bool
    need: str
    trait: str
    ward: int
    need_met: bool
    died_on: int | None
    cause: str | None
    killer: int | None
    tally: dict[str, int]
    worths: list[int]
    foods: list[int]
    """Empty before version 4 of the rules."""


class AnarchyResult(TypedDict):
    winners: list[int]
    seats: list[TownFate]
    days: int
    step: int


class TownPart(TypedDict):
    """The fields that every viewer has."""

    phase: TownPhase
    day: int
    dusk: int | None
    paused_at: int | None
    event: str | None
    people: list[Resident | Outsider]
    portraits: list[int | None]
    """By seat: the one that its player chose."""
    alliance_names: list[tuple[int, str]]
    works: list[WorksView]
    fights: list[FightView]
    shop: list[tuple[str, int, int]]
    """A face, how many there are, and the viewer's price."""
    guards: int
    prizes: int
    waiting: list[int]
    called: list[int]
    prompt: ReadOnly[AnarchyPrompt | None]


class OwnPart(TypedDict, total=False):
    """The living have `me` and `deals`, and the dead and the late `outside`.

    A human master (A-62) and a replay with every secret have `deals` and the rest. Every seat
    has `acts`.
    """

    me: Me
    acts: int
    deals: list[DealView]
    outside: Outside
    secrets: list[Secrets]
    vault: ShownPile
    prices: dict[str, int]
    next_event: str
    conditions: list[LivingCondition]
    real_dice: bool
    acting: "AnarchyView"
    """The view of the player whom the master is acting for."""


class AnarchyView(TownPart, OwnPart):
    asked: bool
    game: str
    rules: int
    seat: int | None
    names: list[str]
    options: AnarchyOptions
    talk: NotRequired[list[Word]]
    moves: list[AnarchyMove]
    result: AnarchyResult | None
