"""A change of host: a guest's links and its opened copy become a host, and a host a guest."""

from collections.abc import Mapping, Sequence

from holdout.engine.game import Game
from holdout.engine.plain import from_plain
from holdout.table.link.circle import Circle, Membership
from holdout.table.link.guest import Guest
from holdout.table.link.host import Host
from holdout.table.link.messages import Person, supersede
from holdout.table.link.notices import Superseded
from holdout.table.link.vault import restore
from holdout.table.table import Table, fresh_match_id


def inherit(guest: Guest, items: Sequence[str], games: Mapping[str, Game], date: int) -> Host:
    """The term is the `date`, so that of two guests who took over, the later one wins."""
    own = guest.membership
    assert own
    record, kept = restore(items, games)
    circle = from_plain(Circle, kept["circle"])
    table = Table.restored(record, kept, fresh_match_id())
    table.change_host(own.device, was=circle.host)
    circle.host, circle.term = own.device, max(circle.term + 1, own.term + 1, date)
    host = Host(guest.wires, circle)
    host.seat(table, kept)
    host.deal.match = str(kept["match"])
    for link in list(host.wires.links.values()):
        if link.line:
            link.role = "peer"
            host.opened(link)
            if link is guest.host_link:
                host.send(link, supersede(circle.membership(), link.proof(own.key, "superseded")))
        elif link.role != "spare":
            host.drop(link)
    return host


def abdicate(host: Host, by: Superseded, person: Person, known: Mapping[str, Membership]) -> Guest:
    """Its links stay, and carry the codes by which it and its guests reach the new host."""
    guest = Guest(host.wires, person, known)
    guest.roster = host.roster()
    guest.membership = own = host.circle.membership()
    own.host, own.term = by.host, by.term
    for link in list(host.wires.links.values()):
        if link.line and link.peer and link.role != "window":
            if link.role == "table":
                guest.send(link, {"type": "stepped_down"})
            link.role, link.line.limit = "peer", guest.limit
            if link.greeting and link.greeting["circle"] == own.circle:
                guest.greet(link, link.greeting)
        elif (link.role, link.peer) != ("spare", by.host):
            guest.drop(link)
    return guest
