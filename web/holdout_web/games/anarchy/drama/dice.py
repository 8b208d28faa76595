"""A fight, a surrender and a raid: one side rolls, then the other, and a verdict falls."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from holdout.anarchy.types.events import AnarchyEvent, Between, Raided, Throw, TownFought
from holdout_web.games.anarchy import art, buildings, streets
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.deck import signed
from holdout_web.games.anarchy.drama import props
from holdout_web.games.anarchy.telling import throws_of
from holdout_web.ui import faces, kit
from holdout_web.ui.drama import Scene, at, changing
from holdout_web.ui.html import Node, b, div, i, span

ATTACK, DEFENCE, VERDICT = 0.25, 1.45, 2.9
"""When each side throws, and when the blow lands, in seconds."""
ROLLING, ADDING = 0.7, 0.25
LENGTH = 5400
BRISK = 0.45
"""The part of its time that a fight gets once the day has had its fill of them."""
HEADS = 5
"""Of a side's helpers, as many as there is room to draw."""
_WOUNDS = {"wounded": 1, "gravely_wounded": 2}


class Part(NamedTuple):
    """Something that is added to the dice."""

    label: Node
    tenths: int


def fight(
    town: TownContext, day: int, event: TownFought, aftermath: Sequence[AnarchyEvent], brisk: bool
) -> Scene:
    t, winner, target = partial(props.says, town), event["winner"], event["to"]
    wounds = max((_WOUNDS.get(each["kind"], 0) for each in aftermath), default=0)
    loser = event["seat"] if winner == target else target
    walls = [Part(_plus(town, kit.icon("gi:brick-wall"), event["walls"] * 10), event["walls"] * 10)]

    def side(throws: list[Throw], start: float, more: Sequence[Part] = ()) -> Node:
        seat = throws[0]["seat"]
        fate = "tie" if winner is None else "won" if winner == seat else "lost"
        fighter = _fighter(town, seat, fate, wounds if fate == "lost" else 0)
        parts = [*_parts(town, throws), *more]
        tag = props.name_tag(town, seat)
        return _side(town, fate, fighter, tag, throws[0]["dice"], parts, start)

    verdict = "tie" if winner is None else "repelled" if winner == target else "won"
    ours, theirs = sorted((total / 10 for total in event["totals"]), reverse=True)
    names = {"who": props.who(town, event["seat"]), "whom": props.who(town, target)}
    names["both"] = props.who(town, event["seat"], target)
    danger = wounds if town.previews.would_bleed_out(day) else 1
    notes = [t("anarchy-scene-wound", who=props.who(town, loser), n=danger) if wounds else ""]
    notes += [_loot(town, each) for each in aftermath] + [_broken(town, event)]
    fighters = {throw["seat"] for throw in throws_of(event)}
    aside = brisk and town.seat is not None and town.seat not in fighters
    pace, place = BRISK if brisk else 1, event["where"]
    return Scene(
        kind="fight",
        heading=props.heading(town, day),
        picture=props.street(
            "day",
            div(class_="an-duel", style=f"--s:calc(var(--tempo)*{pace}s);{at(VERDICT)}")[
                div(class_="an-backdrop")[place == "home" and _home(town, target)],
                side(event["attack"], ATTACK),
                side(event["defence"], DEFENCE, walls if event["walls"] else ()),
                i(class_="an-bang"),
                b(class_="an-billing")[t(f"anarchy-scene-fight.at-{place}", **names)],
                props.stamp(t(f"anarchy-scene-fight.stamp-{verdict}"), VERDICT + 0.15),
            ],
        ),
        caption=t(f"anarchy-scene-fight.{verdict}", ours=ours, theirs=theirs, **names),
        note=" ".join(note for note in notes if note),
        tells=[event, *aftermath],
        length=round(LENGTH * pace),
        reveal=round(1000 * VERDICT * pace),
        sound=("standoff" if winner is None else "brawl") + "_brisk" * brisk,
        weight=0 if aside else 2 + wounds,
    )


def surrender(
    town: TownContext, day: int, event: Between, aftermath: Sequence[AnarchyEvent]
) -> Scene:
    meek, bully = event["seat"], event["to"]
    flag = kit.icon("gi:flying-flag", "an-white-flag")
    sides = [
        div(class_="an-corner", data_fate=fate)[
            div(class_="an-fighter")[figure], props.name_tag(town, seat)
        ]
        for seat, fate, figure in (
            (bully, "won", props.bust(town, bully, "glad")),
            (meek, "lost", [flag, props.bust(town, meek, "scared")]),
        )
    ]
    return Scene(
        kind="surrender",
        heading=props.heading(town, day),
        picture=props.street("day", div(class_="an-duel an-no-dice", style=at(0.3))[sides]),
        caption=props.says(
            town, "anarchy-scene-surrender", who=props.who(town, meek), whom=props.who(town, bully)
        ),
        note=" ".join(filter(None, (_loot(town, each) for each in aftermath))),
        tells=[event, *aftermath],
        length=2400,
        sound="whimper",
        weight=1 if town.seat in (None, meek, bully) else 0,
    )


