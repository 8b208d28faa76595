"""A seeded evening of mishaps among linked phones."""

import itertools
from collections import Counter
from random import Random

import pytest

from drivers.air import NAMES, Air, close_sheets
from drivers.friends import banner, follow_screens
from drivers.loops import until
from holdout.network.sync.subscriber import Subscriber
from holdout.runner.match_runner import MatchRunner
from holdout_web.features.linking import as_host

TWIN = "Sasha"
MISHAPS = {"unlock": 3, "play": 3} | dict.fromkeys(("lock", "edit", "wait", "follow"), 2)
MISHAPS |= dict.fromkeys(("cut", "offline", "reload", "crash", "die", "rename", "deal", "home"), 1)
MISHAPS |= {"long_wait": 1, "hurry": 1}


class Evening:
    mishaps = MISHAPS

    def __init__(self, seed, monkeypatch):
        self.rng, self.air = Random(seed), Air(seed, delay=40)
        self.air.network.recovering = 0.3
        self.owners = {}
        """By match: the phone that each seat was dealt to."""
        self.doubled, self.log = [], []
        self.watch_the_tables(monkeypatch)
        self.gather(seed)

    def gather(self, seed):
        self.phones = [self.air.phone(name) for name in NAMES[: 3 + seed % 6]]
        self.first_names = dict(zip(self.phones, NAMES, strict=False))
        host, *guests = self.phones
        host.set_up("anarchy" if seed % 4 == 3 else "lifeboat", [])
        for guest in guests:
            self.air.admit(host, guest)

    def watch_the_tables(self, monkeypatch):
        """Each guest's tap gets a number, which travels where a PIN would."""
        send, take, numbers, taken = Subscriber.play, MatchRunner.play, itertools.count(), {}

        def numbered(guest, tapped, viewer, pin=None, **how):
            send(guest, tapped, viewer, str(next(numbers)), **how)

        def counted(table, device, tapped, viewer, pin, answer):
            steps = [entry.step for entry in table.record.entries]

            def answered(failure):
                if not failure and pin in taken and steps[: len(taken[pin])] == taken[pin]:
                    self.doubled.append(tapped)
                if not failure and pin:
                    taken[pin] = [entry.step for entry in table.record.entries]
                answer(failure)

            take(table, device, tapped, viewer, None, answered)

        def dealt(linking, host, draft):
            begin(linking, host, draft)
            self.note_the_deal(next(phone for phone in self.phones if phone.host is host))

        begin = as_host._begin
        monkeypatch.setattr(as_host, "_begin", dealt)
        monkeypatch.setattr(Subscriber, "play", numbered)
        monkeypatch.setattr(MatchRunner, "play", counted)

    @property
    def awake(self):
        return [phone for phone in self.phones if not phone.asleep]

    @property
    def host(self):
        return max(
            (p for p in self.phones if p.host), key=lambda p: p.host.table.term, default=None
        )

    def note_the_deal(self, host):
        """A seat that bears a phone's own name is that phone's, and a typed one the host's."""
        ids = {phone.phone.device.table_status.own_id: phone for phone in self.first_names}
        owners = [None if h.bot else ids[h.device] for h in host.runner.seating.holders]
        self.owners[host.active.identity] = owners
        for name, owner in zip(host.record.state.names, owners, strict=True):
            named = [p for p, first in self.first_names.items() if name.startswith(first)]
            assert [owner] == named or not named
            assert owner is host or not name.startswith("Typed")
        assert (
            max(Counter(filter(None, (o for o in owners if o is not host))).values(), default=1)
            == 1
        )

    def check(self):
        assert not self.doubled
        for phone in self.phones:
            visit = phone.guest and phone.guest.visit
            seen = [(visit.identity, visit.mirror)] if visit and visit.updates else []
            seen += [(phone.active.identity, phone.active.mirror)] if phone.active else []
            for identity, mirror in seen:
                for key in filter(str.isdigit, {*mirror.shown["views"], *mirror.stories}):
                    assert self.owners[identity][int(key)] is phone

    def could_go_on_without(self, phone):
        left = [each for each in self.phones if each is not phone]
        if self.host and self.host is not phone:
            return len(left) > 1
        copies = [g.election.copy for p in left if (g := p.guest) and g.election.copy]
        return any(sum(c.epoch == copy.epoch for c in copies) >= copy.threshold for copy in copies)

    def tap_any(self, phone, *names):
        close_sheets(phone)
        if found := [action for name in names for action in phone.actions(name)]:
            phone.act(self.rng.choice(found))

    def mishap(self):
        rng, phone = self.rng, self.rng.choice(self.phones)
        phone = self.host if self.host and rng.random() < 0.2 else phone
        what = rng.choices(list(self.mishaps), self.mishaps.values())[0]
        self.log.append((what, self.first_names[phone]))
        self.befall(phone, what)
        self.air.run(rng.choice([0, 30, 300]))

    def befall(self, phone, what):
        rng, air = self.rng, self.air
        if what == "unlock":
            air.set_offline(phone, False)
            if phone.asleep:
                air.unlock(phone)
        elif what == "lock":
            air.lock(phone, warning=rng.random() < 0.6)
        elif what == "cut":
            air.cut(phone, rng.choice([None, *self.phones]))
        elif what == "offline":
            air.set_offline(phone, True)
        elif what in ("reload", "crash"):
            air.run(1200)
            air.reload(phone, crash=what == "crash")
        elif what == "die":
            air.run(1200)
            if self.could_go_on_without(phone):
                air.switch_off(phone)
                self.phones.remove(phone)
        elif what in ("wait", "long_wait"):
            air.run(3000 if what == "wait" else 35_000)
        elif what in ("follow", "hurry"):
            follow_screens(air, self.awake, patient=what == "follow")
        elif what == "play":
            self.play()
        elif not phone.asleep:
            self.fiddle(phone, what)

    def fiddle(self, phone, what):
        host, rng = self.host, self.rng
        if what == "rename" and "own-name" in phone.html:
            phone.send(
                "type_own_name", value=rng.choice([TWIN, f"{self.first_names[phone]} B", ""])
            )
        elif what == "home" and phone.guest:
            self.tap_any(phone, "go_to_table")
            if phone.active and phone.actions("panel", panel="menu"):
                phone.tap("panel", panel="menu").tap("leave")
        elif host and not host.asleep and host.window.page == "new":
            if what == "deal":
                self.deal(host)
            elif rng.random() < 0.4:
                close_sheets(host)
                inputs = [a["name"] for tag, a in host.page.tags if tag == "input" and "name" in a]
                if inputs:
                    host.fields[rng.choice(inputs[:3])] = rng.choice(
                        [TWIN, "Typed A", "Typed B", ""]
                    )
                    host.act({"do": "keep_typed", "value": ""})
            else:
                self.tap_any(host, "ui", "ui", "move_player", "remove_player", "sit_in")

    def deal(self, host):
        close_sheets(host)
        if host.host.dealer.dealing:
            return  # The rows stand still while the phones shuffle together.
        draft = host.phone.setup.draft
        for _ in until(lambda: not host.actions("sit_in") or len(draft.voters()) >= 8, 8):
            host.tap("sit_in")
        for _ in until(lambda: len(draft.filled()) >= 4, 4):
            host.tap("add_bot")
        if host.tap("deal").phone.setup.draft and (problem := host.phone.setup.draft.problem):
            if host.actions("ui", ui={"ordering": None}):
                host.tap("ui", ui={"ordering": None})
            host.tap("remove_player", row=problem.details["place"] - 1)

    def play(self):
        """Everyone who is asked answers, and an impatient thumb does so twice."""
        for phone in self.rng.sample(self.awake, len(self.awake)):
            if phone.window.page == "play":
                close_sheets(phone)
                for _ in range(self.rng.choice([1, 1, 2])):
                    phone.answer(self.rng)
        self.air.run(400)

    def whole(self):
        host = self.host
        return host and all(p is host or (p.guest and p.guest.connected) for p in self.phones)

    def follow(self):
        follow_screens(self.air, self.phones)

    def is_at_a_dead_end(self):
        """Here a death always leaves a host or a majority."""
        return False

    def recover(self):
        """Returns whether the game goes on."""
        for phone in self.phones:
            self.befall(phone, "unlock")
        goal = None
        for _ in range(70):
            self.follow()
            if self.is_at_a_dead_end():
                return False
            if (host := self.host) and host.window.page == "new":
                self.deal(host)
            self.play()
            self.check()
            if self.whole() and self.host.runner:
                record = self.host.record
                moves = sum("move" in entry.step for entry in record.entries)
                moves += self.host.runner.now // 2000  # Where a clock runs, nobody need be asked.
                goal = goal or moves + 8
                if moves >= goal or record.result():
                    return True
        screens = {self.first_names[p]: (p.window.route, banner(p)) for p in self.phones}
        pytest.fail(f"The game did not go on: {screens}, after {self.log}")
