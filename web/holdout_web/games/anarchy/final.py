"""The end: who won, each player's story, the turning points and a chart of the days."""

from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.views import AnarchyResult, TownFate
from holdout_web.games.anarchy import art
from holdout_web.games.anarchy.context import TownContext, TownScreens, mark, section
from holdout_web.games.anarchy.debrief.deck import debrief
from holdout_web.games.anarchy.debrief.from_match import chronicle_of
from holdout_web.games.anarchy.past import deaths_of, last_death
from holdout_web.games.anarchy.retelling import reader
from holdout_web.games.anarchy.telling import tell
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.requests import Requests
from holdout_web.ui.turning_points import TurningPoints

_DEEDS = ("kills", "attacks", "wins", "trades", "guests", "made", "mended", "tickets")


def final(ctx: TownContext, screens: TownScreens) -> Node:
    t, result = ctx.t, ctx.view["result"]
    assert result
    winners, fates = result["winners"], result["seats"]
    seats = [seat for seat, fate in enumerate(fates) if not fate["master"]]
    seats.sort(key=lambda s: (s not in winners, not fates[s]["alive"], -(fates[s]["died_on"] or 0)))
    headline = t("anarchy-winners", n=len(winners), who=ctx.names(winners))
    verdict = h.div(class_="an-today an-large")[
        art.skyline(result["days"], result["days"]),
        h.h2(class_="an-verdict", data_winners=len(winners))[headline],
    ]
    if ctx.just_ended:
        return h.div(class_="page an-page an-ending")[verdict]
    moments = _turning_points(ctx, screens)
    return h.div(class_="page an-page an-ending")[
        verdict,
        not ctx.replaying
        and kit.button(
            t("anarchy-debrief.open"),
            ctx.set(sheet="debrief"),
            "an-wide an-talk-over",
            picture="lu:presentation",
            note=t("anarchy-debrief.about"),
        ),
        section(
            t("anarchy-chart"),
            _chart(ctx, result, seats),
            h.p(class_="muted")[t("anarchy-chart.about", step=result["step"])],
        ),
        section(
            t("anarchy-fates"),
            h.div(class_="an-lives")[[_life(ctx, s, fates[s], s in winners) for s in seats]],
        ),
        moments and section(t("anarchy-turning-points"), h.ol(class_="an-moments")[moments]),
    ]


def debrief_sheet(ctx: TownContext) -> Node:
    shown = debrief(ctx.t, chronicle_of(ctx), ctx.ui, ctx.set, do(Requests.print_match))
    return kit.sheet(ctx.t, ctx.t("anarchy-debrief"), shown)


def _life(ctx: TownContext, seat: int, fate: TownFate, won: bool) -> Node:
    t, deck = ctx.t, ctx.deck
    if fate["died_on"] is not None:
        killer = "" if fate["killer"] is None else _killer(ctx, seat, fate["killer"])
        ending = t(f"anarchy-ending-{fate['cause']}", day=fate["died_on"], who=killer)
        if fate["alive"]:
            ending += f" {t('anarchy-ending-returned')}"
        elif (last := last_death(ctx, seat)).day != fate["died_on"]:
            ending += f" {t('anarchy-ending-returned.in-vain', day=last.day)}"
    elif fate["alive"]:
        ending = t(
            "anarchy-ending-won" if won else "anarchy-ending-unmet", amount=fate["worths"][-1]
        )
    else:
        ending = t("anarchy-ending-late")
    tally = fate["tally"]
    deeds = [t(f"anarchy-tally-{deed}", n=tally[deed]) for deed in _DEEDS if tally.get(deed)]
    quiet = t("anarchy-quiet-life") if fate["alive"] or fate["died_on"] is not None else ""
    story = t("anarchy-record", deeds=t.listed(deeds)) if deeds else quiet
    before = [e.get("was") or "" for e in ctx.former.changes() if e.get("seat") == seat]
    if before and deeds:
        names = t.listed(dict.fromkeys([*before, ctx.name(seat)]))
        story = t("anarchy-record.shared", names=names, deeds=t.listed(deeds))
    guarding = any(effect.name == "protect" for effect in ctx.cards[fate["need"]].effects)
    roles = [
        kit.button(
            deck.name(face),
            ctx.explain(face),
            f"small an-wide an-role an-{role}",
            picture=deck.picture(face),
            note=ctx.name(fate["ward"])
            if guarding and role == "need"
            else t(f"anarchy-sort-{role}"),
        )
        for role, face in (("need", fate["need"]), ("trait", fate["trait"]))
    ]
    return h.div(class_="stack panel an-life" + " an-winner" * won, data_fate=seat)[
        h.div(class_="an-line")[
            ctx.avatar(seat),
            h.h3(class_="grow an-name")[h.bdi[ctx.name(seat)]],
            won and mark("gi:laurels-trophy", t("anarchy-victory"), "an-call"),
        ],
        h.p[f"{ending} {story}"],
        h.div(class_="choices")[roles],
    ]


