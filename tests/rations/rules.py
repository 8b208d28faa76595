"""Rations, the smallest game that has secrets. `docs/adding-a-game.md` walks through it.

R-1. Each player is dealt three cards, numbered from 1 to 15, that only they see.
R-2. Each day everyone in turn lays one card face down. The highest takes the day's ration.
R-3. After three days, those with the most rations win.
"""

from dataclasses import dataclass
from typing import Literal, NotRequired

from typing_extensions import ReadOnly, TypedDict

from holdout.engine.chance import Chance
from holdout.engine.errors import IllegalMove
from holdout.engine.events import Told
from holdout.engine.game import Game, Setup, Snapshot
from holdout.engine.plain import from_plain
from holdout.engine.state import State
from holdout.engine.validation import STRICT
from holdout.engine.views import Common, Prompt, Result, View

DAYS = 3


class Lay(TypedDict):
    __pydantic_config__ = STRICT  # pyright: ignore[reportGeneralTypeIssues]
    type: Literal["lay"]
    place: int
    """In the hand."""


class Happened(Told):
    seat: int
    card: NotRequired[int]


class RationsView(View):
    moves: ReadOnly[list[Lay]]
    hand: list[int]
    rations: list[int]


@dataclass(slots=True, kw_only=True)
class Camp(State[Happened]):
    hands: list[list[int]]
    rations: list[int]
    laid: list[int]
    """Today's cards, by seat."""
    spent: list[int]
    day: int = 1


class Rations(Game[Camp, RationsView, Lay]):
    id = "rations"
    rules_version = 1
    player_counts = range(2, 6)

    def begin(self, setup: Setup) -> Camp:
        chance, names = Chance.from_seed(setup.seed), list(setup.players)
        deck = chance.shuffled(range(1, 16))
        hands = [sorted(deck.pop() for _ in range(DAYS)) for _ in names]
        rations = [0] * len(names)
        return Camp(names=names, chance=chance, hands=hands, rations=rations, laid=[], spent=deck)

    def resume(self, setup: Setup, snapshot: Snapshot) -> Camp:
        return from_plain(Camp, snapshot)

    def waiting_on(self, state: Camp) -> list[int]:
        return [len(state.laid)] if any(state.hands) else []

    def legal(self, state: Camp, seat: int | None) -> list[Lay]:
        hand = state.hands[seat] if seat in self.waiting_on(state) else []
        return [{"type": "lay", "place": place} for place in range(len(hand))]

    def move_shape(self) -> type[Lay]:
        return Lay

    def play(self, state: Camp, seat: int | None, move: Lay) -> None:
        if seat is None or move not in self.legal(state, seat):
            raise IllegalMove("cannot_lay", "R-2")
        state.laid.append(card := state.hands[seat].pop(move["place"]))
        state.emit({"kind": "laid", "rule": "R-2", "seat": seat}).confide([seat], {"card": card})
        if len(state.laid) == len(state.names):
            state.seal()  # A card is shown, so this move cannot be taken back.
            winner = state.laid.index(best := max(state.laid))
            state.rations[winner] += 1
            state.emit({"kind": "fed", "rule": "R-2", "seat": winner, "card": best})
            state.spent += state.laid
            state.laid, state.day = [], min(state.day + 1, DAYS)

    def prompt(self, state: Camp, seat: int) -> Prompt | None:
        return {"kind": "lay", "manner": "private"} if seat in self.waiting_on(state) else None

    def view(self, state: Camp, seat: int | None, common: Common) -> RationsView:
        return {
            **common,
            "day": state.day,
            "waiting": self.waiting_on(state),
            "prompt": None if seat is None else self.prompt(state, seat),
            "moves": self.legal(state, seat),
            "result": self.result(state),
            "hand": [] if seat is None else list(state.hands[seat]),
            "rations": list(state.rations),
        }

    def result(self, state: Camp) -> Result | None:
        if any(state.hands):
            return None
        winners = [seat for seat, won in enumerate(state.rations) if won == max(state.rations)]
        return {"winners": winners, "seats": [{"rations": won} for won in state.rations]}
