"""The player's own tab: will I live through tonight, what should I do, and what have I got."""

from holdout.anarchy.types.moves import Orders, OrdersMove
from holdout.anarchy.types.views import Neighbour
from holdout_web.games.anarchy import board, emblems
from holdout_web.games.anarchy.deck import grid, signed
from holdout_web.games.anarchy.retelling import reader
from holdout_web.games.anarchy.scene import TownScene, mark, reason, section
from holdout_web.games.anarchy.telling import tell
from holdout_web.games.anarchy.tonight import forecast
from holdout_web.ui import feed, kit, pickers
from holdout_web.ui import html as h
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs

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


def home(scene: TownScene) -> Node:
    t, me = scene.t, scene.me
    reading, options = scene.view["phase"] == "reading", scene.view["options"]
    new = reading or (scene.view["day"] == 1 and not options["timed"])
    # Not `purse`, which leaves out what is at stake in a fight and would look like a robbery.
    money, food = scene.previews.common_money(), scene.previews.stores()
    return [
        new
        and [
            board.bare_skyline(scene),
            h.div(class_="an-welcome")[
                emblems.mirror(scene), h.p(class_="an-intro")[t("anarchy-intro", n=options["days"])]
            ],
        ],
        not reading and [forecast(scene), not new and board.today(scene), overnight(scene)],
        h.div(class_="an-stats")[
            _stat(
                "gi:banknote",
                f"${money}",
                t("anarchy-common-money" if me["neighbours"] else "anarchy-money"),
                scene.explain("A-10"),
            ),
            _stat(
                "gi:opened-food-can",
                f"{food.days}{'+' * food.or_more}",
                t("anarchy-days-of-food", n=food.days),
                scene.open("table"),
            ),
            _stat(
                "gi:fist", f"{signed(me['attack'])}", t("anarchy-in-attack"), scene.explain("A-30")
            ),
            _stat(
                "lu:shield",
                signed(scene.previews.home_defence()),
                t("anarchy-at-home"),
                scene.explain("A-17"),
            ),
        ],
        h.div(class_="an-doors")[
            kit.button(t("anarchy-my-secrets"), scene.open("role"), "small", picture="lu:eye"),
            not reading and _chores(scene),
        ],
        section(t("anarchy-your-cards"), grid(_own_cards(scene))),
        [_neighbour(scene, other) for other in me["neighbours"]],
    ]


def _chores(scene: TownScene) -> Node:
    t, works = scene.t, scene.open("works") | scene.way_to(scene.listed("produce"))
    return [
        kit.button(t("anarchy-table"), scene.open("table"), "small", picture="gi:cooking-pot"),
        kit.button(t("anarchy-production"), works, "small", picture="gi:factory"),
    ]


def _stat(picture: str, figure: str, label: str, action: Attrs) -> Node:
    return h.button({"type": "button", "class": "an-stat"}, action)[
        h.b[kit.icon(picture), figure], h.span[label]
    ]


def overnight(scene: TownScene) -> Node:
    """What last night and this dawn did to the player, and who did not wake."""
    day, lines = scene.view["day"], list[str | None]()
    if scene.ui.get("keep_morning") == day or scene.replaying:
        return None
    _, events = feed.since(scene.story, lambda event: event["kind"] == "dusk")
    for event in events:
        ours = event["kind"] in _NIGHT_NEWS and event.get("seat", scene.viewer) == scene.viewer
        if ours or event["kind"] == "died":
            lines.append(tell(scene, event, reader(scene)))
    if not any(lines):
        return None
    return h.div(class_="an-overnight")[
        h.ul[[h.li[line] for line in lines if line]],
        kit.icon_button(scene.t("anarchy-close-morning"), "lu:x", scene.set(keep_morning=day)),
    ]


def role_sheet(scene: TownScene) -> Node:
    """People sit shoulder to shoulder, so the need and the trait take a deliberate press."""
    t, me, deck = scene.t, scene.me, scene.deck
    guarding = any(effect.name == "protect" for effect in scene.cards[me["need"]].effects)
    ward = guarding and h.p[h.b[t("anarchy-your-ward", who=scene.name(me["ward"]))]]
    goals = [
        h.p[
            mark("lu:check", t("anarchy-need-met"), "an-good")
            if have >= asked
            else mark("lu:x", t("anarchy-need-unmet", have=have, n=asked), "an-bad")
        ]
        for have, asked in me["goals"]
    ]
    need = deck.poster(me["need"], ward, goals)
    if not scene.previews.may_win():  # Only a craving still binds a refugee.
        need = [reason(t("anarchy-cannot-win")), not goals and _craving(scene)]
    return kit.sheet(t, t("anarchy-your-secrets"), need, deck.poster(me["trait"]))


