"""One of each screen of a paper game, for a full room with long names."""

from drivers.headless_phone import HeadlessPhone
from tests.paper.phone import (
    join,
    last_effect,
    note_death,
    note_kindness,
    on_day,
    open_panel,
    pick,
    preparing,
    throw,
)


def _panel(phone, name, **details):
    html = open_panel(phone, name, **details).html
    phone.send("back")
    return html


def _preparing(language):
    yield "kit, a head count", HeadlessPhone(language).tap("go", route="paper/anarchy").html
    phone = preparing(language).tap("print_kit", part=None)
    yield "kit, names", phone.html
    yield "kit, options", _panel(phone, "paper_rules")
    yield "kit, code", _panel(phone, "paper_code")
    yield "kit, changed", phone.tap("deal_again").send("hush").html
    yield "kit, a mistake", phone.send("type_names", value="Ann, Boris, Ann, Chen").html
    code = phone.phone.paper.draft.printed
    yield "assistant", HeadlessPhone(language).start(fragment=f"paper={code}").html
    yield "console, before", preparing(language).tap("open_console").html


def _fights(phone):
    yield "fight, who", pick(phone, "fight", 24).html
    throw(phone.tap("pick_fighter", seat=11), "attack", 11, "chainsaw")
    throw(phone, "defence", 3, "crossbow").tap("set_place", home="garage")
    yield "fight, keys", join(join(phone, "attack", 2, 9), "attack", 28, 4, "stool").html
    yield "fight, verdict", phone.tap("settle_entry").html
    yield "threat", pick(phone.send("back"), "threat", 3, 4).html
    yield "threat, verdict", phone.tap("answer_threat", gives_in=True).html
    throw(pick(phone.send("back"), "raid", 5), "attack", 9, "rifle")
    yield "raid, keys", join(phone, "attack", 6, 8).tap("set_bank", dice=7).html
    yield "raid, verdict", phone.tap("settle_entry").html
    phone.send("back")


def _console(language):
    phone = on_day(3, language, 40)
    yield from _fights(phone)
    yield "console, day", note_kindness(phone, "fed", 0, 1).html
    yield "person", _panel(phone, "paper_person", seat=24)
    for name in ("prices", "count", "log"):
        yield name, _panel(phone, f"paper_{name}")
    yield "console, evening", note_death(phone.tap("ring_bell"), 7, "hunger").html
    yield "projector, evening", last_effect(phone, "project")["html"]
    yield "console, morning", phone.tap("begin_day").html
    yield "projector, day", last_effect(phone.tap("run_clock"), "project")["html"]
    yield "projector, here", phone.tap("ui", ui={"projecting": True}).html
    yield "the talk", phone.send("back").tap("end_early").tap("confirm").html
    phone.tap("ui", ui={"debrief_at": 1}).tap("ui", ui={"debrief_at": 2})
    yield "projector, the talk", last_effect(phone, "project")["html"]


def gallery(language):
    yield from _preparing(language)
    yield from _console(language)
