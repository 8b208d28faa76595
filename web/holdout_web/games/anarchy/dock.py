"""Under the thumb: whatever is being asked, the latest news, and the tabs."""

from collections.abc import Iterable

from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import FightView
from holdout_web.games.anarchy import art, fights, news, offers, outside, streets, tonight
from holdout_web.games.anarchy.acting import ActingContext, reminder
from holdout_web.games.anarchy.context import TownContext, TownScreens, mark
from holdout_web.games.anarchy.dice_pad import dice_pad
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node

NAMED_AT_MOST = 3
CHRONIC = ("wounded", "naked", "repair")
"""Worries that are no reason to stay up."""
TABS = {"home": "gi:backpack", "town": "gi:village", "shop": "gi:shop", "news": "gi:newspaper"}


def tabs_of(ctx: TownContext) -> list[str]:
    hidden = {"shop": ctx.life in ("dead", "late"), "news": isinstance(ctx, ActingContext)}
    return [tab for tab in TABS if not hidden.get(tab)]


def current_tab(ctx: TownContext) -> str:
    """Each dawn opens on the player's own tab, with the night's news and the day's danger.

    A tab that a master opened for a player is not kept at the master's own desk.
    """
    tab = ctx.ui.get("keep_tab") if ctx.ui.get("keep_for") == ctx.acted_for else None
    fresh = ctx.replaying or ctx.ui.get("keep_day") == ctx.view["day"]
    return tab if fresh and tab in tabs_of(ctx) else "home"


def own_dock(ctx: TownContext, screens: TownScreens) -> Node:
    """The dice that a fight waits for come before whatever a master is doing."""
    acting = isinstance(ctx, ActingContext)
    owner = ctx.master if acting else ctx
    if (prompt := owner.view["prompt"]) and prompt["kind"] == "dice":
        return [acting and reminder(ctx), dice_pad(owner, prompt), tabs(ctx)]
    return [acting and reminder(ctx), _players_dock(ctx, screens)]


def _players_dock(ctx: TownContext, screens: TownScreens) -> Node:
    t, view, prompt = ctx.t, ctx.view, ctx.view["prompt"]
    if view["phase"] == "reading" and ctx.playing:
        if prompt:
            return ctx.button(t("anarchy-have-read"), {"type": "done"}, "primary")
        return h.p(role="status")[t("anarchy-still-reading", who=ctx.names(view["waiting"]))]
    asked = [deal for deal in ctx.deals if ctx.viewer in deal["asked"]]
    on_hold = [deal for deal in asked if offers.is_on_hold(deal)]
    asked = [deal for deal in asked if deal not in on_hold]
    if prompt and "fight" in prompt:
        question = fights.question(ctx, ctx.viewer, _fight(ctx, prompt["fight"]), view["moves"])
    elif asked:
        more = len(asked) > 1 and h.p(class_="muted")[t("anarchy-more-offers", n=len(asked) - 1)]
        question = [offers.offer(ctx, asked[0]), more]
    else:
        skyline = art.skyline(view["day"], view["options"]["days"])
        question = [
            h.div(class_="an-today an-aside")[skyline],
            news.ticker(ctx, screens),
            on_hold and offers.on_hold(ctx, on_hold[0]),
            offers.outgoing(ctx) or _in_bed(ctx) or outside.holding_the_day(ctx),
        ]
    return [question, tabs(ctx)]


def _fight(ctx: TownContext, number: int) -> FightView:
    return next(fight for fight in ctx.view["fights"] if fight["id"] == number)


def _in_bed(ctx: TownContext) -> Node:
    """Why the morning has not come."""
    if not ctx.is_done(ctx.viewer):
        return None
    awake = [seat for seat in ctx.others() if not ctx.is_done(seat)]
    who = ctx.names(awake) if len(awake) <= NAMED_AT_MOST else len(awake)
    text = ctx.t("anarchy-in-bed", n=len(awake), who=who)
    return h.p(class_="an-in-bed")[mark("lu:moon", text)]


