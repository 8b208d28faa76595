"""The rules reference: every rule, then every card; and the short answers."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from holdout.anarchy.cards import LISTS
from holdout.anarchy.editions import edition_of
from holdout.anarchy.options import MOST_PLAYERS
from holdout.engine.game import Pack
from holdout.engine.options import Option
from holdout_web.games.anarchy.deck import Deck
from holdout_web.games.anarchy.labels import words_for
from holdout_web.i18n.wording import Texts
from holdout_web.ui.screen import ReferenceEntry

_SECTIONS = {
    "start": range(1, 7),
    "resources": range(10, 20),
    "fighting": range(30, 41),
    "together": range(41, 43),
    "production": range(50, 54),
    "master": range(60, 63),
}
RULES = {f"A-{number:02}": section for section, span in _SECTIONS.items() for number in span}
"""Every rule's number, and its part of the rule book."""

_RULE_OF = {
    "money": "A-10",
    "valuable": "A-10",
    "food": "A-12",
    "clothes": "A-16",
    "home": "A-17",
    "weapon": "A-30",
    "comfort": "A-18",
    "knowledge": "A-19",
    "blank": "A-02",
    "need": "A-04",
    "trait": "A-04",
    "event": "A-05",
    "works": "A-50",
}
"""For each sort of card."""


def entries(
    t: Texts,
    declared: Sequence[Option],
    options: Mapping[str, object] | None,
    pack: Pack | None,
    rules: int | None = None,
) -> list[ReferenceEntry]:
    chosen = _chosen(declared, options)
    deck = Deck(t, pack, chosen)
    values = chosen | _values(deck, chosen, rules)
    return [_rule(t, number, values, options is None) for number in RULES] + [
        ReferenceEntry(
            id=card.id,
            section=t(f"anarchy-cards-{sort}"),
            title=deck.name(card.id),
            text="\n".join((*deck.facts(card.id), deck.flavour(card.id))),
            source=t("anarchy-source-card" if pack is None else "anarchy-source-pack"),
            picture=deck.emblem(card.id),
            see=(_RULE_OF[sort],),
        )
        for sort in LISTS.values()
        for card in deck.pack.of(sort)
    ]


def answers(
    t: Texts,
    declared: Sequence[Option],
    options: Mapping[str, object] | None,
    pack: Pack | None,
    rules: int | None = None,
) -> list[ReferenceEntry]:
    # A start does without these.
    from holdout_web.games.anarchy.answers import ANSWERS, figures
    from holdout_web.ui.answers import worded_answers

    chosen = _chosen(declared, options)
    deck = Deck(t, pack, chosen)
    values = _values(deck, chosen, rules) | figures(deck)
    return list(worded_answers(t, "anarchy", ANSWERS, values, chosen))


def _chosen(declared: Sequence[Option], options: Mapping[str, object] | None) -> dict[str, object]:
    return {option.name: option.default for option in declared} | dict(options or {})


def _values(deck: Deck, chosen: Mapping[str, object], rules: int | None) -> dict[str, object]:
    """What a text may show or choose by, beside the options."""
    edition, works = edition_of(rules), deck.pack.of("works")
    return asdict(edition) | {
        "works": "\n".join(f"{deck.name(card.id)}. {deck.facts(card.id)[0]}" for card in works),
        "lean": edition.lean_from(chosen) or 0,
        "most": MOST_PLAYERS,
        "any_alliance": chosen["alliance_limit"] == MOST_PLAYERS,
    }


def _rule(t: Texts, number: str, values: Mapping[str, object], any_table: bool) -> ReferenceEntry:
    """A rule's `.original` is what the authors state, and `.ours` what fills their gaps."""
    text = f"anarchy-rule-{number[2:]}"
    original, ours = (
        t(f"{text}.{part}", **values) if t.has(f"{text}.{part}") else ""
        for part in ("original", "ours")
    )
    source = "both" if original and ours else "original" if original else "ours"
    return ReferenceEntry(
        id=number,
        section=t(f"anarchy-section-{RULES[number]}"),
        title=t(text),
        text=f"{original}\n{t('anarchy-we-add')} {ours}" if source == "both" else original or ours,
        source=t(f"anarchy-source-{source}"),
        words=words_for(t, number),
        in_force=any_table or number != "A-62" or bool(values["human_master"]),
    )
