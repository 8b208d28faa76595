"""The plain bots. A sailor puts a value on each move that it is offered, and takes the best."""

from holdout.engine.bot import Bot, Decision
from holdout.engine.chance import Chance
from holdout.engine.talker import Talker
from holdout.engine.words import Word, duty_of
from holdout.lifeboat.bots.appraisal import appraise
from holdout.lifeboat.bots.judgement import Judgement
from holdout.lifeboat.bots.reasons import reason
from holdout.lifeboat.bots.remarks import remark
from holdout.lifeboat.bots.words import weigh
from holdout.lifeboat.cards import Cards
from holdout.lifeboat.subjects import BoatSubjects
from holdout.lifeboat.types.events import LifeboatEvent
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.views import LifeboatView

HONOUR = 100
"""What breaking its word costs a bot, in points."""


class Drifter(Bot[LifeboatView, LifeboatEvent]):
    """Any legal move, each as likely as the next: the yardstick for the others."""

    def __init__(self, seed: str, cards: Cards) -> None:
        self.chance, self.cards = Chance.from_seed(seed), cards

    def choose(self, view: LifeboatView, now: int) -> Decision | None:
        return Decision(self.chance.pick(view["moves"])) if view["asked"] else None


class Sailor(Talker[LifeboatView, LifeboatEvent]):
    whim = 0.15
    """Up to so many points are added to each move by chance, so that it is not predictable."""

    def __init__(self, seed: str, cards: Cards) -> None:
        super().__init__(BoatSubjects(cards))
        self.chance, self.cards = Chance.from_seed(seed), cards
        self.wrongs: list[tuple[str, str]] = []

    def hear(self, event: LifeboatEvent) -> None:
        if event["kind"] == "demanded" or event["kind"] == "stole":
            self.wrongs.append((event["who"], event["target"]))

    def judge(self, view: LifeboatView) -> Judgement:
        return Judgement(view, self.cards)

    def choose(self, view: LifeboatView, now: int) -> Decision | None:
        if not view["asked"]:
            return None
        if view["prompt"] and view["prompt"].get("idle"):
            return Decision(view["moves"][0], reason="only_move")
        mind = self.judge(view)
        move = self.best(mind)
        return Decision(move, remark(view, move, self.wrongs), reason(mind, move))

    def weigh(self, view: LifeboatView, word: Word) -> float:
        return weigh(self.judge(view), word)

    def honour(self, view: LifeboatView, word: Word) -> Decision | None:
        """An offer interrupts whoever is being asked, so a card waits for the bot's own turn."""
        on_turn = view["asked"] and view["prompt"] and view["prompt"]["kind"] == "turn"
        return super().honour(view, word) if on_turn or duty_of(word).subject != "card" else None

    def best(self, mind: Judgement) -> LifeboatMove:
        first, *others = mind.view["moves"]
        best, most = first, self.value(mind, first)
        for move in others:
            value = self.value(mind, move)
            if value > most - self.whim:
                value += self.whim * (self.chance.fraction() - 0.7)
            if value > most:
                best, most = move, value
        return best

    def value(self, mind: Judgement, move: LifeboatMove) -> float:
        faithless = "talk" in mind.view and self.breaks_word(mind.view, move)
        return appraise(mind, move) - HONOUR * faithless


class Greenhorn(Sailor):
    """Means well, but often misjudges."""

    whim = 3.0
