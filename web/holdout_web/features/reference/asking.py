"""From a ranking to a reply: short answers first, no rule twice, and an honest "no"."""

from collections.abc import Mapping
from typing import NamedTuple

from holdout_web.features.reference.search import Hit, Index
from holdout_web.features.reference.words import fold, with_rule_numbers, words_of
from holdout_web.i18n.wording import Texts
from holdout_web.ui.screen import ReferenceEntry

MOST_FOUND = 10
FROM_ITS_RULE = 0.2
"""An answer gains this much of the score of the rule that settles it."""
NOT_AN_ANSWER = 0.8
SAME_RULE_AGAIN = 0.7
"""So that the first few give the question more than one reading."""
TAIL = 0.4
"""What scores less than this share of the best is left out."""
SURE, NEAR = 0.5, 0.35
"""How much of a question must be covered, for an answer and for a guess."""


class BookReply(NamedTuple):
    found: list[ReferenceEntry]
    """Best first."""
    sure: bool
    """Otherwise nothing really answers the question, and these only come nearest."""


class Asker:
    def __init__(
        self,
        answers: Mapping[str, ReferenceEntry],
        entries: Mapping[str, ReferenceEntry],
        t: Texts,
        game: str,
    ) -> None:
        self._answers = answers
        self._index = Index([*answers.values(), *entries.values()], t, game)
        self._named = {_name(e.id if e.is_rule else e.title): e for e in entries.values()}

    def ask(self, question: str) -> BookReply:
        ranked = self._ranked(self._index.search(question))
        found = [hit.entry for hit in ranked]
        if exact := self._exactly(question, found):
            rest = (entry for entry in found if entry not in exact)
            return BookReply([*exact, *rest][:MOST_FOUND], sure=True)
        fit = max(map(_fit, ranked[:3]), default=0)
        is_near = fit >= NEAR or any(hit.topical for hit in ranked[:3])
        return BookReply(found if is_near else [], sure=fit >= SURE)

    def _exactly(self, question: str, found: list[ReferenceEntry]) -> list[ReferenceEntry]:
        """What has these very words for a name or a phrase. An answer stands in for its rule."""
        named, exact = self._named.get(_name(question)), list[ReferenceEntry]()
        answers = [entry for entry in found[:3] if entry.id in self._answers]
        for entry in self._index.phrased(question):
            if not any(entry.id in earlier.rules for earlier in exact):
                exact.append(next((each for each in answers if each.see[0] == entry.id), entry))
        return [named, *(entry for entry in exact if entry is not named)] if named else exact

    def _ranked(self, hits: list[Hit]) -> list[Hit]:
        own = {hit.entry.id: hit.score for hit in hits}

        def worth(hit: Hit) -> float:
            if hit.entry.id not in self._answers:
                return hit.score * NOT_AN_ANSWER
            return hit.score + FROM_ITS_RULE * min(hit.score, own.get(hit.entry.see[0], 0))

        best = sorted(((worth(hit), hit) for hit in hits), key=lambda pair: -pair[0])
        cited: set[str] = set()
        kept: list[tuple[float, Hit]] = []
        for score, hit in best[: 3 * MOST_FOUND]:
            entry = hit.entry
            if score < TAIL * best[0][0] or (entry.is_rule and entry.id in cited):
                continue
            again = bool(entry.rules) and entry.rules[0] in cited
            kept.append((score * SAME_RULE_AGAIN if again else score, hit))
            if entry.id in self._answers or entry.is_rule:
                cited.update(entry.rules)
        return [hit for _, hit in sorted(kept, key=lambda pair: -pair[0])][:MOST_FOUND]


def _fit(hit: Hit) -> float:
    """A long question has words to spare, so several that match make up for the rest."""
    return hit.covered * (1 + 0.25 * (hit.matched - 1))


def _name(text: str) -> str:
    """A card is found by its name, and a rule by its number."""
    return " ".join(words_of(with_rule_numbers(fold(text))))
