"""Seeded random positions, crowded with what previews have to get right."""

from holdout.anarchy.cards import open_pack
from tests.anarchy.contract_kit import random_options
from tests.anarchy.street import Street
from tests.contract.test_contract import attempt

PACK = open_pack(None)


def ids(*sorts):
    return [card.id for card in PACK.of(*sorts)]


def _person(rng, day):
    foods = [*ids("food"), "fridge:2", "fridge:1", "potatoes:1", "scraps", "scraps"]
    cards = rng.choices(foods, k=rng.choice([0, 0, 1, 1, 2]))
    things = [*ids("weapon", "comfort", "knowledge", "valuable"), "bat:0", "medic", "bottle"]
    cards += rng.choices(things, k=rng.randrange(5))
    naked = rng.random() < 0.12
    person = {
        "cards": cards if naked else [*cards, rng.choice(ids("clothes"))],
        "shown": [face for face in cards if rng.random() < 0.3],
        "naked": naked,
        "money": rng.choice([0, 0, 20, 105, 400]),
        "need": rng.choice(ids("need")),
        "trait": rng.choice(ids("trait")),
        "hungry": rng.random() < 0.4,
        "hungry_days": rng.randrange(4),
        "wounds": rng.choice([0, 0, 0, 1, 2]),
        "wear": rng.randrange(6),
    }
    return person | ({"ill_until": day + rng.randrange(3)} if rng.random() < 0.15 else {})


def random_street(rng, **options):
    options = random_options(rng, 8) | {"human_master": False, "days": 13} | options
    size, day = rng.randint(4, 8), rng.choice([1, 3, 5, 6, 6, 12, 13, 13])
    first = int(options["human_master"])
    people, works, host, room = [_person(rng, day) for _ in range(size)], [], 0, 0
    for seat, person in list(enumerate(people))[first:]:
        person["ward"] = (seat + 1) % size
        if room and rng.random() < 0.7:
            person["host"], room = host, room - 1
        else:
            home = rng.choice(ids("home"))
            person["cards"].append(home)
            person["unpaid"] = rng.choice([0, 0, 1, 2])
            host, room = seat, PACK[home].places - 1
        if rng.random() < 0.2:
            person["cards"].append("chemist")
            works.append({"kind": "lab", "product": "dose", "crew": [seat]})
    members = rng.sample(range(first, size), min(size - first, rng.choice([0, 2, 3, 4])))
    for seat in members[: options["alliance_limit"]]:
        people[seat]["alliance"] = 0
    street = Street(
        *people,
        options=options,
        rules=rng.choice([1, 2, 2]),
        day=day,
        event=rng.choice([*ids("event"), "stocktaking", "patrol"]),
        works=works,
        shelf=rng.sample([*ids("food", "weapon"), "gold"], 4),
        vault=rng.sample(ids("weapon", "comfort"), rng.randrange(3)),
    )
    _go_about_the_day(street, rng)
    return street


def _go_about_the_day(street, rng):
    seats = [player.seat for player in street.town.living()]
    for seat in rng.choices(seats, k=len(seats)):
        meals = [move for move in street.record.legal(seat) if move["type"] == "eat"]
        orders = [
            {"fasting": True},
            {"pays_upkeep": False},
            {"menu": rng.choice(ids("food"))},
            *[{"guests": rng.sample(seats, 2)}] * 3,
        ]
        moves = [*({"type": "orders", **order} for order in orders), *meals[:2]]
        attempt(street.record, seat, rng.choice(moves))
