"""Scripted Lifeboat players that count what the screens cost them, with no browser."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random
from typing import Any

from drivers.handset import Handset, Json

THINKING = 1_500
"""Between seeing a button and tapping it, in which a bot may move."""
_PATIENCE = 20_000


@dataclass
class Day:
    taps: int = 0
    hand_overs: int = 0
    drinks: int = 0
    """Of the taps, those that spent a water."""
    countdowns: int = 0
    scenes: int = 0
    """Both in milliseconds."""


@dataclass
class Solo:
    questions: int = 0
    taps: int = 0
    refused: int = 0
    one_answer: Counter[str] = field(default_factory=Counter[str])
    """By the kind of question."""
    scenes: Counter[int] = field(default_factory=Counter[int])
    """Milliseconds, by day. The last day is left out: land cuts it short."""


def move_taps(handset: Handset, kind: str, **fields: object) -> list[Json]:
    """The controls that make such a move, at once or as the phone changes hands."""
    wanted = {"type": kind, **fields}.items()
    made = ((tap, tap.get("move") or tap.get("moves", [None])[0]) for tap in handset.actions())
    return [tap for tap, claim in made if claim and wanted <= claim[1].items()]


def watch_scenes(handset: Handset) -> int:
    """Gives how long they took. A scene that waits for a tap gets it once it has played out."""
    began, scene_player = handset.now, handset.phone.play.scene_player
    while scene_player.rolling and (scene := scene_player.shown):
        if scene.waits:
            handset.wait(scene.length).tap("skip_scene")
        else:
            _wait_for_the_phone(handset)
    return handset.now - began


def row_all_day(handset: Handset, card: int | None = None) -> Day:
    """On one phone everyone rows and keeps a card, and whoever is thirsty drinks.

    The helm takes `card`, or else the first. A hand-over is the phone opening for someone else.
    """
    day, record, sitting = Day(), handset.record, handset.sitting
    assert sitting
    today = _view(handset)["day"]
    while _view(handset)["day"] == today and record.result() is None:
        holder, began = sitting.holder, handset.now
        if handset.window.top_panel == "hand_over" or handset.window.ui.get("sheet"):
            _wait_for_the_phone(handset)
            day.countdowns += handset.now - began
        else:
            tap = _rowers_tap(handset, card)
            day.taps += 1
            day.drinks += tap in move_taps(handset, "water")
            handset.act(tap)
        day.hand_overs += sitting.holder not in (None, holder)
        day.scenes += watch_scenes(handset)
    return day


def play_alone(handset: Handset, rng: Random) -> Solo:
    """A whole game among bots. Each tap is chosen from the screen, and made a moment later."""
    solo, asked, today = Solo(), set[object](), 1
    for _ in range(_PATIENCE):
        if handset.record.result() is not None:
            del solo.scenes[today]
            return solo
        solo.scenes[today] += watch_scenes(handset)
        if handset.record.result() is not None:
            continue
        today = _view(handset)["day"]
        moves = handset.actions("moves")
        choices = [tap for tap in handset.actions("ui") if tap["ui"].get("courses")]
        onward = [tap for tap, attrs in handset.page.controls if "data-onward" in attrs]
        if onward and not (moves or choices):
            solo.scenes[today] += _think(handset)
            solo.taps += 1
            handset.act(onward[0])
            continue
        if not (moves or choices):
            _wait_for_the_phone(handset)
            continue
        view = _view(handset, 0)
        if (question := (view["prompt"]["number"], view["prompt"].get("round"))) not in asked:
            asked.add(question)
            solo.questions += 1
            if view["asked"] and len(moves) + len(choices) == 1 and not _has_hidden_answers(view):
                solo.one_answer[view["prompt"]["kind"]] += 1
        tap = rng.choice(moves or choices)
        solo.scenes[today] += _think(handset)
        handset.window.messages.clear()
        solo.taps += 1
        solo.refused += handset.act(tap).window.toast is not None
    raise AssertionError("the game does not end")


def _think(handset: Handset) -> int:
    """Gives how much of the time a scene was playing."""
    until, playing = handset.now + THINKING, 0
    while handset.now < until:
        step = max(1, min(until, handset.wakes_at or until) - handset.now)
        playing += step * handset.phone.play.scene_player.rolling
        handset.wait(step)
    return playing


def _has_hidden_answers(view: Any) -> bool:
    """One who is being robbed may first throw cards away, from the cards' own sheets."""
    discards = (move for move in view["moves"] if move["type"] == "discard" and move["closed"])
    return view["prompt"]["kind"] == "theft" and any(discards)


def _rowers_tap(handset: Handset, card: int | None) -> Json:
    view = _view(handset)
    kind = view["prompt"]["kind"]
    if looks := handset.actions("look"):
        return looks[0]
    if kind == "steer" and card is not None:
        return move_taps(handset, "steer", card=card)[0]
    for one in view["boat"]:
        if {"type": "water", "target": one["character"]} in handset.record.legal(one["seat"]):
            return move_taps(handset, "water", target=one["character"])[0]
    answers = {"pick": "pick", "turn": "row", "row": "keep", "steer": "steer"}
    return move_taps(handset, answers.get(kind, "pass"))[0]


def _view(handset: Handset, seat: int | None = None) -> Any:
    return handset.record.view(seat)


def _wait_for_the_phone(handset: Handset) -> None:
    assert handset.wakes_at is not None, f"nothing will happen: {handset.text}"
    handset.wait(max(1, handset.wakes_at - handset.now))
