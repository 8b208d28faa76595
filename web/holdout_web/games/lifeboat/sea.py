"""The scene: sky, gulls, and the boat with its people. The roster says the same in words."""

from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.look import Look, Person
from holdout_web.games.lifeboat.portraits import bust
from holdout_web.ui.html import Node, b, button, div, span
from holdout_web.ui.kit import icon, unseen

GULLS = 4


def sea(look: Look) -> Node:
    view, fighting = look.view, look.quarrel.get("stage") == "fight"
    landed = view["result"] and view["result"]["ending"] != "all_dead"
    attrs = {
        "id": "lb-sea",
        "class": "lb-sea",
        "data-sky": not landed and view["sky"],
        "data-phase": "landed" if landed else view["phase"],
        "data-fight": fighting,
        "data-swimmers": any(one["swimming"] for one in view["boat"]),
        "style": f"--seats:{len(view['boat'])}",
    }
    return div(attrs)[
        div(class_="lb-sun"),
        landed and art.ISLAND,
        art.FAR_SEA,
        div(class_="lb-boat", aria_hidden="true")[
            [_figure(look, one, place) for place, one in enumerate(view["boat"])], art.HULL
        ],
        art.NEAR_SEA,
        look.prompt.get("bitten") and icon(art.SHARK, "lb-shark"),
        div(class_="lb-air"),
        fighting and unseen(look.t("lifeboat-gulls", count=view["gulls"])),
        None if view["result"] or fighting else _instruments(look),
    ]


def _instruments(look: Look) -> Node:
    t, view, explain = look.t, look.view, look.scene.explain
    gulls = [
        span(id=f"lb-gull-{n}-{n < view['gulls']}", data_here=n < view["gulls"])[icon(art.GULL)]
        for n in range(GULLS)
    ]
    label = t("lifeboat-gulls", count=view["gulls"])
    weather, pile = view["weather"], t("lifeboat-pile", count=view["pile"])
    return div(class_="lb-instruments")[
        button({"type": "button", "class": "lb-gulls", "aria-label": label}, explain("L-43"))[
            span(class_="lb-pill")[gulls]
        ],
        weather
        and button({"type": "button"}, explain(f"weather-{weather}"))[
            span(class_="lb-pill")[icon(art.WEATHER[weather]), t(f"lifeboat-weather-{weather}")]
        ],
        button({"type": "button", "aria-label": pile}, explain("L-40"))[
            span(class_="lb-pill")[icon(art.HELM), view["pile"]]
        ],
    ]


def _figure(look: Look, one: Person, place: int) -> Node:
    """L-36: attackers stand above the seats and defenders below, each with their weapons."""
    name, quarrel = one["character"], look.quarrel
    if one["condition"] == "lost":
        return None
    side = None
    if quarrel.get("stage") == "fight":
        side = "attack" if name in quarrel["attackers"] else None
        side = "defence" if name in quarrel["defenders"] else side
    attrs = {
        "id": f"lb-figure-{name}",
        "class": "lb-figure",
        "style": f"--place:{place}",
        "data-side": side,
        "data-swimming": one["swimming"],
        "data-afloat": one["swimming"] and "preserver" in one["open"],
        "data-asked": look.prompt.get("manner") != "anyone" and name in look.waiting,
    }
    return div(attrs, look.scene.set(sheet="person", about=name))[
        "raised_parasol" in one["open"] and icon("gi:umbrella", "lb-parasol"),
        bust(name, one["condition"]),
        not look.view["result"] and [art.marker(kind) for kind in one["markers"]],
        one["needs"] > 0 and span(class_="lb-needs")[icon(art.DROP), one["needs"]],
        side and _arms(look, one),
    ]


def _arms(look: Look, one: Person) -> Node:
    values, flares = look.cards.strength, look.quarrel["flares"].count(one["character"])
    weapons = [c for c in one["open"] if art.CARDS[c][1] == "weapon" and c != "flare_gun"]
    return span(class_="lb-arms")[
        b[one["strength"] + flares * values.get("flare_gun", 0)],
        [art.token(card) for card in weapons + ["flare_gun"] * flares],
    ]
