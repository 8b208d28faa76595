"""Events as sentences. They are in the present tense, which in Russian has no gender."""

from collections.abc import Iterator, Sequence
from typing import Any

from holdout.engine.events import Told
from holdout_web.games.anarchy.sight import Sight

UNTOLD = ("dusk", "offered", "upkeep_paid")
REFUSALS = ("not_today", "no_fool", "think_again")
"""A bot's ways of saying no. An offer is a secret, so they are worded for its maker alone."""
MORNING = (
    *("arrived", "found_rags", "alms", "warded", "found", "rumoured", "spoiled", "stolen"),
    *("earned", "charged", "sated", "glimpsed", "fell_ill", "wounded", "gravely_wounded"),
    *("recovered", "works_stopped"),
)
CUES = {
    "dawn": "dawn",
    "attacked": "clash",
    "threatened": "clash",
    "fought": "dice",
    "raided": "dice",
    "bought": "coin",
    "sold": "coin",
    "traded": "coin",
    "died": "hurt",
    "ended": "fanfare",
}


def newest_first(story: Sequence[Told]) -> Iterator[int]:
    """Places in the story."""
    return (n for n in reversed(range(len(story))) if story[n]["kind"] not in UNTOLD)


def day_is_untouched(story: Sequence[Told]) -> bool:
    """Nothing has happened since dawn but what the dawn itself brought."""
    kinds = (event["kind"] for event in reversed(story))
    return next((kind for kind in kinds if kind not in MORNING), None) == "dawn"


def tell(sight: Sight, event: Told) -> str | None:
    kind = event["kind"]
    if kind in UNTOLD or (kind == "produced" and not event["count"]):
        return None
    if kind == "inherited" and not (event["cards"] or event["amount"]):
        return None
    if kind == "declined" and event["seat"] == sight.seat:
        return _refusal(sight, event)
    text = f"anarchy-story-{kind}"
    variant = _variant(event)
    line = sight.t(f"{text}.{variant}" if variant else text, **_values(sight, event))
    if kind in ("fought", "raided"):
        broken = [t["seat"] for t in (*event["attack"], *event.get("defence", ())) if t["ruined"]]
        if broken:
            line += " " + sight.t("anarchy-story-broke", all=sight.names(broken), n=len(broken))
    return line


def _refusal(sight: Sight, event: Told) -> str:
    t, by = sight.t, event["by"]
    if by not in sight.scene.bots:
        return t("anarchy-story-declined.yours", by=sight.name(by))
    line = t(f"anarchy-remark-{REFUSALS[by % len(REFUSALS)]}")
    return t("anarchy-story-declined.bot", by=sight.name(by), line=line)


def _variant(event: Told) -> str | None:
    """Which of a sentence's forms: by what this reader was told, or by how it turned out."""
    match event:
        case {"kind": "dawn", "card": None}:
            return "first"
        case {"kind": "traded", "give": give, "pay": pay, "want": want, "ask": ask}:
            if (give or pay) and (want or ask):
                return "terms"
            if event["deed"] == "trade":
                return "gift" if give or pay else "alms"
            return "paid" if give or pay else "charged"
        case {"kind": "lottery" | "looted", "card": _} | {"kind": "plundered", "cards": _}:
            return "seen"
        case {"kind": "fought", "winner": None}:
            return "tie"
        case {"kind": "fought", "winner": winner, "to": target} if winner == target:
            return "repelled"
        case {"kind": "raided", "won": False}:
            return "failed"
        case {"kind": "died", "cause": cause}:
            return cause
        case {"kind": "ate", "seats": seats, "seat": host} if seats != [host]:
            return "shared" if host in seats else "served"
        case {"kind": "threatened", "deed": str()}:
            return "work"
        case {"kind": "did_heal" | "did_cure" | "did_fix_works" | "did_fix_weapon"}:
            return "own" if event["seat"] == event["to"] else None
        case _:
            return None


def _values(sight: Sight, event: Told) -> dict[str, Any]:
    deck, values = sight.deck, dict(event)
    for field, key in (("seat", "who"), ("to", "whom"), ("by", "by"), ("host", "whom")):
        if field in event:
            values[key] = (
                sight.t("anarchy-bank") if event[field] is None else sight.name(event[field])
            )
    if "seats" in event:
        seats = [s for s in event["seats"] if event["kind"] != "ate" or s != event["seat"]]
        values |= {"all": sight.names(seats), "n": len(seats)}
    for field in ("card", "works"):
        if event.get(field):
            values[field] = deck.name(event[field])
    if "cards" in event:
        values["goods"] = deck.goods(event["cards"], event["amount"])
    if "give" in event:
        values["give"] = deck.goods(event["give"], event["pay"])
        values["want"] = deck.goods(event["want"], event["ask"])
    if event.get("alliance") is not None:
        values["alliance"] = sight.banner_name(event["alliance"])
    if "totals" in event:
        values["ours"], values["theirs"] = (total / 10 for total in event["totals"])
    return values
