"""Whole messages, once each and in order, over frames that may be lost, repeated or late.

A frame is `NUMBER ACKNOWLEDGED KIND TEXT`. Number 0 is a heartbeat. The kind is `+` for a part
with more to come, `j` for the end of JSON text, and `z` for the end of deflated JSON in base64.
"""

import base64
import re
import zlib
from collections import deque
from collections.abc import Mapping

from holdout.engine.errors import Refusal
from holdout.engine.json_text import inflate, read_json, write_json

FRAME_LIMIT = 12_000
"""Characters, all ASCII or at most 600 of them: under the 16 KiB that every browser carries."""
HEARTBEAT = 2_000
SILENCE = 8_000

_WINDOW = 32
_DEFLATE_FROM = 600
_FRAMES_A_SECOND = 100
_BURST = 2_000
_FRAME = re.compile(r"([0-9]{1,9}) ([0-9]{1,9}) ([-+jz]) (.*)", re.DOTALL)


class Line:
    """One end. `limit` is the longest message that it takes, inflated."""

    def __init__(self, limit: int, now: int) -> None:
        self.limit = limit
        self.heard_at = now
        self.frames: list[str] = []
        """To be sent."""
        self._waiting: deque[str] = deque()
        self._in_flight: dict[int, str] = {}
        self._numbered = 0
        self._moved_at = self._spoke_at = now
        self._received = 0
        self._early: dict[int, tuple[str, str]] = {}
        self._parts: list[str] = []
        self._allowance = _BURST

    def silent(self, now: int) -> bool:
        return now - self.heard_at > SILENCE

    def send(self, message: Mapping[str, object], now: int) -> None:
        text, kind = write_json(message), "j"
        if len(text) > _DEFLATE_FROM:
            text, kind = base64.b64encode(zlib.compress(text.encode())).decode(), "z"
        *parts, last = (text[at : at + FRAME_LIMIT] for at in range(0, len(text), FRAME_LIMIT))
        self._waiting += [*(f"+ {part}" for part in parts), f"{kind} {last}"]
        self._fill_window(now)

    def receive(self, frame: object, now: int) -> list[object]:
        """The messages that this frame completes. A `Refusal` means that the line is no good."""
        refill = (now - self.heard_at) * _FRAMES_A_SECOND // 1000
        self._allowance = min(_BURST, self._allowance + refill) - 1
        if self._allowance < 0:
            raise Refusal("too_many_messages")
        short = isinstance(frame, str) and len(frame) <= FRAME_LIMIT + 30
        if not (short and (parsed := _FRAME.fullmatch(str(frame)))):
            raise Refusal("data_is_damaged")
        self.heard_at = now
        number, acknowledged = int(parsed[1]), int(parsed[2])
        if self._received < number <= self._received + _WINDOW:
            self._early[number] = (parsed[3], parsed[4])
        messages = self._assemble()
        self._take_acknowledgement(acknowledged, now)
        if number and (number % (_WINDOW // 4) == 0):
            self._speak(0, "- ", now)
        return messages

    def tick(self, now: int) -> None:
        if now - self._spoke_at >= HEARTBEAT:
            self._speak(0, "- ", now)

    def _assemble(self) -> list[object]:
        messages = []
        while part := self._early.pop(self._received + 1, None):
            self._received += 1
            kind, text = part
            self._parts.append(text)
            if (len(self._parts) - 1) * FRAME_LIMIT > self.limit:
                raise Refusal("too_large", limit_kb=self.limit // 1000)
            if kind != "+":
                whole, self._parts = "".join(self._parts), []
                messages.append(
                    read_json(self._inflate(whole) if kind == "z" else whole, self.limit)
                )
        return messages

    def _inflate(self, text: str) -> bytes:
        try:
            packed = base64.b64decode(text)
        except ValueError:
            raise Refusal("data_is_damaged") from None
        return inflate(packed, self.limit)

    def _take_acknowledgement(self, acknowledged: int, now: int) -> None:
        left = {number: part for number, part in self._in_flight.items() if number > acknowledged}
        if len(left) < len(self._in_flight):
            self._in_flight, self._moved_at = left, now
        elif left and now - self._moved_at > 2 * HEARTBEAT:
            # Only in answer to a frame, so that a sleeping phone is not sent the same for ever.
            self._moved_at = now
            for number, part in left.items():
                self._speak(number, part, now)
        self._fill_window(now)

    def _fill_window(self, now: int) -> None:
        while self._waiting and len(self._in_flight) < _WINDOW:
            if not self._in_flight:
                self._moved_at = now
            self._numbered += 1
            self._in_flight[self._numbered] = part = self._waiting.popleft()
            self._speak(self._numbered, part, now)

    def _speak(self, number: int, part: str, now: int) -> None:
        self.frames.append(f"{number} {self._received} {part}")
        self._spoke_at = now
