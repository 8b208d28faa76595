"""Under the thumb: whatever is being asked, the latest news, and the tabs."""

from itertools import islice

import htpy as h
from htpy import Node

from holdout_web import kit, story
from holdout_web.anarchy import art, deals, fights
from holdout_web.anarchy.sight import Part, Sight
from holdout_web.anarchy.telling import newest_first
from holdout_web.screen import Attrs, Screens

TICKER_LINES = 6
TABS = {"home": "gi:backpack", "town": "gi:village", "shop": "gi:shop", "news": "gi:newspaper"}


def tabs_of(sight: Sight) -> list[str]:
    hidden = {"master": "town", "dead": "shop", "late": "shop"}.get(sight.body["life"])
    return [tab for tab in TABS if tab != hidden]


def current_tab(sight: Sight) -> str:
    """Each dawn opens on the player's own tab, with the night's news and the day's danger."""
    tab = sight.ui.get("keep_tab")
    fresh = sight.scene.replaying or sight.ui.get("keep_day") == sight.view["day"]
    return tab if fresh and tab in tabs_of(sight) else "home"


def own_dock(sight: Sight, screens: Screens) -> Node:
    t, view, prompt = sight.t, sight.view, sight.view["prompt"] or {}
    if view["phase"] == "reading" and sight.me:
        if prompt:
            return sight.button(t("anarchy-have-read"), {"type": "done"}, "primary")
        return h.p(role="status")[t("anarchy-still-reading", who=sight.names(view["waiting"]))]
    asked = [deal for deal in view.get("deals", ()) if sight.seat in deal["asked"]]
    if "fight" in prompt:
        question = fights.question(sight, sight.seat, _fight(sight, prompt["fight"]), view["moves"])
    elif asked:
        more = len(asked) > 1 and h.p(class_="muted")[t("anarchy-more-offers", n=len(asked) - 1)]
        question = [deals.offer(sight, asked[0]), more]
    else:
        question = [_ticker(sight, screens), deals.outgoing(sight)]
    return [question, tabs(sight)]


def _fight(sight: Sight, number: int) -> Part:
    return next(fight for fight in sight.view["fights"] if fight["id"] == number)


def _ticker(sight: Sight, screens: Screens) -> Node:
    """The last line of news; beside the table, in landscape, there is room for a few."""
    scene = sight.scene
    told = ((n, story.tell(screens, scene.story[n], scene)) for n in newest_first(scene.story))
    lines = list(islice(((number, line) for number, line in told if line), TICKER_LINES))
    skyline = art.skyline(sight.view["day"], sight.view["options"]["days"])
    return [
        scene.seat is not None and h.div(class_="an-today an-aside")[skyline],
        h.ol(class_="an-ticker")[
            [
                h.li(id=f"an-line-{n}", data_said="remark" in scene.story[n])[line]
                for n, line in reversed(lines)
            ]
        ],
    ]


def _tab(label: str, picture: str, action: Attrs, **state: str) -> Node:
    return h.button({"type": "button", "class": "an-tab"}, action, **state)[
        kit.icon(picture), label
    ]


def tabs(sight: Sight) -> Node:
    t, current = sight.t, current_tab(sight)
    own = "master" if sight.body["life"] == "master" else "home"
    buttons = [
        _tab(
            t(f"anarchy-tab-{own if tab == 'home' else tab}"),
            "gi:death-skull" if tab == "home" and sight.me.get("perils") else TABS[tab],
            sight.go(tab),
            aria_pressed=str(tab == current).lower(),
            data_tab=tab,
        )
        for tab in tabs_of(sight)
    ]
    return h.div(class_="an-tabs", role="group", aria_label=t("anarchy-tabs"))[buttons, _bed(sight)]


def _bed(sight: Sight) -> Node:
    t, scene = sight.t, sight.scene
    if sight.listed("carry_on"):
        return _tab(t("anarchy-wake"), "gi:alarm-clock", scene.move({"type": "carry_on"}))
    if not sight.listed("done"):
        return None
    # With no clock it is final. That is said once, and again only if something is left to see to.
    final = not sight.view["options"]["timed"] and (sight.view["day"] == 1 or sight.me["worries"])
    warning = "doomed" if sight.me["perils"] else "final" if final else None
    action = scene.move({"type": "done"}, confirm=warning and t(f"anarchy-sleep.{warning}"))
    return _tab(t("anarchy-sleep"), "gi:night-sleep", action, data_tab="sleep")


def public_question(sight: Sight) -> Node:
    """On a shared phone, a threat is answered and a side is taken in front of everyone."""
    for fight in sight.view["fights"]:
        for seat, _ in fight["asks"] if fight["stage"] in ("threat", "sides") else ():
            if seat in sight.scene.apparent:
                return [
                    fights.question(sight, seat, fight, sight.scene.apparent[seat]),
                    kit.button(
                        sight.t("anarchy-look-first"),
                        sight.scene.claim(seat),
                        "small quiet",
                        picture="lu:eye",
                    ),
                ]
    return None


def shared_dock(sight: Sight, screens: Screens) -> Node:
    """The notice board: whoever has business comes up and takes the phone."""
    if question := public_question(sight):
        return question
    t, scene = sight.t, sight.scene
    untimed = not sight.view["options"]["timed"]
    seats = [seat for seat in scene.local if not (untimed and sight.people[seat].get("done"))]
    title = t("anarchy-whose-turn" if untimed else "anarchy-come-up")
    return [
        _ticker(sight, screens),
        h.p(class_="an-kicker")[title],
        h.div(class_="an-queue")[
            sight.person_buttons(title, [(seat, scene.claim(seat), None) for seat in seats])
        ],
    ]
