"""What playing costs in taps, hand-overs and reading."""

import pytest

from drivers.handset import Handset
from holdout_web.games.lifeboat.lessons import LESSONS
from holdout_web.i18n.wording import LANGUAGES
from tests.lifeboat.phone import choose, follow_beat, make, move_taps, on_screen
from tests.lifeboat.voyage import QUIET, afloat

WORDS_A_MINUTE, SECONDS_A_TAP = 160, 2
HANDS = dict.fromkeys(("lauren", "captain", "mate", "kid"), "closed water")


def counted(handset):
    """A list that grows by the name of each tap's action."""
    taps, act = [], handset.act
    handset.act = lambda action: (taps.append(action["do"]), act(action))[1]
    return taps


def count_a_day_of_rowing(handset, card):
    """Everyone rows and keeps a card, and whoever is thirsty drinks. Gives hand-overs and taps."""
    record, hand_overs, taps = handset.record, 0, 0
    while record.state.day == 1:
        taps += 1
        kind = record.view(None)["prompt"]["kind"]
        thirsty = [
            move["target"]
            for s in range(6)
            for move in record.legal(s)
            if is_own_drink(record, s, move)
        ]
        if handset.actions("look"):
            hand_overs += 1
            handset.tap("look")
        elif kind == "steer" and "courses" not in handset.window.ui:
            choose(handset, courses=[card])
        elif thirsty:
            make(handset, "water", target=thirsty[0])
        elif kind == "row":
            handset.act(move_taps(handset, "keep")[0])
        else:
            make(handset, {"pick": "pick", "turn": "row", "steer": "steer"}.get(kind, "pass"))
    return hand_overs, taps


def is_own_drink(record, seat, move):
    return move == {"type": "water", "target": record.state.people[seat].character}


@pytest.mark.parametrize("card", [1, 11, 23, QUIET])
def test_a_day_in_which_six_row_takes_at_most_twelve_hand_overs(card):
    boat = afloat(phase="provisions", navigation=[card], **HANDS)
    hand_overs, taps = count_a_day_of_rowing(on_screen(boat), card)
    assert len(boat.told("kept")) == 6
    assert hand_overs <= 12
    assert taps <= 38


def test_a_day_with_a_look_a_demand_and_a_fight_takes_forty_taps():
    boat = afloat(phase="provisions", navigation=[1], stephen="closed knife", **HANDS)
    handset = on_screen(boat)
    taps = counted(handset)

    def row():
        make(make(handset, "row").tap("look"), "keep")

    for _ in range(6):
        make(handset.tap("look"), "pick")
    row()
    handset.tap("panel", panel="whose").tap("claim", seat=boat.seats["stephen"]).tap("put_down")
    make(make(choose(handset, sheet="demand"), "demand_seat", target="frenchy"), "fight")
    make(choose(handset, actor="kid"), "join", side="defence")
    make(make(choose(handset, actor="stephen"), "open", card="knife"), "pass")
    for _ in range(2):
        row()
        make(handset, "rest")
    make(make(choose(handset.tap("look"), courses=[1]), "steer"), "pass")
    make(make(handset, "water", target="mate"), "pass")
    assert boat.state.day == 2
    assert (len(taps), taps.count("look") + taps.count("claim")) == (40, 11)


def tutorial(language):
    """Its taps, and the words of its notes."""
    handset = Handset(language)
    taps, t = counted(handset), handset.window.t
    handset.tap("learn", game="lifeboat").tap("peek")
    words = 0
    for lesson in LESSONS:
        words += len(t(lesson.title).split())
        for beat in lesson.beats:
            words += len(t(beat.text).split())
            follow_beat(handset, beat)
    assert handset.window.route == "new/lifeboat"
    return len(taps), words + len(t("lessons-done").split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tutorial_takes_under_five_minutes(language):
    taps, words = tutorial(language)
    assert words / WORDS_A_MINUTE + taps * SECONDS_A_TAP / 60 < 5
