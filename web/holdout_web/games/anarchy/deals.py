"""Making an offer, and reading one."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.anarchy.deals import ANY_FOOD
from holdout.anarchy.fights import FORCED_FEE
from holdout.anarchy.odds import circle_of
from holdout.engine.views import Move
from holdout_web.games.anarchy.deck import grid
from holdout_web.games.anarchy.people import raid_chance
from holdout_web.games.anarchy.sight import Part, Sight
from holdout_web.ui import kit

_WORK = ("heal", "cure", "fix_works", "fix_weapon", "works")
_SERVICES = ("heal", "cure", "fix_works", "fix_weapon", "meal")
_WISHES = [f"{ANY_FOOD}{days}" for days in (1, 2, 3)]
_SORTS = ("food", "weapon", "valuable", "comfort", "clothes", "home")


def _draft(sight: Sight) -> Move:
    ui = sight.ui
    move: Move = {"type": "offer", "to": ui["who"], "deed": ui.get("deed", "trade")}
    terms = {key: ui.get(key) for key in ("give", "mine", "works")} | {"want": _wanted(sight)}
    terms |= {"pay": sight.amount("pay"), "ask": sight.amount("ask"), "card": ui.get("job")}
    if move["deed"] == "works":
        terms["takers"] = ui.get("takers")
    return move | {key: value for key, value in terms.items() if value}


def _wanted(sight: Sight) -> list[str]:
    named = sight.ui.get("card")
    return [*sight.ui.get("want", ()), *([named] if named and sight.pack.is_goods(named) else ())]


def deal_sheet(sight: Sight) -> Node:
    t, seat, move = sight.t, sight.ui["who"], _draft(sight)
    deed, mine = move["deed"], bool(move.get("mine"))
    gratis = deed in _WORK and seat in circle_of(sight.view, sight.seat)
    terms = [_giving(sight), _getting(sight, seat)]
    if gratis:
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
        f"{t(title)}: {sight.name(seat)}",
        deed != "trade"
        and h.div(class_="an-line")[sight.avatar(seat), h.p[t(f"anarchy-deed-{deed}")]],
        deed == "works" and _works_terms(sight, seat),
        terms,
        foot=_sending(sight, move),
    )


def _picker(sight: Sight, key: str, pile: dict[str, int], title: str) -> Node:
    """Each tap adds one more of the card, and one tap past the last takes them all off."""
    picked = list(sight.ui.get(key, ()))
    tiles: list[Node] = []
    # The card that the offer was started from must not be out of sight, at the strip's far end.
    for face in sorted(sight.deck.in_order(pile), key=lambda face: face != sight.ui.get("lead")):
        count = picked.count(face)
        after = [*picked, face] if count < pile[face] else [f for f in picked if f != face]
        action = sight.scene.set(**{key: after}) | kit.pressed(count > 0)
        foot = count > 0 and [kit.icon("lu:check"), str(count) if pile[face] > 1 else None]
        purpose = f"{title}: {count}" if count and pile[face] > 1 else title
        tiles.append(sight.deck.tile(face, action, pile[face], foot, purpose))
    return h.div(class_="an-strip")[tiles]


def _giving(sight: Sight) -> Node:
    t, me = sight.t, sight.me
    return h.div(class_="stack an-side", data_side="give")[
        h.h3[
            h.span[
                t("anarchy-you-give"), _worth(sight, sight.ui.get("give", []), sight.amount("pay"))
            ],
            h.span(class_="an-purse")[t("anarchy-you-have", amount=me["purse"])],
        ],
        _picker(sight, "give", me["at_hand"], t("anarchy-you-give")),
        sight.money_field("pay", t("anarchy-you-pay")),
    ]


def _getting(sight: Sight, seat: int) -> Node:
    t, deck, person = sight.t, sight.deck, sight.people[seat]
    known = {f: n for f, n in person["shown"].items() if deck.sort(f) != "knowledge"}
    known |= next((n["cards"] for n in sight.me["neighbours"] if n["seat"] == seat), {})
    named = {face: sight.ui["want"].count(face) for face in sight.ui.get("want", ())}
    catalogue = [
        h.optgroup(label=t(f"anarchy-sort-{sort}"))[
            [
                h.option(value=card.id, selected=sight.ui.get("card") == card.id)[
                    deck.name(card.id)
                ]
                for card in sight.pack.of(sort)
            ]
        ]
        for sort in _SORTS
    ]
    return h.div(class_="stack an-side", data_side="get")[
        h.h3[h.span[t("anarchy-you-get"), _worth(sight, _wanted(sight), sight.amount("ask"))]],
        _picker(sight, "want", named | dict.fromkeys(_WISHES, 1) | known, t("anarchy-you-get")),
        sight.money_field("ask", t("anarchy-you-ask")),
        h.select(sight.scene.field("card"), id="an-named", aria_label=t("anarchy-name-a-card"))[
            h.option(value="")[t("anarchy-name-a-card")], catalogue
        ],
    ]


def _works_terms(sight: Sight, seat: int) -> Node:
    t, ui, deck, scene = sight.t, sight.ui, sight.deck, sight.scene
    plans = [
        deck.tile(
            product.name,
            scene.set(works=card.id, job=product.name) | kit.pressed(on),
            product.n,
            on and kit.icon("lu:check"),
            deck.name(card.id),
        )
        for card in sight.pack.of("works")
        for product in card.yields
        for on in [(ui.get("works"), ui.get("job")) == (card.id, product.name)]
    ]
    shares = (
        (t("anarchy-in-turn"), [sight.seat, seat]),
        (t("anarchy-in-turn.me"), [sight.seat]),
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


def _sending(sight: Sight, move: Move) -> Node:
    t, deck, scene, deed = sight.t, sight.deck, sight.scene, move["deed"]
    give = deck.goods(move.get("give", ()), move.get("pay", 0))
    want = deck.goods(move.get("want", ()), move.get("ask", 0))
    giving, asking = bool({"give", "pay"} & set(move)), bool({"want", "ask"} & set(move))
    if (deed == "trade" and not (giving or asking)) or (deed == "works" and "works" not in move):
        return kit.barred(t("anarchy-send"), t(f"anarchy-draft-empty.{deed}"))
    label = t("anarchy-send-gift" if deed == "trade" and not asking else "anarchy-send")
    sides = (
        giving and t("anarchy-draft.give", goods=give),
        asking and t("anarchy-draft.get", goods=want),
    )
    summary = " ".join(side for side in sides if side)
    send = kit.button(label, scene.move(move), "primary", note=summary)
    if deed not in _WORK or move.get("mine"):
        return send
    outdoors = sight.people[move["to"]]["clothes"]
    job = {key: move[key] for key in ("to", "deed", "card", "works") if key in move}
    threat = {"type": "threaten", "where": "person" if outdoors else "home", **job}
    force = scene.move(threat, confirm=t("anarchy-force.confirm", amount=FORCED_FEE))
    return h.div(class_="pair")[
        send, kit.button(t("anarchy-force", amount=FORCED_FEE), force, "danger")
    ]


def offer(sight: Sight, deal: Part) -> Node:
    """An offer put to the viewer, for the dock."""
    t, scene, about = sight.t, sight.scene, {"deal": deal["id"]}
    party = "give" in deal and deal["deed"] not in ("raid", "expel")
    hindrance = deal.get("obstacle")
    counter = (
        party and bool(sight.listed("orders")) and sight.open("deal", **_answering(sight, deal))
    )
    return h.div(class_="stack an-question", id=f"an-offer-{deal['id']}", data_question="offer")[
        h.div(class_="an-line")[
            sight.avatar(deal["sender"]), h.div(sight.alert())[h.h2[_headline(sight, deal, party)]]
        ],
        deal["deed"] not in ("trade", "expel") and h.p(class_="muted")[_small_print(sight, deal)],
        party and _terms(sight, deal),
        hindrance and h.p(class_="an-bad")[_reason(sight, hindrance)],
        h.div(class_="choices")[
            kit.button(t("anarchy-decline"), scene.move({"type": "decline", **about})),
            counter and kit.button(t("anarchy-counter"), counter),
            sight.button(t("anarchy-accept"), {"type": "accept", **about}, "primary"),
        ],
    ]


def _reason(sight: Sight, reason: Part) -> str:
    return sight.t(f"anarchy-refusal-{reason['code']}", **reason["details"])


def _answering(sight: Sight, deal: Part) -> Part:
    """The same offer from the other side, to be changed and sent back."""
    deed = {"move_in": "take_in", "take_in": "move_in"}.get(deal["deed"], deal["deed"])
    give = [face for face in deal["want"] if face in sight.me["at_hand"]]
    terms = {"give": give, "want": deal["give"], "pay": deal["ask"], "ask": deal["pay"]}
    job = {"job": deal["card"], "works": deal["works"]}
    mine = deed in _SERVICES and deal["worker"] == sight.seat
    return {"who": deal["sender"], "deed": deed, "mine": mine or None, **terms, **job}


def _headline(sight: Sight, deal: Part, party: bool) -> str:
    deed = deal["deed"]
    if not party and deed not in ("raid", "expel"):
        deed = "consent_ally" if deed == "ally" else "consent_home"
    elif deed == "trade":
        gives, asks = deal["give"] or deal["pay"], deal["want"] or deal["ask"]
        deed = "trade" if gives and asks else "gift" if gives else "plea"
    elif deed in _SERVICES and deal["worker"] != sight.seat:
        deed = f"serve_{deed}"
    names = {"who": sight.name(deal["sender"]), "whom": sight.name(deal["to"])}
    return sight.t(f"anarchy-offer-{deed}", **names)


def _small_print(sight: Sight, deal: Part) -> str:
    t, deck = sight.t, sight.deck
    if deal["deed"] == "raid":
        return f"{raid_chance(sight)}. {t('anarchy-deed-raid')}"
    if deal["deed"] == "works":
        takers = t("anarchy-yield-goes-to", who=sight.names(deal["takers"]))
        return f"{deck.name(deal['works'])}: {deck.name(deal['card']).lower()}. {takers}"
    if deal["deed"] == "meal":
        cost = "nothing" if sight.me["spare_places"] else "food"
        cost = cost if deal["worker"] == sight.seat else "guest"
        return t(f"anarchy-meal-costs.{cost}", n=sight.me["food_days"])
    return t(f"anarchy-deed-{deal['deed']}")


def _terms(sight: Sight, deal: Part) -> Node:
    sides = (
        (sight.t("anarchy-you-get"), deal["give"], deal["pay"]),
        (sight.t("anarchy-you-give"), deal["want"], deal["ask"]),
    )
    shown = [
        h.div[
            h.p(class_="an-kicker")[title, _worth(sight, faces, money)],
            grid(
                sight.deck.tile(face, _explained(sight, face), faces.count(face), purpose=title)
                for face in (*dict.fromkeys(faces), *([f"${money}"] if money else ()))
            ),
        ]
        for title, faces, money in sides
        if faces or money
    ]
    return shown and h.div(class_="an-terms")[shown]


def _worth(sight: Sight, faces: list[str], money: int) -> Node:
    """At the bank's prices: a newcomer cannot tell whether gold for a bat is fair."""
    if not faces:
        return None
    wishes = [int(face.removeprefix(ANY_FOOD)) for face in faces if face.startswith(ANY_FOOD)]
    amount = money + sum(wishes) * sight.me["meal_price"]
    amount += sum(sight.pack.worth(face) for face in faces if sight.pack.is_goods(face))
    return [" ", h.span(class_="an-worth")[sight.t("anarchy-worth", amount=amount)]]


