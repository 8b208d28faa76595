"""Words as the search sees them: folded, stemmed, and as they might have been meant."""

import importlib
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

_WORD = re.compile(r"\b[a-z]-\d+|\d+(?:\.\d+)?(?![^\W_])|[^\W_]+")
"""A rule's number and a ruling's, such as L-33 and 2.14, are one word each."""
_RULE_NUMBER = re.compile(r"\b([laла])[ -]?(\d\d)\b")
_CYRILLIC = re.compile("[а-я]")
_FLEETING_VOWEL = re.compile(r"(?<=[^аеиоуыэюя])[еоь](?=[^аеиоуыэюя]$)")
_LETTERS = {"en": "abcdefghijklmnopqrstuvwxyz", "ru": "абвгдежзийклмнопрстуфхцчшщъыьэюя"}


def fold(text: str) -> str:
    return text.casefold().replace("ё", "е")


def words_of(folded: str) -> list[str]:
    return _WORD.findall(folded)


def with_rule_numbers(folded: str) -> str:
    """
    >>> with_rule_numbers("l33 или л 07")
    'l-33 или l-07'
    """
    return _RULE_NUMBER.sub(lambda found: f"{'l' if found[1] in 'lл' else 'a'}-{found[2]}", folded)


def language_of(text: str) -> str:
    return "ru" if _CYRILLIC.search(text.casefold()) else "en"


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    if language_of(word) == "en":
        return _stemmer("English").stemWord(word)
    # «чайка» and «чаек», «весло» and «вёсел»: the stemmer leaves these apart.
    stemmed = _stemmer("Russian").stemWord(word)
    if len(stemmed) < 4:
        return stemmed
    return _FLEETING_VOWEL.sub("", re.sub("(?<=[аеиоуыэюя])е(?=к$)", "й", stemmed))


def slips(word: str) -> Iterator[str]:
    """All that is one letter away: left out, added, changed, or swapped with the next."""
    letters = _LETTERS[language_of(word)]
    for place in range(len(word) + 1):
        head, tail = word[:place], word[place:]
        yield head + tail[1:]
        yield head + tail[1:2] + tail[:1] + tail[2:]
        for letter in letters:
            yield head + letter + tail
            yield head + letter + tail[1:]


@cache
def _stemmer(language: str) -> Any:
    module = importlib.import_module(f"snowballstemmer.{language.lower()}_stemmer")
    return getattr(module, f"{language}Stemmer")()
