"""Follows each word through the rules' events, and tells when it was kept or broken.

A word is broken by the doer's own move against it, or by their letting a chance to keep it go by.
With neither, it lapses and nobody is blamed.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, cast

from holdout.engine.events import Event, Told
from holdout.engine.state import State
from holdout.engine.talk.speaking import is_possible, tell
from holdout.engine.talk.subjects import TIME_TO_KEEP, Finding, Means, Subjects
from holdout.engine.talk.words import (
    Duty,
    Judged,
    StandingWord,
    WordStage,
    answerer,
    binds,
    duty_of,
)
from holdout.engine.views import Move, View

_IF_DONE: dict[WordStage, str] = {
    "asked": "granted",
    "agreed": "kept",
    "owed": "kept",
    "defied": "carried_out",
}


@dataclass(frozen=True, slots=True)
class Trigger:
    """What sets the rules going: a seat's move, the table's, or time."""

    seat: int | None = None
    move: Move | None = None
    milliseconds: int = 0


def follow(
    subjects: Subjects | None, state: State, cause: Trigger, happen: Callable[[], None]
) -> None:
    """Let it `happen`, and judge. Verdicts close their day: they precede a `dawn` or `ended`."""
    ledger, start = state.talk, len(state.outbox)
    chances = [(w, _chance(subjects, state, w, cause)) for w in ledger.words] if subjects else []
    betrayed = [w for w in ledger.words if subjects and _is_betrayed(subjects, state, w, cause)]
    happen()
    for word, means in chances:
        word.waited += cause.milliseconds if means else 0
        if cause.move or word.waited >= TIME_TO_KEEP:
            word.means = max(word.means, int(means))
    events = state.outbox[start:]
    del state.outbox[start:]
    for word in betrayed:
        _close(state, word, "betrayed", ledger.day)
    told = state.outbox[start:]
    del state.outbox[start:]
    for event in events:
        mark = len(state.outbox)
        paid: list[Duty] = []
        # Open words are paid first, or a verdict that never came would betray a secret one.
        for word in sorted(ledger.words, key=lambda word: word.aside):
            assert subjects
            if event.kind == "dawn":
                _pass_the_night(subjects, state, word, cast(int, event.facts["day"]))
            elif not _strikes_first(subjects, state, word, event):
                _weigh(subjects, state, word, event, paid, cause.seat)
        told += state.outbox[mark:]
        del state.outbox[mark:]
        if event.kind in ("dawn", "ended"):
            state.outbox += told
            told, ledger.today = [], {}
        if event.kind == "dawn":
            ledger.day = cast(int, event.facts["day"])
        if event.kind == "ended":
            ledger.words = []
        state.outbox.append(event)
    state.outbox += told


def drop_pointless(subjects: Subjects, state: State, public: Callable[[], View]) -> None:
    """A request waits for its answer only while the rules could still allow what it is about."""
    if waiting := [word for word in state.talk.words if answerer(word.shown()) is not None]:
        view = public()
        for word in waiting:
            if not is_possible(subjects, view, word.by, word.shown()):
                state.talk.words.remove(word)


def _chance(subjects: Subjects, state: State, word: StandingWord, cause: Trigger) -> Means:
    """A table that ends a day early has not hurried someone who gave their word before it."""
    shown = word.shown()
    duty = duty_of(shown)
    if not (binds(shown) or word.stage == "defied"):
        return Means.NONE
    if cause.seat is not None:
        return subjects.means(state, duty, cause.move) if cause.seat == duty.doer else Means.NONE
    had_time = cause.milliseconds or (cause.move and word.day < state.talk.day)
    return subjects.means(state, duty, None) if had_time else Means.NONE


def _is_betrayed(subjects: Subjects, state: State, word: StandingWord, cause: Trigger) -> bool:
    duty = duty_of(word.shown())
    return cause.seat == duty.doer and subjects.is_against(state, duty, cause.move)


def _pass_the_night(subjects: Subjects, state: State, word: StandingWord, day: int) -> None:
    """Only the last day's chances count: until then, the doer may be meaning to do it later."""
    shown = word.shown()
    duty = duty_of(shown)
    if not (binds(shown) or word.stage == "defied"):
        state.talk.words.remove(word)
    elif day > word.day + subjects.subjects[duty.subject].nights:
        _close(state, word, subjects.at_last(state, duty), day)
    word.means = word.waited = 0


