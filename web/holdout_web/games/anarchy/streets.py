"""The town, drawn: a plot for each home, with its people in the yard, their flags and works."""

import zlib

from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import Outsider, WorksView
from holdout_web.games.anarchy import buildings
from holdout_web.games.anarchy.deck import signed
from holdout_web.games.anarchy.past import last_death
from holdout_web.games.anarchy.scene import TownScene, banner_colour, banner_emblem, mark
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs

HAMLET, VILLAGE = 4, 9


def size(scene: TownScene) -> str:
    """By seats and not by houses, so that the town keeps its scale when someone moves."""
    seats = sum(person["life"] != "master" for person in scene.people)
    return "hamlet" if seats <= HAMLET else "village" if seats <= VILLAGE else "city"


def town(scene: TownScene) -> Node:
    hosts = [seat for seat, person in scene.living.items() if person["host"] == seat]
    outside = [s for s, person in enumerate(scene.people) if person["life"] in ("dead", "late")]
    alliances = _alliances(scene, list(scene.living))
    return h.div(class_="an-town", data_size=size(scene))[
        h.div(class_="an-plots")[
            [_plot(scene, host) for host in hosts], [_outskirts(scene, seat) for seat in outside]
        ],
        alliances and h.p(class_="an-flags")[[scene.banner(each) for each in alliances]],
    ]


def _alliances(scene: TownScene, seats: list[int]) -> list[int]:
    return sorted({n for seat in seats if (n := scene.living[seat]["alliance"]) is not None})


def home_picture(scene: TownScene, home: str | None) -> Node:
    """A home of a group's own gets a plain building of its size, with its picture for a sign."""
    if home is None or home in buildings.HOMES:
        return buildings.building(home or "shelter")
    card, paint = scene.cards[home], zlib.crc32(home.encode()) % 360
    return h.span(class_="an-own-make", style=f"--paint:{paint}deg")[
        buildings.building(buildings.stand_in(card.places, card.bonus)), scene.deck.icon(home)
    ]


def _plot(scene: TownScene, host: int) -> Node:
    t, home = scene.t, scene.living[host]["home"]
    residents, places, bonus = scene.previews.house(host)
    walls = home and (
        mark("lu:shield-off", t("anarchy-unpaid"), "an-debt")
        if bonus is None
        else mark("lu:shield", [kit.unseen(t("anarchy-walls")), str(bonus)])
    )
    room = [
        h.span(aria_hidden="true")[f"{len(residents)}/{places}"],
        kit.unseen(t("anarchy-places", taken=len(residents), n=places)),
    ]
    besieged = any(f["where"] == "home" and f["target"] in residents for f in scene.view["fights"])
    look = "an-plot" + " an-besieged" * besieged
    return h.div(class_=look, id=f"an-house-{host}", style=f"--heads:{len(residents)}")[
        h.button({"type": "button", "class": "an-roof"}, scene.explain(home or "A-17"))[
            h.span(class_="an-lot")[
                home_picture(scene, home),
                h.span(class_="an-poles")[[_flag(each) for each in _alliances(scene, residents)]],
                [
                    _shed(scene, each)
                    for each in scene.view["works"]
                    if each["crew"][0] in residents
                ],
            ],
            h.b(class_="an-address")[scene.deck.name(home) if home else t("anarchy-shelter")],
            h.span(class_="an-sign")[walls, mark("lu:bed", room, "an-beds")],
        ],
        h.div(class_="an-yard")[[_resident(scene, seat) for seat in residents]],
    ]


def _flag(alliance: int) -> Node:
    return h.span(class_="an-flag", style=banner_colour(alliance))[banner_emblem(alliance)]


def _shed(scene: TownScene, works: WorksView) -> Node:
    """A puff of smoke for each third of tonight's yield."""
    puffs = works["strength"] if scene.previews.is_manned(works) else 0
    return h.span(class_="an-shed", data_smoke=puffs)[scene.deck.icon(works["kind"]), [h.i] * puffs]


def _outskirts(scene: TownScene, seat: int) -> Node:
    dead = scene.people[seat]["life"] == "dead"
    return h.div(class_="an-plot an-outskirts", id=f"an-outside-{seat}")[
        h.div(class_="an-roof")[
            h.span(class_="an-lot")[buildings.building("grave" if dead else "gate")],
            h.b(class_="an-address")[scene.t("anarchy-outskirts")],
        ],
        h.div(class_="an-yard")[_resident(scene, seat)],
    ]


