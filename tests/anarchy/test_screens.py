"""The screens, tapped without a browser."""

import random
import re
from pathlib import Path

import pytest

import holdout.anarchy
from drivers.headless_phone import HeadlessPhone
from holdout.anarchy.moves.dispatch import MOVES, TABLE_MOVES
from holdout.anarchy.options import PRESETS
from holdout.engine.record import Record
from holdout.runner.simulation import play_out
from holdout_web.games import SCREENS
from holdout_web.games.anarchy.reference import RULES
from holdout_web.games.anarchy.telling import UNTOLD
from holdout_web.i18n.fluent import compile_language
from holdout_web.i18n.wording import LANGUAGES, texts
from holdout_web.ui.context import ScreenContext
from tests.anarchy.contract_kit import extra_moves
from tests.anarchy.declared import EVENTS
from tests.anarchy.phone import PUBLIC, SHARED, choose, make, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, NAMES, Street, has
from tests.contract.kit import deal, random_play
from tests.contract.test_contract import attempt

RAW_ID = re.compile(r"anarchy-|\b[a-z]+_[a-z0-9]+\b|\b(None|True|False)\b|[a-z]:\d|[{}\[\]<>]|;;")
SOURCE = " ".join(p.read_text("utf-8") for p in Path(holdout.anarchy.__path__[0]).rglob("*.py"))


def town(headless, seat):
    return choose(choose(headless, keep_tab="town"), sheet="person", who=seat)


def test_selling_a_card_to_a_player_takes_three_taps():
    street = Street(has("gold"), has(money=500))
    make(choose(choose(on_screen(street.record), card="gold"), who=BORIS), "offer")
    make(on_screen(street.record, BORIS), "accept")
    assert (street.cards(BORIS), street[ANN].money) == ("gold", street.town.pack["gold"].price)


@pytest.mark.parametrize(
    ("given", "warned"),
    [
        ({"day": 5}, False),
        ({"day": 6}, True),
        ({"day": 8}, True),
        ({"day": 9}, False),
        ({"day": 6, "rules": 2}, False),
        ({"day": 6, "options": {"days": 7}}, False),
    ],
)
def test_the_shop_warns_of_lean_days_that_will_come(given, warned):
    phone = choose(on_screen(Street(shelf=["rusks"], **given).record), keep_tab="shop")
    assert ("From day 8, half as much food" in phone.text) == warned


def test_haggling_sends_the_offer_back_with_new_terms():
    street = Street(has("gold"), has("tins")).do(ANN, "offer", to=BORIS, give=["gold"], ask=10)
    phone = choose(choose(on_screen(street.record, BORIS), sheet="deal"), pay=0)
    make(choose(phone, give=["tins"]), "offer")
    make(on_screen(street.record, ANN), "accept")
    assert (street.cards(ANN), street.cards(BORIS)) == ("tins", "gold")


