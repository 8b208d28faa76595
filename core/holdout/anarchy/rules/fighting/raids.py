"""Raiding the bank (A-37)."""

from holdout.anarchy.cards import kind_of
from holdout.anarchy.rules.day.emblems import name_of
from holdout.anarchy.rules.day.perks import total
from holdout.anarchy.rules.fighting import fight_deadlines, spoils
from holdout.anarchy.rules.fighting.dice import PRINCIPAL, throw
from holdout.anarchy.rules.fighting.fights import proceed
from holdout.anarchy.rules.fighting.tolls import Toll
from holdout.anarchy.rules.master.shop import guards
from holdout.anarchy.rules.resources.deed import Motion
from holdout.anarchy.rules.resources.holdings import from_bank
from holdout.anarchy.rules.resources.homes import check_calm, settle
from holdout.anarchy.state import Deal, FightQuestion, Player, Town, TownFight, add
from holdout.anarchy.types.events import Raided, SecretCard
from holdout.anarchy.types.moves import LootMove
from holdout.anarchy.types.views import FightPrompt
from holdout.engine.errors import IllegalMove

ODDS = 4
ALARM = 2
FORFEIT = Toll(parts=3)
CASH = f"${spoils.NOTE}"


def check_raid(town: Town, leader: Player) -> None:
    if leader.alliance is None:
        raise IllegalMove("no_alliance", "A-37")
    if town.is_closed("streets"):
        raise IllegalMove("streets_are_closed", "A-05")
    for raider in (leader, *town.allies(leader)):
        if raider.raided and town.options["daily_limits"]:
            raise IllegalMove("one_raid_a_day", "A-37")
        if raider.grave or not raider.clothes:
            raise IllegalMove("raider_is_unfit", "A-37", seat=raider.seat)
        check_calm(town, raider)


def is_thinkable(town: Town, raiders: int, guard: int) -> bool:
    """A rule of thumb from public facts: whether so many, well armed and lucky, could win today."""
    edge = total(town.today("attack"), "attack")
    return raiders * (9.5 + edge) + 14 > ODDS * (7 + guard) and not town.is_closed("streets")


class Raid(Motion):
    def receiver(self, town: Town, sender: Player, seat: int) -> Player:
        return sender

    def check(self, town: Town, deal: Deal) -> None:
        check_raid(town, town.players[deal.sender])

    def voters(self, town: Town, sender: Player, to: Player) -> list[Player]:
        return town.allies(sender)

    def after_payment(self, town: Town, deal: Deal) -> None:
        leader = town.players[deal.sender]
        if town.real_dice:
            heist = _begin_heist(town, leader)
            heist.attackers = [ally.seat for ally in town.allies(leader)]
            fight_deadlines.ask_for_dice(heist)
        else:
            storm(town, [leader, *town.allies(leader)])


def _begin_heist(town: Town, leader: Player) -> TownFight:
    town.fights_begun += 1
    seat = leader.seat
    heist = TownFight(id=town.fights_begun, attacker=seat, target=seat, where="bank", stage="vault")
    town.fights.append(heist)
    return heist


def raiders_in(town: Town, heist: TownFight) -> list[Player]:
    """Of a raid that waits for its dice: those who have lived to throw them."""
    agreed = (town.players[seat] for seat in (heist.attacker, *heist.attackers))
    return [raider for raider in agreed if raider.alive]


def throw_for_raid(town: Town, raiders: list[Player], guard: int) -> Raided:
    """The raiders roll, the leader first, and then the bank. Nothing is taken yet."""
    attack = [throw(town, raider, PRINCIPAL, True) for raider in raiders]
    dice = town.roll()
    totals = [sum(each["tenths"] for each in attack), (sum(dice) + guard) * ODDS * 10]
    return {
        "kind": "raided",
        "rule": "A-37",
        "seats": [raider.seat for raider in raiders],
        "alliance": raiders[0].alliance,
        "attack": attack,
        "dice": dice,
        "guard": guard,
        "totals": totals,
        "won": totals[0] >= totals[1],
        **name_of(town, raiders[0].alliance),
    }


def storm(town: Town, raiders: list[Player]) -> None:
    for raider in raiders:
        raider.raided = True
        raider.count("attacks")
    raided = throw_for_raid(town, raiders, guards(town))
    town.emit(raided)
    won, seats = raided["won"], raided["seats"]
    for raider in raiders:
        if won:
            raider.count("wins")
        else:
            _forfeit(town, raider)
    if won:
        town.bank.alarm += ALARM if town.options["bank_alarm"] else 0
        fight_deadlines.ask(town, _begin_heist(town, raiders[0]), list(seats))
    settle(town)


def _forfeit(town: Town, raider: Player) -> None:
    lots = spoils.resources(town, raider)
    arms = [lot for lot in lots if town.pack.is_a(lot[1], "weapon")]
    rest = town.chance.shuffled([lot for lot in lots if not town.pack.is_a(lot[1], "weapon")])
    faces, money = spoils.strip(arms + rest[: FORFEIT.share(len(rest))])
    town.bank.cash += money
    for face in faces:
        add(town.bank.vault, kind_of(face))
    town.tell_home(
        raider,
        {"kind": "forfeited", "rule": "A-37", "seat": raider.seat, "cards": faces, "amount": money},
    )


def _choices(town: Town) -> list[str]:
    """Every card in the bank, with the biggest food first, and a note."""
    pack, faces = town.pack, {*town.bank.shelf, *town.bank.vault}
    return [*sorted(faces, key=lambda f: (-pack[f].days, -pack.worth(f), f)), CASH]


class Loot(fight_deadlines.Question[LootMove]):
    stage, manner = "vault", "private"

    def prompt(self, town: Town, fight: TownFight, asked: FightQuestion) -> FightPrompt:
        return {"kind": "vault", **self.asking(town, fight, asked)}

    def answers(self, town: Town, fight: TownFight, player: Player) -> list[LootMove]:
        return [{"type": "loot", "fight": fight.id, "card": face} for face in _choices(town)]

    def answer(self, town: Town, fight: TownFight, asked: FightQuestion, move: LootMove) -> None:
        raider, face = town.players[asked.seat], move["card"]
        if face not in _choices(town):
            raise IllegalMove("sold_out", "A-37")
        fight.asks.remove(asked)
        if face == CASH:
            from_bank(town, raider, spoils.NOTE)
        else:
            add(town.bank.vault if face in town.bank.vault else town.bank.shelf, face, -1)
            add(raider.cards, face)
        town.seal()
        town.emit({"kind": "looted", "rule": "A-37", "seat": raider.seat}).confide(
            town.witnesses(raider), SecretCard(card=face)
        )
        settle(town)
        proceed(town)
