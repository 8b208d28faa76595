"""The bots as the engine sees them."""

from holdout.engine.bot import Bot
from holdout.engine.game import BotKinds, Pack
from holdout.lifeboat import cards
from holdout.lifeboat.bots import LEVELS, make_bot
from holdout.lifeboat.state import Boat
from holdout.lifeboat.types.events import LifeboatEvent
from holdout.lifeboat.types.views import LifeboatView


class BoatBots(BotKinds[Boat, LifeboatView]):
    levels = LEVELS

    default = "normal"

    def make(
        self, level: str, seat: int, seed: str, pack: Pack | None
    ) -> Bot[LifeboatView, LifeboatEvent]:
        return make_bot(level, seed, cards.cards_of(pack))

    def voice(self, state: Boat, seat: int, level: str) -> str:
        return state.people[seat].character
