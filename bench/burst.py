"""What it costs a host when sixteen guests move at the same moment, on CPython."""

import time
from collections.abc import Sequence
from random import Random
from statistics import median
from unittest.mock import patch

from bench.figure import Figure
from drivers.air import Air
from drivers.network import NetworkedPhone

GUESTS = 16
ROUNDS = 5
BUSY = 10
"""Milliseconds. No phone deals with a move sooner."""


def burst() -> list[Figure]:
    together, alone = [], []
    for number in range(ROUNDS):
        air, chance = Air(number), Random(number)
        host, guests = crowded_town(air)
        air.busy = BUSY
        together.append(host_time(air, host, guests, chance))
        alone.append(host_time(air, host, [guests[number]], chance))
    name = f"The host's time for {GUESTS} guests' moves at once, World of Anarchy"
    return [Figure(name, median(together), median(alone), "ms", "one such move", 4)]


def crowded_town(air: Air) -> tuple[NetworkedPhone, list[NetworkedPhone]]:
    host, guests = air.phone("Host"), [air.phone(f"Guest {n}") for n in range(GUESTS)]
    host.set_up("anarchy", [], options={"timed": False})
    for guest in guests:
        air.admit(host, guest)
        if guest is guests[0]:
            host.tap("remove_player", row=0)  # The host only runs the table.
    host.tap("deal")
    air.until(lambda: all(guest.active for guest in guests))
    air.run(30_000)
    return host, guests


def host_time(
    air: Air, host: NetworkedPhone, movers: Sequence[NetworkedPhone], chance: Random
) -> float:
    """Each shows a card to the town, so there is news for everyone."""
    steps, spent, handle = len(host.record.entries), [], host.app.handle

    def timed(event: str) -> str:
        start = time.process_time()
        reply = handle(event)
        spent.append(time.process_time() - start)
        return reply

    for guest in movers:
        show_a_card(guest, chance)
    with patch.object(host.app, "handle", timed):
        air.run(50)
    assert len(host.record.entries) == steps + len(movers)
    air.run(2_000)
    return 1000 * sum(spent)


def show_a_card(guest: NetworkedPhone, chance: Random) -> None:
    active = guest.active
    assert active
    view = active.mirror.view(seat := active.seat)
    shows = [move for move in view["moves"] if move["type"] == "show"]
    move = chance.choice([move for move in shows if move.get("to") is None])
    tapped = [[seat, move, active.game.question(view, move)]]
    guest.act({"do": "moves", "moves": tapped, "viewer": seat, "considered": True})
