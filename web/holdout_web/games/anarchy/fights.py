"""A fight: its odds before, its questions meanwhile, its dice and sums after."""

from collections.abc import Sequence

from holdout.anarchy.types.events import Raided, Throw, TownFought
from holdout.anarchy.types.moves import AnarchyMove, SideMove, TakeMove
from holdout.anarchy.types.previews import Chances, Fighter
from holdout.anarchy.types.views import FightView
from holdout_web.games.anarchy import art, board
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.deck import grid, signed
from holdout_web.games.anarchy.retelling import reader
from holdout_web.games.anarchy.telling import throws_of
from holdout_web.ui import feed, kit, pickers
from holdout_web.ui import html as h
from holdout_web.ui.html import Node

RECENT = 10
"""For how many events the dice of a fight stay on the screen."""


def _gauge(ctx: TownContext, chances: Chances, label: str) -> Node:
    share, risk = chances.win, ctx.t("anarchy-risk", lose=chances.lose, hurt=chances.hurt)
    return h.div(class_="an-gauge", data_odds=share)[
        h.p[h.span[label], h.b[f"{share}%"]],
        h.div(class_="an-gauge-bar")[h.span(style=f"width:{share}%")],
        h.p(class_="muted")[risk],
    ]


def _line_up(ctx: TownContext, side: str, fighters: list[Fighter], walls: int = 0) -> Node:
    doubt = [h.span(aria_hidden="true")[" ?"], kit.unseen(ctx.t("anarchy-weapon-unknown"))]
    return h.ul(class_="an-line-up", aria_label=side)[
        [
            h.li[h.bdi(class_="an-name")[ctx.name(seat)], h.b[signed(bonus), unsure and doubt]]
            for seat, bonus, unsure in fighters
        ],
        walls > 0 and h.li[ctx.t("anarchy-walls"), h.b[signed(walls)]],
    ]


def fight_sheet(ctx: TownContext) -> Node:
    t, seat = ctx.t, ctx.ui["who"]
    where = ctx.ui.get("where", ctx.previews.where_to_find(seat))
    attack = ctx.previews.attack(seat, where)
    places = [(t(f"anarchy-where-{w}"), ctx.set(where=w), w == where) for w in ("person", "home")]
    stake = "inside" if where == "home" and attack.walls is None else "about"
    threat: AnarchyMove = {"type": "threaten", "to": seat, "where": where}
    blow: AnarchyMove = {"type": "attack", "to": seat, "where": where}
    alone = "aside" if attack.opposed else "alone" if attack.with_help else None
    undecided = ctx.names([fighter.seat for fighter in attack.undecided])
    return kit.sheet(
        t,
        t("anarchy-rob.whom", who=ctx.name(seat)),
        kit.choices(t("anarchy-where"), places),
        h.p[t(f"anarchy-where-{where}.{stake}")],
        h.div(class_="an-versus")[
            _line_up(ctx, t("anarchy-attackers"), attack.attackers),
            kit.icon("gi:crossed-swords"),
            _line_up(ctx, t("anarchy-defenders"), attack.defenders, attack.walls or 0),
        ],
        attack.opposed
        and [
            h.p[t("anarchy-undecided", who=undecided, n=len(attack.undecided))],
            _gauge(ctx, attack.opposed, t("anarchy-odds-opposed", n=len(attack.undecided))),
        ],
        _gauge(ctx, attack.alone, t(f"anarchy-odds-{alone}" if alone else "anarchy-odds")),
        attack.with_help and _gauge(ctx, attack.with_help, t("anarchy-odds-with-help")),
        h.p(class_="muted")[t("anarchy-odds.about")],
        foot=[
            ctx.reasons(blow),
            h.div(class_="pair")[
                kit.button(
                    t("anarchy-threaten"), ctx.move(threat), note=t("anarchy-threaten.about")
                ),
                kit.button(
                    t("anarchy-attack"), ctx.move(blow), "danger", note=t("anarchy-attack.about")
                ),
            ],
        ],
    )