def raid(town: TownContext, day: int, event: Raided) -> Scene:
    t, won, leader = partial(props.says, town), event["won"], event["seats"][0]
    alliance, (ours, theirs) = event["alliance"] or 0, event["totals"]
    name = event.get("name") or town.stock_name(alliance)
    guard, odds = event["guard"] * 10, town.previews.bank_weight / 10
    defence = [
        Part(_plus(town, kit.icon("gi:police-badge"), guard), guard),
        Part(town.t("anarchy-times", n=odds), theirs - guard - 10 * sum(event["dice"])),
    ]
    fate, verdict = ("won", "won") if won else ("lost", "failed")
    gang = [_fighter(town, leader, fate, 0), not won and i(class_="an-cage")]
    parts = _parts(town, event["attack"])
    bank = buildings.building("bank"), span(class_="an-tag")[t("anarchy-bank")]
    duel = div(class_="an-duel an-heist", style=at(VERDICT))[
        _side(
            town, fate, gang, town.banner(alliance, name), event["attack"][0]["dice"], parts, ATTACK
        ),
        _side(town, "lost" if won else "won", *bank, event["dice"], defence[not guard :], DEFENCE),
        won and i(class_="an-bang"),
        b(class_="an-billing")[t("anarchy-scene-raid.at")],
        props.stamp(t(f"anarchy-scene-raid.stamp-{verdict}"), VERDICT + 0.15),
    ]
    lights = props.shower("an-notes", VERDICT) if won else i(class_="an-siren", style=at(VERDICT))
    robbers = props.who(town, *event["seats"])
    notes = (t(f"anarchy-scene-raid.after-{verdict}", who=robbers), _broken(town, event))
    return Scene(
        kind="raid",
        heading=props.heading(town, day),
        picture=props.street("night", lights, duel),
        caption=t(
            f"anarchy-scene-raid.{verdict}", alliance=name, ours=ours / 10, theirs=theirs / 10
        ),
        note=" ".join(filter(None, notes)),
        tells=[event],
        length=LENGTH + 800,
        reveal=round(1000 * VERDICT),
        sound="heist" if won else "siren",
        weight=5,
    )


def _home(town: TownContext, seat: int) -> Node:
    resident = town.living.get(seat)
    return resident and streets.home_picture(town, town.living[resident["host"]]["home"])


def _fighter(town: TownContext, seat: int, fate: str, wounds: int) -> Node:
    """`wounds` is what this fight left them with, if it hurt them."""
    had = town.living[seat]["wounds"] if seat in town.living and not wounds else 0
    eyes: faces.Eyes = "glad" if fate == "won" else "scared" if fate == "lost" else "angry"
    before, after = (
        props.bust(town, seat, "angry", had),
        props.bust(town, seat, eyes, wounds or had),
    )
    return changing([(0, before), (VERDICT, after)])


def _plus(town: TownContext, picture: Node, tenths: int) -> Node:
    figure = town.t("anarchy-total", n=tenths / 10)
    return [picture, f"+{figure}" if tenths > 0 else signed(tenths // 10)]


def _parts(town: TownContext, throws: Sequence[Throw]) -> list[Part]:
    """The first fighter's bonus, and what all the helpers rolled."""
    first, *helpers = throws
    bonus, weapon = first["tenths"] - 10 * sum(first["dice"]), first["weapon"]
    parts: list[Part] = []
    if bonus or weapon:
        arm = town.deck.icon(weapon) if weapon else kit.icon("gi:punch")
        parts.append(Part(_plus(town, span(data_ruined=first["ruined"])[arm], bonus), bonus))
    if helpers:
        heads = [faces.face(town.cast[each["seat"]], "angry") for each in helpers[:HEADS]]
        tenths, more = sum(each["tenths"] for each in helpers), "…" * (len(helpers) > HEADS)
        parts.append(Part(_plus(town, span(class_="an-helpers")[heads, more], tenths), tenths))
    return parts


def _side(
    town: TownContext,
    fate: str,
    figure: Node,
    tag: Node,
    dice: Sequence[int],
    parts: Sequence[Part],
    start: float,
) -> Node:
    times = [start + ROLLING + ADDING * step for step in range(len(parts) + 1)]
    sums = accumulate((part.tenths for part in parts), initial=10 * sum(dice))
    figures = (town.t("anarchy-total", n=tenths / 10) for tenths in sums)
    return div(class_="an-corner", data_fate=fate)[
        div(class_="an-fighter")[figure],
        tag,
        div(class_="an-cast")[[_die(number, start, n) for n, number in enumerate(dice)]],
        div(class_="an-parts")[
            [span(style=at(when))[part.label] for when, part in zip(times[1:], parts, strict=True)]
        ],
        b(class_="an-score")[changing([(0, "?"), *zip(times, figures, strict=True)])],
    ]


def _die(number: int, start: float, place: int) -> Node:
    """It shows other faces as it tumbles."""
    turns = ((0, 2 + place), (start + 0.25, 4 - place), (start + 0.42, 1), (start + 0.58, 0))
    return span(style=at(start + 0.06 * place))[
        changing((when, art.die((number + turn - 1) % 6 + 1)) for when, turn in turns)
    ]


def _loot(town: TownContext, event: AnarchyEvent) -> str:
    if event["kind"] != "plundered":
        return ""
    return props.says(
        town, "anarchy-scene-loot", who=props.who(town, event["seat"]), n=event["count"]
    )


def _broken(town: TownContext, event: TownFought | Raided) -> str:
    seats = [throw["seat"] for throw in throws_of(event) if throw["ruined"]]
    who = props.who(town, *seats)
    return props.says(town, "anarchy-scene-broken", who=who) if seats else ""
