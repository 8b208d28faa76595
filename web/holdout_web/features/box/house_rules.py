"""Agreeing on the rules by a show of hands, and the agreed rules on one page."""

from collections.abc import Callable

from holdout.engine.options import Options
from holdout.games import GAMES
from holdout_web.features.box.panels import BoxPanels
from holdout_web.features.box.state import AGREED, GAME, VOTE, Box
from holdout_web.features.setup import own_rules, rules_pages, votes
from holdout_web.features.setup.draft import RulesMotion
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node
from holdout_web.ui.markup import markup
from holdout_web.ui.page import Page, opens, panel
from holdout_web.ui.requests import Requests

MOST_HANDS = 99
_NOT_FOR_THE_BOX = ("characters",)


def move_own_rule(box: Box) -> None:
    typed = box.window.fields[own_rules.FIELD]
    wording = own_rules.check_wording(typed, box.agreed().own_rules)
    box.window.open_alone(BoxPanels.show_of_hands, change={}, preset=None, wording=wording)


def count_hands(box: Box, change: Options, wording: str, ayes: int, noes: int) -> None:
    """L-05: a simple majority decides. With no hand counted, everyone is in favour."""
    window, t = box.window, box.t
    if not window.is_on_top(BoxPanels.show_of_hands):
        return  # A second tap would drop the rule that the first has adopted.
    everyone = not (ayes or noes)
    window.close_all()
    if carried := everyone or ayes > noes:
        votes.adopt(box.setup, box.draft(), RulesMotion(change, None, wording))
    counted = t("vote-carried" if carried else "vote-lost", ayes=ayes, noes=noes)
    window.say(t("box-vote.unanimous") if everyone else counted)


def print_house_rules(box: Box) -> None:
    title = h.h1[f"{box.t(f'{GAME}-title')}: {box.t('box-agreed').lower()}"]
    box.device.effects.print(markup(h.div(class_="agreed on-paper")[title, _agreed(box)]))


def vote_page(box: Box) -> Page:
    t, draft = box.t, box.draft()
    values = {k: v for k, v in draft.values().items() if k not in _NOT_FOR_THE_BOX}
    body = h.div(class_="page")[
        h.p(class_="muted")[t("vote-how")],
        rules_pages.options(t, draft, values, _put, opens(BoxPanels.box_own_rule)),
    ]
    dock = kit.button(t("box-agreed"), do(Requests.go, route=AGREED), "primary")
    return Page(heading=t("box-vote"), body=body, dock=dock)


def own_rule_panel(box: Box) -> Node:
    return own_rules.form(box.t, do(move_own_rule))


def show_of_hands(
    box: Box, change: Options, preset: str | None, wording: str, ayes: int = 0, noes: int = 0
) -> Node:
    t, motion = box.t, RulesMotion(change, preset, wording)
    title, what = rules_pages.motion(t, box.draft(), motion, box.draft().values())

    def hands(label: str, count: int, counted: Callable[[int], Attrs]) -> Node:
        less = counted(count - 1) if count else None
        more = counted(count + 1) if count < MOST_HANDS else None
        return h.div(class_="hands")[h.b[label], kit.stepper(t, label, count, less, more)]

    sides = h.div(class_="pair")[
        hands(t("vote-aye"), ayes, lambda count: _put(motion, count, noes)),
        hands(t("vote-no"), noes, lambda count: _put(motion, ayes, count)),
    ]
    verdict = kit.button(
        t("box-vote.count" if ayes or noes else "vote-all"),
        do(count_hands, change=change, wording=wording, ayes=ayes, noes=noes),
        "primary",
    )
    return panel(t, title, what, foot=[sides, verdict])


def _put(motion: RulesMotion, ayes: int = 0, noes: int = 0) -> Attrs:
    change, preset, wording = motion
    return opens(
        BoxPanels.show_of_hands, change=change, preset=preset, wording=wording, ayes=ayes, noes=noes
    )


def agreed_page(box: Box) -> Page:
    t = box.t
    dock = h.div(class_="pair")[
        not box.is_at_an_evening
        and kit.button(t("box-agreed.change"), do(Requests.go, route=VOTE)),
        kit.button(t("box-agreed.print"), do(print_house_rules), picture="lu:printer"),
    ]
    return Page(heading=t("box-agreed"), body=h.div(class_="page agreed")[_agreed(box)], dock=dock)


def _agreed(box: Box) -> Node:
    t, own = box.t, box.in_force().own_rules
    values = box.options() if box.is_at_an_evening else box.draft().values()
    listed = [each for each in GAMES[GAME].options if each.name not in _NOT_FOR_THE_BOX]

    def part(title: str, on: bool | None) -> Node:
        texts = [f"{GAME}-option-{each.name}" for each in listed if values[each.name] is on]
        items = [h.li[h.b[t(text)], on and [". ", t(f"{text}.about")]] for text in texts]
        return items and h.section[h.h2[title], h.ul(data_on=on)[items]]

    in_own_words = h.section[
        h.h2[t("own-rules")],
        h.ul(data_on=True)[[h.li[h.bdi[wording]] for wording in own]],
        h.p(class_="muted")[t("own-rules.about")],
    ]
    return [
        part(t("box-agreed.evening" if box.is_at_an_evening else "box-agreed.with"), on=True),
        bool(own) and in_own_words,
        part(t("box-agreed.large"), on=None),
        part(t("box-agreed.without"), on=False),
        h.p(class_="muted")[t("box-agreed.rest")],
    ]
