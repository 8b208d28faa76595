"""The town as one viewer knows it: a `Town` rebuilt from a view, for the real rules to run on.

It is made from the view alone, so it holds no secret. What is hidden is taken to be nothing: a
stranger has only the cards that they have shown, no money, and neither a need nor a trait.
"""

from collections.abc import Container

from holdout.anarchy.cards import USEFUL, TownCards
from holdout.anarchy.state import (
    Bank,
    Deal,
    FightQuestion,
    Job,
    Player,
    Town,
    TownFight,
    Works,
    add,
)
from holdout.anarchy.types.views import (
    AnarchyView,
    DealView,
    FightView,
    Me,
    Neighbour,
    Outsider,
    Resident,
    Secrets,
)
from holdout.engine.chance import Chance


class UpToChance(Exception):
    """The rules have reached a throw or a draw, past which nothing can be foreseen."""


class _Unforeseeable(Chance):
    def below(self, limit: int) -> int:
        raise UpToChance


def known_town(view: AnarchyView, pack: TownCards, only: Container[int] | None = None) -> Town:
    """With `only`, the other seats are left out of town, which spares the rules their evening."""
    nobody = Player(seat=-1, host=-1, life="late")
    town = Town(
        names=list(view["names"]),
        chance=_Unforeseeable(""),
        rules=view["rules"],
        pack=pack,
        options=view["options"],
        players=[
            _player(seat, person) if only is None or seat in only else nobody
            for seat, person in enumerate(view["people"])
        ],
        phase=view["phase"],
        day=view["day"],
        dusk=view["dusk"],
        paused_at=view["paused_at"],
        event=view["event"],
        portraits={seat: n for seat, n in enumerate(view["portraits"]) if n is not None},
        alliance_names=dict(view["alliance_names"]),
        real_dice=view.get("real_dice", False),
    )
    for works in view["works"]:
        crew = list(works["crew"])
        kind, product, forced_on = works["kind"], works["product"], works["forced_on"]
        town.works.append(
            Works(kind=kind, product=product, crew=crew, takers=list(crew), forced_on=forced_on)
        )
        for seat in crew:
            town.players[seat].wear = works["wear"]
    if only is None:
        town.bank = _bank(view, pack)
        town.fights = [_fight(fight) for fight in view["fights"]]
        town.deals = [known_deal(deal) for deal in view.get("deals", ())]
    for player, secrets in zip(town.players, view.get("secrets", ()), strict=False):
        _open_hand(player, secrets)
        player.need, player.trait, player.ward = secrets["need"], secrets["trait"], secrets["ward"]
    if (seat := view["seat"]) is not None:
        town.players[seat].acts = view.get("acts", 0)
        if "me" in view:
            _own(town, town.players[seat], view["me"])
    return town


def _player(seat: int, person: Resident | Outsider) -> Player:
    if person["life"] != "alive":
        life, returning = person["life"], person["returning"]
        return Player(
            seat=seat, host=seat, life=life, died_on=person["died_on"], returning=returning
        )
    cards = dict(person["shown"])
    for face in (person["clothes"], person["home"]):
        if face:
            add(cards, face)
    return Player(
        seat=seat,
        cards=cards,
        clothes=person["clothes"],
        home=person["home"],
        host=person["host"],
        unpaid=person["unpaid"],
        alliance=person["alliance"],
        wounds=person["wounds"],
        bleeds_until=person["bleeds_until"],
        ill_until=person["ill_until"],
        treated=person["treated"],
        raided=person["raided"],
        done=person["done"],
        died_on=person["died_on"],
    )


def _open_hand(player: Player, seen: Me | Neighbour | Secrets) -> None:
    player.cards |= seen["cards"]
    player.money, player.hand = seen["money"], seen["weapon"] or ""
    player.fed, player.hungry = seen["fed"], seen["hungry"]


def _housemate(player: Player, seen: Me | Neighbour) -> None:
    _open_hand(player, seen)
    player.spare_places, player.fasting = seen["spare_places"], seen["fasting"]
    player.menu, player.guests = seen["menu"], list(seen["guests"])


def _own(town: Town, player: Player, me: Me) -> None:
    _housemate(player, me)
    for neighbour in me["neighbours"]:
        _housemate(town.players[neighbour["seat"]], neighbour)
    player.need, player.trait, player.ward = me["need"], me["trait"], me["ward"]
    player.hungry_days, player.tickets = me["hungry_days"], me["tickets"]
    player.tally = dict(me["tally"])
    town.players[player.host].pays_upkeep = me["pays_upkeep"]
    for works in town.works:
        if player.seat in works.crew:
            works.takers, works.thirds = list(me["takers"]), me["thirds"]
    for seat, code in me["spared"]:
        if code == "attacked_enough_today":
            town.players[seat].harried = [[player.seat]] * town.options["attacks_per_pair"]


def _bank(view: AnarchyView, pack: TownCards) -> Bank:
    """Of the vault a player knows only how many prizes it holds, so any card stands for them."""
    prizes = {card.id: view["prizes"] for card in pack.of(*USEFUL)[:1] if view["prizes"]}
    return Bank(
        shelf={face: count for face, count, _ in view["shop"]},
        vault=dict(view.get("vault", prizes)),
        prices={face: price for face, _, price in view["shop"]},
    )


def _fight(fight: FightView) -> TownFight:
    return TownFight(
        id=fight["id"],
        attacker=fight["attacker"],
        target=fight["target"],
        where=fight["where"],
        threat=fight["threat"],
        stage=fight["stage"],
        asks=[FightQuestion(seat=seat, due=due) for seat, due in fight["asks"]],
        attackers=list(fight["attackers"]),
        defenders=list(fight["defenders"]),
        winner=fight["winner"],
    )


def known_deal(seen: DealView) -> Deal:
    asked, job = list(seen["asked"]), Job(deed=seen["deed"])
    deal = Deal(sender=seen["sender"], to=seen["to"], job=job, worker=seen["to"], asked=asked)
    deal.needed = len(asked)
    if "give" in seen:
        deal.give, deal.pay = list(seen["give"]), seen["pay"]
        deal.want, deal.ask = list(seen["want"]), seen["ask"]
        deal.worker, deal.takers = seen["worker"], list(seen["takers"])
        deal.partners = list(seen.get("partners", ()))
        job.card, job.works = seen["card"], seen["works"]
    return deal
