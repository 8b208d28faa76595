"""A card's name as it stands in a sentence."""

import re
from functools import cache

from holdout.anarchy.cards import Wording, open_pack
from holdout_web.i18n.grammar import Noun
from holdout_web.i18n.wording import Texts

_CASES = ("acc", "gen")


def noun(t: Texts, row: Wording) -> Noun:
    """A row with no forms takes those of a built-in card of its name, or else is quoted."""
    name, read = (row["name_ru"], _russian) if t.language == "ru" else (row["name_en"], _english)
    built_in = _built_in().get(name)
    if found := read(row) or (built_in and read(built_in)):
        return found
    cases = {case: t(f"anarchy-quoted-card.{case}", card=name) for case in _CASES}
    return Noun(t("anarchy-quoted-card", card=name), cases)


def followed_by(word: Noun, after: str) -> Noun:
    return Noun(word + after, {case: form + after for case, form in word.cases.items()})


def counted(word: Noun, count: int) -> Noun:
    """Several lose their article: "knife ×2"."""
    if count == 1:
        return word
    return followed_by(Noun(re.sub(r"^(an?|some) ", "", word), word.cases), f" ×{count}")


@cache
def _built_in() -> dict[str, Wording]:
    pack = open_pack(None)
    rows = (*pack.rows.values(), *pack.family.values())
    return {name: row for row in rows for name in (row["name_en"], row["name_ru"])}


def _english(row: Wording) -> Noun | None:
    """A phrase without the name in it was left behind when the card was renamed."""
    phrase = row.get("name_en_phrase", "")
    return Noun(phrase, {}) if row["name_en"].lower() in phrase.lower() else None


def _russian(row: Wording) -> Noun | None:
    name = row["name_ru"]
    cases = {"acc": row.get("name_ru_acc", ""), "gen": row.get("name_ru_gen", "")}
    if not all(_is_form_of(name, form) for form in cases.values()):
        return None
    return Noun(cases["acc"][0] + name[1:], cases)


def _is_form_of(name: str, form: str) -> bool:
    """Word for word, all but the last two letters stay: «сухой паёк», «сухого пайка»."""
    words, changed = name.lower().split(), form.lower().split()
    return len(words) == len(changed) and all(
        other.startswith(word[: max(1, len(word) - 2)])
        for word, other in zip(words, changed, strict=True)
    )
