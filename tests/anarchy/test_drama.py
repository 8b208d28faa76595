"""Scenes: what gets a scene, in which order, and what a scene may never cost or tell."""

import re

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout import new_match
from holdout.engine.bots.pool import BotPool
from holdout.runner.seating import Holder
from holdout_web.games import SCREENS
from holdout_web.games.anarchy.deck import Deck
from holdout_web.games.anarchy.drama import dice, headlines, staging
from holdout_web.i18n.wording import texts
from holdout_web.ui.context import ScreenContext
from tests.anarchy.phone import PUBLIC, SHARED, choose, on_screen
from tests.anarchy.scene_gallery import FED, NAMES, give_in, kill, raid, rob, watch
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has

SCREEN = SCREENS["anarchy"]
SHOTS = {"fought": "fight", "gave_in": "surrender", "raided": "raid", "died": "death"}
SHOTS["dawn"] = "paper"
LEVELS = ("robber", "friend", "friend", "maker", "trader", "friend", "robber", "faster")
TIMED = {"timed": True}
WIN = [6, 4, 2, 3]


def staged(record, events, seat=None, language="en"):
    view = record.view(seat)
    previews = record.game.previews(view, None)
    story = record.story(seat)
    ctx = ScreenContext(
        t=texts(language), ui={}, view=view, previews=previews, seat=seat, story=story
    )
    return list(SCREEN.staging.stage(ctx, events))


def played(names, seed):
    """Bots play, and are made to raid. Yields the match and the public events of each move."""
    record = new_match("anarchy", names, seed, {"timed": False})._record
    crew = BotPool(record)
    yield record, record.story(None)
    while waiting := record.waiting_on():
        seat, start = waiting[len(record.entries) % len(waiting)], len(record.entries)
        raids = [move for move in record.legal(seat) if "raid" in str(move.values())]
        raids = [move for move in raids if move["type"] in ("offer", "accept")]
        if (
            raids
            and record.state.day % 4 == 0
            and (raids[0]["type"] == "accept" or not record.state.deals)
        ):
            record.play(seat, raids[0])
        else:
            record.play(seat, crew.decide(seat, LEVELS[seat % len(LEVELS)]).move)
        yield record, record.story(None, start)


def solo(street):
    holders = [Holder("here", "idle" if seat else None) for seat in range(4)]
    phone = HeadlessPhone().sit_at(street.record, holders)
    phone.watches, phone.active.told = True, 0
    return phone


def test_each_beat_of_a_whole_match_gets_its_scene_under_its_day_and_the_same_for_all():
    seen = set()
    for seed in ("a", "b"):
        day = 0
        for record, events in played(NAMES[:8], seed):
            beats = []
            for event in events:
                day = event["day"] if event["kind"] == "dawn" else day
                if event["kind"] in SHOTS:
                    beats.append((id(event), SHOTS[event["kind"]], f"Day {day}"))
            scenes = staged(record, events) if beats else []
            assert beats == [
                (id(event), scene.kind, scene.heading)
                for scene in scenes
                for event in scene.tells
                if SHOTS.get(event["kind"]) == scene.kind
            ]
            public = [(scene.caption, scene.note, scene.length) for scene in scenes]
            for seat in range(8) if scenes else ():
                own = staged(record, events, seat)
                assert [(s.caption, s.length) for s in own] == [(c, n) for c, _, n in public]
                for mine, theirs in zip(own, scenes, strict=True):
                    if mine.kind != "own_death":
                        assert (str(mine.picture), mine.note) == (str(theirs.picture), theirs.note)
            assert all(scene.sound in SCREEN.staging.sounds for scene in scenes)
            seen |= {scene.kind for scene in scenes}
    assert seen == set(SHOTS.values())


def test_the_paper_reads_only_kinds_that_the_whole_town_is_told():
    record = [record for record, _ in played(NAMES[:8], "a")][-1]
    printed = {*headlines.WEIGHTS, "raided"}
    told = [[e for e in record.story(seat) if e["kind"] in printed] for seat in (None, *range(8))]
    assert told[0]
    assert all(story == told[0] for story in told)


def test_what_is_hidden_changes_no_scene():
    def night(**hidden):
        street = Street(has("bat"), has(**hidden), dice=WIN, events=["rats"] * 3)
        phone = watch(street, lambda s: rob(s, ANN, CHEN).night(), DINA)
        return [phone.html for _ in phone.scenes()]

    assert len(night()) == 2
    assert night(cards="fridge gold", money=900, need="magpie", trait="boxer") == night()


