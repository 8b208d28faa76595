"""Talk on the play screen: the bar's button, and notices of what cannot wait."""

from dataclasses import replace
from functools import partial
from itertools import chain

from holdout.engine.talk import speaking
from holdout.engine.talk.subjects import Opening
from holdout.engine.talk.words import TALK_EVENTS, Word, duty_of, is_talk
from holdout_web.device.window import Window
from holdout_web.features.play.conversation import Conversation
from holdout_web.features.play.panels import PlayPanels
from holdout_web.features.play.talking import say_nothing
from holdout_web.ui import feed, kit, talk_lines
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.notice import Notice, Rank
from holdout_web.ui.page import opens
from holdout_web.ui.screen import Screens


def talk_button(among: Conversation) -> Node:
    return kit.icon_button(among.ctx.t("talk"), "lu:message-circle", opens(PlayPanels.talk))


def asker(among: Conversation) -> int | None:
    """Whoever last put a question to someone here, if it is still unanswered.

    Or else the seat here whose plea the bots are waiting for.
    """
    asked = ((seat, word) for seat, word in _newest_first(among) if among.is_for(seat, word))
    pleading = (seat for seat in among.mine if among.awaited and among.pressing(seat))
    return next(chain((word["by"] + word["to"] - seat for seat, word in asked), pleading), None)


def word_notices(
    screens: Screens, among: Conversation, window: Window, halted: bool
) -> list[Notice]:
    """The words that wait for an answer, or can be kept or broken right now: the newest first.

    So a question that was left unanswered gives way to a newer thing to do. While the game is
    `halted`, no answer is urgent. A word whose answers are open in a sheet is left out.
    """
    in_the_sheet = window.panels[-1].details.get("word") if window.panels else None
    found, rank = list[Notice](), Rank.DUE if halted else Rank.WORD
    for seat, word in _newest_first(among):
        if word["id"] == in_the_sheet:
            continue
        if among.is_for(seat, word):
            found.append(_strip(rank, standing(screens, among, word), _answers(among, seat, word)))
        elif due := _due(screens, among, seat, word):
            found.append(_with_its_news(among, window, word, due))
            rank = Rank.DUE
    return found


def _newest_first(among: Conversation) -> list[tuple[int, Word]]:
    """By when each was last spoken of or moved on."""
    unplaced = [(seat, word) for seat in among.mine for word in among.words(seat)]
    placed = list[tuple[int, Word]]()
    for _, event in feed.recent(among.ctx.story):
        if len(unplaced) <= 1:
            break
        if about := event.get("word"):
            placed += [each for each in unplaced if each[1]["id"] == about]
            unplaced = [each for each in unplaced if each[1]["id"] != about]
    return placed + unplaced


def _answers(among: Conversation, seat: int, word: Word) -> Node:
    t, price = among.ctx.t, opens(PlayPanels.talk, seat=seat, word=word["id"])
    refuse = among.says(seat, speaking.answer(word, "refuse")) | {"data-onward": among.awaited}
    return [
        kit.icon_button(
            t("talk-agree"), "lu:check", among.says(seat, speaking.answer(word, "agree"))
        ),
        kit.icon_button(t("talk-refuse"), "lu:x", refuse),
        word["stage"] == "asked" and kit.icon_button(t("talk-name-price"), "lu:coins", price),
    ]


def _due(screens: Screens, among: Conversation, seat: int, word: Word) -> Notice | None:
    ctx = among.ctx
    put_off = ctx.ui.get("keep_put_off", [])
    # A debt is brought up again the next day; a threat that was let go is not.
    key = f"{word['id']} {word['stage']} {word['stage'] == 'defied' or ctx.view['day']}"
    if key in put_off:
        return None
    if not ((step := step_button(screens, among, seat, word)) or among.is_at_stake(seat, word)):
        return None
    later = kit.icon_button(ctx.t("talk-later"), "lu:x", ctx.set(keep_put_off=[*put_off, key]))
    return _strip(Rank.DUE, standing(screens, among, word), [step, later])


