"""The keys on which a fight, a threat or a raid is entered."""

from collections.abc import Callable, Iterable

from holdout.anarchy.paper.calculator import Combatant, distinct_homes, fight_cards
from holdout_web.games.anarchy.deck import signed
from holdout_web.paper.console import entering, parts
from holdout_web.paper.console.entering import set_bank, set_fighter, set_place
from holdout_web.paper.entry import EntrySide, SlipEntry
from holdout_web.paper.state import PaperDesk
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel

_SUMS = range(2, 13)


def entry_panel(desk: PaperDesk) -> Node:
    t, entry = desk.t, desk.entry
    assert entry
    if entry.picking:
        return _picker(desk, entry, entry.picking)
    if entry.kind == "threat":
        return _threat(desk, entry)
    other = _bank(desk, entry) if entry.kind == "raid" else _side(desk, entry, "defence")
    waiting = [desk.deck.who(each["seat"]) for each in entry.fighters if not each["dice"]]
    if entry.slip():
        foot = kit.button(t("paper-settle"), do(entering.settle_entry) | kit.REPEATS, "primary")
    else:
        who = t.listed(waiting or [t("anarchy-bank")])
        foot = kit.barred(why := t("paper-settle.waiting", who=who), why)
    body = h.div(kit.REPEATS, class_="pc-wide pc-sides")[_side(desk, entry, "attack"), other]
    return panel(t, t(f"paper-entry.{entry.kind}"), body, foot=foot)


def _picker(desk: PaperDesk, entry: SlipEntry, side: EntrySide) -> Node:
    t, taken = desk.t, [each["seat"] for each in entry.fighters]
    is_helper = bool(entry.sides[side])
    title = t(f"paper-pick.{entry.kind}", side=side, helper=is_helper)

    def action(seat: int) -> Attrs:
        """Everyone keeps their place from one pick to the next."""
        return do(entering.pick_fighter, seat=seat) | kit.pressed(seat in taken)

    living = [player.seat for player in desk.logbook.town.living()]
    cancel = is_helper and kit.button(t("cancel"), do(entering.ask_for_helper, side=None))
    return panel(t, title, h.div(class_="pc-wide")[parts.people(desk, living, action)], foot=cancel)


def _threat(desk: PaperDesk, entry: SlipEntry) -> Node:
    t = desk.t
    who, whom = (desk.deck.who(each["seat"]) for each in entry.fighters)
    answers = [
        kit.button(t("paper-threat.fights"), do(entering.answer_threat, gives_in=False)),
        kit.button(t("paper-threat.gives-in"), do(entering.answer_threat, gives_in=True)),
    ]
    question = h.p[t("paper-threat", who=who, whom=whom)]
    return panel(t, t("paper-entry.threat"), question, foot=h.div(class_="pair")[answers])


def _key(label: str, shown: Node, action: Attrs, on: bool) -> Node:
    attrs = {"type": "button", "class": "button pc-key", "title": label}
    return h.button(attrs, action, kit.pressed(on))[shown != label and kit.unseen(label), shown]


def _keys(label: str, keys: Iterable[Node], chosen: str = "") -> Node:
    return h.div(role="group", aria_label=label)[
        h.p(class_="muted")[label, chosen and [": ", h.b[chosen]]], h.div(class_="pc-keys")[keys]
    ]


def _dice(desk: PaperDesk, thrown: int, action: Callable[[int], Attrs]) -> Node:
    return _keys(
        desk.t("paper-keys.dice"), (_key(str(n), str(n), action(n), n == thrown) for n in _SUMS)
    )


def _side(desk: PaperDesk, entry: SlipEntry, side: EntrySide) -> Node:
    t, deck, shown = desk.t, desk.deck, entry.shown[side]
    tabs = [
        kit.button(
            [h.bdi[deck.label_of(each["seat"])], h.span(class_="chip")[each["dice"] or "?"]],
            do(entering.show_fighter, side=side, place=place) | kit.pressed(place == shown),
            "small pc-tab",
        )
        for place, each in enumerate(entry.sides[side])
    ]
    more = t("paper-keys.raider" if entry.kind == "raid" else "paper-keys.helper")
    add = kit.button(more, do(entering.ask_for_helper, side=side), "small", picture="lu:plus")
    return h.section(class_="stack", aria_label=t(f"paper-side.{side}"), data_side=side)[
        h.h3[t(f"paper-side.{side}")],
        h.div(class_="row")[tabs, add],
        _fighter(desk, entry, side, entry.sides[side][shown]),
    ]


