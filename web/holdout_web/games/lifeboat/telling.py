"""Events as sentences, with the rulings that decided them and the sounds that go with them."""

from collections.abc import Sequence
from typing import Any

from holdout.engine.events import Told
from holdout_web.games.lifeboat.look import card_names, names, what, who
from holdout_web.i18n.wording import Texts

_UNTOLD = ("dealt", "handed", "saw_pile", "rowed", "course")

CUES = {
    "dawn": "dawn",
    "fell": "splash",
    "gull": "bird",
    "fought": "clash",
    "gave": "coin",
    "died": "hurt",
    "lost": "hurt",
    "ended": "fanfare",
}

_RULINGS = ("missed_turn", "nothing_left", "feast_prevented", "chum_spilled", "hauled_in", "lost")
_RULINGS += ("called_sharks", "shared", "compass", "gull_in_fog", "drifted", "landing", "creeping")


def tell(t: Texts, event: Told) -> str | None:
    kind = event["kind"]
    if kind in _UNTOLD or (kind == "picked" and "card" not in event):
        return None
    values: dict[str, Any] = {"closed": False, **event}
    values["own"] = event.get("who") == event.get("target")
    values |= {key: who(event[key]) for key in ("who", "target") if key in event}
    values |= {key: what(event[key]) for key in ("card", "wants") if type(event.get(key)) is str}
    variant, extra = _particulars(t, event)
    return t(f"lifeboat-story-{kind}{variant}", **values | extra)


def begins_at_sea(story: Sequence[Told]) -> bool:
    """A lesson may start days after the wreck."""
    return next((event["day"] for event in story if event["kind"] == "dawn"), 1) > 1


def summed_up(events: Sequence[Told]) -> list[Told]:
    """With one line for all the wounds from one cause, in the place of the first."""
    told: list[Told] = []
    places: dict[str, int] = {}
    for event in events:
        wound = event["kind"] == "wounded"
        place = places.setdefault(event["cause"], len(told)) if wound else len(told)
        if place == len(told):
            told.append(event)
        else:
            told[place] = {**told[place], "all": [*told[place].get("all", [told[place]]), event]}
    return told


def _particulars(t: Texts, event: Told) -> tuple[str, dict[str, Any]]:
    """Which wording of the event's text to use, and the lists that it needs, already worded."""
    match event["kind"]:
        case "demanded":
            return ("" if event["card"] else ".seat"), {}
        case "took" | "stole" | "discarded":
            return (".seen" if event.get("closed") else ""), {}
        case "weather":
            words = (
                t(f"lifeboat-weather-{event['weather']}"),
                t(f"lifeboat-effect-{event['effect']}"),
            )
            return "", dict(zip(("name", "effect"), words, strict=True))
        case "provisions":
            return (".short" if event["unfed"] else ""), _crowd(t, event["unfed"])
        case "fell":
            people = event["people"]
            crowd = {"names": names(t, people), "who": who(people[0])}
            return (".many" if len(people) > 1 else ""), crowd
        case "fought":
            winners = event["attackers" if event["won"] else "defenders"]
            tied = event["attack"] == event["defence"]
            return (".tie" if tied else ""), _crowd(t, winners)
        case "wounded" if "all" in event:
            hurt = ((names(t, [each["who"]]), each["count"]) for each in event["all"])
            listed = t.listed(t("lifeboat-times", name=name, count=count) for name, count in hurt)
            return ".many", {"names": listed}
        case "feasted":
            return ("" if event["healed"] else ".wasted"), _crowd(t, event["healed"])
        case "washed_away":
            return "", {"cards": card_names(t, event["cards"], "acc")}
        case "thirsty":
            causes = ", ".join(t(f"lifeboat-cause-{cause}") for cause in event["causes"])
            return "", {"causes": causes}
        case "offered" | "replied" | "gave":
            stake = _stake(t, event)
            variant = ".asks" if not stake else ".swap" if event.get("wants") else ""
            return variant, {"cards": stake}
        case _:
            return "", {}


def _crowd(t: Texts, people: Sequence[str]) -> dict[str, Any]:
    return {"names": names(t, people), "count": len(people)}


def _stake(t: Texts, event: Told) -> str:
    cards = event["open"] + event.get("cards", [])
    parts = [card_names(t, cards, "acc")] if cards else []
    if event["closed"] and "cards" not in event:
        closed = t("lifeboat-closed-cards.acc", count=event["closed"])
        said = event["says"] and t("lifeboat-said-to-be", card=what(event["says"]))
        parts.append(f"{closed} {said}" if said else closed)
    return t.listed(parts)


def cite(event: Told) -> tuple[str, bool] | None:
    kind = event["kind"]
    if kind == "weather":
        return f"weather-{event['weather']}", False
    decided = (
        kind in _RULINGS
        or event["rule"] in ("L-24", "L-43", "L-71")
        or (kind == "fought" and event["attack"] == event["defence"])
        or (kind == "provisions" and bool(event["unfed"]))
    )
    return (event["rule"], decided) if event["rule"] else None
