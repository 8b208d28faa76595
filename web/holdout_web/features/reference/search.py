"""Ranking a rule book's entries against a question: BM25F, and a bonus for the nearest phrase."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from holdout_web.features.reference.vocabulary import FILLER, Closeness, Vocabulary
from holdout_web.features.reference.words import fold, words_of
from holdout_web.i18n.wording import Texts
from holdout_web.ui.screen import ReferenceEntry

K1, B = 1.0, 0.3
TITLE, PHRASE, TEXT, CARD_TEXT = 1.5, 1.0, 0.5, 0.2
"""What a word counts for in each field."""
OWN_FORMS = 0.3
"""The part of a word's score that its synonyms cannot earn."""
OFF_TOPIC = 0.8
"""In so small a book, a chance word can be rarer than the name of what is asked about."""
NEAREST_PHRASE = 0.8
"""The bonus for words that stand together in one title or phrase, and fill most of it."""


class _Line(NamedTuple):
    entry: int
    weight: float
    words: tuple[str, ...]


@dataclass(frozen=True)
class _Term:
    """One word of a question, against the whole book."""

    idf: float
    scores: dict[int, float]
    """By entry."""
    present: dict[int, float]
    """How surely each entry is about it, up to 1."""
    lines: dict[int, float]
    """How closely each line has it."""
    topical: bool = False


@dataclass
class Hit:
    entry: ReferenceEntry
    score: float = 0
    covered: float = 0
    """The share of the question that the entry speaks of, with rare words counting for more."""
    matched: int = 0
    """How many of the question's telling words it has."""
    topical: bool = False
    """One of those is a word of the game's."""


class Index:
    def __init__(self, entries: Sequence[ReferenceEntry], t: Texts, game: str) -> None:
        """`t` has the answers' texts."""
        self._entries = entries
        self._lines = [line for n, entry in enumerate(entries) for line in _lines_of(n, entry)]
        self._postings: dict[str, list[int]] = defaultdict(list)
        lengths = [0.0] * len(entries)
        for number, (entry, weight, words) in enumerate(self._lines):
            lengths[entry] += weight * len(words)
            for word in set(words):
                self._postings[word].append(number)
        mean = sum(lengths) / max(1, len(lengths))
        self._damping = [K1 * (1 - B + B * length / mean) for length in lengths]
        names = words_of(fold(" ".join(entry.title for entry in entries if entry.picture)))
        self._vocabulary = Vocabulary(self._postings, set(names), t, game)
        weights = self._vocabulary.weights
        self._sizes = [sum(weights.get(word, 1) for word in line.words) for line in self._lines]
        self._term = lru_cache(maxsize=256)(self._weigh)

    def phrased(self, question: str) -> list[ReferenceEntry]:
        """Those that have these very words as a title or a phrase, such as a button's label."""
        words = tuple(words_of(fold(question)))
        lines = (self._lines[n] for n in self._postings.get(words[0], ())) if words else ()
        found = (line.entry for line in lines if line.words == words and line.weight >= PHRASE)
        return [self._entries[n] for n in dict.fromkeys(found)]

    def search(self, question: str) -> list[Hit]:
        """Every entry that has any of its words, in the book's order."""
        words, weights = self._vocabulary.read(question), self._vocabulary.weights
        if all(weights.get(word) == FILLER for word in words):
            return []
        unfinished = words[-1] if question[-1].isalnum() else None
        hits: dict[int, Hit] = {}
        together, filled, whole = defaultdict[int, float](float), defaultdict[int, float](float), 0
        for word in dict.fromkeys(words):
            term, plain = self._term(word, word == unfinished), weights.get(word)
            weight = plain or (1 if term.topical else OFF_TOPIC)
            whole += weight**2 * term.idf
            for entry, score in term.scores.items():
                hit = hits.get(entry) or hits.setdefault(entry, Hit(self._entries[entry]))
                hit.score += weight * score
                hit.covered += weight**2 * term.idf * term.present[entry]
                hit.matched += not plain
                hit.topical |= term.topical and not plain
            for line, closeness in term.lines.items():
                together[line] += weight * term.idf * closeness
                filled[line] += plain or 1
        for entry, bonus in self._nearest_phrases(together, filled).items():
            hits[entry].score += NEAREST_PHRASE * bonus
            hits[entry].covered /= whole
        return [hits[entry] for entry in sorted(hits)]

    def _nearest_phrases(
        self, worth: dict[int, float], filled: dict[int, float]
    ) -> dict[int, float]:
        """For each entry, its best line. Both are given by line, of the question's words in it."""
        nearest = defaultdict[int, float](float)
        for number, (entry, weight, _) in ((n, self._lines[n]) for n in worth):
            share = min(1, filled[number] / self._sizes[number]) * min(1, weight / TEXT)
            nearest[entry] = max(nearest[entry], worth[number] * math.sqrt(share))
        return nearest

    def _weigh(self, word: str, begun: bool) -> _Term:
        forms, meanings = self._vocabulary.meanings(word, begun=begun)
        wide = replace(self._bm25(meanings), topical=self._vocabulary.is_topical(meanings))
        if not forms or forms == meanings:
            return wide
        own = self._bm25(forms).scores
        scores = {
            entry: (1 - OWN_FORMS) * score + OWN_FORMS * own.get(entry, 0)
            for entry, score in wide.scores.items()
        }
        return replace(wide, scores=scores)

    def _bm25(self, words: Closeness) -> _Term:
        """All these words count as one."""
        lines: dict[int, float] = {}
        for word in sorted(words, key=words.__getitem__):
            lines |= dict.fromkeys(self._postings[word], words[word])
        counts = defaultdict[int, float](float)
        for number, closeness in lines.items():
            line = self._lines[number]
            counts[line.entry] += line.weight * closeness
        surest = max(lines.values(), default=0)
        present = {entry: min(surest, 1.5 * count) for entry, count in counts.items()}
        having = max(1, sum(min(1, count) for count in counts.values()))
        idf = math.log(1 + (len(self._entries) - having + 0.5) / (having + 0.5))
        scores = {n: idf * tf * (K1 + 1) / (tf + self._damping[n]) for n, tf in counts.items()}
        return _Term(idf, scores, present, lines)


def _lines_of(number: int, entry: ReferenceEntry) -> Iterator[_Line]:
    own_number = entry.id if entry.is_rule else ""
    phrases = f"{entry.words}\n{own_number}\n{entry.marks}"
    text = CARD_TEXT if entry.picture else TEXT
    for weight, field in ((TITLE, entry.title), (PHRASE, phrases), (text, entry.text)):
        for line in fold(field).splitlines():
            if words := words_of(line):
                yield _Line(number, weight, tuple(words))