def test_a_killing_a_night_and_a_morning_come_in_order():
    street = Street(has(f"rifle {FED}"), has(wounds=1), has(hungry=True), dice=[6, 6, 1, 1])
    phone = watch(street, lambda s: (kill(s), s.night()))
    shown = [(kind, phone.text) for kind in phone.scenes()]
    assert [kind for kind, _ in shown] == ["fight", "death", "death", "paper"]
    assert "Ann shows no mercy, and Boris is dead" in shown[1][1]
    assert "Chen dies" in shown[2][1]
    page = shown[3][1]
    assert page.index("Murder! Ann") < page.index("mourns Chen") < page.index("frank exchange")


@pytest.mark.parametrize(("at", "kind"), [(ANN, "own_death"), (BORIS, "death"), (SHARED, "death")])
def test_whoever_dies_has_a_screen_of_their_own(at, kind):
    phone = watch(Street(has(hungry=True)), Street.night, at)
    assert phone.scene == kind
    assert ("You are no more" in phone.text) == (at == ANN)


def test_the_sums_on_screen_end_at_the_rules_totals():
    gang = has("bat", alliance=0)
    siege = Street(gang, has("bunker knife", wounds=1), gang)
    heist = Street(gang, gang, event="guards_party")
    for street, happen, kind in (
        (siege, lambda s: rob(s, where="home"), "fought"),
        (heist, lambda s: raid(s, BORIS), "raided"),
    ):
        scores = re.findall(r'class="an-score">(.*?)</b>', watch(street, happen).html)
        last = [float(re.findall(r">(-?[\d.]+)<", score.replace("−", "-"))[-1]) for score in scores]
        assert last == [total / 10 for total in street.told(kind)[0]["totals"]]


def test_the_paper_calls_no_medic_for_the_healed():
    def page(doctor):
        medic = has("medic first_aid_kit", alliance=0)
        street = Street(has("rifle"), has(FED, alliance=0), medic, dice=[6, 6, 1, 1, 1, 1])
        rob(street)
        while street.town.fights:
            street.answer(ANN, "take", cards=[])
        assert street[BORIS].grave
        if doctor:
            street.deal(BORIS, CHEN, deed="heal")
        return watch(street, Street.night).text

    assert "Boris is bleeding" in page(doctor=False)
    assert "bleeding" not in page(doctor=True)


def test_the_finale_turns_everyone_over_and_waits_for_the_table():
    lives = [has(FED, need="magpie", trait="boxer"), has(hungry=True), has(FED, need="no_need")]
    street = Street(*lives, has(FED, need="guardian", ward=BORIS), day=13)
    phone = watch(street, Street.night, SHARED).wait(60_000)
    assert (phone.scene, "Boris turns over" in phone.text) == ("secrets", True)
    shown = [(kind, phone.text) for kind in phone.scenes()]
    assert [kind for kind, _ in shown] == ["secrets"] * 4 + ["victory"]
    about = {re.search(r"(\w+) turns over", text)[1]: text for _, text in shown[:4]}
    assert all(words in about["Ann"] for words in ("Boxer", "Magpie", "Need unmet"))
    assert "it was Boris" in about["Dina"]
    assert "To win, just survive." in about["Chen"]
    assert [name for name, text in about.items() if "Winner!" in text] == ["Chen"]
    assert "Chen holds out" in shown[-1][1]


@pytest.mark.parametrize("timed", [True, False])
@pytest.mark.parametrize("at", [DINA, SHARED])
@pytest.mark.parametrize(
    "move", [{"type": "threaten", "where": "person"}, {"type": "offer", "deed": "ally"}]
)
def test_no_scene_covers_a_threat_or_an_offer(timed, at, move):
    street = Street(dice=[3, 4, 5, 2], options={"timed": timed})
    phone = watch(street, rob, at)
    assert phone.scene == "fight"
    phone.runner.move(CHEN, move | {"to": DINA})
    assert phone.wait(100).send("tick").scene is None
    assert "data-question" in phone.html or phone.actions("look", seat=DINA)
    phone.runner.move(DINA, street.record.legal(DINA)[0])
    assert phone.send("tick").scene == "fight"


def test_the_clock_stands_for_the_dice_and_the_winner_then_has_all_their_time():
    street = Street(has("bat"), has("knife gold", money=300), dice=WIN, options=TIMED)
    phone = solo(street)
    phone.runner.move(ANN, {"type": "attack", "to": BORIS, "where": "person"})
    before = phone.send("tick").runner.now
    assert phone.wait(dice.LENGTH - 100).scene == "fight"
    assert phone.runner.now == before
    assert 'data-question="spoils"' in phone.wait(200).html
    assert 'data-question="spoils"' in phone.wait(29_000).html
    assert not street.told("out_of_time")


