"""A stand-in phone at the kit's page or the console, and the taps that a master makes."""

from drivers.headless_phone import HeadlessPhone

NAMES = [
    "Аня", "Борис", "Вера", "Гриша", "Даша", "Егор", "Женя", "Зоя", "Илья", "Катя", "Лёша",
    "Маша Константинова", "Никита", "Оля", "Паша", "Рита", "Саша", "Тимур", "Ульяна", "Федя",
    "Христина", "Эдик", "Юля", "Яна", "Александра Щербакова", "Миша", "Соня", "Кирилл",
    "Maximilian Wellbelov", "Chen", "Olivia", "Noah", "Priya", "Mateo", "Amara", "Liam", "Yuki",
    "Omar", "Freya", "Tom",
]  # fmt: skip


def preparing(language="en", players=28, seed=1):
    phone = HeadlessPhone(language).tap("go", route="paper/anarchy")
    phone.phone.paper.draft.seed = seed
    return phone.send("type_names", value="\n".join(NAMES[:players]))


def on_day(day, language="en", players=28):
    """With the clock running."""
    phone = preparing(language, players).tap("open_console").tap("begin_day")
    for _ in range(day - 1):
        phone.tap("ring_bell").tap("begin_day")
    return phone.tap("run_clock", running=True)


def pick(phone, kind, *seats):
    phone.tap("begin_entry", kind=kind)
    for seat in seats:
        phone.tap("pick_fighter", seat=seat)
    return phone


def throw(phone, side, dice, weapon=None):
    phone.tap("set_fighter", side=side, dice=dice)
    return phone.tap("set_fighter", side=side, weapon=weapon) if weapon else phone


def join(phone, side, seat, dice, weapon=None):
    phone.tap("ask_for_helper", side=side).tap("pick_fighter", seat=seat)
    return throw(phone, side, dice, weapon)


def open_panel(phone, name, **details):
    return phone.tap("panel", panel=name, details=details)


def note_death(phone, seat, cause):
    slip = {"kind": "died", "seat": seat, "cause": cause, "by": None}
    return open_panel(phone, "paper_person", seat=seat).tap("note_slip", slip=slip)


def note_kindness(phone, kind, seat, to):
    open_panel(phone, "paper_person", seat=seat)
    open_panel(phone, "paper_other", seat=seat, kind=kind)
    return phone.tap("note_slip", slip={"kind": kind, "seat": seat, "to": to})


def last_effect(phone, name):
    return [effect for effect in phone.effects if effect["do"] == name][-1]
