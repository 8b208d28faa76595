"""A card's name as it stands in a sentence."""

import re
from functools import cache

from holdout.anarchy.cards import Wording, has_english_form, has_russian_forms, open_pack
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
    return Noun(row.get("name_en_phrase", ""), {}) if has_english_form(row) else None


def _russian(row: Wording) -> Noun | None:
    if not has_russian_forms(row):
        return None
    cases = {"acc": row.get("name_ru_acc", ""), "gen": row.get("name_ru_gen", "")}
    return Noun(cases["acc"][0] + row["name_ru"][1:], cases)
