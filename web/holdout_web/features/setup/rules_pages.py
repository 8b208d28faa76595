"""The options, the vote on them, and the list of those in force."""

from collections.abc import Mapping
from typing import Any

from holdout.engine.errors import Refusal
from holdout.engine.game import Game
from holdout.engine.options import Option, Options, fill_options
from holdout_web.features.setup import votes
from holdout_web.features.setup.draft import Ballot, Draft
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.features.setup.state import MatchSetup
from holdout_web.features.setup.votes import (
    change_custom,
    count_votes,
    propose,
    raise_hand,
    withdraw_vote,
)
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node
from holdout_web.ui.page import (
    BACK,
    Page,
    opens,
    panel,
    row,
    switch,
)
from holdout_web.ui.pickers import toggled
from holdout_web.ui.requests import Requests


def rules(setup: MatchSetup) -> Page:
    t, draft = setup.t, setup.draft
    assert draft
    game, group = draft.game, draft.group
    voting, takes_packs = len(draft.voters()) > 1, bool(game.own_pack())
    body = h.div(class_="page")[
        voting and not group.organiser_decides and h.p(class_="muted")[t("vote-how")],
        _options(t, draft),
        h.h2[t("table-habits")],
        h.div(class_="menu")[
            [
                switch(t(text), t(f"{text}.about"), on, do(change_custom, name=name, value=not on))
                for text, name, on in (
                    ("organiser-decides", "organiser_decides", group.organiser_decides),
                    ("pins", "pins", group.pins),
                )
            ],
            takes_packs
            and row(t("pack"), opens(SetupPanels.pack), "lu:layers", _pack_name(setup, draft)),
        ],
    ]
    return Page(heading=t("rules"), body=body, dock=kit.button(t("done"), BACK, "primary"))


def summary(setup: MatchSetup, draft: Draft) -> str:
    """The rules in a line: the preset, and what else differs from the defaults."""
    t, game, preset = setup.t, draft.game, draft.preset()
    covered = game.presets[preset] if preset else {}
    changes = {k: v for k, v in draft.group.options.items() if k not in covered}
    parts = [t(f"{game.id}-preset-{preset}")] if preset else []
    parts += _describe(t, game, changes)
    if draft.pack is not None:
        parts.append(_pack_name(setup, draft))
    return "; ".join(parts) or t("usual-rules")


def _pack_name(setup: MatchSetup, draft: Draft) -> str:
    if draft.pack is None:
        return setup.t("pack-built-in")
    loaded_here = draft.pack == setup.packs.get(draft.game.id)  # A rematch may bring others.
    return (loaded_here and draft.group.pack_name) or setup.t("pack-own")


def _settled(draft: Draft) -> Options:
    """With the defaults that depend on how many play worked out."""
    players = max(len(draft.filled()), draft.game.player_counts[0])
    try:
        return draft.game.settle_options(draft.values(), players)
    except Refusal:
        return draft.values()


def _options(t: Texts, draft: Draft) -> Node:
    game, values = draft.game, _settled(draft)
    return [
        game.presets and _presets(t, draft),
        h.div(class_="menu")[[_option(t, game, o, values[o.name]) for o in game.options]],
    ]


def _presets(t: Texts, draft: Draft) -> Node:
    game = draft.game
    rulings = {name for options in game.presets.values() for name in options}
    offered = []
    for name, options in game.presets.items():
        change = {k: v for k, v in fill_options(game.options, options).items() if k in rulings}
        action = do(propose, change=change, preset=name)
        offered.append((t(f"{game.id}-preset-{name}"), action, name == draft.preset()))
    return kit.choices(t("presets"), offered)


def _option(t: Texts, game: Game, option: Option, value: Any) -> Node:
    text = f"{game.id}-option-{option.name}"
    if option.span or option.among:
        shown = h.span(class_="chip")[
            len(value) if option.among and value else _value(t, game, option, value)
        ]
        return row(
            t(text), opens(SetupPanels.choose, option=option.name), None, t(f"{text}.about"), shown
        )
    action = do(propose, change={option.name: not value})
    return switch(t(text), t(f"{text}.about"), bool(value), action)


def _value(t: Texts, game: Game, option: Option, value: Any) -> str:
    if option.among:
        chosen = (SCREENS[game.id].choice(t, option.name, each) for each in value or ())
        return ", ".join(chosen) or t("at-random")
    return str(value) if option.span else t("on" if value else "off")


def _describe(t: Texts, game: Game, values: Mapping[str, object]) -> list[str]:
    return [
        t(f"{game.id}-option-{option.name}")
        + (
            ""
            if values[option.name] is True
            else f": {_value(t, game, option, values[option.name])}"
        )
        for option in game.options
        if option.name in values
    ]


def _explained(t: Texts, game: Game, values: Mapping[str, object]) -> Node:
    return h.div(class_="menu")[
        [
            row(
                t(text := f"{game.id}-option-{option.name}"),
                do(Requests.explain, entry=option.rule),
                None,
                t(f"{text}.about"),
                h.span(class_="chip", data_on=values[option.name] is True)[
                    _value(t, game, option, values[option.name])
                ],
            )
            for option in game.options
            if option.name in values
        ]
    ]


