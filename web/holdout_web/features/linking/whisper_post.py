"""Carries whispers between two phones, sealed so that the host's, which passes them on, learns
only who whispered to whom. A sender repeats each until its receipt comes.
"""

import base64
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from typing_extensions import TypedDict

from holdout.engine.errors import Refusal
from holdout.engine.files.json_text import read_json, write_json
from holdout.engine.talk.speaking import CHATS_A_DAY, chat_text
from holdout.engine.talk.words import TEXT_LIMIT
from holdout.engine.validation import STRICT, Limits, validate
from holdout.network.messages import SealedWhisper, Text
from holdout.runner.news import Seat
from holdout_web.features.library.whispers import Whisper
from holdout_web.features.linking.as_guest import is_on
from holdout_web.features.linking.state import WHISPER_KEYS, Linking
from holdout_web.features.play.active_match import ActiveMatch

REPEAT_AFTER = 5_000
PADDED = 1_920
"""Bytes. Every whisper seals to one size, which the longest text and names fit."""


class _Content(TypedDict):
    __pydantic_config__ = STRICT  # pyright: ignore[reportGeneralTypeIssues]
    identity: str
    seat: Seat
    to: Seat
    names: Annotated[list[Text], Limits(min_length=2, max_length=2)]
    text: Annotated[str, Limits(max_length=TEXT_LIMIT)]


def tend_whispers(linking: Linking) -> None:
    """After every event: make this phone's key known, and send what has not been received."""
    status, post = linking.status, linking.whisper_post
    if not (active := _tables_match(linking)) or linking.screen or not status.people:
        return
    if not (keys := post.keys):
        if not post.minting:
            post.minting = True
            linking.transport.orders.append({"crypto": "whisper_keys"})
        return
    if host := linking.host:
        host.table.members[host.table.host].whisper_key = keys["public"]
    elif guest := linking.guest:
        guest.declare({"type": "whisper_key", "public": keys["public"]})
    now, whispers = linking.device.now, linking.play.library.whispers.of(active.identity)
    for whisper in whispers.values():
        if whisper.state == "sending" and now >= post.repeat_at.get(whisper.id, 0):
            _seal(linking, keys["key"], whisper)


def take_keys(linking: Linking, key: str, public: str) -> None:
    linking.whisper_post.keys = {"key": key, "public": public}
    linking.put(WHISPER_KEYS, linking.whisper_post.keys)


def take_sealed(linking: Linking, label: str, item: str) -> None:
    if item:
        sender, to, number = label.split()
        _send(linking, sender, to, number, item)


def hear_whisper(linking: Linking, message: SealedWhisper) -> None:
    active, keys = _tables_match(linking), linking.whisper_post.keys
    sender = linking.status.people.get(message["sender"])
    if not (active and keys and sender):
        return
    whispers = linking.play.library.whispers
    known = whispers.of(active.identity).get(message["id"])
    if message["sealed"]:
        linking.transport.orders.append(
            {
                "crypto": "open_whisper",
                "key": keys["key"],
                "public": sender.get("whisper_key", ""),
                "label": f"{message['sender']} {message['to']} {message['id']}",
                "item": message["sealed"],
            }
        )
    elif known and known.sent and known.device == message["sender"]:
        whispers.keep(replace(known, state="delivered"))
        linking.window.changed = True


def take_opened(linking: Linking, label: str, item: str) -> None:
    """What does not open, or is not from a seat of that phone to one of this, gets no receipt."""
    sender, own, number = label.split()
    if not (active := _tables_match(linking)):
        return
    whispers, day = linking.play.library.whispers, active.mirror.any_view["day"]
    so_far = whispers.of(active.identity)
    with suppress(Refusal):
        said: _Content = validate(_Content, read_json(base64.b64decode(item), 2 * PADDED))
        seat, to, text = said["seat"], said["to"], chat_text(said["text"])
        seated = _is_at(linking, seat, sender) and _is_at(linking, to, own)
        today = sum((each.seat, each.day) == (seat, day) for each in so_far.values())
        fits = seated and said["identity"] == active.identity and today < CHATS_A_DAY
        if fits and number not in so_far:
            facts = (active.identity, seat, to, said["names"], text, day, linking.device.date)
            whispers.keep(Whisper(number, *facts, sender, "unread"))
    if number in whispers.of(active.identity):
        _send(linking, own, sender, number, "")


def _tables_match(linking: Linking) -> ActiveMatch | None:
    """Wherever in the app this phone's player is."""
    if (guest := linking.guest) and guest.connected and is_on(guest):
        attended = linking.attended
        return attended if attended and attended.visit is guest.visit else None
    return linking.play.hosted if linking.host and linking.host.runner else None


def _is_at(linking: Linking, seat: int, device: str) -> bool:
    person = linking.status.people.get(device)
    return person is not None and seat in person.get("seats", ())


def _seal(linking: Linking, key: str, whisper: Whisper) -> None:
    status = linking.status
    hearer = status.people.get(whisper.device)
    awake = hearer and hearer["status"] in ("here", "elsewhere")
    public = hearer and hearer.get("whisper_key")
    if not (awake and public and _is_at(linking, whisper.to, whisper.device)):
        return
    content: _Content = {
        "identity": whisper.identity,
        "seat": whisper.seat,
        "to": whisper.to,
        "names": whisper.names,
        "text": whisper.text,
    }
    linking.whisper_post.repeat_at[whisper.id] = linking.device.now + REPEAT_AFTER
    linking.transport.orders.append(
        {
            "crypto": "seal_whisper",
            "key": key,
            "public": public,
            "label": f"{status.own_id} {whisper.device} {whisper.id}",
            "item": base64.b64encode(write_json(content).encode().ljust(PADDED)).decode(),
        }
    )


def _send(linking: Linking, sender: str, to: str, number: str, sealed: str) -> None:
    if endpoint := linking.endpoint:
        endpoint.pass_whisper(
            {"type": "whisper", "sender": sender, "to": to, "id": number, "sealed": sealed}
        )
