"""Staying alive: health, food, money, and the need at the end."""

from holdout.anarchy.bots.mind import Mind
from holdout.anarchy.cards import KIT, MEDIC, MEDICINE
from holdout.anarchy.rules.day.health import HUNGRY_DAYS_TO_ILLNESS
from holdout.anarchy.rules.master.shop import TICKET
from holdout.anarchy.talk_subjects import NextMove
from holdout.anarchy.types.moves import AnarchyMove, OfferMove, SellMove
from holdout.engine.bot import Decision

FEE = 30
LARDER_DAYS = 3


def because(move: NextMove | None, reason: str) -> Decision | None:
    return move and Decision(move, reason=reason)


def _saleable(mind: Mind, desperate: bool) -> list[str]:
    """What is not missed; and when it is life or death, anything but cheap clothes."""
    worth = mind.pack.worth
    faces = [move["card"] for move in mind.view["moves"] if move["type"] == "sell"]
    faces = [f for f in faces if f != mind.body["clothes"] or (desperate and worth(f) >= 40)]
    if mind.me["neighbours"]:
        faces = [f for f in faces if f in mind.me["cards"] and f != mind.body["home"]]
    if mind.is_unwell() and not mind.is_starving:
        faces = [f for f in faces if f not in (KIT, MEDICINE) or mind.count(f) > 1]
    if desperate:
        return faces
    kept = (face for face in faces if not mind.memory.did("bought", face))
    return [face for face in kept if mind.value(face, True) < 2 * worth(face)]


