"""Changing the rules before the deal."""

from holdout.engine.errors import Refusal
from holdout.engine.options import Options, fill_options
from holdout_web.features.setup.draft import Ballot, Draft
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.features.setup.state import MatchSetup


def propose(setup: MatchSetup, change: Options, preset: str | None = None) -> None:
    """L-05: anyone proposes, and a majority decides. `change` maps options to new values."""
    draft, window, status = setup.shown, setup.window, setup.device.table_status
    window.close(SetupPanels.choose)
    if draft and draft is setup.visited and status.part == "guest":
        if draft.ballot and not draft.ballot.over:
            raise Refusal("one_vote_at_a_time")
        setup.requests.propose(change, preset)
        window.close_all()
    elif draft and (draft.group.organiser_decides or len(draft.voters()) < 2):
        _adopt(setup, draft, change)
    elif draft:
        own = draft.row_of(status.own_id) if status.part == "host" else None
        _call_vote(setup, draft, change, preset, "" if own is None else draft.group.names[own])
        window.open(SetupPanels.vote)


def take_proposal(setup: MatchSetup, device: str, change: Options, preset: str | None) -> None:
    """From a guest's phone. One that crossed another on its way is dropped."""
    draft = setup.draft
    if not draft or draft.group.organiser_decides or (draft.ballot and not draft.ballot.over):
        return
    allowed = {option.name: option.allows for option in draft.game.options}
    sound = change and all(name in allowed and allowed[name](v) for name, v in change.items())
    if (
        (row := draft.row_of(device)) is not None
        and sound
        and preset in (None, *draft.game.presets)
    ):
        _call_vote(setup, draft, change, preset, draft.group.names[row])
        take_vote(setup, device, setup.ballots, aye=True)


def take_vote(setup: MatchSetup, device: str, number: int, *, aye: bool) -> None:
    draft = setup.draft
    ballot, row = draft and draft.ballot, draft and draft.row_of(device)
    if draft and ballot and row is not None and ballot.number == number and not ballot.over:
        ballot.hands[draft.group.names[row]] = aye
        ballot.sent.add(draft.group.names[row])
        _settle(setup, draft, ballot)


def raise_hand(setup: MatchSetup, name: str) -> None:
    """For someone in the room who has not voted from a phone of their own. Or lower it."""
    draft = setup.draft
    if draft and (ballot := draft.ballot) and not ballot.over and name not in ballot.sent:
        if ballot.hands.pop(name, None) is None:
            ballot.hands[name] = True
        if draft.places:
            _settle(setup, draft, ballot)


def count_votes(setup: MatchSetup, everyone: bool = False) -> None:
    """Whoever has not voted is against; or with `everyone`, in favour."""
    if (draft := setup.draft) and (ballot := draft.ballot) and not ballot.over:
        ballot.hands = {name: ballot.hands.get(name, everyone) for name in draft.voters()}
        _settle(setup, draft, ballot)


def outcome(setup: MatchSetup, ballot: Ballot) -> str:
    ayes, noes = len(ballot.side(True)), len(ballot.side(False))
    return setup.t("vote-carried" if ayes > noes else "vote-lost", ayes=ayes, noes=noes)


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


def _call_vote(
    setup: MatchSetup, draft: Draft, change: Options, preset: str | None, proposer: str
) -> None:
    setup.ballots += 1
    hands = {proposer: True} if proposer else {}
    draft.ballot = Ballot(setup.ballots, change, preset, proposer, hands)


def _settle(setup: MatchSetup, draft: Draft, ballot: Ballot) -> None:
    """As soon as the votes to come could change nothing."""
    voters = draft.voters()
    ballot.hands = {name: aye for name, aye in ballot.hands.items() if name in voters}
    carried = 2 * len(ballot.side(True)) > len(voters)
    if carried or 2 * len(ballot.side(False)) >= len(voters):
        ballot.over = True
        setup.window.close(SetupPanels.vote)
        setup.window.say(outcome(setup, ballot))
        if carried:
            _adopt(setup, draft, ballot.change)
