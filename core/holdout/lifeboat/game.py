"""Lifeboat as the engine sees it."""

from typing import Any

from holdout.engine.bot import Bot
from holdout.engine.game import Game, Outcome, Setup
from holdout.engine.views import Common, Move, View
from holdout.lifeboat import cards, moves, packs, position, scoring, view
from holdout.lifeboat.bots import LEVELS, make_bot
from holdout.lifeboat.options import OPTIONS, PRESETS, settle
from holdout.lifeboat.setup import deal, resume
from holdout.lifeboat.state import Boat


class Lifeboat(Game[Boat]):
    id = "lifeboat"
    rules_version = 1
    player_counts = range(4, 9)
    options = OPTIONS
    presets = PRESETS
    bot_levels = LEVELS
    default_bot = "normal"

    def settle_options(self, options: dict[str, Any], players: int) -> dict[str, Any]:
        return settle(options, players)

    def read_pack(self, pack: Any) -> dict[str, Any]:
        return packs.read_pack(pack)

    def own_pack(self) -> dict[str, Any]:
        return cards.own_pack()

    def begin(self, setup: Setup) -> Boat:
        return deal(setup)

    def lay_out(self, setup: Setup) -> Boat:
        return position.lay_out(setup)

    def resume(self, setup: Setup, snapshot: dict[str, Any]) -> Boat:
        return resume(setup, snapshot)

    def waiting_on(self, state: Boat) -> list[int]:
        return moves.waiting_on(state)

    def legal(self, state: Boat, seat: int | None) -> list[Move]:
        return moves.legal(state, seat)

    def apparent(self, state: Boat, seat: int) -> list[Move]:
        return moves.apparent(state, seat)

    def move_shape(self) -> Any:
        return moves.shape()

    def play(self, state: Boat, seat: int | None, move: Move) -> None:
        moves.play(state, seat, move)

    def view(self, state: Boat, seat: int | None, common: Common) -> View:
        own = view.view(state, seat)
        return {**own, **common, "moves": self.legal(state, seat), "result": self.result(state)}

    def prompt(self, state: Boat, seat: int) -> dict[str, Any] | None:
        return view.prompt_for(state, state.people[seat])

    def reveal(self, state: Boat, common: Common) -> View:
        return {**view.reveal(state), **common, "moves": [], "result": self.result(state)}

    def question(self, view: View, move: Move) -> Any:
        return moves.question(view, move)

    def result(self, state: Boat) -> dict[str, Any] | None:
        return scoring.result(state) if state.ending else None

    def outcome(self, state: Boat, seat: int) -> Outcome:
        about = scoring.result(state)["seats"][seat]
        return Outcome(about["fate"] == "alive", {"character": about["character"]})

    def bot(self, level: str, seat: int, seed: str, pack: dict[str, Any] | None) -> Bot:
        return make_bot(level, seed, cards.cards_of(pack))
