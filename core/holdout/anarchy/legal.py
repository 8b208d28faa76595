"""The moves on offer. Trades and other deals with terms are too many to list; `play` takes them."""

from collections.abc import Callable, Iterator

from holdout.anarchy import bank, crafts, deals, fights, homes, outsiders, production, raids
from holdout.anarchy.cards import is_ruined
from holdout.anarchy.holdings import at_hand, locks, purse, weapon_of
from holdout.anarchy.moves import ACTS_A_DAY
from holdout.anarchy.perks import perk
from holdout.anarchy.questions import put_to
from holdout.anarchy.spoils import in_sight
from holdout.anarchy.state import EVERYONE, Fight, Job, Pile, Player, Town
from holdout.engine.errors import IllegalMove
from holdout.engine.views import Move


def waiting_on(town: Town) -> list[int]:
    if town.phase == "over":
        return []
    seats = {ask.seat for fight in town.fights for ask in fight.asks}
    seats.update(seat for deal in town.deals for seat in deal.asked)
    if town.phase == "reading" or not town.options["timed"]:
        seats.update(player.seat for player in town.living() if not player.done)
    if town.paused_at is not None:
        seats.add(0)
    return sorted(seats)


def legal(town: Town, seat: int | None) -> list[Move]:
    if town.phase == "over":
        return []
    if seat is None:
        return _table_moves(town)
    player = town.players[seat]
    done = [] if player.done or not player.alive else [{"type": "done"}]
    if player.life == "master":
        return _rulings(town, player)
    if town.phase == "reading":
        return done
    free = player.acts < ACTS_A_DAY and (town.options["timed"] or not player.done)
    if not player.alive:
        return _from_outside(town, player) if free else []
    return [*_answers(town, player), *done, *(_acts(town, player) if free else ())]


def apparent(town: Town, seat: int) -> list[Move]:
    """On a shared screen: answering a threat, taking a side, and being done."""
    player = town.players[seat]
    if town.phase == "over" or not player.alive:
        return []
    public = (fight for fight, _ in put_to(town, seat) if fight.stage in ("threat", "sides"))
    moves = [move for fight in public for move in _fight_answers(town, fight, player)]
    return moves if player.done else [*moves, {"type": "done"}]


def _table_moves(town: Town) -> list[Move]:
    moves: list[Move] = [{"type": "start" if town.phase == "reading" else "end_day"}]
    if outsiders.may_admit(town):
        moves.append({"type": "admit", "name": outsiders.free_name(town)})
    return moves


def _rulings(town: Town, master: Player) -> list[Move]:
    moves: list[Move] = [] if town.paused_at is None else [{"type": "pause", "paused": False}]
    moves.append(_table_moves(town)[0])
    if town.phase == "day" and master.acts < ACTS_A_DAY:
        if town.dusk is not None and town.paused_at is None:
            moves.append({"type": "pause", "paused": True})
        moves += [{"type": "decree", "card": event} for event in outsiders.ballot(town)]
    return moves


def _from_outside(town: Town, player: Player) -> list[Move]:
    moves: list[Move] = [{"type": "vote", "card": event} for event in outsiders.ballot(town)]
    if outsiders.gates_are_open(town) and not player.returning:
        moves.append({"type": "come_back"})
    return moves


def _fight_answers(town: Town, fight: Fight, player: Player) -> list[Move]:
    about = {"fight": fight.id}
    if fight.stage == "threat":
        return [{"type": "give_in", **about}, {"type": "defy", **about}]
    if fight.stage == "sides":
        sides = ("none", *fights.sides_open_to(town, fight, player))
        return [{"type": "side", **about, "side": side} for side in sides]
    if fight.stage == "vault":
        return [{"type": "loot", **about, "card": face} for face in raids.choices(town)]
    picks = [[], *([face] for face in dict.fromkeys(in_sight(town, fight)) if fight.share)]
    moves: list[Move] = [{"type": "take", **about, "cards": cards} for cards in picks]
    return moves + [{"type": "take", **about, "cards": [], "kill": True}] * fight.may_kill


