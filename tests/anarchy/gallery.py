"""One of each kind of screen and sheet, with a full hand and the longest names."""

from functools import cache

from drivers.headless_phone import HeadlessPhone
from holdout.engine.bots.pool import BotPool
from holdout.engine.record import Record, arrange
from holdout.games import GAMES
from holdout.runner.simulation import play_out
from holdout_web.games.anarchy.buildings import HOMES
from tests.anarchy.crowd_gallery import forty
from tests.anarchy.learner import follow_lessons
from tests.anarchy.phone import PUBLIC, SHARED, on_screen
from tests.anarchy.scene_gallery import scenes
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, has
from tests.anarchy.talk_gallery import talk

GAME = GAMES["anarchy"]
NAMES = ["Александра Петровна", "W" * 20, "Chen", "Dina", "Emil", "Константин"]
CROWD = [*NAMES, "Ия", "Gleb", "Hana", "Ярослава", "Jo", "Kim", "Лев", "Maximilian", "Нина", "Oz"]
EMIL = 4
HAND = (
    "flat suit bathrobe fridge rusks:1 tins tins bat hatchet:0 crossbow gold gold chemist "
    "glassware padlock guard_dog remote"
)
SHELF = ["tins", "tins", "scraps", "potatoes", "bat", "stool", "tent", "hazmat_suit", "cat"]
OWN_SHEETS = {
    "role": {"sheet": "role"},
    "food": {"sheet": "card", "card": "fridge", "takers": [ANN]},
    "card": {"sheet": "card", "card": "gold"},
    "works": {"sheet": "works"},
    "table": {"sheet": "table"},
    "help": {"sheet": "help", "deed": "heal"},
    "canteen": {"sheet": "canteen"},
    "person": {"sheet": "person", "who": CHEN},
    "deal": {"sheet": "deal", "who": CHEN, "give": ["gold"], "lead": "gold", "ask": 130},
    "alliance": {"sheet": "deal", "who": CHEN, "deed": "ally"},
    "cure": {"sheet": "deal", "who": CHEN, "deed": "cure"},
    "partners": {"sheet": "deal", "who": CHEN, "deed": "works", "works": "still", "job": "bottle"},
    "fight": {"sheet": "fight", "who": CHEN},
    "ware": {"sheet": "ware", "card": "tins"},
    "face": {"sheet": "face"},
    "flag": {"sheet": "flag", "motto": "Щ" * 20},
    "refused flag": {"sheet": "flag", "motto": "Щ" * 21},
}
MASTERS_SHEETS = {
    "person": {"who": CHEN, "card": "gold"},
    "ware": {"card": "bat", "pay": 60},
    "decree": {},
}


def _town(master=False, timed=True):
    ann = has(HAND, money=1234, alliance=0, wounds=1, ill_until=3, need="guardian", ward=BORIS)
    players = [
        {} if master else ann | {"trait": "paranoid"},
        has("knife tracksuit") if master else has("knife tracksuit", host=ANN, alliance=0),
        has("dacha overalls bat gold tins medic", shown=["bat", "medic"], money=300),
        has("tent ball_gown", wounds=2),
        has(dead=True),
        has("water_tower biker_jacket chemist potatoes", money=80),
    ]
    position = {"day": 3, "event": "heatwave", "events": ["burglars"], "players": players}
    position |= {"shelf": SHELF, "vault": ["gold", "knife", "fridge", "guitar"]}
    position["works"] = [{"kind": "lab", "product": "dose", "crew": [5]}]
    position["dice"] = [6, 6, 3, 3, 2, 2, 6, 6, 6, 6, 1, 1]
    options = {"human_master": master, "timed": timed}
    return Record(GAME, arrange(GAME, NAMES, options, "gallery", position, None))


def _dealt(names, **options):
    return Record(GAME, arrange(GAME, names, options, "gallery"))


def _levels(record):
    kinds = ("friend", "robber", "maker", "trader", "sensible")
    return [kinds[seat % len(kinds)] for seat in range(len(record.state.names))]


