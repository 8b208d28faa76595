"""What a phone tells its only player: "you", their friend and enemy, and their stake once dead."""

import re

import pytest

from drivers.headless_phone import HeadlessPhone
from tests.lifeboat.phone import PUBLIC, on_screen
from tests.lifeboat.scene_gallery import boat_of_eight, watch
from tests.lifeboat.voyage import Voyage, afloat, evening

DEAD = "5 wounds; friend kid; enemy mate"


def robbery() -> Voyage:
    boat = afloat(kid="open knife").play("lauren", "demand_card", "kid", card="knife")
    return boat.play("kid", "yield")


def shows_loyalties(phone: HeadlessPhone) -> bool:
    return all(f'data-loyalty="{key}"' in phone.html for key in ("friend", "enemy"))


@pytest.mark.parametrize(
    ("reader", "line"),
    [
        ("lauren", "Вы отнимаете нож у Шкета."),
        ("kid", "Миледи отнимает нож у вас."),
        ("mate", "Миледи отнимает нож у Шкета."),
        (PUBLIC, "Миледи отнимает нож у Шкета."),
        (None, "Миледи отнимает нож у Шкета."),
    ],
)
def test_only_a_phones_one_player_is_called_you(reader: str | None, line: str) -> None:
    assert line in on_screen(robbery(), "ru", only=reader).text


def test_you_come_first_in_a_merged_line() -> None:
    boat = evening(23).to_morning()
    assert "The fall wounds you, Lady Lauren, Sir Stephen" in on_screen(boat, only="mate").text


def test_rests_in_a_row_share_a_line() -> None:
    boat = afloat().play("lauren", "rest").play("stephen", "rest").play("captain", "rest")
    assert re.search("Lady Lauren, Sir Stephen and the Captain \\w+", on_screen(boat).text)


def test_alone_among_bots_friend_and_enemy_are_never_hidden() -> None:
    phone = on_screen(afloat(lauren="friend kid; enemy mate"), only="lauren", people=1)
    assert shows_loyalties(phone.wait(60_000))
    assert not phone.actions("peek")


def test_beside_other_people_they_stay_in_view_only_on_request() -> None:
    phone = on_screen(afloat(lauren="friend kid; enemy mate"), only="lauren")
    assert not shows_loyalties(phone)
    assert not shows_loyalties(phone.tap("peek").wait(60_000))
    assert shows_loyalties(phone.tap("peek").tap("setting").wait(60_000))


def test_the_dead_see_what_their_friend_and_enemy_bring() -> None:
    boat = afloat(lauren=DEAD, mate="9 wounds", turn="stephen")
    text = on_screen(boat, only="lauren", people=1).text
    assert all(part in text for part in ("Friend: The Kid", "Enemy: First Mate", "you +17"))


def test_the_jump_to_the_end_is_offered_when_only_bots_are_left() -> None:
    assert not on_screen(afloat(), only="lauren", people=1).actions("jump_to_end")
    assert not on_screen(afloat(lauren=DEAD, turn="stephen"), people=2).actions("jump_to_end")
    phone = on_screen(afloat(lauren=DEAD, turn="stephen"), only="lauren", people=1)
    assert phone.tap("jump_to_end").wait(5_000).record.result() is not None


@pytest.mark.parametrize(
    ("reader", "language", "headline"),
    [
        ("lauren", "en", "Your side wins!"),
        ("mate", "ru", "Верх берёт ваша сторона!"),
        ("kid", "en", "Lady Lauren’s side wins!"),
    ],
)
def test_a_crowds_winners_are_told_that_it_is_their_side(
    reader: str, language: str, headline: str
) -> None:
    def brawl(boat: Voyage) -> None:
        boat.play("lauren", "demand_seat", "kid").play("kid", "fight")
        for name in ("stephen", "captain", "mate", "wong", "frenchy"):
            boat.play(name, "join", side="attack")
        boat.pass_while("fight")

    assert headline in watch(boat_of_eight(), brawl, language, reader).text
