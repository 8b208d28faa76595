"""Another player, and all that can be done with or to them; one's own alliance and neighbours."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.anarchy import odds
from holdout.anarchy.cards import MECHANIC, MEDIC, is_ruined
from holdout.anarchy.crafts import CRAFTS
from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.sight import Sight, section, toggled
from holdout_web.ui import kit
from holdout_web.ui.screen import Attrs

_TOOLS = {
    "heal": "gi:bandaged",
    "cure": "gi:medicines",
    "fix_works": "gi:toolbox",
    "fix_weapon": "gi:toolbox",
}


def profile(sight: Sight, seat: int, secret: dict[str, int] | None = None) -> Node:
    person, deck = sight.people[seat], sight.deck
    face_up = {face: 1 for face in (person["clothes"], person["home"]) if face}
    cards: dict[str, int] = secret or face_up | person["shown"]
    tiles = [
        deck.tile(face, sight.scene.explain(sight.pack[face].id), cards[face])
        for face in deck.in_order(cards)
    ]
    return [
        h.p(class_="an-marks")[board.marks(sight, seat)],
        grid(tiles) if secret else h.div(class_="an-strip")[tiles],
    ]


def person_sheet(sight: Sight) -> Node:
    t, seat = sight.t, sight.ui["who"]
    if "secrets" in sight.view:
        secret = sight.view["secrets"][seat]
        roles = [sight.deck.poster(secret["need"]), sight.deck.poster(secret["trait"])]
        return kit.sheet(t, sight.name(seat), profile(sight, seat, secret["cards"]), roles)
    acting = sight.me and sight.view["phase"] == "day" and not sight.scene.replaying
    if sight.scene.seat is None and seat in sight.scene.local:
        label = t("anarchy-it-is-me", who=sight.name(seat))
        take = kit.button(label, sight.claim(seat), "primary", picture="lu:eye")
        return kit.sheet(t, sight.name(seat), profile(sight, seat), foot=take)
    return kit.sheet(
        t,
        sight.name(seat),
        profile(sight, seat),
        acting
        and [
            _group(t("anarchy-group-together"), "home", _together(sight, seat)),
            _group(t("anarchy-group-food"), "food", _meals(sight, seat)),
            _group(t("anarchy-group-work"), "knowledge", _services(sight, seat)),
        ],
        foot=acting
        and h.div(class_="pair")[
            kit.button(
                t("anarchy-trade"), sight.open("deal", who=seat), "primary", picture="gi:trade"
            ),
            kit.button(
                t("anarchy-rob"), sight.open("fight", who=seat), "danger", picture="gi:fist"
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


def _together(sight: Sight, seat: int) -> list[Node]:
    t, they, body = sight.t, sight.people[seat], sight.body
    allied = body["alliance"] is not None and body["alliance"] == they["alliance"]
    apart = body["host"] != they["host"]

    def has_room(host: int) -> bool:
        home = sight.people[host]["home"]
        taken = sum(person.get("host") == host for person in sight.people)
        return bool(home) and sight.pack[home].places > taken

    def propose(deed: str, picture: str) -> Node:
        way = sight.way_to([{"type": "offer", "to": seat, "deed": deed}])
        action = sight.open("deal", who=seat, deed=deed) | way
        return _deed(t(f"anarchy-propose-{deed}"), picture, action)

    expel = sight.scene.move(
        {"type": "offer", "to": seat, "deed": "expel"},
        confirm=t("anarchy-propose-expel.confirm", who=sight.name(seat)),
    )
    return [
        None in (body["alliance"], they["alliance"]) and propose("ally", "gi:shaking-hands"),
        apart and has_room(they["host"]) and propose("move_in", "gi:knapsack"),
        apart and has_room(body["host"]) and propose("take_in", "gi:house-keys"),
        allied and _deed(t("anarchy-propose-expel"), "gi:boot-kick", expel),
    ]


def _buy_a_meal(sight: Sight, seat: int) -> Attrs:
    price = min(sight.me["meal_price"] // 2, sight.me["purse"])
    return sight.open("deal", who=seat, deed="meal", pay=price)


def _meals(sight: Sight, seat: int) -> list[Node]:
    t, me = sight.t, sight.me
    if sight.people[seat]["host"] == sight.body["host"]:
        return []
    sell = sight.open("deal", who=seat, deed="meal", ask=me["meal_price"] // 2, mine=True)
    invite = sight.scene.move({"type": "orders", "guests": toggled(me["guests"], seat)})
    table = t("anarchy-uninvite" if seat in me["guests"] else "anarchy-invite")
    return [
        not me["fed"] and _deed(t("anarchy-ask-meal"), "gi:meal", _buy_a_meal(sight, seat)),
        me["food_days"] + me["spare_places"] > 0
        and _deed(t("anarchy-serve-meal"), "gi:receive-money", sell),
        _deed(table, "gi:cooking-pot", invite),
    ]


def _wants(sight: Sight, seat: int, cards: dict[str, int]) -> list[tuple[str, str | None]]:
    """The work that this player can be seen to need."""
    person = sight.people[seat]
    worn = any(seat in works["crew"] and works["wear"] for works in sight.view["works"])
    needs = {
        "heal": person["wounds"] and not person["treated"],
        "cure": person["ill_until"],
        "fix_works": worn,
    }
    wants: list[tuple[str, str | None]] = [(deed, None) for deed, need in needs.items() if need]
    return wants + [("fix_weapon", face) for face in cards if is_ruined(face)]


def _services(sight: Sight, seat: int) -> list[Node]:
    t, buttons = sight.t, list[Node]()
    for deed, face in _wants(sight, sight.seat, sight.me["at_hand"]):
        action = sight.open("deal", who=seat, deed=deed, job=face)
        note = face and sight.deck.name(face)
        buttons.append(_deed(t(f"anarchy-ask-{deed}"), _TOOLS[deed], action, note))
    for deed, face in _wants(sight, seat, sight.people[seat]["shown"]):
        if CRAFTS[deed][0] in sight.me["cards"]:
            action = sight.open("deal", who=seat, deed=deed, job=face, mine=True)
            note = face and sight.deck.name(face)
            buttons.append(_deed(t(f"anarchy-serve-{deed}"), _TOOLS[deed], action, note))
    works = sight.open("deal", who=seat, deed="works")
    return [*buttons, _deed(t("anarchy-propose-works"), "gi:factory", works)]


def canteen_sheet(sight: Sight) -> Node:
    t, home = sight.t, sight.body["host"]
    hosts = [seat for seat in sight.others() if sight.people[seat]["host"] != home]
    return kit.sheet(
        t,
        t("anarchy-whom-to-ask"),
        h.p[t("anarchy-help-meal")],
        sight.person_buttons(
            t("anarchy-ask-meal"), [(seat, _buy_a_meal(sight, seat), None) for seat in hosts]
        ),
    )


def help_sheet(sight: Sight) -> Node:
    """Whom to ask. Anyone can be asked (A-36); those known to be able come first."""
    t, ui, deed = sight.t, sight.ui, sight.ui["deed"]
    roles = sight.pack[ui["works"]].roles if deed == "works" else (CRAFTS[deed][0],)
    wanted = [role for role in roles if role not in sight.me["cards"]] or roles
    known = [s for s in sight.others() if any(role in sight.people[s]["shown"] for role in wanted)]
    groups = {
        t("anarchy-known-able"): known,
        t("anarchy-might-be-able"): [seat for seat in sight.others() if seat not in known],
    }
    about = {MEDIC: "medic", MECHANIC: "mechanic"}.get(roles[0] if deed != "works" else "", "works")
    return kit.sheet(
        t,
        t("anarchy-whom-to-ask"),
        h.p[t(f"anarchy-help-{about}")],
        [
            [
                h.h3[title],
                sight.person_buttons(
                    title, [(s, sight.scene.set(sheet="deal", who=s), None) for s in seats]
                ),
            ]
            for title, seats in groups.items()
            if seats
        ],
    )


def raid_chance(sight: Sight) -> str:
    chances = odds.raid_odds(sight.view, sight.pack, sight.body["alliance"])
    return sight.t("anarchy-raid-odds", n=chances.percent(chances.wins + chances.ties))


def own_people(sight: Sight) -> Node:
    t, body, neighbours = sight.t, sight.body, sight.me["neighbours"]
    alliance = body["alliance"]
    if alliance is None and not neighbours:
        return h.p(class_="muted")[t("anarchy-on-your-own")]
    parting = "anarchy-turn-out" if body["host"] == sight.seat else "anarchy-move-out"
    buttons: list[Node] = []
    if alliance is not None:
        raid, stakes = {"type": "offer", "deed": "raid"}, t("anarchy-raid.confirm")
        buttons += [
            sight.button(
                t("anarchy-raid"),
                raid,
                "small danger an-wide",
                "gi:bank",
                raid_chance(sight),
                stakes,
            ),
            sight.button(
                t("anarchy-leave"), {"type": "leave"}, "small", confirm=t("anarchy-leave.confirm")
            ),
        ]
    if neighbours:
        move = {"type": "move_out"}
        buttons.append(sight.button(t(parting), move, "small", confirm=t(f"{parting}.confirm")))
    title = [t("anarchy-your-people"), alliance is not None and sight.banner(alliance)]
    return section(title, h.div(class_="pair")[buttons])
