"""What the contract suite needs to know of Rations."""


def random_options(rng, players):
    return {}


def census(camp):
    return sorted([*camp.laid, *camp.spent, *(card for hand in camp.hands for card in hand)])


def scramble(camp, seat, rng):
    piles = [camp.spent, *(hand for other, hand in enumerate(camp.hands) if other != seat)]
    face_down = [other for other in range(len(camp.laid)) if other != seat]
    cards = [*(card for pile in piles for card in pile), *(camp.laid[s] for s in face_down)]
    rng.shuffle(cards)
    for other in face_down:
        camp.laid[other] = cards.pop()
    for pile in piles:
        pile[:] = sorted(cards.pop() for _ in pile)


def extra_moves(view, rng):
    return [{"type": "lay", "place": rng.randint(-1, 3)}]


def may_learn(camp, event, seat):
    return {"seat", "card"} if event["kind"] == "fed" else set()
