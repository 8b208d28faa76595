"""The screen of the dead and the late (A-40)."""

from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.scene import TownScene, section
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node


def outside(scene: TownScene) -> Node:
    t, body, own = scene.t, scene.people[scene.viewer], scene.view.get("outside")
    assert own
    assert body["life"] != "alive"
    if body["life"] == "late":
        title, picture = t("anarchy-you-are-late"), "gi:knapsack"
    else:
        cause = t(f"anarchy-cause-{body['cause']}")
        title, picture = t("anarchy-you-died", day=body["died_on"], cause=cause), "gi:tombstone"
    ballot = [
        kit.button(
            scene.deck.name(event),
            scene.move({"type": "vote", "card": event}) | kit.pressed(own["vote"] == event),
            "an-wide",
            picture=scene.deck.picture(event),
            note=f"{' '.join(scene.deck.facts(event))} {t('anarchy-votes', n=votes)}",
        )
        for event, votes in own["ballot"]
    ]
    return [
        h.div(class_="an-epitaph")[
            kit.icon(picture),
            h.h2[title],
            h.p[t("anarchy-in-at-dawn" if body["returning"] else "anarchy-not-over")],
        ],
        board.today(scene),
        ballot and section(t("anarchy-vote"), ballot),
        [
            scene.button(
                t("anarchy-come-back"),
                move,
                "primary an-wide",
                "gi:knapsack",
                t("anarchy-come-back.about"),
            )
            for move in scene.listed("come_back")
        ],
    ]
