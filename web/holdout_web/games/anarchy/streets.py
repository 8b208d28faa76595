"""The town, drawn: a plot for each home, with its people in the yard, their flags and works."""

import zlib

from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import Outsider, WorksView
from holdout_web.games.anarchy import buildings
from holdout_web.games.anarchy.context import TownContext, banner_colour, banner_emblem, mark
from holdout_web.games.anarchy.deck import signed
from holdout_web.games.anarchy.past import last_death
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node

HAMLET, VILLAGE = 4, 9


def size(ctx: TownContext) -> str:
    """By seats and not by houses, so that the town keeps its scale when someone moves."""
    if ctx.is_crowded:
        return "crowd"
    seats = sum(person["life"] != "master" for person in ctx.people)
    return "hamlet" if seats <= HAMLET else "village" if seats <= VILLAGE else "city"


def town(ctx: TownContext) -> Node:
    hosts = [seat for seat, person in ctx.living.items() if person["host"] == seat]
    outside = [s for s, person in enumerate(ctx.people) if person["life"] in ("dead", "late")]
    alliances = _alliances(ctx, list(ctx.living))
    return h.div(class_="an-town", data_size=size(ctx))[
        h.div(class_="an-roll")[
            [_resident(ctx, seat) for seat in (*ctx.in_order(ctx.living), *ctx.in_order(outside))]
        ]
        if ctx.is_crowded
        else h.div(class_="an-plots")[
            [_plot(ctx, host) for host in hosts], [_outskirts(ctx, seat) for seat in outside]
        ],
        alliances and h.p(class_="an-flags")[[ctx.banner(each) for each in alliances]],
    ]


def _alliances(ctx: TownContext, seats: list[int]) -> list[int]:
    return sorted({n for seat in seats if (n := ctx.living[seat]["alliance"]) is not None})


def home_picture(ctx: TownContext, home: str | None) -> Node:
    """A home of a group's own gets a plain building of its size, with its picture for a sign."""
    if home is None or home in buildings.HOMES:
        return buildings.building(home or "shelter")
    card, paint = ctx.cards[home], zlib.crc32(home.encode()) % 360
    return h.span(class_="an-own-make", style=f"--paint:{paint}deg")[
        buildings.building(buildings.stand_in(card.places, card.bonus)), ctx.deck.icon(home)
    ]


def _plot(ctx: TownContext, host: int) -> Node:
    t, home = ctx.t, ctx.living[host]["home"]
    residents, places, bonus = ctx.previews.house(host)
    walls = home and (
        mark("lu:shield-off", t("anarchy-unpaid"), "an-debt")
        if bonus is None
        else mark("lu:shield", [kit.unseen(t("anarchy-walls")), str(bonus)])
    )
    room = [
        h.span(aria_hidden="true")[f"{len(residents)}/{places}"],
        kit.unseen(t("anarchy-places", taken=len(residents), n=places)),
    ]
    besieged = any(f["where"] == "home" and f["target"] in residents for f in ctx.view["fights"])
    look = "an-plot" + " an-besieged" * besieged
    return h.div(class_=look, id=f"an-house-{host}", style=f"--heads:{len(residents)}")[
        h.button({"type": "button", "class": "an-roof"}, ctx.explain(home or "A-17"))[
            h.span(class_="an-lot")[
                home_picture(ctx, home),
                h.span(class_="an-poles")[[_flag(each) for each in _alliances(ctx, residents)]],
                [_shed(ctx, each) for each in ctx.view["works"] if each["crew"][0] in residents],
            ],
            h.b(class_="an-address")[ctx.deck.name(home) if home else t("anarchy-shelter")],
            h.span(class_="an-sign")[walls, mark("lu:bed", room, "an-beds")],
        ],
        h.div(class_="an-yard")[[_resident(ctx, seat) for seat in residents]],
    ]


def _flag(alliance: int) -> Node:
    return h.span(class_="an-flag", style=banner_colour(alliance))[banner_emblem(alliance)]


def _shed(ctx: TownContext, works: WorksView) -> Node:
    """A puff of smoke for each third of tonight's yield."""
    puffs = works["strength"] if ctx.previews.is_manned(works) else 0
    return h.span(class_="an-shed", data_smoke=puffs)[ctx.deck.icon(works["kind"]), [h.i] * puffs]


def _outskirts(ctx: TownContext, seat: int) -> Node:
    dead = ctx.people[seat]["life"] == "dead"
    return h.div(class_="an-plot an-outskirts", id=f"an-outside-{seat}")[
        h.div(class_="an-roof")[
            h.span(class_="an-lot")[buildings.building("grave" if dead else "gate")],
            h.b(class_="an-address")[ctx.t("anarchy-outskirts")],
        ],
        h.div(class_="an-yard")[_resident(ctx, seat)],
    ]


def _tap(ctx: TownContext, seat: int) -> Attrs | None:
    if seat == ctx.viewer and not ctx.replaying:
        return ctx.open("face")
    if ctx.people[seat]["life"] != "alive":
        return None
    return ctx.open("person", who=seat) | ctx.way_to([alliance_with(seat)])


