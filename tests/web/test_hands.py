"""A hand shows only to its owner: `holdout/runner/hands.py` has the rule."""

import random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from drivers.air import NAMES, Air
from drivers.headless_phone import HeadlessPhone
from holdout.runner.seating import Holder
from tests.anarchy.street import ANN, BORIS, Street

SEATS = st.integers(0, 3)


def pin_of(seat):
    return f"{seat}{seat}42"


def type_pin(phone, pin):
    for key in pin:
        phone.tap("press_pin_key", key=key)
    return phone


def with_pins(phone, game="lifeboat", people=2, bots=4):
    phone.set_up(game, NAMES[:people], [phone.phone.setup.take_up(game).game.bots.default] * bots)
    return phone.send("change_custom", name="pins", value=True).tap("deal")


def choose_pins(phone, *seats):
    for seat in seats:
        type_pin(phone.send("look", seat=seat), pin_of(seat)).send("put_down")
    return phone


def test_when_one_of_two_gives_way_to_a_bot_the_other_is_handed_the_phone_and_asked_for_a_pin():
    phone = choose_pins(with_pins(HeadlessPhone()), 0, 1)
    phone.send("reseat", seat=0, bot="easy")
    assert (phone.active.seat, list(phone.active.mirror.shown["views"])) == (None, ["public"])
    assert phone.restart().active.seat is None
    assert type_pin(phone.tap("look", seat=1), "0000").active.seat is None
    assert type_pin(phone, pin_of(1)).active.seat == 1
    assert phone.restart().active.seat == 1


def test_a_guests_phone_with_two_seats_asks_for_the_pin_and_is_sent_no_hand_without_it():
    air = Air()
    host, guest = air.phone("Ann"), air.phone("Boris")
    air.admit(
        host.set_up("lifeboat", NAMES[:4]).send("change_custom", name="pins", value=True), guest
    )
    host.tap("deal")
    air.until(lambda: guest.active)
    host.send("reseat", seat=2, device=guest.guest.membership.device)
    air.run()
    for pin, seat in ((pin_of(2), 2), ("0000", None), (pin_of(2), 2)):
        guest.send("put_down")
        type_pin(guest.send("look", seat=2), pin)
        assert guest.active.seat is None  # Not before the host has answered.
        air.run()
        assert guest.active.seat == seat
        assert ("2" in guest.active.mirror.shown["views"]) == (seat == 2)
        assert (guest.window.toast == "Wrong PIN.") == (seat is None)


def test_a_game_moved_by_file_keeps_its_pins():
    phone = choose_pins(with_pins(HeadlessPhone()), 0)
    for _ in range(2):
        file = phone.send("export_match").downloaded()["text"].encode()
        phone = HeadlessPhone().tap("go", route="shelf").upload("import_match", file)
        assert type_pin(phone.send("look", seat=0), "0000").active.seat is None
        assert type_pin(phone, pin_of(0)).active.seat == 0


def threatened(pins):
    record = Street(options={"timed": True}).record
    phone = HeadlessPhone().sit_at(record, [Holder("here")] * len(record.state.names), pins)
    if pins:
        choose_pins(phone, ANN)
    phone.runner.move(BORIS, {"type": "threaten", "to": ANN, "where": "home"})
    return phone.send("hush")


def test_cards_close_when_their_holders_time_runs_out():
    phone = threatened(pins=False).send("look", seat=ANN)
    assert phone.wait(2000).active.seat == ANN
    for _ in range(120):
        if phone.runner.prompt(ANN) is None or phone.runner.prompt(ANN)["kind"] != "threat":
            break
        phone.wait(1000)
    assert phone.active.seat is None
    assert "data-private" not in phone.html


def test_giving_in_for_someone_takes_their_pin_and_standing_firm_does_not():
    def answer(phone, kind):
        [tap] = [a for a in phone.actions("moves") if a["moves"][0][1]["type"] == kind]
        phone.act(tap)
        return phone.tap("confirm") if tap["confirm"] else phone

    def answered(phone):
        return [e.step["move"]["type"] for e in phone.record.entries if e.step.get("seat") == ANN]

    phone = answer(threatened(pins=True), "give_in")
    assert "give_in" not in answered(type_pin(phone, "0000"))
    assert "give_in" in answered(type_pin(phone, pin_of(ANN)))
    assert phone.active.seat != ANN
    assert "defy" in answered(answer(threatened(pins=True), "defy"))