@cache
def _crowd():
    record = _dealt(CROWD, timed=False)
    crew, levels = BotPool(record), _levels(record)
    while record.state.day < 4:
        waiting = record.waiting_on()
        seat = waiting[len(record.entries) % len(waiting)]
        record.play(seat, crew.decide(seat, levels[seat]).move)
    return record


@cache
def _finished():
    record = _dealt(NAMES, timed=False)
    play_out(record, _levels(record))
    return record


def gallery(language):
    """Yields a name and the page's HTML."""

    def phone(record, at=ANN, hints=False, **ui):
        ui = {"keep_day": record.state.day, **ui}
        headless = on_screen(record, at, language, hints).send("ui", ui=ui)
        assert ("veil" in headless.html) == ("sheet" in ui), ui
        return headless

    for part in (
        _start,
        _day,
        _forecasts,
        _barred,
        _questions,
        _one_phone,
        _outsiders,
        _sixteen,
        _towns,
        _end,
    ):
        for name, headless in part(phone):
            yield name, headless.html
    yield from forty(language)
    yield from talk(language)
    yield from scenes(language)
    setup = HeadlessPhone(language).set_up("anarchy", NAMES[:1]).tap("go", route="rules/anarchy")
    yield "options as written", setup.tap("propose", preset="as_written").html
    for name, headless in follow_lessons(language):
        if name in ("food.aim", "food.buy 1", "deals.ally 2", "fight.take", "work.end"):
            yield f"lesson {name}", headless.html


def _start(phone):
    record = _dealt(NAMES)
    yield "reading", phone(record, hints=True)
    record.play(ANN, {"type": "done"})
    yield "reading, public", phone(record, PUBLIC)
    yield "first day", phone(_dealt(NAMES, timed=False), hints=True)


def _day(phone):
    town = _town()
    for tab in ("home", "town", "shop"):
        yield tab, phone(town, keep_tab=tab)
    for name, ui in OWN_SHEETS.items():
        yield f"{name} sheet", phone(town, **ui)
    yield "card's entry", phone(town).send("explain", entry="fridge")
    headless = phone(town)
    yield "going to bed", headless.act(headless.actions("moves")[-1])
    yield "paused", phone(_town(), CHEN).send("pause", paused=True)
    town.play(CHEN, {"type": "done"})
    yield "in bed", phone(town, CHEN)
    town.play(None, {"type": "end_day"})
    yield "morning", phone(town, 5)


def _street(*players, **options):
    position = {"day": options.pop("day", 3), "event": options.pop("event", "quiet_day")}
    position |= {"players": list(players), "shelf": SHELF}
    return Record(GAME, arrange(GAME, NAMES, options, "gallery", position, None))


def _forecasts(phone):
    lodger = has("scraps", host=ANN, hungry=True)
    town = _street(has("flat suit", hungry=True, money=40), lodger, has("fridge"))
    town.play(CHEN, {"type": "orders", "guests": [ANN]})
    yield "forecast, short of food", phone(town)
    town = _street(has("flat suit fridge tins", money=40), has(host=ANN))
    town.play(ANN, {"type": "eat", "card": "fridge", "seats": [ANN]})
    yield "forecast, served", phone(town)
    yield "served card", phone(town, BORIS, sheet="card", card="fridge:5/0")
    yield "lodger's table", phone(town, BORIS, sheet="table")
    yield "forecast, last day", phone(_street(has("flat suit", need="magpie"), day=13))
    headless = phone(_street(has("bat", need="pacifist")), sheet="fight", who=CHEN)
    yield "breaking a need", headless.act(headless.actions("moves")[-1])
    town = _street(has(dead=True, need="magpie", trait="boxer"))
    town.play(ANN, {"type": "come_back"})
    town.play(None, {"type": "end_day"})
    yield "refugee's secrets", phone(town, sheet="role")


