"""The chronicle of a match that was played in the app, from its story and its result."""

from collections.abc import Iterator, Sequence
from typing import get_args

from holdout.anarchy.types.chronicle import Census, Chronicle, Doing, DoingKind
from holdout.anarchy.types.events import AnarchyEvent, TradedOnTerms
from holdout.anarchy.types.views import AnarchyResult
from holdout_web.games.anarchy.context import TownContext

_Act = tuple[DoingKind, int, int | None]


def chronicle_of(ctx: TownContext) -> Chronicle:
    """Once it has ended, when the story has every secret."""
    result, story = ctx.view["result"], ctx.story
    assert result
    fates = result["seats"]
    first = {e.get("seat"): e["kind"] for e in story[::-1] if e["kind"] in ("arrived", "died")}
    seats = [seat for seat, fate in enumerate(fates) if fate["alive"] or seat in first]
    chronicle: Chronicle = {
        "names": ctx.view["names"],
        "seats": seats,
        "days": result["days"],
        "watched": list(get_args(DoingKind)),
        "doings": [],
        "deaths": [],
    }
    # A position may start on any day, and then its story has no dawn for that one.
    day = result["days"] - sum(event["kind"] == "dawn" for event in story)
    alive = {seat for seat in seats if first.get(seat) != "arrived"}
    reader, present = _Reader(ctx, story), {0: set(alive)}
    for place, event in enumerate(story):
        day += event["kind"] == "dawn"
        if event["kind"] == "died":
            alive.discard(seat := event["seat"])
            cause, by = event["cause"], event["by"]
            chronicle["deaths"].append({"day": day, "seat": seat, "cause": cause, "by": by})
        elif event["kind"] == "arrived":
            alive.add(event["seat"])
        acts = (Doing(day=day, kind=kind, seat=a, to=b) for kind, a, b in reader.acts(place))
        chronicle["doings"] += (each for each in acts if each["seat"] != each["to"])
        if event["kind"] == "dusk" or (event["kind"] == "died" and day in present):
            present[day] = set(alive)
    chronicle["censuses"] = list(_censuses(result, present))
    return chronicle


def _censuses(result: AnarchyResult, present: dict[int, set[int]]) -> Iterator[Census]:
    """`present` has, for the deal and for each day, who was alive when it ended."""
    fates, last = result["seats"], result["days"]
    days = [day for day in present if day % result["step"] == 0 or day == last]
    for point, day in enumerate(days):
        counted = [fate if seat in present[day] else None for seat, fate in enumerate(fates)]
        census: Census = {"day": day, "worths": [f and f["worths"][point] for f in counted]}
        if fates[0].get("foods"):
            census["food"] = [f and f["foods"][point] for f in counted]
        yield census


class _Reader:
    """It is given each place of the story in turn, and remembers who is allied and who attacked."""

    def __init__(self, ctx: TownContext, story: Sequence[AnarchyEvent]) -> None:
        self._cards, self._story = ctx.cards, story
        self._alliances: dict[int, int | None] = {}
        self._aggressors: set[tuple[int, int]] = set()

    def acts(self, place: int) -> list[_Act]:
        before, after = self._story[max(0, place - 1)], self._story[place + 1 : place + 2]
        match event := self._story[place]:
            case {"kind": "ate", "seat": host, "seats": eaters}:
                paid = any(
                    each.get("deed") == "meal" and each["kind"] == "traded" for each in after
                )
                return [] if paid else [("fed", host, eater) for eater in eaters]
            case {"kind": "traded", "give": _}:
                return [self._exchange(event)]
            case {"kind": "did_heal" | "did_cure", "seat": medic, "to": patient}:
                return [] if before["kind"] == "forced" else [("healed", medic, patient)]
            case {"kind": "moved_in", "seat": lodger, "host": host}:
                return [("housed", host, lodger)]
            case {"kind": "attacked" | "threatened" as kind, "seat": seat, "to": to}:
                return [(kind, seat, to)]
            case {"kind": "raided", "seats": raiders}:
                return [("raided", raider, None) for raider in raiders]
            case _:
                return self._spoils(event) or self._pacts(event)

    def _exchange(self, event: TradedOnTerms) -> _Act:
        pair, gives, asks = (event["seat"], event["to"]), event["give"], event["want"]
        if event["deed"] != "trade" or ((gives or event["pay"]) and (asks or event["ask"])):
            return "traded", *pair
        food = any(self._cards.is_a(face, "food") for face in (*gives, *asks))
        giver, taker = pair if gives or event["pay"] else pair[::-1]
        return "fed" if food else "gave", giver, taker

    def _spoils(self, event: AnarchyEvent) -> list[_Act]:
        """What a defender wins is no robbery."""
        match event:
            case {"kind": "fought", "seat": seat, "to": to} | {
                "kind": "gave_in",
                "seat": to,
                "to": seat,
            }:
                self._aggressors = self._aggressors - {(to, seat)} | {(seat, to)}
            case {"kind": "plundered", "seat": seat, "to": to, "count": count}:
                return [("robbed", seat, to)] if count and (seat, to) in self._aggressors else []
            case _:
                pass
        return []

    def _pacts(self, event: AnarchyEvent) -> list[_Act]:
        """A newcomer to an alliance is allied with each of its members."""
        members = self._alliances
        match event:
            case {"kind": "allied", "seat": seat, "to": to, "alliance": number}:
                # A number is used again, and whoever was its last member left unannounced.
                self._alliances = {s: n for s, n in members.items() if n != number}
                self._alliances |= {seat: number, to: number}
                return [("allied", seat, to)]
            case {"kind": "joined", "seat": seat, "alliance": number}:
                members[seat] = number
                return [("allied", seat, other) for other, n in members.items() if n == number]
            case {"kind": "left" | "expelled" | "died", "seat": seat}:
                members.pop(seat, None)
            case _:
                pass
        return []
