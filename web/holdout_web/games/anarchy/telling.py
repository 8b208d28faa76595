"""Events as sentences. They are in the present tense, which in Russian has no gender."""

from collections.abc import Sequence

from holdout.anarchy.types.events import AnarchyEvent, Fought, Raided, Throw
from holdout_web.games.anarchy.scene import TownScene
from holdout_web.ui import feed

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


def day_is_untouched(story: Sequence[AnarchyEvent]) -> bool:
    """Nothing has happened since dawn but what the dawn itself brought."""
    last, _ = feed.since(story, lambda event: event["kind"] not in MORNING)
    return last is not None and last["kind"] == "dawn"


def tell(scene: TownScene, event: AnarchyEvent) -> str | None:
    kind = event["kind"]
    match event:
        case {"kind": "produced", "count": 0} | {"kind": "inherited", "cards": [], "amount": 0}:
            return None
        case {"kind": "declined"} if event["seat"] == scene.viewer:
            return _refusal(scene, event["by"])
    if kind in UNTOLD:
        return None
    text = f"anarchy-story-{kind}"
    variant = _variant(event, scene.view["options"]["evictions"])
    line = scene.t(f"{text}.{variant}" if variant else text, **_values(scene, event))
    if event["kind"] == "fought" or event["kind"] == "raided":
        broken = [throw["seat"] for throw in throws_of(event) if throw["ruined"]]
        if broken:
            line += " " + scene.t("anarchy-story-broke", all=scene.names(broken), n=len(broken))
    return line


def throws_of(event: Fought | Raided) -> list[Throw]:
    return [*event["attack"], *event.get("defence", ())]


def _refusal(scene: TownScene, by: int) -> str:
    t = scene.t
    if by not in scene.bots:
        return t("anarchy-story-declined.yours", by=scene.name(by))
    line = t(f"anarchy-remark-{REFUSALS[by % len(REFUSALS)]}")
    return t("anarchy-story-declined.bot", by=scene.name(by), line=line)


def _variant(event: AnarchyEvent, evictions: bool) -> str | None:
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
        case {"kind": "upkeep_missed"} if not evictions:
            return "forgiven"
        case {"kind": "threatened", "deed": str()}:
            return "work"
        case {"kind": "did_heal" | "did_cure" | "did_fix_works" | "did_fix_weapon"}:
            return "own" if event["seat"] == event["to"] else None
        case _:
            return None


def _values(scene: TownScene, event: AnarchyEvent) -> dict[str, object]:
    """The event's fields, and words for those that are seats or cards."""
    deck, values = scene.deck, dict[str, object](event)

    def name(seat: int | None) -> str:
        return scene.t("anarchy-bank") if seat is None else scene.name(seat)

    if "seat" in event:
        values["who"] = name(event["seat"])
    if "to" in event:
        values["whom"] = name(event["to"])
    if "by" in event:
        values["by"] = name(event["by"])
    if "host" in event:
        values["whom"] = name(event["host"])
    if card := event.get("card"):
        values["card"] = deck.name(card)
    if works := event.get("works"):
        values["works"] = deck.name(works)
    if (seats := event.get("seats")) is not None:
        named = [s for s in seats if event["kind"] != "ate" or s != event["seat"]]
        values |= {"all": scene.names(named), "n": len(named)}
    if "cards" in event:
        values["goods"] = deck.goods(event["cards"], event["amount"])
    if "give" in event:
        values["give"] = deck.goods(event["give"], event["pay"])
        values["want"] = deck.goods(event["want"], event["ask"])
    if "alliance" in event and event["alliance"] is not None:
        values["alliance"] = event.get("name") or scene.stock_name(event["alliance"])
    if "totals" in event:
        values["ours"], values["theirs"] = (total / 10 for total in event["totals"])
    return values
