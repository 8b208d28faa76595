"""Making an offer."""

from holdout.anarchy.cards import ANY_FOOD
from holdout.anarchy.types.moves import OfferMove
from holdout_web.games.anarchy.context import TownContext, barred
from holdout_web.ui import html as h
from holdout_web.ui import kit, pickers
from holdout_web.ui.html import Node

SERVICES = ("heal", "cure", "fix_works", "fix_weapon", "meal")
_WISHES = [f"{ANY_FOOD}{days}" for days in (1, 2, 3)]
_SORTS = ("food", "weapon", "valuable", "comfort", "clothes", "home")


def _draft(ctx: TownContext) -> OfferMove:
    """Only the terms that have been filled in."""
    ui = ctx.ui
    move: OfferMove = {"type": "offer", "to": ui["who"], "deed": ui.get("deed", "trade")}
    if give := ui.get("give"):
        move["give"] = give
    if mine := ui.get("mine"):
        move["mine"] = mine
    if works := ui.get("works"):
        move["works"] = works
    if want := _wanted(ctx):
        move["want"] = want
    if pay := ctx.draft.amount("pay"):
        move["pay"] = pay
    if ask := ctx.draft.amount("ask"):
        move["ask"] = ask
    if card := ui.get("job"):
        move["card"] = card
    if move["deed"] == "works" and (takers := ui.get("takers")):
        move["takers"] = takers
    if move["deed"] == "works" and (partners := ui.get("partners")):
        move["partners"] = partners
    return move


def _wanted(ctx: TownContext) -> list[str]:
    named = ctx.ui.get("card")
    return [*ctx.ui.get("want", ()), *([named] if named and ctx.cards.is_goods(named) else ())]


def deal_sheet(ctx: TownContext) -> Node:
    t, seat, move = ctx.t, ctx.ui["who"], _draft(ctx)
    deed, mine = move.get("deed", "trade"), bool(move.get("mine"))
    terms = [_giving(ctx, seat), _getting(ctx, seat)]
    if ctx.previews.is_unpaid(deed, seat):
        terms = [h.p(class_="muted")[t("anarchy-refusal-free-among-allies")]]
    elif deed in SERVICES:
        terms = [terms[mine]]
    elif deed != "trade":
        terms = [
            h.details(class_="an-more", open=bool({"give", "pay", "want", "ask"} & set(move)))[
                h.summary[t("anarchy-add-terms")], terms
            ]
        ]
    title = f"serve_{deed}" if mine and deed in SERVICES else deed
    return kit.sheet(
        t,
        t(f"anarchy-deal-with.{title}", who=ctx.name(seat)),
        deed != "trade"
        and h.div(class_="an-line")[ctx.avatar(seat), h.p[t(f"anarchy-deed-{deed}")]],
        deed == "works" and _works_terms(ctx, seat),
        terms,
        foot=_sending(ctx, move),
    )


def _picker(ctx: TownContext, key: str, pile: dict[str, int], title: str) -> Node:
    # The card that the offer was started from must not be out of sight, at the strip's far end.
    faces = sorted(ctx.deck.in_order(pile), key=lambda face: face != ctx.ui.get("lead"))
    pile, picked = {face: pile[face] for face in faces}, ctx.ui.get(key, ())
    tiles: list[Node] = []
    for each in pickers.copies_of(pile, picked, lambda after: ctx.set(**{key: after})):
        face, count = each.item, each.count
        foot = each.on and [kit.icon("lu:check"), str(count) if pile[face] > 1 else None]
        purpose = f"{title}: {count}" if count and pile[face] > 1 else title
        tiles.append(ctx.deck.tile(face, each.attrs, pile[face], foot, purpose))
    return h.div(class_="an-strip")[tiles]


def _giving(ctx: TownContext, seat: int) -> Node:
    t, (cards, _) = ctx.t, ctx.previews.means_with(seat)
    # A card that has gone since it was picked stays in sight, so that it can be taken off.
    picked = ctx.ui.get("give", [])
    gone = {face: picked.count(face) for face in picked if face not in cards}
    return h.div(class_="stack an-side", data_side="give")[
        h.h3[
            h.span[
                t("anarchy-you-give"),
                worth(ctx, ctx.ui.get("give", []), ctx.draft.amount("pay")),
            ],
            h.span(class_="an-purse")[ctx.purse(seat)],
        ],
        _picker(
            ctx,
            "give",
            cards | gone,
            t("anarchy-you-give"),
        ),
        ctx.money_field("pay", t("anarchy-you-pay")),
    ]


