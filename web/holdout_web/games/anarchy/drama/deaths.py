"""A death, as the town sees it and as its own player does."""

from collections.abc import Iterator, Sequence

from holdout.anarchy.types.events import Died
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.drama import props
from holdout_web.ui import faces, kit
from holdout_web.ui.drama import Scene, at, changing
from holdout_web.ui.html import Node, b, div, small

LAST_BREATH = 1.0
_CAUSES = {
    "hunger": "gi:cooking-pot",
    "wounds": "gi:bleeding-wound",
    "illness": "gi:virus",
    "killed": "gi:crossed-swords",
}


def death(town: TownContext, day: int, dead: Sequence[Died]) -> Scene:
    """Several share a scene only in a night that takes too many to mourn one by one."""
    t, first = town.t, dead[0]
    own = next((each for each in dead if each["seat"] == town.seat), None)
    if len(dead) == 1:
        by = "" if first["by"] is None else props.who(town, first["by"])
        who = props.who(town, first["seat"])
        caption = props.says(town, f"anarchy-scene-death.{first['cause']}", who=who, by=by)
    else:
        caption = t("anarchy-scene-death.many")
    causes = _by_cause(town, dead) if len(dead) > 1 else ()
    if own:
        last_words = b(class_="an-last-words", style=at(LAST_BREATH + 0.3))[t("anarchy-scene-you")]
        yard = [last_words, props.crowd([_grave(town, day, own)])]
    else:
        yard = [props.crowd([_grave(town, day, each) for each in dead])]
    return Scene(
        kind="own_death" if own else "death",
        heading=props.heading(town, day),
        picture=props.street(
            "dark" if own else "night",
            div(class_="an-graveyard")[yard],
            len(dead) == 1 and kit.icon("gi:raven", "an-crow"),
        ),
        caption=caption,
        note=" ".join([*causes, _what_is_left(town) if own else ""]).strip(),
        tells=dead,
        length=4200 if len(dead) == 1 else 5500,
        reveal=round(1000 * LAST_BREATH),
        sound="last_breath" if own else "knell",
        weight=6,
        waits=own is not None,
    )


def _by_cause(town: TownContext, dead: Sequence[Died]) -> Iterator[str]:
    for cause in dict.fromkeys(each["cause"] for each in dead):
        who = props.who(town, *(each["seat"] for each in dead if each["cause"] == cause))
        yield props.says(town, f"anarchy-story-died.{cause}", who=who)


def _grave(town: TownContext, day: int, event: Died) -> Node:
    seat, cause = event["seat"], event["cause"]
    hurt = 2 * (cause in ("wounds", "killed"))
    alive = faces.face(town.cast[seat], "scared", hurt, cause == "illness")
    return div(class_="an-grave")[
        div(class_="an-stone")[
            changing([(0, alive), (LAST_BREATH, faces.face(town.cast[seat], "dead"))]),
            small[kit.icon(_CAUSES[cause]), props.heading(town, day)],
        ],
        props.name_tag(town, seat),
    ]


def _what_is_left(town: TownContext) -> str:
    view = town.view
    if view["result"] or view["day"] >= view["options"]["days"]:
        return ""
    left = {"vote": town.keeps("dead_vote"), "return": view["options"]["refugees"]}
    return " ".join(town.t(f"anarchy-scene-you.{what}") for what, may in left.items() if may)
