"""The two bots that the others are measured against."""

from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.views import AnarchyView
from holdout.engine.bot import Bot, Decision
from holdout.engine.chance import Chance


class Idle(Bot[AnarchyView, AnarchyEvent]):
    """Gives the default answer to every question and does nothing else."""

    def choose(self, view: AnarchyView, now: int) -> Decision | None:
        if view["asked"] or {"type": "done"} in view["moves"]:
            return Decision(view["moves"][0])
        return None


class AtRandom(Bot[AnarchyView, AnarchyEvent]):
    """Any listed move, and one time in four the first."""

    def __init__(self, chance: Chance) -> None:
        self.chance = chance

    def choose(self, view: AnarchyView, now: int) -> Decision | None:
        if not view["asked"] and {"type": "done"} not in view["moves"]:
            return None
        moves = view["moves"]
        return Decision(self.chance.pick(moves) if self.chance.below(4) else moves[0])
