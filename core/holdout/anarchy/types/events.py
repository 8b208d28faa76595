"""Each event, as a seat is told it. Kinds that have the same fields share a type.

`seat` is whoever the event is about, and `to` the other party. The fields of a `Secret...` base
are told only to the event's witnesses.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from holdout.anarchy.types.moves import DeedName, Where, Wounds
from holdout.anarchy.types.views import Arena


class Throw(TypedDict):
    """One fighter's roll: `tenths` is the dice and the bonus, times `weight` (A-32)."""

    seat: int
    dice: list[int]
    weapon: str | None
    bonus: int
    weight: int
    tenths: int
    ruined: bool


class SecretCard(TypedDict, total=False):
    card: str


class SecretPrice(TypedDict, total=False):
    amount: int


class SecretTerms(TypedDict):
    deed: DeedName
    give: list[str]
    pay: int
    want: list[str]
    ask: int


class SecretSpoils(TypedDict):
    cards: list[str]
    amount: int


class AllianceName(TypedDict, total=False):
    """What its members called the alliance at the time, if they had named it."""

    name: str


class _Event(TypedDict):
    rule: str


class Announced(_Event, closed=True):
    kind: Literal[
        "ended_early", "master_paused", "master_resumed", "master_takes_dice", "master_leaves_dice"
    ]


class Befell(_Event, closed=True):
    kind: Literal[
        "arrived",
        "at_the_gates",
        "found_rags",
        "arrears_paid",
        "out_of_time",
        "warded",
        "sated",
        "went_hungry",
        "wounded",
        "gravely_wounded",
        "recovered",
        "master_acts_for",
    ]
    seat: int


class BefellWithCard(_Event, closed=True):
    kind: Literal[
        "shown",
        "dressed",
        "rehoused",
        "home_taken",
        "found",
        "spoiled",
        "stolen",
        "rumoured",
        "snacked",
        "indulged",
        "craved",
        "works_left",
    ]
    seat: int
    card: str


class BefellWithMoney(_Event, closed=True):
    kind: Literal["alms", "earned", "charged", "upkeep_paid"]
    seat: int
    amount: int


class Between(_Event, closed=True):
    kind: Literal[
        "invited",
        "gave_in",
        "defied",
        "called_off",
        "could_not_help",
        "did_heal",
        "did_cure",
        "did_fix_works",
        "did_fix_weapon",
    ]
    seat: int
    to: int


class BetweenWithCard(_Event, closed=True):
    kind: Literal["shown_to", "glimpsed", "lacked"]
    seat: int
    to: int
    card: str


class Dawn(_Event, closed=True):
    kind: Literal["dawn"]
    day: int
    card: str | None


class Dusk(_Event, closed=True):
    kind: Literal["dusk"]
    day: int


class TownEnded(_Event, closed=True):
    kind: Literal["ended"]
    seats: list[int]


class Ate(_Event, closed=True):
    kind: Literal["ate"]
    seat: int
    card: str | None
    seats: list[int]


class FellIll(_Event, closed=True):
    kind: Literal["fell_ill"]
    seat: int
    day: int


class Died(_Event, closed=True):
    kind: Literal["died"]
    seat: int
    cause: str
    by: int | None


class Inherited(_Event, closed=True):
    kind: Literal["inherited"]
    seat: int
    to: int
    cards: list[str]
    amount: int


class Bought(_Event, SecretPrice, closed=True):
    kind: Literal["bought"]
    seat: int
    card: str


class Sold(_Event, closed=True):
    kind: Literal["sold"]
    seat: int
    card: str
    count: int
    amount: int


class Drew(_Event, SecretCard, closed=True):
    kind: Literal["lottery", "looted"]
    seat: int


class UpkeepMissed(_Event, closed=True):
    kind: Literal["upkeep_missed"]
    seat: int
    days: int


class MovedIn(_Event, closed=True):
    kind: Literal["moved_in"]
    seat: int
    host: int
    card: str | None


