"""What a screen says is true for whoever reads it."""

import re

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout_web.games import SCREENS
from holdout_web.games.lifeboat.context import BoatContext
from holdout_web.games.lifeboat.courses import course_face
from holdout_web.ui.html import div
from tests.lifeboat.scene_gallery import watch
from tests.lifeboat.voyage import EIGHT, afloat
from tests.web.test_true_stories import scene_of


def nightfall(card, **given):
    """The helm might hold the compass, so the card waits to be turned up."""
    return afloat(phase="navigation", pile=[card], kid="closed cash", **given)


def scenes(phone: HeadlessPhone):
    return {scene.kind: scene for scene in (phone.phone.scene_player.shown for _ in phone.scenes())}


def test_a_player_whom_the_sharks_kill_is_told_so():
    boat = nightfall(14, stephen="4 wounds; open chum")
    death = scenes(watch(boat, lambda boat: boat.to_morning(), only="stephen"))["death"]
    assert (death.caption, death.waits) == ("You are dead.", True)
    assert death.note.startswith("The sharks kill you.")


def test_an_old_corpse_does_not_die_again():
    boat = nightfall(14, stephen="6 wounds; open chum")
    shown = scenes(watch(boat, lambda boat: boat.to_morning()))
    assert ("death" in shown, shown["body"].caption) == (False, "The sea takes Sir Stephen’s body.")


@pytest.mark.parametrize(
    ("friend", "enemy", "options", "words"),
    [
        ("kid", "mate", {}, "if your enemy does not"),
        ("lauren", "mate", {}, "your own friend: reaching land scores twice"),
        ("mate", "mate", {}, "whether they live or die"),
        ("kid", "lauren", {}, "psychopath. You score not for living"),
        ("lauren", "lauren", {}, "psychopath. You score for living"),
        ("kid", "lauren", {"psychopath_must_survive": True}, "only if you live"),
        ("kid", "lauren", {"psychopath_counts_drowned": False}, "stays in the boat"),
    ],
)
def test_the_deal_says_what_this_player_scores_for(friend, enemy, options, words):
    boat = afloat(lauren=f"friend {friend}; enemy {enemy}", **options)
    ctx = scene_of(boat.match._record, seat=boat.seats["lauren"])
    ctx.bots = [seat for seat in boat.seats.values() if seat != ctx.seat]
    staged = SCREENS["lifeboat"].staging.stage(ctx, ctx.story)
    assert [words in scene.note for scene in staged if scene.kind == "loyalties"] == [True]


@pytest.mark.parametrize(
    ("gull", "given", "words"),
    [
        (-1, {"gulls": 1}, "A gull leaves"),
        (-1, {"gulls": 0}, "No gull counts"),
        (-1, {"gulls": 1, "sky": "fog"}, "No gull counts"),
        (1, {"sky": "fog"}, "No gull counts"),
        (1, {}, "A gull"),
    ],
)
def test_the_nights_card_says_what_its_gull_does(gull, given, words):
    card = next(c.id for c in afloat().state.cards.courses.values() if c.gull == gull)
    phone = watch(nightfall(card, **given), lambda boat: boat.to_morning())
    face = next(phone.html for kind in phone.scenes() if kind == "card")
    assert re.search(f"lb-card-gull.*?>{words}</div>", face)


def test_those_whom_a_card_spares_stand_apart_from_those_whom_it_names():
    boat = afloat(EIGHT, phase="navigation", pile=[1, 2])
    ctx = scene_of(boat.match._record, "ru", boat.seats["kid"])
    falls = ["frenchy", "frenchy", "stephen", "captain", "mate", "wong", "harter"]
    face = course_face(BoatContext(ctx), ctx.view["prompt"]["cards"][0] | {"falls": falls})
    words = re.sub("<.*?>", "", str(div[face]))
    assert "За борт Черпак ×2, все прочие (кроме вас и Миледи)" in words
