"""The rules reference: the numbered rules, then every character, card and marker."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace

from holdout.engine.game import Pack
from holdout.engine.options import Option
from holdout.lifeboat.cards import CHARACTERS, EXPANSIONS, Cards, cards_of
from holdout.lifeboat.editions import BoatEdition, edition_of
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.cards import card_name, card_text, short_name
from holdout_web.games.lifeboat.context import who
from holdout_web.games.lifeboat.index import words_for_rule
from holdout_web.games.lifeboat.portraits import face
from holdout_web.i18n.wording import Texts
from holdout_web.ui.html import Node
from holdout_web.ui.kit import icon
from holdout_web.ui.screen import ReferenceEntry

CHAPTERS = {
    "start": "01:OD 02:O 03:PHF 04:O 05:HD 06:P 07:POF",
    "hands": "10:FD 11:OFD 12:OD 13:OD 14:OD 15:PD",
    "actions": "20:FO 21:PO 22:PD 23:FOD 24:OFD 25:OF 26:OPFD 27:OD 28:O 29:OD",
    "fights": "30:PD 31:PFO 32:D 33:P 34:O 35:O 36:H 37:HFD",
    "navigation": "40:OD 41:OFD 42:O 43:O 44:OP",
    "overboard": "50:OP 51:O 52:OD 53:POFD 54:UD 55:F 56:UD",
    "thirst": "60:H 61:FOHD 62:P 63:OFD",
    "courage": "65:PFD 66:OF 67:OD 68:O",
    "weather": "70:P 71:OD 72:H",
    "end": "80:PD 81:PO 82:O 83:OP 84:HD 85:D",
}
"""Each rule's number and sources: Printed, Official, FAQ, House, Unconfirmed, our Decision."""

_ONLY_WITH = {
    "short_game": ["L-04"],
    "cannibalism": ["L-29", "card-cannibalism"],
    "liquid_courage": [
        "L-63",
        "L-65",
        "L-66",
        "L-67",
        "L-68",
        "card-liquid_courage",
        "marker-drunk",
    ],
    "evil_sharks": ["L-55"],
    "weather": ["L-70", "L-71", *(f"weather-{name}" for name in art.WEATHER)],
    "rough_seas_drown": ["L-72"],
    "psychopath_must_survive": ["L-84"],
}

Chosen = Mapping[str, object] | None
"""The options in force, or `None` for any table."""


def entries(
    t: Texts,
    declared: Sequence[Option],
    options: Chosen,
    pack: Pack | None,
    rules: int | None = None,
) -> list[ReferenceEntry]:
    off = {e for name, ids in _ONLY_WITH.items() if options and not options[name] for e in ids}
    edition = edition_of(rules)
    found = [*_rules(t, declared, options, edition), *_things(t, cards_of(pack), options, edition)]
    return [replace(entry, in_force=False) if entry.id in off else entry for entry in found]


def _rules(
    t: Texts, declared: Sequence[Option], options: Chosen, edition: BoatEdition
) -> Iterator[ReferenceEntry]:
    for chapter, rules in CHAPTERS.items():
        for number, marks in (rule.split(":") for rule in rules.split()):
            varied = [
                o.name for o in declared if o.rule == f"L-{number}" and o.name != "characters"
            ]
            text = t(f"lifeboat-rule-{number}.text", **asdict(edition))
            yield ReferenceEntry(
                id=f"L-{number}",
                section=t(f"lifeboat-chapter-{chapter}"),
                title=t(f"lifeboat-rule-{number}"),
                text="\n".join([text, *(_option(t, name, options) for name in varied)]),
                source=" · ".join(t(f"lifeboat-source-{mark.lower()}") for mark in marks),
                words=words_for_rule(t, number, text),
            )


def _option(t: Texts, name: str, options: Chosen) -> str:
    state = "any" if options is None else "on" if options[name] else "off"
    words = {"name": t(f"lifeboat-option-{name}"), "about": t(f"lifeboat-option-{name}.about")}
    return t("lifeboat-rule-option", state=state, **words)


def _things(
    t: Texts, cards: Cards, options: Chosen, edition: BoatEdition
) -> Iterator[ReferenceEntry]:
    def entry(id_: str, chapter: str, title: str, text: str, picture: Node) -> ReferenceEntry:
        section, source = t(f"lifeboat-chapter-{chapter}"), t("lifeboat-source-p")
        return ReferenceEntry(
            id=id_, section=section, title=title, text=text, source=source, picture=picture
        )

    for name in CHARACTERS:
        worth = t("lifeboat-worth", size=cards.size[name], survival=cards.survival[name])
        text = f"{t(f'{who(name)}.about')}\n{worth}"
        yield entry(
            f"who-{name}", "people", t("lifeboat-title-of", who=who(name)), text, face(name)
        )
    deck = cards.provisions(options or dict.fromkeys(EXPANSIONS, True))
    for card in cards.kinds:
        about = card_text(t, card, "about", cards)
        text = f"{about}\n{t('lifeboat-in-the-deck', count=deck.count(card))}"
        found = entry(f"card-{card}", "cards", card_name(t, card), text, art.token(card))
        yield replace(found, words=f"{short_name(t, card)} {card_text(t, card, 'gist', cards)}")
    for kind in art.MARKERS:
        words = (
            t("lifeboat-capital", text=t(f"lifeboat-marker-{kind}")),
            t(f"lifeboat-marker-{kind}.about"),
        )
        yield entry(f"marker-{kind}", "markers", *words, art.marker(kind))
    for name, effect in cards.effect.items():
        parts = (f"lifeboat-effect-{effect}", f"lifeboat-effect-{effect}.more")
        about = "\n".join(t(part, **asdict(edition)) for part in parts if t.has(part))
        words = t(f"lifeboat-weather-{name}"), about
        yield entry(f"weather-{name}", "skies", *words, icon(art.WEATHER[name]))
