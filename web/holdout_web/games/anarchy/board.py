"""What the whole town sees: the day and its event, the homes and who lives in them, the news."""

from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import FightView, Outsider, WorksView
from holdout_web.games.anarchy import art
from holdout_web.games.anarchy.deck import signed
from holdout_web.games.anarchy.scene import TownScene, mark, section
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs

SMALL_TOWN = 8


def heading(scene: TownScene) -> Node:
    view, t = scene.view, scene.t
    if view["phase"] == "reading":
        return t("anarchy-before-the-start")
    day = t("anarchy-day-of", day=view["day"], days=view["options"]["days"])
    return h.span(class_="an-heading")[h.span[day], clock(scene, view["dusk"])]


def is_stopped(scene: TownScene) -> bool:
    """By a master, by a pause, or while a shared phone is on its way to someone."""
    return scene.view["paused_at"] is not None or not (scene.running or scene.replaying)


def clock(scene: TownScene, due: int | None) -> Node:
    if due is None:
        return None
    if not is_stopped(scene):
        return kit.countdown(due, scene.now)
    since = scene.view["paused_at"]
    left = kit.time_left(due, scene.now if since is None else since)
    return h.span(class_="an-stopped")[h.span[left], " ", h.small[scene.t("anarchy-clock-stopped")]]


def today(scene: TownScene, large: bool = False) -> Node:
    """The day's event, under the skyline."""
    view, t, deck, event = scene.view, scene.t, scene.deck, scene.view["event"]
    title = deck.name(event) if event else t("anarchy-first-day")
    effects = " ".join(deck.effects(event)) if event else ""
    flavour = deck.flavour(event) if event else t("anarchy-first-day.about")
    return h.div(class_="an-today" + " an-large" * large, id=f"an-day-{view['day']}")[
        art.skyline(view["day"], view["options"]["days"]),
        large and h.p(class_="an-big-clock")[clock(scene, view["dusk"])],
        h.button({"type": "button", "class": "an-event"}, scene.explain(event or "A-05"))[
            deck.icon(event) if event else kit.icon("gi:anarchy"),
            h.span[
                h.b[title],
                effects and h.span[effects],
                (large or not effects) and h.i[flavour],
            ],
        ],
    ]


def bare_skyline(scene: TownScene) -> Node:
    """The skyline alone, shown only on a screen with height to spare."""
    skyline = art.skyline(scene.view["day"], scene.view["options"]["days"])
    return h.div(class_="an-today an-vista")[skyline]


def is_small(scene: TownScene) -> bool:
    """By seats and not by houses, so that the page keeps its layout when someone moves."""
    return len(scene.people) <= SMALL_TOWN


def town(scene: TownScene) -> Node:
    hosts = [seat for seat, person in scene.living.items() if person["host"] == seat]
    outside = [s for s, person in enumerate(scene.people) if person["life"] in ("dead", "late")]
    return h.div(class_="an-town" + " an-hamlet" * is_small(scene))[
        [_house(scene, host) for host in hosts],
        outside
        and h.div(class_="an-house an-outskirts")[
            h.p(class_="an-roof")[kit.icon("gi:graveyard"), h.b[scene.t("anarchy-outskirts")]],
            [_resident(scene, seat) for seat in outside],
        ],
    ]


