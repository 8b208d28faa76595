"""What the whole town sees: the day and its event, the open fights and the productions."""

from holdout.anarchy.types.views import FightView, WorksView
from holdout_web.games.anarchy import art
from holdout_web.games.anarchy.context import TownContext, section
from holdout_web.games.anarchy.retelling import reader
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node


def heading(ctx: TownContext) -> Node:
    view, t = ctx.view, ctx.t
    if view["phase"] == "reading":
        return t("anarchy-before-the-start")
    day = t("anarchy-day-of", day=view["day"], days=view["options"]["days"])
    return h.span(class_="an-heading")[h.span[day], clock(ctx, view["dusk"])]


def is_stopped(ctx: TownContext) -> bool:
    """By a master, by a pause, or while a shared phone is on its way to someone."""
    return ctx.view["paused_at"] is not None or not (ctx.running or ctx.replaying)


def clock(ctx: TownContext, due: int | None) -> Node:
    if due is None:
        return None
    if not is_stopped(ctx):
        return kit.countdown(due, ctx.now)
    since = ctx.view["paused_at"]
    left = kit.time_left(due, ctx.now if since is None else since)
    return h.span(class_="an-stopped")[h.span[left], " ", h.small[ctx.t("anarchy-clock-stopped")]]


def today(ctx: TownContext, large: bool = False) -> Node:
    """The day's event, under the skyline."""
    view, t, deck, event = ctx.view, ctx.t, ctx.deck, ctx.view["event"]
    title = deck.name(event) if event else t("anarchy-first-day")
    effects = " ".join(deck.effects(event)) if event else ""
    flavour = deck.flavour(event) if event else t("anarchy-first-day.about")
    return h.div(class_="an-today" + " an-large" * large, id=f"an-day-{view['day']}")[
        art.skyline(view["day"], view["options"]["days"]),
        large and h.p(class_="an-big-clock")[clock(ctx, view["dusk"])],
        h.button({"type": "button", "class": "an-event"}, ctx.explain(event or "A-05"))[
            deck.icon(event) if event else kit.icon("gi:anarchy"),
            h.span[
                h.b[title],
                effects and h.span[effects],
                (large or not effects) and h.i[flavour],
            ],
        ],
    ]


def bare_skyline(ctx: TownContext) -> Node:
    """The skyline alone, shown only on a screen with height to spare."""
    skyline = art.skyline(ctx.view["day"], ctx.view["options"]["days"])
    return h.div(class_="an-today an-vista")[skyline]


def open_fights(ctx: TownContext) -> Node:
    rows = [_open_fight(ctx, fight) for fight in ctx.view["fights"]]
    return rows and h.ul(class_="stack an-fights")[rows]


def _open_fight(ctx: TownContext, fight: FightView) -> Node:
    words, time_left = fight_so_far(ctx, fight)
    return h.li(class_="an-alarm", id=f"an-fight-{fight['id']}")[
        kit.icon("gi:crossed-swords"), h.span(class_="grow")[words], time_left
    ]


def fight_so_far(ctx: TownContext, fight: FightView) -> tuple[str, Node]:
    """Who is being waited for, and for how long (A-40)."""
    pair = {"who": ctx.name(fight["attacker"]), "whom": ctx.name(fight["target"])}
    asked = ctx.names([seat for seat, _ in fight["asks"]])
    due = max((due for _, due in fight["asks"] if due is not None), default=None)
    yours = ".yours" * (fight["stage"] == "threat" and fight["attacker"] == reader(ctx))
    text = f"anarchy-open-fight-{fight['stage']}{yours}"
    return ctx.t(text, asked=asked, where=fight["where"], **pair), clock(ctx, due)


def workshops(ctx: TownContext) -> Node:
    rows = [workshop(ctx, works) for works in ctx.view["works"]]
    return rows and section(ctx.t("anarchy-productions"), rows)


def workshop(ctx: TownContext, works: WorksView) -> Node:
    deck, kind = ctx.deck, ctx.deck.name(works["kind"])
    days = ctx.previews.full_days_left(works)
    text = "anarchy-works-state" + ("" if ctx.previews.is_manned(works) else ".unmanned")
    state = ctx.t(text, thirds=works["strength"], n=days)
    return h.div(class_="an-line an-works")[
        deck.icon(works["kind"]),
        h.p[
            h.b[ctx.t("anarchy-plan.running", works=kind, card=deck.noun(works["product"]))],
            h.span(class_="muted")[f"{ctx.names(works['crew'])} · {state}"],
        ],
    ]
