"""A refusal in the reader's language."""

from contextlib import suppress

from holdout.engine.errors import Refusal
from holdout.games import GAMES
from holdout_web.i18n.wording import Texts


def word_refusal(t: Texts, refusal: Refusal, game: str = "", otherwise: str = "") -> str:
    """The game's own wording if it has one, else the app's."""
    games, details = [game] if game else list(GAMES), refusal.details
    if "problem" in details:
        details = details | {"problem": _word_problem(t, refusal)}
    for text in (*(f"{each}-refusal-{refusal.code}" for each in games), f"refusal-{refusal.code}"):
        with suppress(KeyError):
            return t(text, **details)
    return otherwise or t("refusal-unknown")


def _word_problem(t: Texts, refusal: Refusal) -> str:
    """One that came from another phone may be unknown here."""
    with suppress(KeyError):
        return t(f"problem-{refusal.details['problem']}", **refusal.details)
    return t("problem-of-another-kind")
