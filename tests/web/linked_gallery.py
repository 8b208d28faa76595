"""The screens of a linked table, for `gallery.py`."""

from drivers.air import Air, close_sheets, show_code, shown_code
from holdout.network.failover.election import HOST_GONE_AFTER

NAMES = ["Александра Петровна", "W" * 20, "Chen", "Dina", "Константин", "Fay"]


def _panel(phone, name):
    html = phone.tap("panel", panel=name).html
    phone.tap("back")
    return html


def _paste(phone, code):
    phone.tap("panel", panel="paste").fields["code"] = code
    return phone.tap("take_pasted_code")


def meeting(language):
    air = Air()
    host, guest = air.phone("", language), air.phone("", language)
    yield "making a code", show_code(host.set_up("lifeboat", [])).html
    air.run()
    yield "pair, with no name yet", host.html
    yield "join, name", guest.tap("join").html
    yield "join, scan", guest.send("type_own_name", value=NAMES[1]).html
    yield "you", _panel(guest, "you")
    yield "paste", _panel(guest, "paste")
    _paste(guest, shown_code(host.send("type_own_name", value=NAMES[0])))
    air.run()
    yield "join, show", guest.html
    yield "connecting", _paste(host, shown_code(guest)).html
    air.run()
    yield "knock", host.html
    yield "join, digits", guest.html
    yield "names, one guest", host.tap("admit").tap("back").html
    for name in NAMES[2:]:
        air.admit(host, air.phone(name, language))
    show_code(host)
    air.run()
    yield "pair, joined", host.html
    late = air.phone("Gus", language).tap("join").send("device", camera=False)
    yield "join, no camera", late.html
    air.network.blocked = True
    air.meet(host, late.send("device", camera=True))
    air.run(17_000)
    yield "trouble", host.html


def room(language):
    air = Air()
    host = air.phone("", language).set_up("lifeboat", [])
    yield "room, before", host.tap("invite").html
    yield "room, reaching", host.tap("open_room").html
    air.run(1000)
    link = shown_code(host)
    yield "room, with no name yet", host.html
    yield "room, relays", host.send("panel", panel="internet").html
    host.tap("back")
    guest = air.phone("", language).start(None, link.partition("#")[2])
    yield "invited", guest.html
    air.lock(host.send("type_own_name", value=NAMES[0]))
    air.network.blocked = True
    air.follow(guest, link, NAMES[4])
    air.run(12_000)
    yield "invited, unanswered", guest.html
    air.unlock(host)
    for name in NAMES[1:4]:
        air.follow(air.phone("", language), link, name)
    air.run(10_000)
    yield "room, joined", host.tap("back").tap("invite").html
    yield "room, phones", _panel(host, "phones")
    yield "room, lobby", guest.html
    screen = air.phone("", language).start(None, link.partition("#")[2])
    screen.tap("enter_room", screen=True)
    air.run(3000)
    yield "screen, lobby", screen.html
    guest.tap("panel", panel="table_rules").tap("propose", change={"weather": True})
    air.run(1000)
    yield "screen, a vote", screen.html
    yield "room, closed", host.tap("set_door").html
    late = air.follow(air.phone("", language), link, "Gus")
    air.run(2000)
    yield "invited, turned away", late.html
    air.relays.down = True
    air.reload(guest)
    air.run(2000)
    yield "room, no relay", host.html
    yield "room, a guest with no relay", guest.html


def lobby(language):
    air = Air()
    host, *guests = (air.phone(name, language) for name in NAMES[:4])
    host.set_up("lifeboat", [NAMES[0], "Fay"], ["normal"])
    for guest in guests:
        air.admit(host, guest)
    air.lock(guests[2])
    air.pair(host, twin := air.phone("Fay", language))
    close_sheets(host)
    yield "names, linked", host.html
    yield "names, in order", host.tap("ui", ui={"ordering": True}).html
    yield "phones", _panel(host.tap("ui", ui={"ordering": None}), "phones")
    yield "lobby", guests[0].html
    yield "lobby, a namesake", twin.html
    guests[0].tap("panel", panel="table_rules")
    yield "lobby, rules", guests[0].html
    guests[0].tap("propose", change={"weather": True})
    air.run()
    guests[1].tap("vote", aye=False)
    air.run()
    yield "lobby, a vote", guests[1].html
    yield "vote, linked", _panel(host, "vote")
    host.tap("back")
    air.run()
    yield "home, at a table", host.html
    yield "lobby, no game", guests[0].html


def secrets(air, host, guests):
    close_sheets(*guests)
    air.lock(guests[3])
    air.run()
    host.act({"do": "export_match"})
    air.run()
    yield "permission", guests[0].html
    guests[0].tap("answer_request", granted=True)
    air.run()
    yield "asking", host.html
    for guest in guests[1:3]:
        guest.tap("answer_request", granted=True)
    air.run()
    yield "asking, one is away", host.html
    host.tap("go_on_unasked")
    air.run()
    yield "cards were opened", guests[1].html
    for speaker, to in ((guests[0], 3), (guests[2], 1), (guests[0], 4)):
        speaker.fields["text"] = "Row with me, and I will steer you clear of the sharks"
        speaker.act({"do": "whisper", "seat": speaker.active.seat, "to": to, "field": "text"})
        air.run()
    yield "talk, with whispers", guests[0].tap("panel", panel="talk").html
    yield "whispers", _panel(guests[0], "whispers")
    close_sheets(guests[0])
    air.unlock(guests[3])
    air.run(2000)


def linked_play(language):
    air = Air()
    host, *guests = phones = [air.phone(name, language) for name in NAMES[:5]]
    host.set_up("lifeboat", [])
    for guest in guests:
        air.admit(host, guest)
    host.tap("deal")
    air.run(4000)
    while host.active.mirror.shown["asked"]:
        host.answer()
    air.run()
    [mover] = (phone for phone in guests if phone.active.mirror.shown["asked"])
    mover.send("setting", name="second_thoughts", value=True)
    yield "second thoughts", mover.tap("moves").html
    air.lock(mover.tap("take_back").tap("hush"))
    air.run()
    yield "a phone is needed", host.html
    yield "absent", _panel(host, "absent")
    air.unlock(mover)
    air.run(2000)
    yield "on its way", mover.send("setting", name="second_thoughts", value=False).tap("moves").html
    air.pair(guests[0], late := air.phone("Fay", language))
    yield "a knock in a game", host.html
    yield "knock, seats", host.tap("panel", panel="knock").act(host.actions("ui")[1]).html
    host.act(host.actions("ui")[1]).tap("admit")
    air.run()
    yield "lobby, a game is on", late.html
    yield from secrets(air, host, guests)
    air.switch_off(phones[0])
    air.run(HOST_GONE_AFTER + 5000)
    yield "no host", guests[1].html
    yield "host gone", guests[1].tap("panel", panel="host_gone").html
    yield "standing", guests[1].tap("take_part_in_election", act="stand").html
    air.run(4000)
    yield "consent", _panel(guests[2], "host_gone")
    air.reload(guests[3])
    yield "links lost", guests[3].html
