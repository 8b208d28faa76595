"""People tap everything on every device. What reaches each is checked from outside the app."""

import base64
import io
import json
import random
import zipfile
from collections import Counter

import pytest

from drivers.air import NAMES, Air, close_sheets
from holdout.engine.files.replay_links import read_link
from holdout.games import GAMES
from holdout.runner.seat_changes import SeatChanges
from tests.network.test_linked_play import SHORT
from tests.network.test_whispers import whisper

TAPS = 250
RISKY = {"export_match", "reseat", "leave_table", "dismiss", "go_on_unasked", "answer_request"}
WANTED = dict.fromkeys(["menu", "seats", "seat", "phones", "confirm", *RISKY], 1)
WANTED |= {"go_on_unasked": 6, "answer_request": 6, "leave_table": 0.3, "dismiss": 0.3}


def kind_of(action):
    """Controls of one kind differ only in their figures."""
    flags = (key for key in ("bot", "device", "named", "match", "granted") if action.get(key))
    return action["do"], action.get("panel") or action.get("route") or action.get("name"), *flags


class Evening:
    def __init__(self, game, seed):
        self.air, self.rng, self.tapped = Air(seed), random.Random(seed), Counter()
        self.host, boris, chen, self.screen = map(self.air.phone, [*NAMES[:3], ""])
        self.host.set_up(game, NAMES[:4], options=SHORT[game])
        for guest in (boris, chen, self.screen):
            self.air.admit(self.host, guest)
        self.host.tap("deal")
        self.air.run(3000)
        self.record, self.guests = self.host.record, {1: boris, 2: chen}
        self.identity = self.host.active.identity
        self.may_know = {self.host: {0, 3}, boris: {1}, chen: {2}, self.screen: set()}
        self.given_up = {0, 3}
        """The seats whose owners have agreed or left. The host's are its own to hand on."""
        self.told, self.last_away = set(), {}
        self.checked = dict.fromkeys(self.air.phones, 0)
        whisper(boris, 2)
        self.air.run()

    def tap_something(self):
        air, rng = self.air, self.rng
        asked = [phone for phone in self.guests.values() if phone.actions("answer_request")]
        phone = rng.choice([self.host] * 12 + air.phones + asked * 6)
        if phone is not self.host and rng.random() < (0.1 if phone.asleep else 0.3):
            air.unlock(phone) if phone.asleep else air.lock(phone)
        elif not phone.asleep:
            self._tap(phone)
        air.run(rng.choice([50, 50, 400]))

    def _tap(self, phone):
        """The least tried kinds first, and the ways to the risky ones again and again."""
        actions = [each for each in phone.actions() if each["do"] != "make_table_move"]
        if not actions or self.rng.random() < 0.04:
            close_sheets(phone)
            return
        risky = (WANTED.get(each.get("panel") or each["do"], 0) for each in actions)
        alike = Counter(map(kind_of, actions))
        weights = [
            (1 / (1 + self.tapped[kind_of(each)]) + wanted) / alike[kind_of(each)]
            for each, wanted in zip(actions, risky, strict=True)
        ]
        [action] = self.rng.choices(actions, weights)
        if action.get("granted") and self.rng.random() < 0.6:
            action = action | {"granted": False}
        self.tapped[kind_of(action)] += 1
        leaving = action["do"] == "confirm" and "This phone is unlinked" in phone.text
        if phone is not self.host and (action.get("granted") or leaving):
            self.given_up |= self.may_know[phone]
        phone.fields |= {"newcomer": f"New {self.tapped.total()}"}
        phone.act(action)

    def check(self):
        for phone in self.air.phones:
            table = (
                phone.runner if phone.runner and phone.active.identity == self.identity else None
            )
            self.record = table.record if table else self.record
        if self.record.result():
            return
        told = {e["seat"] for e in self.record.story(None) if e["kind"] == "table_seat_opened"}
        for seat, phone in self.guests.items():
            if phone.asleep or not (phone.guest and phone.guest.connected):
                self.last_away[seat] = self.air.now
            if seat in told - self.told - self.given_up:
                assert self.air.now - self.last_away[seat] < 2000, "The owner could be asked."
        self.told = told
        for phone in self.air.phones:
            fresh, self.checked[phone] = phone.effects[self.checked[phone] :], len(phone.effects)
            shown = self._seats_on_screen(phone) | self._seats_in_files(phone, fresh)
            assert shown <= self.may_know[phone] | self.given_up | told, "A secret got out."
            if phone not in self.guests.values():
                assert "psst," not in repr((phone.html, fresh))

    def _seats_on_screen(self, phone):
        """Pages are drawn from these alone."""
        active, replay = phone.active, phone.phone.replays.replay
        if replay and replay.record.setup.seed == self.record.setup.seed:
            return {0, 1, 2, 3}
        ours = active and active.identity == self.identity
        keys = {*active.mirror.shown["views"], *active.mirror.stories} if ours else set()
        return {0, 1, 2, 3} if "revealed" in keys else {int(key) for key in keys - {"public"}}

    def _seats_in_files(self, phone, effects):
        seed = self.record.setup.seed
        files = [text_of(effect) for effect in effects if effect["do"] == "download"]
        shared = (attrs.get("data-share") or "" for _, attrs in phone.page.tags)
        links = [read_link(s.split("#replay=")[1], GAMES) for s in shared if "#replay=" in s]
        seeds = [*files, phone.html, json.dumps([link.setup.seed for link in links])]
        return {0, 1, 2, 3} if any(seed in text for text in seeds) else set()


def text_of(download):
    """Of a backup, that of all the files in it."""
    if "text" in download:
        return download["text"]
    archive = zipfile.ZipFile(io.BytesIO(base64.b64decode(download["base64"])))
    return "".join(archive.read(name).decode() for name in archive.namelist())


def evenings(game, count=12):
    tapped = Counter()
    for seed in range(count):
        evening = Evening(game, seed)
        for _ in range(TAPS):
            evening.tap_something()
            evening.check()
            if {1, 2} <= evening.given_up | evening.told:
                break
        assert "psst," not in repr((evening.host.storage, evening.screen.storage))
        tapped += evening.tapped
    return tapped


@pytest.mark.parametrize("game", ["lifeboat", "anarchy"])
def test_no_page_file_or_link_has_a_secret_unless_its_owner_agreed_or_the_table_was_told(game):
    assert {kind[0] for kind in evenings(game)} >= RISKY | {"open_match", "look", "confirm"}


@pytest.mark.parametrize("silent", ["_rearrange", "tell_exported"])
def test_the_tapping_finds_a_planted_leak(monkeypatch, silent):
    def rearrange(seats, seating, agreed, newcomer=None):
        seats._hands.rearrange(seating, newcomer)

    monkeypatch.setattr(
        SeatChanges, silent, rearrange if silent == "_rearrange" else lambda *_: None
    )
    with pytest.raises(AssertionError, match="A secret got out"):
        evenings("lifeboat")
