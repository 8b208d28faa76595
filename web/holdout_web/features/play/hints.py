"""One-sentence explanations, each shown to a player until it has been read."""

from functools import partial

from holdout_web.features.play import voice
from holdout_web.features.play.state import Hint, Play
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.notice import Notice, Rank


def choose(play: Play) -> None:
    """Before the play screen is drawn."""
    active, settings = play.active, play.device.settings
    if not (active and wanted(play)):
        return
    ctx = play.context(active)
    reader = "" if ctx.seat is None else ctx.name(ctx.seat)
    seen = settings.hints_seen.get(reader, ())
    unread = (Hint(reader, text) for text in active.screens.alerts.hints(ctx) if text not in seen)
    play.hint = next(unread, None)
    if play.hint != play.hint_shown:
        play.hint_shown = None


def notice(play: Play) -> Notice | None:
    if not (play.hint and wanted(play)):
        return None
    read = kit.icon_button(play.t("got-it"), "lu:check", do(mark_hint_read))
    text, seen = play.t(play.hint.text), partial(_mark_shown, play, play.hint)
    return Notice(Rank.HINT, text, "lu:lightbulb", read, on_sight=seen)


def _mark_shown(play: Play, hint: Hint) -> None:
    if hint != play.hint_shown and (active := play.active):
        play.hint_shown = hint
        voice.tell_hint(play.device, active, play.context(active), hint.text)


def wanted(play: Play) -> bool:
    under_way = play.active is not None and not play.active.over
    return play.device.settings.hints and under_way and not (play.guide or play.scene_player.shown)


def mark_hint_read(play: Play) -> None:
    """One that has waited behind other notices all along is not read."""
    hint, play.hint, play.hint_shown = play.hint_shown, None, None
    if hint:
        play.device.settings.hints_seen.setdefault(hint.reader, []).append(hint.text)
        play.device.store_settings()
