"""Under the thumb: whatever is being asked, the latest news, and the tabs."""

from collections.abc import Iterable

from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import FightView
from holdout_web.games.anarchy import art, fights, news, offers, outside, streets, tonight
from holdout_web.games.anarchy.scene import TownScene, TownScreens, mark
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs

NAMED_AT_MOST = 3
CHRONIC = ("wounded", "naked", "repair")
"""Worries that are no reason to stay up."""
TABS = {"home": "gi:backpack", "town": "gi:village", "shop": "gi:shop", "news": "gi:newspaper"}


def tabs_of(scene: TownScene) -> list[str]:
    hidden = {"master": "town", "dead": "shop", "late": "shop"}.get(scene.life or "")
    return [tab for tab in TABS if tab != hidden]


def current_tab(scene: TownScene) -> str:
    """Each dawn opens on the player's own tab, with the night's news and the day's danger."""
    tab = scene.ui.get("keep_tab")
    fresh = scene.replaying or scene.ui.get("keep_day") == scene.view["day"]
    return tab if fresh and tab in tabs_of(scene) else "home"


def own_dock(scene: TownScene, screens: TownScreens) -> Node:
    t, view, prompt = scene.t, scene.view, scene.view["prompt"]
    if view["phase"] == "reading" and scene.playing:
        if prompt:
            return scene.button(t("anarchy-have-read"), {"type": "done"}, "primary")
        return h.p(role="status")[t("anarchy-still-reading", who=scene.names(view["waiting"]))]
    asked = [deal for deal in scene.deals if scene.viewer in deal["asked"]]
    if prompt and "fight" in prompt:
        question = fights.question(
            scene, scene.viewer, _fight(scene, prompt["fight"]), view["moves"]
        )
    elif asked:
        more = len(asked) > 1 and h.p(class_="muted")[t("anarchy-more-offers", n=len(asked) - 1)]
        question = [offers.offer(scene, asked[0]), more]
    else:
        skyline = art.skyline(view["day"], view["options"]["days"])
        question = [
            h.div(class_="an-today an-aside")[skyline],
            news.ticker(scene, screens),
            offers.outgoing(scene) or _in_bed(scene) or outside.holding_the_day(scene),
        ]
    return [question, tabs(scene)]


def _fight(scene: TownScene, number: int) -> FightView:
    return next(fight for fight in scene.view["fights"] if fight["id"] == number)


def _in_bed(scene: TownScene) -> Node:
    """Why the morning has not come."""
    if not scene.is_done(scene.viewer):
        return None
    awake = [seat for seat in scene.others() if not scene.is_done(seat)]
    who = scene.names(awake) if len(awake) <= NAMED_AT_MOST else len(awake)
    text = scene.t("anarchy-in-bed", n=len(awake), who=who)
    return h.p(class_="an-in-bed")[mark("lu:moon", text)]


def _tab(label: str, picture: str, action: Attrs, **state: str) -> Node:
    return h.button({"type": "button", "class": "an-tab"}, action, **state)[
        kit.icon(picture), label
    ]


def tabs(scene: TownScene) -> Node:
    t, current = scene.t, current_tab(scene)
    own = "master" if scene.mastering else "home"
    doomed = scene.playing and scene.me["perils"]
    leads: dict[str, Iterable[AnarchyMove]] = {"town": map(streets.alliance_with, scene.others())}
    if current != "home":  # There, the box of tonight's dangers leads to the shop.
        leads["shop"] = scene.listed("buy")
    buttons = [
        _tab(
            t(f"anarchy-tab-{own if tab == 'home' else tab}"),
            "gi:death-skull" if tab == "home" and doomed else TABS[tab],
            scene.go(tab) | scene.way_to(leads.get(tab, ()) if tab != current else ()),
            aria_pressed=str(tab == current).lower(),
            data_tab=tab,
        )
        for tab in tabs_of(scene)
    ]
    return h.div(class_="an-tabs", role="group", aria_label=t("anarchy-tabs"))[buttons, _bed(scene)]


def _bed(scene: TownScene) -> Node:
    t = scene.t
    if scene.listed("carry_on"):
        return _tab(t("anarchy-wake"), "gi:alarm-clock", scene.move({"type": "carry_on"}))
    if not (scene.playing and scene.listed("done")):
        return None
    action = scene.move({"type": "done"}, confirm=_bedtime_warning(scene))
    return _tab(t("anarchy-sleep"), "gi:night-sleep", action, data_tab="sleep")


def _bedtime_warning(scene: TownScene) -> str | None:
    """With no clock, bed is final. A phone says so once, and again if the night will do harm."""
    t, view = scene.t, scene.view
    if scene.me["perils"]:
        return t("anarchy-sleep.doomed")
    if "need" in scene.me["worries"]:
        return t("anarchy-sleep.losing")
    if view["options"]["timed"]:
        return None
    harms = [
        tonight.trouble_text(scene, each) for each in scene.me["worries"] if each not in CHRONIC
    ]
    told = view["day"] > 1 or any(scene.is_done(seat) for seat in scene.local)
    return " ".join([*harms, t("anarchy-sleep.final")]) if harms or not told else None


def public_question(scene: TownScene) -> Node:
    """On a shared phone, a threat is answered and a side is taken in front of everyone."""
    for fight in scene.view["fights"]:
        for seat, _ in fight["asks"] if fight["stage"] in ("threat", "sides") else ():
            if seat in scene.apparent:
                return [
                    fights.question(scene, seat, fight, scene.apparent[seat]),
                    kit.button(
                        scene.t("anarchy-look-first", who=scene.name(seat)),
                        scene.take_phone(seat),
                        "small quiet",
                        picture="lu:eye",
                    ),
                ]
    return None


def shared_dock(scene: TownScene, screens: TownScreens) -> Node:
    """The notice board: whoever has business comes up and takes the phone."""
    if question := public_question(scene):
        return question
    t = scene.t
    untimed = not scene.view["options"]["timed"]
    seats = [seat for seat in scene.local if not (untimed and scene.is_done(seat))]
    claims = pickers.at_once(seats, scene.take_phone)
    title = t("anarchy-whose-turn" if untimed else "anarchy-come-up")
    return [
        outside.holding_the_day(scene) or news.ticker(scene, screens, brief=True),
        h.p(class_="an-kicker")[title],
        h.div(class_="an-queue")[scene.person_buttons(t("anarchy-take-the-phone"), claims)],
    ]
