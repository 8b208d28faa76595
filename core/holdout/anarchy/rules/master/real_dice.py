"""Real dice (A-62): a fight or a raid waits until a human master has entered what was thrown."""

from collections.abc import Iterator

from holdout.anarchy.moves.kinds import Ruling, Spendable
from holdout.anarchy.rules.fighting import fights, raids
from holdout.anarchy.rules.fighting.dice import side_of
from holdout.anarchy.rules.fighting.fight_deadlines import Question
from holdout.anarchy.state import FightQuestion, Player, Town, TownFight
from holdout.anarchy.types.moves import DiceMove, RealDiceMove
from holdout.anarchy.types.views import DicePrompt
from holdout.engine.errors import IllegalMove


class UseRealDice(Ruling[RealDiceMove]):
    """A fight that already waits for its dice goes on waiting."""

    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[RealDiceMove]:
        yield {"type": "real_dice", "on": not town.real_dice}

    def play(self, town: Town, player: Player, move: RealDiceMove) -> None:
        if move["on"] != town.real_dice:
            town.real_dice = move["on"]
            kind = "master_takes_dice" if town.real_dice else "master_leaves_dice"
            town.emit({"kind": kind, "rule": "A-62"})


def throwers(town: Town, fight: TownFight) -> list[int | None]:
    """In the order in which the rules take their dice. `None` is the bank."""
    if fight.where == "bank":
        return [*(raider.seat for raider in raids.raiders_in(town, fight)), None]
    attacker, target = town.principals(fight)
    sides = side_of(town, attacker, fight.attackers) + side_of(town, target, fight.defenders)
    return [fighter.seat for fighter, _ in sides]


class EnterDice(Question[DiceMove]):
    """The app throws whichever dice are left out, and at dusk all of them."""

    by = ("master",)
    stage, manner = "dice", "private"

    def prompt(self, town: Town, fight: TownFight, asked: FightQuestion) -> DicePrompt:
        return {"kind": "dice", **self.asking(town, fight, asked), "seats": throwers(town, fight)}

    def answers(self, town: Town, fight: TownFight, player: Player) -> list[DiceMove]:
        return [{"type": "dice", "fight": fight.id, "dice": []}]

    def answer(self, town: Town, fight: TownFight, asked: FightQuestion, move: DiceMove) -> None:
        dice, most = move["dice"], 2 * len(throwers(town, fight))
        if len(dice) > most or not all(1 <= die <= 6 for die in dice):
            raise IllegalMove("not_the_dice", "A-62", limit=most)
        loaded, town.dice, fight.asks = town.dice, list(dice), []
        if fight.where == "bank":
            town.fights.remove(fight)
            if raiders := raids.raiders_in(town, fight):
                raids.storm(town, raiders)
        else:
            fights.step(town, fight)
        town.dice = loaded
        fights.proceed(town)
