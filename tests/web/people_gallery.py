"""The screens about who is at the table: a vacant seat, a newcomer, the history and the vote."""

import random

from drivers.air import NAMES, Air, close_sheets
from tests.network.test_linked_play import SHORT, play_out
from tests.network.test_vacancies import leave, remove


def people(language):
    air, names = Air(), ["Ann", "Maximilian Wolfgangs", "Sasha", "Sasha", "Emil"]
    host, *guests = (air.phone(name, language) for name in names)
    host.set_up("lifeboat", [], options=SHORT["lifeboat"])
    for guest in guests:
        air.admit(host, guest)
    host.tap("deal")
    air.run(4000)
    air.admit(host, watcher := air.phone(NAMES[6], language))
    leave(air, host, guests[0])
    yield "a vacant seat", host.html
    air.pair(host, late := air.phone("Zoe", language))
    yield "knock, a vacant seat", host.act(host.actions("ui")[1]).html
    yield "knock, another's seat", host.act(host.actions("ui")[1]).act(host.actions("ui")[2]).html
    host.act(host.actions("ui")[2]).act(host.actions("ui")[1]).tap("admit")
    air.run(2000)
    remove(air, host, guests[3])
    yield "a seat after a removal", host.html
    close_sheets(host)
    air.run()
    yield "a seat, with a watcher", host.send("panel", panel="seat", details={"seat": 4}).html
    close_sheets(host)
    yield "at the table", guests[1].tap("panel", panel="menu").tap("panel", panel="company").html
    close_sheets(guests[1])
    yield "the story of the seats", guests[1].send("panel", panel="story").html
    close_sheets(guests[1])
    play_out(air, [host, late.tap("look"), *guests[1:3]], random.Random(1))
    air.run(9000)
    host.tap("rematch").tap("remove_player", device=watcher.guest.membership.device)
    host.tap("go", route="rules/lifeboat").tap("propose", change={"weather": True})
    air.run()
    yield "results, a vote", late.html
    yield "a guest's vote", late.tap("panel", panel="guests_vote").html
    yield "options, a vote", guests[1].tap("to_lobby").tap("panel", panel="table_rules").html
    yield "shelf, namesakes", host.send("go", route="home").tap("go", route="shelf").html
    yield "remove a result", host.tap("panel", panel="results").tap("remove_result").html