def _tap(scene: TownScene, seat: int) -> Attrs | None:
    if seat == scene.viewer and not scene.replaying:
        return scene.open("face")
    if scene.people[seat]["life"] != "alive":
        return None
    return scene.open("person", who=seat) | scene.way_to([alliance_with(seat)])


def alliance_with(seat: int) -> AnarchyMove:
    return {"type": "offer", "to": seat, "deed": "ally"}


def _resident(scene: TownScene, seat: int) -> Node:
    alliance, own = scene.people[seat].get("alliance"), seat == scene.viewer
    plate = {"class": "an-plate", "style": alliance is not None and banner_colour(alliance)}
    parts = [
        scene.avatar(seat, bust=True),
        h.b(plate)[
            alliance is not None and banner_emblem(alliance),
            h.bdi(class_="an-name")[scene.name(seat)],
        ],
        own and h.span(class_="an-you")[scene.t("anarchy-you")],
        alliance is not None and kit.unseen(scene.banner_name(alliance)),
        h.span(class_="an-badges")[_badges(scene, seat)],
    ]
    if action := _tap(scene, seat):
        attrs = {"type": "button", "class": "an-resident", "data-seat": str(seat)}
        return h.button(attrs, action)[parts]
    return h.div(class_="an-resident")[parts]


def marks(scene: TownScene, seat: int) -> list[Node]:
    """What anyone can tell about a person at a glance, in words."""
    alliance = scene.people[seat].get("alliance")
    told = [
        mark(picture, [words, figure], tone) for picture, words, figure, tone in _signs(scene, seat)
    ]
    return [alliance is not None and scene.banner(alliance), *told]


def _badges(scene: TownScene, seat: int) -> list[Node]:
    """The same, with the words left to screen readers and to the person's sheet."""
    return [
        mark(picture, [kit.unseen(words), figure], tone)
        for picture, words, figure, tone in _signs(scene, seat)
    ]


_Sign = tuple[str, str, str, str]
"""A picture, its words, a figure, and a tone."""


def _signs(scene: TownScene, seat: int) -> list[_Sign]:
    t, person, view, deck = scene.t, scene.people[seat], scene.view, scene.deck
    if person["life"] != "alive":
        return [_fate(scene, seat, person)]
    weapon, reading = scene.previews.weapon(seat), view["phase"] == "reading"
    asked = seat in view["called"] or any(s == seat for f in view["fights"] for s, _ in f["asks"])
    states = (
        (asked, "lu:message-circle-more", "anarchy-is-asked", "an-call"),
        (person["wounds"] == 1, "gi:bandaged", "anarchy-wound", "an-bad"),
        (person["wounds"] == 2, "gi:bleeding-wound", "anarchy-grave-wound", "an-bad"),
        (person["ill_until"], "gi:vomiting", "anarchy-illness", "an-bad"),
        (not person["clothes"], "gi:barrel", "anarchy-is-naked", "an-bad"),
        (person["done"] and reading, "lu:check", "anarchy-is-ready", ""),
        (person["done"] and not reading, "lu:moon", "anarchy-is-done", ""),
        (seat in scene.away, "lu:wifi-off", "anarchy-is-away", ""),
        (seat in scene.bots, "lu:bot", "anarchy-is-a-bot", ""),
    )
    signs = [(picture, t(text), "", tone) for holds, picture, text, tone in states if holds]
    if weapon:
        signs.append(
            (deck.picture(weapon), f"{deck.name(weapon)} ", signed(scene.cards[weapon].bonus), "")
        )
    crafts = [face for face in person["shown"] if scene.cards[face].sort == "knowledge"]
    crafts += [works["kind"] for works in view["works"] if seat in works["crew"]]
    signs += [(deck.picture(face), deck.name(face), "", "") for face in crafts]
    if "secrets" in view:
        signs.append(("gi:banknote", "", f"${view['secrets'][seat]['money']}", ""))
    return signs


def _fate(scene: TownScene, seat: int, person: Outsider) -> _Sign:
    t = scene.t
    if person["returning"]:
        return "gi:knapsack", t("anarchy-at-the-gates"), "", "an-call"
    day, cause = last_death(scene, seat)
    words = t("anarchy-died-on", day=day, cause=t(f"anarchy-cause-{cause}"))
    return CAUSES.get(cause, "gi:tombstone"), words, "", ""


CAUSES = {
    "hunger": "gi:fishbone",
    "wounds": "gi:bleeding-wound",
    "illness": "gi:vomiting",
    "killed": "gi:bowie-knife",
}