def question(ctx: TownContext, seat: int, fight: FightView, moves: Sequence[AnarchyMove]) -> Node:
    """What a fight asks of `seat`: on their own screen, or on the shared one."""
    due = next(due for asked, due in fight["asks"] if asked == seat)
    names = {"who": ctx.name(fight["attacker"]), "whom": ctx.name(fight["target"])}
    stage, mine = fight["stage"], [move for move in moves if move.get("fight") == fight["id"]]
    title = ctx.t(f"anarchy-question-{stage}", where=fight["where"], **names)
    answers = {"threat": _threat, "sides": _sides, "spoils": _spoils, "vault": _vault}[stage]
    small_print = [ctx.t("anarchy-odds.hidden")] if stage in ("threat", "sides") else []
    if due is not None and not board.is_stopped(ctx):
        small_print.append(ctx.t(f"anarchy-default-{stage}"))
    return h.div(
        class_="stack an-question an-urgent",
        id=f"an-ask-{fight['id']}-{stage}-{seat}",
        data_question=stage,
    )[
        seat != ctx.viewer
        and h.p(class_="an-kicker")[ctx.t("anarchy-answers", who=ctx.name(seat))],
        h.div(class_="an-line")[
            kit.icon("gi:crossed-swords"),
            h.div(class_="grow", role="alert")[h.h2[title]],
            board.clock(ctx, due),
        ],
        answers(ctx, seat, fight, mine),
        small_print and h.p(class_="muted")[" ".join(small_print)],
    ]


def _threat(ctx: TownContext, seat: int, fight: FightView, moves: list[AnarchyMove]) -> Node:
    t, (chances, helpers) = ctx.t, ctx.previews.defiance(fight)
    price = t(f"anarchy-demand-{fight['deed'] or 'goods'}")
    give_in, defy = (ctx.move(move, seat) for move in moves[:2])
    return [
        _gauge(ctx, chances, t("anarchy-odds-against-all" if helpers else "anarchy-odds")),
        h.div(class_="pair")[
            kit.button(t("anarchy-give-in"), give_in, note=price),
            kit.button(t("anarchy-defy"), defy, "danger", note=t(f"anarchy-defy.{fight['where']}")),
        ],
    ]


def _sides(ctx: TownContext, seat: int, fight: FightView, moves: list[AnarchyMove]) -> Node:
    t = ctx.t

    def answer(move: SideMove) -> Node:
        side = move["side"]
        note = t("anarchy-attack-wins", n=ctx.previews.siding(fight, seat, side).win)
        return kit.button(t(f"anarchy-side-{side}"), ctx.move(move, seat), note=note)

    return h.div(class_="pair")[[answer(move) for move in moves if move["type"] == "side"]]


def _spoils(ctx: TownContext, seat: int, fight: FightView, moves: list[AnarchyMove]) -> Node:
    t, prompt = ctx.t, ctx.view["prompt"]
    assert prompt
    assert prompt["kind"] == "spoils"
    share, seen = prompt["share"], prompt["sight"]
    picked = [face for face in ctx.ui.get("loot", ()) if face in seen][:share]
    tiles: list[Node] = []
    pile = {face: seen.count(face) for face in seen}
    for each in pickers.copies_of(pile, picked, lambda after: ctx.set(loot=after), share):
        count = each.count or 0
        foot = each.on and [kit.icon("lu:check"), str(count)]
        purpose = t("anarchy-take") + f": {count}" * (count > 1)
        tiles.append(ctx.deck.tile(each.item, each.attrs, pile[each.item], foot, purpose))
    take: TakeMove = {"type": "take", "fight": fight["id"], "cards": picked}
    kill = ctx.move({**take, "kill": True}, confirm=t("anarchy-kill.confirm"))
    blind = t("anarchy-take.about", seen=len(picked), blind=share - len(picked))
    return [
        h.p(class_="an-share")[t("anarchy-your-share", n=share)],
        tiles and h.div(class_="an-strip")[tiles],
        h.div(class_="pair")[
            prompt["may_kill"]
            and kit.button(t("anarchy-kill"), kill, "danger", note=t("anarchy-kill.about")),
            kit.button(t("anarchy-take"), ctx.move(take), "primary", note=blind),
        ],
    ]


def _vault(ctx: TownContext, seat: int, fight: FightView, moves: list[AnarchyMove]) -> Node:
    return kit.button(ctx.t("anarchy-open-vault"), ctx.open("vault"), "primary", picture="gi:bank")


