"""The bots as the engine sees them."""

from collections.abc import Mapping, Sequence

from holdout.anarchy.bots import LEVELS, new_bot, precedence
from holdout.anarchy.cards import open_pack
from holdout.anarchy.rules.day import dead_and_late
from holdout.anarchy.state import Town
from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.views import AnarchyView
from holdout.engine.bot import Bot
from holdout.engine.game import BotKinds, Pack
from holdout.engine.views import Move


class TownBots(BotKinds[Town, AnarchyView]):
    levels = LEVELS

    default = "sensible"

    cast = ("sensible", "robber", "friend", "trader", "maker")

    def make(
        self, level: str, seat: int, seed: str, pack: Pack | None
    ) -> Bot[AnarchyView, AnarchyEvent]:
        return new_bot(level, seat, seed, open_pack(pack))

    def is_anyone_up(self, state: Town, people: Sequence[int]) -> bool | None:
        players = [state.players[seat] for seat in people]
        living = [player for player in players if player.alive]
        up = [not player.done for player in living or players]
        return any(up) if up and state.phase == "day" else None

    def keep_waiting(self, state: Town, people: Sequence[int]) -> bool:
        return dead_and_late.keeps_bots_waiting(state, people)

    def gives_way(self, state: Town, move: Move, made: Mapping[int, Sequence[Move]]) -> bool:
        return precedence.gives_way(state, move, made)
