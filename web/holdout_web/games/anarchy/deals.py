"""Making an offer, and reading one."""

from holdout.anarchy.cards import ANY_FOOD
from holdout.anarchy.types.moves import OfferMove
from holdout.anarchy.types.views import DealInFull, DealView, Obstacle
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.people import raid_chance
from holdout_web.games.anarchy.scene import TownScene
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs

_SERVICES = ("heal", "cure", "fix_works", "fix_weapon", "meal")
_WISHES = [f"{ANY_FOOD}{days}" for days in (1, 2, 3)]
_SORTS = ("food", "weapon", "valuable", "comfort", "clothes", "home")


def _draft(scene: TownScene) -> OfferMove:
    """Only the terms that have been filled in."""
    ui = scene.ui
    move: OfferMove = {"type": "offer", "to": ui["who"], "deed": ui.get("deed", "trade")}
    if give := ui.get("give"):
        move["give"] = give
    if mine := ui.get("mine"):
        move["mine"] = mine
    if works := ui.get("works"):
        move["works"] = works
    if want := _wanted(scene):
        move["want"] = want
    if pay := scene.draft.amount("pay"):
        move["pay"] = pay
    if ask := scene.draft.amount("ask"):
        move["ask"] = ask
    if card := ui.get("job"):
        move["card"] = card
    if move["deed"] == "works" and (takers := ui.get("takers")):
        move["takers"] = takers
    return move


def _wanted(scene: TownScene) -> list[str]:
    named = scene.ui.get("card")
    return [*scene.ui.get("want", ()), *([named] if named and scene.cards.is_goods(named) else ())]


def deal_sheet(scene: TownScene) -> Node:
    t, seat, move = scene.t, scene.ui["who"], _draft(scene)
    deed, mine = move.get("deed", "trade"), bool(move.get("mine"))
    terms = [_giving(scene), _getting(scene, seat)]
    if scene.previews.is_unpaid(deed, seat):
        terms = [h.p(class_="muted")[t("anarchy-refusal-free-among-allies")]]
    elif deed in _SERVICES:
        terms = [terms[mine]]
    elif deed != "trade":
        terms = [
            h.details(class_="an-more", open=bool({"give", "pay", "want", "ask"} & set(move)))[
                h.summary[t("anarchy-add-terms")], terms
            ]
        ]
    title = f"anarchy-serve-{deed}" if mine else f"anarchy-ask-{deed}"
    title = (
        title if t.has(title) else "anarchy-trade" if deed == "trade" else f"anarchy-propose-{deed}"
    )
    return kit.sheet(
        t,
        f"{t(title)}: {scene.name(seat)}",
        deed != "trade"
        and h.div(class_="an-line")[scene.avatar(seat), h.p[t(f"anarchy-deed-{deed}")]],
        deed == "works" and _works_terms(scene, seat),
        terms,
        foot=_sending(scene, move),
    )


def _picker(scene: TownScene, key: str, pile: dict[str, int], title: str) -> Node:
    # The card that the offer was started from must not be out of sight, at the strip's far end.
    faces = sorted(scene.deck.in_order(pile), key=lambda face: face != scene.ui.get("lead"))
    pile, picked = {face: pile[face] for face in faces}, scene.ui.get(key, ())
    tiles: list[Node] = []
    for each in pickers.copies_of(pile, picked, lambda after: scene.set(**{key: after})):
        face, count = each.item, each.count
        foot = each.on and [kit.icon("lu:check"), str(count) if pile[face] > 1 else None]
        purpose = f"{title}: {count}" if count and pile[face] > 1 else title
        tiles.append(scene.deck.tile(face, each.attrs, pile[face], foot, purpose))
    return h.div(class_="an-strip")[tiles]


def _giving(scene: TownScene) -> Node:
    t, me = scene.t, scene.me
    return h.div(class_="stack an-side", data_side="give")[
        h.h3[
            h.span[
                t("anarchy-you-give"),
                _worth(scene, scene.ui.get("give", []), scene.draft.amount("pay")),
            ],
            h.span(class_="an-purse")[t("anarchy-you-have", amount=me["purse"])],
        ],
        _picker(scene, "give", me["at_hand"], t("anarchy-you-give")),
        scene.money_field("pay", t("anarchy-you-pay")),
    ]


