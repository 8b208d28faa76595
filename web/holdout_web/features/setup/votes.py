"""Changing the rules before the deal."""

from holdout.engine.options import Options, fill_options
from holdout_web.features.setup.draft import Draft
from holdout_web.features.setup.state import MatchSetup


def propose(setup: MatchSetup, change: Options, preset: str | None = None) -> None:
    """L-05: anyone proposes, and a majority decides. `change` maps options to new values."""
    if not (draft := setup.draft):
        return
    window = setup.window
    window.close("choose")
    if draft.group.organiser_decides or len(draft.voters()) < 2:
        _adopt(setup, draft, change)
    else:
        window.ui["ayes"] = []
        window.open("vote", change=change, preset=preset)


def count_votes(setup: MatchSetup, change: Options, ayes: int) -> None:
    if not (draft := setup.draft):
        return
    setup.window.close("vote")
    noes = len(draft.voters()) - ayes
    if ayes > noes:
        _adopt(setup, draft, change)
    setup.window.say(setup.t("vote-carried" if ayes > noes else "vote-lost", ayes=ayes, noes=noes))


def change_custom(setup: MatchSetup, name: str, value: bool) -> None:
    """A habit of the group that is no rule of the game: PINs, or skipping the vote."""
    if setup.draft:
        setattr(setup.draft.group, name, value)
        setup.remember(setup.draft)


def _adopt(setup: MatchSetup, draft: Draft, change: Options) -> None:
    defaults = fill_options(draft.game.options, {})
    values = fill_options(draft.game.options, {**draft.group.options, **change})
    draft.group.options = {name: value for name, value in values.items() if value != defaults[name]}
    draft.problem = None
    setup.remember(draft)
