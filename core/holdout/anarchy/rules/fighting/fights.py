"""Attacks and threats, from the first word to the spoils (A-30 to A-36)."""

from collections.abc import Iterator

from holdout.anarchy.moves.kinds import Act, Spendable
from holdout.anarchy.rules.day.health import die, wound
from holdout.anarchy.rules.day.perks import effects_on, home_bonus
from holdout.anarchy.rules.fighting import fight_deadlines, spoils
from holdout.anarchy.rules.fighting.dice import throw_side
from holdout.anarchy.rules.fighting.fight_deadlines import Question
from holdout.anarchy.rules.fighting.forced_work import check_demand, force
from holdout.anarchy.rules.fighting.tolls import GIVING_IN, toll_of
from holdout.anarchy.rules.resources.holdings import other_player
from holdout.anarchy.rules.resources.homes import settle
from holdout.anarchy.state import FightQuestion, Job, Player, Town, TownFight, are_close
from holdout.anarchy.types.events import TownFought
from holdout.anarchy.types.moves import (
    AttackMove,
    DefyMove,
    GiveInMove,
    SideMove,
    TakeMove,
    ThreatenMove,
    TownSide,
    Where,
)
from holdout.anarchy.types.views import Arena, FightPrompt, SpoilsPrompt
from holdout.engine.errors import IllegalMove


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
    if target.harried and town.options["daily_limits"]:
        earlier = sum(attacker.seat in gang or gang[0] in circle for gang in target.harried)
        if earlier >= town.options["attacks_per_pair"]:
            return IllegalMove("attacked_enough_today", "A-30")
    return None


def places_to_find(attacker: Player, target: Player) -> tuple[Where, ...]:
    """A-16: whoever has no clothes stays in, where only their own people meet them."""
    return ("person", "home") if target.clothes or are_close(attacker, target) else ("home",)


def walls_against(town: Town, attacker: Player, target: Player, where: Arena) -> int | None:
    """The home's bonus; `None` where no home counts: outdoors, or among one's own (A-34)."""
    if where != "home" or are_close(attacker, target):
        return None
    host = town.players[target.host]
    return home_bonus(town.pack, effects_on(town, target), host.home, host.unpaid)


