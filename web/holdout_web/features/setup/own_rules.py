"""Rules in the players' own words (L-05). They are voted on and listed, and never enforced."""

from collections.abc import Sequence

from holdout.engine.errors import Refusal
from holdout.engine.names import is_control, likeness
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel, text_field

MOST_RULES = 12
LONGEST = 200
FIELD = "own_rule"


def check_wording(typed: str, agreed: Sequence[str] = ()) -> str:
    """A new rule, as one line."""
    wording = " ".join("".join(" " if is_control(char) else char for char in typed).split())
    if not likeness(wording):
        raise Refusal("own_rule_is_empty")
    if len(wording) > LONGEST:
        raise Refusal("own_rule_too_long", limit=LONGEST)
    if likeness(wording) in map(likeness, agreed):
        raise Refusal("own_rule_is_agreed")
    if len(agreed) >= MOST_RULES:
        raise Refusal("too_many_own_rules", limit=MOST_RULES)
    return wording


def may_be_moved(wording: str, agreed: Sequence[str]) -> bool:
    """To move a rule that is agreed already is to move that it be dropped."""
    try:
        return wording in agreed or check_wording(wording, agreed) == wording
    except Refusal:
        return False


def form(t: Texts, propose: Attrs) -> Node:
    field = text_field(t("own-rule.label"), FIELD, maxlength=LONGEST, dir="auto", autofocus=True)
    return panel(
        t,
        t("own-rule"),
        h.form(propose, class_="stack")[field, h.p(class_="muted")[t("own-rule.about")]],
        foot=kit.button(t("own-rule.propose"), propose, "primary"),
    )


def quoted(t: Texts, wording: str, end: Node = None) -> Node:
    return h.div(class_="menu-row own-rule")[
        h.span(class_="menu-text")[h.b[h.bdi[wording]], h.span(class_="muted")[t("not-enforced")]],
        end,
    ]


def listed(t: Texts, agreed: Sequence[str]) -> Node:
    return bool(agreed) and h.div(class_="menu")[[quoted(t, wording) for wording in agreed]]