def _fighter(desk: PaperDesk, entry: SlipEntry, side: EntrySide, fighter: Combatant) -> Node:
    t, deck, held = desk.t, desk.deck, fighter["weapon"]
    bare, is_helper = t("paper-keys.bare"), entry.kind == "fight" and entry.shown[side] > 0
    weapons = [
        _key(
            deck.name(card.id),
            [deck.icon(card.id), h.small[signed(card.bonus)]],
            do(set_fighter, side=side, weapon=card.id),
            card.id == held,
        )
        for card in sorted(deck.pack.of("weapon"), key=lambda card: card.bonus)
    ]
    fists = _key(bare, kit.icon("gi:fist"), do(set_fighter, side=side, weapon=None), not held)
    cards = [
        _key(
            deck.name(card.id),
            deck.icon(card.id),
            do(entering.toggle_fighters_card, side=side, card=card.id),
            card.id in fighter["cards"],
        )
        for card in fight_cards(deck.pack)
    ]
    wounds = [
        (
            t("paper-state", life="alive", wounds=n),
            do(set_fighter, side=side, wounds=n),
            n == fighter["wounds"],
        )
        for n in range(3)
    ]
    ties = [
        (
            t(f"paper-helpers.{tie}"),
            do(set_fighter, side=side, neighbour=is_one),
            is_one == fighter["neighbour"],
        )
        for tie, is_one in (("ally", False), ("neighbour", True))
    ]
    return [
        is_helper and kit.choices(t("paper-keys.helper"), ties),
        _dice(desk, fighter["dice"], lambda n: do(set_fighter, side=side, dice=n)),
        _keys(t("anarchy-sort-weapon"), [fists, *weapons], deck.name(held) if held else bare),
        side == "defence" and _places(desk, entry),
        _keys(t("paper-keys.cards"), cards, ", ".join(map(deck.name, fighter["cards"]))),
        h.div(class_="pc-line")[
            kit.choices(t("paper-diary-health"), wounds),
            kit.icon_button(
                t("paper-keys.drop"), "lu:user-x", do(entering.drop_fighter, side=side)
            ),
        ],
    ]


def _places(desk: PaperDesk, entry: SlipEntry) -> Node:
    t, deck = desk.t, desk.deck
    walls = [(None, 0), *((card.id, card.bonus) for card in distinct_homes(deck.pack))]
    places = [
        (t("paper-place.street"), kit.icon("lu:footprints"), ("person", None, False)),
        *(
            (
                t("paper-place.home", n=n),
                [kit.icon("gi:house"), h.small[signed(n)]],
                ("home", home, False),
            )
            for home, n in walls
        ),
        (t("paper-place.friends"), kit.icon("lu:users"), ("home", None, True)),
    ]
    now = (entry.where, entry.home, entry.among_friends)
    keys = [_key(label, shown, _going_to(*place), place == now) for label, shown, place in places]
    return _keys(t("paper-place"), keys, next(label for label, _, place in places if place == now))


def _going_to(where: str, home: str | None, among_friends: bool) -> Attrs:
    at = "home" if where == "home" else "person"
    return do(set_place, where=at, home=home, among_friends=among_friends)


def _bank(desk: PaperDesk, entry: SlipEntry) -> Node:
    t, less, more = desk.t, do(set_bank, guard_by=-1), do(set_bank, guard_by=1)
    return h.section(class_="stack", aria_label=t("anarchy-bank"))[
        h.h3[t("anarchy-bank")],
        _dice(desk, entry.bank_dice, lambda n: do(set_bank, dice=n)),
        h.div(class_="pc-line")[
            h.p[t("paper-bank.guard")],
            kit.stepper(t, t("paper-bank.guard"), signed(entry.guard), less, more),
        ],
    ]
