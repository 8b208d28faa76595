"""Which of a rule book's words a word of a question may stand for.

Stemming a whole book would take a phone seconds, so only the words that begin like the one that
was asked for are stemmed, when it is asked for.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

from holdout_web.features.reference.words import fold, slips, stem, with_rule_numbers, words_of
from holdout_web.i18n.wording import Texts

Closeness = dict[str, float]
"""Words of the book, each with how surely it was meant, up to 1."""

FILLER, WEAK = 0.2, 0.5
"""What such words weigh, beside 1 for the rest."""
BEGUN, SAME_ROOT, SYNONYM, SLIP = 0.85, 0.6, 0.9, 0.85
MOST_WORDS, LONGEST_WORD = 40, 24

_VERB_PREFIX = re.compile("(?:пере|под|при|про|раз|рас|вы|до|за|на|об|от|по|с|у)(?=.{5})")
_ENDING = 4
"""The most letters by which a mistyped word may be longer than a root."""


class Vocabulary:
    def __init__(self, book: Iterable[str], names: set[str], t: Texts, game: str) -> None:
        """`names` are the words in the titles of cards. `t` has the answers' texts."""

        def lines(name: str) -> list[str]:
            found = (t(each) for each in (f"{game}-{name}", name) if t.has(each))
            return fold("\n".join(found)).splitlines()

        self._sorted = sorted(book)
        self._names = names
        self._known = set(self._sorted)
        self.weights = {
            word: weight
            for name, weight in (("filler-words", FILLER), ("weak-words", WEAK))
            for line in lines(name)
            for word in line.split()
        }
        self._groups: dict[str, list[list[str]]] = {}
        for group in map(str.split, lines("topic-words") + lines("same-words")):
            for member in group:
                self._groups.setdefault(member, []).append(group)
        self._terms = {member for line in lines("topic-words") for member in line.split()}
        idioms = (line.split(" = ") for line in lines("idioms"))
        self._idioms = [(_pattern(idiom), meaning) for idiom, meaning in idioms]
        self._mended = lru_cache(maxsize=256)(self._mend)

    def read(self, question: str) -> list[str]:
        """Its words, with each idiom replaced by what it means."""
        text = " ".join(words_of(with_rule_numbers(fold(question)))[:MOST_WORDS])
        for idiom, meaning in self._idioms:
            text = idiom.sub(meaning, text)
        return [self._mended(word[:LONGEST_WORD]) for word in text.split()]

    def meanings(self, word: str, *, begun: bool) -> tuple[Closeness, Closeness]:
        """Its own forms, and those with its synonyms too. A `begun` word may be unfinished."""
        if self.weights.get(word) == FILLER or not word.isalpha():
            forms = {word: 1.0} if word in self._known else {}
            return forms, self._synonyms(word) | forms
        forms, synonyms = self._forms(word), self._synonyms(word)
        if begun and len(word) > 1 and word not in self._known and not synonyms:
            forms = dict.fromkeys(self._beginning(word), BEGUN) | forms
        if not (forms or synonyms or word in self.weights):
            for meant in self._meant_by(word):
                forms |= {each: SLIP * sure for each, sure in self._forms(meant).items()}
                synonyms |= {each: SLIP * sure for each, sure in self._synonyms(meant).items()}
        return forms, self._relatives(word) | synonyms | forms

    def is_topical(self, words: Closeness) -> bool:
        """Whether any of the nearest is a word of this game, or names one of its things."""
        surest = max(words.values(), default=0)
        nearest = (word for word, sure in words.items() if sure >= min(surest, SYNONYM))
        return any(word in self._names or self._member(word) in self._terms for word in nearest)

    def _mend(self, word: str) -> str:
        """A slip in a word such as «сколько» must not make it a rare one."""
        if len(word) < 5 or word in self.weights or self._member(word) or self._forms(word):
            return word
        near = set(slips(word))
        if any(each in self._known and each not in self.weights for each in near):
            return word
        return min(near & self.weights.keys(), default=word)

    def _beginning(self, start: str) -> list[str]:
        words = self._sorted
        return words[bisect_left(words, start) : bisect_left(words, f"{start}\uffff")]

    def _forms(self, word: str) -> Closeness:
        if len(word) < 3:
            return {word: 1.0} if word in self._known else {}
        root = stem(word)
        start = root[: max(3 if len(root) > 3 else 2, len(root) - 2)]
        near = (each for each in self._beginning(start) if self._may_share(each, root))
        return {each: 1.0 for each in near if stem(each) == root}

    def _may_share(self, word: str, root: str) -> bool:
        """Without stemming it. A stem ends in a letter of its word, give or take a place or two."""
        return self.weights.get(word) != FILLER and (
            root[-1] in word[max(0, len(root) - 2) : len(root) + 1] or root[-1] in "ie"
        )

    def _relatives(self, word: str) -> Closeness:
        """Words that begin with the same root, with or without a Russian verb's prefix."""
        prefix = _VERB_PREFIX.match(word)
        roots = [stem(word), stem(word[prefix.end() :]) if prefix else ""]
        starts = (root[: max(5, len(root) - 2)] for root in roots if len(root) > 3)
        return {each: SAME_ROOT for start in starts for each in self._beginning(start)}

    def _member(self, word: str) -> str:
        """Of the groups' members that fit it, the longest: "rower*" wins over "row*"."""
        members = (word, *(f"{word[:length]}*" for length in range(len(word), 1, -1)))
        return next((each for each in members if each in self._groups), "")

    def _synonyms(self, word: str) -> Closeness:
        members = (each for group in self._groups.get(self._member(word), ()) for each in group)
        found = (
            each
            for member in members
            for each in (self._beginning(member[:-1]) if member[-1] == "*" else [member])
        )
        return {each: SYNONYM for each in found if each in self._known}

    def _meant_by(self, word: str) -> set[str]:
        """Whole words that are a slip away, or else words whose beginning is."""
        if len(word) < 4:
            return set()
        near = {each for each in slips(word) if len(word) > 4 or each[0] == word[0]}
        if whole := {each for each in near if each in self._known or each in self._groups}:
            return whole
        roots = (each[: len(each) - cut] for each in near for cut in range(_ENDING))
        meant = {root for root in roots if len(root) > 4 and f"{root}*" in self._groups}
        if len(root := stem(word)) > 5:
            starts = (each for each in slips(root) if len(each) > 5)
            meant |= {each for start in starts for each in self._beginning(start)[:1]}
        return meant


def _pattern(idiom: str) -> re.Pattern[str]:
    """`*` stands for any letters, and `?` for one."""
    return re.compile(r"\b{}\b".format(idiom.replace("*", r"\w*").replace("?", r"\w")))
