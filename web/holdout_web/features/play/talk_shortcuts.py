"""Talk in two taps: a plea that cannot wait, and ready sentences in a person's own sheet."""

from collections.abc import Iterator

from holdout.engine.talk import speaking
from holdout.engine.talk.subjects import Opening
from holdout.engine.talk.words import Say
from holdout_web.features.play.conversation import Conversation
from holdout_web.features.play.hand_over_pages import portrait
from holdout_web.features.play.state import Play
from holdout_web.features.play.talking import say_word, turn_to
from holdout_web.ui import html as h
from holdout_web.ui import kit, talk_lines
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel
from holdout_web.ui.screen import Screens

PRICES_IN_A_ROW = 2
ASKS_IN_A_SHEET = 3
THREATS_IN_A_SHEET = 2


def plea_panel(play: Play, seat: int) -> Node:
    """A row for each who could help: ask them, with or without a price."""
    t, active = play.t, play.active
    assert active
    screens, ctx = active.screens, play.context(active)
    among = Conversation.at(active, ctx)
    if not (among and (opening := among.pressing(seat))):
        return panel(t, t("talk"), h.p[t("talk-too-late")])
    line = talk_lines.terms(screens, ctx, {"ask": opening.ask})
    rows = [
        h.li[
            h.span(class_="talk-hearer")[
                portrait(screens, ctx, to), h.bdi[screens.talk.address(ctx, to)]
            ],
            list(_pleas(screens, among, seat, opening, to)),
        ]
        for to in opening.to
        if to in among.others
    ]
    more = kit.button(t("talk-other-terms"), do(turn_to, seat=seat), "small quiet")
    return panel(t, t("talk-cue", line=line), h.ul(class_="talk-pleas")[rows], foot=more)


def _pleas(
    screens: Screens, among: Conversation, me: int, opening: Opening, to: int
) -> Iterator[Node]:
    ctx, t = among.ctx, among.ctx.t
    fresh = (
        price
        for price in (None, *among.prices(me, opening))
        if not speaking.is_repeated(ctx.view, me, opening.said(to, price))
    )
    for price in list(fresh)[: 1 + PRICES_IN_A_ROW]:
        move = opening.said(to, price)
        label = price and t("talk-with-price", price=talk_lines.price(screens, ctx, price))
        whole = t("talk-to-one", to=screens.talk.address(ctx, to), line=_line(screens, among, move))
        action = among.says(me, move) | {"aria-label": f"{label or t('talk-ask')}. {whole}"}
        yield kit.button(label or t("talk-ask"), action, "small" if price else "small primary")


def ready_words(screens: Screens, among: Conversation, to: int) -> Node:
    """What the one who holds the phone is likeliest to want of this person."""
    ctx, t = among.ctx, among.ctx.t
    speakers = [seat for seat in among.mine if len(among.mine) == 1 or seat in ctx.asked]
    if len(speakers) != 1 or to not in among.others:
        return None
    [me] = speakers
    moves = [each.said(to) for each in among.openings(me) if to in each.to and each.ask]
    fresh = [move for move in moves if not speaking.is_repeated(ctx.view, me, move)]
    asks = [move for move in fresh if "threat" not in move][:ASKS_IN_A_SHEET]
    threats = [move for move in fresh if "threat" in move][:THREATS_IN_A_SHEET]
    buttons = [
        kit.button(
            t("talk-line", line=_line(screens, among, move)),
            do(say_word, seat=me, move=move, leaving=True),
            "small",
        )
        for move in (*threats, *asks)
    ]
    more = kit.button(t("talk-more"), do(turn_to, seat=me, to=to), "small quiet")
    group = h.div(class_="choices", role="group", aria_label=t("talk"))
    return buttons and [h.h3[t("talk")], group[buttons, more]]


def _line(screens: Screens, among: Conversation, move: Say) -> str:
    return talk_lines.terms(screens, among.ctx, move, brief=True)
