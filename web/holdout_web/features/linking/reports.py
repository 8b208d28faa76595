"""What the shell reports back of the links, the relays and the ciphers."""

from collections.abc import Sequence

from holdout_web.features.linking import whisper_post
from holdout_web.features.linking.recovery import become_host
from holdout_web.features.linking.room import take_door
from holdout_web.features.linking.state import Linking, RelayState


def take_link_report(
    linking: Linking, link: int, what: str, sdp: str = "", frame: object = None, binding: str = ""
) -> None:
    if linking.endpoint:
        linking.transport.report(link, what, sdp, frame, binding)
    linking.farewells.transport.now = linking.transport.now
    linking.farewells.transport.report(link, what, sdp, frame, binding)


def take_frames(linking: Linking, frames: Sequence[tuple[int, object]]) -> None:
    """Those that came while Python was busy, by link. Everyone's news is then made once for all."""
    for link, frame in frames:
        take_link_report(linking, link, "frame", frame=frame)


def take_relay_state(linking: Linking, state: RelayState) -> None:
    linking.shell.relays = state


def take_relay_call(linking: Linking, line: str, call: str) -> None:
    """One that is not picked up runs out by itself."""
    if (host := linking.host) and line in host.relay_lines.lines():
        host.relay_lines.pick_up(line, call)
    elif (guest := linking.guest) and line in guest.uplink.lines():
        guest.uplink.take_call(line, call)
    else:
        linking.farewells.transport.now = linking.transport.now
        linking.farewells.pick_up(line, call)


def take_crypto_report(
    linking: Linking,
    crypto: str,
    epoch: str = "",
    key: str = "",
    public: str = "",
    shares: Sequence[str] = (),
    label: str = "",
    item: str = "",
    items: Sequence[str] = (),
) -> None:
    host, role = linking.host, linking.as_guest
    if crypto == "mint":
        take_door(linking, key, public)
    elif crypto == "whisper_keys":
        whisper_post.take_keys(linking, key, public)
    elif crypto == "seal_whisper":
        whisper_post.take_sealed(linking, label, item)
    elif crypto == "open_whisper":
        whisper_post.take_opened(linking, label, item)
    elif crypto == "forge" and host:
        host.copies.writer.forged(epoch, key, shares)
    elif crypto == "seal" and host:
        host.copies.writer.sealed(label, item)
    elif crypto == "open" and role and role.guest.election.candidacy:
        become_host(linking, role, items)
