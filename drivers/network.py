"""A seeded stand-in for WebRTC, with the time-outs that browsers have.

A channel is reliable and ordered. What is sent to a phone that is out of reach waits. A link whose
ends have been apart for `FAILURE` is dead for good and says nothing, unless it is one of those that
recover. A call lasts `CALL_TIME`, and opens its link only if both ends are in reach meanwhile.
"""

import heapq
import itertools
import re
from collections import deque
from dataclasses import dataclass, field
from random import Random

from drivers.headless_phone import HeadlessPhone, Json

CALL_TIME = 15_000
FAILURE = 30_000


def description(rng: Random, role: str, address: str = "192.168.1.7") -> str:
    letters = "".join(rng.choices("abcdefXYZ0123456789+/", k=28))
    lines = [
        "v=0",
        f"a=candidate:1 1 udp 2122260223 {address} {rng.randrange(1024, 65535)} typ host",
        f"a=ice-ufrag:{letters[:4]}",
        f"a=ice-pwd:{letters[4:]}",
        f"a=fingerprint:sha-256 {rng.randbytes(32).hex(':').upper()}",
        f"a=setup:{role}",
    ]
    return "\r\n".join([*lines, ""])


def _fingerprint(sdp: str) -> str:
    return re.findall(r"sha-256 (\S+)", sdp)[0]


class NetworkedPhone(HeadlessPhone):
    """A phone with a place on the network."""

    address = "192.168.1.7"
    asleep = False
    """Frozen, with its packets dropped."""
    offline = False
    """Running, with its packets dropped."""
    calls_again = True
    """Whether its browser can repeat a call that has failed."""

    @property
    def in_reach(self) -> bool:
        return not (self.asleep or self.offline)


@dataclass(eq=False)
class End:
    phone: NetworkedPhone
    number: int
    own: str
    remote: str | None = None
    other: "End | None" = None
    calling_until: int | None = None
    waiting: deque[Json] = field(default_factory=deque[Json])
    """What the other end has sent, and this one has not been in reach to get."""
    apart_since: int | None = None
    dead: bool = False
    last_arrival: int = 0


class Network:
    def __init__(self, rng: Random, delay: int = 5) -> None:
        self.rng, self.delay = rng, delay
        self.now = 0
        self.recovering = 0.0
        """The share of failed links that come back."""
        self.blocked = False
        """While true, no new link opens."""
        self.ends: dict[tuple[NetworkedPhone, int], End] = {}
        self.due: list[tuple[int, int, NetworkedPhone, object, Json]] = []
        """Events for phones: when, in what order, for which phone, and for which of its pages."""
        self._serial = itertools.count()

    def post(self, phone: NetworkedPhone, event: Json, after: int = 1) -> None:
        heapq.heappush(self.due, (self.now + after, next(self._serial), phone, phone.app, event))

    def obey(self, phone: NetworkedPhone, order: Json) -> None:
        end, what = self.ends.get((phone, order["link"])), order["order"]
        if what in ("offer", "answer"):
            sdp = description(self.rng, "actpass" if what == "offer" else "active", phone.address)
            remote = _fingerprint(order["sdp"]) if "sdp" in order else None
            end = self.ends[phone, order["link"]] = End(phone, order["link"], _fingerprint(sdp))
            end.remote = remote
            self._report(end, {"what": "described", "sdp": sdp})
        elif what in ("listen", "ring"):
            names = ("listen", "ring") if what == "listen" else ("ring", "listen")
            self.ends[phone, order["link"]] = End(phone, order["link"], *names, None, 2**53)
        elif end and what == "accept" and (end.calling_until is None or phone.calls_again):
            end.remote, end.calling_until = _fingerprint(order["sdp"]), self.now + CALL_TIME
        elif end and what == "send":
            for frame in order["frames"]:
                self._send(end, {"what": "frame", "frame": frame})
        elif end and what == "close":
            self.close(end)
        if what != "send":
            self.settle()

    def close(self, end: End, *, heard: bool = True) -> None:
        """A page that is killed says nothing of it."""
        del self.ends[end.phone, end.number]
        if heard and end.phone.in_reach and end.other and end.other.phone.in_reach:
            self._send(end, {"what": "closed"})
        if end.other:
            end.other.dead = True

    def ends_of(self, phone: NetworkedPhone) -> list[End]:
        return [end for end in self.ends.values() if end.phone is phone]

    def settle(self) -> None:
        """Call it whenever a phone goes out of reach or comes back."""
        for end in list(self.ends.values()):
            if end.other:
                self._follow(end, end.other)
            elif end.calling_until and self.now <= end.calling_until and not self.blocked:
                self._try_to_open(end)

    def _try_to_open(self, end: End) -> None:
        for other in self.ends.values():
            matches = (other.own, other.remote) == (end.remote, end.own) and not other.other
            if matches and end.phone.in_reach and other.phone.in_reach and not end.other:
                end.other, other.other = other, end
                self._report(end, {"what": "opened"})
                self._report(other, {"what": "opened"})

    def _follow(self, end: End, other: End) -> None:
        if not (end.phone.in_reach and other.phone.in_reach):
            end.apart_since = self.now if end.apart_since is None else end.apart_since
            return
        failed = end.apart_since is not None and self.now - end.apart_since > FAILURE
        if failed and self.rng.random() >= self.recovering:
            end.dead = other.dead = True
        end.apart_since = other.apart_since = None
        while end.waiting and not end.dead:
            self._report(end, end.waiting.popleft())

    def _send(self, end: End, event: Json) -> None:
        if (other := end.other) and not (end.dead or other.dead):
            if end.phone.in_reach and other.phone.in_reach:
                self._report(other, event)
            else:
                other.waiting.append(event)

    def _report(self, end: End, event: Json) -> None:
        end.last_arrival = max(end.last_arrival, self.now + 2 + self.rng.randrange(self.delay))
        report = {"do": "link_report", "link": end.number} | event
        self.post(end.phone, report, end.last_arrival - self.now)
