"""The player's own tab: will I live through tonight, what should I do, and what have I got."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout_web.games.anarchy import board
from holdout_web.games.anarchy.deck import grid, signed
from holdout_web.games.anarchy.sight import Part, Sight, mark, section, toggled
from holdout_web.games.anarchy.telling import tell
from holdout_web.ui import kit

_NIGHT_NEWS = frozenset(
    [
        "produced",
        "found",
        "stolen",
        "spoiled",
        "charged",
        "alms",
        "glimpsed",
        "rumoured",
        "inherited",
        "home_taken",
        "recovered",
    ]
)
_HUNGER = ("starve", "hunger", "hunger_sickens")
_AILMENTS = {"bleed": "heal", "grave": "heal", "wounded": "heal", "fever": "cure", "ill": "cure"}


def home(sight: Sight) -> Node:
    t, me, scene = sight.t, sight.me, sight.scene
    reading, options = sight.view["phase"] == "reading", sight.view["options"]
    new = reading or (sight.view["day"] == 1 and not options["timed"])
    # Not `purse`, which leaves out what is at stake in a fight and would look like a robbery.
    money = sum(owner["money"] for owner in (me, *me["neighbours"]))
    return [
        new and [board.vista(sight), h.p(class_="an-intro")[t("anarchy-intro", n=options["days"])]],
        not reading and [_tonight(sight), not new and board.today(sight), overnight(sight)],
        h.div(class_="an-stats")[
            _stat(
                "gi:banknote",
                f"${money}",
                t("anarchy-common-money" if me["neighbours"] else "anarchy-money"),
                scene.explain("A-10"),
            ),
            _stat(
                "gi:opened-food-can",
                str(me["food_days"]),
                t("anarchy-days-of-food", n=me["food_days"]),
                sight.open("table"),
            ),
            _stat(
                "gi:fist", f"{signed(me['attack'])}", t("anarchy-in-attack"), scene.explain("A-30")
            ),
            _stat(
                "lu:shield",
                signed(me["defence"] + me["walls"]),
                t("anarchy-at-home"),
                scene.explain("A-17"),
            ),
        ],
        h.div(class_="an-doors")[
            kit.button(t("anarchy-my-secrets"), sight.open("role"), "small", picture="lu:eye"),
            not reading and _chores(sight),
        ],
        section(t("anarchy-your-cards"), grid(_own_cards(sight))),
        [_neighbour(sight, other) for other in me["neighbours"]],
    ]


def _chores(sight: Sight) -> Node:
    t, works = sight.t, sight.open("works") | sight.way_to(sight.listed("produce"))
    return [
        kit.button(t("anarchy-table"), sight.open("table"), "small", picture="gi:cooking-pot"),
        kit.button(t("anarchy-production"), works, "small", picture="gi:factory"),
    ]


def _stat(picture: str, figure: str, label: str, action: dict[str, str]) -> Node:
    return h.button({"type": "button", "class": "an-stat"}, action)[
        h.b[kit.icon(picture), figure], h.span[label]
    ]


def _tonight(sight: Sight) -> Node:
    t, me = sight.t, sight.me
    tone = "doomed" if me["perils"] else "uneasy" if me["worries"] else "safe"
    picture = {"doomed": "gi:death-skull", "uneasy": "gi:hazard-sign", "safe": "gi:night-sleep"}
    supper = None
    if me["fed"]:
        supper = t("anarchy-has-eaten")
    elif me["supper"] and not me["fasting"]:
        supper = t("anarchy-supper")
    invited = me["hosts"] and not me["fed"]
    hosts = t("anarchy-invited-by", who=sight.names(me["hosts"])) if invited else None
    meal = " ".join(filter(None, (None if tone == "doomed" else supper, hosts)))
    return h.div(class_=f"an-tonight an-{tone}", data_tonight=tone)[
        h.div(class_="an-line")[
            kit.icon(picture[tone]),
            h.div[h.h2[t(f"anarchy-tonight-{tone}")], meal and h.p[meal]],
        ],
        [_trouble(sight, trouble) for trouble in (*me["perils"], *me["worries"])],
    ]


def overnight(sight: Sight) -> Node:
    """What last night and this dawn did to the player, and who did not wake."""
    day, lines = sight.view["day"], list[str | None]()
    if sight.ui.get("keep_morning") == day or sight.scene.replaying:
        return None
    for event in reversed(sight.scene.story):
        if event["kind"] == "dusk":
            break
        ours = event["kind"] in _NIGHT_NEWS and event.get("seat", sight.seat) == sight.seat
        if ours or event["kind"] == "died":
            lines.append(tell(sight, event))
    if not any(lines):
        return None
    return h.div(class_="an-overnight")[
        h.ul[[h.li[line] for line in reversed(lines) if line]],
        kit.icon_button(
            sight.t("anarchy-close-morning"), "lu:x", sight.scene.set(keep_morning=day)
        ),
    ]


def trouble_text(sight: Sight, trouble: str) -> str:
    day = sight.body["ill_until" if trouble == "ill" else "bleeds_until"]
    owed = sight.me["upkeep"] + sight.me["arrears"]
    return sight.t(f"anarchy-trouble-{trouble}", day=day, amount=owed)


def _trouble(sight: Sight, trouble: str) -> Node:
    return h.div(class_="an-trouble")[h.p[trouble_text(sight, trouble)], _remedy(sight, trouble)]


def _remedy(sight: Sight, trouble: str) -> Node:
    t, me, scene = sight.t, sight.me, sight.scene
    deed = _AILMENTS.get(trouble) or {"repair": "fix_works"}.get(trouble)
    if trouble in _HUNGER and me["fasting"] and me["supper"]:
        label, action = t("anarchy-stop-fasting"), scene.move({"type": "orders", "fasting": False})
    elif trouble in _HUNGER:
        label, action = t("anarchy-find-food"), sight.go("shop") | sight.way_to(sight.listed("buy"))
    elif deed and (own := sight.listed("work", deed=deed, to=sight.seat)):
        label, action = t(f"anarchy-do-{deed}"), scene.move(own[0])
    elif deed and not (deed == "heal" and sight.body["treated"]):
        label, action = t(f"anarchy-find-help.{deed}"), sight.open("help", deed=deed)
    elif trouble == "craving":
        label, action = t("anarchy-look"), sight.open("role")
    elif trouble in ("upkeep", "eviction") and not me["pays_upkeep"]:
        label, action = t("anarchy-table"), sight.open("table")
    elif trouble in ("upkeep", "eviction"):
        label, action = t("anarchy-sell-something"), sight.go("shop")
    else:
        return None
    return kit.button(label, action, "small")


def role_sheet(sight: Sight) -> Node:
    """People sit shoulder to shoulder, so the need and the trait take a deliberate press."""
    t, me, deck = sight.t, sight.me, sight.deck
    guarding = any(effect.name == "protect" for effect in sight.pack[me["need"]].effects)
    ward = guarding and h.p[h.b[t("anarchy-your-ward", who=sight.name(me["ward"]))]]
    goals = [
        h.p[
            mark("lu:check", t("anarchy-need-met"), "an-good")
            if have >= asked
            else mark("lu:x", t("anarchy-need-unmet", have=have, n=asked), "an-bad")
        ]
        for have, asked in me["goals"]
    ]
    posters = [deck.poster(me["need"], ward, goals), deck.poster(me["trait"])]
    return kit.sheet(t, t("anarchy-your-secrets"), posters)


def _own_cards(sight: Sight) -> list[Node]:
    t, me, body = sight.t, sight.me, sight.body
    roles = {face: t("anarchy-face-up") for face in me["face_up"]}
    roles |= {me["weapon"]: t("anarchy-in-hand"), body["clothes"]: t("anarchy-worn")}
    roles[body["home"]] = t("anarchy-lived-in")
    if not me["fasting"]:
        roles[me["supper"]] = t("anarchy-for-supper")
    return [
        sight.deck.tile(face, sight.open("card", card=face), me["cards"][face], roles.get(face))
        for face in sight.deck.in_order(me["cards"])
    ]


def _neighbour(sight: Sight, other: Part) -> Node:
    cards: dict[str, int] = other["cards"]
    tiles = (
        sight.deck.tile(face, sight.open("card", card=face), cards[face])
        for face in sight.deck.in_order(cards)
    )
    title = [
        h.bdi(class_="an-name")[sight.name(other["seat"])],
        h.span(class_="an-purse")[sight.t("anarchy-neighbour-has", amount=other["money"])],
    ]
    return section(title, grid(tiles))


def table_sheet(sight: Sight) -> Node:
    """Standing orders (A-06), and a place at today's meal for a late guest."""
    t, scene, changes = sight.t, sight.scene, sight.ui.get("orders", {})
    me = sight.me | changes

    def order(key: str, title: str, options: list[tuple[str, object]]) -> Node:
        picks = [(text, scene.set(orders=changes | {key: v}), me[key] == v) for text, v in options]
        return [h.h3[title], kit.choices(title, picks)]

    foods = {sight.pack[f].id: f for f in me["at_hand"] if sight.pack[f].sort == "food"}
    menu = [
        sight.deck.tile(
            face,
            scene.set(orders=changes | {"menu": None if on else food}) | kit.pressed(on),
            foot=on and kit.icon("lu:check"),
            purpose=t("anarchy-order-menu"),
        )
        for food, face in foods.items()
        for on in [me["menu"] == food]
    ]
    guests = [
        (s, scene.set(orders=changes | {"guests": toggled(me["guests"], s)}), s in me["guests"])
        for s in sight.others()
        if sight.people[s]["host"] != sight.body["host"]
    ]
    late = [
        (seat, scene.move({"type": "eat", "card": None, "seats": [seat]}), None)
        for seat in (sight.others() if me["spare_places"] else ())
    ]
    tonight = [(t("anarchy-order-eat"), False), (t("anarchy-order-fast"), True)]
    upkeep = [(t("anarchy-order-pay", amount=me["upkeep"]), True), (t("anarchy-order-owe"), False)]
    spare = t("anarchy-spare-places", n=me["spare_places"])
    save = scene.move({"type": "orders", **changes})
    return kit.sheet(
        t,
        t("anarchy-table"),
        h.p(class_="muted")[t("anarchy-table.about")],
        late and [h.h3[spare], sight.person_buttons(spare, late)],
        not me["fed"]
        and [
            order("fasting", t("anarchy-order-tonight"), [*tonight]),
            h.p(class_="muted")[t("anarchy-hungry-days", n=me["hungry_days"])],
        ],
        h.h3[t("anarchy-order-guests")],
        h.p(class_="muted")[t("anarchy-order-guests.about")],
        sight.person_buttons(t("anarchy-order-guests"), guests),
        len(menu) > 1
        and [
            h.h3[t("anarchy-order-menu")],
            h.p(class_="muted")[t("anarchy-order-menu.about")],
            grid(menu),
        ],
        bool(sight.body["home"] and me["upkeep"])
        and order("pays_upkeep", t("anarchy-order-upkeep"), [*upkeep]),
        me["arrears"] > 0
        and sight.button(t("anarchy-pay-arrears", amount=me["arrears"]), {"type": "pay_arrears"}),
        foot=kit.button(t("anarchy-save-orders"), save, "primary") if changes else None,
    )
