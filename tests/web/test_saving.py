"""Nothing that happens to the page or its storage loses a game."""

import random

import pytest

from drivers.headless_phone import HeadlessPhone
from holdout import load_match
from holdout.engine.plain import to_plain
from holdout.games import GAMES
from holdout.runner.journal import open_row, seal_row
from holdout_cli.main import main

NAMES = ["Ann", "Boris", "Chen", "Dina"]


def some_way_in(moves=12, game="lifeboat", options=None):
    phone, rng = HeadlessPhone().deal(game, NAMES, options=options), random.Random(1)
    for _ in range(moves):
        phone.answer(rng)
    return phone


def state_of(phone):
    return phone.record.snapshot(), phone.record.entries


def row_key(phone, ending):
    return next(key for key in phone.storage if key.endswith(ending))


@pytest.mark.parametrize(("game", "options"), [("lifeboat", {}), ("anarchy", {"timed": False})])
def test_a_page_killed_at_100_moments_resumes_at_the_last_move_shown(game, options):
    phone, rng = HeadlessPhone(), random.Random(game)
    for _ in range(100):
        if not phone.active or phone.active.over:
            phone.send("leave").deal(game, NAMES[:3], [GAMES[game].bots.default], options)
        for _ in range(rng.randint(1, 3)):
            phone.answer(rng) or phone.wait(1000)
        before = state_of(phone)
        assert state_of(phone.restart()) == before
        assert phone.active.seat is None


def test_a_move_writes_as_much_on_the_last_day_as_on_the_first():
    phone, rng, counts = some_way_in(1), random.Random(2), []
    while not phone.active.over:
        before = dict(phone.storage)
        phone.answer(rng)
        counts.append(
            sum(before.get(k) != row for k, row in phone.storage.items() if "match/" in k)
        )
    assert set(counts[:-1]) == {2}
    assert counts[-1] == 3  # With the date of the end.


@pytest.mark.parametrize(
    "ending", ["heading/0", "checkpoint/0", "checkpoint/1", "entry/3", "entry/12"]
)
@pytest.mark.parametrize("damage", [lambda row: row[:-5], lambda row: 17, lambda row: row + " "])
def test_one_damaged_row_costs_no_move(ending, damage):
    phone = some_way_in()
    before, key = phone.record.snapshot(), row_key(phone, ending)
    phone.storage[key] = damage(phone.storage[key])
    assert phone.restart().record.snapshot() == before
    assert "restored from its spare copy" in phone.text
    assert "spare copy" not in phone.restart().text


def test_a_save_past_repair_says_so_and_is_left_alone():
    phone = some_way_in()
    phone.storage |= {row_key(phone, f"checkpoint/{slot}"): "junk" for slot in (0, 1)}
    before = dict(phone.storage)
    assert "too damaged" in phone.restart().text
    assert (phone.window.route, phone.storage) == ("home", before)


def test_damaged_settings_and_summaries_do_not_stop_the_app_or_hide_a_game():
    phone = some_way_in()
    before = state_of(phone)
    phone.storage |= {key: "junk" for key in phone.storage if key.startswith("device/")}
    assert state_of(phone.start().tap("go", route="shelf").tap("open_match")) == before


def test_a_stored_match_from_a_newer_version_is_refused_and_untouched():
    phone = some_way_in()
    for key in (row_key(phone, f"heading/{slot}") for slot in (0, 1)):
        phone.storage[key] = seal_row(open_row(phone.storage[key]) | {"version": 2})
    before = dict(phone.storage)
    assert "newer version of Holdout" in phone.restart().text
    assert phone.storage == before


def test_with_storage_full_the_player_is_told_export_works_and_saving_recovers():
    phone = some_way_in()
    last_good = dict(phone.storage)
    phone.full = True
    phone.answer()
    assert "The device is full" in phone.text
    assert phone.storage == last_good
    exported = load_match(phone.tap("export_match").downloaded()["text"])
    assert exported.view(0) == phone.record.view(0)
    phone.full = False
    phone.answer()
    before = state_of(phone)
    assert "The device is full" not in phone.text
    assert state_of(phone.restart()) == before


def test_what_could_not_be_written_is_written_later_even_after_leaving_the_game():
    phone = some_way_in()
    phone.full = True
    phone.answer()
    before = state_of(phone)
    phone.send("leave").send("setting", name="theme", value="dark")
    phone.full = False
    phone.tap("go", route="shelf").start()
    assert phone.settings.theme == "dark"
    assert state_of(phone.tap("open_match")) == before


def test_a_match_moves_to_another_phone_as_a_file_with_its_bots():
    phone = HeadlessPhone().deal("lifeboat", NAMES[:3], ["easy"])
    file = phone.tap("panel", panel="menu").tap("export_match").downloaded()["text"]
    other = HeadlessPhone("ru").tap("go", route="shelf").upload("import_match", file.encode())
    assert state_of(other) == state_of(phone)
    assert other.runner.seating.bots() == {3: "easy"}


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"hello", "не JSON"),
        (b"{}", "не сохранённая партия"),
        (bytes(30_000_001), "Слишком большой"),
    ],
    ids=["text", "json", "huge"],
)
def test_a_bad_file_gets_its_reason_in_the_players_language(file, words):
    phone = HeadlessPhone("ru").tap("go", route="shelf").upload("import_match", file)
    assert words in phone.text
    assert not phone.storage


def test_several_games_are_kept_and_deleting_one_leaves_the_rest():
    phone = some_way_in()
    first = state_of(phone)
    phone.send("leave").wait(1000).deal("anarchy", NAMES).send("leave").tap("go", route="shelf")
    phone.tap("delete_match").tap("confirm")
    assert len({key.split("/")[1] for key in phone.storage if key.startswith("match/")}) == 1
    assert state_of(phone.tap("open_match")) == first


def test_a_reloaded_or_locked_host_pauses_a_timed_game():
    phone = HeadlessPhone().deal("anarchy", NAMES)
    while not phone.runner.timed:
        phone.answer()
    table = phone.wait(20_000).runner
    assert (table.now, table.paused) == (20_000, False)
    phone.now += 3_600_000
    assert "paused" in phone.send("tick").text
    assert table.now == 20_000
    phone.tap("pause", paused=False).wait(1000).restart()
    assert (phone.runner.paused, phone.record.view(None)["day"]) == (True, 1)


def test_an_error_in_the_rules_gives_a_report_that_reproduces_it(monkeypatch, tmp_path):
    phone, play = some_way_in(), GAMES["lifeboat"].play
    before = phone.record.snapshot()

    def buggy(state, seat, move):
        unlucky = to_plain(state) == before
        play(state, seat, move)
        if unlucky:
            raise ZeroDivisionError

    monkeypatch.setattr(GAMES["lifeboat"], "play", buggy)
    phone.expects_errors = True
    phone.answer()
    assert phone.record.snapshot() == before
    assert "last good move" in phone.text
    (report := tmp_path / "report.json").write_text(phone.tap("export_match").downloaded()["text"])
    with pytest.raises(ZeroDivisionError):
        main(["replay", str(report)])
