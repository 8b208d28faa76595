"""A change of host: a guest's links and its opened copy become a host, and a host a guest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from holdout.engine.errors import Refusal
from holdout.engine.game import Game
from holdout.engine.plain import from_plain
from holdout.network.events import Superseded
from holdout.network.failover.sealed_copy import restore
from holdout.network.guest import Guest
from holdout.network.host import Host
from holdout.network.membership.table import Membership, Table
from holdout.network.messages import Profile
from holdout.runner.match_runner import MatchRunner, fresh_match_id


def take_over(guest: Guest, items: Sequence[str], games: Mapping[str, Game], date: int) -> Host:
    """The term is the `date`, so that of two guests who took over, the later one wins."""
    own = guest.membership
    assert own
    record, kept = restore(items, games)
    table = from_plain(Table, kept["circle"])
    if own.device not in table.guests():
        raise Refusal("copy_will_not_open")
    runner = MatchRunner.restored(record, kept, fresh_match_id())
    runner.seats.change_host(own.device, was=table.host, name=guest.uplink.person["name"])
    former, itself = table.members[table.host], table.members[own.device]
    former.gone = former.sits_out = former.knows_keys = True
    former.standby, former.retired, itself.gone = [], [], False
    table.host, table.term = own.device, max(table.term + 1, own.term + 1, date)
    itself.rekey(own.key)
    itself.standby, itself.retired = own.standby, own.retired
    table.renew_keys()
    transport = guest.transport
    host = Host(transport, table)
    host.open_match(runner, kept)
    host.dealer.deal.match = str(kept["match"])
    host.catch_up_with(own)
    for link in transport.all_links():
        if link.framer:
            link.become_peer()
            host.opened(link)
            if link is guest.uplink.link:
                transport.send(link, replace(own, host=own.device, term=table.term).supersede(link))
        elif not link.is_pending("spare"):
            transport.drop(link)
    return host


def step_down(
    host: Host, by: Superseded, person: Profile, known: Mapping[str, Membership]
) -> Guest:
    """Its links stay, and carry the codes by which it and its guests reach the new host."""
    transport = host.transport
    guest = Guest(transport, person, known)
    guest.roster.members = host.roster()
    guest.uplink.membership = own = host.table.membership()
    own.host, own.term = by.host, by.term
    for link in transport.all_links():
        if link.framer and link.peer and link.origin != "window":
            if link.use == "table":
                transport.send(link, {"type": "stepped_down"})
            link.become_peer()
            link.framer.limit = guest.limit
            if link.greeting and link.greeting["table"] == own.table:
                guest.uplink.greet(link, link.greeting)
        elif not (link.is_pending("spare") and link.peer == by.host):
            transport.drop(link)
    return guest
