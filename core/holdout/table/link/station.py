"""What host and guest have in common: links, made from codes and carrying checked messages.

A station touches no network. It leaves `orders` for whatever does, and is told what came of them.
"""

import hashlib
import hmac
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from holdout.engine.errors import Refusal
from holdout.table.link.codes import TICKET_SIZE, Code, from_description, to_description
from holdout.table.link.line import Line
from holdout.table.link.messages import check_message

Message = dict[str, Any]

CONNECT_TIME = 15_000
"""How long a link has to open once both codes are in."""
ABANDON_TIME = 600_000
"""A link that has been silent or unanswered this long is closed."""
LINK_LIMIT = 48


@dataclass(eq=False)
class Link:
    number: int
    ticket: str
    when_coded: Callable[["Link"], None] | None
    give_up_at: int
    own: Code | None = None
    other: Code | None = None
    line: Line | None = None
    peer: str | None = None
    """The device at the other end, once that is known."""
    by_hand: bool = False
    """Its codes pass between people, not over other links."""

    def proof(self, key: str, role: str) -> str:
        """Shows that a key is known, in a way that is worth nothing on any other link."""
        return sign(key, role, self._binding())

    def check_digits(self) -> str:
        """The same at both ends, unless someone stands in between."""
        return f"{int(hashlib.sha256(self._binding().encode()).hexdigest(), 16) % 10_000:04}"

    def _binding(self) -> str:
        return " ".join(sorted(code.fingerprint for code in (self.own, self.other) if code))


def sign(key: str, *parts: str) -> str:
    return hmac.new(key.encode(), " ".join(parts).encode(), "sha256").hexdigest()[:32]


def agrees(proof: str | None, expected: str) -> bool:
    return hmac.compare_digest(proof or "", expected)


@dataclass
class Wires:
    """The links of one phone. They outlive a station, as when a guest becomes the host."""

    links: dict[int, Link] = field(default_factory=dict)
    orders: list[dict[str, Any]] = field(default_factory=list)
    now: int = 0
    made: int = 0


class Station:
    limit: int
    """The longest message that it takes."""

    def __init__(self, wires: Wires) -> None:
        self.wires = wires
        self.notices: list[dict[str, Any]] = []
        """What the player should hear of. Each has a `notice`."""

    @property
    def now(self) -> int:
        return self.wires.now

    def offer(self, when_coded: Callable[[Link], None] | None, *, by_hand: bool = False) -> Link:
        link = self._new_link(secrets.token_hex(TICKET_SIZE), when_coded, by_hand)
        self._order("offer", link)
        return link

    def answer(
        self, offer: Code, when_coded: Callable[[Link], None] | None, *, by_hand: bool = False
    ) -> Link:
        if not offer.is_offer:
            raise Refusal("code_is_an_answer")
        link = self._new_link(offer.ticket, when_coded, by_hand)
        link.other = offer
        self._order("answer", link, sdp=to_description(offer))
        return link

    def accept(self, answer: Code, among: Callable[[Link], bool] = lambda link: True) -> Link:
        if answer.is_offer:
            raise Refusal("code_is_an_offer")
        for link in self.wires.links.values():
            if link.ticket == answer.ticket and link.own and not link.other and among(link):
                link.other, link.give_up_at = answer, self.now + CONNECT_TIME
                self._order("accept", link, sdp=to_description(answer))
                return link
        raise Refusal("code_is_stale")

    def drop(self, link: Link) -> None:
        if self.wires.links.pop(link.number, None):
            self._flush(link)
            self._order("close", link)
            self.lost(link)

    def hang_up(self) -> None:
        for link in list(self.wires.links.values()):
            self.drop(link)

    def send(self, link: Link | None, name: str, /, **fields: Any) -> None:
        if link and link.line and link.number in self.wires.links:
            link.line.send({"type": name, **fields}, self.now)
            self._flush(link)

    def alive(self, link: Link | None) -> bool:
        return bool(link and link.line and not link.line.silent(self.now))

    def report(self, event: dict[str, Any]) -> None:
        """What became of an order: a link is `described`, `opened`, `closed`, or has a `frame`."""
        if not (link := self.wires.links.get(event["link"])):
            return
        try:
            match event["what"]:
                case "described":
                    link.own = from_description(event["sdp"], link.ticket)
                    if link.when_coded:
                        link.when_coded(link)
                case "opened" if not link.line:
                    link.line = Line(self.limit, self.now)
                    self.opened(link)
                case "frame" if link.line:
                    for message in link.line.receive(event["frame"], self.now):
                        if link.number in self.wires.links:
                            self.hear(link, check_message(message))
                    self._flush(link)
                case "closed":
                    self.drop(link)
                case _:
                    pass
        except Refusal as refusal:
            self.notices.append({"notice": "bad_link", "link": link, "refusal": refusal})
            self.drop(link)

    def tick(self) -> None:
        for link in list(self.wires.links.values()):
            if self.now > (link.line.heard_at + ABANDON_TIME if link.line else link.give_up_at):
                self.drop(link)
            elif link.line:
                link.line.tick(self.now)
                self._flush(link)

    def opened(self, link: Link) -> None:
        raise NotImplementedError

    def hear(self, link: Link, message: Message) -> None:
        """Raise a `Refusal` to close the link."""
        raise NotImplementedError

    def lost(self, link: Link) -> None:
        raise NotImplementedError

    def _new_link(
        self, ticket: str, when_coded: Callable[[Link], None] | None, by_hand: bool
    ) -> Link:
        wires = self.wires
        if len(wires.links) >= LINK_LIMIT:
            self.drop(min(wires.links.values(), key=lambda link: (self.alive(link), link.number)))
        wires.made += 1
        patience = ABANDON_TIME if by_hand else 2 * CONNECT_TIME
        link = Link(wires.made, ticket, when_coded, self.now + patience, by_hand=by_hand)
        wires.links[link.number] = link
        return link

    def _order(self, order: str, link: Link, **details: Any) -> None:
        self.wires.orders.append({"order": order, "link": link.number, **details})

    def _flush(self, link: Link) -> None:
        if link.line and link.line.frames:
            self._order("send", link, frames=link.line.frames)
            link.line.frames = []
