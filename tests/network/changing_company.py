"""An evening at which people are removed, leave, come late, and lose their phones for good.

Some tables have two phones, some meet by a link, and at some one app lacks the latest rules.
"""

from collections import Counter, defaultdict

from drivers.air import NAMES, close_sheets
from drivers.friends import banner, follow_screens, hush
from drivers.loops import until
from drivers.other_versions import OtherVersion
from holdout_web.features.linking.room import table_link
from tests.network.evening import Evening
from tests.network.test_linked_play import SHORT

LATECOMERS = ["Uma", "Vera", "Walt", "Xena", "Yuri", "Zoe"]
OF_THE_TABLE = {"welcome", "roster", "lifelines", "new_key", "match", "news", "record", "whisper"}
OF_THE_TABLE |= {"share", "copy", "consent"}
"""The messages that only someone at the table may get."""
MISHAPS = {"unlock": 3, "play": 4, "lock": 3, "follow": 3, "remove": 2, "latecomer": 2, "pester": 2}
MISHAPS |= dict.fromkeys(("cut", "offline", "reload", "crash", "die", "leave", "fill"), 1)
MISHAPS |= dict.fromkeys(("wait", "long_wait", "hurry", "host_dies"), 1)


def device_of(phone):
    return phone.phone.device.table_status.own_id


def person_of(phone):
    return phone.phone.library.people.own


