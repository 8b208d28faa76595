"""Whispers as a player has them: saying one, hearing one, and reading them again."""

import secrets
from dataclasses import replace
from typing import Any, cast

from holdout.engine.errors import IllegalMove
from holdout.engine.talk.speaking import CHATS_A_DAY, chat_text
from holdout.engine.talk.words import TEXT_LIMIT
from holdout.runner.talk_limit import BURST, BURST_TIME
from holdout_web.features.library.whispers import Whisper
from holdout_web.features.play.active_match import ActiveMatch
from holdout_web.features.play.panels import PlayPanels
from holdout_web.features.play.state import Play
from holdout_web.ui import html as h
from holdout_web.ui import story
from holdout_web.ui.context import ScreenContext
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel


def whisper(play: Play, seat: int, to: int, field: str) -> None:
    """It is stored here, and the linking feature takes it to the other phone."""
    if not (active := play.active) or seat != active.seat:
        raise IllegalMove("not_your_seat")
    view, date = active.mirror.view(seat), play.device.date
    text = chat_text(play.window.fields.get(field, "")[:TEXT_LIMIT])
    if active.subjects and (rule := active.subjects.silence(view)):
        raise IllegalMove("table_is_silent", rule)
    people = play.device.table_status.people.items()
    if not (device := next((each for each, line in people if to in line.get("seats", ())), None)):
        raise IllegalMove("nobody_to_hear")
    sent = [each for each in own_whispers(play, active) if each.sent]
    if sum(0 <= date - each.date < BURST_TIME for each in sent) >= BURST:
        raise IllegalMove("talking_too_fast")
    if sum(each.day == view["day"] for each in sent) >= CHATS_A_DAY:
        raise IllegalMove("enough_talk_for_today", None, limit=CHATS_A_DAY)
    names = [view["names"][seat], view["names"][to]]
    facts = (active.identity, seat, to, names, text, view["day"], date)
    play.library.whispers.keep(said := Whisper(secrets.token_hex(6), *facts, device, "sending"))
    play.window.close(PlayPanels.talk)
    play.window.say(_line(active, play.context(active), said), heard=True)


def own_whispers(play: Play, active: ActiveMatch) -> list[Whisper]:
    """Of the player whose secrets may show."""
    whispers, seat = play.library.whispers.of(active.identity), active.seat
    if seat is None or not whispers:
        return []
    name = active.mirror.any_view["names"][seat]
    return [each for each in whispers.values() if each.belongs_to(seat, name)]


def has_whispers(play: Play, active: ActiveMatch) -> bool:
    return bool(own_whispers(play, active) or _recorded(active))


def tell_new_whispers(play: Play) -> None:
    """After every event. On a shared phone a whisper waits until its hearer picks the phone up."""
    active, window = play.active, play.window
    if not active or window.route != "play" or window.hidden or play.scene_player.rolling:
        return
    unread = [each for each in own_whispers(play, active) if each.state == "unread"]
    if unread and active.on_screen == active.seat:
        ctx = play.context(active)
        for each in unread:
            window.say(_line(active, ctx, each), heard=True)
            play.library.whispers.keep(replace(each, state="read"))
        if not window.is_open(PlayPanels.talk):
            window.ui["talk_to"] = unread[-1].seat  # The sheet opens ready for the reply.


def whispers_panel(play: Play) -> Node:
    t, active = play.t, play.active
    assert active
    ctx = play.context(active)
    lines = [h.li[story.tell(active.screens, event, ctx)] for event in _recorded(active)]
    for each in own_whispers(play, active):
        waiting = each.state == "sending" and h.span(class_="muted")[t("whispers.undelivered")]
        lines.append(h.li[_line(active, ctx, each), " ", waiting])
    listed = h.div(data_from_end=True)[h.ol(class_="story")[lines]]
    return panel(t, t("whispers"), h.p(class_="muted")[t("talk-whisper.about")], listed)


def _recorded(active: ActiveMatch) -> list[Any]:
    """A match that was begun under an earlier release has its whispers in the seat's story."""
    told = cast(list[Any], active.mirror.stories.get(str(active.seat), []))
    return [event for event in told if event["kind"] == "table_chat" and event["to"] is not None]


def _line(active: ActiveMatch, ctx: ScreenContext, said: Whisper) -> str:
    event: Any = {"kind": "table_chat", "seat": said.seat, "to": said.to, "text": said.text}
    then = dict(zip((said.seat, said.to), said.names, strict=True))
    names = [then.get(seat, name) for seat, name in enumerate(ctx.view["names"])]
    return story.tell(active.screens, event, replace(ctx, view={**ctx.view, "names": names})) or ""