ALLY = has(alliance=0)
WORN = {"works": [{"kind": "lab", "product": "dose", "crew": [ANN]}]}
TOWN, OTHER = {"keep_tab": "town"}, {"sheet": "person", "who": BORIS}
MASTER = {"options": {"human_master": True, "timed": True}}
PATHS = [
    ("master_acts_for", [], MASTER, [{"sheet": "person"}], "act_for"),
    ("master_takes_dice", [], MASTER, [], "real_dice"),
    ("ate", [has("fridge")], {}, [{"card": "fridge"}, {"takers": [ANN, BORIS]}], "eat"),
    ("invited", [has("fridge")], {}, [TOWN, OTHER], "orders"),
    ("invited", [], {}, [{"sheet": "table"}, {"orders": {"guests": [CHEN]}}], "orders"),
    ("shown", [has("gold")], {}, [{"card": "gold"}], "show"),
    ("dressed", [has("suit bathrobe")], {}, [{"card": "bathrobe"}], "use"),
    ("sold", [has("gold")], {}, [{"keep_tab": "shop"}, {"card": "gold"}], "sell"),
    ("bought", [has(money=99)], {"shelf": ["bat"]}, [{"keep_tab": "shop"}, {"card": "bat"}], "buy"),
    ("lottery", [has(money=100)], {"vault": ["bat"]}, [{"keep_tab": "shop"}], "lottery"),
    ("arrears_paid", [has("flat", money=99, unpaid=1)], {}, [{"sheet": "table"}], "pay_arrears"),
    ("attacked", [], {}, [TOWN, OTHER, {"sheet": "fight"}, {"where": "home"}], "attack"),
    ("threatened", [], {}, [TOWN, OTHER, {"sheet": "fight"}], "threaten"),
    ("offered", [], {}, [TOWN, OTHER, {"deed": "ally"}], "offer"),
    ("offered", [{}, has("flat")], {}, [TOWN, OTHER, {"deed": "move_in"}], "offer"),
    ("offered", [has("flat")], {}, [TOWN, OTHER, {"deed": "take_in"}], "offer"),
    ("offered", [], {}, [TOWN, OTHER, {"deed": "works"}, {"works": "still"}], "offer"),
    ("offered", [has(wounds=1)], {}, [{"sheet": "help"}, {"who": BORIS}], "offer"),
    ("offered", [has("medic"), has(ill_until=5)], {}, [TOWN, OTHER, {"mine": True}], "offer"),
    ("offered", [has("bat:0")], {}, [{"card": "bat:0"}, {"sheet": "help"}, {"who": CHEN}], "offer"),
    ("offered", [has(money=9)], {}, [TOWN, OTHER, {"deed": "meal"}], "offer"),
    ("offered", [], {}, [{"keep_tab": "shop"}, {"sheet": "canteen"}, {"who": CHEN}], "offer"),
    ("offered", [has("tins")], {}, [TOWN, OTHER, {"deed": "meal", "mine": True}], "offer"),
    ("offered", [ALLY, ALLY], {}, [TOWN], "offer"),
    ("threatened", [has(ill_until=5, money=5)], {}, [{"sheet": "help"}, {"who": DINA}], "threaten"),
    ("expelled", [ALLY, ALLY], {}, [TOWN, OTHER], "offer"),
    ("left", [ALLY, ALLY], {}, [TOWN], "leave"),
    ("moved_out", [has("flat"), has(host=ANN)], {}, [TOWN], "move_out"),
    ("did_heal", [has("medic first_aid_kit", wounds=1)], {}, [], "work"),
    ("did_fix_works", [has("chemist mechanic tools", wear=3)], WORN, [], "work"),
    ("did_fix_weapon", [has("mechanic tools bat:0")], {}, [{"card": "bat:0"}], "work"),
    ("works_started", [has("chemist")], {}, [{"sheet": "works"}], "produce"),
    ("works_stopped", [has("chemist")], WORN, [{"sheet": "works"}], "quit"),
    ("at_the_gates", [has(dead=True)], {}, [], "come_back"),
    ("master_paused", [], MASTER, [], "pause"),
    ("ended_early", [], MASTER, [], "end_day"),
    ("master_decreed", [], MASTER, [{"sheet": "decree"}], "decree"),
    ("master_treated", [], MASTER, [OTHER], "set_health"),
    ("master_moved", [{}, has("gold")], MASTER, [OTHER, {"card": "gold"}], "transfer"),
    (
        "master_priced",
        [],
        MASTER | {"shelf": ["bat"]},
        [{"keep_tab": "shop"}, {"card": "bat"}, {"pay": 90}],
        "set_price",
    ),
]


@pytest.mark.parametrize(("event", "players", "position", "taps", "move"), PATHS)
def test_every_action_can_be_reached(event, players, position, taps, move):
    street = Street(*players, **position)
    phone = on_screen(street.record, language="ru")
    for tap in taps:
        choose(phone, **tap)
        assert not RAW_ID.search(phone.text), phone.text
    make(phone, move)
    assert street.told(event, ANN)
    if move == "act_for":  # The news is at the master's own desk.
        make(phone, "act_for", seat=None)
    assert not RAW_ID.search(choose(phone, keep_tab="news").text), phone.text


def test_the_paths_leave_out_no_move_but_answers():
    answers = {"accept", "decline", "withdraw", "seen", "give_in", "defy", "side", "take", "loot"}
    answers.add("dice")
    elsewhere = {"done", "carry_on", "vote", "start", "admit", "portrait", "name_alliance"}
    assert {path[-1] for path in PATHS} == {*MOVES, *TABLE_MOVES} - answers - elsewhere


