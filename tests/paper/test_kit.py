"""What is printed, the code on the booklet, and the command."""

import random
import re
from collections import Counter

import pytest

from drivers.headless_phone import ParsedPage
from holdout.anarchy import Anarchy
from holdout.anarchy.cards import Effect, open_pack
from holdout.anarchy.paper.box import open_box
from holdout.anarchy.paper.codes import CODED_OPTIONS, code_of, read_code
from holdout.anarchy.paper.deck import paper_pack
from holdout.anarchy.paper.money import in_notes
from holdout.anarchy.paper.plan import plan_game
from holdout.engine.errors import Refusal
from holdout.engine.record import Record, arrange
from holdout_cli.main import main
from holdout_web.i18n.wording import LANGUAGES, texts
from holdout_web.paper.printing.whole import PaperKit
from tests.paper.packs import wordy_pack
from tests.paper.phone import NAMES, last_effect, preparing
from tests.web.test_texts import RAW_ID

AS_WRITTEN = Anarchy.presets["as_written"]


def kit_for(who, language="en", options=None, pack=None):
    box = open_box(plan_game(who, 7, options or {}, pack))
    return box, PaperKit(texts(language), box)


def printed(kit, numbers, what):
    return re.findall(f'data-{what}="(\\w+)"', kit.html("a4", backs=False, only=numbers))


@pytest.mark.parametrize("players", [4, 8, 28, 40])
@pytest.mark.parametrize("own", [False, True])
def test_the_printed_cards_are_exactly_the_deal_and_the_bank(players, own):
    box, kit = kit_for(players, pack=wordy_pack() if own else None)
    setup = arrange(Anarchy(), NAMES[:players], box.plan.options, 7, pack=box.pack)
    dealt, sheets = Record(Anarchy(), setup).state, kit.contents["players"]
    assert len(sheets) == 2 * players
    for player in dealt.players:
        two = sheets[2 * player.seat : 2 * player.seat + 2]
        assert Counter(printed(kit, two, "card")) == player.cards
        assert sum(map(int, printed(kit, two, "note"))) == player.money
        assert printed(kit, two, "secret") == [player.need, player.trait]
    bank = box.town.bank
    piles = [number for part in ("food", "lottery", "shop") for number in kit.contents[part]]
    assert Counter(printed(kit, piles, "card")) == Counter(bank.vault) + Counter(bank.shelf)
    assert printed(kit, kit.contents["spares"], "card") == box.bank.gate
    assert sum(map(int, printed(kit, kit.contents["notes"], "note"))) == bank.cash
    held = sum(sum(player.cards.values()) for player in dealt.players)
    assert len(printed(kit, None, "card")) == held + len(
        printed(kit, piles, "card") + box.bank.gate
    )
    assert printed(kit, kit.contents["booklet"], "event") == dealt.events[:12]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [{}, AS_WRITTEN, {"timed": False, "days": 3, "family": False}])
def test_no_page_has_a_percentage_or_a_raw_id(language, options):
    for pack in (None, wordy_pack()):
        words = " ".join(
            ParsedPage(kit_for(24, language, options, pack)[1].html("a4", backs=True)).words
        )
        assert "%" not in words
        assert not RAW_ID.search(words)


def test_the_paper_form_of_any_pack_is_a_pack_with_round_sums():
    for pack in (None, wordy_pack()):
        cards = open_pack(Anarchy().read_pack(paper_pack(pack)))
        assert {cards[face].price % 5 for face in cards.rows} == {0}
    cards = open_pack(paper_pack(None))
    assert cards["business"].effects == (Effect("income", n=25),)
    assert cards["racket"].effects == (Effect("cash", n=-20),)
    assert cards["heatwave"].effects == (Effect("spoil", "water", 1),)


def test_the_family_names_are_the_default():
    assert "Lemonade" in (html := kit_for(8)[1].html("a4", backs=False))
    assert "Drug lab" not in html


def test_any_sum_is_made_up_of_the_notes_that_there_is_room_for():
    for amount in range(0, 2000, 5):
        for most in (3, 6, 9):
            notes = in_notes(amount, most)
            assert sum(notes) == amount
            assert len(notes) <= most
    assert [in_notes(amount, 3) for amount in (30, 70, 150)] == [[10] * 3, [50, 10, 10], [50] * 3]


def test_names_stay_text():
    html = kit_for(["<i id=x>Ёж", "\"'&amp;", "مريم", "W" * 20])[1].html("a4", backs=False)
    assert all(attrs.get("id") != "x" for _, attrs in ParsedPage(html).tags)
    assert "<i id=x>Ёж" in ParsedPage(html).words


def test_the_app_says_how_many_sheets_and_a_lost_one_is_the_same_after_a_restart():
    phone = preparing()
    whole = last_effect(phone.tap("print_kit", part=None), "print")["html"]
    sheets = re.findall(r"<section.*?</section>", whole)
    assert f"Print {len(sheets)} sheets" in phone.text
    phone.restart().fields["sheet"] = "17"
    again = last_effect(phone.tap("print_sheet"), "print")["html"]
    assert re.findall(r"<section.*?</section>", again) == [sheets[16]]
    phone.fields["sheet"] = "999"
    assert f"from 1 to {len(sheets)}" in phone.tap("print_sheet").text


