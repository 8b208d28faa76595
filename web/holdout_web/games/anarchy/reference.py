"""The rules reference: every rule, then every card."""

from collections.abc import Mapping
from typing import Any

from holdout.anarchy import RULES, Anarchy
from holdout.anarchy.cards import LISTS
from holdout_web.games.anarchy.deck import Deck
from holdout_web.i18n.wording import Texts
from holdout_web.ui.screen import Entry


def entries(
    t: Texts, options: Mapping[str, Any] | None, pack: dict[str, Any] | None
) -> list[Entry]:
    chosen = {option.name: option.default for option in Anarchy.options} | dict(options or {})
    deck = Deck(t, pack, chosen["family"])
    works = "\n".join(f"{deck.name(c.id)}. {deck.facts(c.id)[0]}" for c in deck.pack.of("works"))
    rules = [_rule(t, number, chosen | {"works": works}, options is None) for number in RULES]
    return rules + [
        Entry(
            id=card.id,
            section=t(f"anarchy-cards-{sort}"),
            title=deck.name(card.id),
            text="\n".join((*deck.facts(card.id), deck.flavour(card.id))),
            source=t("anarchy-source-card" if pack is None else "anarchy-source-pack"),
            picture=deck.emblem(card.id),
        )
        for sort in LISTS.values()
        for card in deck.pack.of(sort)
    ]


def _rule(t: Texts, number: str, values: dict[str, Any], any_table: bool) -> Entry:
    """A rule's `.original` is what the authors state, and `.ours` what fills their gaps."""
    text = f"anarchy-rule-{number[2:]}"
    original, ours = (
        t(f"{text}.{part}", **values) if t.has(f"{text}.{part}") else ""
        for part in ("original", "ours")
    )
    source = "both" if original and ours else "original" if original else "ours"
    return Entry(
        id=number,
        section=t(f"anarchy-section-{RULES[number]}"),
        title=t(text),
        text=f"{original}\n{t('anarchy-we-add')} {ours}" if source == "both" else original or ours,
        source=t(f"anarchy-source-{source}"),
        in_force=any_table or number != "A-62" or values["human_master"],
    )
