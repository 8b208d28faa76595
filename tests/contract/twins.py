"""Two matches that differ only in what one seat cannot know, and what each then tells that seat."""

import random
from collections import Counter
from itertools import zip_longest

from holdout import IllegalMove
from holdout.engine.chance import Chance
from tests.contract.kit import clone, deal, kit_for, random_play, seats_of, take

GAMES = 3
ALIKE = 3
"""How many steps with the same kinds of event are tried, so that rare ones get their turn."""


def scrambled(record, seat, rng, *, same_dice=False):
    twin = clone(record)
    kit_for(record.game.id).scramble(twin.state, seat, rng)
    if not same_dice:
        twin.state.chance = Chance.from_seed(str(rng.random()))
    return twin


def final_steps(game, players, seed, rng):
    """Steps of a random game that cannot be taken back: the record before each, and the step."""
    record, rehearsal = deal(game, players, seed), deal(game, players, seed)
    steps, final = [], []
    for step in random_play(rehearsal, rng):
        final.append(not rehearsal.reversible)
        steps.append((step, len(rehearsal.entries)))
    final, met = [*final[1:], True], Counter()
    for (step, at), is_final in zip(steps, final, strict=True):
        kinds = frozenset(e.kind for entry in rehearsal.entries[at : at + 1] for e in entry.events)
        met[kinds] += is_final
        if is_final and met[kinds] <= ALIKE:
            yield record, step
        take(record, step)


def leaks(game, players):
    """For each step that was compared, the `(kind, field)` pairs that told a seat too much."""
    rng = random.Random(players)
    steps = (each for seed in range(GAMES) for each in final_steps(game, players, seed, rng))
    for record, step in steps:
        one = clone(record)
        take(one, step)
        onlookers = [seat for seat in seats_of(record) if seat != step.get("seat")]
        for seat in dict.fromkeys([None, step.get("seat"), rng.choice(onlookers)]):
            for same_dice in (True, False):
                other = scrambled(record, seat, rng, same_dice=same_dice)
                try:
                    take(other, step)
                except IllegalMove:
                    continue  # The mover holds other cards in the twin.
                yield _first_difference(record, one, other, seat)


def _first_difference(before, one, other, seat):
    """Once the rules have rightly shown different things, the two stories may part for good."""
    may_learn, start = kit_for(before.game.id).may_learn, len(before.entries)
    stories = (
        [told for entry in each.entries[start:] for e in entry.events if (told := e.told_to(seat))]
        for each in (one, other)
    )
    for ours, theirs in zip_longest(*stories, fillvalue={"kind": None}):
        if ours["kind"] != theirs["kind"]:
            told = [event for event in (ours, theirs) if event["kind"]]
            if any("kind" in may_learn(before.state, event, seat) for event in told):
                return set()
            return {(event["kind"], "kind") for event in told}
        if fields := {key for key in {*ours, *theirs} if ours.get(key) != theirs.get(key)}:
            return {(ours["kind"], key) for key in fields - may_learn(before.state, ours, seat)}
    return set()
