"""The screens of a class of forty and their game master."""

from drivers.headless_phone import HeadlessPhone
from holdout.anarchy.options import PRESETS
from holdout.engine.record import Record, arrange
from holdout.games import GAMES
from tests.anarchy.phone import PUBLIC, SHARED, on_screen
from tests.anarchy.scene_gallery import watch
from tests.anarchy.street import Street, has

GAME = GAMES["anarchy"]
PASTED = """Александра Петрова, Борис, Вера, Глеб, Даша, Егор, Женя, Зоя, Илья, Катя, Лев, Маша К.,
Маша Л., Никита, Оля, Паша, Рита, Саша, Тимур, Ульяна, Федя, Юля, Ярослава, Константин, Ия,
Maximilian, Ann, Ben, Chloe, Dan, Emily, George, Hana, Jack, Kim, Lucy, Oz, Ruth, Tom, Zoe"""
CLASS = [name.strip() for name in PASTED.split(",")]
MASTER = 0
_HOMES = ("flat", "dacha", "tent", "school", "mansion", "boiler_room", "trolleybus")
_FOOD = ("fridge", "tins rusks", "scraps", "", "potatoes pigeon")


def classroom(**options):
    """Day 5: ten alliances, lodgers, the hurt, the hungry and three dead."""
    pack = GAME.own_pack()
    needs, traits = ([row["id"] for row in pack[name]] for name in ("needs", "traits"))
    players = [{}]
    for seat in range(1, len(CLASS) + 1):
        cards = f"{_HOMES[seat % 7]} {_FOOD[seat % 5]} {'bat chemist' * (seat % 4 == 0)}"
        player = has(cards, money=seat * 37 % 400, need=needs[seat % 17], trait=traits[seat % 17])
        player |= {"alliance": (seat - 1) // 3} if seat <= 30 else {}
        player |= {"host": seat - 1} if seat % 6 == 2 else {}
        player |= {"wounds": 1 + seat % 2, "ill_until": 7} if seat % 9 == 0 else {}
        player |= {"shown": ["bat", "chemist"]} if seat % 8 == 0 else {}
        player["hungry"] = seat % 5 == 3
        players.append(has(dead=True) if seat in (33, 36, 39) else player)
    position = {"day": 5, "event": "fog", "events": ["quiet_day"] * 9, "players": players}
    position["shelf"] = [row["id"] for name in ("foods", "comforts") for row in pack[name]]
    position["shelf"] += ["bat", "rifle", "tent", "suit", "gold"]
    options = {"human_master": True} | options
    return Record(GAME, arrange(GAME, ["Ольга Ивановна", *CLASS], options, "class", position))


def forty(language):
    def phone(record, at=MASTER, **ui):
        return on_screen(record, at, language).send("ui", ui={"keep_day": record.state.day, **ui})

    town = classroom()
    yield "40, town", phone(town, 4, keep_tab="town").html
    yield "40, public", phone(town, PUBLIC).html
    yield "40, notice board", phone(town, SHARED).html
    yield "40, table sheet", phone(town, 5, sheet="table").html
    yield "40, person sheet", phone(town, 5, sheet="person", who=2).html
    yield "40, face sheet", phone(town, 5, sheet="face").html
    yield "40, food sheet", phone(town, 5, sheet="card", card="fridge").html
    yield "40, master", phone(town).html
    yield "40, master's ruling", phone(town, sheet="person", who=4, card="bat").html
    town.play(MASTER, {"type": "act_for", "seat": 1})
    yield "40, acting for a player", phone(town).html
    town.play(MASTER, {"type": "real_dice", "on": True})
    town.play(31, {"type": "attack", "to": 4, "where": "home"})
    town.play(32, {"type": "side", "fight": 1, "side": "attack"})
    yield "40, real dice", phone(town, dice_1_5=[6, 3, 2]).html
    written = classroom(**PRESETS["as_written"])
    plan = {"deed": "works", "works": "still", "partners": [4, 5]}
    yield "40, a large crew", phone(written, 1, sheet="deal", who=2, job="bottle", **plan).html
    written.play(1, {"type": "offer", "to": 10, "card": "bottle", **plan})
    yield "40, asked into a crew", phone(written, 5).html
    dealt = Record(GAME, arrange(GAME, CLASS, {}, "class"))
    yield "40, reading", phone(dealt, PUBLIC).html
    ended = classroom(timed=False, days=5)
    watcher = watch(Street.of(ended), Street.night, PUBLIC, language)
    yield from {f"40, scene: {kind}": watcher.html for kind in watcher.scenes()}.items()
    yield "40, end", phone(ended, PUBLIC).html
    setup = HeadlessPhone(language).set_up("anarchy", [])
    yield "40, pasting names", setup.send("open_name_list", value=PASTED).html
    yield "40, names", setup.tap("take_name_list").tap("add_master").html
