"""The last release's Lifeboat bots, taken from git history, to play in today's boats."""

import importlib
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from drivers.last_release import check_out
from holdout.engine.bot import Bot, Decision
from holdout.engine.talk import speaking
from holdout.lifeboat.cards import cards_of
from holdout.lifeboat.talk_subjects import BoatSubjects

_SUBJECTS = BoatSubjects(cards_of(None))


@cache
def _maker() -> Callable[[str, str], Any]:
    """The two versions share a package name, so today's steps aside while the other loads."""

    def unload() -> dict[str, Any]:
        names = [name for name in sys.modules if name.partition(".")[0] == "holdout"]
        return {name: sys.modules.pop(name) for name in names}

    todays = unload()
    with tempfile.TemporaryDirectory() as folder:
        sys.path.insert(0, core := str(check_out(Path(folder)) / "core"))
        try:
            bots = importlib.import_module("holdout.lifeboat.bots")
            assert Path(bots.__file__ or "").is_relative_to(folder)
            cards = importlib.import_module("holdout.lifeboat.cards").own_cards()
        finally:
            sys.path.remove(core)
            unload()
            sys.modules.update(todays)
    return lambda level, seed: bots.make_bot(level, seed, cards)


class Released(Bot):
    """It leaves unsaid a word or a price that today's talk would refuse as impossible."""

    def __init__(self, level: str, seed: str) -> None:
        self._bot = _maker()(level, seed)

    def hear(self, event: Any) -> None:
        self._bot.hear(event)

    def choose(self, view: Any, now: int) -> Decision | None:
        return _todays(self._bot.choose(view, now))

    def respond(self, view: Any, now: int) -> Decision | None:
        decision = _todays(self._bot.respond(view, now))
        move: Any = decision and decision.move
        if move and move.get("price"):
            word = next(word for word in speaking.words_in(view) if word["id"] == move["word"])
            if move not in speaking.answers(_SUBJECTS, view, word):
                return Decision(speaking.answer(word, "refuse"))
        return decision

    def speak(self, view: Any, now: int) -> Decision | None:
        decision = _todays(self._bot.speak(view, now))
        possible = decision and speaking.is_possible(_SUBJECTS, view, view["seat"], decision.move)
        return decision if possible else None


def _todays(decision: Any) -> Decision | None:
    return decision and Decision(decision.move)
