"""What happened to the player while a sheet hid the table."""

from holdout_web.features.play.active_match import ActiveMatch
from holdout_web.features.play.state import Play
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.context import ScreenContext
from holdout_web.ui.notice import Notice, Rank
from holdout_web.ui.requests import Requests


def keep_place(play: Play, *, covered: bool) -> None:
    """After each drawing."""
    if not (active := play.active):
        return
    seat, place = play.last_look
    length = len(active.mirror.story(active.seat))
    if not covered or seat != active.seat or place > length:
        play.last_look = (active.seat, length)


def notice(play: Play, active: ActiveMatch, ctx: ScreenContext) -> Notice | None:
    """For a page that a sheet covers."""
    t, (seat, place) = play.t, play.last_look
    events = ctx.story[place:] if seat == ctx.seat else ()
    if not events:
        return None
    if active.over:
        clauses = [t("meanwhile.over")]
    else:
        clauses = list(dict.fromkeys(active.screens.alerts.befell(ctx, events)))
        if any(map(active.screens.story.is_heading, events)):
            clauses.append(t("meanwhile.day", day=ctx.view["day"]))
    if not clauses:
        return None
    look = kit.button(t("notice-look"), do(Requests.uncover), "small primary")
    text = t("meanwhile", what=t.listed(clauses))
    return Notice(Rank.MEANWHILE, text, None, look, "alarm", {"id": "meanwhile"} | ctx.alert())
