"""What the whole town sees: the day and its event, the open fights and the productions."""

from holdout.anarchy.types.views import FightView, WorksView
from holdout_web.games.anarchy import art
from holdout_web.games.anarchy.retelling import reader
from holdout_web.games.anarchy.scene import TownScene, section
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node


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


def open_fights(scene: TownScene) -> Node:
    rows = [_open_fight(scene, fight) for fight in scene.view["fights"]]
    return rows and h.ul(class_="stack an-fights")[rows]


def _open_fight(scene: TownScene, fight: FightView) -> Node:
    words, time_left = fight_so_far(scene, fight)
    return h.li(class_="an-alarm", id=f"an-fight-{fight['id']}")[
        kit.icon("gi:crossed-swords"), h.span(class_="grow")[words], time_left
    ]


def fight_so_far(scene: TownScene, fight: FightView) -> tuple[str, Node]:
    """Who is being waited for, and for how long (A-40)."""
    pair = {"who": scene.name(fight["attacker"]), "whom": scene.name(fight["target"])}
    asked = scene.names([seat for seat, _ in fight["asks"]])
    due = max((due for _, due in fight["asks"] if due is not None), default=None)
    yours = ".yours" * (fight["stage"] == "threat" and fight["attacker"] == reader(scene))
    words = scene.t(f"anarchy-open-fight-{fight['stage']}{yours}", asked=asked, **pair)
    return words, clock(scene, due)


def workshops(scene: TownScene) -> Node:
    rows = [workshop(scene, works) for works in scene.view["works"]]
    return rows and section(scene.t("anarchy-productions"), rows)


def workshop(scene: TownScene, works: WorksView) -> Node:
    deck, kind = scene.deck, scene.deck.name(works["kind"])
    days = scene.previews.full_days_left(works)
    text = "anarchy-works-state" + ("" if scene.previews.is_manned(works) else ".unmanned")
    state = scene.t(text, thirds=works["strength"], n=days)
    return h.div(class_="an-line an-works")[
        deck.icon(works["kind"]),
        h.p[
            h.b[scene.t("anarchy-plan.running", works=kind, card=deck.noun(works["product"]))],
            h.span(class_="muted")[f"{scene.names(works['crew'])} · {state}"],
        ],
    ]