def _strikes_first(subjects: Subjects, state: State, word: StandingWord, event: Event) -> bool:
    """A threat that is carried out before it falls due leaves nothing to answer or to pay."""
    public = event.told_to(None)
    if not (public and word.threat and word.stage in ("asked", "priced", "agreed")):
        return False
    if subjects.judge(state, Duty(word.by, word.to, word.threat), public, False) != "done":
        return False
    state.talk.words.remove(word)
    if word.stage != "agreed":
        _pronounce(state, word, Duty(word.by, word.to, word.threat), "carried_out")
    return True


def _weigh(
    subjects: Subjects,
    state: State,
    word: StandingWord,
    event: Event,
    paid: list[Duty],
    mover: int | None,
) -> None:
    """`paid` gathers the debts that the event has settled: the next gets only what is left.

    A word with no offer in it is not counted, since it may be a reminder of one that has.
    """
    shown = word.shown()
    duty = duty_of(shown)
    counted = binds(shown) and word.offer

    def judge(told: Told) -> Finding | None:
        for debt in paid if counted else ():
            told = subjects.left_of(debt, told)
        return subjects.judge(state, duty, told, word.begun)

    public = event.told_to(None)
    if public and not word.aside:
        word.aside = judge(public) == "unseen"
    shared = event.revealed() if {word.by, word.to} <= set(event.witnesses) else public
    finding = shared and judge(shared)
    if counted and finding == "done":
        paid.append(duty)
    if finding in ("begun", "dropped"):
        word.begun = finding == "begun"
    elif finding == "hindered":
        word.means = word.waited = 0
    elif finding and finding != "unseen" and (finding != "betrayed" or mover == duty.doer):
        _close(state, word, finding, state.talk.day)


def _verdict(word: StandingWord, finding: Finding) -> str | None:
    if finding == "done":
        return _IF_DONE.get(word.stage)
    means = Means.PLAIN if finding == "betrayed" else word.means if finding == "failed" else 0
    if word.stage == "defied":
        return "bluffed" if means == Means.PLAIN else None
    if not (means and binds(word.shown())):
        return None
    return "broken" if means == Means.PLAIN else "unmet"


def _close(state: State, word: StandingWord, finding: Finding, day: int) -> None:
    """The deed is over. The payment or the threat that hung on it may fall due."""
    duty, verdict = duty_of(word.shown()), _verdict(word, finding)
    if verdict == "unmet" and word.means == Means.HIDDEN:
        _pronounce_hidden_breach(state, word, duty)
    elif verdict:
        _pronounce(state, word, duty, verdict)
    first_half = verdict and word.stage in ("asked", "agreed")
    if first_half and (word.offer if finding == "done" else word.threat):
        word.stage, word.begun = "owed" if finding == "done" else "defied", False
        word.day, word.means, word.waited = day, 0, 0
    else:
        state.talk.words.remove(word)


def _pronounce(state: State, word: StandingWord, duty: Duty, verdict: str) -> Event:
    facts = {"term": duty.term, "verdict": verdict, "day": state.talk.day}
    tell(state, word, "table_judged", duty.doer, **facts)
    return state.outbox[-1]


def _pronounce_hidden_breach(state: State, word: StandingWord, duty: Duty) -> None:
    """Only the doer hears that it is `broken`: that would tell the others what the doer holds."""
    unmet = _pronounce(state, word, duty, "unmet")
    if word.aside:
        unmet.witnesses = [duty.other]
        _pronounce(state, word, duty, "broken").witnesses = [duty.doer]
    else:
        unmet.confide([duty.doer], {"verdict": "broken"})


def is_outdated(event: Event) -> bool:
    """Whether it is a verdict of the first release, which asked nothing about chances."""
    return event.kind == "table_judged" and "day" not in event.facts


def reputations(story: Iterable[Told]) -> tuple[Counter[int], Counter[int]]:
    """By seat, the words that were kept and those that were broken, as this story has them."""
    counts: dict[str, Counter[int]] = {"kept": Counter(), "broken": Counter()}
    for event in story:
        if event["kind"] == "table_judged":
            judged: Judged = cast(Any, event)
            counts.get(judged["verdict"], Counter())[judged["seat"]] += 1
    return counts["kept"], counts["broken"]
