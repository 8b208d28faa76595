"""Copies of the boat that hold no secret. A preview is the real rules, run on one of them."""

from dataclasses import dataclass, field
from typing import cast

from holdout.engine.chance import Chance
from holdout.engine.events import Event
from holdout.engine.options import Options
from holdout.lifeboat.cards import CLOSED, Cards
from holdout.lifeboat.state import Boat, Castaway, Quarrel, Today
from holdout.lifeboat.types.events import LifeboatEvent
from holdout.lifeboat.types.views import CastawayView, LifeboatView

_UNHEARD = Event("")


@dataclass(slots=True, kw_only=True)
class Rehearsal(Boat):
    """It keeps its events to itself."""

    told: list[LifeboatEvent] = field(default_factory=list[LifeboatEvent])

    def emit(self, event: LifeboatEvent) -> Event:
        self.told.append(event)
        return _UNHEARD


def public_copy(boat: Boat) -> Rehearsal:
    """With nothing still to happen, the decks empty, and every closed card a blank."""
    return Rehearsal(
        names=boat.names,
        chance=Chance(""),
        rules=boat.rules,
        cards=boat.cards,
        options=boat.options,
        kinds=boat.kinds,
        people=[_stand_in(one) for one in boat.people],
        order=boat.order.copy(),
        provisions=[],
        navigation=[],
        forecast=[],
        discards=boat.discards.copy(),
        weather=boat.weather,
        day=boat.day,
        phase=boat.phase,
        gulls=boat.gulls,
    )


def _stand_in(one: Castaway) -> Castaway:
    was = one.today
    today = Today(was.rowed, was.fought, was.drunk, was.opened, was.shaded, 0, was.thirsts.copy())
    closed = [CLOSED] * len(one.closed)
    return Castaway(
        one.seat, one.character, one.size, "", "", one.wounds, one.open.copy(), closed,
        one.lost, one.swimming, one.needs, today,
    )  # fmt: skip


def seen_in(view: LifeboatView, cards: Cards) -> Rehearsal:
    """The same from a view. That is enough for the day's actions, but not for the night."""
    seats = {one["character"]: one["seat"] for one in view["boat"]}
    boat = Rehearsal(
        names=view["names"],
        chance=Chance(""),
        rules=view["rules"],
        cards=cards,
        options=cast(Options, view["options"]),
        kinds={},
        people=[_as_seen(one) for one in sorted(view["boat"], key=lambda one: one["seat"])],
        order=list(seats.values()),
        provisions=[CLOSED] * view["provisions"],
        navigation=[],
        forecast=[],
        weather=view["weather"],
        day=view["day"],
        phase=view["phase"],
        gulls=view["gulls"],
    )
    if shown := view["quarrel"]:
        attackers, defenders, flares = (
            [seats[name] for name in shown[part]] for part in ("attackers", "defenders", "flares")
        )
        stage, over = shown["stage"], shown["over"]
        boat.quarrel = Quarrel(stage, over, attackers, defenders, shown["card"], flares=flares)
    return boat


def _as_seen(one: CastawayView) -> Castaway:
    marked = one["markers"]
    return Castaway(
        seat=one["seat"],
        character=one["character"],
        size=one["size"],
        friend="",
        enemy="",
        wounds=one["wounds"],
        open=one["open"].copy(),
        closed=[CLOSED] * one["closed"],
        lost=one["condition"] == "lost",
        swimming=one["swimming"],
        needs=one["needs"],
        today=Today(rowed="rowed" in marked, fought="fought" in marked, drunk="drunk" in marked),
    )


def run_out(copy: Boat) -> None:
    """All that is still to happen does, with everyone passing."""
    while copy.stack:
        copy.run_next()


def run_to_question(copy: Boat) -> None:
    """The same, but only until somebody would be asked."""
    while copy.stack and not copy.stack[-1].asks(copy):
        copy.run_next()


def falls(copy: Rehearsal) -> list[str]:
    """Who fell in, once for each fall."""
    return [name for event in copy.told if event["kind"] == "fell" for name in event["people"]]


def thirst_left(copy: Rehearsal) -> dict[str, int]:
    """L-62: the thirsts that were not slaked in it, by the wounds that they left."""
    return {
        event["who"]: event["count"]
        for event in copy.told
        if event["kind"] == "wounded" and event["cause"] == "thirst"
    }


def deaths(boat: Boat, copy: Rehearsal) -> list[Castaway]:
    """Those who are alive in the boat and not in its copy, as they are there. From the bow."""
    now, then = boat.people, copy.people
    return [then[seat] for seat in boat.order if not then[seat].alive and now[seat].alive]