def test_a_choice_that_dusk_will_soon_close_comes_before_its_dice():
    street = Street(has("bat"), has("knife gold", money=300), dice=WIN, options=TIMED)
    street.town.dusk = street.town.clock + 10_000
    assert 'data-question="spoils"' in watch(street, rob, ANN).html


def test_a_scene_that_was_put_off_stays_off_a_linked_phone_in_the_last_of_the_day():
    def scene_with(left):
        street = Street(dice=[3, 4, 5, 2], options=TIMED)
        street.town.dusk = street.town.clock + left
        return watch(street, rob, CHEN).scene

    assert (scene_with(60_000), scene_with(20_000)) == ("fight", None)


def test_a_day_on_which_sixteen_all_fight_has_under_a_minute_of_scenes():
    street, lengths = Street(*[has(FED)] * 16, names=NAMES, dice=[3, 4, 5, 2] * 16), []
    for seat in range(16):
        start = len(street.record.entries)
        rob(street, seat, (seat + 1) % 16)
        events = street.record.story(None, start)
        [scene] = staged(street.record, events)
        lengths.append(scene.length)
        [onlookers] = staged(street.record, events, (seat + 2) % 16)
        assert (onlookers.weight == 0) == (seat >= staging.FIGHTS_IN_FULL)
    start = len(street.record.entries)
    [paper] = staged(street.record, street.night().record.story(None, start))
    assert lengths[0] > 2 * lengths[-1]
    assert sum(lengths) + paper.length < 60_000
    start = len(street.record.entries)
    [scene] = staged(street.record, rob(street).record.story(None, start))
    assert scene.length == lengths[0]


def test_a_famine_is_one_scene():
    street = Street(*[has(hungry=True)] * 9, has(FED), names=NAMES[:10])
    assert list(watch(street, Street.night).scenes()) == ["death", "paper"]


def test_a_player_in_a_sheet_is_not_interrupted():
    street = Street({}, has("gold"))
    phone = choose(on_screen(street.record, CHEN), sheet="role")
    phone.watches, phone.active.told = True, 0
    rob(street)
    phone.runner.forbid_taking_back()
    assert phone.send("tick").scene is None
    assert phone.send("ui", ui={"sheet": None}).scene == "fight"


def test_a_surrender_is_seen_on_the_public_screen():
    phone = watch(Street({}, has("gold")), give_in, PUBLIC, "ru")
    assert (phone.scene, "Boris решает не связываться" in phone.text) == ("surrender", True)


def test_a_new_match_opens_with_the_first_issue():
    phone = HeadlessPhone()
    phone.watches = True
    phone.deal("anarchy", NAMES[:4], options={"timed": False})
    assert (phone.scene, "Government flees" in phone.text) == ("paper", True)


@pytest.mark.parametrize(
    ("at", "language", "lines"),
    [
        (ANN, "en", ["You pick a fight!", "You come out on top", "You show no mercy, and Борис"]),
        (BORIS, "en", [". You eat dust.", "Аня shows no mercy, and you are dead."]),
        (ANN, "ru", ["Вы нападаете на Бориса!", "Вы без всякой жалости убиваете Бориса."]),
        (BORIS, "ru", ["Аня нападает на вас!", ". Вы глотаете пыль.", "убивает вас."]),
        (SHARED, "ru", ["Аня нападает на Бориса!", "Аня без всякой жалости убивает Бориса."]),
    ],
)
def test_scenes_call_a_phones_only_player_you_and_decline_names(
    at: int | str, language: str, lines: list[str]
) -> None:
    street = Street(has("rifle"), has(wounds=1), names=NAMES[:4], dice=[6, 6, 1, 1])
    phone = watch(street, kill, at, language)
    shown = " ".join(phone.text for _ in phone.scenes())
    assert [line for line in lines if line not in shown] == []


def test_a_name_that_cannot_be_declined_stays_as_typed() -> None:
    names = ["Аня", "xX", "Chen", "Dina"]
    street = Street(has("rifle"), has(wounds=1), names=names, dice=[6, 6, 1, 1])
    phone = watch(street, kill, ANN, "ru")
    shown = " ".join(phone.text for _ in phone.scenes())
    assert ". xX глотает пыль." in shown
    assert "Вы не знаете пощады, и xX погибает." in shown


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_trait_or_need_in_the_finale_says_you_of_somebody_else(language: str) -> None:
    deck = Deck(texts(language), None, {"family": False, "mark_per_eater": False})
    you = re.compile(r"\b(you|your|вы|вас|вам|ваш\w*)\b", re.IGNORECASE)
    cards = [card.id for sort in ("trait", "need") for card in deck.pack.of(sort)]
    about = [" ".join(deck.facts(card)) for card in cards]
    assert about
    assert list(filter(you.search, about)) == []
