"""One of each kind of screen and sheet, with eight players, long names and full hands."""

from collections.abc import Iterator

from drivers.headless_phone import HeadlessPhone
from holdout import new_match
from holdout.runner.simulation import play_out
from holdout_web.features.play.hand_over import PICKING_UP
from holdout_web.games.lifeboat.lessons import LESSONS
from tests.lifeboat.phone import PUBLIC, choose, follow_beat, on_screen
from tests.lifeboat.scene_gallery import scenes
from tests.lifeboat.talk_gallery import talk, talk_at_the_end
from tests.lifeboat.voyage import EIGHT, Voyage, afloat, evening

NAMES = ["Александра Петровна", "W" * 20, "Chen", "Dina", "Константин", "Fay", "Gus", "Hal"]
HANDS = {
    "lauren": "closed water water jewels painting_3 medkit chum knife flare_gun parasol compass"
    " cannibalism liquid_courage; open oar cash; friend wong; enemy mate",
    "stephen": "2 wounds; open hook blackjack oar jewels painting_2 medkit; closed cash water",
    "captain": "1 wound; closed cash cash water; open preserver",
    "mate": "8 wounds; open cash; closed water",
    "wong": "closed water",
    "frenchy": "7 wounds; closed jewels",
    "harter": "2 wounds; closed medkit water",
    "kid": "2 wounds; closed water chum",
}
FOUR = "lauren captain mate kid"
FEW = {
    "lauren": "closed water knife; open oar",
    "captain": "1 wound; closed water; open preserver",
    "kid": "closed chum",
}


def crowded(**given):
    """Eight in the boat, one of them unconscious and one dead."""
    boat = afloat(EIGHT, **{"day": 12, "gulls": 2, **HANDS, **given})
    boat.state.names[:] = NAMES
    return boat


def finished():
    match = new_match("lifeboat", NAMES, "gallery", {"weather": True})
    play_out(match._record, ["normal"] * 8)
    return Voyage(match)


class Album:
    def __init__(self, language):
        self.language = language

    def page(self, boat, only=None, hand=None, hints=False, people=8, **ui):
        """On the shared screen; on `only`'s own phone; or on the shared phone in a `hand`."""
        headless = on_screen(boat, self.language, only, hints, people)
        if hand:
            headless.send("look", seat=boat.seats[hand])
        html = headless.send("ui", ui=ui).html
        assert ("veil" in html) == ("sheet" in ui), ui
        return html

    def both(self, kind, boat, name, **ui):
        assert boat.asking == kind.split()[0], boat.asking
        yield f"{kind}, shared", self.page(boat, **ui)
        yield f"{kind}, own", self.page(boat, name, **ui)


def _morning(album):
    boat = new_match("lifeboat", NAMES[:6], "gallery")
    first = Voyage(boat).waiting[0]
    yield "first hand-over, hint", album.page(Voyage(boat), hints=True)
    yield "first pick, hint", album.page(Voyage(boat), hand=first, hints=True)
    kinds = ["flare_gun", "liquid_courage", "preserver", "cannibalism", "medkit", "painting_3"]
    hands = dict.fromkeys(HANDS, "") | {"lauren": "closed water jewels; friend lauren; enemy mate"}
    boat = crowded(**hands, phase="provisions", provisions=[*kinds, "blackjack", "jewels"])
    yield "pick of eight", album.page(boat, hand="lauren")
    yield "pick of eight, hint", album.page(boat, hand="lauren", hints=True)
    yield "friend and enemy", album.page(boat, "lauren", peek="loyalties")
    yield "waiting", album.page(boat, "kid")


