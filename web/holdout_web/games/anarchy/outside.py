"""The screen of the dead and the late (A-40)."""

from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.past import last_death
from holdout_web.games.anarchy.scene import TownScene, section
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.requests import Requests


def outside(scene: TownScene) -> Node:
    t, body, own = scene.t, scene.people[scene.viewer], scene.view.get("outside")
    assert own
    assert body["life"] != "alive"
    if body["life"] == "late":
        title = t("anarchy-you-are-late")
    else:
        day, cause = last_death(scene, scene.viewer)
        title = t("anarchy-you-died", day=day, cause=cause)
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
            scene.avatar(scene.viewer),
            h.h2[title],
            h.p[t("anarchy-in-at-dawn")]
            if body["returning"]
            else ballot and h.p[t("anarchy-not-over")],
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


def holding_the_day(scene: TownScene) -> Node:
    """For the dock: that the bots are waiting for the dead, and the way to let them go on."""
    deciding = scene.previews.keeping_bots_waiting(scene.humans())
    if not (deciding and scene.bots):
        return None
    if scene.viewer not in deciding:
        return h.p(class_="muted")[scene.t("anarchy-town-waits.others", who=scene.names(deciding))]
    t, timed = scene.t, scene.view["dusk"] is not None
    jump = do(Requests.jump_to_end)
    return [
        h.p(class_="an-kicker")[t("anarchy-town-waits.timed" if timed else "anarchy-town-waits")],
        h.div(class_="pair")[
            scene.button(t("anarchy-let-the-day-pass"), {"type": "done"}, "small", "lu:play"),
            scene.may_jump
            and kit.button(t("anarchy-jump"), jump, "small quiet", picture="lu:fast-forward"),
        ],
    ]
