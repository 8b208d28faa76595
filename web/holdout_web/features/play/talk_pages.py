"""The sheet in which one asks, promises, threatens and whispers."""

from collections.abc import Iterable

from holdout.engine.talk import speaking
from holdout.engine.talk.subjects import Opening
from holdout.engine.talk.words import TEXT_LIMIT, Chat, Word
from holdout_web.features.play.conversation import Conversation
from holdout_web.features.play.hand_over_pages import portrait
from holdout_web.features.play.panels import PlayPanels
from holdout_web.features.play.state import Play
from holdout_web.features.play.talk_notes import standing, step_button
from holdout_web.features.play.talking import send_text
from holdout_web.features.play.whispering import has_whispers, own_whispers, whisper
from holdout_web.ui import html as h
from holdout_web.ui import kit, talk_lines
from holdout_web.ui.actions import do
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node
from holdout_web.ui.page import opens, panel, text_field
from holdout_web.ui.screen import Screens

REACTIONS = {"yes": "👍", "laugh": "😂", "fear": "😱", "anger": "😡", "plea": "🙏"}


def talk_panel(play: Play, seat: int | None = None, word: str | None = None) -> Node:
    """With a `word`, only the answers to it. Else what can be said comes before what was said."""
    t, active = play.t, play.active
    assert active
    screens, ctx = active.screens, play.context(active)
    if not (among := Conversation.at(active, ctx)):
        return panel(t, t("talk"), h.p[t("talk-nobody")])
    able = [each for each in among.mine if each in among.subjects.speakers(ctx.view)]
    wished = (ctx.ui.get("talk_as"), seat, *ctx.asked, *able)
    me = next((each for each in wished if each in able), among.mine[0])
    words = [
        _word(screens, among, me, each) for each in among.words(me) if word in (None, each["id"])
    ]
    if word and words:
        return panel(t, t("talk"), words)
    advice = ctx.seat is not None and kit.button(
        t("advice"), opens(PlayPanels.advice), "small quiet", picture="lu:lightbulb"
    )
    if among.subjects.silence(ctx.view):
        return panel(t, t("talk"), h.p[t("refusal-table-is-silent")], advice)
    voices = len(able) > 1 and [
        h.h3[t("talk-as")],
        _faces(screens, among, able, me, "talk_as"),
        h.h3[t("talk-to")],
    ]
    speech = _speech(screens, among, me, sum(each.sent for each in own_whispers(play, active)))
    history = has_whispers(play, active) and kit.button(
        t("whispers"), opens(PlayPanels.whispers), "small quiet", picture="lu:ear"
    )
    foot = h.div(class_="row")[advice, history] if history else advice
    return panel(t, t("talk"), voices, speech, words, foot=foot)


def _word(screens: Screens, among: Conversation, me: int, word: Word) -> Node:
    ctx, t = among.ctx, among.ctx.t
    answers = speaking.answers(among.subjects, ctx.view, word) if among.is_for(me, word) else []
    prices = [(price, move) for move in answers if (price := move.get("price"))]
    plain = [
        kit.button(t(f"talk-{move['reply']}"), among.says(me, move), "small grow")
        for move in answers[:2]
    ]
    return h.div(class_="stack talk-word")[
        h.p[standing(screens, among, word)],
        h.div(class_="row")[plain] if plain else step_button(screens, among, me, word),
        _group(
            t("talk-name-price"),
            [(talk_lines.price(screens, ctx, p), among.says(me, m)) for p, m in prices],
        ),
    ]


