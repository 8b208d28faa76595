"""Productions: alone or with a partner, whichever pays better, and keeping them in repair."""

from collections.abc import Iterator

from holdout.anarchy.bots.living import FEE, because, obtain
from holdout.anarchy.bots.mind import Mind
from holdout.anarchy.cards import MECHANIC, TOOLS, Card
from holdout.anarchy.rules.production.productions import FULL_DAYS
from holdout.anarchy.types.moves import OfferMove
from holdout.anarchy.types.views import DealInFull
from holdout.engine.bot import Decision

WORTH_THE_TROUBLE = 40


def advertise(mind: Mind) -> Decision | None:
    """A craft that nobody knows of earns no fees, and finds no partner."""
    for face in mind.me["cards"]:
        useful = any(face in card.roles for card in mind.pack.of("works"))
        if useful and (move := mind.listed({"type": "show", "card": face, "to": None})):
            return because(move, "fees")
    return None


def _product(mind: Mind, card: Card) -> tuple[int, str]:
    """A day's takings, and what to make for them."""
    return max((mind.pack.worth(each.name) * each.n, each.name) for each in card.yields)


def _crafts(mind: Mind, partner: int | None) -> list[str]:
    return [*mind.me["cards"], *(() if partner is None else mind.people[partner]["shown"])]


def _to_buy(mind: Mind, card: Card, partner: int | None) -> list[str]:
    theirs = () if partner is None else (*mind.people[partner]["shown"], *mind.guess[partner].buys)
    return [face for face in card.gear if not mind.count(face) and face not in theirs]


def _takings(mind: Mind, card: Card, partner: int | None) -> float:
    """The whole yield to the end. With no mechanic in the crew, it soon runs down."""
    days = mind.days_left - 1
    if MECHANIC not in _crafts(mind, partner):
        days = min(days, FULL_DAYS + 1) + max(0, days - FULL_DAYS - 1) / 4
    return _product(mind, card)[0] * days


def _plans(mind: Mind) -> Iterator[tuple[float, Card, int | None]]:
    """What each that is within reach would bring this bot."""
    busy = [seat for works in mind.view["works"] for seat in works["crew"]]
    partners = [
        seat
        for seat in (mind.reachable() if mind.temper.sociable else ())
        if seat not in busy and mind.people[seat]["shown"] and mind.people[seat]["wounds"] < 2
        if not mind.is_foe(seat) and mind.may_approach(seat, "works")
    ]
    for card in mind.pack.of("works"):
        own = [role in mind.me["cards"] for role in card.roles]
        backer = mind.temper.invests and bool(card.gear)
        for partner in [None] if all(own) else partners if any(own) or backer else ():
            gear = _to_buy(mind, card, partner)
            cost = sum(mind.prices.get(face, 10_000) for face in gear)
            if set(card.roles) <= set(_crafts(mind, partner)) and cost <= mind.wealth:
                share = 1 if partner is None else 0.5
                yield share * _takings(mind, card, partner) - cost, card, partner


def work(mind: Mind) -> Decision | None:
    if mind.works and (step := _keep_up(mind)):
        return step
    alone = not mind.works or mind.works["crew"] == [mind.seat]
    if not mind.temper.makes or not alone or mind.body["wounds"] > 1 or mind.may("withdraw"):
        return None
    present = _takings(mind, mind.pack[mind.works["kind"]], None) if mind.works else 0
    for gain, card, partner in sorted(_plans(mind), key=lambda plan: -plan[0]):
        if gain > present + WORTH_THE_TROUBLE and (step := _found(mind, card, partner)):
            return step
    return None


def _found(mind: Mind, card: Card, partner: int | None) -> Decision | None:
    if gear := _to_buy(mind, card, partner):
        return obtain(mind, gear[0], "equipment")
    product = _product(mind, card)[1]
    if partner is None:
        return because(
            mind.listed({"type": "produce", "works": card.id, "card": product}), "production"
        )
    if mind.works:
        return because(mind.may("quit"), "better_works")
    offer: OfferMove = {
        "type": "offer",
        "to": partner,
        "deed": "works",
        "works": card.id,
        "card": product,
    }
    return Decision(offer, reason="partnership") if mind.can(offer) else None


def _keep_up(mind: Mind) -> Decision | None:
    assert mind.works
    for face in mind.pack[mind.works["kind"]].gear if len(mind.works["crew"]) == 1 else ():
        if not mind.count(face) and (step := obtain(mind, face, "equipment")):
            return step
    if mind.works["wear"] < FULL_DAYS or mind.days_left < 2:
        return None
    if move := mind.listed({"type": "work", "deed": "fix_works", "to": mind.seat}):
        return because(move, "mending")
    for seat in mind.reachable() if not mind.may("withdraw") else ():
        person, ours = mind.people[seat], seat in (*mind.circle, *mind.works["crew"])
        forges = any(seat in works["crew"] for works in mind.view["works"])
        equipped = mind.count(TOOLS) or TOOLS in mind.guess[seat].buys or forges
        offer: OfferMove = {
            "type": "offer",
            "to": seat,
            "deed": "fix_works",
            "pay": FEE * (not ours),
        }
        able = MECHANIC in person["shown"] and equipped and not mind.is_foe(seat)
        if able and mind.may_approach(seat, "fix_works", ours) and mind.can(offer):
            return Decision(offer, reason="mending")
    return None


def worth_of_joining(mind: Mind, deal: DealInFull) -> float:
    """Against what this bot would do by itself."""
    card, takers = mind.pack[deal["works"] or ""], deal["takers"]
    share = takers.count(mind.seat) / len(takers) * _takings(mind, card, deal["sender"])
    own = [gain for gain, _, partner in _plans(mind) if partner is None and mind.temper.makes]
    return share - max(own, default=0) * 0.8 - WORTH_THE_TROUBLE
