"""Events as sentences. They are in the present tense, which in Russian has no gender."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import cast

from holdout.anarchy.cards import kind_of
from holdout.anarchy.types.events import AnarchyEvent, Raided, Throw, TownFought
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.past import day_of
from holdout_web.games.anarchy.retelling import MORNING, UNTOLD, TownLine
from holdout_web.i18n.first_names import CASES
from holdout_web.i18n.grammar import Noun
from holdout_web.ui import feed

TownWords = dict[str, object]
"""The values of a text's variables."""

WORDINGS = 3
"""A common event has so many, for a text to choose among by `$v`."""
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


def tell(ctx: TownContext, event: AnarchyEvent, you: int | None = None) -> str | None:
    """`you` is the seat of the one person who reads it."""
    if (then := ctx.at(event)) is not ctx:
        ctx, you = TownContext(then), you if you in then.local else None
    parts = [event]
    if isinstance(retold := cast(object, event), TownLine):
        parts, you = sorted(retold.parts, key=lambda e: e.get("seat") != retold.you), retold.you
    event = parts[0]
    match event:
        case {"kind": "produced", "count": 0} | {"kind": "inherited", "cards": [], "amount": 0}:
            return None
        case {"kind": "declined", "unable": True, "seat": sender, "by": by}:
            who = {"who": person(ctx, sender, you), "by": person(ctx, by, you)}
            return ctx.t("anarchy-story-declined.unable", **who)
        case {"kind": "declined"} if event["seat"] == ctx.viewer:
            return ctx.t("anarchy-story-declined.yours", by=ctx.name(event["by"]))
    if event["kind"] in UNTOLD:
        return None
    text = f"anarchy-story-{event['kind']}"
    variant = _beyond_the_end(ctx, event) or _variant(event)
    values = _values(ctx, event, you) | _together(ctx, parts, you)
    line = ctx.t(f"{text}.{variant}" if variant else text, **values)
    if event["kind"] == "fought" or event["kind"] == "raided":
        broken = [throw["seat"] for throw in throws_of(event) if throw["ruined"]]
        if broken:
            line += " " + ctx.t("anarchy-story-broke", who=people(ctx, broken, you))
    return capitalised(ctx, line)


def capitalised(ctx: TownContext, line: str) -> str:
    """A name stays as it was typed."""
    return line if line.startswith(tuple(ctx.view["names"])) else line[:1].upper() + line[1:]


def throws_of(event: TownFought | Raided) -> list[Throw]:
    return [*event["attack"], *event.get("defence", ())]


def _beyond_the_end(ctx: TownContext, event: AnarchyEvent) -> str | None:
    """The form that names no deadline, if the game is over before it would come."""
    match event:
        case {"kind": "fell_ill", "day": due}:
            return "harmless" if due > ctx.view["options"]["days"] else None
        case {"kind": "gravely_wounded"}:
            return None if ctx.previews.would_bleed_out(day_of(ctx, event)) else "harmless"
        case {"kind": "upkeep_missed", "days": unpaid}:
            evicted = ctx.previews.would_be_evicted(day_of(ctx, event), unpaid)
            return None if evicted else "forgiven"
        case _:
            return None


def _variant(event: AnarchyEvent) -> str | None:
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
        case {"kind": "plundered", "count": 0} | {"kind": "plundered", "cards": [], "amount": 0}:
            return "nothing"
        case {"kind": "forfeited", "cards": [], "amount": 0}:
            return "nothing"
        case {"kind": "attacked", "where": "home"}:
            return "home"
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
        case {"kind": "ate", "card": None}:
            return "leftovers"
        case {"kind": "threatened", "deed": str()}:
            return "work"
        case {"kind": "did_heal" | "did_cure" | "did_fix_works" | "did_fix_weapon"}:
            return "own" if event["seat"] == event["to"] else None
        case _:
            return None


