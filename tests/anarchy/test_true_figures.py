"""Each number of days is what running the nights gives, and no deadline lies beyond the end."""

import random
import re
from collections import Counter

import pytest

from holdout.anarchy.cards import NO_NEED, NO_TRAIT
from holdout.anarchy.previews.food_days import HORIZON
from holdout.anarchy.rules.production.productions import strength
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import texts
from holdout_web.ui import story
from tests.anarchy.phone import choose, on_screen
from tests.anarchy.positions import ids
from tests.anarchy.scene_gallery import watch
from tests.anarchy.street import ANN, BORIS, CHEN, Street, has

LONG = {"days": 60}


def text_of(street, at=ANN, language="en", **ui):
    return on_screen(street.record, at, language).send("ui", ui=ui).text


def town_tab(street, at=ANN):
    return choose(on_screen(street.record, at), keep_tab="town").text


def random_home(rng):
    """Ann and up to two lodgers, in a town where nothing that she cannot know comes to bear."""
    foods = [*ids("food"), "fridge:2", "potatoes:1", "scraps"]

    def person(*cards, **fields):
        held = [*cards, *rng.choices(foods, k=rng.choice([0, 1, 2, 3]))]
        plain = {"need": NO_NEED, "trait": NO_TRAIT, "hungry": rng.random() < 0.2}
        return {"cards": held, **plain, **fields}

    eaters = [t for t in ids("trait") if {"glutton", "sated"} & effects_of(t)]
    ann = person("mansion", money=rng.choice([0, 9000]), trait=rng.choice([*eaters, NO_TRAIT]))
    lodgers = [person(host=ANN) for _ in range(rng.randrange(3))]
    options = LONG | {"mark_per_eater": rng.random() < 0.3, "hunger_sickens": False}
    rules, day = rng.choice([1, 3, 3]), rng.randint(1, 9)
    street = Street(ann, *lodgers, options=options, rules=rules, day=day)
    meals = [move for move in street.record.legal(ANN) if move["type"] == "eat"]
    if meals and rng.random() < 0.3:
        street.record.play(ANN, rng.choice(meals))
    return street


def effects_of(card):
    return {effect.name for effect in Street().town.pack[card].effects}


def days_fed(street):
    """Up to the last supper that Ann has before she first goes without."""
    days = lasts = 0
    counts = not street[ANN].fed
    while days < HORIZON:
        free, start = street[ANN].fed, len(street.record.entries)
        street.town.decreed = "quiet_day"
        told = street.night().record.story(ANN, start)
        ate = any(event["kind"] == "ate" and ANN in event["seats"] for event in told)
        if not (ate or free):
            return lasts
        days, counts = days + counts, True
        lasts = days if ate else lasts
    return days


def test_the_days_of_food_are_the_nights_that_it_then_lasts():
    seen = Counter()
    for seed in range(400):
        street = random_home(random.Random(seed))
        figure, marks = street.previews().stores().days, street.me(ANN)["food_days"]
        assert figure == days_fed(street), seed
        seen[(figure > marks) - (figure < marks)] += 1
    assert min(seen[-1], seen[0], seen[1]) > 10


def test_two_in_one_home_read_how_long_the_food_lasts_them_both():
    street = Street(has("flat" + " scraps" * 6, money=900), has(host=ANN))
    assert all(re.search(r"\b3\s+days of food", text_of(street, at)) for at in (ANN, BORIS))


def test_a_second_portion_is_foretold():
    [trait] = [trait for trait in ids("trait") if "glutton" in effects_of(trait)]
    for day in range(1, 7):
        street = Street(has("fridge", trait=trait), day=day)
        foretold = "An extra portion" in text_of(street)
        assert foretold == bool(street.night().told("snacked", ANN))


def test_a_hoard_is_not_counted_to_its_end():
    assert f"{HORIZON}+" in text_of(Street(has("fridge " * 6)))


@pytest.mark.parametrize("wear", range(3))
def test_a_production_keeps_its_full_yield_for_as_long_as_it_says(wear):
    works = [{"kind": "lab", "product": "dose", "crew": [ANN]}]
    street = Street(has("chemist fridge", wear=wear), works=works)
    [said] = re.findall(r"full yield for (\d) more", town_tab(street))
    nights = 0
    while strength(street.town, street.town.works[0]) == 3:
        street.night()
        nights += 1
    assert nights == int(said)