def _barred(phone):
    town = _street(has("gold flat suit", hungry=True, money=300), event="stocktaking")
    yield "shut shop", phone(town, keep_tab="shop")
    yield "shut shop, card", phone(town, sheet="card", card="gold")
    yield (
        "shop before the lean days",
        phone(_street(has("flat", money=300), day=7), keep_tab="shop"),
    )
    ally = has("bat", alliance=0)
    town = _street(ally, has("bunker", alliance=0), ally, ally, {}, has("flat"), alliance_limit=4)
    yield "robbing an ally", phone(town, sheet="fight", who=BORIS, where="home")
    yield "full alliance", phone(town, sheet="person", who=5)
    town = _street(ally, ally, has(naked=True), event="patrol")
    yield "nothing to be done", phone(town, sheet="person", who=CHEN)
    yield "no raid", phone(town, keep_tab="town")
    town = _street(has("scraps tins fridge"), has(money=100, wounds=1))
    town.play(BORIS, {"type": "offer", "to": ANN, "want": ["food:1"], "pay": 100})
    yield "any food", phone(town)
    yield "any food, choosing", phone(town, sheet="food", who=BORIS)
    town.play(BORIS, {"type": "offer", "to": CHEN, "deed": "heal", "pay": 20})
    yield "work beyond one", phone(town, CHEN)
    town = _street(has(wounds=1, money=50), has("medic first_aid_kit"))
    town.play(BORIS, {"type": "offer", "to": ANN, "deed": "heal", "mine": True, "ask": 20})
    yield "a hidden kit", phone(town)
    yield (
        "a hoard, and a second portion",
        phone(_street(has("fridge " * 9, trait="glutton"), day=6)),
    )
    yield (
        "shut shop before lean days",
        phone(_street(has(), event="stocktaking", day=7), keep_tab="shop"),
    )
    town.play(DINA, {"type": "threaten", "to": EMIL, "where": "home"})
    yield "stopped for a threat", phone(town, SHARED)
    yield "stopped, in another's hand", phone(town, SHARED).send("look", seat=ANN)


def _questions(phone):
    def asked(kind, seat, at=ANN, **move):
        town.play(seat, move)
        headless = phone(town, at)
        assert f'data-question="{kind}"' in headless.html
        return headless

    town = _town()
    terms = {"give": ["bat", "tins"], "pay": 9, "want": ["gold", "gold", "crossbow", "padlock"]}
    yield "offer", asked("offer", CHEN, type="offer", to=ANN, **terms)
    yield "offer under a sheet", phone(town, sheet="card", card="bat")
    yield "offer sent", phone(town, CHEN, keep_tab="town")
    town.play(ANN, {"type": "decline", "deal": "2-trade-0"})
    yield "offer refused", phone(town, CHEN, keep_tab="town")
    yield "threat", asked("threat", CHEN, type="threaten", to=ANN, where="home")
    fight = town.state.fights[0].id
    yield "spoils", asked("spoils", ANN, type="defy", fight=fight)
    yield "public", phone(town, PUBLIC)
    town.play(ANN, {"type": "take", "fight": fight, "cards": []})
    yield "call to a raid", asked("offer", BORIS, type="offer", deed="raid")
    town.play(ANN, {"type": "accept", "deal": town.state.deals[0].id})
    yield "vault", phone(town, town.state.fights[0].asks[0].seat, sheet="vault", card="fridge")
    town = _town()
    yield "sides", asked("sides", BORIS, type="attack", to=DINA, where="person")


def _one_phone(phone):
    town = _town(timed=False)
    yield "notice board", phone(town, SHARED, hints=True)
    yield "person on the table", phone(town, SHARED, sheet="person", who=BORIS)
    yield "in hand", phone(town, SHARED).tap("claim", seat=BORIS)
    town.play(CHEN, {"type": "offer", "to": BORIS, "deed": "ally"})
    yield "hand-over", phone(town, SHARED)
    town.play(CHEN, {"type": "threaten", "to": ANN, "where": "person"})
    yield "threat on the table", phone(town, SHARED)


