"""Thirst, the parasol and water (L-60 to L-63)."""

from dataclasses import dataclass

from holdout.engine.errors import IllegalMove
from holdout.lifeboat.cards import RAISED_PARASOL
from holdout.lifeboat.courage import Share
from holdout.lifeboat.courses import thirsts
from holdout.lifeboat.state import Anyone, Boat, Castaway, Hand, Step
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.prompts import ThirstPrompt


def _waters_per_thirst(boat: Boat) -> int:
    return 2 if boat.sky == "scorching_sun" else 1


def _wounds_due(boat: Boat, me: Castaway) -> int:
    """L-62. A thirst that got only half of its water is not slaked."""
    return -(-me.needs // _waters_per_thirst(boat))


@dataclass(slots=True, kw_only=True)
class Parch(Step):
    kind = "parch"
    card: int | None
    last: bool

    def run(self, boat: Boat) -> None:
        course = None if self.card is None else boat.cards.courses[self.card]
        for one in boat.aboard():
            if causes := thirsts(boat, one, course, self.last):
                one.today.thirsts += causes
                boat.emit(
                    {"kind": "thirsty", "rule": "L-60", "who": one.character, "causes": causes}
                )
                one.needs = (len(causes) - _shade(boat, one)) * _waters_per_thirst(boat)
        boat.then(Thirst())


def _shade(boat: Boat, me: Castaway) -> bool:
    """L-27: once a day, even if the parasol changes hands between a gale's two cards."""
    if RAISED_PARASOL not in me.open or me.today.shaded:
        return False
    raised = sum(one.open.count(RAISED_PARASOL) for one in boat.people)
    if sum(one.today.shaded for one in boat.people) >= raised:
        return False
    me.today.shaded = True
    boat.emit({"kind": "shaded", "rule": "L-27", "who": me.character})
    return True


def _drinks_last(me: Castaway) -> bool:
    return me.character == "wong" and me.conscious


@dataclass(slots=True, kw_only=True)
class Thirst(Anyone):
    """L-63: asked once for everyone else, then once more if Madame Wong is still thirsty.

    A drink leaves the passes standing: it takes no choice from anyone who has passed.
    """

    kind = "thirst"
    rule = "L-61"
    wong: bool = False

    def _drinkers(self, boat: Boat) -> list[Castaway]:
        return [one for one in boat.people if one.needs and _drinks_last(one) == self.wong]

    def prompt(self, boat: Boat, me: Castaway | None) -> ThirstPrompt:
        thirsty = [one for one in boat.aboard() if one.needs]
        drinkers = [one for one in thirsty if _drinks_last(one) == self.wong]
        return {
            "kind": "thirst",
            **self.heading(),
            "wounds": {one.character: _wounds_due(boat, one) for one in thirsty},
            "drinkers": [one.character for one in drinkers],
            "doomed": [o.character for o in drinkers if o.wounds + _wounds_due(boat, o) > o.size],
            "wong": self.wong,
        }

    def moves(self, boat: Boat, me: Castaway, closed: Hand) -> list[LifeboatMove]:
        if not me.holds("water", closed) or not me.conscious:
            return []
        return [{"type": "water", "target": one.character} for one in self._drinkers(boat)]

    def refusal(self, boat: Boat, me: Castaway, move: LifeboatMove) -> IllegalMove:
        if move["type"] != "water":
            return IllegalMove("not_now", self.rule)
        if not me.holds("water", me.closed):
            return IllegalMove("no_such_card", "L-61")
        if boat.named(move["target"]).needs:
            return IllegalMove("wong_drinks_last", "L-63")
        return IllegalMove("not_thirsty", "L-61")

    def answer(self, boat: Boat, me: Castaway, move: LifeboatMove) -> None:
        assert move["type"] == "water"
        drinker, wong = boat.named(move["target"]), boat.find("wong")
        boat.spend(me, "water")
        drinker.needs -= 1
        boat.emit(
            {"kind": "watered", "rule": "L-61", "who": me.character, "target": drinker.character}
        )
        if wong and wong is not drinker and wong.needs and wong.conscious:
            boat.then(Share(seat=wong.seat, drink="water", drinker=drinker.seat))

    def run(self, boat: Boat) -> None:
        if not self.wong and any(one.needs and _drinks_last(one) for one in boat.people):
            boat.then(Thirst(wong=True))
            return
        for one in boat.aboard():
            if one.needs:
                boat.wound(one, _wounds_due(boat, one), "thirst", "L-62")
                one.needs = 0
