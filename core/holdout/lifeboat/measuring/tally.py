"""What the players did in a match, counted for the simulator."""

from collections.abc import Iterable, Iterator

from holdout.lifeboat.types.events import LifeboatEvent

_ACTIONS = {
    "rested": "rest",
    "rowed": "row",
    "offered_seat": "offer_seat",
    "stole": "steal",
    "healed": "heal",
    "raised_parasol": "raise_parasol",
    "signalled": "signal",
    "feast_proposed": "feast",
}
_DEALS = {"offered": "offered", "declined": "declined", "agreed": "seats_swapped"}


def tally(events: Iterable[LifeboatEvent]) -> Iterator[tuple[str, str]]:
    causes: dict[str, str] = {}
    dead: set[str] = set()
    previous = ""
    for event in events:
        kind = event["kind"]
        if kind in _ACTIONS:
            yield "actions", _ACTIONS[kind]
        if kind in _DEALS:
            yield "deals", _DEALS[kind]
        match event["kind"]:
            case "demanded":
                yield "actions", "demand_card" if event["card"] else "demand_seat"
            case "took" | "swapped" if event["rule"] == "L-24":
                yield "actions", "demand_card" if kind == "took" else "demand_seat"
            case "yielded":
                yield "fights", "yielded"
            case "joined":
                yield "fights", "joined"
            case "fought":
                yield "fights", "fought"
                yield "fights", "attack_won" if event["won"] else "defence_won"
            case "gave" if previous != "gave":
                yield "deals", "accepted"
            case "wounded":
                causes[event["who"]] = event["cause"]
            case "died" | "lost" if event["who"] not in dead:
                dead.add(event["who"])
                how = event.get("how", "dead")
                yield "deaths", "any"
                yield "deaths", causes.get(event["who"], "unknown") if how == "dead" else how
        previous = kind
