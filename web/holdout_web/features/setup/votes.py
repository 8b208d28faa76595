"""Changing the rules before the deal."""

from holdout.engine.errors import Refusal
from holdout.engine.options import Options, fill_options
from holdout_web.features.setup import own_rules
from holdout_web.features.setup.draft import Ballot, Draft, RulesMotion
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.features.setup.state import MatchSetup
from holdout_web.ui.pickers import toggled


def propose(
    setup: MatchSetup, change: Options, preset: str | None = None, wording: str = ""
) -> None:
    """L-05: anyone proposes, and a majority decides. The details are a `RulesMotion`."""
    motion = RulesMotion(change, preset, wording)
    draft, window, status = setup.shown, setup.window, setup.device.table_status
    window.close(SetupPanels.choose)
    if not draft:
        return
    if draft is setup.visited and status.part == "guest":
        if draft.open_ballot:
            raise Refusal("one_vote_at_a_time")
        setup.requests.propose(motion)
        window.close_all()
    elif draft.group.organiser_decides or len(draft.voters()) < 2:
        adopt(setup, draft, motion)
    elif draft.open_ballot and draft.places:
        window.open(SetupPanels.vote)
        raise Refusal("one_vote_at_a_time")
    else:
        _call_vote(setup, draft, motion, status.own_id)
        window.open(SetupPanels.vote)
    window.close(SetupPanels.own_rule)


def propose_own_rule(setup: MatchSetup) -> None:
    if draft := setup.shown:
        typed = setup.window.fields[own_rules.FIELD]
        propose(setup, {}, wording=own_rules.check_wording(typed, draft.group.own_rules))


def take_proposal(setup: MatchSetup, device: str, motion: RulesMotion) -> None:
    """From a guest's phone. One that crossed another on its way is dropped."""
    draft = setup.draft
    if not draft or draft.group.organiser_decides or draft.open_ballot:
        return
    allowed = {option.name: option.allows for option in draft.game.options}
    change, preset, wording = motion
    sound = change and all(name in allowed and allowed[name](v) for name, v in change.items())
    if wording:
        sound = not (change or preset) and own_rules.may_be_moved(wording, draft.group.own_rules)
    if device in draft.voters() and sound and preset in (None, *draft.game.presets):
        take_vote(setup, device, _call_vote(setup, draft, motion, device).number, aye=True)


def vote(setup: MatchSetup, ballot: int, aye: bool) -> None:
    """On a guest's phone."""
    setup.requests.vote(ballot, aye=aye)


def take_vote(setup: MatchSetup, device: str, number: int, *, aye: bool) -> None:
    draft = setup.draft
    ballot = draft and draft.open_ballot
    if draft and ballot and ballot.number == number and device in draft.voters():
        ballot.hands[device], ballot.sent = aye, [*dict.fromkeys([*ballot.sent, device])]
        settle(setup, draft)


def raise_hand(setup: MatchSetup, voter: str) -> None:
    """For someone in the room who has not voted from a phone of their own. Or lower it."""
    draft = setup.draft
    if draft and (ballot := draft.open_ballot) and voter not in ballot.sent:
        if ballot.hands.pop(voter, None) is None:
            ballot.hands[voter] = True
        if draft.places:
            settle(setup, draft)


def count_votes(setup: MatchSetup, everyone: bool = False) -> None:
    """Whoever has not voted is against; or with `everyone`, in favour."""
    if (draft := setup.draft) and (ballot := draft.open_ballot):
        ballot.hands = {voter: ballot.hands.get(voter, everyone) for voter in draft.voters()}
        settle(setup, draft)


def withdraw_vote(setup: MatchSetup) -> None:
    """It is over with no hand counted."""
    if (draft := setup.draft) and (ballot := draft.open_ballot):
        ballot.hands, ballot.over = {}, True
        setup.window.close(SetupPanels.vote)


def return_to_vote(setup: MatchSetup) -> None:
    """From wherever the host has gone meanwhile."""
    if ballot := setup.ballot:
        setup.play.leave()
        setup.take_up(ballot.game)
        setup.window.go(f"new/{ballot.game}")
        setup.window.open(SetupPanels.vote)


def outcome(setup: MatchSetup, ballot: Ballot) -> str:
    ayes, noes = len(ballot.side(True)), len(ballot.side(False))
    if not ballot.hands:
        return setup.t("vote-withdrawn")
    return setup.t("vote-carried" if ayes > noes else "vote-lost", ayes=ayes, noes=noes)


def change_custom(setup: MatchSetup, name: str, value: bool) -> None:
    """A habit of the group that is no rule of the game: PINs, or skipping the vote."""
    if setup.draft:
        setattr(setup.draft.group, name, value)
        setup.remember(setup.draft)


def adopt(setup: MatchSetup, draft: Draft, motion: RulesMotion) -> None:
    if motion.wording:
        draft.group.own_rules = toggled(draft.group.own_rules, motion.wording)
    defaults = fill_options(draft.game.options, {})
    values = fill_options(draft.game.options, {**draft.group.options, **motion.change})
    draft.group.options = {name: value for name, value in values.items() if value != defaults[name]}
    draft.problem = None
    setup.remember(draft)


def _call_vote(setup: MatchSetup, draft: Draft, motion: RulesMotion, device: str) -> Ballot:
    """Whoever proposes it, from this `device`, is in favour."""
    number, name = setup.ballot.number + 1 if setup.ballot else 1, draft.voters().get(device, "")
    hands = {device: True} if name else {}
    change, preset, wording = motion
    ballot = Ballot(draft.game.id, number, change, preset, name, hands, wording=wording)
    setup.ballot = draft.ballot = ballot
    return ballot


def settle(setup: MatchSetup, draft: Draft) -> None:
    """As soon as the votes to come could change nothing. Whoever has gone has none."""
    if not (ballot := draft.open_ballot):
        return
    voters = draft.voters()
    ballot.hands = {voter: aye for voter, aye in ballot.hands.items() if voter in voters}
    carried = 2 * len(ballot.side(True)) > len(voters)
    if carried or 2 * len(ballot.side(False)) >= len(voters):
        ballot.over = True
        setup.window.close(SetupPanels.vote)
        setup.window.say(outcome(setup, ballot))
        if carried:
            adopt(setup, draft, ballot.motion)
