"""Who may make which move when, and the rule that each one goes to."""

from collections.abc import Callable

from holdout.anarchy import (
    alliances,
    bank,
    crafts,
    deals,
    fights,
    holdings,
    homes,
    master,
    meals,
    outsiders,
    production,
    questions,
    raids,
)
from holdout.anarchy.dawn import start_clock
from holdout.anarchy.evening import close_day, close_if_all_are_done
from holdout.anarchy.state import Job, Player, Town
from holdout.engine.errors import IllegalMove
from holdout.engine.views import Move

ACTS_A_DAY = 300
"""Free moves could go on for ever; answers and `done` do not count."""

Rule = Callable[[Town, Player, Move], None]


def _carry_on(town: Town, player: Player, _: Move) -> None:
    if not player.done:
        raise IllegalMove("not_done_yet", "A-01")


def _loot(town: Town, player: Player, move: Move) -> None:
    raids.pick(town, player, move["fight"], move["card"])
    fights.proceed(town)


ACTS: dict[str, Rule] = {
    "carry_on": _carry_on,
    "eat": lambda t, p, m: meals.eat(t, p, m["card"], m["seats"]),
    "orders": meals.set_orders,
    "show": lambda t, p, m: holdings.show(t, p, m["card"], m["to"]),
    "use": lambda t, p, m: homes.use(t, p, m["card"]),
    "buy": lambda t, p, m: bank.buy(t, p, m["card"]),
    "sell": lambda t, p, m: bank.sell(t, p, m["card"], m.get("count", 1)),
    "lottery": lambda t, p, _: bank.draw_lottery(t, p),
    "pay_arrears": lambda t, p, _: homes.pay_arrears(t, p),
    "offer": deals.offer,
    "leave": lambda t, p, _: alliances.leave(t, p),
    "move_out": lambda t, p, _: homes.move_out(t, p),
    "work": lambda t, p, m: crafts.do_favour(
        t, p, m["to"], Job(deed=m["deed"], card=m.get("card"))
    ),
    "produce": lambda t, p, m: production.start_alone(
        t, p, Job(deed="works", works=m["works"], card=m["card"])
    ),
    "quit": lambda t, p, _: production.quit_works(t, p),
    "attack": fights.declare,
    "threaten": fights.declare,
}
ANSWERS: dict[str, Rule] = {
    "accept": lambda t, p, m: deals.accept(t, p, m["deal"]),
    "decline": lambda t, p, m: deals.decline(t, p, m["deal"]),
    "withdraw": lambda t, p, m: deals.withdraw(t, p, m["deal"]),
    "seen": lambda t, p, m: questions.see(t, p, m["fight"]),
    "give_in": lambda t, p, m: fights.answer_threat(t, p, m["fight"], True),
    "defy": lambda t, p, m: fights.answer_threat(t, p, m["fight"], False),
    "side": lambda t, p, m: fights.take_side(t, p, m["fight"], m["side"]),
    "take": lambda t, p, m: fights.take_spoils(t, p, m["fight"], m["cards"], m.get("kill", False)),
    "loot": _loot,
}
FROM_OUTSIDE: dict[str, Rule] = {
    "vote": lambda t, p, m: outsiders.vote(t, p, m["card"]),
    "come_back": lambda t, p, _: outsiders.come_back(t, p),
}
RULINGS: dict[str, Rule] = {
    "set_price": lambda t, _, m: master.set_price(t, m["card"], m["amount"]),
    "decree": lambda t, _, m: master.decree(t, m["card"]),
    "pause": lambda t, _, m: master.pause(t, m["paused"]),
    "transfer": lambda t, _, m: master.transfer(t, m),
    "set_health": lambda t, _, m: master.set_health(t, m["seat"], m["wounds"], m["ill"]),
}
OF_THE_TABLE = ("start", "end_day", "admit")


def play(town: Town, seat: int | None, move: Move) -> None:
    kind = move["type"]
    player = None if seat is None else town.players[seat]
    if player is None or (player.life == "master" and kind in OF_THE_TABLE):
        _run_the_table(town, move)
    elif player.alive and kind == "done":
        _be_done(town, player)
    elif town.phase == "reading":
        raise IllegalMove("not_started_yet", "A-01")
    elif player.alive and kind in ANSWERS:
        ANSWERS[kind](town, player, move)
    else:
        _act(town, player, move)
    deals.drop_stale(town)
    close_if_all_are_done(town)


def _act(town: Town, player: Player, move: Move) -> None:
    kind = move["type"]
    rules = {"alive": ACTS, "master": RULINGS}.get(player.life, FROM_OUTSIDE)
    if kind not in rules:
        raise IllegalMove("not_yours_to_do")
    if player.done and not town.options["timed"]:
        raise IllegalMove("done_for_today", "A-01")
    if player.acts >= ACTS_A_DAY and move != {"type": "pause", "paused": False}:
        raise IllegalMove("enough_for_one_day", None, limit=ACTS_A_DAY)
    rules[kind](town, player, move)
    player = town.players[player.seat]
    player.acts += 1
    player.done = False  # On a clock, whoever does something is up again.


def _be_done(town: Town, player: Player) -> None:
    """On a clock this only says that the player would not mind an early night."""
    if player.done:
        raise IllegalMove("done_for_today", "A-01")
    player.done = True
    if town.phase == "reading" and all(other.done for other in town.living()):
        _start(town)


def _start(town: Town) -> None:
    town.emit("dawn", "A-01", day=town.day, card=town.event)
    start_clock(town)


def _run_the_table(town: Town, move: Move) -> None:
    if move["type"] not in OF_THE_TABLE:
        raise IllegalMove("not_yours_to_do")
    if move["type"] == "admit":
        outsiders.admit(town, move["name"])
    elif town.phase == "reading":
        if move["type"] != "start":
            raise IllegalMove("not_started_yet", "A-01")
        _start(town)
    elif move["type"] == "start":
        raise IllegalMove("clock_is_as_asked", "A-01")
    else:
        town.emit("ended_early", "A-01")
        close_day(town)


def next_deadline(town: Town) -> int | None:
    if town.dusk is None or town.paused_at is not None:
        return None
    dues = (ask.due for fight in town.fights for ask in fight.asks if ask.due is not None)
    return min((town.dusk, *dues))


def expire(town: Town) -> None:
    for fight in town.fights:
        for ask in fight.asks:
            if ask.due is not None and ask.due <= town.now:
                town.emit("out_of_time", "A-40", seat=ask.seat)
                fights.default(town, fight, ask)
                close_if_all_are_done(town)
                return
    close_day(town)
