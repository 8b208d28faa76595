"""The `problem` of a refusal, which is an English phrase, in the reader's language."""

import re
from functools import cache

from holdout_web.i18n.wording import Texts, texts

# A figure is a word, a number or a list of them, so that no phrase can pass for one.
_FIGURE = r"[^ ]+(?:, [^ ]+)*"


def word_problem(t: Texts, problem: str) -> str:
    if t.language == "en":
        return problem
    for name, shape in _shapes():
        if found := shape.fullmatch(problem):
            return t(f"problem-{name}", **found.groupdict())
    return t("problem-of-another-kind")


@cache
def _shapes() -> list[tuple[str, re.Pattern[str]]]:
    def shape(parts: list[str | list[str]]) -> re.Pattern[str]:
        pieces = (re.escape(p) if isinstance(p, str) else f"(?P<{p[1]}>{_FIGURE})" for p in parts)
        return re.compile("".join(pieces))

    return [(name, shape(parts)) for name, parts in texts("en").starting("problem-").items()]