def _getting(scene: TownScene, seat: int) -> Node:
    t, deck, person = scene.t, scene.deck, scene.living[seat]
    known = {f: n for f, n in person["shown"].items() if deck.sort(f) != "knowledge"}
    known |= next((n["cards"] for n in scene.me["neighbours"] if n["seat"] == seat), {})
    named = {face: scene.ui["want"].count(face) for face in scene.ui.get("want", ())}
    naming = t("anarchy-name-a-card")
    catalogue = [
        h.optgroup(label=t(f"anarchy-sort-{sort}"))[
            scene.draft.options("card", {c.id: deck.name(c.id) for c in scene.cards.of(sort)})
        ]
        for sort in _SORTS
    ]
    return h.div(class_="stack an-side", data_side="get")[
        h.h3[
            h.span[t("anarchy-you-get"), _worth(scene, _wanted(scene), scene.draft.amount("ask"))]
        ],
        _picker(scene, "want", named | dict.fromkeys(_WISHES, 1) | known, t("anarchy-you-get")),
        scene.money_field("ask", t("anarchy-you-ask")),
        scene.draft.drop_down("card", naming, catalogue, id="an-named", aria_label=naming),
    ]


def _works_terms(scene: TownScene, seat: int) -> Node:
    t, ui, deck = scene.t, scene.ui, scene.deck
    plans = [
        deck.tile(
            product.name,
            scene.set(works=card.id, job=product.name) | kit.pressed(on),
            product.n,
            on and kit.icon("lu:check"),
            deck.name(card.id),
        )
        for card in scene.cards.of("works")
        for product in card.yields
        for on in [(ui.get("works"), ui.get("job")) == (card.id, product.name)]
    ]
    shares = (
        (t("anarchy-in-turn"), [scene.viewer, seat]),
        (t("anarchy-in-turn.me"), [scene.viewer]),
        (t("anarchy-in-turn.partner"), [seat]),
    )
    chosen = ui.get("takers", shares[0][1])
    return [
        h.div(class_="an-strip")[plans],
        "works" in ui and h.p[h.b[deck.name(ui["works"])], ". ", deck.facts(ui["works"])[0]],
        h.h3[t("anarchy-who-gets-yield")],
        kit.choices(
            t("anarchy-who-gets-yield"),
            [(label, scene.set(takers=seats), seats == chosen) for label, seats in shares],
        ),
    ]


def _sending(scene: TownScene, move: OfferMove) -> Node:
    t, deck, deed = scene.t, scene.deck, move.get("deed")
    give = deck.goods(move.get("give", ()), move.get("pay", 0))
    want = deck.goods(move.get("want", ()), move.get("ask", 0))
    giving, asking = bool({"give", "pay"} & set(move)), bool({"want", "ask"} & set(move))
    gaps = {
        "anarchy-draft-empty.trade": deed == "trade" and not (giving or asking),
        "anarchy-draft-empty.works": deed == "works" and "works" not in move,
    }
    if unfinished := scene.draft.unfinished(t("anarchy-send"), gaps):
        return unfinished
    label = t("anarchy-send-gift" if deed == "trade" and not asking else "anarchy-send")
    sides = (
        giving and t("anarchy-draft.give", goods=give),
        asking and t("anarchy-draft.get", goods=want),
    )
    summary = " ".join(side for side in sides if side)
    send = kit.button(label, scene.move(move), "primary", note=summary)
    threat, fee = scene.previews.as_threat(move), scene.previews.forced_fee
    if threat is None:
        return send
    force = scene.move(threat, confirm=t("anarchy-force.confirm", amount=fee))
    return h.div(class_="pair")[send, kit.button(t("anarchy-force", amount=fee), force, "danger")]


def offer(scene: TownScene, deal: DealView) -> Node:
    """An offer put to the viewer, for the dock."""
    t, hindrance = scene.t, deal.get("obstacle")
    terms = deal if "give" in deal and deal["deed"] not in ("raid", "expel") else None
    counter = terms and bool(scene.listed("orders")) and _counter(scene, terms)
    return h.div(class_="stack an-question", id=f"an-offer-{deal['id']}", data_question="offer")[
        h.div(class_="an-line")[
            scene.avatar(deal["sender"]), h.div(scene.alert())[h.h2[_headline(scene, deal, terms)]]
        ],
        deal["deed"] not in ("trade", "expel") and h.p(class_="muted")[_small_print(scene, deal)],
        terms and _terms(scene, terms),
        hindrance and h.p(class_="an-bad")[_reason(scene, hindrance)],
        h.div(class_="choices")[
            kit.button(t("anarchy-decline"), scene.move({"type": "decline", "deal": deal["id"]})),
            counter and kit.button(t("anarchy-counter"), counter),
            scene.button(t("anarchy-accept"), {"type": "accept", "deal": deal["id"]}, "primary"),
        ],
    ]


def _reason(scene: TownScene, reason: Obstacle) -> str:
    return scene.t(f"anarchy-refusal-{reason['code']}", **reason["details"])