def raise_cash(mind: Mind, amount: int, desperate: bool = False) -> AnarchyMove | None:
    """Sell what is missed least, if selling can bring the purse up to the amount."""
    worth, held = mind.pack.worth, mind.me["at_hand"]
    faces = _saleable(mind, desperate)
    means = sum(worth(face) * held[face] for face in faces)
    if mind.me["locked"] or not 0 < amount - mind.me["purse"] <= means:
        return None
    face = min(faces, key=lambda f: mind.value(f, True) * 100 // worth(f))
    surplus = held[face] - mind.wanted.get(face, mind.pack[face].sort in ("weapon", "clothes"))
    sale: SellMove = {"type": "sell", "card": face}
    return {**sale, "count": surplus} if surplus > 1 else sale


def obtain(mind: Mind, face: str, reason: str, desperate: bool = False) -> Decision | None:
    if face not in mind.prices or mind.me["locked"] or mind.memory.did("sold", face):
        return None
    bought = because(mind.listed({"type": "buy", "card": face}), reason)
    return bought or because(raise_cash(mind, mind.prices[face], desperate), f"cash_for_{reason}")


def tend(mind: Mind) -> Decision | None:
    """Treat oneself and one's own; else find a medic."""
    for move in mind.view["moves"]:
        if move["type"] == "work" and move["deed"] != "fix_works":
            dear = mind.regard(move["to"]) > (0 if move["deed"] == "heal" else 15)
            if dear or move["to"] == mind.seat:
                return Decision(move, reason="mending")
    medics = [
        seat
        for seat in mind.reachable()
        if MEDIC in mind.people[seat]["shown"] and mind.people[seat]["wounds"] < 2
    ]
    return _stock_up(mind, medics) or _call_a_medic(mind, medics)


def _stock_up(mind: Mind, medics: list[int]) -> Decision | None:
    """Buy what a treatment will take. A medic who was seen buying a kit is trusted to bring it."""
    able = MEDIC in mind.me["cards"] and mind.body["wounds"] < 2
    dying = mind.is_unwell() and (able or bool(medics))
    bleeding = any(mind.is_fatal(mind.people[seat]["bleeds_until"]) for seat in mind.circle)
    brought = any(KIT in mind.guess[seat].buys for seat in medics) and not mind.me["perils"]
    wants = {
        MEDICINE: dying and mind.is_fatal(mind.body["ill_until"]),
        KIT: (dying and not brought) or (able and bleeding),
    }
    lacking = (face for face, wanted in wants.items() if wanted and not mind.count(face))
    return next(filter(None, (obtain(mind, face, "treatment", dying) for face in lacking)), None)


def _call_a_medic(mind: Mind, medics: list[int]) -> Decision | None:
    ill = mind.is_fatal(mind.body["ill_until"])
    if not ill and not (mind.body["wounds"] and not mind.body["treated"] and mind.days_left > 1):
        return None
    deed, dying = "cure" if ill else "heal", mind.is_unwell()
    if mind.may("withdraw") or (ill and not mind.count(MEDICINE) and not mind.me["perils"]):
        return None
    for seat in sorted(medics, key=lambda seat: -mind.regard(seat)):
        has_none = mind.memory.did("lacked", seat, KIT)
        equipped = mind.count(KIT) or (not has_none and (dying or KIT in mind.guess[seat].buys))
        retry = has_none and mind.memory.did(deed, seat) == 1
        fee = 0 if seat in mind.circle else FEE * (1 + dying)
        if dying and mind.may_approach(seat, deed, True) and (sale := raise_cash(mind, fee, True)):
            return Decision(sale, reason="cash_for_treatment")
        fee = min(fee, mind.me["purse"])
        plea: OfferMove = {"type": "offer", "to": seat, "deed": deed, "pay": fee}
        estranged = mind.is_foe(seat) or mind.memory.of[seat].wronged
        welcome = dying or (not estranged and (fee == FEE or seat in mind.circle))
        open_to_it = retry or mind.may_approach(seat, deed, dying)
        if equipped and welcome and open_to_it and mind.can(plea):
            return Decision(plea, reason="mending")
    return None


def is_hard_up(mind: Mind) -> bool:
    return "starve" in mind.me["perils"] or "hunger_sickens" in mind.me["worries"]


def provide(mind: Mind) -> Decision | None:
    """Keep a few days' food at home, and what a craving calls for."""
    if mind.shortfall > 0 and mind.meals < LARDER_DAYS * mind.mouths:
        foods = [face for face in mind.prices if mind.pack[face].sort == "food"]
        foods.sort(key=lambda f: mind.prices[f] * 10 // min(mind.meals_in(f), mind.shortfall))
        for face in foods:
            if step := obtain(mind, face, "food", is_hard_up(mind)):
                return step
    for effect in mind.need:
        due = effect.name == "crave" and -mind.day % effect.n < min(2, mind.days_left)
        lacking = due and not mind.count(effect.what)
        if lacking and (step := obtain(mind, effect.what, "craving", mind.body["wounds"] > 0)):
            return step
    if "eviction" in mind.me["worries"] and mind.days_left > 1:
        rent = mind.me["upkeep"] + mind.me["arrears"]
        return because(raise_cash(mind, rent), "cash_for_upkeep")
    return None


def ration(mind: Mind) -> Decision | None:
    """Use the hungry days that cost nothing, when food will not last."""
    me = mind.me
    third = (me["hungry_days"] + 1) % HUNGRY_DAYS_TO_ILLNESS == 0
    harmless = not (third and mind.view["options"]["hunger_sickens"]) or mind.days_left <= 2
    pinched = mind.shortfall * mind.day_of_food > me["purse"] and mind.day > 2
    wise = mind.temper.fasts or (harmless and pinched and not me["neighbours"])
    fasting = bool(wise and not me["hungry"])
    if fasting == me["fasting"] or me["fed"] or (fasting and not me["food_days"]):
        return None
    reason = "rationing" if fasting else "time_to_eat"
    return because({"type": "orders", "fasting": fasting}, reason)


def _gamble(mind: Mind, spare: int, tickets: int) -> Decision | None:
    """At the start, or with what will not be needed for food."""
    rich = spare + mind.wealth - mind.me["purse"] >= TICKET
    if not (rich or mind.day <= tickets) or mind.memory.did("lottery"):
        return None
    sale = raise_cash(mind, TICKET) if rich and not mind.town.is_closed("lottery") else None
    return because(mind.may("lottery"), "need") or because(sale, "cash_for_need")


def pursue_need(mind: Mind) -> Decision | None:
    if mind.is_withdrawing():
        return because(mind.may("leave") or mind.may("move_out"), "need")
    for effect, (have, asked) in zip(mind.goal_effects(), mind.me["goals"], strict=True):
        if have >= asked:
            continue
        spare = mind.me["purse"] - max(0, mind.shortfall) * mind.day_of_food
        if effect.what == "tickets" and (step := _gamble(mind, spare, asked)):
            return step
        if effect.what == "guests" and (spare >= 0 or mind.shortfall < 0) and mind.is_calm():
            dishes = (m["card"] for m in mind.view["moves"] if m["type"] == "eat" and m["card"])
            dish = min(dishes, key=mind.pack.worth, default=None)
            guest = max(mind.reachable(), key=mind.regard, default=None)
            if dish and guest is not None and mind.days_left <= 6 and not mind.memory.did("ate"):
                return because({"type": "eat", "card": dish, "seats": [guest]}, "need")
        if effect.name == "money" and mind.days_left == 1:
            lacking = asked - have + mind.me["upkeep"]
            return because(raise_cash(mind, mind.me["purse"] + lacking, True), "cash_for_need")
        if effect.name in ("dress", "fortress"):
            for face in mind.me["cards"]:
                if mind.serves_need(face) and (move := mind.listed({"type": "use", "card": face})):
                    return because(move, "need")
        if mind.days_left <= 4 and spare >= 0:
            for face in sorted(mind.prices, key=mind.prices.__getitem__):
                fits = mind.serves_need(face) and (mind.prices[face] <= spare or mind.shortfall < 1)
                new = effect.name == "hold" or face not in mind.me["cards"]
                if fits and new and (step := obtain(mind, face, "need")):
                    return step
    return None
