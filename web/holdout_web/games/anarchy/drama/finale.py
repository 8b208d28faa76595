"""The end: help arrives, everyone's trait and need are turned over, and the winners line up."""

from collections.abc import Iterator
from functools import partial

from holdout.anarchy.types.views import AnarchyResult, TownFate
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.drama import props
from holdout_web.games.anarchy.past import last_death
from holdout_web.ui import kit
from holdout_web.ui.drama import Scene, at, changing, turned_over
from holdout_web.ui.html import Node, b, div, i, p, small, span

TRAIT, NEED, VERDICT = 0.7, 1.9, 3.3
"""When each is shown, in seconds."""
CALLED_AT_ONCE = 12


def finale(town: TownContext) -> Iterator[Scene]:
    """The fallen come first. Survivors go by wealth, which does not tell who has won."""
    result = town.view["result"]
    assert result
    fates = result["seats"]
    seats = [s for s, f in enumerate(fates) if f["alive"] or f["died_on"] is not None]
    seats.sort(key=lambda s: (fates[s]["died_on"] or result["days"] + 1, fates[s]["worths"][-1]))
    yield _rescue(town, result)
    if town.is_crowded:
        yield from _roll_call(town, result, seats)
    for place, seat in enumerate(() if town.is_crowded else seats, 1):
        heading = town.t("anarchy-scene-secrets", place=place, n=len(seats))
        yield _secrets(town, heading, seat, fates[seat], seat in result["winners"])
    yield _victory(town, result["winners"])


def _rescue(town: TownContext, result: AnarchyResult) -> Scene:
    alive = [seat for seat, fate in enumerate(result["seats"]) if fate["alive"]]
    waving = [div(class_="an-cheering")[props.bust(town, seat, "glad")] for seat in alive]
    return Scene(
        kind="rescue",
        heading=town.t("anarchy-the-end"),
        picture=props.street(
            "dawn",
            kit.icon("gi:helicopter", "an-helicopter"),
            div(class_="an-square")[props.crowd(waving)],
        ),
        caption=town.t("anarchy-scene-rescue", n=len(alive)),
        note=town.t("anarchy-scene-rescue.next"),
        length=4000,
        sound="rotor",
        weight=1,
    )


def _roll_call(town: TownContext, result: AnarchyResult, seats: list[int]) -> Iterator[Scene]:
    """A crowd's secrets, a dozen at a time: the fallen, those whose need was unmet, the winners."""
    fates, groups = result["seats"], dict[str, list[int]](dead=[], unmet=[], won=[])
    for seat in town.in_order(seats):
        fallen = fates[seat]["died_on"] is not None
        groups["won" if seat in result["winners"] else "dead" if fallen else "unmet"].append(seat)
    pages = [
        (verdict, group[page::count])
        for verdict, group in groups.items()
        for count in [-(-len(group) // CALLED_AT_ONCE)]
        for page in range(count)
    ]
    for place, (verdict, page) in enumerate(pages, 1):
        tiles = [_called(town, seat, fates[seat], verdict, 0.2 * n) for n, seat in enumerate(page)]
        yield Scene(
            kind="roll_call",
            heading=town.t("anarchy-scene-secrets", place=place, n=len(pages)),
            picture=props.street("night", div(class_="an-line-call")[tiles]),
            caption=town.t(f"anarchy-scene-roll-call.{verdict}", n=len(groups[verdict])),
            length=9000,
            sound="unmasked_won" if verdict == "won" else "unmasked_lost",
            waits=True,
        )


def _called(town: TownContext, seat: int, fate: TownFate, verdict: str, seconds: float) -> Node:
    eyes = "glad" if verdict == "won" else "scared" if fate["alive"] else "dead"
    secrets = [small[town.deck.name(card)] for card in (fate["need"], fate["trait"])]
    return div(style=at(seconds))[
        props.bust(town, seat, eyes), p[b(class_="an-name")[town.name(seat)], secrets]
    ]


def _secrets(town: TownContext, heading: str, seat: int, fate: TownFate, won: bool) -> Scene:
    t, deck, who = partial(props.says, town), town.deck, props.who(town, seat)
    fallen = fate["died_on"] is not None
    verdict = "won" if won else "unmet" if not fallen else "returned" if fate["alive"] else "dead"
    guards = any(effect.name == "protect" for effect in town.cards[fate["need"]].effects)
    ward = t("anarchy-scene-secrets.ward", who=props.who(town, fate["ward"])) if guards else ""
    day = last_death(town, seat).day if verdict == "dead" else fate["died_on"] or 0
    life = t(f"anarchy-scene-life.{verdict if fallen else 'alive'}", who=who, day=day)
    before = props.bust(town, seat, "open" if fate["alive"] else "dead")
    after = props.bust(town, seat, "glad" if won else "scared") if fate["alive"] else before
    dossier = div(class_="an-dossier", data_verdict=verdict, style=at(VERDICT))[
        div(class_="an-suspect")[
            changing([(0, before), (VERDICT, after)]),
            div[
                props.name_tag(town, seat),
                p[life],
                props.stamp(t(f"anarchy-scene-verdict.{verdict}"), VERDICT, "an-lucky" * won),
            ],
        ],
        _secret(town, "trait", fate["trait"], TRAIT),
        _secret(town, "need", fate["need"], NEED, ward),
    ]
    cards = {"trait": deck.name(fate["trait"]), "need": deck.name(fate["need"])}
    return Scene(
        kind="secrets",
        heading=heading,
        picture=props.street("night", won and props.shower("an-confetti", VERDICT), dossier),
        caption=t("anarchy-scene-secrets.caption", who=who, **cards),
        note=" ".join(filter(None, (ward, life, t(f"anarchy-scene-verdict.{verdict}")))),
        length=6500,
        sound="unmasked_won" if won else "unmasked_lost",
        waits=True,
        bare=True,
    )


def _secret(town: TownContext, sort: str, card: str, seconds: float, more: str = "") -> Node:
    deck, label = town.deck, town.t(f"anarchy-sort-{sort}")
    about = more or " ".join(deck.facts(card))
    face = div(class_="an-secret", data_sort=sort)[
        deck.icon(card), div[small[label], b[deck.name(card)], p[about]]
    ]
    return turned_over(face, div(class_="an-secret-back")[span[label]], seconds)


def _victory(town: TownContext, winners: list[int]) -> Scene:
    people = [
        div(class_="an-cheering")[props.bust(town, seat, "glad"), props.name_tag(town, seat)]
        for seat in winners
    ]
    emblem = kit.icon("gi:laurels-trophy" if winners else "gi:raven", "an-trophy")
    return Scene(
        kind="victory",
        heading=town.t("anarchy-the-end"),
        picture=props.street(
            "dawn" if winners else "night",
            bool(winners) and [i(class_="an-rays"), props.shower("an-confetti")],
            div(class_="an-square")[emblem, props.crowd(people)],
        ),
        caption=props.says(
            town, "anarchy-scene-victory", n=len(winners), who=props.who(town, *winners)
        ),
        length=5000,
        sound="fanfare" if winners else "knell",
        waits=True,
    )
