"""What is in the box: the engine's own deal, and a bank that is small enough to cut out."""

from collections import Counter
from dataclasses import dataclass, replace

from holdout.anarchy.cards import RAGS, RATION, USEFUL
from holdout.anarchy.editions import LATEST
from holdout.anarchy.paper.deck import paper_pack
from holdout.anarchy.paper.money import NOTES_PER_CARD, in_notes
from holdout.anarchy.paper.plan import PaperPlan
from holdout.anarchy.rules.day.opening_deal import HANDS, deal
from holdout.anarchy.rules.master.shop import guard_bonus, restock
from holdout.anarchy.state import Player, Town, spread
from holdout.engine.game import Pack, Setup

SHEET = 9
PURSE = HANDS[0][1]
"""The places on a personal file for money and valuables."""
FOOD_A_HEAD = 3
NOTES_FOR_EIGHT = {100: 10, 50: 6, 20: 10, 10: 14, 5: 8}


@dataclass(frozen=True)
class PaperBank:
    """Each pile of cards. `gate` is not on sale: it is what refugees and the naked are given."""

    food: list[str]
    lottery: list[str]
    shop: list[str]
    gate: list[str]
    notes: list[int]


@dataclass(frozen=True)
class PaperHand:
    goods: list[str]
    valuables: list[str]
    notes: list[int]


@dataclass(frozen=True)
class PaperBox:
    plan: PaperPlan
    pack: Pack
    """In its paper form."""
    town: Town
    """As it was dealt. Nothing plays on in it."""
    bank: PaperBank

    def hand(self, seat: int) -> PaperHand:
        player, cards = self.town.players[seat], self.town.pack
        order = [sort for sorts, _ in HANDS for sort in sorts]
        faces = sorted(spread(player.cards), key=lambda face: order.index(cards[face].sort))
        valuables = [face for face in faces if cards.is_a(face, "valuable")]
        notes = in_notes(player.money, (PURSE - len(valuables)) * NOTES_PER_CARD)
        return PaperHand(faces[len(valuables) :], valuables, notes)

    def event_on(self, day: int) -> str | None:
        """A-05: none on the first day. A pack with few events goes round again."""
        events = self.town.events
        return events[(day - 2) % len(events)] if 1 < day <= self.town.options["days"] else None

    def town_on(self, day: int) -> Town:
        """The town to ask a rule about: everyone has their trait, and nobody has a card."""
        dealt = self.town
        players = [Player(seat=p.seat, host=p.seat, trait=p.trait) for p in dealt.players]
        return replace(dealt, players=players, day=day, event=self.event_on(day), dice=[])


def open_box(plan: PaperPlan) -> PaperBox:
    pack, numbers = paper_pack(plan.pack), [str(seat + 1) for seat in range(plan.players)]
    town = deal(Setup("anarchy", numbers, plan.options, str(plan.seed), pack=pack, rules=LATEST))
    return PaperBox(plan, pack, town, trim_bank(town))


def trim_bank(town: Town) -> PaperBank:
    """Leave in a new town's bank only what is printed."""
    cards, heads = town.pack, len(town.players)
    rest = town.chance.shuffled(spread(town.bank.vault) + spread(town.bank.shelf))

    def draw(count: int, *sorts: str) -> list[str]:
        faces = [face for face in rest if cards.is_a(face, *sorts)][:count]
        for face in faces:
            rest.remove(face)
        return sorted(faces)

    best = [_best_guard(town, rest, sort) for sort in ("weapon", "clothes", "home")]
    food = draw(_whole_sheets(FOOD_A_HEAD * heads), "food")
    lottery = draw(_whole_sheets(heads), *USEFUL)
    shop = _standing_stock(town) + [face for face in best if face]
    shop += draw(-(-heads // 4), "clothes") + draw(-(-heads // 8), "home")
    shop += draw(_whole_sheets(len(shop) + heads // 8) - len(shop), "weapon", "comfort")
    options, few = town.options, -(-heads // 4)
    gate = [RAGS] * few * (options["refugees"] or options["free_rags"])
    gate += [RATION] * few * options["refugees"]
    notes = [n for n, count in NOTES_FOR_EIGHT.items() for _ in range(-(-count * heads // 8))]
    town.bank.shelf, town.bank.vault = {}, dict(Counter(food + lottery + shop))
    town.bank.cash = sum(notes)
    restock(town)
    shop.sort(key=lambda face: (not cards[face].staple, cards[face].sort, face))
    return PaperBank(food, lottery, shop, gate, notes)


def _whole_sheets(cards: int) -> int:
    return -(-cards // SHEET) * SHEET


def _standing_stock(town: Town) -> list[str]:
    """The staples, and whatever else a production makes."""
    cards, heads = town.pack, len(town.players)
    staples = [card.id for card in map(cards.__getitem__, cards.rows) if card.staple]
    made = {each.name for works in cards.of("works") for each in works.yields} - {*staples}
    return staples * max(2, -(-heads // 5)) + sorted(made) * -(-heads // 10)


def _best_guard(town: Town, faces: list[str], sort: str) -> str | None:
    """A-37: the bank defends itself with it."""
    held = [town.pack[face] for face in sorted(faces) if town.pack.is_a(face, sort)]
    return max(held, key=guard_bonus).id if held else None