def alliance_with(seat: int) -> AnarchyMove:
    return {"type": "offer", "to": seat, "deed": "ally"}


def _resident(ctx: TownContext, seat: int) -> Node:
    alliance, own = ctx.people[seat].get("alliance"), seat == ctx.viewer
    plate = {"class": "an-plate", "style": alliance is not None and banner_colour(alliance)}
    parts = [
        ctx.avatar(seat, bust=True),
        h.b(plate)[
            alliance is not None and banner_emblem(alliance),
            h.bdi(class_="an-name")[ctx.name(seat)],
        ],
        own and h.span(class_="an-you")[ctx.t("anarchy-you")],
        alliance is not None and kit.unseen(ctx.banner_name(alliance)),
        h.span(class_="an-badges")[ctx.is_crowded and _abode(ctx, seat), _badges(ctx, seat)],
    ]
    if action := _tap(ctx, seat):
        attrs = {"type": "button", "class": "an-resident", "data-seat": str(seat)}
        return h.button(attrs, action)[parts]
    return h.div(class_="an-resident")[parts]


def _abode(ctx: TownContext, seat: int) -> Node:
    """In place of a plot: the home, and for a lodger its owner's face."""
    if seat not in ctx.living:
        return None
    host = ctx.living[seat]["host"]
    home = ctx.living[host]["home"]
    words = ctx.deck.name(home) if home else ctx.t("anarchy-shelter")
    return h.span(class_="an-abode")[
        home_picture(ctx, home),
        host != seat and ctx.avatar(host),
        kit.unseen(words if host == seat else f"{words}, {ctx.name(host)}"),
    ]


def marks(ctx: TownContext, seat: int) -> list[Node]:
    """What anyone can tell about a person at a glance, in words."""
    alliance = ctx.people[seat].get("alliance")
    told = [
        mark(picture, [words, figure], tone) for picture, words, figure, tone in _signs(ctx, seat)
    ]
    housemates = ctx.is_crowded and seat in ctx.living and _housemates(ctx, seat)
    return [alliance is not None and ctx.banner(alliance), *told, housemates]


def _housemates(ctx: TownContext, seat: int) -> Node:
    others = [s for s in ctx.previews.house(ctx.living[seat]["host"]).residents if s != seat]
    return others and mark("lu:bed", ctx.t("anarchy-housemates", who=ctx.names(others)))


def _badges(ctx: TownContext, seat: int) -> list[Node]:
    """The same, with the words left to screen readers and to the person's sheet."""
    return [
        mark(picture, [kit.unseen(words), figure], tone)
        for picture, words, figure, tone in _signs(ctx, seat)
    ]


_Sign = tuple[str, str, str, str]
"""A picture, its words, a figure, and a tone."""


def _signs(ctx: TownContext, seat: int) -> list[_Sign]:
    t, person, view, deck = ctx.t, ctx.people[seat], ctx.view, ctx.deck
    if person["life"] != "alive":
        return [_fate(ctx, seat, person)]
    weapon, reading = ctx.previews.weapon(seat), view["phase"] == "reading"
    states = (
        (ctx.is_asked(seat), "lu:message-circle-more", "anarchy-is-asked", "an-call"),
        (person["wounds"] == 1, "gi:bandaged", "anarchy-wound", "an-bad"),
        (person["wounds"] == 2, "gi:bleeding-wound", "anarchy-grave-wound", "an-bad"),
        (person["ill_until"], "gi:vomiting", "anarchy-illness", "an-bad"),
        (not person["clothes"], "gi:barrel", "anarchy-is-naked", "an-bad"),
        (person["done"] and reading, "lu:check", "anarchy-is-ready", ""),
        (person["done"] and not reading, "lu:moon", "anarchy-is-done", ""),
        (seat in ctx.away, "lu:wifi-off", "anarchy-is-away", ""),
        (seat in ctx.bots, "lu:bot", "anarchy-is-a-bot", ""),
    )
    signs = [(picture, t(text), "", tone) for holds, picture, text, tone in states if holds]
    if weapon:
        signs.append(
            (deck.picture(weapon), f"{deck.name(weapon)} ", signed(ctx.cards[weapon].bonus), "")
        )
    crafts = [face for face in person["shown"] if ctx.cards[face].sort == "knowledge"]
    crafts += [works["kind"] for works in view["works"] if seat in works["crew"]]
    signs += [(deck.picture(face), deck.name(face), "", "") for face in crafts]
    if "secrets" in view:
        signs.append(("gi:banknote", "", f"${view['secrets'][seat]['money']}", ""))
    return signs


def _fate(ctx: TownContext, seat: int, person: Outsider) -> _Sign:
    t = ctx.t
    if person["returning"]:
        return "gi:knapsack", t("anarchy-at-the-gates"), "", "an-call"
    day, cause = last_death(ctx, seat)
    words = t("anarchy-died-on", day=day, cause=t(f"anarchy-cause-{cause}"))
    return CAUSES.get(cause, "gi:tombstone"), words, "", ""


CAUSES = {
    "hunger": "gi:fishbone",
    "wounds": "gi:bleeding-wound",
    "illness": "gi:vomiting",
    "killed": "gi:bowie-knife",
}