def _turns(album):
    boat = crowded(sky="scorching_sun", talk_limit=True)
    yield from album.both("turn", boat, "lauren")
    yield "turn, in hand", album.page(boat, hand="lauren")
    yield "turn, public", album.page(boat, PUBLIC)
    yield "turn, timer", on_screen(boat, album.language).send("start_timer", key="talk-1").html
    yield "turn, four players", album.page(afloat("lauren captain mate kid"), hints=True)
    yield "demand sheet", album.page(boat, sheet="demand")
    yield "swap sheet", album.page(boat, sheet="swap")
    yield from album.both("swap", crowded().play("lauren", "offer_seat", "kid"), "kid")
    yield "use sheet", album.page(boat, sheet="use")
    yield "person sheet", album.page(boat, sheet="person", about="stephen")
    yield "own sheet", album.page(boat, "lauren", sheet="person", about="lauren")
    yield "card sheet", album.page(boat, "lauren", sheet="card", card="medkit")
    boat = crowded(turn="kid", sky="fog")
    yield "turn of the Kid", album.page(boat)
    yield "steal sheet", album.page(boat, sheet="steal")
    yield "theft", album.page(boat.play("kid", "steal", "lauren", card="closed"))
    yield "row of three", album.page(crowded().play("lauren", "row"), hand="lauren")
    boat = crowded(turn="wong", navigation=[23, 31]).play("wong", "row")
    yield "row of two", album.page(boat, hand="wong")
    yield "row of two, hint", album.page(boat, hand="wong", hints=True)
    boat = crowded(turn="wong", navigation=[23, 13], sky="storm").play("wong", "row")
    yield "row in a storm", album.page(boat, hand="wong")
    boat = crowded(turn="wong", navigation=[23, 6], sky="gale", gulls=3).play("wong", "row")
    yield "row in a gale, near land", album.page(boat, hand="wong")
    yield from album.both("objection", crowded().play("lauren", "feast"), "stephen")
    yield "share", album.page(crowded().play("lauren", "drink"))


def _trades(album):
    boat, trade = crowded(), {"sheet": "trade", "trader": "lauren"}
    yield "trade sheet, shared", album.page(boat, **trade)
    chosen = {"partner": "stephen", "staked": ["open 0 oar", "closed 0 water"], "wants": "hook"}
    yield "trade sheet, own", album.page(boat, "lauren", **trade, **chosen)
    boat.play(
        "lauren", "offer", "stephen", open=["oar"], closed=["chum"], says="water", wants="hook"
    )
    yield "trade offered", album.page(boat)
    yield "trade agreed", album.page(boat.play("stephen", "reply", closed=["cash"]), "lauren")
    yield "trade asked", album.page(crowded().play("lauren", "offer", "stephen", wants="hook"))


def _fights(album):
    boat = crowded().play("lauren", "demand_card", "stephen", card="blackjack")
    yield "demand", album.page(boat)
    boat.play("stephen", "fight").play("captain", "join", side="attack").play("lauren", "fire")
    yield from album.both("fight", boat, "lauren")
    yield "fight, joining", album.page(boat, actor="kid")
    yield "fight, arming", album.page(boat, actor="lauren")
    yield "spoils", album.page(boat.pass_while("fight"))
    boat = crowded(turn="kid", kid="2 wounds; closed cash").fight("kid", "wong")
    yield "last_call", album.page(boat.pass_while("fight"))


def _evening(album):
    boat = crowded(phase="navigation", pile=[23, 13, 31, 11, 29, 18], sky="rough_seas")
    yield "steer", album.page(boat, hand="kid")
    yield "steer, hint", album.page(boat, hand="kid", hints=True)
    yield "steering", album.page(boat, hand="kid", sheet="steering", course=13)
    boat = crowded(phase="navigation", pile=[23], lauren=f"{HANDS['lauren']}; rowed fought drunk")
    yield "helm", album.page(crowded(phase="navigation", pile=[23], lauren=""))
    yield from album.both("fall", boat.pass_while("helm"), "lauren")
    yield "fall, acting", album.page(boat, actor="captain")
    yield from album.both("thirst", boat.pass_while("fall"), "lauren")
    yield "thirst, acting", album.page(boat, actor="lauren")
    yield "morning after", album.page(boat.to_morning())
    yield (
        "dying",
        album.page(evening(21, kid="2 wounds", mate="closed preserver"), sheet="dying"),
    )
    baited = {"stephen": "3 wounds; open chum", "lauren": ""}
    boat = crowded(phase="navigation", pile=[24, 14, 8], sky="fog", **baited)
    yield "steer in fog", album.page(boat, hand="kid")
    boat = crowded(phase="navigation", pile=[1, 6], navigation=[9], sky="gale").to_morning()
    yield "steer after a gale", album.page(boat, "kid")
    boat = crowded(phase="navigation", pile=[5], sky="scorching_sun").pass_while("helm", "fall")
    yield "thirst, half slaked", album.page(boat.play("captain", "water", "captain"))


