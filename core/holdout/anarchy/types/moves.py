"""The shape of each move. `play.MOVES` leads from a `type` to the class that carries it out."""

from typing import Literal, NotRequired

from holdout.engine.validation import Strict

Where = Literal["person", "home"]
TownSide = Literal["attack", "defend", "none"]
Wounds = Literal[0, 1, 2]
CraftName = Literal["heal", "cure", "fix_works", "fix_weapon"]
WorkName = Literal[CraftName, "works"]
DeedName = Literal["trade", "meal", "ally", "expel", "move_in", "take_in", "raid", WorkName]


class DoneMove(Strict, closed=True):
    type: Literal["done"]


class CarryOnMove(Strict, closed=True):
    type: Literal["carry_on"]


class EatMove(Strict, closed=True):
    type: Literal["eat"]
    card: str | None
    seats: list[int]


class Orders(Strict, total=False):
    fasting: bool
    menu: str | None
    guests: list[int]
    pays_upkeep: bool


class _Ordering(Strict):
    type: Literal["orders"]


class OrdersMove(_Ordering, Orders, closed=True):
    """Two bases, so that `type` comes first."""


class ShowMove(Strict, closed=True):
    type: Literal["show"]
    card: str
    to: int | None


class UseMove(Strict, closed=True):
    type: Literal["use"]
    card: str


class BuyMove(Strict, closed=True):
    type: Literal["buy"]
    card: str


class SellMove(Strict, closed=True):
    type: Literal["sell"]
    card: str
    count: NotRequired[int]


class LotteryMove(Strict, closed=True):
    type: Literal["lottery"]


class PayArrearsMove(Strict, closed=True):
    type: Literal["pay_arrears"]


class OfferMove(Strict, closed=True):
    type: Literal["offer"]
    to: NotRequired[int]
    deed: NotRequired[DeedName]
    give: NotRequired[list[str]]
    pay: NotRequired[int]
    want: NotRequired[list[str]]
    ask: NotRequired[int]
    mine: NotRequired[bool]
    card: NotRequired[str]
    works: NotRequired[str]
    takers: NotRequired[list[int]]
    partners: NotRequired[list[int]]


class AcceptMove(Strict, closed=True):
    type: Literal["accept"]
    deal: str
    cards: NotRequired[list[str]]


class DeclineMove(Strict, closed=True):
    type: Literal["decline"]
    unable: NotRequired[bool]
    deal: str


class WithdrawMove(Strict, closed=True):
    type: Literal["withdraw"]
    deal: str


class LeaveMove(Strict, closed=True):
    type: Literal["leave"]


class MoveOutMove(Strict, closed=True):
    type: Literal["move_out"]


class WorkMove(Strict, closed=True):
    type: Literal["work"]
    deed: CraftName
    to: int
    card: NotRequired[str]


class ProduceMove(Strict, closed=True):
    type: Literal["produce"]
    works: str
    card: str


class QuitMove(Strict, closed=True):
    type: Literal["quit"]


class AttackMove(Strict, closed=True):
    type: Literal["attack"]
    to: int
    where: Where


class ThreatenMove(Strict, closed=True):
    type: Literal["threaten"]
    to: int
    where: Where
    deed: NotRequired[WorkName]
    card: NotRequired[str]
    works: NotRequired[str]


class SeenMove(Strict, closed=True):
    type: Literal["seen"]
    fight: int


class GiveInMove(Strict, closed=True):
    type: Literal["give_in"]
    fight: int


class DefyMove(Strict, closed=True):
    type: Literal["defy"]
    fight: int


class SideMove(Strict, closed=True):
    type: Literal["side"]
    fight: int
    side: TownSide


class TakeMove(Strict, closed=True):
    type: Literal["take"]
    fight: int
    cards: list[str]
    kill: NotRequired[bool]


class LootMove(Strict, closed=True):
    type: Literal["loot"]
    fight: int
    card: str


class VoteMove(Strict, closed=True):
    type: Literal["vote"]
    card: str


class ComeBackMove(Strict, closed=True):
    type: Literal["come_back"]


class PortraitMove(Strict, closed=True):
    type: Literal["portrait"]
    number: int


class NameAllianceMove(Strict, closed=True):
    type: Literal["name_alliance"]
    name: str


class StartMove(Strict, closed=True):
    type: Literal["start"]


class EndDayMove(Strict, closed=True):
    type: Literal["end_day"]


class AdmitMove(Strict, closed=True):
    type: Literal["admit"]
    name: str


class SetPriceMove(Strict, closed=True):
    type: Literal["set_price"]
    card: str
    amount: int | None


class DecreeMove(Strict, closed=True):
    type: Literal["decree"]
    card: str


class PauseMove(Strict, closed=True):
    type: Literal["pause"]
    paused: bool


class TransferMove(Strict, closed=True):
    type: Literal["transfer"]
    seat: int | None
    to: int | None
    card: NotRequired[str]
    amount: NotRequired[int]


class SetHealthMove(Strict, closed=True):
    type: Literal["set_health"]
    seat: int
    wounds: Wounds
    ill: bool


class ActForMove(Strict, closed=True):
    type: Literal["act_for"]
    seat: int | None


class RealDiceMove(Strict, closed=True):
    type: Literal["real_dice"]
    on: bool


class DiceMove(Strict, closed=True):
    type: Literal["dice"]
    fight: int
    dice: list[int]


AnarchyMove = (
    DoneMove
    | CarryOnMove
    | EatMove
    | OrdersMove
    | ShowMove
    | UseMove
    | BuyMove
    | SellMove
    | LotteryMove
    | PayArrearsMove
    | OfferMove
    | AcceptMove
    | DeclineMove
    | WithdrawMove
    | LeaveMove
    | MoveOutMove
    | WorkMove
    | ProduceMove
    | QuitMove
    | AttackMove
    | ThreatenMove
    | SeenMove
    | GiveInMove
    | DefyMove
    | SideMove
    | TakeMove
    | LootMove
    | VoteMove
    | ComeBackMove
    | PortraitMove
    | NameAllianceMove
    | StartMove
    | EndDayMove
    | AdmitMove
    | SetPriceMove
    | DecreeMove
    | PauseMove
    | TransferMove
    | SetHealthMove
    | ActForMove
    | RealDiceMove
    | DiceMove
)
FightAnswer = GiveInMove | DefyMove | SideMove | TakeMove | LootMove | DiceMove
