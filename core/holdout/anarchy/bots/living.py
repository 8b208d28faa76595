"""Staying alive: health, food, money, and the need at the end."""

from holdout.anarchy.bots.mind import Mind
from holdout.anarchy.cards import KIT, MEDIC, MEDICINE
from holdout.anarchy.health import HUNGRY_DAYS_TO_ILLNESS
from holdout.anarchy.types.moves import AnarchyMove, SellMove

FEE = 30
LARDER_DAYS = 3


def raise_cash(mind: Mind, desperate: bool) -> AnarchyMove | None:
    """Sell what is missed least; and when it is life or death, anything but the clothes."""
    worth = mind.pack.worth
    faces = [move["card"] for move in mind.view["moves"] if move["type"] == "sell"]
    faces = [f for f in faces if f != mind.body["clothes"] or (desperate and worth(f) >= 40)]
    if mind.me["neighbours"]:
        faces = [f for f in faces if f in mind.me["cards"] and f != mind.body["home"]]
    if not desperate:
        faces = [face for face in faces if mind.value(face, True) < 2 * worth(face)]
    face = min(faces, key=lambda f: mind.value(f, True) * 100 // worth(f), default=None)
    if face is None:
        return None
    surplus = mind.me["at_hand"][face] - max(1, mind.wanted.get(face, 0))
    sale: SellMove = {"type": "sell", "card": face}
    return {**sale, "count": surplus} if surplus > 1 else sale


def obtain(mind: Mind, face: str, desperate: bool = False) -> AnarchyMove | None:
    if face not in mind.prices or not mind.body["clothes"] or mind.me["locked"]:
        return None
    if move := mind.listed({"type": "buy", "card": face}):
        return move
    if mind.me["purse"] >= mind.prices[face]:
        return None
    spare = (
        f
        for f in mind.me["cards"]
        if f not in mind.wanted and mind.listed({"type": "sell", "card": f})
    )
    within_reach = mind.me["purse"] + sum(map(mind.pack.worth, spare)) >= mind.prices[face]
    return raise_cash(mind, desperate) if within_reach and mind.once("sell", times=12) else None


def tend(mind: Mind) -> AnarchyMove | None:
    """Treat and repair for oneself and one's own; else find a medic."""
    for move in mind.view["moves"]:
        if move["type"] != "work" or move["to"] not in (mind.seat, *mind.circle):
            continue
        if move["deed"] != "fix_works" or _is_worn(mind, move["to"]):
            return move
    ill = mind.is_fatal(mind.body["ill_until"])
    if not ill and not (mind.body["wounds"] and not mind.body["treated"]):
        return None
    fit = [seat for seat in mind.reachable() if mind.people[seat]["wounds"] < 2]
    medics = [seat for seat in fit if MEDIC in mind.people[seat]["shown"]]
    if mind.is_unwell() and (medics or MEDIC in mind.me["cards"]):
        for face in (MEDICINE, KIT) if ill else (KIT,):
            asked_in_vain = face == MEDICINE or MEDIC in mind.me["cards"] or mind.me["perils"]
            if asked_in_vain and not mind.count(face) and (move := obtain(mind, face, True)):
                return move
    if any(deal["sender"] == mind.seat for deal in mind.deals):
        return None
    strangers = mind.chance.shuffled(fit) if mind.is_unwell() else []
    for seat in (*medics, *strangers):
        if mind.once("medic", seat, mind.count(KIT), mind.count(MEDICINE)):
            if seat not in medics and not mind.once("plea", times=4):
                break
            fee = 0 if seat in mind.circle else min(FEE, mind.me["purse"])
            return {"type": "offer", "to": seat, "deed": "cure" if ill else "heal", "pay": fee}
    return None


def _is_worn(mind: Mind, seat: int) -> bool:
    return any(seat in works["crew"] and works["wear"] >= 3 for works in mind.view["works"])


def provide(mind: Mind) -> AnarchyMove | None:
    """Keep a few days' food at home, and what a craving calls for."""
    starving = "starve" in mind.me["perils"] or "hunger_sickens" in mind.me["worries"]
    if mind.shortfall > 0 and mind.meals < LARDER_DAYS * mind.mouths:
        foods = [face for face in mind.prices if mind.pack[face].sort == "food"]
        foods.sort(key=lambda f: mind.prices[f] * 10 // min(mind.meals_in(f), mind.shortfall))
        for face in foods:
            if move := obtain(mind, face, starving):
                return move
    for effect in mind.need:
        due = effect.name == "crave" and -mind.view["day"] % effect.n < min(2, mind.days_left)
        if due and not mind.count(effect.what) and (move := obtain(mind, effect.what)):
            return move
    if "eviction" in mind.me["worries"] and mind.days_left > 1 and mind.once("rent", times=3):
        return raise_cash(mind, False)
    return None


def ration(mind: Mind) -> AnarchyMove | None:
    """Use the hungry days that cost nothing, when food will not last."""
    me = mind.me
    third = (me["hungry_days"] + 1) % HUNGRY_DAYS_TO_ILLNESS == 0
    harmless = not (third and mind.view["options"]["hunger_sickens"]) or mind.days_left <= 2
    pinched = mind.shortfall * mind.day_of_food > me["purse"] and mind.view["day"] > 2
    wise = mind.temper.fasts or (harmless and pinched and not me["neighbours"])
    fasting = bool(wise and not me["hungry"] and not me["fed"])
    if fasting != me["fasting"] and mind.once("fast", times=4):
        return {"type": "orders", "fasting": fasting}
    return None


def pursue_need(mind: Mind) -> AnarchyMove | None:
    if mind.is_withdrawing():
        return mind.may("leave") or mind.may("move_out")
    for effect, (have, asked) in zip(mind.goal_effects(), mind.me["goals"], strict=True):
        if have >= asked:
            continue
        spare = mind.me["purse"] - max(0, mind.shortfall) * mind.day_of_food
        if effect.what == "tickets" and (spare >= 100 or mind.view["day"] <= asked):
            return mind.may("lottery")
        if effect.what == "guests" and (spare >= 0 or mind.shortfall < 0) and mind.is_calm():
            dishes = (m["card"] for m in mind.view["moves"] if m["type"] == "eat" and m["card"])
            dish, guests = min(dishes, key=mind.pack.worth, default=None), mind.reachable()
            if dish and guests and mind.days_left <= 6 and mind.once("treat"):
                return {"type": "eat", "card": dish, "seats": [mind.chance.pick(guests)]}
        if effect.name == "money" and mind.days_left == 1 and mind.once("cash", times=20):
            return raise_cash(mind, True)
        if effect.name in ("dress", "fortress"):
            for face in mind.me["cards"]:
                if mind.serves_need(face) and (move := mind.listed({"type": "use", "card": face})):
                    return move
        if mind.days_left <= 4 and spare >= 0:
            for face in sorted(mind.prices, key=mind.prices.__getitem__):
                fits = mind.serves_need(face) and (mind.prices[face] <= spare or mind.shortfall < 1)
                if fits and mind.once("goal", times=12) and (move := obtain(mind, face)):
                    return move
    return None


def work(mind: Mind) -> AnarchyMove | None:
    """Start the best production within reach, buying its equipment if that will pay."""
    if not mind.temper.makes or mind.days_left < 3:
        return None
    works = mind.works
    if works is None:
        plans = [move for move in mind.view["moves"] if move["type"] == "produce"]
        if plans:
            return max(plans, key=lambda move: _takings(mind, move["works"], move["card"]))
    for face, count in mind.wanted.items():
        gear = any(face in card.gear for card in mind.pack.of("works"))
        if gear and mind.count(face) < count and (move := obtain(mind, face)):
            return move
    if works and works["wear"] >= 3 and mind.is_calm():
        for seat in mind.reachable():
            person = mind.people[seat]
            if "mechanic" in person["shown"] and person["wounds"] < 2 and mind.once("fix", seat):
                fee = 0 if seat in mind.circle else min(FEE, mind.me["purse"])
                return {"type": "offer", "to": seat, "deed": "fix_works", "pay": fee}
    knows = any(role in mind.me["cards"] for card in mind.pack.of("works") for role in card.roles)
    if mind.temper.invests and not knows and mind.view["day"] <= 3:
        return _hire(mind)
    return None


def _takings(mind: Mind, kind: str, product: str) -> int:
    return mind.pack.worth(product) * sum(y.n for y in mind.pack[kind].yields if y.name == product)


def _hire(mind: Mind) -> AnarchyMove | None:
    """With no craft of one's own, put up the equipment for someone else's, and share the yield."""
    busy = [seat for works in mind.view["works"] for seat in works["crew"]]
    if mind.works or mind.body["wounds"] > 1:
        return None
    for seat in mind.reachable():
        person = mind.people[seat]
        for card in mind.pack.of("works") if seat not in busy and person["wounds"] < 2 else ():
            if all(role in person["shown"] for role in card.roles):
                if gear := [face for face in card.gear if not mind.count(face)]:
                    return obtain(mind, gear[0])
                if mind.once("hire", seat):
                    product = card.yields[0].name
                    return {
                        "type": "offer",
                        "to": seat,
                        "deed": "works",
                        "works": card.id,
                        "card": product,
                    }
    return None


def advertise(mind: Mind) -> AnarchyMove | None:
    """A craft that nobody knows of earns no fees."""
    for face in mind.me["cards"]:
        useful = any(face in card.roles for card in mind.pack.of("works"))
        if useful and (move := mind.listed({"type": "show", "card": face, "to": None})):
            return move
    return None
