"""Events as sentences, with the rulings that decided them."""

from collections import Counter
from collections.abc import Sequence

from holdout.lifeboat.types.events import Gave, Offered, Replied, Wounded
from holdout_web.games.lifeboat.scene import StoryEvent, SummedWounds, card_names, names, what, who
from holdout_web.i18n.wording import Texts

Words = dict[str, object]
"""The values of a text's variables."""

_UNTOLD = ("dealt", "handed", "saw_pile", "rowed", "course")

_RULINGS = ("missed_turn", "nothing_left", "feast_prevented", "chum_spilled", "hauled_in", "lost")
_RULINGS += ("called_sharks", "shared", "compass", "gull_in_fog", "drifted", "landing", "creeping")
_WEATHERS_DOING = {"blown": "gale", "poured": "scorching_sun", "poured_back": "scorching_sun"}


def tell(t: Texts, event: StoryEvent) -> str | None:
    kind = event["kind"]
    if kind in _UNTOLD or (kind == "picked" and "card" not in event):
        return None
    values: Words = {"closed": False, "own": "who" not in event, **event}
    if "who" in event:
        values["who"] = who(event["who"])
    if "target" in event:
        values |= {"target": who(event["target"]), "own": event["who"] == event["target"]}
    if "card" in event and type(event["card"]) is str:
        values["card"] = what(event["card"])
    if "wants" in event and type(event["wants"]) is str:
        values["wants"] = what(event["wants"])
    variant, extra = _particulars(t, event)
    return t(f"lifeboat-story-{kind}{variant}", **values | extra)


def begins_at_sea(story: Sequence[StoryEvent]) -> bool:
    """A lesson may start days after the wreck."""
    return next((event["day"] for event in story if event["kind"] == "dawn"), 1) > 1


def summed_up(events: Sequence[StoryEvent]) -> list[StoryEvent]:
    """With one line for all the wounds from one cause, in the place of the first."""
    told: list[StoryEvent] = []
    wounds = [event for event in events if event["kind"] == "wounded"]
    for event in events:
        if event["kind"] != "wounded":
            told.append(event)
            continue
        alike: list[Wounded] = [each for each in wounds if each["cause"] == event["cause"]]
        if event is alike[0]:
            counts = Counter(each["who"] for each in alike for _ in range(each["count"]))
            own: Wounded = {**alike[0], "count": counts.total()}
            summed: SummedWounds = {**own, "all": counts}
            told.append(summed if len(counts) > 1 else own)
    return told


def _particulars(t: Texts, event: StoryEvent) -> tuple[str, Words]:
    """Which wording of the event's text to use, and the lists that it needs, already worded."""
    match event["kind"]:
        case "demanded":
            return ("" if event["card"] else ".seat"), {}
        case "took" | "stole" | "discarded":
            return (".seen" if "closed" in event else ""), {}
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
            crowd: Words = {"names": names(t, people), "who": who(people[0])}
            return (".many" if len(people) > 1 else ""), crowd
        case "fought":
            winners = event["attackers" if event["won"] else "defenders"]
            tied = event["attack"] == event["defence"]
            return (".tie" if tied else ""), _crowd(t, winners)
        case "wounded" if "all" in event:
            hurt = ((names(t, [name]), count) for name, count in event["all"].items())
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
            swap = event["kind"] == "offered" and event["wants"]
            variant = ".asks" if not stake else ".swap" if swap else ""
            return variant, {"cards": stake}
        case _:
            return "", {}


def _crowd(t: Texts, people: Sequence[str]) -> Words:
    return {"names": names(t, people), "count": len(people)}


def _stake(t: Texts, event: Offered | Replied | Gave) -> str:
    cards = event["open"] + event["cards"] if "cards" in event else event["open"]
    parts = [card_names(t, cards, "acc")] if cards else []
    if event["closed"] and "cards" not in event:
        closed = t("lifeboat-closed-cards.acc", count=event["closed"])
        said = event["says"] and t("lifeboat-said-to-be", card=what(event["says"]))
        parts.append(f"{closed} {said}" if said else closed)
    return t.listed(parts)


def cite(event: StoryEvent) -> tuple[str, bool] | None:
    if event["kind"] in _WEATHERS_DOING:
        return f"weather-{_WEATHERS_DOING[event['kind']]}", False
    if event["kind"] == "weather":
        return f"weather-{event['weather']}", False
    decided = (
        event["kind"] in _RULINGS
        or event["rule"] in ("L-24", "L-43", "L-71")
        or (event["kind"] == "fought" and event["attack"] == event["defence"])
        or (event["kind"] == "provisions" and bool(event["unfed"]))
    )
    return (event["rule"], decided) if event["rule"] else None
