"""What the town tells the app's strip: questions under a sheet, others' fights, harm done."""

from collections.abc import Iterator, Sequence

from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.views import FightView
from holdout_web.games.anarchy import board, offers
from holdout_web.games.anarchy.acting import act_for
from holdout_web.games.anarchy.context import TownContext
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.notice import Notice, Rank
from holdout_web.ui.requests import Requests

HARMS = {
    "died": "meanwhile.died",
    "gravely_wounded": "anarchy-meanwhile.gravely-wounded",
    "fought": "anarchy-meanwhile.attacked",
    "plundered": "meanwhile.robbed",
    "stolen": "meanwhile.robbed",
    "wounded": "meanwhile.wounded",
    "forced": "anarchy-meanwhile.forced",
    "fell_ill": "anarchy-meanwhile.ill",
    "went_hungry": "anarchy-meanwhile.hungry",
    "home_taken": "anarchy-meanwhile.homeless",
    "crowded_out": "anarchy-meanwhile.homeless",
}
"""By the kind of event, in the order in which they are told."""
_DONE_TO_ANOTHER = ("fought", "plundered")


def notices(ctx: TownContext, covered: bool) -> Iterator[Notice]:
    """The public screen shows the fights itself."""
    if covered:
        look = kit.button(ctx.t("notice-look"), do(Requests.uncover), "small primary")
        for text in _calls(ctx):
            yield Notice(Rank.CALL, text, "lu:bell-ring", look, "alarm", ctx.alert())
    if ctx.mastering:
        yield from _unattended(ctx)
    if ctx.seat is not None:
        others = (fight for fight in ctx.view["fights"] if fight["id"] != ctx.asking_fight)
        yield from (_fight(ctx, fight) for fight in others)


def _unattended(ctx: TownContext) -> Iterator[Notice]:
    """Questions to those who have no phone of their own, or whose phone is out of touch."""
    served = (ctx.seat, ctx.view["acting"]["seat"] if "acting" in ctx.view else None)
    for seat in (*ctx.local, *ctx.away):
        if seat not in served and ctx.is_asked(seat):
            answer = kit.button(ctx.t("anarchy-act-for.now"), act_for(ctx, seat), "small primary")
            text = ctx.t("anarchy-act-for.asked", who=ctx.name(seat))
            yield Notice(Rank.HALT, text, "lu:bell-ring", answer, "alarm")


def befell(ctx: TownContext, events: Sequence[AnarchyEvent]) -> list[str]:
    suffered = {event["kind"] for event in events if _sufferer(event) == ctx.viewer}
    if "died" in suffered:
        suffered = {"died"}
    if suffered & {"plundered", "forced"}:
        suffered.discard("fought")
    if "gravely_wounded" in suffered:
        suffered.discard("wounded")
    return [ctx.t(text) for kind, text in HARMS.items() if kind in suffered]


def _sufferer(event: AnarchyEvent) -> int | None:
    if event["kind"] == "plundered" and not (event["count"] or event.get("amount")):
        return None
    return event.get("to" if event["kind"] in _DONE_TO_ANOTHER else "seat")


def _calls(ctx: TownContext) -> Iterator[str]:
    """Haggling over an offer needs no reminder of it."""
    t, sheet = ctx.t, ctx.ui.get("sheet")
    asked = {seat for fight in ctx.view["fights"] for seat, _ in fight["asks"]}
    if ctx.seat is None:
        here = sorted(asked.union(ctx.view["called"]).intersection(ctx.local))
        yield from (t("anarchy-knock.named", who=ctx.name(seat)) for seat in here)
        return
    if ctx.asking_fight is not None and sheet != "vault":
        yield t("anarchy-knock.fight")
    haggling = ctx.ui.get("who") if sheet in ("deal", "food") else None
    for deal in ctx.deals:
        if (
            ctx.viewer in deal["asked"]
            and deal["sender"] != haggling
            and not offers.is_on_hold(deal)
        ):
            yield t("anarchy-knock", who=ctx.name(deal["sender"]))


def _fight(ctx: TownContext, fight: FightView) -> Notice:
    t, picture = ctx.t, "gi:crossed-swords"
    if here := [seat for seat, _ in fight["asks"] if seat in ctx.local and not ctx.mastering]:
        # Calling them over would bring them to an open hand.
        hide = kit.button(t("anarchy-hide-and-pass"), ctx.put_down(), "small primary")
        text = t("anarchy-hide-and-pass.about", who=ctx.names(here))
        return Notice(Rank.HALT, text, picture, hide, "alarm")
    words, clock = board.fight_so_far(ctx, fight)
    return Notice(Rank.AFOOT, words, picture, clock, "an-afoot")
