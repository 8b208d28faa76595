"""What the boat tells a player whose sheet has hidden it."""

from collections.abc import Iterator, Sequence

from holdout_web.games.lifeboat.context import BoatContext, StoryEvent


def befell(boat: BoatContext, events: Sequence[StoryEvent]) -> Iterator[str]:
    t, me = boat.t, boat.me
    if me is None:
        return
    suffered = {event["kind"] for event in events if me in _sufferers(event)}
    if not boat.alive(me):
        drowned = "lost" in suffered and boat.state(me) == "lost"
        if drowned or suffered & {"died", "wounded"}:
            yield t("meanwhile.died")
        return
    if "fell" in suffered:
        yield t("lifeboat-meanwhile.fell")
    if suffered & {"took", "stole"}:
        yield t("meanwhile.robbed")
    if "fainted" in suffered:
        yield t("lifeboat-meanwhile.fainted")
    elif "wounded" in suffered:
        yield t("meanwhile.wounded")
    if me in boat.asked and any(not event["kind"].startswith("table_") for event in events):
        yield t("lifeboat-meanwhile.asked")


def _sufferers(event: StoryEvent) -> Sequence[str]:
    match event:
        case {"kind": "fell", "people": people}:
            return people
        case {"kind": "took" | "stole", "target": target}:
            return [target]
        case {"kind": "died" | "lost" | "fainted" | "wounded", "who": who}:
            return [who]
        case _:
            return []
