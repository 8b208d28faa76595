"""The panels about one player, the count of everyone's means, and the price list."""

from typing import cast

from holdout.anarchy.paper.logbook import DeathSlip, HealthSlip, PairSlip
from holdout.anarchy.paper.prices import bank_on, priced_cards
from holdout_web.paper.console import parts
from holdout_web.paper.console.running import note_count, note_slip
from holdout_web.paper.panels import PaperPanels
from holdout_web.paper.state import PaperDesk
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node
from holdout_web.ui.page import opens, panel

_KINDNESSES = ("fed", "gave", "healed", "traded", "allied", "housed")
_CAUSES = ("hunger", "illness", "wounds")


def dies(seat: int, cause: str, by: int | None = None) -> Attrs:
    return do(note_slip, slip=DeathSlip(kind="died", seat=seat, cause=cause, by=by))


def person_panel(desk: PaperDesk, seat: int) -> Node:
    t, deck, logbook = desk.t, desk.deck, desk.logbook
    player, dealt = logbook.town.players[seat], logbook.box.town.players[seat]
    back = do(note_slip, slip=HealthSlip(kind="returned", seat=seat, wounds=0))
    may_return = player.life == "late" or logbook.town.options["refugees"]
    secrets = h.details[
        h.summary(class_="button small")[t("paper-person.secrets")],
        [h.p[h.b[deck.name(f)], ". ", " ".join(deck.facts(f))] for f in (dealt.need, dealt.trait)],
    ]
    away = do(note_slip, slip=HealthSlip(kind="away", seat=seat, wounds=player.wounds))
    return panel(
        t,
        deck.label_of(seat),
        player.alive and bool(logbook.day) and _notes_on(desk, seat),
        not player.alive and h.p[t("paper-state", life=player.life, wounds=0)],
        not player.alive and may_return and kit.button(t(f"paper-person.{player.life}"), back),
        not desk.running.assisting and secrets,
        player.alive and kit.button(t("paper-person.away"), away, "quiet small"),
    )


def _notes_on(desk: PaperDesk, seat: int) -> Node:
    t, player = desk.t, desk.logbook.town.players[seat]
    health = [
        (
            t("paper-state", life="alive", wounds=n),
            do(note_slip, slip=HealthSlip(kind="wounds", seat=seat, wounds=n)),
            n == player.wounds,
        )
        for n in range(3)
    ]
    deaths = [kit.button(t(f"paper-cause.{c}"), dies(seat, c), "small danger") for c in _CAUSES]
    killed = opens(PaperPanels.paper_other, seat=seat, kind="killed")
    kindnesses = [
        kit.button(t(f"paper-deed.{k}"), opens(PaperPanels.paper_other, seat=seat, kind=k), "small")
        for k in _KINDNESSES
    ]
    return [
        not desk.running.assisting and [h.h3[t("paper-deed")], h.div(class_="pair")[kindnesses]],
        h.h3[t("paper-diary-health")],
        kit.choices(t("paper-diary-health"), health),
        h.h3[t("paper-cause")],
        h.div(class_="choices")[
            deaths, kit.button(t("paper-cause.killed"), killed, "small danger")
        ],
    ]


def other_panel(desk: PaperDesk, seat: int, kind: str) -> Node:
    """The second person of a kindness, or the killer."""

    def action(other: int) -> Attrs:
        if kind == "killed":
            return dies(seat, kind, other)
        return do(note_slip, slip=cast(PairSlip, {"kind": kind, "seat": seat, "to": other}))

    others = [player.seat for player in desk.logbook.town.living() if player.seat != seat]
    title = desk.t(f"paper-other.{kind}", who=desk.deck.who(seat))
    return panel(desk.t, title, h.div(class_="pc-wide")[parts.people(desk, others, action)])


def count_panel(desk: PaperDesk) -> Node:
    t, deck = desk.t, desk.deck

    def figure(name: str, seat: int) -> Node:
        label = f"{deck.who(seat)}: {t(f'paper-count.{name}')}"
        name = f"{name}-{seat}"
        return h.td[
            h.input(
                id=f"field-{name}",
                name=name,
                aria_label=label,
                inputmode="numeric",
                enterkeyhint="next",
                autocomplete="off",
                data_own=True,
            )
        ]

    rows = [
        h.tr[
            h.th(scope="row")[deck.label_of(p.seat)],
            figure("worth", p.seat),
            figure("food", p.seat),
        ]
        for p in desk.logbook.town.living()
    ]
    heads = [h.th(scope="col")[t(f"paper-count.{name}")] for name in ("who", "worth", "food")]
    return panel(
        t,
        t("paper-count"),
        h.p[t("paper-count.how")],
        h.table(class_="pc-count")[h.tr[heads], rows],
        foot=kit.button(t("done"), do(note_count), "primary"),
    )


def prices_panel(desk: PaperDesk) -> Node:
    t, deck, box = desk.t, desk.deck, desk.logbook.box
    bank = bank_on(box, max(1, desk.logbook.day))
    rows = [
        h.tr[
            h.th(scope="row")[deck.emblem(card.id), " ", deck.name(card.id)],
            h.td["—" if card.sort == "food" else f"${card.price}"],
            h.td[h.b[f"${bank.price(card)}"]],
        ]
        for card in priced_cards(box)
    ]
    heads = [h.th(scope="col")[t(f"paper-prices.{name}")] for name in ("card", "pays", "asks")]
    return panel(
        t,
        t("paper-page-prices"),
        not bank.shop_is_open and h.p(class_="problem")[t("anarchy-effect-closed", what="shop")],
        h.table(class_="pc-price-list")[h.tr[heads], rows],
    )
