"""The town's words: cases, names that have none, merged lines and "you"."""

import json
import re
from pathlib import Path
from typing import Any

import pytest

from holdout.anarchy.cards import LISTS, own_pack
from holdout.engine.record import Record
from holdout_web.games import SCREENS
from holdout_web.games.anarchy.deck import Deck
from holdout_web.i18n.first_names import declined
from holdout_web.i18n.fluent import compile_language
from holdout_web.i18n.wording import LANGUAGES, plain_twin, texts
from holdout_web.ui import story
from holdout_web.ui.context import ScreenContext
from tests.anarchy.phone import choose, on_screen
from tests.anarchy.street import Street, has

SAMPLES = Path(__file__).parents[1] / "samples"
RUSSIAN = ["Женя", "Егор", "Аня", "Даша", "Зина", "Саша"]
OTHERS = ["xX_Kate", "🦊", "Пушок", "Кармен", "ЗИНА", "Bob"]
ZHENYA, EGOR, ANYA, DASHA, ZINA, SASHA = range(6)


def town(names: list[str], **given: Any) -> Record:
    return Street(*(has("noodles") for _ in names), names=names, **given).record


def told(
    *events: dict[str, Any],
    names: list[str] = RUSSIAN,
    language: str = "ru",
    you: int | None = None,
    pack: dict[str, Any] | None = None,
) -> list[str]:
    record = town(names, pack=pack)
    view, run = record.view(you), [{"rule": "", **event} for event in events]
    ctx: ScreenContext[Any, Any, Any, Any] = ScreenContext(
        t=texts(language),
        ui={},
        view=view,
        previews=record.game.previews(view, pack),
        seat=you,
        local=[] if you is None else [you],
        story=run,
        pack=pack,
    )
    return [line.text for line in story.backwards(SCREENS["anarchy"], ctx, run)][::-1]


def ate(seat: int, card: str) -> dict[str, Any]:
    return {"kind": "ate", "seat": seat, "seats": [seat], "card": card}


def bought(seat: int, card: str) -> dict[str, Any]:
    return {"kind": "bought", "seat": seat, "card": card}


NO_LOOT = {"kind": "plundered", "seat": ZHENYA, "to": EGOR, "count": 0, "cards": [], "amount": 0}
FEE = {"kind": "traded", "seat": DASHA, "to": ANYA, "deed": "heal", "pay": 70, "ask": 0}
FEE |= {"give": [], "want": []}
DUSK = {"kind": "dusk", "day": 3}


@pytest.mark.parametrize(
    ("event", "declining", "plain"),
    [
        (
            NO_LOOT,
            "Женя обшаривает Егора, а взять-то и нечего.",
            "🦊 выворачивает пустые карманы, и xX_Kate уходит ни с чем.",
        ),
        (
            FEE,
            "Даша отдаёт Ане за это $70.",
            "Кармен выкладывает за это $70, так что Пушок не внакладе.",
        ),
        (
            ate(ZINA, "noodles"),
            "Зина налегает на лапшу из пакета.",
            "ЗИНА налегает на лапшу из пакета.",
        ),
    ],
)
def test_a_line_reads_as_gossip_with_any_name(event: Any, declining: str, plain: str) -> None:
    assert told(event) == [declining]
    assert told(event, names=OTHERS) == [plain]


@pytest.mark.parametrize(
    ("names", "title"), [(RUSSIAN, "Ограбить Сашу"), (OTHERS, "Bob, это ограбление!")]
)
def test_a_sheet_names_its_victim(names: list[str], title: str) -> None:
    phone = choose(on_screen(town(names), language="ru"), keep_tab="town")
    assert title in choose(choose(phone, sheet="person", who=SASHA), sheet="fight").text


@pytest.mark.parametrize(
    "forms",
    [
        "Саша Саши Саше Сашу Сашей",
        "Мария Марии Марии Марию Марией",
        "Серёга Серёги Серёге Серёгу Серёгой",
        "Никита Никиты Никите Никиту Никитой",
        "Илья Ильи Илье Илью Ильёй",
        "Игорь Игоря Игорю Игоря Игорем",
        "Андрей Андрея Андрею Андрея Андреем",
        "Пётр Петра Петру Петра Петром",
        "лев льва льву льва львом",
    ],
)
def test_a_known_name_is_declined(forms: str) -> None:
    name, *cases = forms.split()
    assert list(declined(name).values()) == cases