def test_each_dawn_opens_on_tonights_danger():
    street = Street(has(hungry=False))
    phone = choose(on_screen(street.record), keep_tab="shop")
    phone.runner.move(None, {"type": "end_day"})
    assert "You will die tonight" in phone.send("tick").text
    assert "On sale" in choose(phone, keep_tab="shop").text


def test_money_at_stake_in_a_fight_is_still_shown():
    street = Street(has("flat", money=120), has(host=ANN, money=3))
    assert "$123" in on_screen(street.do(CHEN, "threaten", to=ANN, where="home").record).text


def test_an_offer_says_what_its_cards_are_worth():
    street = Street(has("gold", money=7)).do(ANN, "offer", to=BORIS, give=["gold"], pay=7)
    assert f"worth ${street.town.pack['gold'].price + 7}" in on_screen(street.record, BORIS).text


def test_a_draft_says_what_each_side_is_worth():
    street = Street(has("gold"))
    phone = choose(town(on_screen(street.record), BORIS), sheet="deal")
    text = choose(choose(phone, give=["gold"]), want=["food:2"]).text
    assert re.search(r"You give\s+worth \$130 .* You get\s+worth \$200 ", text)


def test_with_no_clock_the_first_day_states_the_goal_and_warns_that_bed_is_final():
    for day in (1, 2):
        phone = on_screen(Street(has("tins"), day=day).record)
        [bed] = [tap for tap in phone.actions("moves") if tap["moves"][0][1]["type"] == "done"]
        assert ("secret need" in phone.text, bool(bed["confirm"])) == (day == 1, day == 1)


def bedtime_question(phone):
    return phone.actions("moves")[-1]["confirm"]


def test_bed_is_questioned_once_a_phone_and_then_only_for_a_reason_that_it_gives():
    first_day = Street(has("tins"), has("tins"), day=1).do(ANN, "done").record
    assert not bedtime_question(on_screen(first_day, SHARED).tap("claim", seat=BORIS))
    assert not bedtime_question(on_screen(Street(has("tins", wounds=1)).record))
    assert "You will go hungry" in bedtime_question(on_screen(Street().record))


@pytest.mark.parametrize("event", ["quiet_day", "rats", "gossip_day", "benefactor", "racket"])
@pytest.mark.parametrize("by_the_bar", [False, True])
def test_the_last_to_bed_puts_the_phone_down_for_the_morning(event, by_the_bar):
    street = Street(has("fridge potatoes guitar"), *[has("tins", done=True)] * 3, events=[event])
    phone = make(on_screen(street.record, SHARED).send("look", seat=ANN), "done")
    assert (street.town.day, phone.active.seat) == (4, None)
    if by_the_bar:
        phone.tap("panel", panel="whose")
    choose(choose(phone.tap("claim", seat=ANN), sheet="table"), orders={"menu": "fridge"})
    assert make(phone, "orders").active.seat == ANN


def test_a_host_is_not_their_own_guest():
    street = Street(has("fridge")).do(ANN, "eat", card="fridge", seats=[ANN, BORIS])
    assert "You share a meal with Boris." in on_screen(street.record).text


def test_the_notice_board_says_who_did_not_wake_above_the_town():
    text = on_screen(Street(has(hungry=True)).night().record, SHARED).text
    assert text.index("Ann starves") < text.index("Shelter")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_holds_markup_of_another_kind(language):
    ours = {k: str(v) for k, v in compile_language(language).items() if k.startswith("anarchy-")}
    assert len(ours) > 500
    assert [key for key, text in ours.items() if re.search("[<>]|;;", text)] == []


def test_a_raider_picks_from_the_vault():
    street = Street(ALLY, ALLY, dice=[6, 6, 6, 6, 1, 1], vault=["gold", "fridge"])
    phone = on_screen(street.do(BORIS, "offer", deed="raid").record)
    make(choose(choose(make(phone, "accept"), sheet="vault"), card="gold"), "loot")
    assert street.cards(ANN) == "gold"


