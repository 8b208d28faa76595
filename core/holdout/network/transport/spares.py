"""Links that are arranged while two phones are in touch, and started only when they are not.

The answerer is given no address, and the offerer keeps the answer without applying it, so neither
browser's clock runs. Each side has one of its own to start, because a call is lost on a sleeping
phone: the last to wake gets through.
"""

from holdout.network.messages import LinkCode
from holdout.network.transport.codes import read_code
from holdout.network.transport.link import Link
from holdout.network.transport.transport import CONNECT_TIME, Transport

GRACE = 900
"""After waking, for the old link to answer if it can."""
CALL_AGAIN = CONNECT_TIME + 5_000
_ARRANGE_AGAIN = 4 * CONNECT_TIME


class Spares:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._arranged: dict[str, tuple[int, int]] = {}
        """By peer: over which link a spare was last offered, and when."""

    def tend(self, peer: str, live: Link | None) -> None:
        """At every tick, for each phone that this one is to stay in touch with."""
        if live and (live.origin == "window" or (live.relayed and self._transport.alive(live))):
            return
        if live and live.framer and self._transport.alive(live) and not live.framer.in_doubt:
            self._refill(peer, live)
        elif spare := next(iter(self._held(peer)), None):
            self._call(spare, live)

    def hear(self, live: Link, message: LinkCode) -> None:
        transport, code = self._transport, read_code(message["code"])
        others = [link for link in self._waiting(live.peer) if bool(link.beside) != code.is_offer]
        if code.is_offer:
            tell = transport.code_sender(live, "spare")
            spare = transport.answer("spare", code.without_addresses(), tell)
            spare.peer = live.peer
        elif spare := next((link for link in others if link.ticket == code.ticket), None):
            spare.other = code
            self._arranged.pop(live.peer or "", None)
        else:
            return
        spare.give_up_at = None
        for old in others:
            if old is not spare:
                transport.drop(old)

    def _waiting(self, peer: str | None) -> list[Link]:
        return [
            link
            for link in self._transport.pending("spare")
            if link.peer == peer and not link.framer
        ]

    def _held(self, peer: str) -> list[Link]:
        return [link for link in self._waiting(peer) if link.beside and link.other]

    def _refill(self, peer: str, live: Link) -> None:
        """A new link may lead to a new page, which has none of the old spares."""
        transport = self._transport
        if any(s.beside == live.number and s.called_at is None for s in self._held(peer)):
            return
        over, when = self._arranged.get(peer, (0, 0))
        if over != live.number or transport.now - when > _ARRANGE_AGAIN:
            self._arranged[peer] = (live.number, transport.now)
            spare = transport.offer("spare", transport.code_sender(live, "spare"))
            spare.peer, spare.beside = peer, live.number

    def _call(self, spare: Link, live: Link | None) -> None:
        """A phone that said it would sleep is left to call first: Firefox can call only once."""
        transport, last = self._transport, spare.called_at
        if transport.attention == "asleep" or transport.now - transport.woke_at < GRACE:
            return
        if last is not None:
            due = transport.woke_at > last or transport.now - last >= CALL_AGAIN
        elif live and live.framer and live.attention == "asleep":
            due = transport.woke_at > live.framer.heard_at - CALL_AGAIN
        else:
            due = True
        if due:
            transport.call_out(spare)