def _house(scene: TownScene, host: int) -> Node:
    t, home = scene.t, scene.living[host]["home"]
    residents, places, bonus = scene.previews.house(host)
    walls = home and (
        mark("lu:shield-off", t("anarchy-unpaid"), "an-bad")
        if bonus is None
        else mark("lu:shield", [kit.unseen(t("anarchy-walls")), str(bonus)])
    )
    room = [
        h.span(aria_hidden="true")[f"{len(residents)}/{places}"],
        kit.unseen(t("anarchy-places", taken=len(residents), n=places)),
    ]
    besieged = any(f["where"] == "home" and f["target"] in residents for f in scene.view["fights"])
    look = "an-house" + " an-mine" * (scene.viewer in residents) + " an-besieged" * besieged
    return h.div(class_=look, id=f"an-house-{host}")[
        h.button({"type": "button", "class": "an-roof"}, scene.explain(home or "A-17"))[
            scene.deck.icon(home) if home else kit.icon("gi:cardboard-box"),
            h.span[
                h.b[scene.deck.name(home) if home else t("anarchy-shelter")],
                h.span(class_="an-marks")[walls, mark("lu:bed", room)],
            ],
        ],
        [_resident(scene, seat) for seat in residents],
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
    you = seat == scene.viewer and h.span(class_="an-mark an-you")[scene.t("anarchy-you")]
    parts = [
        scene.avatar(seat),
        h.b(class_="an-name")[h.bdi[scene.name(seat)]],
        h.span(class_="an-marks")[you, marks(scene, seat)],
    ]
    if action := _tap(scene, seat):
        attrs = {"type": "button", "class": "an-resident", "data-seat": str(seat)}
        return h.button(attrs, action)[parts]
    return h.div(class_="an-resident")[parts]


def marks(scene: TownScene, seat: int) -> list[Node]:
    """What anyone can tell about a person at a glance."""
    t, person, view = scene.t, scene.people[seat], scene.view
    if person["life"] != "alive":
        return [_fate(scene, person)]
    weapon = scene.previews.weapon(seat)
    works = next((works for works in view["works"] if seat in works["crew"]), None)
    crafts = [face for face in person["shown"] if scene.cards[face].sort == "knowledge"]
    asked = seat in view["called"] or any(s == seat for f in view["fights"] for s, _ in f["asks"])

    def pictured(face: str, text: str = "") -> Node:
        return mark(scene.deck.picture(face), [kit.unseen(scene.deck.name(face)), text])

    return [
        seat in scene.bots and mark("lu:bot", kit.unseen(t("anarchy-is-a-bot"))),
        person["alliance"] is not None and scene.banner(person["alliance"]),
        person["wounds"] == 1 and mark("gi:bandaged", t("anarchy-wound"), "an-bad"),
        person["wounds"] == 2 and mark("gi:bleeding-wound", t("anarchy-grave-wound"), "an-bad"),
        bool(person["ill_until"]) and mark("gi:vomiting", t("anarchy-illness"), "an-bad"),
        weapon and pictured(weapon, signed(scene.cards[weapon].bonus)),
        [pictured(face) for face in crafts],
        works and pictured(works["kind"]),
        "secrets" in view and mark("gi:banknote", f"${view['secrets'][seat]['money']}"),
        asked and mark("lu:message-circle-more", t("anarchy-is-asked"), "an-call"),
        person["done"] and _resting(scene),
        seat in scene.away and mark("lu:wifi-off", t("anarchy-is-away")),
    ]


def _resting(scene: TownScene) -> Node:
    if scene.view["phase"] == "reading":
        return mark("lu:check", scene.t("anarchy-is-ready"))
    return mark("lu:moon", scene.t("anarchy-is-done"))


def _fate(scene: TownScene, person: Outsider) -> Node:
    if person["returning"]:
        return mark("gi:knapsack", scene.t("anarchy-at-the-gates"))
    cause = scene.t(f"anarchy-cause-{person['cause']}")
    return h.span(class_="an-mark")[scene.t("anarchy-died-on", day=person["died_on"], cause=cause)]


def open_fights(scene: TownScene, apart_from: int | None = None) -> Node:
    """Who is being waited for, and for how long (A-40)."""
    fights = [fight for fight in scene.view["fights"] if fight["id"] != apart_from]
    return (
        fights and h.ul(class_="stack an-fights")[[_open_fight(scene, fight) for fight in fights]]
    )


def _open_fight(scene: TownScene, fight: FightView) -> Node:
    pair = {"who": scene.name(fight["attacker"]), "whom": scene.name(fight["target"])}
    asked = scene.names([seat for seat, _ in fight["asks"]])
    due = max((due for _, due in fight["asks"] if due is not None), default=None)
    here = [seat for seat, _ in fight["asks"] if seat in scene.local and seat != scene.viewer]
    if here and scene.seat is not None:
        # Calling them over would bring them to an open hand.
        hide = kit.button(
            scene.t("anarchy-hide-and-pass"),
            scene.put_down(),
            "an-wide",
            picture="lu:eye-off",
            note=scene.t("anarchy-hide-and-pass.about", who=scene.names(here)),
        )
        return h.li(class_="an-pass", id=f"an-pass-{fight['id']}")[hide]
    return h.li(class_="an-alarm", id=f"an-fight-{fight['id']}")[
        kit.icon("gi:crossed-swords"),
        h.span(class_="grow")[scene.t(f"anarchy-open-fight-{fight['stage']}", asked=asked, **pair)],
        clock(scene, due),
    ]


def workshops(scene: TownScene) -> Node:
    rows = [workshop(scene, works) for works in scene.view["works"]]
    return rows and section(scene.t("anarchy-productions"), rows)


def workshop(scene: TownScene, works: WorksView) -> Node:
    deck = scene.deck
    days = scene.previews.full_days_left(works)
    state = scene.t("anarchy-works-state", thirds=works["strength"], n=days)
    return h.div(class_="an-line an-works")[
        deck.icon(works["kind"]),
        h.p[
            h.b[f"{deck.name(works['kind'])}: {deck.name(works['product']).lower()}"],
            h.span(class_="muted")[f"{scene.names(works['crew'])} · {state}"],
        ],
    ]
