"""What the whole town sees: the day and its event, the homes and who lives in them, the news."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.anarchy.odds import known_weapon
from holdout.engine.views import Move
from holdout_web.games.anarchy import art
from holdout_web.games.anarchy.deck import signed
from holdout_web.games.anarchy.sight import Part, Sight, mark, section
from holdout_web.ui import kit
from holdout_web.ui.screen import Attrs

HAMLET_SEATS = 8


def heading(sight: Sight) -> Node:
    view, t = sight.view, sight.t
    if view["phase"] == "reading":
        return t("anarchy-before-the-start")
    day = t("anarchy-day-of", day=view["day"], days=view["options"]["days"])
    return h.span(class_="an-heading")[h.span[day], clock(sight, view["dusk"])]


def clock(sight: Sight, due: int | None) -> Node:
    if due is None:
        return None
    if sight.view["paused_at"] is not None:
        return mark("lu:pause", sight.t("anarchy-clock-stopped"))
    return kit.countdown(due, sight.scene.now)


def today(sight: Sight, large: bool = False) -> Node:
    """The day's event, under the skyline."""
    view, t, deck, event = sight.view, sight.t, sight.deck, sight.view["event"]
    title = deck.name(event) if event else t("anarchy-first-day")
    effects = " ".join(deck.effects(event)) if event else ""
    flavour = deck.flavour(event) if event else t("anarchy-first-day.about")
    return h.div(class_="an-today" + " an-large" * large, id=f"an-day-{view['day']}")[
        art.skyline(view["day"], view["options"]["days"]),
        large and h.p(class_="an-big-clock")[clock(sight, view["dusk"])],
        h.button({"type": "button", "class": "an-event"}, sight.scene.explain(event or "A-05"))[
            deck.icon(event) if event else kit.icon("gi:anarchy"),
            h.span[
                h.b[title],
                effects and h.span[effects],
                (large or not effects) and h.i[flavour],
            ],
        ],
    ]


def vista(sight: Sight) -> Node:
    """The skyline alone, shown only on a screen with height to spare."""
    skyline = art.skyline(sight.view["day"], sight.view["options"]["days"])
    return h.div(class_="an-today an-vista")[skyline]


def is_hamlet(sight: Sight) -> bool:
    """By seats and not by houses, so that the page keeps its layout when someone moves."""
    return len(sight.people) <= HAMLET_SEATS


def town(sight: Sight) -> Node:
    hosts = [seat for seat in sight.living() if sight.people[seat]["host"] == seat]
    outside = [s for s, person in enumerate(sight.people) if person["life"] in ("dead", "late")]
    return h.div(class_="an-town" + " an-hamlet" * is_hamlet(sight))[
        [_house(sight, host) for host in hosts],
        outside
        and h.div(class_="an-house an-outskirts")[
            h.p(class_="an-roof")[kit.icon("gi:graveyard"), h.b[sight.t("anarchy-outskirts")]],
            [_resident(sight, seat) for seat in outside],
        ],
    ]


def _house(sight: Sight, host: int) -> Node:
    t, owner = sight.t, sight.people[host]
    home = owner["home"]
    residents = [host, *(s for s in sight.living() if s != host == sight.people[s]["host"])]
    walls = home and (
        mark("lu:shield-off", t("anarchy-unpaid"), "an-bad")
        if owner["unpaid"]
        else mark("lu:shield", [kit.unseen(t("anarchy-walls")), str(sight.pack[home].bonus)])
    )
    places = sight.pack[home].places if home else 1
    room = [
        h.span(aria_hidden="true")[f"{len(residents)}/{places}"],
        kit.unseen(t("anarchy-places", taken=len(residents), n=places)),
    ]
    besieged = any(f["where"] == "home" and f["target"] in residents for f in sight.view["fights"])
    look = "an-house" + " an-mine" * (sight.seat in residents) + " an-besieged" * besieged
    return h.div(class_=look, id=f"an-house-{host}")[
        h.button({"type": "button", "class": "an-roof"}, sight.scene.explain(home or "A-17"))[
            sight.deck.icon(home) if home else kit.icon("gi:cardboard-box"),
            h.span[
                h.b[sight.deck.name(home) if home else t("anarchy-shelter")],
                h.span(class_="an-marks")[walls, mark("lu:bed", room)],
            ],
        ],
        [_resident(sight, seat) for seat in residents],
    ]


def _tap(sight: Sight, seat: int) -> Attrs | None:
    if sight.people[seat]["life"] != "alive":
        return None
    if seat == sight.seat:
        return sight.go("home")
    return sight.open("person", who=seat) | sight.way_to([alliance_with(seat)])


