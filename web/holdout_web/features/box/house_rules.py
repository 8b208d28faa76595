"""Agreeing on the rules by a show of hands, and the agreed rules on one page."""

from holdout.engine.options import Options
from holdout.games import GAMES
from holdout_web.features.box.panels import BoxPanels
from holdout_web.features.box.state import AGREED, GAME, VOTE, Box
from holdout_web.features.setup import own_rules, rules_pages, votes
from holdout_web.features.setup.draft import Motion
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


def count_hands(box: Box, change: Options, wording: str, everyone: bool) -> None:
    """L-05: a simple majority decides."""
    window, t = box.window, box.t
    if not window.is_on_top(BoxPanels.show_of_hands):
        return  # A second tap would drop the rule that the first has adopted.
    ayes, noes = window.ui.pop("ayes", 0), window.ui.pop("noes", 0)
    window.close_all()
    if carried := everyone or ayes > noes:
        votes.adopt(box.setup, box.draft(), Motion(change, None, wording))
    counted = t("vote-carried" if carried else "vote-lost", ayes=ayes, noes=noes)
    window.say(t("box-vote.unanimous") if everyone else counted)


def print_house_rules(box: Box) -> None:
    title = h.h1[f"{box.t(f'{GAME}-title')}: {box.t('box-agreed').lower()}"]
    box.device.effects.print(markup(h.div(class_="agreed on-paper")[title, _agreed(box)]))


def vote_page(box: Box) -> Page:
    t, draft = box.t, box.draft()

    def moves(motion: Motion) -> Attrs:
        change, preset, wording = motion
        return opens(BoxPanels.show_of_hands, change=change, preset=preset, wording=wording)

    values = {k: v for k, v in box.options(box.agreed()).items() if k not in _NOT_FOR_THE_BOX}
    body = h.div(class_="page")[
        h.p(class_="muted")[t("vote-how")],
        rules_pages.options(t, draft, values, moves, opens(BoxPanels.box_own_rule)),
    ]
    dock = kit.button(t("box-agreed"), do(Requests.go, route=AGREED), "primary")
    return Page(heading=t("box-vote"), body=body, dock=dock)


def own_rule_panel(box: Box) -> Node:
    return own_rules.form(box.t, do(move_own_rule))


def show_of_hands(box: Box, change: Options, preset: str | None, wording: str) -> Node:
    t, canvas = box.t, box.window.canvas
    motion, now = Motion(change, preset, wording), box.options(box.agreed())
    title, what = rules_pages.motion(t, box.draft(), motion, now)

    def hands(side: str, label: str) -> Node:
        count = canvas.ui.get(side, 0)
        less = canvas.set(**{side: count - 1}) if count else None
        more = canvas.set(**{side: count + 1}) if count < MOST_HANDS else None
        return h.div(class_="hands")[h.b[label], kit.stepper(t, label, count, less, more)]

    def count(label: str, look: str, *, everyone: bool) -> Node:
        action = do(count_hands, change=change, wording=wording, everyone=everyone)
        return kit.button(label, action, look)

    if canvas.ui.get("ayes") or canvas.ui.get("noes"):
        verdict = count(t("box-vote.count"), "primary", everyone=False)
    else:
        verdict = count(t("vote-all"), "primary", everyone=True)
    sides = h.div(class_="pair")[hands("ayes", t("vote-aye")), hands("noes", t("vote-no"))]
    return panel(t, title, what, foot=[sides, verdict])


def agreed_page(box: Box) -> Page:
    t = box.t
    dock = h.div(class_="pair")[
        not box.is_at_an_evening
        and kit.button(t("box-agreed.change"), do(Requests.go, route=VOTE)),
        kit.button(t("box-agreed.print"), do(print_house_rules), picture="lu:printer"),
    ]
    return Page(heading=t("box-agreed"), body=h.div(class_="page agreed")[_agreed(box)], dock=dock)


def _agreed(box: Box) -> Node:
    t, values, own = box.t, box.options(), box.in_force().own_rules
    listed = [each for each in GAMES[GAME].options if each.name not in _NOT_FOR_THE_BOX]

    def part(title: str, on: bool) -> Node:
        texts = [f"{GAME}-option-{each.name}" for each in listed if bool(values[each.name]) is on]
        items = [h.li[h.b[t(text)], on and [". ", t(f"{text}.about")]] for text in texts]
        return items and h.section[h.h2[title], h.ul(data_on=on)[items]]

    in_own_words = h.section[
        h.h2[t("own-rules")],
        h.ul(data_on=True)[[h.li[h.bdi[wording]] for wording in own]],
        h.p(class_="muted")[t("own-rules.about")],
    ]
    return [
        h.p(class_="muted")[t("box-agreed.evening" if box.is_at_an_evening else "box-agreed.rest")],
        part(t("box-agreed.with"), on=True),
        bool(own) and in_own_words,
        part(t("box-agreed.without"), on=False),
    ]