def _speech(screens: Screens, among: Conversation, me: int, whispered: int) -> Node:
    ctx, t = among.ctx, among.ctx.t
    openings = among.openings(me)
    people = [seat for seat in among.others if seat not in ctx.bots and ctx.seat is not None]
    likely = [to for each in openings for to in each.to if to in among.others]
    hearers = ctx.in_order(seat for seat in among.others if seat in likely or seat in people)
    if not hearers:
        return h.p[t("talk-nobody")]
    to = next(seat for seat in (ctx.ui.get("talk_to"), *likely, *people) if seat in hearers)
    mine = [each for each in openings if to in each.to]
    asks = [each for each in mine if each.ask and not each.threat]
    prices = among.subjects.prices(ctx.view, me) if asks else []
    price = next((each for each in prices if each == ctx.ui.get("talk_price")), None)
    may_hide = bool(people and mine and among.subjects.aloud)
    aside = may_hide and bool(ctx.ui.get("talk_aside"))

    def said(openings: Iterable[Opening], offer: str | None = None) -> list[tuple[str, Attrs]]:
        found: list[tuple[str, Attrs]] = []
        for each in openings:
            move = each.said(to, offer)
            sensible = not offer or offer in among.prices(me, each)
            if sensible and not speaking.is_repeated(ctx.view, me, move):
                whole = each.pressing or each.threat or offer
                line = talk_lines.terms(screens, ctx, move, brief=True) if whole else None
                line = line or talk_lines.deed(
                    screens, ctx, each.ask or each.offer or "", own=not each.ask
                )
                if aside:
                    move["aside"] = True
                found.append((t("talk-line", line=line), among.says(me, move)))
        return found

    chips = [
        (
            talk_lines.price(screens, ctx, each),
            ctx.set(talk_price=None if each == price else each),
            each == price,
        )
        for each in prices
    ]
    urgent = said((each for each in asks if each.pressing), price)
    # Bots read nothing that is typed. With "aside" ticked, nothing on the sheet goes to everyone.
    chat = to in people and _chat(among, me, to, whispered, aside)
    return [
        _faces(screens, among, hearers, to, "talk_to"),
        [kit.button(line, action, "primary") for line, action in urgent],
        not urgent and chat,
        may_hide
        and kit.ticks(t("talk-aside"), [(t("talk-aside"), ctx.set(talk_aside=not aside), aside)]),
        chips
        and h.div(class_="talk-prices")[
            h.h3[t("talk-in-return")], kit.choices(t("talk-in-return"), chips)
        ],
        _group(t("talk-ask"), said((each for each in asks if not each.pressing), price)),
        _group(t("talk-threaten"), said(each for each in mine if each.threat)),
        _group(t("talk-give-word"), said(each for each in mine if not each.ask)),
        urgent and chat,
        people and not aside and _reactions(among, me),
    ]


def _chat(among: Conversation, me: int, to: int, whispered: int, aside: bool) -> Node:
    ctx, t = among.ctx, among.ctx.t
    # The page keeps what was typed in a field, so each message and each hearer gets a new one.
    said = sum(e["kind"] == "table_chat" and e.get("seat") == me for e in ctx.story)
    field = f"chat-{to}-{said + whispered}"
    aloud = do(send_text, seat=me, field=field)
    return h.form({"class": "stack talk-chat"}, do(whisper, seat=me, to=to, field=field))[
        text_field(t("talk-text"), field, maxlength=TEXT_LIMIT, enterkeyhint="send"),
        h.div(class_="row")[
            h.button(type="submit", class_="button small grow")[t("talk-whisper")],
            not aside and kit.button(t("talk-to-all"), aloud, "small grow"),
        ],
        h.p(class_="muted talk-small")[t("talk-whisper.about")],
    ]


def _reactions(among: Conversation, me: int) -> Node:
    t, buttons = among.ctx.t, []
    for name, sign in REACTIONS.items():
        action = among.says(me, Chat(type="chat", text=sign))
        buttons.append((sign, action | {"aria-label": t(f"talk-react.{name}")}))
    return _group(t("talk-react"), buttons)


def _faces(screens: Screens, among: Conversation, seats: list[int], chosen: int, key: str) -> Node:
    ctx = among.ctx
    label = ctx.t("talk-as" if key == "talk_as" else "talk-to")
    return h.div(class_="talk-faces", role="group", aria_label=label)[
        [
            h.button({"type": "button"}, ctx.set(**{key: seat}), kit.pressed(seat == chosen))[
                portrait(screens, ctx, seat),
                h.bdi[called := screens.talk.address(ctx, seat)],
                called != ctx.name(seat) and [" ", h.bdi(class_="muted")[ctx.name(seat)]],
            ]
            for seat in seats
        ]
    ]


def _group(title: str, buttons: list[tuple[str, Attrs]]) -> Node:
    row = h.div(class_="choices", role="group", aria_label=title)
    return buttons and [h.h3[title], row[[kit.button(*each, "small") for each in buttons]]]
