"""One of each kind of scene, at its emptiest and its most crowded."""

from drivers.headless_phone import HeadlessPhone
from holdout import new_match
from holdout.runner.match_runner import MatchRunner
from holdout.runner.seating import Holder, Seating
from holdout.runner.simulation import play_out
from holdout_web.features.play.active_match import HostedMatch
from tests.lifeboat.phone import PUBLIC, on_screen
from tests.lifeboat.voyage import EIGHT, Voyage, afloat

NAMES = ["Александра Петровна", "W" * 20, "Chen", "Dina", "Константин", "Fay", "Gus", "Hal"]


def boat_of_eight(**given):
    boat = afloat(EIGHT, **{"day": 12, "gulls": 2, **given})
    boat.state.names[:] = NAMES
    return boat


def bad_night():
    """Sir Stephen is about to fall among sharks."""
    return afloat(phase="navigation", pile=[14], stephen="3 wounds; open chum", kid="closed cash")


def a_night_to_show():
    """The page of each scene, for the README's moving picture."""
    boat = afloat(phase="navigation", pile=[14], day=4, gulls=2, stephen="3 wounds; open chum",
                  kid="closed cash")  # fmt: skip
    boat.state.names[:] = ["Ann", "Boris", "Chen", "Dina", "Emil", "Fay"]
    phone = watch(boat, lambda boat: boat.to_morning())
    return [phone.html for _ in phone.scenes()]


def watch(boat, happen, language="en", only=None):
    """A phone that was at the table before something happened, and watches its scenes."""
    phone = on_screen(boat, language, only)
    phone.watches = True
    happen(boat)
    phone.runner.forbid_taking_back()  # The table did not see those moves, so has no news yet.
    return phone.send("tick")


def _brawl(boat):
    boat.play("lauren", "demand_seat", "kid").play("kid", "fight")
    for name in ("stephen", "captain", "mate", "wong", "frenchy"):
        boat.play(name, "join", side="attack")
    boat.pass_while("fight")


def _stab_in_the_back(boat):
    boat.play("lauren", "demand_seat", "kid").play("kid", "yield")


def _trade(boat):
    boat.play("lauren", "offer", "kid", open=["knife"], closed=["water"], wants="jewels")
    boat.play("kid", "reply", open=["jewels"])
    if boat.asking == "trade":
        boat.play("lauren", "accept")


def _night(card, **given):
    return boat_of_eight(phase="navigation", pile=[card], kid="closed cash", **given)


def _morning(boat):
    boat.to_morning()


def _stories():
    """A name, a boat, what happens in it, whose phone it is, and the kinds of scene to keep."""
    weak = boat_of_eight(kid="2 wounds")
    yield "brawl", weak, _brawl, None, "fight faint swap"
    duel = boat_of_eight(turn="kid", mate="open knife")
    yield "duel", duel, lambda b: b.fight("kid", "mate").pass_while("fight"), "kid", "fight"
    theft = boat_of_eight(turn="kid", lauren="closed jewels")
    yield (
        "theft",
        theft,
        lambda b: b.play("kid", "steal", "lauren", card="closed"),
        "kid",
        "handing",
    )
    market = boat_of_eight(lauren="open knife; closed water", kid="open jewels")
    yield "trade", market, _trade, None, "handing"
    ward = boat_of_eight(lauren="closed medkit", kid="3 wounds")
    yield "first aid", ward, lambda b: b.play("lauren", "heal", "kid"), None, "mending"
    truce = boat_of_eight().play("lauren", "say", to=7, offer="spare")
    yield "treachery", truce, _stab_in_the_back, "kid", "betrayal"
    hurt = dict.fromkeys(("stephen", "captain", "wong", "harter", "kid"), "1 wound")
    larder = boat_of_eight(lauren="closed cannibalism", mate="9 wounds", **hurt)
    yield "meal", larder, lambda b: b.play("lauren", "feast").pass_while("objection"), None, "feast"
    signal = boat_of_eight(lauren="closed flare_gun", gulls=3, navigation=[13, 23, 24])
    yield "flare", signal, lambda b: b.play("lauren", "signal"), None, "flare gull_left gull land"
    crowd = _night(23, sky="heat", weather=True, lauren="3 wounds; rowed fought", wong="rowed")
    yield "hard night", crowd, _morning, None, "card fall thirst death weather"
    bait = _night(14, stephen="3 wounds; open chum cash")
    yield "sharks", bait, _morning, "stephen", "card fall sharks death dawn"
    eaten = _night(14, stephen="4 wounds; open chum")
    yield "eaten", eaten, _morning, "stephen", "death"
    yield "no gull to leave", _night(13, gulls=0), _morning, None, "card"
    buoyed = _night(22, captain="open preserver", mate="closed chum").pass_while("helm")
    yield "in the water", buoyed, _morning, None, "soaking"
    dry = _night(11, captain="6 wounds; fought rowed", mate="closed water").pass_while(
        "helm", "fall"
    )
    yield "no water", dry, _morning, "captain", "parched death"
    yield "fog", _night(24, sky="fog"), _morning, PUBLIC, "gull_in_fog"


def _ending(language):
    match = new_match("lifeboat", NAMES, "gallery", {"weather": True})
    phone = watch(Voyage(match), lambda b: play_out(match._record, ["normal"] * 8), language)
    kinds = list(phone.scenes())
    assert kinds[-1] == "victory"
    phone.wait(1000).tap("encore")
    for place, kind in enumerate(phone.scenes()):
        if place in (0, 3, 7, 8):
            yield f"finale {place}: {kind}", phone.html


def _psychopaths_deal(language):
    options = {"psychopath_must_survive": True, "psychopath_counts_drowned": False}
    boat = afloat(phase="provisions", lauren="friend kid; enemy lauren", **options)
    phone, holders = HeadlessPhone(language), (Holder("here"), *[Holder("here", bot="easy")] * 5)
    phone.watches = True
    table = MatchRunner(boat.match._record, Seating("here", holders, False), "test")
    phone.phone.play.sit_down(HostedMatch(table, None), dealt=True)
    return next(phone.html for kind in phone.send("tick").scenes() if kind == "loyalties")


def scenes(language):
    phone = HeadlessPhone(language)
    phone.watches = True
    phone.set_up("lifeboat", NAMES[:1], ["normal"] * 5).tap("deal")
    for kind in phone.scenes():
        yield f"scene: {kind}", phone.html
    yield "scene, psychopath: loyalties", _psychopaths_deal(language)
    for name, boat, happen, only, kinds in _stories():
        phone, wanted = watch(boat, happen, language, only), kinds.split()
        for kind in phone.scenes():
            if kind in wanted:
                wanted.remove(kind)
                yield f"scene, {name}: {kind}", phone.html
        assert not wanted, name
    yield from ((f"scene, {name}", html) for name, html in _ending(language))