def test_a_production_with_a_grave_wound_promises_no_yield():
    works = [{"kind": "lab", "product": "dose", "crew": [ANN]}]
    assert "stands idle while" in town_tab(Street(has("chemist", wounds=2), works=works))


@pytest.mark.parametrize(
    ("day", "words"), [(13, "tonight"), (12, "tomorrow"), (11, "in 2 days"), (5, "in 8 days")]
)
def test_the_paper_counts_the_days_to_the_end(day, words):
    street = Street(*[has("fridge")] * 4, day=day - 1)
    assert re.search(f"Help[a-z ]* {words}", watch(street, Street.night).text)


@pytest.mark.parametrize("day", [9, 10, 11, 12, 13])
@pytest.mark.parametrize(
    ("ann", "language", "deadline", "doom"),
    [
        (has("fridge", hungry_days=2), "en", "needs? a cure by", "died"),
        (has("fridge", hungry_days=2), "ru", "Вылечиться надо", "died"),
        (has("fridge mansion"), "ru", "выселят", "home_taken"),
    ],
)
def test_a_deadline_is_named_only_if_it_will_come(day, ann, language, deadline, doom):
    street = Street(ann, *[has("fridge")] * 3, day=day).do(ANN, "orders", fasting=True).night()
    said = re.search(deadline, " ".join(lines_of(street, language)))
    street.night(13 - day)
    assert bool(said) == bool(street.told(doom))


@pytest.mark.parametrize("day", [11, 12, 13])
def test_a_grave_wound_calls_for_a_medic_only_if_it_would_kill(day):
    street = Street(*[has("fridge", wounds=1)] * 4, day=day, dice=[5, 5, 3, 3])
    phone = watch(street, lambda street: street.do(ANN, "attack", to=BORIS, where="person"))
    shown = "without a medic" in phone.phone.scene_player.shown.note
    street.night(14 - day)
    said = any("a medic by" in line for line in lines_of(street))
    assert (shown, said) == (bool(street.told("died")),) * 2


def lines_of(street, language="en"):
    return story.whole(SCREENS["anarchy"], street.record, texts(language))


def test_a_second_death_shows_its_own_day_and_cause():
    street = Street(has(ill_until=3), *[has("fridge fridge")] * 3, options={"days": 9}).night()
    street.do(ANN, "come_back").night()
    while street[ANN].alive:
        street.do(ANN, "orders", fasting=True).night()
    assert "You starved on day 6" in text_of(street)
    assert "day 6: hunger" in town_tab(street, BORIS)
    street.night(3)
    ending = "Dies of illness on day 3. Comes back as a refugee, and dies again on day 6."
    assert ending in on_screen(street.record, BORIS).wait(10_000).text


def test_on_the_last_day_the_dead_are_not_told_that_they_decide():
    assert "The dead decide" in text_of(Street(has(dead=True), day=12))
    assert "The dead decide" not in text_of(Street(has(dead=True), day=13))


@pytest.mark.parametrize("kit", ["", "first_aid_kit"])
def test_a_strangers_kit_is_unknown_and_a_neighbours_is_not(kit):
    def offer(**medic):
        street = Street(has("flat", wounds=1), has(f"medic {kit}", **medic))
        street.do(BORIS, "offer", to=ANN, deed="heal", mine=True)
        return street.previews().lacking(street.view(ANN)["deals"][0]), text_of(street)

    (unknown, text), (known, at_home) = offer(), offer(host=ANN)
    assert (unknown, "out of your sight" in text) == (("first_aid_kit", False, False), True)
    assert known == (None if kit else ("first_aid_kit", True, False))
    assert ("cannot be done without" in at_home) == (not kit)


def test_the_master_is_not_told_of_a_purse():
    street = Street({}, has(money=5), options={"human_master": True})
    text = text_of(street, 0, "ru", sheet="ruling", who=BORIS, pay=50)
    assert ("а столько нет" in text, "у вас" in text) == (True, False)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_card_takes_a_hundred_percent_away(language):
    cards = SCREENS["anarchy"].entries(texts(language), None, None)
    assert not [card.text for card in cards if re.search("−100%|100% (less|меньше)", card.text)]


@pytest.mark.parametrize(
    "shop", [{"event": "stocktaking", "shelf": ["rusks"]}, {"shelf": ["gold"]}]
)
def test_a_shut_or_bare_shop_still_warns_of_lean_days(shop):
    phone = choose(on_screen(Street(day=7, **shop).record, CHEN), keep_tab="shop")
    assert "From day 8, half as much food" in phone.text
