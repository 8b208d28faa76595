"""One card, and what can be done with it."""

from holdout.anarchy.cards import is_ruined
from holdout.anarchy.types.moves import AnarchyMove, EatMove, SellMove
from holdout_web.games.anarchy.scene import TownScene
from holdout_web.games.anarchy.works import own_work
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.html import Node


def card_sheet(scene: TownScene) -> Node:
    t, deck, me, face = scene.t, scene.deck, scene.me, scene.ui["card"]
    if not scene.previews.holds(face):
        return None
    sort, worth, free = deck.sort(face), scene.cards.worth(face), me["at_hand"].get(face, 0)
    others = scene.others()
    buyers = pickers.at_once(
        others, lambda seat: scene.open("deal", who=seat, give=[face], lead=face, ask=worth)
    )
    shows = pickers.at_once(
        others, lambda seat: scene.move({"type": "show", "card": face, "to": seat})
    )
    to_all = scene.move({"type": "show", "card": face, "to": None})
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
            free > 0
            and [h.h3[t("anarchy-offer-to")], scene.person_buttons(t("anarchy-offer-to"), buyers)],
            face in me["cards"]
            and face not in (*me["face_up"], scene.body["clothes"], scene.body["home"])
            and h.details(class_="an-more")[
                h.summary[t("anarchy-show")],
                h.div(class_="stack")[
                    kit.button(t("anarchy-show-all"), to_all, "small", picture="lu:eye"),
                    scene.person_buttons(t("anarchy-show.one"), shows),
                ],
            ],
        ],
        foot=serve,
    )


def _meal(scene: TownScene, face: str) -> tuple[Node, Node]:
    """Who eats, folded away so that it is not taken for the list of buyers; and the button."""
    t, eaters = scene.t, scene.previews.places_at(face)
    chosen = scene.ui.get("takers", [] if scene.me["fed"] else [scene.viewer])
    seats = scene.others() if scene.me["fed"] else [scene.viewer, *scene.others()]
    options = pickers.some_of(seats, chosen, lambda after: scene.set(takers=after), eaters)
    move: EatMove = {"type": "eat", "card": face, "seats": chosen}
    label = t("anarchy-eat" if chosen == [scene.viewer] else "anarchy-feed")
    who = h.details(class_="an-more", open="takers" in scene.ui)[
        h.summary[t("anarchy-feed-others")],
        h.p(class_="muted")[t("anarchy-who-eats", n=eaters)],
        scene.person_buttons(t("anarchy-feed"), options),
    ]
    note = None if chosen == [scene.viewer] else scene.names(chosen)
    serve = kit.button(label, scene.move(move), "primary", picture="gi:meal", note=note)
    return who, serve if chosen else None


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
    last = face in (scene.body["clothes"], scene.body["home"]) and scene.me["cards"][face] == 1
    confirm = t(f"anarchy-sell-last-{scene.deck.sort(face)}") if last else None
    every = scene.move({**one, "count": free})
    return [
        scene.button(t("anarchy-sell-for", amount=worth), one, "", "gi:bank", confirm=confirm),
        free > 1
        and scene.allows(one)
        and face not in (scene.body["clothes"], scene.body["home"])
        and kit.button(t("anarchy-sell-all", n=free, amount=worth * free), every),
    ]
