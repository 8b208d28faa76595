"""Finding entries of the rules reference, in any form of a word."""

import importlib
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from holdout_web.ui.screen import ReferenceEntry

_WORD = re.compile(r"[^\W_]+(?:-\d+)?")
_CYRILLIC = re.compile("[а-я]")
_FLEETING_VOWEL = re.compile(r"(?<=[^аеиоуыэюя])[еоь](?=[^аеиоуыэюя]$)")


def search(entries: Sequence[ReferenceEntry], query: str) -> list[ReferenceEntry]:
    """The entries that have every word of the query; first its namesake, then by the title."""
    wanted = _WORD.findall(_fold(query))[:12]
    ranked = []
    for entry in entries:
        title, text = _words(f"{entry.title} {entry.id} {entry.words}"), _words(entry.text)
        in_title = [_has(title, word) for word in wanted]
        if all(found or _has(text, word) for found, word in zip(in_title, wanted, strict=True)):
            named = _WORD.findall(_fold(entry.title)) == wanted
            ranked.append((not named, -sum(in_title), len(ranked), entry))
    return [entry for *_, entry in sorted(ranked)]


def _has(words: tuple[str, ...], wanted: str) -> bool:
    """A word that is still being typed matches by its beginning."""
    stem = _stem(wanted)
    near = (word for word in words if word[0] == wanted[0])
    return any(word.startswith(wanted) or _stem(word) == stem for word in near)


def _fold(text: str) -> str:
    return text.casefold().replace("ё", "е")


@lru_cache(maxsize=2048)
def _words(text: str) -> tuple[str, ...]:
    return tuple(set(_WORD.findall(_fold(text))))


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    if not _CYRILLIC.match(word):
        return _stemmer("English").stemWord(word)
    # «чайка» and «чаек», «весло» and «вёсел»: the stemmer leaves these apart.
    stem = _stemmer("Russian").stemWord(word)
    return _FLEETING_VOWEL.sub("", re.sub("(?<=[аеиоуыэюя])е(?=к$)", "й", stem))


@cache
def _stemmer(language: str) -> Any:
    module = importlib.import_module(f"snowballstemmer.{language.lower()}_stemmer")
    return getattr(module, f"{language}Stemmer")()