def vault_sheet(ctx: TownContext) -> Node:
    loot = {move["card"]: move for move in ctx.view["moves"] if move["type"] == "loot"}
    chosen, deck, t = ctx.ui.get("card", ""), ctx.deck, ctx.t
    choices = pickers.one_of(deck.in_order(loot), chosen, lambda face: ctx.set(card=face))
    tiles = (deck.choice_tile(each, purpose=t("anarchy-choose")) for each in choices)
    facts = chosen in loot and ctx.cards.is_goods(chosen) and " ".join(deck.facts(chosen))
    take = chosen in loot and ctx.button(
        t("anarchy-take"), loot[chosen], "primary", note=deck.name(chosen)
    )
    foot = take and [facts and h.p(class_="muted")[facts], take]
    return (loot and kit.sheet(t, t("anarchy-open-vault"), grid(tiles), foot=foot)) or None


def report(ctx: TownContext, own_only: bool = False) -> Node:
    """The dice of the latest fight or raid, while it is news."""
    for number, event in feed.recent(ctx.story, RECENT):
        if event["kind"] == "fought" or event["kind"] == "raided":
            fighters = [throw["seat"] for throw in throws_of(event)]
            if ctx.ui.get("keep_report") == number:
                return None
            if not own_only or ctx.viewer in fighters:
                return _report(TownContext(ctx.at(event)), event, number)
    return None


def _report(ctx: TownContext, event: TownFought | Raided, number: int) -> Node:
    t, (ours, theirs) = ctx.t, (total / 10 for total in event["totals"])
    if event["kind"] == "raided":
        title = t("anarchy-raid-won" if event["won"] else "anarchy-raid-lost")
        roll = _roll(ctx, event["dice"], event["guard"], ctx.previews.bank_weight)
        defence: list[Node] = [h.li[h.bdi(class_="an-name")[t("anarchy-bank")], roll]]
    else:
        winner = event["winner"]
        wins = "anarchy-wins.you" if winner == reader(ctx) else "anarchy-wins"
        title = t("anarchy-tie") if winner is None else t(wins, who=ctx.name(winner))
        defence = [_throw(ctx, each) for each in event["defence"]]
        if event["walls"]:
            defence.append(h.li[f"{t('anarchy-walls')} {signed(event['walls'])}"])
    attack: list[Node] = [_throw(ctx, each) for each in event["attack"]]
    return h.div(class_="an-report", id=f"an-report-{number}", data_report=True)[
        h.div(class_="row")[
            h.h2(class_="grow")[title],
            kit.icon_button(t("anarchy-close-report"), "lu:x", ctx.set(keep_report=number)),
        ],
        h.div(class_="an-versus")[
            _side(ctx, t("anarchy-attackers"), attack, ours, ours > theirs),
            _side(ctx, t("anarchy-defenders"), defence, theirs, theirs > ours),
        ],
    ]


def _side(ctx: TownContext, title: str, throws: list[Node], total: float, won: bool) -> Node:
    return h.div(class_="an-throws" + " an-won" * won)[
        h.div(class_="row")[
            h.h3(class_="an-kicker")[title],
            h.p(class_="an-total")[ctx.t("anarchy-total", n=total)],
        ],
        h.ul[throws],
    ]


def _throw(ctx: TownContext, throw: Throw) -> Node:
    return h.li[
        h.bdi(class_="an-name")[ctx.name(throw["seat"])],
        _roll(ctx, throw["dice"], throw["bonus"], throw["weight"], throw["weapon"]),
        throw["ruined"] and h.small(class_="an-bad")[ctx.t("anarchy-weapon-broke")],
    ]


def _roll(
    ctx: TownContext, dice: list[int], bonus: int, weight: int, weapon: str | None = None
) -> Node:
    weighted = weight != ctx.previews.full_weight
    return h.span[
        [art.die(number) for number in dice],
        kit.unseen(ctx.t("anarchy-dice", dice=ctx.t.listed(map(str, dice)))),
        bonus != 0 and signed(bonus),
        weapon and [ctx.deck.icon(weapon), kit.unseen(ctx.deck.name(weapon))],
        weighted and h.span(class_="chip")[ctx.t("anarchy-times", n=weight / 10)],
    ]
