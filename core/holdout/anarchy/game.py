"""World of Anarchy, as the engine sees it."""

from typing import Any, ClassVar

from holdout.anarchy import dealing, evening, legal, moves, pack_check, position, shapes, view
from holdout.anarchy.bots import LEVELS, new_bot
from holdout.anarchy.cards import open_pack, own_pack
from holdout.anarchy.state import Town
from holdout.engine.bot import Bot
from holdout.engine.game import Game, Outcome, Setup
from holdout.engine.options import Option
from holdout.engine.plain import from_plain
from holdout.engine.views import Common, Move, View


class Anarchy(Game[Town]):
    id = "anarchy"
    rules_version = 1
    player_counts = range(4, 17)
    options = (
        Option("timed", True, "A-01"),
        Option("days", 13, "A-01", span=(1, 200), steps=(3, 5, 7, 10, 13)),
        Option("day_minutes", 10, "A-01", span=(1, 60), steps=(2, 3, 5, 7, 10, 15)),
        Option("family", False, "A-04"),
        Option("refugees", True, "A-40"),
        Option("human_master", False, "A-62"),
        Option("attacks_per_pair", 1, "A-30", span=(1, 9), steps=(1, 2, 3)),
        Option("alliance_limit", 6, "A-41", span=(2, 16), steps=(2, 3, 4, 6, 8, 16)),
        Option("mark_per_eater", False, "A-13"),
    )
    presets: ClassVar[dict[str, dict[str, Any]]] = {
        "classic": {},
        "one_hour": {"day_minutes": 5},
        "train": {"timed": False},
    }
    bot_levels = LEVELS
    default_bot = "sensible"

    def read_pack(self, pack: Any) -> dict[str, Any]:
        return pack_check.read_pack(pack)

    def own_pack(self) -> dict[str, Any]:
        return own_pack()

    def begin(self, setup: Setup) -> Town:
        return dealing.deal(setup)

    def lay_out(self, setup: Setup) -> Town:
        return position.lay_out(setup)

    def resume(self, setup: Setup, snapshot: dict[str, Any]) -> Town:
        town = from_plain(Town, snapshot, pack=open_pack(setup.pack), options=setup.options)
        position.check(town)
        return town

    def waiting_on(self, state: Town) -> list[int]:
        return legal.waiting_on(state)

    def legal(self, state: Town, seat: int | None) -> list[Move]:
        return legal.legal(state, seat)

    def apparent(self, state: Town, seat: int) -> list[Move]:
        return legal.apparent(state, seat)

    def move_shape(self) -> Any:
        return shapes.move_shape()

    def play(self, state: Town, seat: int | None, move: Move) -> None:
        moves.play(state, seat, move)

    def view(self, state: Town, seat: int | None, common: Common) -> View:
        own = view.view(state, seat)
        return {**own, **common, "moves": self.legal(state, seat), "result": self.result(state)}

    def prompt(self, state: Town, seat: int) -> dict[str, Any] | None:
        return view.prompt_for(state, state.players[seat])

    def reveal(self, state: Town, common: Common) -> View:
        own = view.view(state, None) | view.everything(state)
        return {**own, **common, "moves": [], "result": self.result(state)}

    def question(self, view: View, move: Move) -> Any:
        kind = move.get("type")
        if kind == "accept":  # The terms that were read, not those that have replaced them.
            deal = next((d for d in view.get("deals", ()) if d["id"] == move.get("deal")), {})
            return {key: part for key, part in deal.items() if key not in ("asked", "obstacle")}
        if kind == "buy":
            return [price for face, _, price in view["shop"] if face == move.get("card")]
        if kind in ("done", "end_day", "eat", "orders"):
            return [view["phase"], view["day"]]
        return None

    def result(self, state: Town) -> dict[str, Any] | None:
        return evening.result(state)

    def outcome(self, state: Town, seat: int) -> Outcome:
        about = evening.result(state)["seats"][seat]
        return Outcome(about["alive"], {key: about[key] for key in ("need", "trait") if about[key]})

    def bot(self, level: str, seat: int, seed: str, pack: dict[str, Any] | None) -> Bot:
        return new_bot(level, seat, seed, open_pack(pack))

    def next_deadline(self, state: Town) -> int | None:
        return moves.next_deadline(state)

    def expire(self, state: Town) -> None:
        moves.expire(state)
