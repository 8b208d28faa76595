"""An evening of six phones, played through the screens on the stand-in network."""

from collections.abc import Callable
from random import Random

from bench.figure import Figure
from drivers.air import NAMES, Air, close_sheets
from drivers.friends import banner, follow_screens
from drivers.network import NetworkedPhone

BREAK = 15 * 60_000


class _Evening:
    def __init__(self) -> None:
        self.air = Air(1)
        self.phones = [self.air.phone() for _ in range(6)]
        self.host, *self.guests = self.phones

    def cost(self, part: Callable[[], object]) -> tuple[int, int]:
        """In meetings and taps. Whatever it takes to have everyone linked again is counted too."""
        meetings, taps = self.air.meetings, sum(phone.taps for phone in self.phones)
        part()
        self.air.run(5000)
        for _ in range(20):
            if all(guest.guest and guest.guest.connected for guest in self.guests):
                return self.air.meetings - meetings, sum(phone.taps for phone in self.phones) - taps
            follow_screens(self.air, self.phones)
        raise RuntimeError("the phones did not link")

    def gather(self) -> None:
        self.host.send("device", online=False)
        _type_name(self.host.tap("go", route="new/lifeboat").tap("invite"), NAMES[0])
        for guest, name in zip(self.guests, NAMES[1:], strict=False):
            self.air.meet(self.host, _type_name(guest.tap("join"), name))
        self.deal()

    def deal(self) -> None:
        self.host.tap("deal")
        self.air.until(lambda: all(phone.window.page == "play" for phone in self.phones))
        assert self.host.record.state.names == NAMES[:6]

    def idle_guests_lock(self) -> int:
        """How many of the phones that stay awake show a warning or refuse the next move."""
        waiting = self.host.record.waiting_on()
        idle = [guest for seat, guest in enumerate(self.guests, 1) if seat not in waiting][:3]
        for guest in idle:
            self.air.lock(guest)
        self.air.run(60_000)
        troubled = sum(banner(phone) is not None for phone in self.phones if phone not in idle)
        before = len(self.host.record.entries)
        self.phones[waiting[0]].tap("moves")
        self.air.run()
        for guest in idle:
            self.air.unlock(guest)
        return troubled + (len(self.host.record.entries) == before)

    def take_a_break(self) -> None:
        for phone in self.phones:
            self.air.lock(phone)
        self.air.run(BREAK)
        for phone in Random(1).sample(self.phones, 6):
            self.air.unlock(phone)
            self.air.run(20_000)

    def switch_to(self, game: str) -> None:
        self.host.tap("panel", panel="menu").tap("leave").tap("confirm")
        self.host.tap("go", route=f"new/{game}")

    def reload_the_host(self) -> None:
        self.air.reload(self.host)
        self.air.until(lambda: bool(self.guests[2].actions("reconnect")))
        self.air.meet(self.host.tap("reconnect"), self.guests[2].tap("reconnect"))
        close_sheets(self.host)


def _type_name(phone: NetworkedPhone, name: str) -> NetworkedPhone:
    """Into the field that has the focus, which is no tap."""
    assert any(a.get("id") == "own-name" and "autofocus" in a for _, a in phone.page.tags)
    return phone.send("type_own_name", value=name)


def evening() -> list[Figure]:
    six = _Evening()
    meetings, taps = six.cost(six.gather)
    typed_for_others = sum(bool(phone.fields) for phone in six.phones)
    troubled = six.idle_guests_lock()
    six.air.run(5000)
    after_break, _ = six.cost(six.take_a_break)
    to_switch, switch_taps = six.cost(lambda: (six.switch_to("anarchy"), six.deal()))
    six.switch_to("lifeboat")
    after_reload, _ = six.cost(six.reload_the_host)
    six.deal()
    return [
        Figure("From the home screens to the deal", meetings, 5, "meetings", "the goal", 1),
        Figure("The same, in taps", taps, 10, "taps", "the goal", 1),
        Figure("The same: phones that type others' names", typed_for_others, 6, "phones", "all", 0),
        Figure("Three idle guests lock: phones troubled", troubled, 3, "phones", "those awake", 0),
        Figure(
            "After everyone locks for 15 minutes", after_break, 5, "meetings", "linking anew", 0
        ),
        Figure("Switching to the other game", to_switch, 5, "meetings", "linking anew", 0),
        Figure("The same, in taps", switch_taps, taps, "taps", "linking anew"),
        Figure("The host reloads before the deal", after_reload, 1, "meetings", "the goal", 1),
    ]
