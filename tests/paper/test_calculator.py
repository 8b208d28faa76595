"""The calculator, given only what a master sees, agrees with whole matches of the engine."""

import random

import pytest

from holdout.anarchy import Anarchy
from holdout.anarchy.paper.box import open_box
from holdout.anarchy.paper.calculator import distinct_homes, fight_cards, settle_fight, settle_raid
from holdout.anarchy.paper.plan import plan_game
from holdout.anarchy.rules.fighting import spoils
from holdout.anarchy.rules.fighting.tolls import GIVING_IN
from holdout.anarchy.rules.resources.holdings import weapon_of
from holdout.anarchy.state import are_close
from holdout.engine.record import Record, arrange

SEATS = range(8)


def random_town(rng, alliances):
    """A box, and a match on one of its days in which everyone holds cards at random."""
    options = {"timed": False, "mercy": rng.random() < 0.5}
    box = open_box(plan_game(len(SEATS), rng.randrange(1000), options))
    day = rng.choice([d for d in range(1, 14) if not box.town_on(d).is_closed("streets")])

    def some(count, *sorts):
        return [card.id for card in rng.sample(box.town.pack.of(*sorts), count)]

    players = [
        {
            "trait": box.town.players[seat].trait,
            "cards": some(rng.randrange(3), "weapon") + some(1, "clothes") + some(2, "food"),
            "money": rng.randrange(400),
            "wounds": rng.choice([0, 0, 1]),
        }
        | ({} if alliances[seat] is None else {"alliance": alliances[seat]})
        for seat in SEATS
    ]
    for seat, player in enumerate(players):
        player["cards"] += some(rng.randrange(4), "comfort", "knowledge")
        if seat > 3 and rng.random() < 0.4:
            player["host"] = seat - 4
        else:
            homes = [card.id for card in box.town.pack.of("home") if card.places > 1]
            player |= {
                "cards": [*player["cards"], rng.choice(homes)],
                "unpaid": rng.randrange(5) // 4,
            }
    position = {"day": day, "players": players, "vault": ["rifle"]}
    position |= {"event": box.event_on(day)} if day > 1 else {}
    names = [str(seat) for seat in SEATS]
    setup = arrange(Anarchy(), names, box.plan.options, rng.randrange(1000), position, box.pack)
    return box, Record(Anarchy(), setup)


def shown(town):
    """What each player would show the master."""
    counting = {card.id for card in fight_cards(town.pack)}

    def cards(player):
        comforts = (
            f for p in town.household(player) for f in p.cards if town.pack.is_a(f, "comfort")
        )
        known = (face for face in player.cards if town.pack.is_a(face, "knowledge"))
        return sorted({*comforts, *known, player.clothes} & counting)

    return [
        {"seat": p.seat, "weapon": weapon_of(town, p), "cards": cards(p), "wounds": p.wounds}
        for p in town.players
    ]


def side(throws, seen, hosts):
    principal = throws[0]["seat"]
    return [
        seen[t["seat"]]
        | {"dice": sum(t["dice"]), "neighbour": hosts[t["seat"]] == hosts[principal]}
        for t in throws
    ]


def with_sums(throws):
    return [throw | {"dice": sum(throw["dice"])} for throw in throws]


def told(record, kind):
    return next((event for event in record.revealed_story() if event["kind"] == kind), None)


def answer_until(record, kind, rng):
    while not told(record, kind):
        seat = next(ask.seat for ask in record.state.fights[0].asks)
        record.play(seat, rng.choice([m for m in record.legal(seat) if m["type"] == "side"]))


@pytest.mark.parametrize("batch", range(3))
def test_it_agrees_with_the_engine_on_random_fights(batch, monkeypatch):
    rng, stakes, met = random.Random(batch), [], set()
    seize = spoils.seize

    def noting(town, fight, picked):
        stakes.append((len(spoils.stake(town, fight)), fight.share, fight.may_kill))
        seize(town, fight, picked)

    monkeypatch.setattr(spoils, "seize", noting)
    for _ in range(100):
        box, record = random_town(rng, [0, 1, 0, 1, None, None, 0, None])
        town, where = record.state, rng.choice(["person", "home"])
        attacker, target = rng.sample(town.players, 2)
        seen, hosts, host = shown(town), [p.host for p in town.players], town.players[target.host]
        walls = 0 if host.unpaid else town.pack[host.home].bonus
        home = next((card.id for card in distinct_homes(town.pack) if card.bonus == walls), None)
        record.play(attacker.seat, {"type": "attack", "to": target.seat, "where": where})
        answer_until(record, "fought", rng)
        fought = told(record, "fought")
        slip = {side_: side(fought[side_], seen, hosts) for side_ in ("attack", "defence")}
        slip |= {"where": where, "home": home, "among_friends": are_close(attacker, target)}
        result = settle_fight(box.town_on(town.day), slip)
        for key in ("totals", "walls", "winner"):
            assert result.fought[key] == fought[key]
        for key in ("attack", "defence"):
            assert with_sums(result.fought[key]) == with_sums(fought[key])
            met |= {throw["weight"] for throw in fought[key]} | {t["ruined"] for t in fought[key]}
        if result.toll:
            assert result.wounds == town.players[result.loser].wounds
            for fight in list(town.fights):
                record.play(fight.winner, {"type": "take", "fight": fight.id, "cards": []})
            count, share, may_kill = stakes[-1]
            assert (result.toll.share(count), result.toll.may_kill) == (share, may_kill)
            met |= {f"1/{result.toll.parts}", result.toll.may_kill and "kill"}
    assert met >= {7, 9, 10, True, "1/1", "1/2", "1/4", "kill"}


def test_it_agrees_with_the_engine_on_random_raids():
    rng, outcomes = random.Random(0), set()
    for _ in range(40):
        size = rng.randrange(2, 7)
        box, record = random_town(rng, [0 if seat < size else None for seat in SEATS])
        town = record.state
        seen = shown(town)
        record.play(0, next(move for move in record.legal(0) if move.get("deed") == "raid"))
        for seat in range(1, size):
            record.play(seat, next(m for m in record.legal(seat) if m["type"] == "accept"))
        raided = told(record, "raided")
        slip = {"attack": side(raided["attack"], seen, SEATS), "dice": sum(raided["dice"])}
        ours = settle_raid(box.town_on(town.day), slip | {"guard": raided["guard"]})
        assert (ours["totals"], ours["won"]) == (raided["totals"], raided["won"])
        assert with_sums(ours["attack"]) == with_sums(raided["attack"])
        outcomes.add(raided["won"])
    assert outcomes == {True, False}


def test_it_agrees_with_the_engine_on_threats():
    rng = random.Random(0)
    for _ in range(20):
        _, record = random_town(rng, [None] * len(SEATS))
        town = record.state
        count = len(spoils.resources(town, town.players[1]))
        record.play(0, {"type": "threaten", "to": 1, "where": "person"})
        record.play(1, {"type": "give_in", "fight": 1})
        assert town.fights[0].share == GIVING_IN.share(count) == max(1, count // 4)
