"""Attacks and threats, from the first word to the spoils (A-30 to A-36)."""

from typing import Any

from holdout.anarchy import crafts, production, questions, raids, spoils
from holdout.anarchy.combat import DEADLY, GRACE_DAYS, outcome, throw_side
from holdout.anarchy.health import die, wound
from holdout.anarchy.holdings import other_player
from holdout.anarchy.homes import settle
from holdout.anarchy.perks import effects_on, home_bonus, perk
from holdout.anarchy.state import Ask, Fight, Job, Player, Town, are_close
from holdout.engine.errors import IllegalMove

FORCED_FEE = 5


def restraint(
    town: Town, attacker: Player, target: Player, circle: list[int]
) -> IllegalMove | None:
    """Why the target cannot be attacked or threatened at all, given the attacker's circle."""
    if town.is_closed("streets"):
        return IllegalMove("streets_are_closed", "A-05")
    if attacker.grave:
        return IllegalMove("too_hurt_to_attack", "A-38")
    if not attacker.clothes and target.seat not in circle:
        return IllegalMove("no_clothes", "A-16")
    earlier = sum(attacker.seat in gang or gang[0] in circle for gang in target.harried)
    if earlier >= town.options["attacks_per_pair"]:
        return IllegalMove("attacked_enough_today", "A-30")
    return None


def declare(town: Town, attacker: Player, move: dict[str, Any]) -> None:
    target, circle = other_player(town, attacker, move["to"]), town.circle(attacker)
    if refusal := restraint(town, attacker, target, circle):
        raise refusal
    if move["where"] == "person" and not target.clothes and target.seat not in circle:
        raise IllegalMove("stays_at_home", "A-16")
    demand = None
    if "deed" in move:
        demand = Job(deed=move["deed"], card=move.get("card"), works=move.get("works"))
        _check_demand(town, attacker, target, demand)
        if attacker.money < FORCED_FEE:
            raise IllegalMove("not_enough_money", "A-36", price=FORCED_FEE)
    town.fights_begun += 1
    fight = Fight(
        id=town.fights_begun,
        attacker=attacker.seat,
        target=target.seat,
        where=move["where"],
        threat=move["type"] == "threaten",
        demand=demand,
    )
    town.fights.append(fight)
    target.harried.append([attacker.seat, *circle])
    attacker.count("attacks")
    kind, rule = ("threatened", "A-35") if fight.threat else ("attacked", "A-30")
    deed = demand.deed if demand else None
    town.emit(kind, rule, seat=attacker.seat, to=target.seat, where=fight.where, deed=deed)
    proceed(town)


def _check_demand(town: Town, attacker: Player, target: Player, demand: Job) -> None:
    if demand.deed == "works":
        production.check_plan(town, [attacker, target], demand)
    else:
        crafts.check_call(town, target, attacker, demand)


def _involved(town: Town, fight: Fight) -> set[int]:
    if fight.where == "bank":
        return set()
    home = town.household(town.players[fight.target]) if fight.where == "home" else []
    return {fight.attacker, fight.target, *(resident.seat for resident in home)}


def proceed(town: Town) -> None:
    """Move every fight on until it needs an answer. A fight over the same stake waits (A-30)."""
    while True:
        taken: set[int] = set()
        for fight in town.fights:
            fight.asks = [ask for ask in fight.asks if town.players[ask.seat].alive]
            involved = _involved(town, fight)
            if not fight.asks and not (fight.stage == "queued" and involved & taken):
                _step(town, fight)
                break
            taken |= involved
        else:
            return


def _step(town: Town, fight: Fight) -> None:
    attacker, target = town.players[fight.attacker], town.players[fight.target]
    if fight.stage not in ("queued", "sides"):
        town.fights.remove(fight)
    elif not (attacker.alive and target.alive) or attacker.grave:
        town.fights.remove(fight)
        town.emit("called_off", "A-30", seat=attacker.seat, to=target.seat)
    elif fight.stage == "sides":
        _clash(town, fight)
    elif fight.threat:
        fight.stage = "threat"
        questions.ask(town, fight, [target.seat])
    else:
        _call_sides(town, fight)


def sides_open_to(town: Town, fight: Fight, player: Player) -> list[str]:
    """A-32: helping an attack is a choice. A-34: among one's own, so is the defence."""
    attacker, target = town.players[fight.attacker], town.players[fight.target]
    if not are_close(player, attacker):
        return []
    inside = are_close(attacker, target)
    if are_close(player, target) and not inside:
        return []
    fit = not player.grave and bool(player.clothes or are_close(player, target))
    return ["attack"] * fit + ["defend"] * are_close(player, target)


def _call_sides(town: Town, fight: Fight) -> None:
    fight.stage = "sides"
    others = [p for p in town.living() if p.seat not in (fight.attacker, fight.target)]
    free = [player.seat for player in others if sides_open_to(town, fight, player)]
    bound = town.circle(town.players[fight.target])
    fight.defenders = [seat for seat in bound if seat not in free and seat != fight.attacker]
    questions.ask(town, fight, free)


def take_side(town: Town, player: Player, fight_id: int, side: str) -> None:
    fight, question = questions.find(town, player, fight_id, "sides")
    if side != "none" and side not in sides_open_to(town, fight, player):
        raise IllegalMove("not_that_side", "A-34")
    fight.asks.remove(question)
    if side != "none":
        (fight.attackers if side == "attack" else fight.defenders).append(player.seat)
    friend = {"attack": fight.attacker, "defend": fight.target}.get(side)
    town.emit("stood_aside" if friend is None else "sided", "A-32", seat=player.seat, to=friend)
    proceed(town)