def person(ctx: TownContext, seat: int | None, you: int | None) -> str:
    """No seat is the bank."""
    if seat is not None and seat != you:
        return ctx.name(seat)
    if seat is None:
        return _stand_in(ctx, "anarchy-the-bank")
    return _stand_in(ctx, "anarchy-the-reader", is_reader=True)


def _stand_in(ctx: TownContext, text: str, *, is_reader: bool = False) -> Noun:
    cases = {case: ctx.t(f"{text}.{case}") for case in CASES if ctx.t.has(f"{text}.{case}")}
    return Noun(ctx.t(text), cases, is_reader=is_reader)


def people(ctx: TownContext, seats: Iterable[int], you: int | None) -> str:
    ordered = sorted(dict.fromkeys(seats), key=lambda seat: seat != you)
    return ctx.some([person(ctx, seat, you) for seat in ordered])


def _together(ctx: TownContext, parts: Sequence[AnarchyEvent], you: int | None) -> TownWords:
    """For events that share a line: who, with what, and in `$rest` those who had something else."""
    if made := [e["card"] for e in parts if e["kind"] == "produced" for _ in range(e["count"])]:
        return {"goods": ctx.deck.goods(made), "n": len(parts)}
    if guests := [e["to"] for e in parts if e["kind"] == "invited"]:
        return {"whom": people(ctx, guests, you)}
    if refusers := [e["by"] for e in parts if e["kind"] == "declined"]:
        return {"by": people(ctx, refusers, you)}
    cards: dict[int, list[str]] = {}
    money = Counter[int]()
    for event in parts:
        if (seat := event.get("seat")) is None or "cards" in event:
            return {}
        card = event.get("card")
        cards.setdefault(seat, []).extend([kind_of(card)] * event.get("count", 1) if card else [])
        money[seat] += event.get("amount") or 0
    alike: dict[tuple[str, int], list[int]] = {}
    for seat, faces in cards.items():
        alike.setdefault((ctx.deck.goods(faces), money[seat]), []).append(seat)
    first, *others = (
        TownWords(who=people(ctx, seats, you), goods=goods, amount=amount)
        for (goods, amount), seats in alike.items()
    )
    if not others and len(cards) == sum(one["life"] != "master" for one in ctx.people):
        first["who"] = _stand_in(ctx, "anarchy-the-whole-town")
    also = f"anarchy-story-{parts[0]['kind']}.also"
    return first | {"rest": "".join(f", {ctx.t(also, **each)}" for each in others)}


def _values(ctx: TownContext, event: AnarchyEvent, you: int | None) -> TownWords:
    """The event's fields, and words for those that are seats or cards."""
    deck, values = ctx.deck, TownWords(event)
    if "seat" in event:
        values["who"] = person(ctx, event["seat"], you)
    if "to" in event:
        values["whom"] = person(ctx, event["to"], you)
    if "by" in event:
        values["by"] = person(ctx, event["by"], you)
    if "host" in event:
        values["whom"] = person(ctx, event["host"], you)
    if card := event.get("card"):
        values["card"] = deck.name(card) if event["kind"] == "dawn" else deck.noun(card)
    if event["kind"] == "produced":
        values["works"] = deck.noun(event["works"])
    if (seats := event.get("seats")) is not None:
        named = [s for s in seats if event["kind"] != "ate" or s != event["seat"]]
        values |= {"all": people(ctx, named, you), "n": len(named)}
    if "cards" in event:
        values["goods"] = deck.goods(event["cards"], event["amount"])
    if "give" in event:
        values["give"] = deck.goods(event["give"], event["pay"])
        values["want"] = deck.goods(event["want"], event["ask"])
    if "alliance" in event and event["alliance"] is not None:
        values["alliance"] = event.get("name") or ctx.stock_name(event["alliance"])
    if "totals" in event:
        values["ours"], values["theirs"] = (total / 10 for total in event["totals"])
    values["v"] = ((event.get("seat") or 0) + (event.get("to") or 0) + len(card or "")) % WORDINGS
    return values
