"""One card, and what can be done with it."""

from holdout.anarchy.cards import is_ruined
from holdout.anarchy.types.moves import AnarchyMove, EatMove, SellMove, ShowMove
from holdout_web.games.anarchy.scene import TownScene, reason
from holdout_web.games.anarchy.works import own_work
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.html import Node


def card_sheet(scene: TownScene) -> Node:
    t, deck, me, face = scene.t, scene.deck, scene.me, scene.ui["card"]
    if not scene.previews.holds(face):
        return None
    sort, worth, free = deck.sort(face), scene.cards.worth(face), me["at_hand"].get(face, 0)
    others = scene.previews.within_reach() if scene.listed("orders") else []
    neighbours = [other["seat"] for other in me["neighbours"]]
    buyers = pickers.at_once(
        (s for s in others if s not in neighbours or face in scene.previews.means_with(s)[0]),
        lambda seat: scene.open("deal", who=seat, give=[face], lead=face, ask=worth),
    )
    acting = scene.view["phase"] == "day"
    eaters, serve = _meal(scene, face) if acting and sort == "food" else (None, None)
    return kit.sheet(
        t,
        deck.name(face),
        deck.poster(face, named=False),
        acting
        and [
            eaters,
            h.div(class_="pair")[_uses(scene, face), sort != "food" and _sales(scene, face, free)],
            bool(free and buyers)
            and [h.h3[t("anarchy-offer-to")], scene.person_buttons(t("anarchy-offer-to"), buyers)],
            _showing(scene, face, others),
        ],
        foot=serve,
    )


def _showing(scene: TownScene, face: str, others: list[int]) -> Node:
    t = scene.t
    to_all: ShowMove = {"type": "show", "card": face, "to": None}
    if not scene.allows(to_all):
        return None
    shows = pickers.at_once(others, lambda seat: scene.move({**to_all, "to": seat}))
    return h.details(class_="an-more")[
        h.summary[t("anarchy-show")],
        h.div(class_="stack")[
            scene.button(t("anarchy-show-all"), to_all, "small", "lu:eye"),
            scene.person_buttons(t("anarchy-show.one"), shows),
        ],
    ]


def _meal(scene: TownScene, face: str) -> tuple[Node, Node]:
    """Who eats, folded away so that it is not taken for the list of buyers; and the button."""
    t, previews, fed = scene.t, scene.previews, scene.me["fed"]
    # A card that has been served feeds more only through the places left at that meal.
    spare = 0 if previews.places_at(face) else previews.spare_places()
    eaters = previews.places_at(face) or spare
    chosen = scene.ui.get("takers", [] if fed else [scene.viewer])
    seats = previews.may_be_hungry() if fed else [scene.viewer, *previews.may_be_hungry()]
    options = pickers.some_of(seats, chosen, lambda after: scene.set(takers=after), eaters)
    move: EatMove = {"type": "eat", "card": None if spare else face, "seats": chosen}
    label = t("anarchy-eat" if chosen == [scene.viewer] else "anarchy-feed")
    who = h.details(class_="an-more", open="takers" in scene.ui)[
        h.summary[t("anarchy-feed-others")],
        h.p(class_="muted")[t("anarchy-who-eats", n=eaters)],
        scene.person_buttons(t("anarchy-feed"), options),
    ]
    own_note = t("anarchy-eat.spare") if spare else None
    note = own_note if chosen == [scene.viewer] else scene.names(chosen)
    serve = scene.button(label, move, "primary", "gi:meal", note)
    return who if eaters else None, serve if chosen else None


def _uses(scene: TownScene, face: str) -> list[Node]:
    t, sort = scene.t, scene.deck.sort(face)
    if face == scene.me["weapon"]:
        return [scene.button(t("anarchy-put-away"), {"type": "use", "card": ""})]
    if is_ruined(face):
        own = own_work(scene, "fix_weapon", face)
        helped = scene.open("help", deed="fix_weapon", job=face)
        action = scene.move(own) if scene.allows(own) else helped
        return [kit.button(t("anarchy-do-fix_weapon"), action, picture="gi:toolbox")]
    if sort == "knowledge":
        action = scene.open("works") | scene.way_to(scene.listed("produce"))
        return [kit.button(t("anarchy-production"), action, picture="gi:factory")]
    use: AnarchyMove = {"type": "use", "card": face}
    return [scene.button(t(f"anarchy-take-up-{sort}"), use, "primary")] if scene.allows(use) else []


def _sales(scene: TownScene, face: str, free: int) -> list[Node]:
    t, worth = scene.t, scene.cards.worth(face)
    one: SellMove = {"type": "sell", "card": face}
    if not worth:
        return []
    if refusal := scene.previews.shop_refusal():
        return [reason(scene.word(refusal))]
    last = face in (scene.body["clothes"], scene.body["home"]) and scene.me["cards"][face] == 1
    confirm = t(f"anarchy-sell-last-{scene.deck.sort(face)}") if last else None
    return [
        scene.button(t("anarchy-sell-for", amount=worth), one, "", "gi:bank", confirm=confirm),
        free > 1
        and scene.allows(one)
        and face not in (scene.body["clothes"], scene.body["home"])
        and scene.button(
            t("anarchy-sell-all", n=free, amount=worth * free), {**one, "count": free}
        ),
    ]