def choose(setup: MatchSetup, option: str) -> Node:
    t, draft = setup.t, setup.shown
    if not draft:
        return None
    game, value = draft.game, draft.values()[option]
    declared = next(each for each in game.options if each.name == option)
    text = f"{game.id}-option-{option}"
    about = h.p[t(f"{text}.about")]
    if declared.span:
        numbers = declared.steps or range(declared.span[0], declared.span[1] + 1)
        offered = [(str(n), do(propose, change={option: n}), n == value) for n in numbers]
        return panel(t, t(text), about, kit.choices(t(text), offered))
    picked: list[str] = setup.window.ui.get(option, value or [])
    canvas, screens = setup.window.canvas, SCREENS[game.id]
    offered = [
        (
            [screens.choice_picture(option, each), screens.choice(t, option, each)],
            canvas.set(**{option: toggled(picked, each)}),
            each in picked,
        )
        for each in declared.among or ()
    ]
    foot = h.div(class_="pair")[
        kit.button(t("at-random"), do(propose, change={option: declared.default})),
        kit.button(
            t("pick-these", count=len(picked)),
            do(propose, change={option: picked or declared.default}),
            "primary",
        ),
    ]
    return panel(t, t(text), about, kit.ticks(t(text), offered), foot=foot)


def motion(t: Texts, draft: Draft, ballot: Ballot) -> tuple[str, Node]:
    """Its title, and what it would change."""
    now, preset = _settled(draft), ballot.preset
    differing = {name: value for name, value in ballot.change.items() if value != now[name]}
    title = t("vote-on-preset", preset=t(f"{draft.game.id}-preset-{preset}")) if preset else None
    return title or t("vote"), _explained(t, draft.game, differing or ballot.change)


def vote(setup: MatchSetup) -> Node:
    t, draft = setup.t, setup.draft
    if not (draft and (ballot := draft.ballot)):
        return None
    voters, ayes = draft.voters(), ballot.side(True)

    def hand(voter: str) -> tuple[Node, Attrs, bool]:
        if voter not in ballot.sent:
            return voters[voter], do(raise_hand, voter=voter), voter in ayes
        said = t("vote-sent", name=voters[voter], aye=voter in ayes)
        return said, do(Requests.say, text=said) | {"aria-disabled": "true"}, voter in ayes

    title, changes = motion(t, draft, ballot)
    foot = h.div(class_="pair")[
        kit.button(t("vote-count", ayes=len(ayes)), do(count_votes)),
        kit.button(
            t("vote-the-rest" if ballot.side(False) else "vote-all"),
            do(count_votes, everyone=True),
            "primary",
        ),
    ]
    return panel(
        t,
        title,
        changes,
        h.h3[t("vote-who-is-for", needed=len(voters) // 2 + 1)],
        bool(draft.places) and h.p(class_="muted")[t("vote-from-phones")],
        kit.ticks(t("vote"), map(hand, voters)),
        bool(draft.places) and kit.button(t("vote-withdraw"), do(withdraw_vote), "quiet small"),
        foot=foot,
    )


def ballot_paper(setup: MatchSetup, *, brief: bool = False) -> Node:
    """The open vote, as a guest sees and answers it. A `brief` one only names a set of rulings."""
    t, draft, me = setup.t, setup.visited, setup.device.table_status.own_id
    if not (draft and (ballot := draft.open_ballot)):
        return None
    (title, changes), voters = motion(t, draft, ballot), draft.voters()
    answers = [
        kit.button(
            t("vote-aye" if aye else "vote-no"),
            do(votes.vote, ballot=ballot.number, aye=aye)
            | kit.pressed(ballot.hands.get(me) is aye),
        )
        for aye in (False, True)
    ]
    return [
        h.h2[title if ballot.preset else t("vote-is-on", name=ballot.proposer or t("the-host"))],
        not (brief and ballot.preset) and changes,
        h.p(class_="muted", role="status")[
            t("vote-so-far", ayes=len(ballot.side(True)), needed=len(voters) // 2 + 1)
        ],
        me in voters and h.div(class_="pair choices")[answers],
    ]


def guests_vote(setup: MatchSetup) -> Node:
    """For a guest who is not in the lobby."""
    return panel(setup.t, setup.t("vote"), ballot_paper(setup))


def table_rules(setup: MatchSetup) -> Node:
    """A guest's view of the host's options."""
    t, draft = setup.t, setup.visited
    if not draft:
        return None
    paper = ballot_paper(setup, brief=True)
    if draft.group.organiser_decides:
        return panel(t, t("rules"), _explained(t, draft.game, _settled(draft)), foot=paper)
    return panel(t, t("rules"), h.p(class_="muted")[t("vote-how")], _options(t, draft), foot=paper)


def rules_in_force(setup: MatchSetup) -> Node:
    t, active = setup.t, setup.play.active
    assert active
    view = active.mirror.any_view
    later = [option.name for option in active.game.options if option.since > view["rules"]]
    options = {name: value for name, value in view["options"].items() if name not in later}
    return panel(t, t("rules-in-force"), _explained(t, active.game, options))