def _counter(scene: TownScene, deal: DealInFull) -> Attrs:
    """A tap opens the same offer from the other side, to be changed and sent back."""
    deed = {"move_in": "take_in", "take_in": "move_in"}.get(deal["deed"], deal["deed"])
    return scene.open(
        "deal",
        who=deal["sender"],
        deed=deed,
        mine=(deed in _SERVICES and deal["worker"] == scene.viewer) or None,
        give=[face for face in deal["want"] if face in scene.me["at_hand"]],
        want=deal["give"],
        pay=deal["ask"],
        ask=deal["pay"],
        job=deal["card"],
        works=deal["works"],
    )


def _headline(scene: TownScene, deal: DealView, terms: DealInFull | None) -> str:
    deed = deal["deed"]
    if terms is None:
        if deed not in ("raid", "expel"):
            deed = "consent_ally" if deed == "ally" else "consent_home"
    elif deed == "trade":
        gives, asks = terms["give"] or terms["pay"], terms["want"] or terms["ask"]
        deed = "trade" if gives and asks else "gift" if gives else "plea"
    elif deed in _SERVICES and terms["worker"] != scene.viewer:
        deed = f"serve_{deed}"
    names = {"who": scene.name(deal["sender"]), "whom": scene.name(deal["to"])}
    return scene.t(f"anarchy-offer-{deed}", **names)


def _small_print(scene: TownScene, deal: DealView) -> str:
    t, deck = scene.t, scene.deck
    if deal["deed"] == "raid":
        return f"{raid_chance(scene)}. {t('anarchy-deed-raid')}"
    if "give" in deal and deal["works"] and deal["card"] and deal["deed"] == "works":
        takers = t("anarchy-yield-goes-to", who=scene.names(deal["takers"]))
        return f"{deck.name(deal['works'])}: {deck.name(deal['card']).lower()}. {takers}"
    if "give" in deal and deal["deed"] == "meal":
        cost = "nothing" if scene.me["spare_places"] else "food"
        cost = cost if deal["worker"] == scene.viewer else "guest"
        return t(f"anarchy-meal-costs.{cost}", n=scene.me["food_days"])
    return t(f"anarchy-deed-{deal['deed']}")


def _terms(scene: TownScene, deal: DealInFull) -> Node:
    sides = (
        (scene.t("anarchy-you-get"), deal["give"], deal["pay"]),
        (scene.t("anarchy-you-give"), deal["want"], deal["ask"]),
    )
    shown = [
        h.div[
            h.p(class_="an-kicker")[title, _worth(scene, faces, money)],
            grid(
                scene.deck.tile(face, _explained(scene, face), faces.count(face), purpose=title)
                for face in (*dict.fromkeys(faces), *([f"${money}"] if money else ()))
            ),
        ]
        for title, faces, money in sides
        if faces or money
    ]
    return shown and h.div(class_="an-terms")[shown]


def _worth(scene: TownScene, faces: list[str], money: int) -> Node:
    """At the bank's prices: a newcomer cannot tell whether gold for a bat is fair."""
    if not faces:
        return None
    amount = scene.previews.appraise(faces, money)
    return [" ", h.span(class_="an-worth")[scene.t("anarchy-worth", amount=amount)]]


def _explained(scene: TownScene, face: str) -> Attrs | None:
    return scene.explain(scene.cards[face].id) if scene.cards.is_goods(face) else None


def waiting_offer(scene: TownScene) -> Node:
    """Over an open sheet: an offer is waiting underneath. Haggling over it needs no reminder."""
    haggling = scene.ui.get("who") if scene.ui["sheet"] == "deal" else None
    for deal in scene.deals:
        if scene.viewer in deal["asked"] and deal["sender"] != haggling:
            label = scene.t("anarchy-knock", who=scene.name(deal["sender"]))
            look = kit.button(label, scene.set(sheet=None), "small", picture="lu:bell-ring")
            return h.div(scene.alert(), class_="an-knock")[look]
    return None


def outgoing(scene: TownScene) -> Node:
    return [
        h.div(class_="row an-waiting", id=f"an-sent-{deal['id']}")[
            kit.icon("lu:hourglass"),
            h.p(class_="grow")[scene.t("anarchy-awaiting", who=scene.names(deal["asked"]))],
            kit.button(
                scene.t("anarchy-withdraw"),
                scene.move({"type": "withdraw", "deal": deal["id"]})
                | {"aria-label": scene.t("anarchy-withdraw.whose", who=scene.names(deal["asked"]))},
                "small quiet",
            ),
        ]
        for deal in scene.deals
        if deal["sender"] == scene.viewer
    ]
