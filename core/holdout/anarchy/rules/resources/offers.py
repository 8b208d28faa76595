"""Everything that takes consent: the offer, its answers and its payment (A-11).

What is particular to a deed is in its own class, which `deeds.py` names.

An offer reserves nothing. If its maker can no longer honour it, it falls through when accepted:
a refusal would tell the other side what the maker holds.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from holdout.anarchy.cards import ANY_FOOD
from holdout.anarchy.moves.deed_by_name import DEEDS
from holdout.anarchy.moves.kinds import Act, SettlingMove, Spendable, passes
from holdout.anarchy.rules.fighting import raids
from holdout.anarchy.rules.resources import homes
from holdout.anarchy.rules.resources.holdings import (
    at_hand,
    check_means,
    living_player,
    lose,
    owner_of,
    spend,
)
from holdout.anarchy.rules.resources.meals import food_among, places_at
from holdout.anarchy.state import Deal, Job, Player, Town, add, can_meet
from holdout.anarchy.types.events import OfferAnswered, SecretTerms
from holdout.anarchy.types.moves import AcceptMove, DeclineMove, OfferMove, WithdrawMove
from holdout.engine.errors import IllegalMove

CARD_LIMIT, MONEY_LIMIT = 40, 1_000_000


class Offer(Act[OfferMove]):
    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[OfferMove]:
        """A raid is the one offer with no terms to choose."""
        if player.alliance is not None and passes(raids.check_raid, town, player):
            yield {"type": "offer", "deed": "raid"}

    def play(self, town: Town, player: Player, move: OfferMove) -> None:
        job = Job(deed=move.get("deed", "trade"), card=move.get("card"), works=move.get("works"))
        sender, deed = player, DEEDS[job.deed]
        to = deed.receiver(town, sender, move.get("to", -1))
        partners = deed.partners(town, sender, to, move.get("partners", []))
        deal = Deal(
            sender=sender.seat,
            to=to.seat,
            job=job,
            give=sorted(move.get("give", ())),
            pay=move.get("pay", 0),
            want=sorted(move.get("want", ())),
            ask=move.get("ask", 0),
            worker=sender.seat if move.get("mine") else to.seat,
            takers=list(dict.fromkeys(move.get("takers") or (sender.seat, to.seat, *partners))),
            partners=partners,
        )
        _check_terms(town, deal)
        _check_in_public(town, deal)
        _check_side(town, deal, sender)
        deal.asked = [voter.seat for voter in deed.voters(town, sender, to) if voter is not sender]
        deal.asked += partners
        deal.needed = deed.votes_needed(len(deal.asked))
        town.deals = [other for other in town.deals if not _replaces(deal, other)]
        town.deals.append(deal)
        town.seal()
        _tell(town, deal, "offered")
        if not deal.needed:
            _close(town, deal)


def _replaces(deal: Deal, other: Deal) -> bool:
    """A new offer takes the place of the last one, or of the one that it answers."""
    same_pair = {deal.sender, deal.to} == {other.sender, other.to}
    countered = same_pair and deal.job.deed == other.job.deed
    return (countered and DEEDS[deal.job.deed].may_be_countered) or deal.id == other.id


def _check_terms(town: Town, deal: Deal) -> None:
    pack, deed = town.pack, DEEDS[deal.job.deed]
    amounts_fit = 0 <= deal.pay <= MONEY_LIMIT and 0 <= deal.ask <= MONEY_LIMIT
    if not amounts_fit or len(deal.give) + len(deal.want) > CARD_LIMIT:
        raise IllegalMove("bad_amount")
    for face in deal.want:
        if pack.is_a(face, "knowledge"):
            raise IllegalMove("knowledge_is_not_for_sale", "A-19")
        if not pack.is_goods(face) and face not in [f"{ANY_FOOD}{days}" for days in range(1, 7)]:
            raise IllegalMove("unknown_card")
    deed.check_payment(town, deal)
    for seat in deal.takers:
        living_player(town, seat)
    deed.check_price(town, deal, deal.want)


def _check_in_public(town: Town, deal: Deal) -> None:
    """What anyone can see stands in the way."""
    if not can_meet(*town.parties(deal)):
        raise IllegalMove("no_clothes", "A-16")
    DEEDS[deal.job.deed].check(town, deal)


def foods_for(town: Town, deal: Deal, wish: str, taken: list[str]) -> list[str]:
    """The receiver's cards that meet a wish for any food, apart from those `taken`; least first."""
    pack, days = town.pack, int(wish.removeprefix(ANY_FOOD))
    free = food_among(town, at_hand(town, town.players[deal.to], town.players[deal.sender]))
    spare = (f for f, n in free.items() if n > taken.count(f) and places_at(town, f))
    enough = (face for face in spare if pack.days_left(face) >= days)
    return sorted(enough, key=lambda face: (pack.worth(face), face))