def test_a_threat_is_not_hidden_by_an_open_sheet_and_its_clock_starts_on_sight():
    street = Street(has("gold"), options={"timed": True})
    phone = choose(on_screen(street.record), card="gold")
    phone.runner.move(BORIS, {"type": "threaten", "to": ANN, "where": "home"})
    phone.send("tick").wait(10)
    assert 'data-question="threat"' in phone.html
    assert "veil" not in phone.html
    assert street.town.fights[0].asks[0].seen


def test_an_offer_knocks_on_an_open_sheet():
    phone = choose(on_screen(Street(has("gold"), has(money=5)).record), card="gold")
    phone.runner.move(BORIS, {"type": "offer", "to": ANN, "pay": 5})
    assert "An offer from Boris" in phone.send("tick").text


def test_a_replay_can_be_browsed_from_every_seat():
    record = deal("anarchy", 5, 3, {"timed": False, "days": 4, "human_master": True})
    play_out(record, ["robber"] * 5)
    phone = on_screen(record).tap("replay")
    for at in range(0, len(record.entries), 7):
        for viewer in ("all", "public", "0", "3"):
            phone.send("seek_replay", value=str(at)).send("change_viewer", value=viewer)
            for tab in [tap for tap in phone.actions("ui") if "keep_tab" in tap["ui"]]:
                assert not RAW_ID.search(phone.act(tab).text), phone.text
    phone.send("seek_replay", value="7")
    assert choose(phone, keep_tab="town").phone.replays.replay.seat == 3


def test_on_one_phone_an_offer_calls_the_other_over_and_a_threat_stops_the_clock():
    street = Street(has(money=50), options={"timed": True})
    phone = on_screen(street.record, SHARED).tap("claim", seat=ANN)
    make(choose(choose(town(phone, BORIS), sheet="deal"), pay=10), "offer")
    make(phone.tap("look", seat=BORIS), "accept")
    make(choose(town(phone, CHEN), sheet="fight"), "threaten")
    assert phone.active.seat is None
    assert make(phone.wait(200_000), "defy")
    assert (street[BORIS].tally["attacks"], street.told("gave_in")) == (1, [])


@pytest.mark.parametrize("at", [SHARED, PUBLIC, BORIS])
def test_no_secret_of_anns_reaches_another_screen(at):
    street = Street(has("platinum", money=4321, need="miser", trait="boxer"))
    html = on_screen(street.record, at).html
    assert not re.search("Platinum|4321|Ticket out|Boxer", html)


def test_a_tap_on_a_person_in_the_shared_town_shows_only_what_all_know():
    phone = choose(on_screen(Street(has("platinum")).record, SHARED), sheet="person", who=ANN)
    assert "Platinum" not in phone.html
    assert "Platinum" in phone.tap("claim", seat=ANN).html


def test_the_hand_over_says_what_it_is_for():
    street = Street(has(money=5)).do(ANN, "offer", to=BORIS, pay=5)
    assert "There is an offer to answer." in on_screen(street.record, SHARED).text


def test_the_answer_to_an_offer_outlasts_other_peoples_news():
    street = Street({}, {}, has("gold silver")).do(ANN, "offer", to=BORIS, ask=5)
    street.do(BORIS, "decline", deal="0-trade-1").do(CHEN, "sell", card="gold")
    assert re.search("an-answer.*?>Boris turns you down", on_screen(street.record).html)
    assert "an-answer" not in on_screen(street.night().record).html


def test_the_master_sets_a_price_starting_from_the_present_one():
    street = Street(**MASTER, shelf=["bat"])
    phone = choose(on_screen(street.record), keep_tab="shop")
    price = re.search(r'an-card-foot">\$(\d+)', phone.html)[1]
    assert re.search(rf'id="an-pay"[^>]* value="{price}"', choose(phone, card="bat").html)


def test_a_sleeper_is_told_who_is_still_up():
    street = Street().do(ANN, "done").do(CHEN, "done")
    assert "Still up: Boris and Dina." in on_screen(street.record).text


def test_the_news_stands_under_its_own_day():
    street = Street(has("tins gold silver")).night().do(ANN, "sell", card="gold").night()
    text = choose(on_screen(street.do(ANN, "sell", card="silver").record), keep_tab="news").text
    assert re.search(r"Day 5\. .*?silver.*?Day 4\. .*?gold.*?The whole story", text)


