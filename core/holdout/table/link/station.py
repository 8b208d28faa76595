"""What host and guest have in common: links, made from codes and carrying checked messages.

A station touches no network. It leaves `orders` for whatever does, and is told what came of them.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from holdout.engine.errors import Refusal
from holdout.table.link.codes import TICKET_SIZE, Code, from_description, to_description
from holdout.table.link.line import SILENCE, Line
from holdout.table.link.link import Link
from holdout.table.link.messages import Message, check_message
from holdout.table.link.notices import BadLink, Notice
from holdout.table.link.orders import LinkOrder, VaultOrder

CONNECT_TIME = 15_000
"""How long a link has to open once both codes are in."""
ABANDON_TIME = 600_000
"""A link that has been silent or unanswered this long is closed."""
LINK_LIMIT = 48


@dataclass
class Wires:
    """The links of one phone. They outlive a station, as when a guest becomes the host."""

    links: dict[int, Link] = field(default_factory=dict)
    orders: list[LinkOrder | VaultOrder] = field(default_factory=list)
    now: int = 0
    made: int = 0
    ticked_at: int = 0
    woke_at: int = 0


class Station:
    limit: int
    """The longest message that it takes."""

    def __init__(self, wires: Wires) -> None:
        self.wires = wires
        self.notices: list[Notice] = []

    @property
    def now(self) -> int:
        return self.wires.now

    def offer(self, when_coded: Callable[[Link], None] | None, *, by_hand: bool = False) -> Link:
        link = self._new_link(secrets.token_hex(TICKET_SIZE), when_coded, by_hand)
        self.wires.orders.append({"order": "offer", "link": link.number})
        return link

    def answer(
        self, offer: Code, when_coded: Callable[[Link], None] | None, *, by_hand: bool = False
    ) -> Link:
        if not offer.is_offer:
            raise Refusal("code_is_an_answer")
        link = self._new_link(offer.ticket, when_coded, by_hand)
        link.other = offer
        sdp = to_description(offer)
        self.wires.orders.append({"order": "answer", "link": link.number, "sdp": sdp})
        return link

    def accept(self, answer: Code, among: Callable[[Link], bool] = lambda link: True) -> Link:
        if answer.is_offer:
            raise Refusal("code_is_an_offer")
        for link in self.wires.links.values():
            if link.ticket == answer.ticket and link.own and not link.other and among(link):
                link.other, link.give_up_at = answer, self.now + CONNECT_TIME
                sdp = to_description(answer)
                self.wires.orders.append({"order": "accept", "link": link.number, "sdp": sdp})
                return link
        raise Refusal("code_is_stale")

    def drop(self, link: Link) -> None:
        if self.wires.links.pop(link.number, None):
            self._flush(link)
            self.wires.orders.append({"order": "close", "link": link.number})
            self.lost(link)

    def hang_up(self) -> None:
        for link in list(self.wires.links.values()):
            self.drop(link)

    def send(self, link: Link | None, message: Message) -> None:
        if link and link.line and link.number in self.wires.links:
            link.line.send(message, self.now)
            self._flush(link)

    def alive(self, link: Link | None) -> bool:
        return bool(link and link.line and not link.line.silent(self.now))

    def report(self, number: int, what: str, sdp: str = "", frame: object = None) -> None:
        """What became of an order: a link is `described`, `opened`, `closed`, or has a `frame`."""
        if not (link := self.wires.links.get(number)):
            return
        try:
            match what:
                case "described":
                    link.own = from_description(sdp, link.ticket)
                    if link.when_coded:
                        link.when_coded(link)
                case "opened" if not link.line:
                    link.line = Line(self.limit, self.now)
                    self.opened(link)
                case "frame" if link.line:
                    for message in link.line.receive(frame, self.now):
                        if link.number in self.wires.links:
                            self.hear(link, check_message(message))
                    self._flush(link)
                case "closed":
                    self.drop(link)
                case _:
                    pass
        except Refusal as refusal:
            self.notices.append(BadLink(link, refusal))
            self.drop(link)

    def tick(self) -> None:
        wires = self.wires
        if self.now - wires.ticked_at > SILENCE:
            wires.woke_at = self.now
        wires.ticked_at = self.now
        for link in list(wires.links.values()):
            due = link.give_up_at
            if link.line:
                # After a sleep, the silence may have been this phone's own.
                due = max(link.line.heard_at + ABANDON_TIME, wires.woke_at + 2 * CONNECT_TIME)
            if self.now > due:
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

    def _flush(self, link: Link) -> None:
        if link.line and link.line.frames:
            frames, link.line.frames = link.line.frames, []
            self.wires.orders.append({"order": "send", "link": link.number, "frames": frames})