def test_the_booklet_says_which_sheets_are_whose():
    box, kit = kit_for(NAMES)
    booklet = kit.html("a4", backs=False, only=kit.contents["booklet"])
    rows = re.findall(r"<td>(\d+)–(\d+)</td></tr>", booklet)
    assert len(rows) == box.plan.players
    for name, numbers in zip(NAMES, rows, strict=True):
        assert all(kit.sheets[int(number) - 1].title.endswith(name) for number in numbers)


def test_how_long_the_game_takes_is_said_before_printing_and_on_the_cover():
    phone = preparing()
    for page in (phone.text, last_effect(phone.tap("print_kit", part=None), "print")["html"]):
        assert "Allow about 3 h 20 min," in page
    assert "Allow about 55 min," in phone.send("change_paper_rules", change={"days": 1}).text


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", ["Knife ×2 or Hatchet ×1", "for $100 at most", "Write your name"]),
        ("ru", ["Нож ×2 или Топорик ×1", "Да, не дороже $100", "для производства: Аптека"]),
    ],
)
def test_the_pages_leave_no_figure_or_choice_to_be_guessed(language, said):
    words = " ".join(ParsedPage(kit_for(28, language)[1].html("a4", backs=False)).words)
    assert [each for each in said if each not in words] == []


def test_a_change_after_printing_is_pointed_out_and_can_be_undone():
    phone = preparing()
    whole = last_effect(phone.tap("print_kit", part=None), "print")["html"]
    assert "no longer the kit" in phone.tap("deal_again").send("hush").text
    assert last_effect(phone.tap("take_kit").tap("print_kit", part=None), "print")["html"] == whole


def test_a_back_lies_behind_each_card_and_nothing_else():
    box, kit = kit_for(8)
    for seat, number in enumerate(kit.contents["players"][::2]):
        back = kit.html("a4", backs=True, only=[number]).partition('data-part="back"')[2]
        places = ["<b>" in place for place in back.split('class="pk-back"')[1:]]
        valuables = len(box.hand(seat).valuables)
        assert places == [False] * (9 - valuables) + [True] * valuables


def test_a_code_gives_back_its_plan():
    rng = random.Random(0)
    assert {option.name for option in Anarchy.options} - {*CODED_OPTIONS} == {
        "human_master",
        "dead_vote",
    }
    for _ in range(100):
        options = {o.name: rng.choice(o.steps or (True, False)) for o in Anarchy.options}
        plan = plan_game(rng.randrange(4, 41), rng.randrange(10**6), options)
        assert read_code(code_of(plan), None) == plan


def test_one_wrong_digit_is_refused():
    code = code_of(plan_game(28, 5, AS_WRITTEN)).replace(" ", "")
    wrong = {code[:n] + digit + code[n + 1 :] for n in range(len(code)) for digit in "0123456789"}
    for text in (*(wrong - {code}), "", "hello", "9" * 5000, "١٢٣٤٥٦"):
        with pytest.raises(Refusal, match="bad paper code"):
            read_code(text, None)


def test_a_code_of_a_groups_own_cards_needs_them():
    plan = plan_game(8, 5, {}, wordy_pack())
    assert read_code(code_of(plan), wordy_pack()) == plan
    with pytest.raises(Refusal, match="needs pack"):
        read_code(code_of(plan), None)


def test_the_command_writes_what_the_app_prints_in_one_file(tmp_path, capsys):
    names, out = tmp_path / "names.csv", tmp_path / "kit.html"
    names.write_bytes(
        ("№;Имя\r\n" + "".join(f"{n};{NAMES[n]}\r\n" for n in range(8))).encode("cp1251")
    )
    given = ["--names", str(names), "--language", "ru", "--seed", "camp", "--paper", "letter"]
    assert main(["print", "anarchy", *given, "--preset", "as_written", "--out", str(out)]) == 0
    phone = preparing("ru", 8).send("device", address="http://localhost/")
    phone.send("take_kit", code=re.search(r"\d{4}( \d{4})+", capsys.readouterr().out)[0])
    phone.tap("choose_paper", size="letter").tap("print_kit", part=None)
    html = out.read_text("utf-8")
    assert last_effect(phone, "print")["html"] in html
    assert set(re.findall(r'(?:href=|src=|url\()"?(#|data:|.)', html)) == {"#", "data:"}
    assert set(re.findall(r'href="#([\w-]+)', html)) == set(
        re.findall(r'symbol id="([\w-]+)', html)
    )


@pytest.mark.parametrize(
    ("given", "said"),
    [(["--players", "41"], "40"), (["--players", "8", "--preset", "x"], "as_written")],
)
def test_the_command_says_what_is_wrong_and_writes_nothing(given, said, tmp_path, capsys):
    assert main(["print", "anarchy", *given, "--out", str(tmp_path / "kit.html")]) == 1
    assert said in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
