"""One of each kind of screen and sheet, with a full hand and a long name."""

from holdout.engine.record import Record, arrange
from holdout.games import GAMES
from tests.anarchy.phone import PUBLIC, SHARED, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, has

NAMES = ["Александра Петровна", "W" * 20, "Chen", "Dina", "Emil"]
HAND = "flat suit fridge rusks:1 bat hatchet:0 gold chemist glassware padlock"
OWN_SHEETS = {
    "role": {},
    "card": {"card": "fridge", "takers": [ANN]},
    "works": {},
    "table": {},
    "help": {"deed": "heal"},
    "person": {"who": CHEN},
    "deal": {"who": CHEN, "give": ["gold"]},
    "fight": {"who": CHEN},
    "ware": {"card": "tins"},
}
MASTERS_SHEETS = {"person": {"who": CHEN}, "ware": {"card": "bat"}, "decree": {}}


def _town(master=False):
    players = [
        {} if master else has(HAND, money=1234, alliance=0, wounds=1, ill_until=3),
        has("knife") if master else has("knife", host=ANN, alliance=0),
        has("dacha bat gold", shown=["bat"], money=300),
        has("tent", wounds=2),
        has(dead=True),
    ]
    position = {"day": 3, "players": players, "shelf": ["tins", "bat"], "vault": ["gold"]}
    position["dice"] = [4, 4, 3, 3, 2, 2, 6, 6, 6, 6, 1, 1]
    game = GAMES["anarchy"]
    return Record(game, arrange(game, NAMES, {"human_master": master}, "gallery", position, None))


def gallery(language):
    """Yields a name and the page's HTML."""

    def page(record, at=ANN, **ui):
        html = on_screen(record, at, language).send("ui", ui={"keep_day": 3, **ui}).html
        assert ("veil" in html) == ("sheet" in ui), ui
        return html

    town, ruled = _town(), _town(master=True)
    for tab in ("home", "town", "shop"):
        yield tab, page(town, keep_tab=tab)
    for sheet, ui in OWN_SHEETS.items():
        yield f"{sheet} sheet", page(town, sheet=sheet, **ui)
    yield "dead", page(town, 4)
    yield "master", page(ruled)
    for sheet, ui in MASTERS_SHEETS.items():
        yield f"master's {sheet} sheet", page(ruled, sheet=sheet, **ui)
    yield "notice board", page(town, SHARED)

    def asked(kind, seat, at=ANN, **move):
        town.play(seat, move)
        html = page(town, at, keep_tab="news")
        assert f'data-question="{kind}"' in html
        return kind, html

    yield asked("offer", CHEN, type="offer", to=ANN, give=["bat"], pay=9, want=["gold"])
    yield asked("threat", CHEN, type="threaten", to=ANN, where="home")
    fight = town.state.fights[0].id
    yield asked("spoils", ANN, type="defy", fight=fight)
    yield "public", page(town, PUBLIC)
    town.play(ANN, {"type": "take", "fight": fight, "cards": []})
    town.play(ANN, {"type": "decline", "deal": "2-trade-0"})
    town.play(BORIS, {"type": "offer", "deed": "raid"})
    town.play(ANN, {"type": "accept", "deal": town.state.deals[0].id})
    yield "vault", page(town, town.state.fights[0].asks[0].seat, sheet="vault")
    town = _town()
    yield asked("sides", BORIS, type="attack", to=DINA, where="person")
    while town.result() is None:
        town.play(None, {"type": "end_day"})
    yield "end", page(town)
