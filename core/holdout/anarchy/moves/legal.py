"""The order of the moves on offer. Each move's class says when it is offered.

Trades and other deals with terms are too many to list; `play` takes them.
"""

from collections.abc import Iterator

from holdout.anarchy.moves.dispatch import ACTS_A_DAY, MOVES, TABLE_MOVES
from holdout.anarchy.moves.kinds import Spendable
from holdout.anarchy.rules.day.clock import BeDone
from holdout.anarchy.rules.day.dead_and_late import is_deciding
from holdout.anarchy.rules.fighting.fight_deadlines import See, put_to
from holdout.anarchy.rules.fighting.fight_stages import QUESTIONS
from holdout.anarchy.rules.resources.holdings import at_hand, purse
from holdout.anarchy.rules.resources.offers import Accept, Decline, obstacle
from holdout.anarchy.state import MASTER, Player, Town
from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import NO_TERMS_WOULD_HELP

_NO_MEANS = Spendable({}, 0)


def waiting_on(town: Town) -> list[int]:
    if town.phase == "over":
        return []
    seats = {ask.seat for fight in town.fights for ask in fight.asks}
    seats.update(seat for deal in town.deals for seat in deal.asked)
    if town.phase == "reading" or not town.options["timed"]:
        seats.update(player.seat for player in town.living() if not player.done)
    if town.paused_at is not None:
        seats.add(MASTER)
    return sorted(seats)


def legal(town: Town, seat: int | None) -> list[AnarchyMove]:
    if town.phase == "over":
        return []
    if seat is None:
        return _table_moves(town, "start", "end_day", "admit")
    player = town.players[seat]
    if player.life == "master":
        theirs = [] if town.acting_for is None else legal(town, town.acting_for)
        return [*_answers(town, player), *_rulings(town, player), *theirs]
    if town.phase == "reading":
        return [*BeDone.answers(player)]
    free = _may_act(town, player)
    if not player.alive:
        choices = _offered(town, player, _NO_MEANS, "vote", "come_back") if free else []
        return [*choices, {"type": "done"}] if is_deciding(town, player) else choices
    return [
        *_answers(town, player),
        *BeDone.answers(player),
        *(_acts(town, player) if free else ()),
    ]


def apparent(town: Town, seat: int) -> list[AnarchyMove]:
    """On a shared screen: answering a threat, taking a side, and being done."""
    player = town.players[seat]
    if town.phase == "over" or not player.alive:
        return []
    moves: list[AnarchyMove] = []
    for fight, _ in put_to(town, seat):
        if (question := QUESTIONS[fight.stage]).manner == "public":
            moves += question.answers(town, fight, player)
    return [*moves, *BeDone.answers(player)]


def sole_answer(town: Town, seat: int) -> AnarchyMove | None:
    """An offer that can be neither taken nor haggled over, or a fight's question with no choice."""
    player = town.players[seat]
    for fight, _ in put_to(town, seat):
        first, *others = QUESTIONS[fight.stage].answers(town, fight, player)
        if not others and player.alive:
            return first
    for deal in town.deals:
        refusal = seat in deal.asked and obstacle(town, deal, player)
        if not refusal or refusal.code == "not_during_a_fight":  # That one passes by itself.
            continue
        if refusal.code in NO_TERMS_WOULD_HELP or not _may_act(town, player):
            return {"type": "decline", "deal": deal.id, "unable": True}
    return None


def _may_act(town: Town, player: Player) -> bool:
    return player.acts < ACTS_A_DAY and (town.options["timed"] or not player.done)


def _offered(town: Town, player: Player, means: Spendable, *kinds: str) -> list[AnarchyMove]:
    return [move for kind in kinds for move in MOVES[kind].offered(town, player, means)]


def _table_moves(town: Town, *kinds: str) -> list[AnarchyMove]:
    return [move for kind in kinds for move in TABLE_MOVES[kind].offered(town)]


def _rulings(town: Town, master: Player) -> list[AnarchyMove]:
    """A stopped clock waits on the master, so starting it comes first and is never barred."""
    free = town.phase == "day" and master.acts < ACTS_A_DAY
    pause, clock = (
        _offered(town, master, _NO_MEANS, "pause"),
        _table_moves(town, "start", "end_day"),
    )
    others = _offered(town, master, _NO_MEANS, "decree", "real_dice") if free else []
    if town.paused_at is not None:
        return [*pause, *clock, *others]
    return [*clock, *(pause if free else ()), *others]


def _answers(town: Town, player: Player) -> Iterator[AnarchyMove]:
    for fight, asked in put_to(town, player.seat):
        yield from QUESTIONS[fight.stage].answers(town, fight, player)
        yield from See.answers(fight, asked)
    for deal in town.deals:
        if player.seat in deal.asked:
            yield from Decline.answers(deal)
            yield from Accept.answers(town, deal, player)


def _acts(town: Town, player: Player) -> list[AnarchyMove]:
    means = Spendable(at_hand(town, player), purse(town, player))
    return [
        *_offered(town, player, means, "carry_on", "orders", "withdraw"),
        *sorted(_offered(town, player, means, "eat", "use"), key=_by_card),
        *_offered(town, player, means, "show", "buy", "sell", "lottery", "pay_arrears"),
        *_offered(town, player, means, "leave", "offer", "move_out", "attack"),
        *_offered(town, player, means, "quit", "work", "produce"),
    ]


def _by_card(move: AnarchyMove) -> tuple[bool, str]:
    """Bare hands come last."""
    face = move.get("card") or ""
    return not face, face
