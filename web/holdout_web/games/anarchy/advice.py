"""A move in words, for "what would you do?"."""

from typing import Any

from holdout.anarchy.types.moves import AnarchyMove
from holdout_web.games.anarchy.context import TownContext


def describe(ctx: TownContext, move: AnarchyMove) -> str | None:
    t, deck = ctx.t, ctx.deck
    fields: dict[str, Any] = dict(move)
    values = fields | {"who": ctx.name(fields["to"]) if fields.get("to") is not None else ""}
    values["card"] = deck.name(fields["card"]) if fields.get("card") else ""
    kind = move["type"]
    match move:
        case {"type": "done"} if ctx.life in ("dead", "late"):
            return t("anarchy-let-the-day-pass") + "."
        case {"type": "orders", "guests": guests}:
            kind, values["who"] = "guests" if guests else "no-guests", ctx.names(guests)
        case {"type": "orders", "fasting": fasting}:
            kind = "fast" if fasting else "sup"
        case {"type": "eat", "seats": seats}:
            values["who"] = ctx.names(seats)
        case {"type": "take", "cards": cards}:
            values |= {
                "cards": deck.goods(cards),
                "count": len(cards),
                "kill": bool(move.get("kill")),
            }
        case {"type": "offer"}:
            kind, values["mine"] = f"offer.{move.get('deed', 'trade')}", move.get("mine", False)
    text = f"anarchy-advise-{kind}"
    if not t.has(text):
        return None
    sentences = [t(text, **values)]
    for side, cards, money in (("give", "give", "pay"), ("get", "want", "ask")):
        if fields.get(cards) or fields.get(money):
            goods = deck.goods(fields.get(cards, ()), fields.get(money, 0))
            sentences.append(t(f"anarchy-advised-terms.{side}", goods=goods))
    return " ".join(sentences)
