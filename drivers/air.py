"""Phones that run the real app with no browser, in one room: their time, network and ciphers."""

import base64
import heapq
import json
import zlib
from collections.abc import Callable, Sequence
from itertools import takewhile
from random import Random
from typing import Any

from drivers.ciphers import Ciphers
from drivers.headless_phone import Json
from drivers.loops import until
from drivers.network import Network, NetworkedPhone
from drivers.tunnels import Tunnels
from holdout.engine.options import Options

NAMES = ["Ann", "Boris", "Chen", "Dina", "Emil", "Farah", "Gleb", "Hana"]


class Air:
    """Its helpers use only what is on the screens."""

    def __init__(self, seed: int = 0, delay: int = 5) -> None:
        self.rng = Random(seed)
        self.network = Network(self.rng, delay)
        self.relays = Tunnels(self.network)
        self.phones: list[NetworkedPhone] = []
        self.heard: dict[NetworkedPhone, list[Json]] = {}
        """Every frame that reached each phone."""
        self.meetings = 0
        self.busy = 0
        """For how many milliseconds a frame keeps a phone from taking the next."""
        self._frozen: dict[NetworkedPhone, list[Json]] = {}
        self.ciphers = Ciphers(self.rng)

    @property
    def now(self) -> int:
        return self.network.now

    def phone(self, name: str = "", language: str = "en") -> NetworkedPhone:
        return self.introduce(NetworkedPhone(language), name)

    def introduce(self, phone: NetworkedPhone, name: str) -> NetworkedPhone:
        self.add(phone).send("type_own_name", value=name).send(
            "setting", name="second_thoughts", value=False
        )
        return phone

    def add(self, phone: NetworkedPhone) -> NetworkedPhone:
        phone.now = self.now
        phone.outside = lambda effect: self._obey(phone, effect)
        self.phones.append(phone)
        self.heard[phone] = []
        return phone

    def run(self, milliseconds: int = 100) -> None:
        end, due = self.now + milliseconds, self.network.due
        while True:
            self.relays.settle()
            wakes = ((p.wakes_at, n) for n, p in enumerate(self.phones) if not p.asleep)
            wake, sleeper = min(
                ((at, n) for at, n in wakes if at is not None), default=(end + 1, 0)
            )
            next_due = due[0][0] if due else end + 1
            if min(wake, next_due) > end:
                break
            self._set_time(min(wake, next_due))
            if next_due <= wake:
                self._deliver(*heapq.heappop(due)[2:])
            else:
                self.phones[sleeper].send("tick")
                self._set_time(self.now + 1)
        self._set_time(end)

    def until(self, condition: Callable[[], object], limit: int = 60_000) -> None:
        for _ in range(limit // 100):
            if condition():
                return
            self.run()
        raise AssertionError("it never came to pass")

    def meet(self, one: NetworkedPhone, other: NetworkedPhone) -> None:
        """Two phones are held screen to screen for a second: each camera reads what it can."""
        self.meetings += 1
        read: dict[NetworkedPhone, str] = {}
        for _ in range(10):
            for looker, shown in ((other, one), (one, other)):
                code = shown_code(shown)
                if code and "<video" in looker.html and read.get(looker) != code:
                    read[looker] = code
                    looker.send("code_read", text=code)
            self.run()

    def pair(self, inviter: NetworkedPhone, newcomer: NetworkedPhone) -> None:
        """Each opens its panel, and they meet."""
        show_code(inviter)
        if newcomer.window.top_panel != "join":
            newcomer.tap("reconnect" if newcomer.actions("reconnect") else "join")
        if newcomer.actions("be_screen"):
            newcomer.tap("be_screen")
        self.meet(inviter, newcomer)

    def admit(
        self,
        host: NetworkedPhone,
        guest: NetworkedPhone,
        inviter: NetworkedPhone | None = None,
        seats: Sequence[int] = (),
    ) -> None:
        """`seats` are for a match under way. A row that was typed with its name becomes its own."""
        self.pair(inviter or host, guest)
        if host.actions("panel", panel="knock"):
            host.tap("panel", panel="knock")
        for seat in seats:
            [*_, choice] = (a for a in host.actions("ui") if seat in _ticked(a, host))
            host.act(choice)
        if host.actions("admit"):
            host.tap("admit")
        self.until(lambda: guest.guest and guest.guest.connected)
        if guest.actions("claim_row"):
            guest.tap("claim_row")
        self.run()
        close_sheets(host, inviter or host)

    def table(
        self, game: str = "lifeboat", size: int = 4, options: Options | None = None
    ) -> list[NetworkedPhone]:
        """A dealt match, with a phone for each player. The first is the host."""
        host, *guests = (self.phone(name) for name in NAMES[:size])
        host.set_up(game, [], options=options)
        for guest in guests:
            self.admit(host, guest)
        host.tap("deal")
        self.until(lambda: all(guest.active for guest in guests))
        self.run(3000)
        return [host, *guests]

    def open_room(self, host: NetworkedPhone) -> str:
        """From the names screen or the menu, to the link. The last release has no Invite."""
        host.tap("invite") if host.actions("invite") else host.tap("panel", panel="room")
        if host.window.top_panel != "room":
            host.tap("invite_by_link")
        if host.actions("open_room"):
            host.tap("open_room")
        self.until(lambda: shown_code(host))
        return shown_code(host) or ""

    def follow(self, phone: NetworkedPhone, link: str, name: str = "") -> NetworkedPhone:
        """The page is opened afresh at this link, and its player joins if asked."""
        self._end_page(phone, heard=True)
        phone.start(phone.habits["resume"], link.partition("#")[2])
        if "guest-name" in phone.html:
            phone.fields |= {"guest-name": name} if name else {}
            phone.tap("enter_room", screen=None)
        return phone

    def lock(self, phone: NetworkedPhone, *, warning: bool = True) -> None:
        """A page is usually told just before it is frozen."""
        if warning and not phone.asleep:
            phone.send("looked_away", hidden=True)
        phone.asleep = True
        self.network.settle()

    def unlock(self, phone: NetworkedPhone) -> None:
        phone.asleep = False
        for event in self._frozen.pop(phone, []):
            self.network.post(phone, event, 0)
        self.network.settle()
        phone.send("looked_back")

    def set_offline(self, phone: NetworkedPhone, offline: bool) -> None:
        phone.offline = offline
        self.network.settle()

    def cut(self, phone: NetworkedPhone, other: NetworkedPhone | None = None) -> None:
        """The phone's open links die without a word; or only the one to `other`."""
        for end in self.network.ends_of(phone):
            if end.other and other in (None, end.other.phone):
                end.dead = end.other.dead = True

    def reload(self, phone: NetworkedPhone, *, crash: bool = False) -> None:
        self._end_page(phone, heard=not crash)
        phone.asleep = False
        phone.restart()

    def switch_off(self, phone: NetworkedPhone) -> None:
        self._end_page(phone, heard=False)
        phone.asleep = True

    def messages(self, phone: NetworkedPhone) -> list[Any]:
        """What a phone was sent, in the clear."""
        links = dict.fromkeys(event["link"] for event in self.heard[phone])
        frames = ([e["frame"] for e in self.heard[phone] if e["link"] == link] for link in links)
        return [message for each in frames for message in read_frames(each)]

    def _end_page(self, phone: NetworkedPhone, *, heard: bool) -> None:
        self._frozen.pop(phone, None)
        self.relays.forget(phone)
        for end in self.network.ends_of(phone):
            self.network.close(end, heard=heard)

    def _deliver(self, phone: NetworkedPhone, page: object, event: Json) -> None:
        if page is phone.app and phone.asleep:
            self._frozen.setdefault(phone, []).append(event)
        elif page is phone.app:
            if "frame" in event:
                self._hand_over(phone, [event])
                self._hand_over(phone, self._come_meanwhile(phone))
            else:
                phone.send(event["do"], **{key: event[key] for key in event if key != "do"})

    def _hand_over(self, phone: NetworkedPhone, frames: list[Json]) -> None:
        self.heard[phone] += frames
        if frames:
            phone.send("frames", frames=[(each["link"], each["frame"]) for each in frames])

    def _come_meanwhile(self, phone: NetworkedPhone) -> list[Json]:
        """As in the shell, the frames that came while the phone was `busy`."""
        due = self.network.due
        soon = sorted(e for e in due if e[3] is phone.app and e[0] <= self.now + self.busy)
        reports = (entry for entry in soon if entry[4]["do"] == "link_report")
        taken = list(takewhile(lambda entry: "frame" in entry[4], reports))
        if taken:
            due[:] = sorted(entry for entry in due if entry not in taken)
        return [entry[4] for entry in taken]

    def _set_time(self, now: int) -> None:
        self.network.now = max(self.now, now)
        for phone in self.phones:
            phone.now = self.now

    def _obey(self, phone: NetworkedPhone, effect: Json) -> None:
        if effect["do"] == "relay":
            self.relays.obey(phone, effect)
        elif effect["do"] == "crypto":
            report = {"do": "crypto_report", "crypto": effect["crypto"]}
            self.network.post(phone, report | self.ciphers.obey(effect))
        elif effect["do"] == "link":
            self.network.obey(phone, effect)


def shown_code(phone: NetworkedPhone) -> str | None:
    codes = (attrs["data-code"] for _, attrs in phone.page.tags if "data-code" in attrs)
    return next(codes, None) if "data-code" in phone.html else None


def show_code(phone: NetworkedPhone) -> NetworkedPhone:
    """From wherever the phone is, to its pairing code."""
    if phone.window.top_panel != "pair" and not phone.actions("link"):
        if phone.window.top_panel != "vacancy":
            close_sheets(phone)
        if not phone.actions("invite"):
            phone.tap("panel", panel="menu" if phone.window.page == "play" else "phones")
        phone.tap("invite")
    if phone.window.top_panel != "pair" or "data-trouble" in phone.html:
        phone.tap("link")
    return phone


def close_sheets(*phones: NetworkedPhone) -> None:
    for phone in phones:
        for _ in until(lambda phone=phone: not phone.window.panels, 20):
            phone.tap("back") if phone.actions("back") else phone.send("back")


def read_frames(frames: Sequence[str]) -> list[Any]:
    """The messages in one link's frames."""
    whole, found = "", []
    for frame in frames:
        whole += frame[1:]
        if frame[0] in "jz":
            found += json.loads(
                zlib.decompress(base64.b64decode(whole)) if frame[0] == "z" else whole
            )
            whole = ""
    return found


def _ticked(action: Json, host: NetworkedPhone) -> set[int]:
    """The seat that this tap would add to those ticked."""
    key, seats = next(iter(action["ui"].items()))
    return set(seats) - set(host.window.ui.get(key, ()))