def _outsiders(phone):
    yield "dead", phone(_town(), EMIL)
    ruled = _town(master=True)
    yield "master", phone(ruled)
    yield "master's price of food", phone(ruled, sheet="ware", card="tins")
    talks = _street({}, has("gold", wounds=1, money=30), human_master=True)
    talks.play(BORIS, {"type": "offer", "to": CHEN, "deed": "ally"})
    talks.play(BORIS, {"type": "offer", "to": DINA, "deed": "heal", "give": ["gold"], "pay": 5})
    yield "master, open offers", phone(talks)
    for sheet, ui in MASTERS_SHEETS.items():
        yield f"master's {sheet} sheet", phone(ruled, sheet=sheet, **ui)


def _sixteen(phone):
    crowd = _crowd()
    seat = crowd.waiting_on()[0]
    yield "16, town", phone(crowd, seat, keep_tab="town")
    yield "16, news", phone(crowd, seat, keep_tab="news")
    yield "16, table sheet", phone(crowd, seat, sheet="table")
    yield "16, notice board", phone(crowd, SHARED)
    yield "16, public", phone(crowd, PUBLIC)


def _own_cards():
    pack = GAME.own_pack()
    sorts = (("yurt", "Юрта", 2, 0), ("hostel", "Общага", 16, 1), ("kremlin", "Кремль", 3, 4))
    homes = [
        pack["homes"][0]
        | {"id": name, "places": places, "bonus": bonus, "copies": 1}
        | {"name_en": name.title(), "name_ru": russian}
        for name, russian, places, bonus in sorts
    ]
    return pack | {"homes": [*pack["homes"], *homes]}


def _towns(phone):
    def street(names, players, works=()):
        position = {"day": 3, "event": "fog", "players": players, "shelf": SHELF}
        position["works"] = [{"kind": "lab", "product": "dose", "crew": [s]} for s in works]
        return Record(GAME, arrange(GAME, names, {}, "gallery", position, _own_cards()))

    four = [has("dacha bat", alliance=0), has("water_tower chemist", alliance=0), {}, has("bunker")]
    town = street(["Аня", "Борис", "Вера", "Константин"], four, [BORIS])
    yield "4, town", phone(town, keep_tab="town")
    yield "4, public", phone(town, PUBLIC)
    homes = [*HOMES, "yurt", "hostel", "kremlin", ""]
    players = [has(f"{home} chemist") for home in homes]
    for seat in range(8):
        players[seat]["alliance"] = seat % 4
    players[2] |= {"wear": 5, "unpaid": 1, "wounds": 1}
    players[5] |= {
        "ill_until": 4,
        "cards": ["boiler_room", "medic", "rifle"],
        "shown": ["medic", "rifle"],
    }
    town = street(CROWD[:15], [*players, has(dead=True)], [1, 2, 9])
    town.play(None, {"type": "admit", "name": "Oz"})
    town.play(1, {"type": "name_alliance", "name": "Щ" * 20})
    town.play(12, {"type": "threaten", "to": 10, "where": "home"})
    yield "every home, town", phone(town, keep_tab="town")
    yield "every home, public", phone(town, PUBLIC)
    town = street(CROWD, [has("hostel"), *[has(host=ANN)] * 10, has("school"), *[has(host=11)] * 4])
    yield "full houses, town", phone(town, keep_tab="town")
    yield "full houses, public", phone(town, PUBLIC)


def _end(phone):
    record = _finished()
    headless = phone(record)
    yield "end", headless
    yield "end, public", phone(record, PUBLIC)
    talking = phone(record, PUBLIC, sheet="debrief", debrief_named=True)
    for place in (0, 1, 2, 4, 6, 7, 8):
        yield f"debrief {place}", talking.send("ui", ui={"debrief_at": place})
    crowd = _dealt(CROWD, timed=False, days=1)
    crowd.play(None, {"type": "end_day"})
    yield "end, 16, public", phone(crowd, PUBLIC)
    headless.tap("replay").send("seek_replay", value=str(len(record.entries) // 2))
    yield "replay", headless
    yield "replay from a seat", headless.send("change_viewer", value="1")
