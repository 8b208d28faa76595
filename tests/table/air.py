"""A seeded stand-in for WebRTC and WebCrypto, between phones that run the real app."""

import base64
import heapq
import itertools
import json
import random
import re
import zlib
from dataclasses import dataclass

from drivers.handset import Handset

NAMES = ["Ann", "Boris", "Chen", "Dina", "Emil", "Farah", "Gleb", "Hana"]


def description(rng, role, address="192.168.1.7"):
    letters = "".join(rng.choices("abcdefXYZ0123456789+/", k=28))
    return "\r\n".join(
        [
            "v=0",
            f"a=candidate:1 1 udp 2122260223 {address} {rng.randrange(1024, 65535)} typ host",
            f"a=ice-ufrag:{letters[:4]}",
            f"a=ice-pwd:{letters[4:]}",
            f"a=fingerprint:sha-256 {rng.randbytes(32).hex(':').upper()}",
            f"a=setup:{role}",
            "",
        ]
    )


def fingerprint(sdp):
    return re.search(r"sha-256 (\S+)", sdp)[1]


class Handheld(Handset):
    """A phone with a place on the network. While it sleeps, frames to it are lost."""

    address = "192.168.1.7"
    asleep = False


@dataclass(eq=False)
class End:
    phone: Handheld
    number: int
    own: str
    remote: str | None = None
    other: "End | None" = None


