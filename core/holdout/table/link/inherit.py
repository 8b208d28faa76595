"""The last step of a succession: the guest's links and the opened copy become a host."""

from collections.abc import Mapping, Sequence

from holdout.engine.game import Game
from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.link.vault import restore
from holdout.table.table import Table


def inherit(guest: Guest, items: Sequence[str], games: Mapping[str, Game]) -> Host:
    assert guest.membership
    device = guest.membership.device
    record, kept = restore(items, games)
    table = Table.restored(record, kept, str(kept["match"]))
    table.change_host(device)
    host = Host.resumed(guest.wires, table, kept)
    host.circle.host = device
    host.circle.term += 1
    greeted: set[str | None] = set()
    for link in list(host.wires.links.values()):
        if host.alive(link) and link.peer not in greeted:
            greeted.add(link.peer)
            link.peer = None
            host.opened(link)
        else:
            host.drop(link)
    return host
