"""What the shell reports back of the links, the ciphers and a guest's stored rows."""

from collections.abc import Mapping, Sequence

from holdout.games import GAMES
from holdout.table.journal import Journal
from holdout.table.link.guest import Guest
from holdout.table.link.inherit import inherit
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.sitting import Hosting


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
        _become_host(linking, guest, items)


def recall_visit(linking: Linking, match: str, rows: Mapping[str, object] | None) -> None:
    if (visiting := linking.visiting) and visiting.match == match:
        visiting.recall(rows or {})


def _become_host(linking: Linking, guest: Guest, items: Sequence[str]) -> None:
    play = linking.play
    linking.connection.station = host = inherit(guest, items, GAMES)
    assert host.table
    if play.sitting:
        play.library.delete(play.sitting.match)
    play.sit_down(Hosting(host.table, Journal()))
    linking.window.say(linking.t("you-are-the-host"))