class Evening(RuleBasedStateMachine):
    """The model knows only who has proved to be at each phone, and never asks the table."""

    @initialize(game=st.sampled_from(["lifeboat", "anarchy"]), pins=st.booleans())
    def deal(self, game, pins):
        self.air, self.rng, self.pins, self.chosen = Air(), random.Random(1), pins, set()
        self.host, self.guest = self.phones = [self.air.phone(name) for name in NAMES[:2]]
        self.host.set_up(game, NAMES[:4]).send("change_custom", name="pins", value=pins)
        self.air.admit(self.host, self.guest)
        self.host.tap("deal")
        self.air.until(lambda: self.guest.active)
        self.at = {0: self.host, 1: self.guest, 2: self.host, 3: self.host}
        self.proved = {self.host: None, self.guest: 1}

    def seats_at(self, phone):
        return [seat for seat, where in self.at.items() if where is phone]

    def move_seats(self, moved):
        before = {phone: self.seats_at(phone) for phone in self.phones}
        self.at |= moved
        for phone in self.phones:
            if self.seats_at(phone) != before[phone]:
                self.proved[phone] = None
        self.air.run()

    def allow(self):
        """The guest agrees to whatever the host asks."""
        self.air.run()
        if self.guest in self.phones and self.guest.actions("answer_request"):
            self.guest.tap("answer_request", granted=True)
            self.air.run()
        if self.host.actions("go_on_unasked"):
            self.host.tap("go_on_unasked")

    @rule(seat=SEATS, where=st.sampled_from(["host", "guest", "bot"]))
    def reseat(self, seat, where):
        self.host.send("hush")
        if where == "bot":
            self.host.send("reseat", seat=seat, bot=self.host.record.game.bots.default)
        elif where == "guest" and self.guest in self.phones:
            self.host.send("reseat", seat=seat, device=self.guest.guest.membership.device)
        else:
            self.host.send("reseat", seat=seat)
            where = "host"
        self.allow()
        if self.host.window.toast is None or "opened" in self.host.window.toast:
            self.move_seats({seat: getattr(self, where, None)})
        self.host.send("hush")

    @rule(seat=SEATS, honest=st.booleans())
    def pick_up(self, seat, honest):
        """A stranger knows no PIN, and cannot be told from the player where there is none yet."""
        phone = self.at[seat]
        if phone is None or not phone.active.shared or (phone.guest and not phone.guest.connected):
            return
        stranger = not honest and seat in self.chosen
        phone.send("claim", seat=seat, ui={})
        if phone.window.top_panel == "pin":
            type_pin(phone, "0000" if stranger else pin_of(seat))
            self.chosen.add(seat)
        self.proved[phone] = None if stranger else seat
        self.air.run()
        assert stranger or phone.active.seat == seat or self.host.runner.timed
        phone.send("hush")

    @rule(guest=st.booleans())
    def look_away(self, guest):
        phone = self.phones[-guest]
        phone.send("looked_away", hidden=False)
        if len(self.seats_at(phone)) > 1:
            self.proved[phone] = None

    @rule(guest=st.booleans())
    def move(self, guest):
        phone = self.phones[-guest]
        if (seat := phone.active.seat) is not None and phone.active.mirror.view(seat)["asked"]:
            view = phone.active.mirror.view(seat)
            move = self.rng.choice(view["moves"])
            claim = [seat, move, phone.active.game.question(view, move)]
            phone.send("moves", moves=[claim], viewer=seat, considered=True).send("hush")
            self.air.run()

    @rule(seconds=st.sampled_from([1, 35]))
    def wait(self, seconds):
        self.air.run(1000 * seconds)

    @rule()
    def move_by_file(self):
        self.host.send("export_match")
        self.allow()
        file = self.host.downloaded()["text"].encode()
        self.air = Air()
        self.host = self.air.phone().tap("go", route="shelf").upload("import_match", file)
        self.phones, self.proved = [self.host], {self.host: None}
        self.at = {seat: where and self.host for seat, where in self.at.items()}
        self.host.send("pause", paused=False)

    @rule()
    def go_on_with_one_phone(self):
        if self.guest in self.phones:
            self.host.send("leave_table").send("confirm")
            self.allow()
            self.phones = [self.host]
            self.move_seats({seat: where and self.host for seat, where in self.at.items()})

    @rule()
    def reload(self):
        if self.guest not in self.phones:
            self.host.restart().send("pause", paused=False)
            if len(self.seats_at(self.host)) > 1:
                self.proved[self.host] = None

    @invariant()
    def a_hand_shows_only_to_one_who_has_proved_it(self):
        for phone in self.phones:
            assert phone.active.seat in (None, self.proved[phone])
            assert phone.phone.play.context(phone.active).view["seat"] in (
                None,
                self.proved[phone],
            )


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=40, stateful_step_count=25)
