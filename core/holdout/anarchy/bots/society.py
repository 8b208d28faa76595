"""Dealing with others: offers, tables, alliances and robbery."""

from holdout.anarchy import deals, odds
from holdout.anarchy.bots.living import obtain
from holdout.anarchy.bots.mind import Mind
from holdout.anarchy.cards import ANY_FOOD
from holdout.anarchy.known import known_deal
from holdout.anarchy.types.moves import AnarchyMove, AttackMove, OfferMove
from holdout.anarchy.types.views import DealView, FightPrompt, SpoilsPrompt

UNSEEN_WEAPON = 1


def answer_offer(mind: Mind, foes: set[int]) -> AnarchyMove | None:
    for deal in mind.deals:
        if mind.seat in deal["asked"]:
            if "obstacle" not in deal and _is_welcome(mind, deal, foes):
                return {"type": "accept", "deal": deal["id"]}
            return {"type": "decline", "deal": deal["id"]}
    return None


def _is_welcome(mind: Mind, deal: DealView, foes: set[int]) -> bool:
    deed = deal["deed"]
    if deed == "raid":
        return would_raid(mind)
    if deed == "expel":
        return deal["to"] in foes
    gain = 0
    if "give" in deal:
        gain = deal["pay"] + sum(mind.value(face, False) for face in deal["give"])
        handed_over = deals.wanted(mind.town, known_deal(deal))
        gain -= deal["ask"] + sum(mind.value(face, True) for face in handed_over)
    if deed in ("ally", "move_in", "take_in"):
        if mind.is_withdrawing() or deal["sender"] in foes:
            return False
        keen = mind.needs("company") or mind.inclined("allies") or "give" not in deal
        return gain >= 0 if keen else gain >= 40 or (gain >= 0 and mind.chance.below(4) == 0)
    if "give" not in deal:
        return False
    if deed == "meal":
        selling = deal["worker"] == mind.seat
        cost = 0 if mind.me["spare_places"] or mind.has_room_at_table() else mind.meal_value(True)
        return gain > cost if selling else gain + mind.meal_value(False) > 0
    if deed == "works":
        return gain >= 0 and mind.seat in deal["takers"] and mind.works is None
    if deed == "trade":
        return gain > 0 or (gain == 0 and mind.needs("reach", "trades"))
    if deal["worker"] == mind.seat:
        return gain >= 0 and deal["sender"] not in foes
    return gain >= (-150 if mind.is_unwell() else -30)


def would_raid(mind: Mind) -> bool:
    return mind.temper.raids or _raid_percent(mind) >= 60


def _raid_percent(mind: Mind) -> int:
    if mind.body["alliance"] is None:
        return 0
    return odds.raid_percent(mind.town, mind.town.players[mind.seat], mind.view["guards"])


def answer_fight(mind: Mind, prompt: FightPrompt | SpoilsPrompt) -> AnarchyMove:
    fight = next(fight for fight in mind.view["fights"] if fight["id"] == prompt["fight"])
    moves = [move for move in mind.view["moves"] if move.get("fight") == fight["id"]]
    pair = (fight["attacker"], fight["target"])
    if prompt["kind"] == "threat":
        helpers = odds.possible_helpers(mind.town, pair)
        chances = odds.fight_odds(mind.town, pair, fight["where"], helpers)
        return moves[not fight["deed"] and chances.percent(chances.wins) < 45]
    if prompt["kind"] == "sides":
        meek = mind.needs("never", "attacks") or not (mind.temper.robs or mind.chance.below(2))
        side = "defend" if fight["target"] in mind.circle else "none" if meek else "attack"
        return next((move for move in moves if move.get("side") == side), moves[0])
    if prompt["kind"] == "spoils":
        prizes = sorted(prompt["sight"], key=lambda face: -mind.value(face, False))
        cards = [face for face in prizes if mind.value(face, False) >= 70][: prompt["share"]]
        kill = prompt["may_kill"] and mind.temper.robs > 50 and mind.shortfall > 0
        return {"type": "take", "fight": fight["id"], "cards": cards, "kill": kill}
    loot = (move for move in moves if move["type"] == "loot" and mind.pack.is_goods(move["card"]))
    return max(loot, key=lambda move: mind.value(move["card"], False), default=moves[0])


def lay_table(mind: Mind, foes: set[int]) -> AnarchyMove | None:
    """A spare place at one's table costs nothing, and earns a place at another."""
    me = mind.me
    if mind.view["options"]["mark_per_eater"]:
        return None
    guests = [seat for seat in (*me["hosts"], *mind.circle) if seat not in foes]
    if mind.needs("protect"):
        guests.insert(0, me["ward"])
    generous = mind.needs("reach", "guests")
    if generous and not guests and (others := mind.reachable()):
        guests = me["guests"] or [mind.chance.pick(others)]
    guests = [s for s in dict.fromkeys(guests) if s in mind.people]
    stocked = me["food_days"] or me["spare_places"]  # An empty table invites nobody.
    guests = [seat for seat in guests if seat != mind.seat and stocked]
    if guests != me["guests"] and mind.once("table"):
        return {"type": "orders", "guests": guests}
    return None