def _craving(scene: TownScene) -> Node:
    need = scene.me["need"]
    return scene.deck.poster(need) if scene.cards[need].effects else None


def _own_cards(scene: TownScene) -> list[Node]:
    t, me, body = scene.t, scene.me, scene.body
    roles: dict[str | None, str] = {face: t("anarchy-face-up") for face in me["face_up"]}
    roles |= {me["weapon"]: t("anarchy-in-hand"), body["clothes"]: t("anarchy-worn")}
    roles[body["home"]] = t("anarchy-lived-in")
    roles[me["supper"]] = t("anarchy-for-supper")
    return [
        scene.deck.tile(face, scene.open("card", card=face), me["cards"][face], roles.get(face))
        for face in scene.deck.in_order(me["cards"])
    ]


def _neighbour(scene: TownScene, other: Neighbour) -> Node:
    cards = other["cards"]
    tiles = (
        scene.deck.tile(face, scene.open("card", card=face), cards[face])
        for face in scene.deck.in_order(cards)
    )
    title = [
        h.bdi(class_="an-name")[scene.name(other["seat"])],
        h.span(class_="an-purse")[scene.t("anarchy-neighbour-has", amount=other["money"])],
    ]
    return section(title, grid(tiles))


def table_sheet(scene: TownScene) -> Node:
    """Standing orders (A-06), and a place at today's meal for a late guest."""
    t, me = scene.t, scene.me
    changes: Orders = scene.ui.get("orders", {})
    invited = changes.get("guests", me["guests"])

    def change(orders: Orders) -> Attrs:
        return scene.set(orders={**changes, **orders})

    def order(title: str, picks: list[tuple[str, Orders, bool]]) -> Node:
        return [h.h3[title], kit.choices(title, [(text, change(o), on) for text, o, on in picks])]

    foods = {scene.cards[f].id: f for f in me["at_hand"] if scene.cards[f].sort == "food"}
    served = foods.get(changes.get("menu", me["menu"]) or "")
    dishes = pickers.one_or_none(
        foods.values(), served, lambda face: change({"menu": face and scene.cards[face].id})
    )
    menu = [scene.deck.choice_tile(each, purpose=t("anarchy-order-menu")) for each in dishes]
    guests = pickers.some_of(
        sorted({*scene.previews.table_guests(), *me["guests"]}),
        invited,
        lambda seats: change({"guests": seats}),
    )
    places = scene.previews.spare_places()
    late = pickers.at_once(
        scene.previews.may_be_hungry() if places else (),
        lambda seat: scene.move({"type": "eat", "card": None, "seats": [seat]}),
    )
    fasting = changes.get("fasting", me["fasting"])
    tonight: list[tuple[str, Orders, bool]] = [
        (t("anarchy-order-eat"), {"fasting": False}, not fasting),
        (t("anarchy-order-fast"), {"fasting": True}, fasting),
    ]
    paying = changes.get("pays_upkeep", me["pays_upkeep"])
    upkeep: list[tuple[str, Orders, bool]] = [
        (t("anarchy-order-pay", amount=me["upkeep"]), {"pays_upkeep": True}, paying),
        (t("anarchy-order-owe"), {"pays_upkeep": False}, not paying),
    ]
    sickens = scene.view["options"]["hunger_sickens"]
    spare = t("anarchy-spare-places", n=places)
    householder = scene.body["host"]
    bill = (
        order(t("anarchy-order-upkeep"), upkeep)
        if householder == scene.viewer
        else [
            h.h3[t("anarchy-order-upkeep")],
            h.p[t("anarchy-order-upkeep.lodger", who=scene.name(householder), pays=paying)],
        ]
    )
    save: OrdersMove = {"type": "orders", **changes}
    return kit.sheet(
        t,
        t("anarchy-table"),
        h.p(class_="muted")[t("anarchy-table.about")],
        bool(late) and [h.h3[spare], scene.person_buttons(spare, late)],
        not me["fed"]
        and [
            order(t("anarchy-order-tonight"), tonight),
            h.p(class_="muted")[t("anarchy-hungry-days", n=me["hungry_days"], sickens=sickens)],
        ],
        h.h3[t("anarchy-order-guests")],
        h.p(class_="muted")[t("anarchy-order-guests.about")],
        scene.person_buttons(t("anarchy-order-guests"), guests),
        len(menu) > 1
        and [
            h.h3[t("anarchy-order-menu")],
            h.p(class_="muted")[t("anarchy-order-menu.about")],
            grid(menu),
        ],
        me["upkeep"] > 0 and bill,
        me["arrears"] > 0
        and scene.button(t("anarchy-pay-arrears", amount=me["arrears"]), {"type": "pay_arrears"}),
        foot=scene.button(t("anarchy-save-orders"), save, "primary") if changes else None,
    )