class Attack(Act[AttackMove | ThreatenMove]):
    """At once (A-30), or after a threat (A-35), which may demand work in place of goods (A-36)."""

    def offered(
        self, town: Town, player: Player, means: Spendable
    ) -> Iterator[AttackMove | ThreatenMove]:
        circle = town.circle(player)
        for other in town.living():
            if other is not player and not restraint(town, player, other, circle):
                for where in places_to_find(player, other):
                    yield {"type": "attack", "to": other.seat, "where": where}
                    yield {"type": "threaten", "to": other.seat, "where": where}

    def play(self, town: Town, player: Player, move: AttackMove | ThreatenMove) -> None:
        attacker, target = player, other_player(town, player, move["to"])
        circle = town.circle(attacker)
        if refusal := restraint(town, attacker, target, circle):
            raise refusal
        if move["where"] not in places_to_find(attacker, target):
            raise IllegalMove("stays_at_home", "A-16")
        demand = None
        if "deed" in move:
            demand = Job(deed=move["deed"], card=move.get("card"), works=move.get("works"))
            check_demand(town, attacker, target, demand)
        town.fights_begun += 1
        fight = TownFight(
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
        town.emit(
            {
                "kind": kind,
                "rule": rule,
                "seat": attacker.seat,
                "to": target.seat,
                "where": move["where"],
                "deed": deed,
            }
        )
        proceed(town)


def _involved(town: Town, fight: TownFight) -> set[int]:
    if fight.where == "bank":
        return set()
    home = town.household(town.players[fight.target]) if fight.where == "home" else []
    return {fight.attacker, fight.target, *(resident.seat for resident in home)}


def proceed(town: Town) -> None:
    """Move every fight on until it needs an answer. A fight over the same stake waits (A-30)."""
    while True:
        taken: set[int] = set()
        for fight in town.fights:
            fight.asks = [ask for ask in fight.asks if town.players[ask.seat].life != "dead"]
            involved = _involved(town, fight)
            if not fight.asks and not (fight.stage == "queued" and involved & taken):
                step(town, fight)
                break
            taken |= involved
        else:
            return


def step(town: Town, fight: TownFight) -> None:
    attacker, target = town.principals(fight)
    if fight.stage not in ("queued", "sides", "dice"):
        town.fights.remove(fight)
    elif not (attacker.alive and target.alive) or attacker.grave:
        town.fights.remove(fight)
        town.emit({"kind": "called_off", "rule": "A-30", "seat": attacker.seat, "to": target.seat})
    elif fight.stage == "sides" and town.real_dice:
        fight_deadlines.ask_for_dice(fight)
    elif fight.stage != "queued":
        _clash(town, fight)
    elif fight.threat:
        fight.stage = "threat"
        fight_deadlines.ask(town, fight, [target.seat])
    else:
        _call_sides(town, fight)


def sides_open_to(attacker: Player, target: Player, player: Player) -> list[TownSide]:
    """A-32: helping an attack is a choice. A-34: among one's own, so is the defence."""
    if player in (attacker, target) or not are_close(player, attacker):
        return []
    inside = are_close(attacker, target)
    if are_close(player, target) and not inside:
        return []
    fit = not player.grave and bool(player.clothes or are_close(player, target))
    sides: list[TownSide] = ["attack"] if fit else []
    return [*sides, "defend"] if are_close(player, target) else sides


def onlookers(
    town: Town, attacker: Player, target: Player
) -> tuple[dict[int, list[TownSide]], list[int]]:
    """The sides open to each seat that has a choice, and the seats bound to defend (A-41)."""
    free = {p.seat: sides for p in town.living() if (sides := sides_open_to(attacker, target, p))}
    return free, [seat for seat in town.circle(target) if seat not in (*free, attacker.seat)]


def _call_sides(town: Town, fight: TownFight) -> None:
    fight.stage = "sides"
    free, fight.defenders = onlookers(town, *town.principals(fight))
    fight_deadlines.ask(town, fight, list(free))


class TakeSide(Question[SideMove]):
    stage, manner = "sides", "public"

    def prompt(self, town: Town, fight: TownFight, asked: FightQuestion) -> FightPrompt:
        return {"kind": "sides", **self.asking(town, fight, asked)}

    def answers(self, town: Town, fight: TownFight, player: Player) -> list[SideMove]:
        sides: list[TownSide] = ["none", *sides_open_to(*town.principals(fight), player)]
        return [{"type": "side", "fight": fight.id, "side": side} for side in sides]

    def answer(self, town: Town, fight: TownFight, asked: FightQuestion, move: SideMove) -> None:
        player, side = town.players[asked.seat], move["side"]
        if side != "none" and side not in sides_open_to(*town.principals(fight), player):
            raise IllegalMove("not_that_side", "A-34")
        fight.asks.remove(asked)
        if side != "none":
            (fight.attackers if side == "attack" else fight.defenders).append(player.seat)
        friend = {"attack": fight.attacker, "defend": fight.target}.get(side)
        town.emit(
            {
                "kind": "stood_aside" if friend is None else "sided",
                "rule": "A-32",
                "seat": player.seat,
                "to": friend,
            }
        )
        proceed(town)


class AnswerThreat(Question[GiveInMove | DefyMove]):
    stage, manner = "threat", "public"

    def prompt(self, town: Town, fight: TownFight, asked: FightQuestion) -> FightPrompt:
        return {"kind": "threat", **self.asking(town, fight, asked)}

    def answers(self, town: Town, fight: TownFight, player: Player) -> list[GiveInMove | DefyMove]:
        return [{"type": "give_in", "fight": fight.id}, {"type": "defy", "fight": fight.id}]

    def answer(
        self, town: Town, fight: TownFight, asked: FightQuestion, move: GiveInMove | DefyMove
    ) -> None:
        player, gives_in = town.players[asked.seat], move["type"] == "give_in"
        fight.asks = []
        town.emit(
            {
                "kind": "gave_in" if gives_in else "defied",
                "rule": "A-35",
                "seat": player.seat,
                "to": fight.attacker,
            }
        )
        if not gives_in:
            fight.threat = False
            _call_sides(town, fight)
        elif fight.demand:
            town.fights.remove(fight)
            force(town, town.players[fight.attacker], player, fight.demand)
        else:
            fight.yielded, fight.winner = True, fight.attacker
            _open_spoils(town, fight, GIVING_IN.share(len(spoils.stake(town, fight))))
        proceed(town)


def throw_for_fight(town: Town, fight: TownFight) -> TownFought:
    """Both sides roll, the attackers first. Weapons may break, and nothing else happens yet."""
    attacker, target = town.principals(fight)
    walls = walls_against(town, attacker, target, fight.where) or 0
    attack = throw_side(town, attacker, fight.attackers, True)
    defence = throw_side(town, target, fight.defenders, False)
    totals = [sum(t["tenths"] for t in attack), sum(t["tenths"] for t in defence) + walls * 10]
    winner = attacker if totals[0] > totals[1] else target
    return {
        "kind": "fought",
        "rule": "A-30",
        "seat": attacker.seat,
        "to": target.seat,
        "where": fight.where,
        "attack": attack,
        "defence": defence,
        "walls": walls,
        "totals": totals,
        "winner": winner.seat if totals[0] != totals[1] else None,
    }


def _clash(town: Town, fight: TownFight) -> None:
    fought = throw_for_fight(town, fight)
    town.emit(fought)
    fight.winner = fought["winner"]
    if fight.winner is None:
        town.fights.remove(fight)
        return
    winner, loser = town.players[fight.winner], spoils.loser_of(town, fight)
    winner.count("wins")
    beaten = fought["defence" if loser.seat == fight.target else "attack"][0]
    fight.weapon = f"{beaten['weapon']}:0" if beaten["ruined"] else beaten["weapon"]
    toll = toll_of(town, winner, loser, abs(fought["totals"][0] - fought["totals"][1]))
    fight.may_kill = toll.may_kill
    wound(town, loser, toll.wounds, "A-33", limit=toll.wound_limit)
    _open_spoils(town, fight, toll.share(len(spoils.stake(town, fight))))


def _open_spoils(town: Town, fight: TownFight, share: int) -> None:
    fight.stage, fight.share = "spoils", share
    town.seal()
    choice = spoils.in_sight(town, fight) and share < len(spoils.stake(town, fight))
    if choice or fight.may_kill:
        fight_deadlines.ask(town, fight, [fight.winner or 0])
    else:
        _end(town, fight, [], False)


class TakeSpoils(Question[TakeMove]):
    """A-33. What the winner does not pick by sight is drawn blind."""

    stage, manner = "spoils", "private"

    def prompt(self, town: Town, fight: TownFight, asked: FightQuestion) -> SpoilsPrompt:
        return {
            "kind": "spoils",
            **self.asking(town, fight, asked),
            "share": fight.share,
            "sight": spoils.in_sight(town, fight),
            "may_kill": fight.may_kill,
        }

    def answers(self, town: Town, fight: TownFight, player: Player) -> list[TakeMove]:
        seen = dict.fromkeys(spoils.in_sight(town, fight) if fight.share else ())
        picks: list[list[str]] = [[], *([face] for face in seen)]
        moves: list[TakeMove] = [{"type": "take", "fight": fight.id, "cards": p} for p in picks]
        if fight.may_kill:
            moves.append({"type": "take", "fight": fight.id, "cards": [], "kill": True})
        return moves

    def answer(self, town: Town, fight: TownFight, asked: FightQuestion, move: TakeMove) -> None:
        faces, kill = move["cards"], move.get("kill", False)
        if kill and not fight.may_kill:
            raise IllegalMove("may_not_kill", "A-33")
        if len(faces) > fight.share:
            raise IllegalMove("more_than_your_share", "A-33", limit=fight.share)
        sight = spoils.in_sight(town, fight)
        if any(faces.count(face) > sight.count(face) for face in faces):
            raise IllegalMove("not_in_sight", "A-33")
        _end(town, fight, faces, kill)
        proceed(town)


def _end(town: Town, fight: TownFight, faces: list[str], kill: bool) -> None:
    spoils.seize(town, fight, faces)
    town.fights.remove(fight)
    if kill:
        winner = town.players[fight.winner or 0]
        winner.count("kills")
        die(town, spoils.loser_of(town, fight), "killed", winner)
    settle(town)