def bargain(mind: Mind) -> AnarchyMove | None:
    """Sell above what the bank pays, and buy below what it asks."""
    me, pack = mind.me, mind.pack
    hungry = "starve" in me["perils"] or "hunger_sickens" in me["worries"]
    eager = mind.needs("reach", "trades") and any(have < asked for have, asked in me["goals"])
    keen = hungry or eager or mind.inclined("trades")
    others = [seat for seat in mind.reachable() if mind.people[seat]["host"] != mind.body["host"]]
    if not (keen and others and mind.is_calm() and mind.once("bargain", times=3 if hungry else 2)):
        return None
    offer: OfferMove = {"type": "offer", "to": mind.chance.pick(others)}
    if hungry or (mind.shortfall > 0 and me["purse"] >= 60 and mind.chance.below(3) == 0):
        days = 1 if hungry else 2
        price = min(me["purse"], mind.day_of_food * days * (4 if hungry else 3) // 4)
        return {**offer, "want": [f"{ANY_FOOD}{days}"], "pay": price}
    wares: list[tuple[str, int]] = []
    for face in me["cards"]:
        worth = pack.worth(face)
        price = worth * 3 // 4 if pack[face].sort == "food" else worth * 13 // 10
        if eager and pack[face].sort != "food" and 0 < mind.value(face, True) < 2 * worth:
            wares += [(face, worth - 5)] * (face in me["at_hand"] and worth > 5)
        elif face in me["at_hand"] and price > mind.value(face, True):
            wares.append((face, price))
    if not wares:
        return None
    face, price = mind.chance.pick(wares)
    return {**offer, "give": [face], "ask": price}


def keep_a_canteen(mind: Mind) -> AnarchyMove | None:
    """Sell the places at one's table that would stay empty."""
    me = mind.me
    room = me["spare_places"] or (mind.has_room_at_table() and not me["fed"])
    others = [seat for seat in mind.reachable() if seat not in (*mind.circle, *me["guests"])]
    if not (mind.inclined("trades") and others and mind.is_calm()):
        return None
    if room and not me["guests"] and mind.once("canteen", times=3):
        guest = mind.chance.pick(others)
        return {
            "type": "offer",
            "to": guest,
            "deed": "meal",
            "mine": True,
            "ask": mind.day_of_food * 7 // 10,
        }
    if mind.shortfall > 0 and not me["fed"] and mind.once("dine"):
        bid = min(me["purse"], mind.day_of_food // 2)
        return {"type": "offer", "to": mind.chance.pick(others), "deed": "meal", "pay": bid}
    return None


def befriend(mind: Mind, foes: set[int]) -> AnarchyMove | None:
    keen = mind.inclined("allies") or mind.needs("company")
    if mind.is_withdrawing() or not keen or not mind.is_calm() or not mind.once("befriend"):
        return None
    people, body = mind.people, mind.body
    living = people.values()

    def size(seat: int) -> int:
        alliance = people[seat]["alliance"]
        return 1 if alliance is None else sum(p["alliance"] == alliance for p in living)

    for seat in mind.circle if not mind.me["neighbours"] else ():
        host = people[seat]["host"]
        home = people[host]["home"]
        if home and mind.pack[home].places > sum(p["host"] == host for p in living):
            return {"type": "offer", "to": seat, "deed": "move_in"}
    limit = min(mind.view["options"]["alliance_limit"], 6 if mind.temper.raids else 4)
    free = [
        seat
        for seat in mind.reachable()
        if None in (body["alliance"], people[seat]["alliance"])
        and size(seat) + size(mind.seat) <= limit
        and seat not in foes
    ]
    return {"type": "offer", "to": mind.chance.pick(free), "deed": "ally"} if free else None


def rob(mind: Mind) -> AnarchyMove | None:
    me, view = mind.me, mind.view
    desperate = "starve" in me["perils"]
    if not mind.is_calm() or (mind.needs("never", "attacks") and not desperate):
        return None
    raid = mind.listed({"type": "offer", "deed": "raid"})
    if raid and mind.once("raid") and would_raid(mind):
        return raid
    goals = zip(mind.goal_effects(), me["goals"], strict=True)
    restless = any(e.what in ("wins", "attacks") and have < asked for e, (have, asked) in goals)
    if not (desperate or restless or mind.inclined("robs")):
        return None
    if mind.temper.robs > 50 and not me["weapon"] and mind.days_left > 5:
        arms = [face for face in mind.prices if mind.pack[face].sort == "weapon"]
        for face in sorted(arms, key=lambda face: -mind.pack[face].bonus):
            if mind.prices[face] <= me["purse"] and (move := obtain(mind, face)):
                return move
    if not mind.once("rob"):
        return None
    options: list[tuple[int, AttackMove]] = []
    for move in mind.chance.shuffled([move for move in view["moves"] if move["type"] == "attack"]):
        seat = move["to"]
        spared = seat in mind.circle or (mind.needs("protect") and seat == me["ward"])
        if not spared and (move["where"] == "home" or not desperate):
            pair, where = (mind.seat, seat), move["where"]
            chances = odds.fight_odds(mind.town, pair, where, [], unseen=UNSEEN_WEAPON)
            options.append((chances.percent(chances.wins) + 10 * (where == "home"), move))
    score, move = max(options, key=lambda option: option[0], default=(0, None))
    if move is None or score < (1 if desperate else 40 if restless else 62):
        return None
    if desperate or restless or mind.chance.below(2):
        return move
    return {"type": "threaten", "to": move["to"], "where": move["where"]}
