"""What the players did in a match, counted for the simulator."""

from collections.abc import Iterator, Sequence

from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.moves import AnarchyMove

_ACTIONS = ("bought", "sold", "lottery", "attacked", "threatened", "invited", "allied", "moved_in")


def tally(
    events: Sequence[AnarchyEvent], moves: Sequence[AnarchyMove]
) -> Iterator[tuple[str, str]]:
    # No event tells of an offer's last yes: only of each that leaves more to be given.
    ayes = sum(move["type"] == "accept" for move in moves)
    yield from [("deals", "accepted")] * (ayes - sum(e["kind"] == "agreed" for e in events))
    for event in events:
        match event["kind"]:
            case "works_started":
                yield "actions", "joint_works" if len(event["seats"]) > 1 else "works"
            case "fought":
                yield "fights", "fought"
                yield (
                    "fights",
                    "attack_won" if event["winner"] == event["seat"] else "attack_failed",
                )
            case "raided":
                yield "fights", "raid"
                yield "fights", "raid_won" if event["won"] else "raid_lost"
            case "gave_in" | "sided":
                yield "fights", event["kind"]
            case "offered" | "declined" | "withdrawn" | "fell_through":
                yield "deals", event["kind"]
            case "traded" if "give" in event and event["deed"] == "trade":
                if not (event["want"] or event["ask"]):
                    yield "deals", "gift"
            case "died":
                yield "deaths", "any"
                yield "deaths", event["cause"]
            case kind if kind in _ACTIONS:
                yield "actions", kind