class Air:
    def __init__(self, seed=0, loss=0.0, repeats=0.0, delay=5):
        self.rng = random.Random(seed)
        self.loss, self.repeats, self.delay = loss, repeats, delay
        self.now = 0
        self.phones = []
        self.ends = []
        self.blocked = False
        """While true, no new link opens."""
        self.heard = {}
        """Every frame that reached each phone."""
        self._due, self._serial = [], itertools.count()
        self._keys, self._sealed = {}, {}

    def phone(self, name="", language="en"):
        phone = Handheld(language)
        phone.now = self.now
        phone.outside = lambda effect: self._obey(phone, effect)
        phone.send("own_name", value=name).send("setting", name="second_thoughts", value=False)
        self.phones.append(phone)
        self.heard[phone] = []
        return phone

    def run(self, milliseconds=100):
        until = self.now + milliseconds
        while True:
            awake = [p for p in self.phones if not p.asleep and p.wakes_at is not None]
            sleeper = min(awake, key=lambda phone: phone.wakes_at, default=None)
            wake = sleeper.wakes_at if sleeper else until + 1
            due = self._due[0][0] if self._due else until + 1
            if min(wake, due) > until:
                break
            self._set_time(min(wake, due))
            if due <= wake:
                _, _, phone, page, event = heapq.heappop(self._due)
                if page is phone.board and phone.asleep and "frame" not in event:
                    self._post(phone, 500, **event)
                elif page is phone.board and not phone.asleep:
                    self.heard[phone] += [event] if "frame" in event else []
                    phone.send(event.pop("do"), **event)
            else:
                sleeper.send("tick")
                self._set_time(self.now + 1)
        self._set_time(until)

    def until(self, condition, limit=60_000):
        for _ in range(limit // 100):
            if condition():
                return
            self.run()
        raise AssertionError("it never came to pass")

    def pair(self, inviter, newcomer):
        """The two scans."""
        inviter.act({"do": "link"})
        newcomer.act({"do": "join"})
        newcomer.send("code_read", text=self.code_on(inviter))
        reply = self.code_on(newcomer)
        inviter.tap("pair_step", step="scan").send("code_read", text=reply)
        self.run(300)

    def code_on(self, phone):
        def codes():
            return [attrs["data-code"] for _, attrs in phone.page.tags if "data-code" in attrs]

        self.until(codes)
        return codes()[0]

    def admit(self, host, guest, inviter=None):
        self.pair(inviter or host, guest)
        self.until(lambda: host.host.knocks)
        host.act({"do": "panel", "panel": "knock"}).tap("admit")
        self.until(lambda: guest.guest.connected)
        for phone in (host, inviter or host):
            while phone.window.panels:
                phone.send("back")

    def table(self, game="lifeboat", size=4, options=None):
        """A dealt match, with a phone for each player. The first is the host."""
        host, *guests = (self.phone(name) for name in NAMES[:size])
        host.set_up(game, NAMES[:size], options=options)
        for guest in guests:
            self.admit(host, guest)
        host.tap("deal")
        self.until(lambda: all(guest.sitting for guest in guests))
        self.run(3000)
        return [host, *guests]

    def cut(self, phone, other=None):
        """Break the phone's links, or only the one to `other`."""
        for end in list(self.ends):
            if end.phone is phone and end.other and other in (None, end.other.phone):
                self._post(phone, do="link_report", link=end.number, what="closed")
                self._close(end)

    def reload(self, phone):
        self.cut(phone)
        self.ends = [end for end in self.ends if end.phone is not phone]
        phone.restart()

    def switch_off(self, phone):
        phone.asleep = True
        self.cut(phone)

    def messages(self, phone):
        """What a phone was sent, in the clear. For tests with no loss."""
        parts, found = {}, []
        for event in self.heard[phone]:
            number, _, kind, text = event["frame"].split(" ", 3)
            if number != "0":
                whole = parts[event["link"]] = parts.get(event["link"], "") + text
                if kind != "+":
                    del parts[event["link"]]
                    plain = zlib.decompress(base64.b64decode(whole)) if kind == "z" else whole
                    found.append(json.loads(plain))
        return found

    def _set_time(self, now):
        self.now = max(self.now, now)
        for phone in self.phones:
            phone.now = self.now

    def _post(self, phone, after=1, **event):
        heapq.heappush(self._due, (self.now + after, next(self._serial), phone, phone.board, event))

    def _obey(self, phone, effect):
        if effect["do"] == "vault":
            result = getattr(self, f"_{effect['vault']}")(effect)
            self._post(phone, do="vault_report", vault=effect["vault"], **result)
        elif effect["do"] == "link":
            self._link(phone, effect)

    def _link(self, phone, order):
        end = next((e for e in self.ends if e.phone is phone and e.number == order["link"]), None)
        if order["order"] in ("offer", "answer"):
            role = "actpass" if order["order"] == "offer" else "active"
            sdp = description(self.rng, role, phone.address)
            remote = fingerprint(order["sdp"]) if "sdp" in order else None
            self.ends.append(End(phone, order["link"], fingerprint(sdp), remote))
            self._post(phone, do="link_report", link=order["link"], what="described", sdp=sdp)
        elif end and order["order"] == "accept" and not self.blocked:
            for other in self.ends:
                if (other.own, other.remote) == (fingerprint(order["sdp"]), end.own):
                    end.other, other.other = other, end
                    for each in (end, other):
                        self._post(each.phone, do="link_report", link=each.number, what="opened")
        elif end and end.other and order["order"] == "send":
            for frame in order["frames"]:
                copies = (self.rng.random() >= self.loss) + (self.rng.random() < self.repeats)
                for _ in range(copies):
                    arrival = {"link": end.other.number, "what": "frame", "frame": frame}
                    after = 2 + self.rng.randrange(self.delay)
                    self._post(end.other.phone, after, do="link_report", **arrival)
        elif end and order["order"] == "close":
            self._close(end)

    def _close(self, end):
        self.ends.remove(end)
        if other := end.other:
            other.other = None
            self._post(
                other.phone, self.delay + 3, do="link_report", link=other.number, what="closed"
            )

    def _forge(self, order):
        key = self.rng.randbytes(8).hex()
        shares = [self.rng.randbytes(8).hex() for _ in range(order["count"])]
        self._keys[key] = (shares, order["threshold"])
        return {"epoch": order["epoch"], "key": key, "shares": shares}

    def _seal(self, order):
        sealed = base64.b64encode(self.rng.randbytes(len(order["item"]) * 3 // 4 + 28)).decode()
        self._sealed[sealed] = (order["key"], order["label"], order["item"])
        return {"label": order["label"], "item": sealed}

    def _open(self, order):
        opened = []
        for label, item in zip(order["labels"], order["items"], strict=True):
            key, sealed_as, plain = self._sealed[item]
            shares, needed = self._keys[key]
            if label != sealed_as or len(set(order["shares"]) & set(shares)) < needed:
                break
            opened.append(plain)
        return {"items": opened}