def answer_threat(town: Town, player: Player, fight_id: int, gives_in: bool) -> None:
    fight, _ = questions.find(town, player, fight_id, "threat")
    fight.asks = []
    town.emit("gave_in" if gives_in else "defied", "A-35", seat=player.seat, to=fight.attacker)
    if not gives_in:
        fight.threat = False
        _call_sides(town, fight)
    elif fight.demand:
        town.fights.remove(fight)
        _force(town, town.players[fight.attacker], player, fight.demand)
    else:
        fight.yielded, fight.winner = True, fight.attacker
        _open_spoils(town, fight, spoils.share_of(len(spoils.stake(town, fight)), 4))
    proceed(town)


def _force(town: Town, bully: Player, worker: Player, job: Job) -> None:
    """A-36: the work is done for $5, if it can be done."""
    town.seal()
    try:
        _check_demand(town, bully, worker, job)
        works = job.deed == "works"
        if works:
            missing = production.lacking(town, [bully, worker], job.works or "")
        else:
            missing = crafts.lacking(town, worker, [bully, worker], job)
        if missing or bully.money < FORCED_FEE:
            raise IllegalMove("something_is_lacking")
    except IllegalMove:
        town.emit("could_not_help", "A-36", seat=worker.seat, to=bully.seat)
        return
    bully.money -= FORCED_FEE
    worker.money += FORCED_FEE
    town.emit("forced", "A-36", seat=worker.seat, to=bully.seat, amount=FORCED_FEE)
    if works:
        production.start(town, [bully, worker], job, [bully.seat]).forced_on = town.day
    else:
        crafts.perform(town, worker, bully, [bully, worker], job)


def _clash(town: Town, fight: Fight) -> None:
    attacker, target = town.players[fight.attacker], town.players[fight.target]
    walls = 0
    if fight.where == "home" and not are_close(attacker, target):
        host = town.players[target.host]
        walls = home_bonus(town.pack, effects_on(town, target), host.home, host.unpaid)
    attack = throw_side(town, attacker, fight.attackers, True)
    defence = throw_side(town, target, fight.defenders, False)
    totals = [sum(t["tenths"] for t in attack), sum(t["tenths"] for t in defence) + walls * 10]
    margin = abs(totals[0] - totals[1])
    winner, loser = (attacker, target) if totals[0] > totals[1] else (target, attacker)
    fight.winner = winner.seat if margin else None
    dice = {"attack": attack, "defence": defence, "walls": walls, "totals": totals}
    facts = {"seat": attacker.seat, "to": target.seat, "where": fight.where}
    town.emit("fought", "A-30", **facts, **dice, winner=fight.winner)
    if not margin:
        town.fights.remove(fight)
        return
    winner.count("wins")
    beaten = (defence if loser is target else attack)[0]
    fight.weapon = f"{beaten['weapon']}:0" if beaten["ruined"] else beaten["weapon"]
    parts, wounds = outcome(margin)
    gentle = town.day <= GRACE_DAYS
    fight.may_kill = margin >= DEADLY and loser.wounds > 0 and not gentle
    wound(town, loser, wounds, "A-33", limit=1 if gentle else 2)
    count = len(spoils.stake(town, fight))
    parts = max(parts, 2) if gentle else parts  # Or the loser would starve on day 2.
    share = spoils.share_of(count, parts) + perk(town, winner, "greed") - perk(town, loser, "hide")
    _open_spoils(town, fight, min(count, max(1, share)))


def _open_spoils(town: Town, fight: Fight, share: int) -> None:
    fight.stage, fight.share = "spoils", share
    town.seal()
    choice = spoils.in_sight(town, fight) and share < len(spoils.stake(town, fight))
    if choice or fight.may_kill:
        questions.ask(town, fight, [fight.winner or 0])
    else:
        _end(town, fight, [], False)


def take_spoils(town: Town, player: Player, fight_id: int, faces: list[str], kill: bool) -> None:
    fight, _ = questions.find(town, player, fight_id, "spoils")
    if kill and not fight.may_kill:
        raise IllegalMove("may_not_kill", "A-33")
    if len(faces) > fight.share:
        raise IllegalMove("more_than_your_share", "A-33", limit=fight.share)
    sight = spoils.in_sight(town, fight)
    if any(faces.count(face) > sight.count(face) for face in faces):
        raise IllegalMove("not_in_sight", "A-33")
    _end(town, fight, faces, kill)
    proceed(town)


def _end(town: Town, fight: Fight, faces: list[str], kill: bool) -> None:
    spoils.seize(town, fight, faces)
    town.fights.remove(fight)
    if kill:
        winner = town.players[fight.winner or 0]
        winner.count("kills")
        die(town, spoils.loser_of(town, fight), "killed", winner)
    settle(town)


def default(town: Town, fight: Fight, question: Ask) -> None:
    """A-40: unanswered, one gives in, stays out, draws blind and spares, or takes food."""
    player = town.players[question.seat]
    if fight.stage == "threat":
        answer_threat(town, player, fight.id, True)
    elif fight.stage == "sides":
        take_side(town, player, fight.id, "none")
    elif fight.stage == "spoils":
        take_spoils(town, player, fight.id, [], False)
    else:
        raids.pick(town, player, fight.id, raids.choices(town)[0])
        proceed(town)


def resolve_all(town: Town) -> None:
    while town.fights:
        fight = next(fight for fight in town.fights if fight.asks)
        default(town, fight, fight.asks[0])
