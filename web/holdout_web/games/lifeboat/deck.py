"""The table: the sea, the news and the roster, in whatever room the dock leaves."""

from holdout_web.games.lifeboat.context import BoatContext, BoatScreens
from holdout_web.games.lifeboat.news import news
from holdout_web.games.lifeboat.roster import height_in_pairs, roster
from holdout_web.games.lifeboat.sea import sea
from holdout_web.games.lifeboat.secrets import in_replay
from holdout_web.ui.html import Node, div

_BOAT_AND_NEWS, _COMMOTION = 9.5, 2.5
"""In `rem`: the least that they take, and what fighters, swimmers or the night's card add."""
_MOST_ABREAST = 6
"""With more, the names of a folded roster are too small to read in one row."""


def deck(screens: BoatScreens, boat: BoatContext) -> Node:
    """`--need` is the height below which `deck.css` folds the roster. A replay scrolls instead."""
    if boat.ctx.replaying:
        parts = [in_replay(boat), news(screens, boat), roster(boat)]
        return [sea(boat), div(class_="lb-table")[parts]]
    overboard = boat.fighting or any(one["swimming"] for one in boat.view["boat"])
    night = boat.view["phase"] == "navigation"
    need = height_in_pairs(boat) + _BOAT_AND_NEWS + _COMMOTION * (overboard or night)
    seats = len(boat.people)
    sizes = f"--need:{need};--seats:{seats};--half:{(seats + 1) // 2}"
    return div(class_="lb-deck", id="lb-deck", style=sizes, data_many=seats > _MOST_ABREAST)[
        div(class_="lb-table")[sea(boat), news(screens, boat), roster(boat)]
    ]