def wishes_of(deal: Deal) -> list[str]:
    """For any food; the hardest to meet first."""
    return sorted((face for face in deal.want if face.startswith(ANY_FOOD)), reverse=True)


def wanted(town: Town, deal: Deal) -> list[str]:
    """The very cards that the receiver hands over: for any food, their choice or else the least."""
    faces, wishes = [face for face in deal.want if not face.startswith(ANY_FOOD)], wishes_of(deal)
    if deal.chosen and len(deal.chosen) != len(wishes):
        raise IllegalMove("bad_amount")
    for place, wish in enumerate(wishes):
        fitting = foods_for(town, deal, wish, faces)
        if not fitting or (deal.chosen and deal.chosen[place] not in fitting):
            raise IllegalMove("card_not_held", "A-11")
        faces.append(deal.chosen[place] if deal.chosen else fitting[0])
    return faces


def _check_side(town: Town, deal: Deal, player: Player) -> None:
    """What this player knows stands in the way, on their own side."""
    (sender, to), deed = town.parties(deal), DEEDS[deal.job.deed]
    if player is sender:
        check_means(town, sender, deal.give, deal.pay, to)
    elif player is to:
        want = wanted(town, deal)
        check_means(town, to, want, deal.ask, sender)
        deed.check_price(town, deal, want)
    deed.check_side(town, deal, player)


def obstacle(town: Town, deal: Deal, player: Player) -> IllegalMove | None:
    """Why the player cannot accept, if they cannot."""
    try:
        _check_in_public(town, deal)
        _check_side(town, deal, player)
    except IllegalMove as refusal:
        return refusal
    return None


def _find(town: Town, player: Player, deal_id: str) -> Deal:
    for deal in town.deals:
        if deal.id == deal_id and player.seat in deal.asked:
            return deal
    raise IllegalMove("offer_is_gone", "A-11")


class Accept(SettlingMove[AcceptMove]):
    @staticmethod
    def answers(town: Town, deal: Deal, player: Player) -> list[AcceptMove]:
        return [] if obstacle(town, deal, player) else [{"type": "accept", "deal": deal.id}]

    def play(self, town: Town, player: Player, move: AcceptMove) -> None:
        deal = _find(town, player, move["deal"])
        chosen = list(move.get("cards", ())) if player.seat == deal.to else deal.chosen
        if refusal := obstacle(town, replace(deal, chosen=chosen), player):
            raise refusal
        town.seal()
        deal.chosen = chosen
        deal.asked.remove(player.seat)
        deal.agreed.append(player.seat)
        deal.needed -= 1
        DEEDS[deal.job.deed].recount(town, deal)
        if deal.needed:
            _tell_answer(town, deal, "agreed", player)
        else:
            _close(town, deal)


