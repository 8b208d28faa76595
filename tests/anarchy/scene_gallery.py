"""One of each kind of scene, at its emptiest and its most crowded."""

from drivers.headless_phone import HeadlessPhone
from tests.anarchy.phone import PUBLIC, on_screen
from tests.anarchy.street import ANN, BORIS, CHEN, DINA, Street, has

NAMES = ["Аня", "Борис", "Александра Петровна", "W" * 20, "Emil", "Константин", "Ия", "Gleb"]
NAMES += ["Hana", "Ярослава", "Jo", "Kim", "Лев", "Maximilian", "Нина", "Oz"]
FED = "fridge potatoes"


def watch(street, happen, at=PUBLIC, language="en"):
    """A phone that was in town before something happened, and watches its scenes."""
    phone = on_screen(street.record, at, language)
    phone.watches = True
    phone.active.told = len(street.record.story(None))  # A position has no story to come back to.
    happen(street)
    phone.runner.forbid_taking_back()  # The table did not see those moves, so has no news yet.
    return phone.send("tick")


def rob(street, seat=ANN, to=BORIS, where="person"):
    """An attack that everyone who can joins."""
    street.do(seat, "attack", to=to, where=where)
    while street.town.fights and street.town.fights[0].stage == "sides":
        street.answer(street.town.fights[0].asks[0].seat, "side", side="attack")
    return street


def raid(street, *allies):
    street.do(ANN, "offer", deed="raid")
    for seat in allies:
        street.do(seat, "accept", deal=street.town.deals[0].id)


def give_in(street):
    street.do(ANN, "threaten", to=BORIS, where="person").answer(BORIS, "give_in")


def kill(street):
    rob(street).answer(ANN, "take", cards=[], kill=True)


def _town(*players, **position):
    return Street(*players, names=NAMES[: max(4, len(players))], **position)


def _stories():
    """A name, a town, what happens in it, whose phone it is, and the kinds of scene to keep."""
    duel = _town(has("bat"), has("knife", money=200), dice=[6, 4, 2, 3])
    yield "duel", duel, rob, PUBLIC, "fight"
    yield "draw", _town(dice=[3, 4, 5, 2]), rob, PUBLIC, "fight"
    gang, guard = has("bat", alliance=0), has("knife", alliance=1)
    sides = [gang, gang, has("crossbow", alliance=0), has("mansion bat", alliance=1)]
    siege = _town(*sides, *[gang] * 3, *[guard] * 5, dice=[1, 1, *[2, 3] * 5, *[5, 4] * 6])
    yield "siege", siege, lambda s: rob(s, CHEN, DINA, "home"), PUBLIC, "fight"
    yield "threat", _town({}, has("gold")), give_in, PUBLIC, "surrender"
    heist = _town(gang, gang, gang, dice=[6, 6, 5, 6, 6, 4, 1, 1])
    yield "heist", heist, lambda s: raid(s, BORIS, CHEN), PUBLIC, "raid"
    yield "bungle", _town(gang, gang, dice=[3, 4, 2, 5, 6, 3]), lambda s: raid(s, 1), 3, "raid"
    murder = _town(has(f"rifle {FED}"), has(wounds=1), dice=[6, 6, 1, 1], events=["heatwave"] * 3)
    yield "murder", murder, lambda s: (kill(s), s.night()), BORIS, "own_death paper"
    hunger = _town(has(hungry=True), events=["cash_van"] * 3)
    yield "hunger", hunger, Street.night, PUBLIC, "death paper"
    yield "quiet", _town(*[has(FED)] * 4, events=["rats"] * 3), Street.night, ANN, "paper"
    sick = [has(FED, wounds=1), has(FED, wounds=1), *[has(hungry=True)] * 9, *[has("flat")] * 5]
    famine = _town(*sick, events=["heatwave"] * 3)
    yield "famine", famine, lambda s: (rob(s, 12, 13), s.night()), PUBLIC, "death paper"
    bleeding, feverish = has(FED, wounds=2), has(FED, ill_until=4)
    plague = _town(bleeding, feverish, {}, {}, bleeding, feverish)
    yield "three causes", plague.night(), Street.night, PUBLIC, "death"
    lives = [
        has(FED, need="guardian", ward=CHEN, trait="boxer", money=50),
        has(hungry=True, need="drinker", trait="paranoid"),
        has(FED, need="magpie", trait="hothead"),
        has(FED, need="no_need", trait="no_trait"),
    ]
    yield "end", _town(*lives, day=13), Street.night, ANN, f"rescue {'secrets ' * 4}victory"
    happy = _town(*[has(FED, need="no_need")] * 16, day=13)
    yield "all win", happy, Street.night, PUBLIC, "rescue victory"
    yield "none win", _town(*[has(hungry=True)] * 4), Street.night, PUBLIC, "death rescue victory"


def scenes(language):
    phone = HeadlessPhone(language).deal("anarchy", NAMES[:1], ["sensible"] * 3).wait(20_000)
    phone.watches = True
    phone.answer()
    yield f"scene, first day: {phone.scene}", phone.html
    for name, street, happen, at, kinds in _stories():
        phone, wanted = watch(street, happen, at, language), kinds.split()
        for place, kind in enumerate(phone.scenes()):
            if kind in wanted:
                wanted.remove(kind)
                yield f"scene, {name}: {kind} {place}", phone.html
        assert not wanted, name