def _killer(ctx: TownContext, seat: int, killer: int) -> str:
    deaths = (e for e in ctx.story if e["kind"] == "died" and e["seat"] == seat)
    return next((ctx.at(death) for death in deaths), ctx).name(killer)


def _chart(ctx: TownContext, result: AnarchyResult, seats: list[int]) -> Node:
    """A row for each player, and a bar for each evening, on one scale."""
    t, fates, step = ctx.t, result["seats"], result["step"]
    top = max(1, *(worth for seat in seats for worth in fates[seat]["worths"]))
    points = len(fates[seats[0]]["worths"])

    def row(seat: int) -> Node:
        fate = fates[seat]
        days = {fate["died_on"], *(death.day for death in deaths_of(ctx, seat))}
        graves = {-(-day // step) for day in days if day is not None}
        bars = [
            h.span[kit.icon("gi:death-skull")]
            if point in graves
            else h.span[h.i(style=f"height:{-(-100 * worth // top)}%")]
            for point, worth in enumerate(fate["worths"])
        ]
        label = t(
            "anarchy-chart-row",
            who=ctx.name(seat),
            first=fate["worths"][0],
            most=max(fate["worths"]),
            last=fate["worths"][-1],
        )
        return [
            h.bdi(class_="an-name", aria_hidden="true")[ctx.name(seat)],
            h.div(
                class_="an-bars", role="img", aria_label=label, style=f"--hue:{seat * 137 % 360}"
            )[bars],
            h.small(aria_hidden="true")[f"${fate['worths'][-1]}"],
        ]

    days = [h.span[str(min(n * step, result["days"])) if n else ""] for n in range(points)]
    return h.div(class_="an-chart")[
        [row(seat) for seat in seats],
        h.small(aria_hidden="true")[t("anarchy-chart-days")],
        h.div(class_="an-axis", aria_hidden="true")[days],
    ]


def _weight(event: AnarchyEvent) -> int:
    if event["kind"] == "plundered":
        return 20 + 5 * min(event["count"], 10)
    weights = {"raided": 90, "died": 80, "expelled": 50, "home_taken": 35, "did_cure": 40}
    return (weights | {"allied": 30, "works_started": 22, "moved_in": 24}).get(event["kind"], 0)


# The fifth robbery is less of a turning point than the first alliance.
TURNING_POINTS = TurningPoints(count=7, weight=_weight, repeat_cost=10)


def _turning_points(ctx: TownContext, screens: TownScreens) -> list[Node]:
    rows: list[Node] = []
    for moment in TURNING_POINTS.of(ctx.story, screens.story.is_heading):
        dawn = moment.heading
        day = dawn["day"] if dawn and dawn["kind"] == "dawn" else 1
        line = tell(ctx, moment.event, reader(ctx))
        rows.append(h.li[h.b[ctx.t("anarchy-day", day=day)], h.span[line]])
    return rows
