"""Under the thumb: whatever is being asked, the latest news, and the tabs."""

from collections.abc import Iterable

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.engine.views import Move
from holdout_web.games.anarchy import art, board, deals, fights, home, news
from holdout_web.games.anarchy.sight import Part, Sight, mark
from holdout_web.ui import kit
from holdout_web.ui.screen import Attrs, Screens

NAMED_AT_MOST = 3
CHRONIC = ("wounded", "naked", "repair")
"""Worries that are no reason to stay up."""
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
        skyline = art.skyline(view["day"], view["options"]["days"])
        question = [
            h.div(class_="an-today an-aside")[skyline],
            news.ticker(sight, screens),
            deals.outgoing(sight) or _in_bed(sight),
        ]
    return [question, tabs(sight)]


def _fight(sight: Sight, number: int) -> Part:
    return next(fight for fight in sight.view["fights"] if fight["id"] == number)


def _in_bed(sight: Sight) -> Node:
    """Why the morning has not come."""
    if not sight.body.get("done"):
        return None
    awake = [seat for seat in sight.others() if not sight.people[seat]["done"]]
    who = sight.names(awake) if len(awake) <= NAMED_AT_MOST else len(awake)
    text = sight.t("anarchy-in-bed", n=len(awake), who=who)
    return h.p(class_="an-in-bed")[mark("lu:moon", text)]


def _tab(label: str, picture: str, action: Attrs, **state: str) -> Node:
    return h.button({"type": "button", "class": "an-tab"}, action, **state)[
        kit.icon(picture), label
    ]


def tabs(sight: Sight) -> Node:
    t, current = sight.t, current_tab(sight)
    own = "master" if sight.body["life"] == "master" else "home"
    leads: dict[str, Iterable[Move]] = {"town": map(board.alliance_with, sight.others())}
    if current != "home":  # There, the box of tonight's dangers leads to the shop.
        leads["shop"] = sight.listed("buy")
    buttons = [
        _tab(
            t(f"anarchy-tab-{own if tab == 'home' else tab}"),
            "gi:death-skull" if tab == "home" and sight.me.get("perils") else TABS[tab],
            sight.go(tab) | sight.way_to(leads.get(tab, ()) if tab != current else ()),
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
    action = scene.move({"type": "done"}, confirm=_bedtime_warning(sight))
    return _tab(t("anarchy-sleep"), "gi:night-sleep", action, data_tab="sleep")


def _bedtime_warning(sight: Sight) -> str | None:
    """With no clock, bed is final. A phone says so once, and again if the night will do harm."""
    t, view = sight.t, sight.view
    if sight.me["perils"]:
        return t("anarchy-sleep.doomed")
    if view["options"]["timed"]:
        return None
    harms = [home.trouble_text(sight, each) for each in sight.me["worries"] if each not in CHRONIC]
    told = view["day"] > 1 or any(sight.people[seat].get("done") for seat in sight.scene.local)
    return " ".join([*harms, t("anarchy-sleep.final")]) if harms or not told else None


def public_question(sight: Sight) -> Node:
    """On a shared phone, a threat is answered and a side is taken in front of everyone."""
    for fight in sight.view["fights"]:
        for seat, _ in fight["asks"] if fight["stage"] in ("threat", "sides") else ():
            if seat in sight.scene.apparent:
                return [
                    fights.question(sight, seat, fight, sight.scene.apparent[seat]),
                    kit.button(
                        sight.t("anarchy-look-first", who=sight.name(seat)),
                        sight.claim(seat),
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
    claims = [(seat, sight.claim(seat), None) for seat in seats]
    title = t("anarchy-whose-turn" if untimed else "anarchy-come-up")
    return [
        news.ticker(sight, screens, brief=True),
        h.p(class_="an-kicker")[title],
        h.div(class_="an-queue")[sight.person_buttons(t("anarchy-take-the-phone"), claims)],
    ]