class Decline(SettlingMove[DeclineMove]):
    @staticmethod
    def answers(deal: Deal) -> list[DeclineMove]:
        return [{"type": "decline", "deal": deal.id}]

    def play(self, town: Town, player: Player, move: DeclineMove) -> None:
        deal = _find(town, player, move["deal"])
        unable = move.get("unable", False) and obstacle(town, deal, player) is not None
        _tell_answer(town, deal, "declined", player, unable=unable)
        deal.asked.remove(player.seat)
        if len(deal.asked) < deal.needed:
            town.deals.remove(deal)


class Withdraw(SettlingMove[WithdrawMove]):
    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[WithdrawMove]:
        for deal in town.deals:
            if deal.sender == player.seat:
                yield {"type": "withdraw", "deal": deal.id}

    def play(self, town: Town, player: Player, move: WithdrawMove) -> None:
        deal = next(
            (d for d in town.deals if d.id == move["deal"] and d.sender == player.seat), None
        )
        if deal is None:
            raise IllegalMove("offer_is_gone", "A-11")
        _tell(town, deal, "withdrawn")
        town.deals.remove(deal)


def drop_stale(town: Town) -> None:
    """Offers end with the life of anyone who is party to them."""
    town.deals = [
        deal
        for deal in town.deals
        if all(
            town.players[seat].alive
            for seat in (deal.sender, deal.to, *deal.asked, *deal.takers, *deal.partners)
        )
    ]


def _privy(town: Town, deal: Deal) -> list[int]:
    return town.witnesses(*(town.players[s] for s in (deal.sender, *deal.asked, *deal.agreed)))


def _tell(town: Town, deal: Deal, kind: Literal["offered", "withdrawn", "fell_through"]) -> None:
    town.whisper(
        _privy(town, deal),
        {"kind": kind, "rule": "A-11", "seat": deal.sender, "to": deal.to, "deed": deal.job.deed},
    )


def _tell_answer(
    town: Town, deal: Deal, kind: Literal["agreed", "declined"], by: Player, *, unable: bool = False
) -> None:
    event: OfferAnswered = {
        "kind": kind,
        "rule": "A-11",
        "by": by.seat,
        "seat": deal.sender,
        "to": deal.to,
        "deed": deal.job.deed,
    }
    if unable:
        event["unable"] = True
    town.whisper(_privy(town, deal), event)


def _close(town: Town, deal: Deal) -> None:
    town.deals.remove(deal)
    (sender, to), deed = town.parties(deal), DEEDS[deal.job.deed]
    if obstacle(town, deal, sender) or obstacle(town, deal, to):
        _tell(town, deal, "fell_through")
        return
    if missing := deed.lacking(town, deal):
        told = town.witnesses(sender, to)
        town.whisper(
            told,
            {"kind": "lacked", "rule": "A-19", "seat": sender.seat, "to": to.seat, "card": missing},
        )
        return
    want = wanted(town, deal)
    deed.before_payment(town, deal)
    _exchange(town, deal, want)
    deed.after_payment(town, deal)
    homes.settle(town)


def _exchange(town: Town, deal: Deal, want: list[str]) -> None:
    if not deal.is_paid:
        return
    sender, to = town.parties(deal)
    for giver, faces in ((sender, deal.give), (to, want)):
        for face in faces:
            lose(owner_of(town, giver, face), face)
    paid, asked = spend(town, sender, deal.pay), spend(town, to, deal.ask)
    for taker, faces, money in ((to, deal.give, paid), (sender, want, asked)):
        taker.money += money
        for face in faces:
            add(taker.cards, face)
    if (deal.give or want) and (deal.give or deal.pay) and (want or deal.ask):
        sender.count("trades")
        to.count("trades")
    told = town.witnesses(*town.household(sender), *town.household(to))
    event = town.emit({"kind": "traded", "rule": "A-11", "seat": sender.seat, "to": to.seat})
    terms: SecretTerms = {
        "deed": deal.job.deed,
        "give": list(deal.give),
        "pay": deal.pay,
        "want": want,
        "ask": deal.ask,
    }
    event.confide(told, terms)
