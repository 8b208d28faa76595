"""A link through the relays gives way to a direct one, whose codes it carries."""

from contextlib import suppress

from holdout.engine.errors import Refusal
from holdout.network.messages import LinkCode
from holdout.network.transport.codes import read_code
from holdout.network.transport.link import Link
from holdout.network.transport.transport import CONNECT_TIME, Transport

_FIRST_PAUSE = 3 * CONNECT_TIME
_LONGEST_PAUSE = 600_000


class DirectLinks:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport
        self._over: Link | None = None
        self._next_at = self._pause = 0

    def tend(self, live: Link | None) -> None:
        """The guest tries at once, and then less and less often."""
        transport = self._transport
        if not (live and live.relayed and transport.alive(live)):
            return
        if live is not self._over:
            self._over, self._next_at, self._pause = live, transport.now, _FIRST_PAUSE
        if transport.now >= self._next_at:
            self._next_at = transport.now + self._pause
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)
            transport.offer("direct", transport.code_sender(live, "direct"))

    def hear(self, live: Link, message: LinkCode) -> None:
        transport, code = self._transport, read_code(message["code"])
        if not code.is_offer:
            with suppress(Refusal):  # The offer has run out meanwhile.
                transport.accept(code, lambda link: link.is_pending("direct"))
            return
        for old in transport.pending("direct"):
            if old.peer == live.peer:
                transport.drop(old)
        transport.answer("direct", code, transport.code_sender(live, "direct")).peer = live.peer
