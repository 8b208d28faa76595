"""Everything that takes consent: trades and gifts (A-11), meals (A-13), alliances (A-41), moving
in (A-42), hired work (A-39, A-50 to A-53), raids (A-37). All but a vote may carry a payment.

An offer reserves nothing. If its maker can no longer honour it, it falls through when accepted:
a refusal would tell the other side what the maker holds.
"""

from typing import Any

from holdout.anarchy import alliances, crafts, homes, meals, production, raids
from holdout.anarchy.holdings import (
    at_hand,
    check_means,
    living_player,
    lose,
    other_player,
    owner_of,
    spend,
)
from holdout.anarchy.state import Deal, Job, Player, Town, add, are_close, can_meet
from holdout.engine.errors import IllegalMove

ANY_FOOD = "food:"
"""In what an offer wants, `food:3` is any one food card with at least three days left."""
CARD_LIMIT, MONEY_LIMIT = 40, 1_000_000
VOTES = ("raid", "expel")


def offer(town: Town, sender: Player, move: dict[str, Any]) -> None:
    job = Job(deed=move.get("deed", "trade"), card=move.get("card"), works=move.get("works"))
    to = sender if job.deed == "raid" else other_player(town, sender, move.get("to", -1))
    deal = Deal(
        sender=sender.seat,
        to=to.seat,
        job=job,
        give=sorted(move.get("give", ())),
        pay=move.get("pay", 0),
        want=sorted(move.get("want", ())),
        ask=move.get("ask", 0),
        worker=sender.seat if move.get("mine") else to.seat,
        takers=list(dict.fromkeys(move.get("takers") or (sender.seat, to.seat))),
    )
    _check_terms(town, deal)
    check_deed(town, deal)
    _check_side(town, deal, sender)
    deal.asked = [seat for seat in _voters(town, deal) if seat != sender.seat]
    # voting out takes more than half of the others, the mover among them.
    deal.needed = (len(deal.asked) + 1) // 2 if job.deed == "expel" else len(deal.asked)
    town.deals = [other for other in town.deals if not _replaces(deal, other)]
    town.deals.append(deal)
    town.seal()
    _tell(town, deal, "offered")
    if not deal.needed:
        _close(town, deal)


def _replaces(deal: Deal, other: Deal) -> bool:
    """A new offer takes the place of the last one, or of the one that it answers."""
    same_pair = {deal.sender, deal.to} == {other.sender, other.to}
    countered = same_pair and deal.job.deed == other.job.deed and deal.job.deed not in VOTES
    return countered or deal.id == other.id


def _voters(town: Town, deal: Deal) -> list[int]:
    sender, to = town.players[deal.sender], town.players[deal.to]
    voters = {
        "raid": town.allies(sender),
        "expel": [ally for ally in town.allies(sender) if ally is not to],
        "ally": [to, *town.allies(sender), *town.allies(to)],
        "move_in": town.household(to),
        "take_in": [to, *town.household(sender)[1:]],
    }
    return [player.seat for player in voters.get(deal.job.deed, [to])]


def _check_terms(town: Town, deal: Deal) -> None:
    pack, deed = town.pack, deal.job.deed
    amounts_fit = 0 <= deal.pay <= MONEY_LIMIT and 0 <= deal.ask <= MONEY_LIMIT
    if not amounts_fit or len(deal.give) + len(deal.want) > CARD_LIMIT:
        raise IllegalMove("bad_amount")
    for face in deal.want:
        if pack.is_a(face, "knowledge"):
            raise IllegalMove("knowledge_is_not_for_sale", "A-19")
        if not pack.is_goods(face) and face not in [f"{ANY_FOOD}{days}" for days in range(1, 7)]:
            raise IllegalMove("unknown_card")
    paid = bool(deal.give or deal.pay or deal.want or deal.ask)
    if deed == "trade" and not paid:
        raise IllegalMove("empty_offer", "A-11")
    if paid and deed in VOTES:
        raise IllegalMove("bad_amount")
    close = are_close(town.players[deal.sender], town.players[deal.to])
    if paid and close and (deed in crafts.CRAFTS or deed == "works"):
        raise IllegalMove("free_among_allies", "A-41")
    for seat in deal.takers:
        living_player(town, seat)
    if all(pack.is_goods(face) for face in (*deal.give, *deal.want)):
        _check_ceiling(town, deal, deal.want)
    if deed == "meal":
        _check_bill(town, deal)


