"""What the shell reports back of the links, the ciphers and a guest's stored rows."""

from collections.abc import Mapping, Sequence

from holdout_web.features.linking.recovery import become_host
from holdout_web.features.linking.state import Linking


def take_link_report(
    linking: Linking, link: int, what: str, sdp: str = "", frame: object = None
) -> None:
    if station := linking.connection.station:
        station.report(link, what, sdp, frame)


def take_vault_report(
    linking: Linking,
    vault: str,
    epoch: str = "",
    key: str = "",
    shares: Sequence[str] = (),
    label: str = "",
    item: str = "",
    items: Sequence[str] = (),
) -> None:
    host, guest = linking.host, linking.guest
    if vault == "forge" and host:
        host.copies.forged(epoch, key, shares)
    elif vault == "seal" and host:
        host.copies.sealed(label, item)
    elif vault == "open" and guest and guest.succession.standing:
        become_host(linking, guest, items)


def recall_visit(linking: Linking, match: str, rows: Mapping[str, object] | None) -> None:
    if (attended := linking.attended) and attended.match == match:
        attended.recall(rows or {})