def _getting(ctx: TownContext, seat: int) -> Node:
    t, deck, person = ctx.t, ctx.deck, ctx.living[seat]
    known = {f: n for f, n in person["shown"].items() if deck.sort(f) != "knowledge"}
    known |= next((n["cards"] for n in ctx.me["neighbours"] if n["seat"] == seat), {})
    named = {face: ctx.ui["want"].count(face) for face in ctx.ui.get("want", ())}
    naming = t("anarchy-name-a-card")
    catalogue = [
        h.optgroup(label=t(f"anarchy-sort-{sort}"))[
            ctx.draft.options("card", {c.id: deck.name(c.id) for c in ctx.cards.of(sort)})
        ]
        for sort in _SORTS
    ]
    return h.div(class_="stack an-side", data_side="get")[
        h.h3[h.span[t("anarchy-you-get"), worth(ctx, _wanted(ctx), ctx.draft.amount("ask"))]],
        _picker(ctx, "want", named | dict.fromkeys(_WISHES, 1) | known, t("anarchy-you-get")),
        ctx.money_field("ask", t("anarchy-you-ask")),
        ctx.draft.drop_down("card", naming, catalogue, id="an-named", aria_label=naming),
    ]


def _works_terms(ctx: TownContext, seat: int) -> Node:
    t, ui, deck = ctx.t, ctx.ui, ctx.deck
    plans = [
        deck.tile(
            product.name,
            ctx.set(works=card.id, job=product.name) | kit.pressed(on),
            product.n,
            on and kit.icon("lu:check"),
            deck.name(card.id),
        )
        for card in ctx.cards.of("works")
        for product in card.yields
        for on in [(ui.get("works"), ui.get("job")) == (card.id, product.name)]
    ]
    shares = (
        (t("anarchy-in-turn"), None),
        (t("anarchy-in-turn.me"), [ctx.viewer]),
        (t("anarchy-in-turn.partner"), [seat]),
    )
    chosen = ui.get("takers")
    return [
        h.div(class_="an-strip")[plans],
        "works" in ui and h.p[h.b[deck.name(ui["works"])], ". ", deck.facts(ui["works"])[0]],
        not ctx.keeps("small_crews") and _more_partners(ctx, seat),
        h.h3[t("anarchy-who-gets-yield")],
        kit.choices(
            t("anarchy-who-gets-yield"),
            [
                (label, ctx.set(takers=seats) | kit.REPEATS, seats == chosen)
                for label, seats in shares
            ],
        ),
    ]


def _more_partners(ctx: TownContext, seat: int) -> Node:
    title, picked = ctx.t("anarchy-more-partners"), ctx.ui.get("partners", [])
    others = [each for each in ctx.others() if each != seat]
    choices = pickers.some_of(others, picked, lambda after: ctx.set(partners=after))
    return h.details(class_="an-more", open=bool(picked))[
        h.summary[title],
        h.p(class_="muted")[ctx.t("anarchy-more-partners.about")],
        ctx.person_buttons(title, choices),
    ]


def _sending(ctx: TownContext, move: OfferMove) -> Node:
    t, deck, deed = ctx.t, ctx.deck, move.get("deed")
    give = deck.goods(move.get("give", ()), move.get("pay", 0))
    want = deck.goods(move.get("want", ()), move.get("ask", 0))
    giving, asking = bool({"give", "pay"} & set(move)), bool({"want", "ask"} & set(move))
    gaps = {
        "anarchy-draft-empty.trade": deed == "trade" and not (giving or asking),
        "anarchy-draft-empty.works": deed == "works" and "works" not in move,
    }
    if gap := next((t(text) for text, is_open in gaps.items() if is_open), None):
        return kit.button(t("anarchy-send"), barred(gap), note=gap)
    label = t("anarchy-send-gift" if deed == "trade" and not asking else "anarchy-send")
    sides = (
        giving and t("anarchy-draft.give", goods=give),
        asking and t("anarchy-draft.get", goods=want),
    )
    summary = " ".join(side for side in sides if side)
    send = ctx.button(label, move, "primary", note=summary)
    threat, fee = ctx.previews.as_threat(move), ctx.previews.forced_fee
    if threat is None:
        return send
    question = t("anarchy-force.confirm", amount=fee)
    force = ctx.button(t("anarchy-force", amount=fee), threat, "danger", confirm=question)
    return h.div(class_="pair")[send, force]


def worth(ctx: TownContext, faces: list[str], money: int) -> Node:
    """At the bank's prices: a newcomer cannot tell whether gold for a bat is fair."""
    if not faces:
        return None
    vague = any(face.startswith(ANY_FOOD) for face in faces)
    text = "anarchy-worth.at-least" if vague else "anarchy-worth"
    amount = ctx.previews.appraise(faces, money)
    return [" ", h.span(class_="an-worth")[ctx.t(text, amount=amount)]]
