"""A match driven by characters' names, so that a rule test reads like the rule.

    boat = afloat(kid="2 wounds; closed water", mate="open knife oar; rowed", pile=[18])

Characters sit in the order of the rules. Unless `crew` says otherwise they are the base six.
"""

import pytest

from holdout import IllegalMove, new_match
from holdout.lifeboat.cards import CHARACTERS
from holdout.lifeboat.options import OPTIONS

BASE = "lauren stephen captain mate frenchy kid"
EIGHT = " ".join(CHARACTERS)
QUIET = 24
"""The navigation card that brings a gull and names nobody."""


def person(character, description):
    described = {"character": character}
    for part in filter(None, description.split("; ")):
        word, *rest = part.split()
        if word.isdigit():
            described["wounds"] = int(word)
        elif word in ("open", "closed"):
            described[word] = rest
        elif word in ("friend", "enemy"):
            described[word] = rest[0]
        elif word == "lost":
            described["lost"] = True
        else:
            described["markers"] = [word, *rest]
    return described


def afloat(crew=BASE, seed="test", **given):
    people = [person(name, given.pop(name, "")) for name in crew.split()]
    sky = given.pop("sky", None)
    options = {"cannibalism": True, "liquid_courage": True, "weather": bool(sky)}
    options |= {option.name: given.pop(option.name) for option in OPTIONS if option.name in given}
    position = {"people": people, "weather": sky, **given}
    return Voyage(new_match("lifeboat", crew.split(), seed, options, position=position))


def evening(card, **given):
    """Navigation begins, and this card is the only one in the pile."""
    boat = afloat(phase="navigation", pile=[card], **given)
    boat.pass_while("helm")
    return boat


class Voyage:
    def __init__(self, match):
        self.match = match
        self.seats = {one["character"]: one["seat"] for one in match.view(None)["boat"]}

    def __getitem__(self, name):
        view = self.view(name)
        return next(one for one in view["boat"] if one["character"] == name) | view["me"]

    def view(self, name=None):
        return self.match.view(self.seats.get(name))

    @property
    def state(self):
        return self.match._record.state

    @property
    def asking(self):
        return (self.view()["prompt"] or {}).get("kind")

    @property
    def waiting(self):
        return [name for name, seat in self.seats.items() if seat in self.match.waiting_on()]

    @property
    def order(self):
        return list(self.seats_now())

    def seats_now(self):
        return {one["character"]: one for one in self.view()["boat"]}

    @property
    def wounds(self):
        return {name: one["wounds"] for name, one in self.seats_now().items() if one["wounds"]}

    def play(self, name, kind, target=None, **fields):
        self.match.play(self.seats.get(name), _move(kind, target, fields))
        return self

    def can(self, name, kind, target=None, **fields):
        wanted = _move(kind, target, fields).items()
        return any(wanted <= move.items() for move in self.match.legal(self.seats.get(name)))

    def refuses(self, name, kind, target=None, **fields):
        """The refusal's code and rule. A refused move must not have been on offer."""
        assert _move(kind, target, fields) not in self.match.legal(self.seats.get(name))
        with pytest.raises(IllegalMove) as refusal:
            self.play(name, kind, target, **fields)
        return f"{refusal.value.code} {refusal.value.rule}"

    def everyone_passes(self):
        for name in self.waiting:
            self.play(name, "pass")
        return self

    def pass_while(self, *kinds):
        while self.asking in kinds:
            seat = self.match.waiting_on()[0]
            self.match.play(seat, self.match.legal(seat)[0])
        return self

    def to_morning(self):
        return self.pass_while("helm", "fall", "thirst", "share")

    def fight(self, attacker, defender, card=None):
        if card:
            self.play(attacker, "demand_card", defender, card=card)
        else:
            self.play(attacker, "demand_seat", defender)
        return self.play(defender, "fight")

    def told(self, kind, name=None):
        return [event for event in self.match.log(self.seats.get(name)) if event["kind"] == kind]

    def scores(self):
        return {one["character"]: one["score"] for one in self.match.result()["seats"]}


def _move(kind, target, fields):
    return {"type": kind, **({"target": target} if target else {}), **fields}
