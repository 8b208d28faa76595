"""The plain manners of a bot that can be talked to: it answers, and it keeps its word."""

from abc import abstractmethod
from collections import Counter

from holdout.engine.bot import Bot, Decision, E, V
from holdout.engine.talk import speaking
from holdout.engine.talk.subjects import Subjects
from holdout.engine.talk.words import Duty, Word, answerer, binds, duty_of
from holdout.engine.views import Move

TRIES_A_DAY = 2
"""To keep one word with one kind of move, which the other side may turn down."""


class Talker(Bot[V, E]):
    """A game's bot gives `weigh`. One with more guile overrides `answer`, `honour` and `speak`."""

    def __init__(self, subjects: Subjects) -> None:
        self.subjects = subjects
        self._tries: Counter[tuple[str, int, str]] = Counter()

    @abstractmethod
    def weigh(self, view: V, word: Word) -> float:
        """What agreeing is worth to this bot, against refusing."""

    def respond(self, view: V, now: int) -> Decision | None:
        seat = view["seat"]
        assert seat is not None
        for word in speaking.words_in(view):
            if answerer(word) == seat and speaking.may_speak(self.subjects, view, seat):
                return self.answer(view, word)
        for word in filter(binds, speaking.words_in(view)):
            if seat in (word["by"], word["to"]) and (decision := self.honour(view, word)):
                tried = (word["id"], view["day"], decision.move["type"])
                self._tries[tried] += 1
                if self._tries[tried] <= TRIES_A_DAY:
                    return decision
        return None

    def answer(self, view: V, word: Word) -> Decision:
        if self.weigh(view, word) > 0:
            return Decision(speaking.answer(word, "agree"), reason="worth_agreeing")
        return Decision(speaking.answer(word, "refuse"), reason="not_worth_agreeing")

    def honour(self, view: V, word: Word) -> Decision | None:
        """A real move towards what was agreed, whichever of the two this bot is."""
        assert view["seat"] is not None
        move = self.subjects.towards(view, view["seat"], duty_of(word), view["moves"])
        return move and Decision(move, reason="as_agreed")

    def duties(self, view: V) -> list[Duty]:
        """What this bot has given its word to do."""
        given = (duty_of(word) for word in speaking.words_in(view) if binds(word))
        return [duty for duty in given if duty.doer == view["seat"]]

    def breaks_word(self, view: V, move: Move) -> bool:
        return any(self.subjects.breaks(view, duty, move) for duty in self.duties(view))