def _check_bill(town: Town, deal: Deal) -> None:
    faces = (*deal.give, *deal.want)
    if any(face.startswith(ANY_FOOD) or town.pack.is_a(face, "food") for face in faces):
        raise IllegalMove("food_for_a_meal", "A-13")
    ceiling = meals.meal_ceiling(town.pack)
    if not faces and abs(deal.pay - deal.ask) > ceiling:
        raise IllegalMove("above_the_ceiling", "A-15", price=ceiling)


def _check_ceiling(town: Town, deal: Deal, want: list[str]) -> None:
    """A-15: food alone, for money alone."""
    if deal.job.deed != "trade" or bool(deal.give) == bool(want):
        return
    faces, paid = (deal.give, deal.ask - deal.pay) if deal.give else (want, deal.pay - deal.ask)
    ceiling = sum(town.pack.worth(face) for face in faces)
    if paid > ceiling and all(town.pack[face].sort == "food" for face in faces):
        raise IllegalMove("above_the_ceiling", "A-15", price=ceiling)


def _roles(town: Town, deal: Deal) -> tuple[Player, Player]:
    """The worker and the client."""
    client = deal.to if deal.worker == deal.sender else deal.sender
    return town.players[deal.worker], town.players[client]


def check_deed(town: Town, deal: Deal) -> None:
    """What anyone can see stands in the way."""
    sender, to, deed = town.players[deal.sender], town.players[deal.to], deal.job.deed
    if not can_meet(sender, to):
        raise IllegalMove("no_clothes", "A-16")
    if deed == "ally":
        alliances.check_joining(town, sender, to)
    elif deed == "expel":
        alliances.check_expelling(town, sender, to)
    elif deed == "raid":
        raids.check_raid(town, sender)
    elif deed in ("move_in", "take_in"):
        homes.check_room(town, *((sender, to) if deed == "move_in" else (to, sender)))
    elif deed == "works":
        production.check_plan(town, [sender, to], deal.job)
    elif deed in crafts.CRAFTS:
        crafts.check_call(town, *_roles(town, deal), deal.job)


def _wanted(town: Town, deal: Deal) -> list[str]:
    """The very cards that the other side would hand over: for any food, the least that will do."""
    pack, faces = town.pack, [face for face in deal.want if not face.startswith(ANY_FOOD)]
    free = at_hand(town, town.players[deal.to], town.players[deal.sender]) if deal.want else {}
    for wish in sorted((face for face in deal.want if face.startswith(ANY_FOOD)), reverse=True):
        spare = [f for f, n in free.items() if pack[f].sort == "food" and n > faces.count(f)]
        enough = [face for face in spare if pack.days_left(face) >= int(wish[len(ANY_FOOD) :])]
        if not enough:
            raise IllegalMove("card_not_held", "A-11")
        faces.append(min(enough, key=lambda face: (pack.worth(face), face)))
    return faces


def _check_side(town: Town, deal: Deal, player: Player) -> None:
    """What this player knows stands in the way, on their own side."""
    sender, to = town.players[deal.sender], town.players[deal.to]
    if player is sender:
        check_means(town, sender, deal.give, deal.pay, to)
    elif player is to:
        want = _wanted(town, deal)
        check_means(town, to, want, deal.ask, sender)
        _check_ceiling(town, deal, want)
    if deal.job.deed == "meal" and player.seat == deal.worker:
        meals.check_hosting(town, player)
    elif deal.job.deed == "meal" and player.fed:
        raise IllegalMove("already_fed", "A-12")
    elif deal.job.deed in crafts.CRAFTS:
        knowledge, _, rule = crafts.CRAFTS[deal.job.deed]
        if player.seat == deal.worker and knowledge not in player.cards:
            raise IllegalMove("something_is_lacking", rule, card=knowledge)


def obstacle(town: Town, deal: Deal, player: Player) -> IllegalMove | None:
    """Why the player cannot accept, if they cannot."""
    try:
        check_deed(town, deal)
        _check_side(town, deal, player)
    except IllegalMove as refusal:
        return refusal
    return None


