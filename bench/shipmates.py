"""`python -m bench.shipmates GAMES [PART ...]`: the figures of `docs/lifeboat-bots.md`."""

import argparse
import multiprocessing
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import mean, stdev
from typing import Any, TypeVar, cast

from bench.released import Released
from holdout.engine.bot import Bot
from holdout.engine.bots.pool import BotPool
from holdout.engine.game import Game, Pack
from holdout.engine.record import Record, arrange
from holdout.lifeboat.bots.kinds import BoatBots
from holdout.lifeboat.bots.sailor import Sailor
from holdout.lifeboat.bots.tastes import SAILOR
from holdout.lifeboat.cards import cards_of
from holdout.lifeboat.game import Lifeboat
from holdout.runner.simulation import play_out
from holdout_cli.doings import doings

T = TypeVar("T")
SIX = ["lauren", "stephen", "captain", "mate", "frenchy", "kid"]
GIFT = ["water", "water", "jewels"]
MORALS = {"liar": replace(SAILOR, honour=0), "honest": replace(SAILOR, honour=1000)}


class MoreBots(BoatBots):
    """It also knows the levels `released LEVEL`, `liar` and `honest`."""

    def make(self, level: str, seat: int, seed: str, pack: Pack | None) -> Bot[Any, Any]:
        if level.startswith("released "):
            return Released(level.split()[1], seed)
        if level in MORALS:
            return Sailor(seed, cards_of(pack), MORALS[level])
        return super().make(level, seat, seed, pack)


class WithGuests(Lifeboat):
    bots = MoreBots()


def dealt(number: int, position: object = None) -> Record:
    rules = cast(Game, WithGuests())
    return Record(rules, arrange(rules, SIX, {}, f"figures:{number}", position))


def played(one: str, among: str, number: int) -> tuple[Record, Any]:
    """The one sits in seat `number % 6`."""
    record = dealt(number)
    play_out(record, [one if seat == number % 6 else among for seat in range(6)])
    return record, record.result()


def each_game(play: Callable[[int], T], games: int) -> list[T]:
    with multiprocessing.Pool() as pool:
        return pool.map(play, range(games))


def about(values: Sequence[float]) -> str:
    """The mean, and its 95% interval."""
    return f"{mean(values):.3f} ± {1.96 * stdev(values) / sqrt(len(values)):.3f}"


def _voyage(number: int) -> Counter[tuple[str, str]]:
    record, result = played("normal", "normal", number)
    did = Counter(doings(record))
    did.update(("wins", result["seats"][seat]["character"]) for seat in result["winners"])
    story: list[Any] = record.story(None)
    bargains = (e for e in story if e["kind"] == "offered" and e["wants"])
    did["deals", "proposed"] = sum(1 for _ in bargains)
    did["deals", "exchanged"] = sum(
        first["kind"] == second["kind"] == "gave" for first, second in pairwise(story)
    )
    did["game", "days"] = result["days"]
    return did


def voyages(games: int) -> Iterator[str]:
    results = each_game(_voyage, games)
    total = sum(results, Counter[tuple[str, str]]())
    actions = sum(count for (heading, _), count in total.items() if heading == "actions")
    yield f"actions that demand a seat: {total['actions', 'demand_seat'] / actions:.3f}"
    yield f"games in which nobody dies: {about([not r['deaths', 'any'] for r in results])}"
    for heading in ("wins", "game", "actions", "fights", "deals", "talk", "deaths"):
        counts = sorted((name, n / games) for (of, name), n in total.items() if of == heading)
        yield f"{heading}: " + ", ".join(f"{name} {n:.3f}" for name, n in counts)


def _backs(level: str, gift: bool, number: int) -> bool:
    """Anyone's fight with anyone over a seat, on the first day. Nobody pleads or pays for help."""
    chance = Random(number)
    giver, taker, foe = chance.sample(range(6), 3)
    attacker, defender = chance.sample([giver, foe], 2)
    people = [
        {"character": name, "friend": friend, "enemy": enemy, "closed": GIFT * (name == SIX[giver])}
        for name, friend, enemy in zip(
            SIX, chance.sample(SIX, 6), chance.sample(SIX, 6), strict=True
        )
    ]
    record = dealt(number, {"people": people, "turn": SIX[attacker]})
    crew = BotPool(record)
    if gift:
        record.play(giver, {"type": "offer", "target": SIX[taker], "closed": GIFT})
        _let(crew, record, taker, level)
    record.play(attacker, {"type": "demand_seat", "target": SIX[defender]})
    record.play(defender, {"type": "fight"})
    while not (fights := [e for e in cast(Any, record.story(None)) if e["kind"] == "fought"]):
        _let(crew, record, chance.choice(record.waiting_on()), level)
    return SIX[taker] in fights[0]["attackers" if giver == attacker else "defenders"]


def _let(crew: BotPool, record: Record, seat: int, level: str) -> None:
    decision = crew.decide(seat, level)
    assert decision
    record.play(seat, decision.move)


def gifts(games: int) -> Iterator[str]:
    for level in ("normal", "hard"):
        given, kept = (each_game(partial(_backs, level, gift), games) for gift in (True, False))
        yield f"{level} backs its giver: {about(given)}; with no gift: {about(kept)}"


def _fortune(one: str, among: str, number: int) -> tuple[bool, float, int]:
    """Whether the one won, the share of seats that did, and its score."""
    result, seat = played(one, among, number)[1], number % 6
    return seat in result["winners"], len(result["winners"]) / 6, result["seats"][seat]["score"]


def _contests(pairs: Sequence[tuple[str, str]], games: int) -> Iterator[str]:
    for one, among in pairs:
        wins, shares, _ = zip(*each_game(partial(_fortune, one, among), games), strict=True)
        yield f"{one} among {among}: wins {about(wins)}, fair share {mean(shares):.3f}"


def liars(games: int) -> Iterator[str]:
    liar, honest = (each_game(partial(_fortune, one, "normal"), games) for one in MORALS)
    for what, part in (("wins", 0), ("score", 2)):
        lying, keeping = ([game[part] for game in each] for each in (liar, honest))
        gaps = [a - b for a, b in zip(lying, keeping, strict=True)]
        yield f"{what}: liar {mean(lying):.3f}, honest {mean(keeping):.3f}, gap {about(gaps)}"


PARTS: dict[str, Callable[[int], Iterator[str]]] = {
    "voyages": voyages,
    "gifts": gifts,
    "released": partial(_contests, [(level, f"released {level}") for level in ("normal", "hard")]),
    "levels": partial(_contests, [("hard", "normal"), ("normal", "easy"), ("easy", "random")]),
    "liars": liars,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m bench.shipmates")
    parser.add_argument("games", type=int)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    arguments = parser.parse_args()
    if set(arguments.parts) - set(PARTS):
        parser.error(f"the parts are: {', '.join(PARTS)}")
    for name in arguments.parts or PARTS:
        for line in PARTS[name](arguments.games):
            print(line, flush=True)
