"""The rules reference: the numbered rules, then every character, card and marker."""

from collections.abc import Iterator, Mapping
from typing import Any

from holdout.lifeboat.cards import CHARACTERS, Cards, cards_of
from holdout.lifeboat.options import OPTIONS
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.cards import card_name, card_text
from holdout_web.games.lifeboat.look import who
from holdout_web.games.lifeboat.portraits import face
from holdout_web.i18n.wording import Texts
from holdout_web.ui.kit import icon
from holdout_web.ui.screen import Entry

CHAPTERS = {
    "start": "01:OD 02:O 03:PHF 04:O 05:HD 06:P 07:POF",
    "hands": "10:FD 11:OFD 12:OD 13:OD 14:OD 15:PD",
    "actions": "20:FO 21:PO 22:PD 23:FO 24:OFD 25:OF 26:OPFD 27:OD 28:O 29:OD",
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

Options = Mapping[str, Any] | None


def entries(t: Texts, options: Options, pack: dict[str, Any] | None) -> list[Entry]:
    off = {e for name, ids in _ONLY_WITH.items() if options and not options[name] for e in ids}
    found = [*_rules(t, options), *_things(t, cards_of(pack), options)]
    return [Entry(**fields, in_force=fields["id"] not in off) for fields in found]


def _rules(t: Texts, options: Options) -> Iterator[dict[str, Any]]:
    for chapter, rules in CHAPTERS.items():
        for number, marks in (rule.split(":") for rule in rules.split()):
            varied = [o.name for o in OPTIONS if o.rule == f"L-{number}" and o.name != "characters"]
            text = [t(f"lifeboat-rule-{number}.text"), *(_option(t, n, options) for n in varied)]
            yield {
                "id": f"L-{number}",
                "section": t(f"lifeboat-chapter-{chapter}"),
                "title": t(f"lifeboat-rule-{number}"),
                "text": "\n".join(text),
                "source": " · ".join(t(f"lifeboat-source-{mark.lower()}") for mark in marks),
            }


def _option(t: Texts, name: str, options: Options) -> str:
    state = "any" if options is None else "on" if options[name] else "off"
    words = {"name": t(f"lifeboat-option-{name}"), "about": t(f"lifeboat-option-{name}.about")}
    return t("lifeboat-rule-option", state=state, **words)


def _things(t: Texts, cards: Cards, options: Options) -> Iterator[dict[str, Any]]:
    def entry(id_: str, section: str, title: str, text: str, picture: Any) -> dict[str, Any]:
        words = {"section": t(f"lifeboat-chapter-{section}"), "title": title, "text": text}
        return {"id": id_, "picture": picture, "source": t("lifeboat-source-p"), **words}

    for name in CHARACTERS:
        worth = t("lifeboat-worth", size=cards.size[name], survival=cards.survival[name])
        text = f"{t(f'{who(name)}.about')}\n{worth}"
        yield entry(
            f"who-{name}", "people", t("lifeboat-title-of", who=who(name)), text, face(name)
        )
    deck = cards.provisions(dict(options or {"cannibalism": True, "liquid_courage": True}))
    for card in cards.kinds:
        about = card_text(t, card, "about", cards)
        text = f"{about}\n{t('lifeboat-in-the-deck', count=deck.count(card))}"
        yield entry(f"card-{card}", "cards", card_name(t, card), text, art.token(card))
    for kind in art.MARKERS:
        words = (
            t("lifeboat-capital", text=t(f"lifeboat-marker-{kind}")),
            t(f"lifeboat-marker-{kind}.about"),
        )
        yield entry(f"marker-{kind}", "markers", *words, art.marker(kind))
    for name, effect in cards.effect.items():
        words = t(f"lifeboat-weather-{name}"), t(f"lifeboat-effect-{effect}")
        yield entry(f"weather-{name}", "skies", *words, icon(art.WEATHER[name]))