def test_a_replay_says_what_each_step_was():
    street = Street(has("gold"), options={"days": 3}).do(ANN, "sell", card="gold").night()
    phone = on_screen(street.record).tap("replay").tap("step_replay", direction=1)
    for viewer in ("all", "0"):
        html = phone.send("change_viewer", value=viewer).html
        assert re.search('"an-step".*?>Ann sells', html)


def test_need_and_trait_take_a_deliberate_press():
    phone = on_screen(Street(has(need="drinker", trait="boxer")).record)
    assert not re.search("Drinker|a bottle|Boxer", phone.html)
    assert re.search("Drinker.*a bottle.*Boxer", choose(phone, sheet="role").text)


def test_the_family_option_renames_drink():
    street = Street(has("bottle", need="drinker"), options={"family": True})
    text = choose(on_screen(street.record), sheet="role").text
    assert "Lemonade" in text
    assert not re.search("Bottle|Drinker", text)


@pytest.mark.parametrize(
    ("language", "people", "options"),
    [
        ("en", 5, {"timed": False}),
        ("ru", 5, {"day_minutes": 2, "human_master": True}),
        ("en", 1, {"day_minutes": 2}),
        ("ru", 1, {"timed": False}),
    ],
)
def test_any_tap_works_and_no_raw_id_reaches_the_screen(language, people, options):
    rng, bots = random.Random(f"{language}{people}"), ["robber", "trader", "friend", "sensible"]
    headless = HeadlessPhone(language).deal("anarchy", NAMES[:people], bots[: 6 - people], options)
    for _ in range(200):
        assert not RAW_ID.search(headless.text), headless.text
        if headless.record.result() is not None:
            break
        kinds = rng.choice([("moves", "look", "confirm")] * 2 + [("ui", "claim"), ("ui",)])
        found = [tap for tap in headless.actions() if tap["do"] in kinds]
        if found or "veil" in headless.html:
            headless.act(rng.choice(found)) if found else headless.send("back")
        headless.wait(1000)
    assert len(headless.record.entries) > 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_whole_stories_and_their_ends_are_told(language):
    screens, rng = SCREENS["anarchy"], random.Random(1)
    played, wild = deal("anarchy", 9, 1, {"timed": False}), deal("anarchy", 6, 2, {"days": 6})
    play_out(played, list(played.game.bots.levels))
    for _ in random_play(wild, rng):
        twin, seat = Record(wild.game, wild.setup, wild.snapshot(), []), rng.randrange(6)
        attempt(twin, seat, rng.choice(extra_moves(wild.view(seat), rng)))
        played.entries += twin.entries
    for record in (played, wild):
        view = played.view(None)
        previews = played.game.previews(view, None)
        ctx = ScreenContext(
            t=texts(language), ui={}, previews=previews, view=view, seat=None, story=[]
        )
        events = (event for entry in record.entries for event in entry.events)
        for event in (event for event in events if not event.kind.startswith("table_")):
            for told in filter(None, (event.revealed(), event.told_to(None))):
                assert not RAW_ID.search(screens.tell(told, ctx) or ""), told
    assert not RAW_ID.search(on_screen(wild, SHARED, language).text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_and_refusal_in_the_rules_has_its_words(language):
    t = texts(language)
    refusals = set(re.findall(r'IllegalMove\(\s*"(\w+)"', SOURCE))
    assert len(refusals) > 50
    assert [code for code in refusals if not t.has(f"anarchy-refusal-{code}")] == []
    events = set(EVENTS) - {*UNTOLD, "died"}
    assert len(events) > 50
    assert [kind for kind in events if not t.has(f"anarchy-story-{kind}")] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "options",
    [None, {"timed": False, "mark_per_eater": True, "family": True}, PRESETS["as_written"]],
)
def test_the_reference_has_every_rule_and_card(language, options):
    entries = SCREENS["anarchy"].entries(texts(language), options, None)
    assert {entry.id for entry in entries} >= {*RULES, "fridge", "still", "flu"}
    for entry in entries:
        assert entry.text.strip()
        assert not RAW_ID.search(f"{entry.title} {entry.text}"), entry.text