def _with_its_news(among: Conversation, window: Window, word: Word, due: Notice) -> Notice:
    """What was just heard of a word must not hide the next step. An answer gets its button."""
    if not (heard := next((each for each in reversed(window.messages) if each.heard), None)):
        return due
    last, _ = feed.since(among.ctx.story, lambda event: event["kind"] in TALK_EVENTS)
    if not last or last.get("word") != word["id"]:
        return due
    text = heard.text if last["kind"] == "table_answered" else due.text
    return replace(due, rank=Rank.HEARD, text=text, on_sight=partial(window.mark_seen, heard))


def opening_notice(
    screens: Screens, among: Conversation, window: Window, covered: bool
) -> Notice | None:
    """What someone here might want to ask for before it is too late, unless they are asking."""
    if window.is_open(PlayPanels.plea) or window.is_open(PlayPanels.talk):
        return None
    for seat in among.mine:
        if opening := among.pressing(seat):
            text = _cue(screens, among, seat, opening)
            rank = Rank.CUE if opening.attacker is None else Rank.DUE
            return _plea_strip(among, seat, text, rank, covered=covered)
    return None


def _cue(screens: Screens, among: Conversation, seat: int, opening: Opening) -> str:
    ctx, t = among.ctx, among.ctx.t
    line = talk_lines.terms(screens, ctx, {"ask": opening.ask})
    who = talk_lines.speaker(screens, ctx, seat)
    text = t("talk-cue.named" if len(among.mine) > 1 else "talk-cue.own", who=who, line=line)
    if opening.attacker is not None:
        text = t("talk-attacked", who=talk_lines.speaker(screens, ctx, opening.attacker), cue=text)
    return t("talk-awaited", cue=text) if among.awaited else text


def _plea_strip(among: Conversation, seat: int, text: str, rank: Rank, *, covered: bool) -> Notice:
    t, plea = among.ctx.t, opens(PlayPanels.plea, seat=seat)
    rank = Rank.WORD if among.awaited else rank
    if covered:  # Above a sheet there is room for three lines and no more.
        return _strip(rank, text, kit.icon_button(t("talk-ask"), "lu:message-circle", plea))
    ask = kit.button(t("talk-ask"), plea, "small")
    if not among.awaited:
        return _strip(rank, text, ask)
    silence = kit.button(t("talk-say-nothing"), do(say_nothing) | {"data-onward": True}, "small")
    strip = _strip(rank, text, [ask, silence])
    return replace(strip, tone=f"{strip.tone} talk-awaited")


def standing(screens: Screens, among: Conversation, word: Word) -> str:
    """How a word stands, in the words of whoever spoke last."""
    ctx, duty, stage = among.ctx, duty_of(word), word["stage"]
    who, to = (word["by"], word["to"]) if stage == "asked" else (duty.doer, duty.other)
    if stage == "asked":
        line = talk_lines.terms(screens, ctx, word)
    elif stage == "priced":
        line = talk_lines.terms(screens, ctx, {"ask": word["offer"], "offer": word["ask"]})
    else:
        line = talk_lines.deed(screens, ctx, duty.term, own=True)
    name = (talk_lines.speaker if who in ctx.bots else talk_lines.in_full)(screens, ctx, who)
    text = "talk-standing.own" if who == ctx.seat else "talk-standing"
    return ctx.t(text, stage=stage, who=name, to=screens.talk.address(ctx, to), line=line)


def step_button(screens: Screens, among: Conversation, seat: int, word: Word) -> Node:
    if not (move := among.next_step(seat, word)):
        return None
    ctx, hostile = among.ctx, word["stage"] == "defied"
    label = "carry-out" if hostile else "keep" if duty_of(word).doer == seat else "claim"
    caution = None if is_talk(move) else screens.talk.caution(ctx, move)
    plan = screens.talk.describe(ctx, move) if hostile else None
    action = ctx.move(move, seat, confirm=" ".join(filter(None, (plan, caution))) or None)
    return kit.button(ctx.t(f"talk-{label}"), action, "small primary")


def _strip(rank: Rank, text: str, actions: Node) -> Notice:
    return Notice(rank, text, None, actions, "talk-note", {"role": "status"})