def test_a_doubtful_name_is_left_alone() -> None:
    assert not any(map(declined, [*OTHERS, "Аня К.", "Нелли", ""]))


def test_every_text_that_declines_a_person_has_a_twin_that_does_not() -> None:
    messages = compile_language("ru")
    person = re.compile(r'"CASE", \[\["var", "(?!card|goods|give|want|works|what)')
    declining = {name for name, text in messages.items() if person.search(json.dumps(text))}
    assert len(declining) > 40
    assert {plain_twin(name) for name in declining} <= messages.keys() - declining


def test_a_night_and_a_round_of_shopping_take_a_line_each() -> None:
    events = [bought(EGOR, "knife"), bought(ANYA, "cat"), bought(EGOR, "bat"), DUSK]
    events += [ate(ZINA, "noodles"), ate(EGOR, "rusks:1"), ate(ANYA, "noodles")]
    events += [{"kind": "went_hungry", "seat": seat} for seat in (DASHA, SASHA)]
    assert told(*events) == [
        "Аня покупает кота.",
        "Егор уносит из лавки нож и бейсбольную биту.",
        "Зина и Аня налегают на лапшу из пакета, Егор — на мешок сухарей.",
        "Даша и Саша ложатся спать на пустой желудок.",
    ]
    assert told(*events, language="en", you=ANYA)[:3] == [
        "You buy a cat.",
        "Егор leaves the shop with a knife and a baseball bat.",
        "You and Зина tuck into instant noodles, Егор into a sack of rusks.",
    ]


def test_what_befalls_everyone_names_nobody() -> None:
    hungry = [{"kind": "went_hungry", "seat": seat} for seat in range(len(RUSSIAN))]
    assert told(DUSK, *hungry, you=ANYA) == ["Весь город ложится спать на пустой желудок."]


def test_a_meal_with_no_card_names_none() -> None:
    assert told(ate(ANYA, "noodles") | {"card": None}) == ["Аня доедает то, что осталось на столе."]


def test_a_phones_only_player_is_you() -> None:
    assert told(NO_LOOT, you=ZHENYA) == ["Вы обшариваете Егора, а взять-то и нечего."]
    assert told(NO_LOOT, you=EGOR, names=OTHERS) == ["xX_Kate обшаривает вас, а взять-то и нечего."]
    assert "goes through your pockets" in told(NO_LOOT, you=EGOR, language="en")[0]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("family", [False, True])
def test_every_card_that_is_held_or_run_has_its_forms(language: str, family: bool) -> None:
    deck = Deck(texts(language), None, {"family": family, "mark_per_eater": False})
    sorts = set(LISTS.values()) - {"money", "need", "trait", "event"}
    assert [card.id for card in deck.pack.of(*sorts) if deck.noun(card.id)[0] in "«“"] == []


@pytest.mark.parametrize(
    ("sample", "card", "words"),
    [
        ("pack-1-anarchy.json", "bat", "бейсбольную биту"),
        ("pack-1-anarchy-cases.json", "goose", "гуся"),
        ("pack-1-anarchy-cases.json", "samovar", "карту «Самовар»"),
    ],
)
def test_a_stored_pack_reads_well_with_forms_or_none(sample: str, card: str, words: str) -> None:
    pack = own_pack() | json.loads((SAMPLES / sample).read_bytes())
    assert told(bought(ANYA, card), pack=pack)[0].endswith(f" {words}.")


def test_a_renamed_card_does_not_keep_its_old_forms() -> None:
    pack: Any = own_pack()
    pack["weapons"][0] |= {"name_ru": "Скалка", "name_en": "Rolling pin"}
    event = bought(ANYA, pack["weapons"][0]["id"])
    assert told(event, pack=pack)[0].endswith(" карту «Скалка».")
    assert told(event, pack=pack, language="en")[0].endswith(" “Rolling pin”.")
