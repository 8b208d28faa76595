"""Another player, and all that can be done with or to them; one's own alliance and neighbours."""

from holdout.anarchy.cards import MECHANIC, MEDIC
from holdout.anarchy.types.moves import AnarchyMove, DeedName, OfferMove
from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.scene import TownScene, section
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs

_TOOLS = {
    "heal": "gi:bandaged",
    "cure": "gi:medicines",
    "fix_works": "gi:toolbox",
    "fix_weapon": "gi:toolbox",
}


def profile(scene: TownScene, seat: int, secret: dict[str, int] | None = None) -> Node:
    person, deck = scene.living[seat], scene.deck
    face_up = {face: 1 for face in (person["clothes"], person["home"]) if face}
    cards: dict[str, int] = secret or face_up | person["shown"]
    tiles = [
        deck.tile(face, scene.explain(scene.cards[face].id), cards[face])
        for face in deck.in_order(cards)
    ]
    return [
        h.p(class_="an-marks")[board.marks(scene, seat)],
        grid(tiles) if secret else h.div(class_="an-strip")[tiles],
    ]


def person_sheet(scene: TownScene) -> Node:
    t, seat = scene.t, scene.ui["who"]
    if "secrets" in scene.view:
        secret = scene.view["secrets"][seat]
        roles = [scene.deck.poster(secret["need"]), scene.deck.poster(secret["trait"])]
        return kit.sheet(t, scene.name(seat), profile(scene, seat, secret["cards"]), roles)
    acting = scene.playing and scene.view["phase"] == "day" and not scene.replaying
    if scene.seat is None and seat in scene.local:
        label = t("anarchy-it-is-me", who=scene.name(seat))
        take = kit.button(label, scene.take_phone(seat), "primary", picture="lu:eye")
        return kit.sheet(t, scene.name(seat), profile(scene, seat), foot=take)
    return kit.sheet(
        t,
        scene.name(seat),
        profile(scene, seat),
        acting
        and [
            _group(t("anarchy-group-together"), "home", _together(scene, seat)),
            _group(t("anarchy-group-food"), "food", _meals(scene, seat)),
            _group(t("anarchy-group-work"), "knowledge", _services(scene, seat)),
        ],
        foot=acting
        and h.div(class_="pair")[
            kit.button(
                t("anarchy-trade"), scene.open("deal", who=seat), "primary", picture="gi:trade"
            ),
            kit.button(
                t("anarchy-rob"), scene.open("fight", who=seat), "danger", picture="gi:fist"
            ),
        ],
    )


def _group(title: str, colour: str, buttons: list[Node]) -> Node:
    return (
        any(buttons)
        and h.div(class_=f"an-group an-{colour}")[h.h3(class_="an-kicker")[title], h.div[buttons]]
    )


def _deed(label: str, picture: str, action: Attrs, note: str | None = None) -> Node:
    return kit.button(label, action, "small", picture=picture, note=note)


def _together(scene: TownScene, seat: int) -> list[Node]:
    t, possible = scene.t, scene.previews.bonds_with(seat)

    def propose(deed: DeedName, picture: str) -> Node:
        way = scene.way_to([{"type": "offer", "to": seat, "deed": deed}])
        action = scene.open("deal", who=seat, deed=deed) | way
        return _deed(t(f"anarchy-propose-{deed}"), picture, action)

    expel = scene.move(
        {"type": "offer", "to": seat, "deed": "expel"},
        confirm=t("anarchy-propose-expel.confirm", who=scene.name(seat)),
    )
    return [
        "ally" in possible and propose("ally", "gi:shaking-hands"),
        "move_in" in possible and propose("move_in", "gi:knapsack"),
        "take_in" in possible and propose("take_in", "gi:house-keys"),
        "expel" in possible and _deed(t("anarchy-propose-expel"), "gi:boot-kick", expel),
    ]