def _explained(sight: Sight, face: str) -> Part | None:
    return sight.scene.explain(sight.pack[face].id) if sight.pack.is_goods(face) else None


def knock(sight: Sight) -> Node:
    """Over an open sheet: an offer is waiting underneath. Haggling over it needs no reminder."""
    haggling = sight.ui.get("who") if sight.ui["sheet"] == "deal" else None
    for deal in sight.view.get("deals", ()):
        if sight.seat in deal["asked"] and deal["sender"] != haggling:
            label = sight.t("anarchy-knock", who=sight.name(deal["sender"]))
            look = kit.button(label, sight.scene.set(sheet=None), "small", picture="lu:bell-ring")
            return h.div(sight.alert(), class_="an-knock")[look]
    return None


def outgoing(sight: Sight) -> Node:
    return [
        h.div(class_="row an-waiting", id=f"an-sent-{deal['id']}")[
            kit.icon("lu:hourglass"),
            h.p(class_="grow")[sight.t("anarchy-awaiting", who=sight.names(deal["asked"]))],
            kit.button(
                sight.t("anarchy-withdraw"),
                sight.scene.move({"type": "withdraw", "deal": deal["id"]})
                | {"aria-label": sight.t("anarchy-withdraw.whose", who=sight.names(deal["asked"]))},
                "small quiet",
            ),
        ]
        for deal in sight.view.get("deals", ())
        if deal["sender"] == sight.seat
    ]