def alliance_with(seat: int) -> Move:
    return {"type": "offer", "to": seat, "deed": "ally"}


def _resident(sight: Sight, seat: int) -> Node:
    you = seat == sight.seat and h.span(class_="an-mark an-you")[sight.t("anarchy-you")]
    parts = [
        sight.avatar(seat),
        h.b(class_="an-name")[h.bdi[sight.name(seat)]],
        h.span(class_="an-marks")[you, marks(sight, seat)],
    ]
    if action := _tap(sight, seat):
        attrs = {"type": "button", "class": "an-resident", "data-seat": str(seat)}
        return h.button(attrs, action)[parts]
    return h.div(class_="an-resident")[parts]


def marks(sight: Sight, seat: int) -> list[Node]:
    """What anyone can tell about a person at a glance."""
    t, person, view = sight.t, sight.people[seat], sight.view
    if person["life"] != "alive":
        return [_fate(sight, person)]
    weapon = known_weapon(view, sight.pack, seat)
    works = next((works for works in view["works"] if seat in works["crew"]), None)
    crafts = [face for face in person["shown"] if sight.pack[face].sort == "knowledge"]
    asked = seat in view["called"] or any(s == seat for f in view["fights"] for s, _ in f["asks"])

    def pictured(face: str, text: str = "") -> Node:
        return mark(sight.deck.picture(face), [kit.unseen(sight.deck.name(face)), text])

    return [
        seat in sight.scene.bots and mark("lu:bot", kit.unseen(t("anarchy-is-a-bot"))),
        person["alliance"] is not None and sight.banner(person["alliance"]),
        person["wounds"] == 1 and mark("gi:bandaged", t("anarchy-wound"), "an-bad"),
        person["wounds"] == 2 and mark("gi:bleeding-wound", t("anarchy-grave-wound"), "an-bad"),
        person["ill_until"] and mark("gi:vomiting", t("anarchy-illness"), "an-bad"),
        weapon and pictured(weapon, signed(sight.pack[weapon].bonus)),
        [pictured(face) for face in crafts],
        works and pictured(works["kind"]),
        "secrets" in view and mark("gi:banknote", f"${view['secrets'][seat]['money']}"),
        asked and mark("lu:message-circle-more", t("anarchy-is-asked"), "an-call"),
        person["done"] and _resting(sight),
        seat in sight.scene.away and mark("lu:wifi-off", t("anarchy-is-away")),
    ]


def _resting(sight: Sight) -> Node:
    if sight.view["phase"] == "reading":
        return mark("lu:check", sight.t("anarchy-is-ready"))
    return mark("lu:moon", sight.t("anarchy-is-done"))


def _fate(sight: Sight, person: Part) -> Node:
    if person["returning"]:
        return mark("gi:knapsack", sight.t("anarchy-at-the-gates"))
    cause = sight.t(f"anarchy-cause-{person['cause']}")
    return h.span(class_="an-mark")[sight.t("anarchy-died-on", day=person["died_on"], cause=cause)]


def open_fights(sight: Sight, apart_from: int | None = None) -> Node:
    """Who is being waited for, and for how long (A-40)."""
    fights = [fight for fight in sight.view["fights"] if fight["id"] != apart_from]
    return (
        fights and h.ul(class_="stack an-fights")[[_open_fight(sight, fight) for fight in fights]]
    )


def _open_fight(sight: Sight, fight: Part) -> Node:
    pair = {"who": sight.name(fight["attacker"]), "whom": sight.name(fight["target"])}
    asked = sight.names([seat for seat, _ in fight["asks"]])
    due = max((due for _, due in fight["asks"] if due is not None), default=None)
    return h.li(class_="an-alarm", id=f"an-fight-{fight['id']}")[
        kit.icon("gi:crossed-swords"),
        h.span(class_="grow")[sight.t(f"anarchy-open-fight-{fight['stage']}", asked=asked, **pair)],
        clock(sight, due),
    ]


def workshops(sight: Sight) -> Node:
    rows = [workshop(sight, works) for works in sight.view["works"]]
    return rows and section(sight.t("anarchy-productions"), rows)


def workshop(sight: Sight, works: Part) -> Node:
    deck = sight.deck
    state = sight.t("anarchy-works-state", thirds=works["strength"], n=max(0, 3 - works["wear"]))
    return h.div(class_="an-line an-works")[
        deck.icon(works["kind"]),
        h.p[
            h.b[f"{deck.name(works['kind'])}: {deck.name(works['product']).lower()}"],
            h.span(class_="muted")[f"{sight.names(works['crew'])} · {state}"],
        ],
    ]