def _tab(label: str, picture: str, action: Attrs, **state: str) -> Node:
    return h.button({"type": "button", "class": "an-tab"}, action, **state)[
        kit.icon(picture), label
    ]


def tabs(ctx: TownContext) -> Node:
    t, current = ctx.t, current_tab(ctx)
    own = "master" if ctx.mastering else "home"
    doomed = ctx.playing and ctx.me["perils"]
    leads: dict[str, Iterable[AnarchyMove]] = {"town": map(streets.alliance_with, ctx.others())}
    if current != "home":  # There, the box of tonight's dangers leads to the shop.
        leads["shop"] = ctx.listed("buy")
    buttons = [
        _tab(
            t(f"anarchy-tab-{own if tab == 'home' else tab}"),
            "gi:death-skull" if tab == "home" and doomed else TABS[tab],
            ctx.go(tab) | ctx.way_to(leads.get(tab, ()) if tab != current else ()),
            aria_pressed=str(tab == current).lower(),
            data_tab=tab,
        )
        for tab in tabs_of(ctx)
    ]
    return h.div(class_="an-tabs", role="group", aria_label=t("anarchy-tabs"))[buttons, _bed(ctx)]


def _bed(ctx: TownContext) -> Node:
    t = ctx.t
    if ctx.listed("carry_on"):
        return _tab(t("anarchy-wake"), "gi:alarm-clock", ctx.move({"type": "carry_on"}))
    if not (ctx.playing and ctx.listed("done")):
        return None
    action = ctx.move({"type": "done"}, confirm=_bedtime_warning(ctx))
    return _tab(t("anarchy-sleep"), "gi:night-sleep", action, data_tab="sleep")


def _bedtime_warning(ctx: TownContext) -> str | None:
    """With no clock, bed is final. A phone says so once, and again if the night will do harm."""
    t, view = ctx.t, ctx.view
    if ctx.me["perils"]:
        return t("anarchy-sleep.doomed")
    if "need" in ctx.me["worries"]:
        return t("anarchy-sleep.losing")
    if view["options"]["timed"]:
        return None
    harms = [tonight.trouble_text(ctx, each) for each in ctx.me["worries"] if each not in CHRONIC]
    told = view["day"] > 1 or any(ctx.is_done(seat) for seat in ctx.local)
    return " ".join([*harms, t("anarchy-sleep.final")]) if harms or not told else None


def public_question(ctx: TownContext) -> Node:
    """On a shared phone, a threat is answered and a side is taken in front of everyone."""
    for fight in ctx.view["fights"]:
        for seat, _ in fight["asks"] if fight["stage"] in ("threat", "sides") else ():
            if seat in ctx.apparent:
                return [
                    fights.question(ctx, seat, fight, ctx.apparent[seat]),
                    kit.button(
                        ctx.t("anarchy-look-first", who=ctx.name(seat)),
                        ctx.take_phone(seat),
                        "small quiet",
                        picture="lu:eye",
                    ),
                ]
    return None


def is_masters_laptop(ctx: TownContext) -> bool:
    """A device that a crowd's master sits at is not passed round."""
    return ctx.is_crowded and any(ctx.people[seat]["life"] == "master" for seat in ctx.local)


def shared_dock(ctx: TownContext, screens: TownScreens) -> Node:
    """The notice board: whoever has business comes up and takes the phone."""
    if question := public_question(ctx):
        return question
    t = ctx.t
    untimed = not ctx.view["options"]["timed"]
    seats = [seat for seat in ctx.local if not (untimed and ctx.is_done(seat))]
    claims = pickers.at_once(seats, ctx.take_phone)
    title = t("anarchy-whose-turn" if untimed else "anarchy-come-up")
    return [
        outside.holding_the_day(ctx) or news.ticker(ctx, screens, brief=True),
        h.p(class_="an-kicker")[title],
        is_masters_laptop(ctx)
        and kit.button(t("anarchy-to-the-desk"), ctx.take_phone(0), "small primary"),
        h.div(class_="an-queue")[ctx.person_buttons(t("anarchy-take-the-phone"), claims)],
    ]
