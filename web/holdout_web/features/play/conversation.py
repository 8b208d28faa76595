"""Who talks at this phone, to whom, and what is most pressing between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from holdout.engine.talk import speaking
from holdout.engine.talk.subjects import Opening, Subjects
from holdout.engine.talk.words import Word, answerer, binds, duty_of
from holdout.engine.views import Move
from holdout_web.features.play.active_match import ActiveMatch, HostedMatch
from holdout_web.features.play.talking import say_word
from holdout_web.ui.actions import do
from holdout_web.ui.context import Attrs, ScreenContext


@dataclass(frozen=True)
class Conversation:
    """People at one phone talk aloud, so the app carries words only to bots and other phones."""

    subjects: Subjects
    ctx: ScreenContext
    mine: Sequence[int]
    """The seats that this screen may speak for."""
    others: Sequence[int]
    awaited: bool = False
    """The bots stand still until someone here speaks, or lets the moment go."""

    @classmethod
    def at(cls, active: ActiveMatch, ctx: ScreenContext) -> "Conversation | None":
        subjects = active.subjects
        if not subjects or active.over:
            return None
        mine = [ctx.seat] if ctx.seat is not None else ctx.local if subjects.aloud else []
        others = [seat for seat in range(len(ctx.view["names"])) if seat not in ctx.local]
        awaited = isinstance(active, HostedMatch) and active.runner.awaits_a_word
        return cls(subjects, ctx, mine, others, awaited) if mine and others else None

    def says(self, seat: int, move: Move) -> Attrs:
        return do(say_word, seat=seat, move=move)

    def openings(self, seat: int) -> list[Opening]:
        found = speaking.openings(self.subjects, self.ctx.view, seat)
        return [each for each in found if any(to in self.others for to in each.to)]

    def pressing(self, seat: int) -> Opening | None:
        return next((each for each in self.openings(seat) if each.pressing), None)

    def prices(self, seat: int, opening: Opening) -> list[str]:
        """Nobody offers water for water."""
        wanted = (opening.ask, f"card:{opening.ask}")
        return [term for term in self.subjects.prices(self.ctx.view, seat) if term not in wanted]

    def words(self, seat: int) -> list[Word]:
        """Those that stand between this seat and another."""
        standing = (w for w in speaking.words_in(self.ctx.view) if w["stage"] != "refused")
        return [word for word in standing if seat in (word["by"], word["to"])]

    def is_for(self, seat: int, word: Word) -> bool:
        """Whether the seat can answer it now."""
        return answerer(word) == seat and speaking.may_speak(self.subjects, self.ctx.view, seat)

    def next_step(self, seat: int, word: Word) -> Move | None:
        """The real move that would keep the word, claim on it or carry out the threat."""
        duty = duty_of(word)
        if not (binds(word) or (word["stage"] == "defied" and duty.doer == seat)):
            return None
        return self.subjects.towards(self.ctx.view, seat, duty, self._moves(seat))

    def is_at_stake(self, seat: int, word: Word) -> bool:
        """Whether one of the seat's moves would break its word."""
        duty, view = duty_of(word), self.ctx.view
        owed = binds(word) and duty.doer == seat
        return owed and any(self.subjects.breaks(view, duty, move) for move in self._moves(seat))

    def _moves(self, seat: int) -> Sequence[Any]:
        ctx = self.ctx
        return ctx.view["moves"] if seat == ctx.seat else ctx.apparent.get(seat, ())
