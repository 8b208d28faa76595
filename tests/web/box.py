"""Playing with the box, through its screens."""

import base64

from drivers.air import NAMES
from drivers.headless_phone import HeadlessPhone

CREW = ["lauren", "stephen", "captain", "mate", "frenchy", "kid"]


def at_the_box(language="en", phone=None):
    return (phone or HeadlessPhone(language)).tap("go", route="box/lifeboat")


def at_the_sheet(language="en", phone=None):
    return at_the_box(language, phone).tap("go", route="box/lifeboat/sheet")


def give_loyalties(phone):
    """Each one's friend sits one place before them, and their enemy two."""
    crew = phone.phone.box.sheet.crew
    while asked := phone.actions("give_loyalty"):
        place = crew.index(asked[0]["character"])
        phone.tap("give_loyalty", card=crew[place - 1 - (asked[0]["loyalty"] == "enemy")])
    return phone


def filled_in(phone):
    give_loyalties(phone).tap("turn_fate", character="mate")
    return phone.tap("count_treasure", character="kid", card="jewels")


def type_names(phone, names=NAMES):
    for character, name in zip(phone.phone.box.sheet.crew, names, strict=False):
        phone.send("name_player", character=character, value=name)
    return phone


def recorded(phone, names=NAMES):
    phone.tap("go", route="box/lifeboat/result").tap("record_sheet")
    return type_names(phone, names).tap("record_sheet")


def word_a_rule(phone, wording):
    [opener] = (a for a in phone.actions("panel") if a["panel"].endswith("own_rule"))
    phone.act(opener).fields["own_rule"] = wording
    return phone.act((phone.actions("move_own_rule") or phone.actions("propose_own_rule"))[0])


def put(phone, **details):
    """Tap the control that opens a show of hands with these details."""
    offered = phone.actions("panel", panel="show_of_hands")
    return phone.act(next(a for a in offered if details.items() <= a["details"].items()))


def raise_hands(phone, ayes, noes):
    for count in range(ayes):
        put(phone, ayes=count + 1)
    for count in range(noes):
        put(phone, noes=count + 1)
    return phone


def gallery(language):
    phone = at_the_box(language)
    yield "box", phone.html
    yield "box, timer", phone.tap("run_box_timer").html
    yield (
        "box, vote",
        phone.tap("run_box_timer", running=False).tap("go", route="box/lifeboat/vote").html,
    )
    yield "box, own rule", phone.tap("panel", panel="box_own_rule").html
    wording = {
        "en": "Whoever falls in twice makes the tea.",
        "ru": "Кто дважды упал за борт, ставит чайник.",
    }
    word_a_rule(phone.send("back"), wording[language])
    yield "box, show of hands", raise_hands(phone, 1, 0).html
    phone.tap("count_hands").tap("panel", panel="show_of_hands").send("back")
    phone.act(phone.actions("panel", panel="show_of_hands")[1]).tap("count_hands")
    yield "box, agreed", phone.tap("go", route="box/lifeboat/agreed").html
    yield "box, empty sheet", phone.send("back").tap("go", route="box/lifeboat/sheet").html
    yield "box, crew", phone.tap("panel", panel="box_crew").html
    phone.send("set_crew", crew=[*CREW, "wong", "harter"]).send("back")
    phone.tap("give_loyalty", card="kid").tap("give_loyalty", card="mate")
    yield "box, eight", phone.tap("count_treasure", character="wong", card="painting_3").html
    filled_in(phone).tap("turn_fate", character="captain").tap("turn_fate", character="captain")
    yield "box, full sheet", phone.html
    yield "box, score", phone.tap("go", route="box/lifeboat/result").html
    names = [*NAMES[:6], "W" * 20, "Константин Петрович"]
    yield "box, recorded", type_names(phone.tap("record_sheet"), names).tap("record_sheet").html
    phone.tap("go", route="box/lifeboat/sheet").tap("turn_fate", character="kid")
    yield "box, changed", phone.tap("go", route="box/lifeboat/result").html
    give_loyalties(phone.tap("record_sheet", as_another=True).tap("next_sheet"))
    yield "box, players", phone.tap("go", route="box/lifeboat/result").tap("record_sheet").html
    phone.send("leave").tap("go", route="shelf")
    yield "backup, made", phone.tap("back_up").html
    file = base64.b64decode(phone.downloaded()["base64"])
    yield "backup, opened", phone.send("back").upload("import_match", file).wait(500).html