class ChangingCompany(Evening):
    mishaps = MISHAPS

    def gather(self, seed):
        air, rng, self.tally = self.air, self.rng, Counter()
        self.given = defaultdict(set)
        """By match and seat, the phones that somebody has chosen to give it to."""
        self.removed = {}
        """For each removed phone: how much it had heard, and who might not know."""
        self.old_links = {}
        self.said_so = 0
        """For how many rounds a screen has rightly said that there is no majority."""
        self.phones = [air.phone(name) for name in NAMES[: 2 + seed % 5]]
        if seed % 3 == 2:
            older = air.introduce(OtherVersion(rules=-1), NAMES[len(self.phones) - 1])
            air.switch_off(self.phones.pop())
            self.phones.append(older)
        self.first_names = dict(zip(self.phones, NAMES, strict=False))
        host, *guests = self.phones
        game = rng.choice(["lifeboat", "lifeboat", "anarchy"])
        host.set_up(game, [], options=SHORT[game])
        link = seed % 2 and air.open_room(host)
        for guest in guests:
            air.follow(guest, link) if link else air.admit(host, guest)
        air.run(3000)
        self.deal(host)
        air.until(lambda: all(guest.active for guest in guests))
        air.run(rng.choice([3000, 15_000]))
        self.tally.update({"two phones": len(guests) == 1, "older app": seed % 3 == 2})

    def deal(self, host):
        super().deal(host)
        if host.actions("confirm"):
            host.tap("confirm")

    def could_go_on_without(self, phone):
        return len(self.phones) > 1

    def befall(self, phone, what):
        host = self.host
        at_hand = host and not host.asleep and host.runner and not host.record.result()
        if what == "host_dies" and host and self.rng.random() < 0.5:
            super().befall(host, "die")
        elif what == "remove" and at_hand and phone is not host and len(self.phones) > 2:
            self.remove(host, phone)
        elif what == "leave" and phone.guest and not phone.asleep and len(self.phones) > 2:
            self.leave(phone)
        elif what == "latecomer" and at_hand and not host.offline:
            self.come_late(host)
        elif what == "fill" and at_hand:
            self.fill(host)
        elif what == "pester" and self.removed:
            self.pester(self.rng.choice(list(self.removed)))
        elif what in Evening.mishaps:
            super().befall(phone, what)

    def open_menu(self, phone):
        close_sheets(phone)
        return phone.actions("panel", panel="menu") and phone.tap("panel", panel="menu")

    def remove(self, host, phone):
        if not (self.open_menu(host) and host.actions("panel", panel="phones")):
            return
        if not host.tap("panel", panel="phones").actions("dismiss", device=device_of(phone)):
            return
        self.old_links[phone] = table_link(host.phone.linking)
        host.tap("dismiss", device=device_of(phone)).tap("confirm")
        self.phones.remove(phone)
        self.air.run(1000)
        present = host.host.admission.present() if host.host else []
        told = [p for p in self.awake if device_of(p) in present and not p.offline]
        unaware = [p for p in self.phones if p is not host and (host.offline or p not in told)]
        self.removed[phone] = (self.heard_of_the_table(phone), host, unaware)
        self.tally.update({"removals": 1, "renewals during sleep": bool(unaware)})

    def leave(self, phone):
        if self.open_menu(phone) and phone.actions("leave_table"):
            phone.tap("leave_table").tap("confirm")
            self.phones.remove(phone)
            self.air.set_offline(phone, False)
            self.tally["leavers"] += 1

    def come_late(self, host):
        """For a seat that no person has, or else to watch."""
        air, names = (
            self.air,
            [name for name in LATECOMERS if name not in self.first_names.values()],
        )
        if not names or len(self.phones) >= 7 or not self.open_menu(host):
            return
        late = air.phone(names[0])
        self.first_names[late] = names[0]
        if link := table_link(host.phone.linking):
            air.follow(late, link)
            air.run(3000)
        else:
            air.pair(host, late)
        if host.window.top_panel != "knock":
            close_sheets(host)
            if host.actions("panel", panel="knock"):
                host.tap("panel", panel="knock")
        if not (host.actions("admit") and names[0] in host.text):
            air.switch_off(late)
            return
        free = [t.seat for t in host.runner.tenures() if t.departure or not t.person]
        if free:
            seat = self.rng.choice(free)
            host.act(host.actions("ui")[seat])
            self.given[host.active.identity, seat].add(late)
        host.tap("admit")
        if host.actions("go_on_unasked"):
            host.tap("go_on_unasked")
        air.run(2000)
        self.phones.append(late)
        self.tally["latecomers"] += 1

    def fill(self, host):
        """The question of a vacant seat is answered with a bot, or with someone at hand."""
        if host.window.top_panel != "vacancy":
            return
        choice = self.rng.choice(host.actions("leave_to_bot") + host.actions("give_seats"))
        for phone in self.phones:
            if device_of(phone) == choice.get("device"):
                self.given[host.active.identity, choice["seats"][0]].add(phone)
        host.act(choice)
        if host.actions("go_on_unasked"):
            host.tap("go_on_unasked")

    def pester(self, pest):
        """It opens its old link, or does what its screen suggests."""
        air = self.air
        air.set_offline(pest, False)
        air.reload(pest)
        if (link := self.old_links[pest]) and self.rng.random() < 0.5:
            air.follow(pest, link, "Somebody new")
        air.run(3000)
        close_sheets(pest)
        if pest.actions("reconnect"):
            pest.tap("reconnect")
        if pest.actions("panel", panel="host_gone"):
            pest.tap("panel", panel="host_gone")
        if pest.actions("take_part_in_election", act="stand") and self.is_kept_out(pest):
            pest.tap("take_part_in_election", act="stand")
        air.run(3000)

    def is_kept_out(self, pest):
        """A removal is lost if its host is lost before any other phone has heard of it."""
        _, host, unaware = self.removed[pest]
        return host is self.host or any(p not in unaware and p is not host for p in self.phones)

    def heard_of_the_table(self, phone):
        return Counter(m["type"] for m in self.air.messages(phone) if m["type"] in OF_THE_TABLE)

    def check(self):
        assert not self.doubled
        for phone in self.first_names:
            visit = phone.guest and phone.guest.visit
            seen = [(visit.identity, visit.mirror)] if visit and visit.updates else []
            seen += [(phone.active.identity, phone.active.mirror)] if phone.active else []
            for identity, mirror in seen:
                for seat in map(
                    int, filter(str.isdigit, {*mirror.shown["views"], *mirror.stories})
                ):
                    assert phone in {self.owners[identity][seat], *self.given[identity, seat]}
        for pest, (heard, *_) in list(self.removed.items()):
            if self.is_kept_out(pest):
                assert self.heard_of_the_table(pest) == heard, self.log
            else:
                self.air.switch_off(pest)
                del self.removed[pest]
                self.tally["removals lost with their host"] += 1

    def follow(self):
        follow_screens(self.air, self.phones)
        if (host := self.host) and host.host.table.term:
            self.tally["changes of host"] = 1

    def whole(self):
        over = all(phone.active and phone.active.over for phone in self.phones)
        return self.host and (over or super().whole())

    def is_at_a_dead_end(self):
        """The screens must say so only when too few shares of the copy's key are left."""
        if self.host:
            return False
        seated = [p.active for p in self.phones if p.active and p.active.mirror.seats]
        if seated and all(active.over for active in seated):
            self.tally["hosts lost after the end"] = 1
            return True
        elections = [phone.guest.election for phone in self.phones if phone.guest]
        copies = [election.copy for election in elections if election.copy]
        if not copies:
            for phone in (phone for phone in self.phones if phone.guest):
                if banner(hush(phone)) == "lost":
                    phone.tap("reconnect")
                if not phone.actions("panel", panel="host_gone"):
                    return False
                assert "no copy of a game" in phone.tap("panel", panel="host_gone").text
            return True
        latest, here = max(copies, key=lambda copy: copy.age), set(map(device_of, self.phones))
        too_few = len(here & {*latest.holders}) < latest.threshold
        said = any(banner(hush(phone)) == "no_majority" for phone in self.phones)
        self.said_so = (self.said_so + 1) * (said and too_few)
        return self.said_so > 5

    def check_the_seats(self):
        """A seat that a person plays has the name of the person whose phone it is on."""
        host = self.host
        self.air.run(2000)
        tenures, holders = host.runner.tenures(), host.runner.seating.holders
        names, phones = [tenure.name for tenure in tenures], {device_of(p): p for p in self.phones}
        for tenure, holder in zip(tenures, holders, strict=True):
            if not holder.bot and (phone := phones.get(holder.device)):
                assert (tenure.name, tenure.person) == (self.first_names[phone], person_of(phone))
        for phone in self.phones:
            if phone.active and phone.active.identity == host.active.identity:
                assert phone.active.mirror.any_view["names"] == names
                if phone.guest and self.open_menu(phone):
                    company = phone.tap("panel", panel="company").text.partition("At the table")[2]
                    assert all(name in company for name in names)
                close_sheets(phone)

    def play_to_the_end(self):
        for turn in until(lambda: self.host.record.result(), 3000):
            self.follow() if turn % 10 == 9 else self.play()
        for _ in range(3):
            self.follow()
        self.check()

    def check_the_histories(self):
        host = self.host
        identity, truth = host.active.identity, host.runner.credits()
        for phone in self.phones:
            rows = [won for won in phone.phone.library.wins.values() if won["identity"] == identity]
            seats = [seat for seat, each in enumerate(truth["people"]) if each == person_of(phone)]
            assert len(rows) == 1 or not (rows or seats), self.log
            for won in rows:
                assert (won["people"], won["date"]) == (truth["people"], truth["ended"]["date"])
                assert won["winners"] == host.record.result()["winners"]
        assert not [pest for pest in self.removed if person_of(pest) in truth["people"]]