def _find(town: Town, player: Player, deal_id: str) -> Deal:
    for deal in town.deals:
        if deal.id == deal_id and player.seat in deal.asked:
            return deal
    raise IllegalMove("offer_is_gone", "A-11")


def accept(town: Town, player: Player, deal_id: str) -> None:
    deal = _find(town, player, deal_id)
    if refusal := obstacle(town, deal, player):
        raise refusal
    town.seal()
    deal.asked.remove(player.seat)
    deal.agreed.append(player.seat)
    deal.needed -= 1
    if deal.job.deed != "expel":
        # Whoever has joined or moved in since the offer has a say too.
        heard = (deal.sender, *deal.agreed)
        deal.asked = [seat for seat in _voters(town, deal) if seat not in heard]
        deal.needed = len(deal.asked)
    if deal.needed:
        _tell(town, deal, "agreed", by=player.seat)
    else:
        _close(town, deal)


def decline(town: Town, player: Player, deal_id: str) -> None:
    deal = _find(town, player, deal_id)
    _tell(town, deal, "declined", by=player.seat)
    deal.asked.remove(player.seat)
    if len(deal.asked) < deal.needed:
        town.deals.remove(deal)


def withdraw(town: Town, player: Player, deal_id: str) -> None:
    deal = next((d for d in town.deals if d.id == deal_id and d.sender == player.seat), None)
    if deal is None:
        raise IllegalMove("offer_is_gone", "A-11")
    _tell(town, deal, "withdrawn")
    town.deals.remove(deal)


def drop_stale(town: Town) -> None:
    """Offers end with the life of anyone who is party to them."""
    town.deals = [
        deal
        for deal in town.deals
        if all(town.players[s].alive for s in (deal.sender, deal.to, *deal.asked, *deal.takers))
    ]


def _tell(town: Town, deal: Deal, kind: str, **facts: Any) -> None:
    told = [town.players[seat] for seat in (deal.sender, *deal.asked, *deal.agreed)]
    facts |= {"seat": deal.sender, "to": deal.to, "deed": deal.job.deed}
    town.whisper(town.witnesses(*told), kind, "A-11", **facts)


def _close(town: Town, deal: Deal) -> None:
    town.deals.remove(deal)
    sender, to, job = town.players[deal.sender], town.players[deal.to], deal.job
    worker, client = _roles(town, deal)
    if obstacle(town, deal, sender) or obstacle(town, deal, to):
        _tell(town, deal, "fell_through")
        return
    missing = None
    if job.deed in crafts.CRAFTS:
        missing = crafts.lacking(town, worker, [client, worker], job)
    elif job.deed == "works":
        missing = production.lacking(town, [sender, to], job.works or "")
    if missing is None and job.deed in crafts.CRAFTS:
        # What the work uses up or changes cannot also be its price.
        used = {"cure": crafts.MEDICINE, "fix_weapon": job.card}.get(job.deed)
        missing = used if used in (*deal.give, *deal.want) else None
    if missing:
        told = town.witnesses(sender, to)
        town.whisper(told, "lacked", "A-19", seat=sender.seat, to=to.seat, card=missing)
        return
    want = _wanted(town, deal)
    if job.deed in crafts.CRAFTS:
        crafts.perform(town, worker, client, [client, worker], job)
    elif job.deed == "meal":
        meals.sell_meal(town, worker, client)
    _exchange(town, deal, want)
    if job.deed == "ally":
        alliances.join(town, sender, to)
    elif job.deed == "expel":
        alliances.expel(town, to)
    elif job.deed == "raid":
        raids.raid(town, sender)
    elif job.deed in ("move_in", "take_in"):
        homes.move_in(town, *((sender, to) if job.deed == "move_in" else (to, sender)))
    elif job.deed == "works":
        production.start(town, [sender, to], job, deal.takers)
    homes.settle(town)


def _exchange(town: Town, deal: Deal, want: list[str]) -> None:
    if not (deal.give or deal.pay or want or deal.ask):
        return
    sender, to = town.players[deal.sender], town.players[deal.to]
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
    event = town.emit("traded", "A-11", seat=sender.seat, to=to.seat)
    terms = {"give": list(deal.give), "pay": deal.pay, "want": want, "ask": deal.ask}
    event.confide(told, deed=deal.job.deed, **terms)