class MovedOut(_Event, closed=True):
    kind: Literal["moved_out", "crowded_out"]
    seat: int
    host: int


class Allied(_Event, closed=True):
    kind: Literal["allied"]
    seat: int
    to: int
    alliance: int


class AllianceChanged(_Event, AllianceName, closed=True):
    kind: Literal["joined", "left", "expelled", "alliance_named"]
    seat: int
    alliance: int | None


class OfferChanged(_Event, closed=True):
    kind: Literal["offered", "withdrawn", "fell_through"]
    seat: int
    to: int
    deed: DeedName


class OfferAnswered(_Event, closed=True):
    kind: Literal["agreed", "declined"]
    by: int
    seat: int
    to: int
    deed: DeedName
    unable: NotRequired[bool]
    """It was no choice: the offer could not be accepted."""


class Traded(_Event, closed=True):
    kind: Literal["traded"]
    seat: int
    to: int


class TradedOnTerms(_Event, SecretTerms, closed=True):
    kind: Literal["traded"]
    seat: int
    to: int


class Attacked(_Event, closed=True):
    kind: Literal["attacked", "threatened"]
    seat: int
    to: int
    where: Where
    deed: DeedName | None


class Sided(_Event, closed=True):
    kind: Literal["sided", "stood_aside"]
    seat: int
    to: int | None


class Forced(_Event, closed=True):
    kind: Literal["forced"]
    seat: int
    to: int
    amount: int


class TownFought(_Event, closed=True):
    kind: Literal["fought"]
    seat: int
    to: int
    where: Arena
    attack: list[Throw]
    defence: list[Throw]
    walls: int
    totals: list[int]
    winner: int | None


class Plundered(_Event, closed=True):
    kind: Literal["plundered"]
    seat: int
    to: int
    count: int


class PlunderedOf(_Event, SecretSpoils, closed=True):
    kind: Literal["plundered"]
    seat: int
    to: int
    count: int


class Raided(_Event, AllianceName, closed=True):
    kind: Literal["raided"]
    seats: list[int]
    alliance: int | None
    attack: list[Throw]
    dice: list[int]
    guard: int
    totals: list[int]
    won: bool


class Forfeited(_Event, closed=True):
    kind: Literal["forfeited"]
    seat: int
    cards: list[str]
    amount: int


class WorksChanged(_Event, closed=True):
    kind: Literal["works_started", "works_stopped"]
    seats: list[int]
    card: str


class Produced(_Event, closed=True):
    kind: Literal["produced"]
    works: str
    card: str
    count: int


class MasterPriced(_Event, closed=True):
    kind: Literal["master_priced", "master_unpriced"]
    card: str
    amount: int | None


class MasterDecreed(_Event, SecretCard, closed=True):
    kind: Literal["master_decreed"]


class MasterMoved(_Event, closed=True):
    kind: Literal["master_moved"]
    seat: int | None
    to: int | None
    cards: list[str]
    amount: int


class MasterTreated(_Event, closed=True):
    kind: Literal["master_treated"]
    seat: int
    wounds: Wounds
    ill: bool


AnarchyEvent = (
    Announced
    | Befell
    | BefellWithCard
    | BefellWithMoney
    | Between
    | BetweenWithCard
    | Dawn
    | Dusk
    | TownEnded
    | Ate
    | FellIll
    | Died
    | Inherited
    | Bought
    | Sold
    | Drew
    | UpkeepMissed
    | MovedIn
    | MovedOut
    | Allied
    | AllianceChanged
    | OfferChanged
    | OfferAnswered
    | Traded
    | TradedOnTerms
    | Attacked
    | Sided
    | Forced
    | TownFought
    | Plundered
    | PlunderedOf
    | Raided
    | Forfeited
    | WorksChanged
    | Produced
    | MasterPriced
    | MasterDecreed
    | MasterMoved
    | MasterTreated
)