def _alone(album):
    boat = crowded()
    yield "solo, turn", album.page(boat, "lauren", people=1)
    yield "solo, friend and enemy", album.page(boat, "lauren", people=1, sheet="loyalties")
    boat = crowded(navigation=[23, 31], lauren="closed water; friend wong; enemy mate")
    yield "solo, row", album.page(boat.play("lauren", "row"), "lauren", people=1)
    out = dict.fromkeys(("captain", "wong", "harter", "kid"), "lost") | {"stephen": "5 wounds"}
    boat = crowded(**out, phase="navigation", pile=[23, 13, 31, 11])
    yield "solo, steer", album.page(boat, "lauren", people=1)
    boat = crowded(lauren="5 wounds; friend kid; enemy frenchy", turn="captain")
    yield "dead, solo", album.page(boat, "lauren", people=1)
    yield "dead, linked", album.page(boat, "lauren")
    yield "dead, in hand", album.page(boat, hand="lauren")
    headless = on_screen(crowded(turn="wong"), album.language).tap("claim")
    yield "row, picking up", headless.html
    yield "row, picked up", headless.wait(PICKING_UP).html


def _company(album, label, crew, only):
    """One day from each kind of seat, for a small boat or a public screen."""

    def boat(**given):
        return crowded(**given) if crew == EIGHT else afloat(crew, **FEW | given)

    def page(boat):
        return album.page(boat, only)

    yield f"{label}, provisions", page(boat(phase="provisions"))
    rested = boat(sky="heat").play("lauren", "rest")
    yield f"{label}, waiting", page(rested)
    fight = boat().fight("lauren", "captain").play("kid", "join", side="defence")
    yield f"{label}, fight", page(fight)
    offer = {"open": ["oar"], "closed": ["water"], "says": "medkit", "wants": "preserver"}
    yield f"{label}, trade", page(boat().play("lauren", "offer", "captain", **offer))
    night = boat(phase="navigation", pile=[23]).pass_while("helm")
    yield f"{label}, fall", page(night)
    yield f"{label}, thirst", page(night.pass_while("fall"))
    yield f"{label}, morning", page(night.to_morning())


def _companies(album):
    yield from _company(album, "four, shared", FOUR, None)
    yield from _company(album, "four, own", FOUR, "lauren")
    yield from _company(album, "four, public", FOUR, PUBLIC)
    yield from _company(album, "eight, public", EIGHT, PUBLIC)


def _ends(album):
    yield "final", album.page(finished())


def _replays(album):
    boat = crowded(gulls=3, navigation=[24, 22, 6]).play("lauren", "row")
    boat.play("lauren", "keep", cards=[24]).pass_while("turn", "helm")
    boat.state.names[:] = EIGHT.split()  # A replay starts from the names that were dealt.
    headless = on_screen(boat, album.language).wait(5000).tap("replay")
    yield "replay, revealed", headless.html
    yield "replay, revealed person", choose(headless, about="lauren").html
    yield "replay, as one", headless.send("change_viewer", value="1").html
    headless.send("change_viewer", value="0")
    yield "replay, as a rower", headless.send("seek_replay", value="1").html


def _lessons(album):
    headless = HeadlessPhone(album.language).send("learn", game="lifeboat")
    for lesson in LESSONS:
        for beat in lesson.beats:
            yield beat.text.removeprefix("lifeboat-"), headless.html
            if beat.text.endswith(".demand"):
                yield "lesson, with a sheet", choose(headless, sheet="demand").html
                headless.send("ui", ui={"sheet": None})
            follow_beat(headless, beat)


def tables(language: str) -> Iterator[tuple[str, str]]:
    """The screens of a match in play."""
    for part in (_morning, _turns, _trades, _fights, _evening, _alone, _companies):
        yield from part(Album(language))
    yield from talk(language)


def gallery(language):
    """Yields a name and the page's HTML."""
    yield from tables(language)
    for part in (_ends, _replays, _lessons):
        yield from part(Album(language))
    yield from talk_at_the_end(language)
    yield from scenes(language)