def _buy_a_meal(scene: TownScene, seat: int) -> Attrs:
    price = min(scene.me["meal_price"] // 2, scene.me["purse"])
    return scene.open("deal", who=seat, deed="meal", pay=price)


def _meals(scene: TownScene, seat: int) -> list[Node]:
    t, me = scene.t, scene.me
    if seat not in scene.previews.table_guests():
        return []
    sell = scene.open("deal", who=seat, deed="meal", ask=me["meal_price"] // 2, mine=True)
    invite = scene.move({"type": "orders", "guests": pickers.toggled(me["guests"], seat)})
    table = t("anarchy-uninvite" if seat in me["guests"] else "anarchy-invite")
    return [
        not me["fed"] and _deed(t("anarchy-ask-meal"), "gi:meal", _buy_a_meal(scene, seat)),
        scene.previews.can_serve_a_meal()
        and _deed(t("anarchy-serve-meal"), "gi:receive-money", sell),
        _deed(table, "gi:cooking-pot", invite),
    ]


def _services(scene: TownScene, seat: int) -> list[Node]:
    t, buttons = scene.t, list[Node]()
    for deed, face in scene.previews.services_needed():
        action = scene.open("deal", who=seat, deed=deed, job=face)
        note = face and scene.deck.name(face)
        buttons.append(_deed(t(f"anarchy-ask-{deed}"), _TOOLS[deed], action, note))
    for deed, face in scene.previews.services_for(seat):
        action = scene.open("deal", who=seat, deed=deed, job=face, mine=True)
        note = face and scene.deck.name(face)
        buttons.append(_deed(t(f"anarchy-serve-{deed}"), _TOOLS[deed], action, note))
    works = scene.open("deal", who=seat, deed="works")
    return [*buttons, _deed(t("anarchy-propose-works"), "gi:factory", works)]


def canteen_sheet(scene: TownScene) -> Node:
    t, hosts = scene.t, scene.previews.table_guests()
    return kit.sheet(
        t,
        t("anarchy-whom-to-ask"),
        h.p[t("anarchy-help-meal")],
        scene.person_buttons(
            t("anarchy-ask-meal"), pickers.at_once(hosts, lambda seat: _buy_a_meal(scene, seat))
        ),
    )


def help_sheet(scene: TownScene) -> Node:
    """Whom to ask. Anyone can be asked (A-36); those known to be able come first."""
    t, ui, deed = scene.t, scene.ui, scene.ui["deed"]
    roles = (
        scene.cards[ui["works"]].roles if deed == "works" else (scene.previews.knowledge_for(deed),)
    )
    known = scene.previews.known_able(roles)
    groups = {
        t("anarchy-known-able"): known,
        t("anarchy-might-be-able"): [seat for seat in scene.others() if seat not in known],
    }
    about = {MEDIC: "medic", MECHANIC: "mechanic"}.get(roles[0] if deed != "works" else "", "works")
    return kit.sheet(
        t,
        t("anarchy-whom-to-ask"),
        h.p[t(f"anarchy-help-{about}")],
        [
            [
                h.h3[title],
                scene.person_buttons(
                    title, pickers.at_once(seats, lambda seat: scene.set(sheet="deal", who=seat))
                ),
            ]
            for title, seats in groups.items()
            if seats
        ],
    )


def raid_chance(scene: TownScene) -> str:
    return scene.t("anarchy-raid-odds", n=scene.previews.raid_chance())


def own_people(scene: TownScene) -> Node:
    t, body, neighbours = scene.t, scene.body, scene.me["neighbours"]
    alliance = body["alliance"]
    if alliance is None and not neighbours:
        return h.p(class_="muted")[t("anarchy-on-your-own")]
    parting = "anarchy-turn-out" if body["host"] == scene.viewer else "anarchy-move-out"
    buttons: list[Node] = []
    if alliance is not None:
        raid: OfferMove = {"type": "offer", "deed": "raid"}
        stakes = t("anarchy-raid.confirm")
        buttons += [
            scene.button(
                t("anarchy-raid"),
                raid,
                "small danger an-wide",
                "gi:bank",
                raid_chance(scene),
                stakes,
            ),
            scene.button(
                t("anarchy-leave"), {"type": "leave"}, "small", confirm=t("anarchy-leave.confirm")
            ),
        ]
    if neighbours:
        move: AnarchyMove = {"type": "move_out"}
        buttons.append(scene.button(t(parting), move, "small", confirm=t(f"{parting}.confirm")))
    title = [t("anarchy-your-people"), alliance is not None and scene.banner(alliance)]
    return section(title, h.div(class_="pair")[buttons])