def _answers(town: Town, player: Player) -> Iterator[Move]:
    for fight, question in put_to(town, player.seat):
        yield from _fight_answers(town, fight, player)
        if question.due is not None and not question.seen:
            yield {"type": "seen", "fight": fight.id}
    for deal in town.deals:
        if player.seat in deal.asked:
            yield {"type": "decline", "deal": deal.id}
            if not deals.obstacle(town, deal, player):
                yield {"type": "accept", "deal": deal.id}


def _passes(check: Callable[..., None], *arguments: object) -> bool:
    try:
        check(*arguments)
    except IllegalMove:
        return False
    return True


def _acts(town: Town, player: Player) -> Iterator[Move]:
    free = at_hand(town, player)
    if player.done:
        yield {"type": "carry_on"}
    yield {"type": "orders", "fasting": not player.fasting}
    yield from ({"type": "withdraw", "deal": d.id} for d in town.deals if d.sender == player.seat)
    yield from _with_cards(town, player, free)
    yield from _at_the_bank(town, player, free)
    yield from _with_people(town, player)
    yield from _at_work(town, player, free)


def _with_cards(town: Town, player: Player, free: Pile) -> Iterator[Move]:
    calm = not any(locks(town, player))
    in_use = (weapon_of(town, player), player.clothes, player.home)
    usable = ("weapon", "clothes", "home") if player.host == player.seat else ("weapon", "clothes")
    for face in sorted(free):
        sort = town.pack[face].sort
        if sort == "food" and not player.fed:
            yield {"type": "eat", "card": face, "seats": [player.seat]}
        elif calm and sort in usable and face not in in_use and not is_ruined(face):
            yield {"type": "use", "card": face}
    if calm and in_use[0]:
        yield {"type": "use", "card": ""}
    shown = (*player.shown.get(EVERYONE, ()), player.clothes, player.home)
    yield from (
        {"type": "show", "card": f, "to": None} for f in sorted(player.cards) if f not in shown
    )


def _at_the_bank(town: Town, player: Player, free: Pile) -> Iterator[Move]:
    money, host = purse(town, player), town.players[player.host]
    if not bank.door(town, player, "shop"):
        change = perk(town, player, "prices")
        for face in sorted(town.bank.shelf):
            if bank.price(town, face, change) <= money:
                yield {"type": "buy", "card": face}
        yield from ({"type": "sell", "card": f} for f in sorted(free) if bank.bank_buys(town, f))
    if money >= bank.TICKET and _passes(bank.check_ticket, town, player):
        yield {"type": "lottery"}
    if host.unpaid and homes.arrears(town, host) <= money:
        yield {"type": "pay_arrears"}


def _with_people(town: Town, player: Player) -> Iterator[Move]:
    circle = town.circle(player)
    calm = _passes(homes.check_calm, town, player)
    if calm and player.alliance is not None:
        yield {"type": "leave"}
        if _passes(raids.check_raid, town, player):
            yield {"type": "offer", "deed": "raid"}
    if calm and len(town.household(player)) > 1:
        yield {"type": "move_out"}
    for other in town.living():
        if other is not player and not fights.restraint(town, player, other, circle):
            outdoors = other.clothes or other.seat in circle
            for where in ("person", "home") if outdoors else ("home",):
                yield {"type": "attack", "to": other.seat, "where": where}
                yield {"type": "threaten", "to": other.seat, "where": where}


def _at_work(town: Town, player: Player, free: Pile) -> Iterator[Move]:
    works = production.works_of(town, player)
    if works and production.may_quit(town, works, player):
        yield {"type": "quit"}
    if player.grave or not any(town.pack[face].sort == "knowledge" for face in player.cards):
        return
    for deed, (knowledge, _, _) in crafts.CRAFTS.items():
        if knowledge not in player.cards:
            continue
        if deed == "fix_weapon":
            calls = [(player, face) for face in sorted(free) if is_ruined(face)]
        else:
            calls = [(client, None) for client in town.living()]
        for client, face in calls:
            if _passes(crafts.check_favour, town, player, client, Job(deed=deed, card=face)):
                yield {"type": "work", "deed": deed, "to": client.seat} | (
                    {"card": face} if face else {}
                )
    if works is None or works.crew == [player.seat]:
        for card in town.pack.of("works"):
            for product in () if production.lacking(town, [player], card.id) else card.yields:
                if not works or works.product != product.name:
                    yield {"type": "produce", "works": card.id, "card": product.name}
