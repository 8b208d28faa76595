"""A fight: its odds before, its questions meanwhile, its dice and sums after."""

from collections.abc import Sequence

from holdout.anarchy.types.events import Fought, Raided, Throw
from holdout.anarchy.types.moves import AnarchyMove, SideMove, TakeMove
from holdout.anarchy.types.previews import Chances, Fighter
from holdout.anarchy.types.views import FightView
from holdout_web.games.anarchy import art, board
from holdout_web.games.anarchy.deck import grid, signed
from holdout_web.games.anarchy.retelling import reader
from holdout_web.games.anarchy.scene import TownScene
from holdout_web.games.anarchy.telling import throws_of
from holdout_web.ui import feed, kit, pickers
from holdout_web.ui import html as h
from holdout_web.ui.html import Node

RECENT = 10
"""For how many events the dice of a fight stay on the screen."""


def _gauge(scene: TownScene, chances: Chances, label: str) -> Node:
    share, risk = chances.win, scene.t("anarchy-risk", lose=chances.lose, hurt=chances.hurt)
    return h.div(class_="an-gauge", data_odds=share)[
        h.p[h.span[label], h.b[f"{share}%"]],
        h.div(class_="an-gauge-bar")[h.span(style=f"width:{share}%")],
        h.p(class_="muted")[risk],
    ]


def _line_up(scene: TownScene, side: str, fighters: list[Fighter], walls: int = 0) -> Node:
    doubt = [h.span(aria_hidden="true")[" ?"], kit.unseen(scene.t("anarchy-weapon-unknown"))]
    return h.ul(class_="an-line-up", aria_label=side)[
        [
            h.li[h.bdi(class_="an-name")[scene.name(seat)], h.b[signed(bonus), unsure and doubt]]
            for seat, bonus, unsure in fighters
        ],
        walls > 0 and h.li[scene.t("anarchy-walls"), h.b[signed(walls)]],
    ]


def fight_sheet(scene: TownScene) -> Node:
    t, seat = scene.t, scene.ui["who"]
    where = scene.ui.get("where", scene.previews.where_to_find(seat))
    attack = scene.previews.attack(seat, where)
    places = [(t(f"anarchy-where-{w}"), scene.set(where=w), w == where) for w in ("person", "home")]
    stake = "inside" if where == "home" and attack.walls is None else "about"
    threat: AnarchyMove = {"type": "threaten", "to": seat, "where": where}
    blow: AnarchyMove = {"type": "attack", "to": seat, "where": where}
    alone = "aside" if attack.opposed else "alone" if attack.with_help else None
    undecided = scene.names([fighter.seat for fighter in attack.undecided])
    return kit.sheet(
        t,
        t("anarchy-rob.whom", who=scene.name(seat)),
        kit.choices(t("anarchy-where"), places),
        h.p[t(f"anarchy-where-{where}.{stake}")],
        h.div(class_="an-versus")[
            _line_up(scene, t("anarchy-attackers"), attack.attackers),
            kit.icon("gi:crossed-swords"),
            _line_up(scene, t("anarchy-defenders"), attack.defenders, attack.walls or 0),
        ],
        attack.opposed
        and [
            h.p[t("anarchy-undecided", who=undecided, n=len(attack.undecided))],
            _gauge(scene, attack.opposed, t("anarchy-odds-opposed", n=len(attack.undecided))),
        ],
        _gauge(scene, attack.alone, t(f"anarchy-odds-{alone}" if alone else "anarchy-odds")),
        attack.with_help and _gauge(scene, attack.with_help, t("anarchy-odds-with-help")),
        h.p(class_="muted")[t("anarchy-odds.about")],
        foot=[
            scene.reasons(blow),
            h.div(class_="pair")[
                kit.button(
                    t("anarchy-threaten"), scene.move(threat), note=t("anarchy-threaten.about")
                ),
                kit.button(
                    t("anarchy-attack"), scene.move(blow), "danger", note=t("anarchy-attack.about")
                ),
            ],
        ],
    )


def question(scene: TownScene, seat: int, fight: FightView, moves: Sequence[AnarchyMove]) -> Node:
    """What a fight asks of `seat`: on their own screen, or on the shared one."""
    due = next(due for asked, due in fight["asks"] if asked == seat)
    names = {"who": scene.name(fight["attacker"]), "whom": scene.name(fight["target"])}
    stage, mine = fight["stage"], [move for move in moves if move.get("fight") == fight["id"]]
    title = scene.t(f"anarchy-question-{stage}", where=fight["where"], **names)
    answers = {"threat": _threat, "sides": _sides, "spoils": _spoils, "vault": _vault}[stage]
    small_print = [scene.t("anarchy-odds.hidden")] if stage in ("threat", "sides") else []
    if due is not None and not board.is_stopped(scene):
        small_print.append(scene.t(f"anarchy-default-{stage}"))
    return h.div(
        class_="stack an-question an-urgent",
        id=f"an-ask-{fight['id']}-{stage}-{seat}",
        data_question=stage,
    )[
        seat != scene.viewer
        and h.p(class_="an-kicker")[scene.t("anarchy-answers", who=scene.name(seat))],
        h.div(class_="an-line")[
            kit.icon("gi:crossed-swords"),
            h.div(class_="grow", role="alert")[h.h2[title]],
            board.clock(scene, due),
        ],
        answers(scene, seat, fight, mine),
        small_print and h.p(class_="muted")[" ".join(small_print)],
    ]


def _threat(scene: TownScene, seat: int, fight: FightView, moves: list[AnarchyMove]) -> Node:
    t, (chances, helpers) = scene.t, scene.previews.defiance(fight)
    price = t(f"anarchy-demand-{fight['deed'] or 'goods'}")
    give_in, defy = (scene.move(move, seat) for move in moves[:2])
    return [
        _gauge(scene, chances, t("anarchy-odds-against-all" if helpers else "anarchy-odds")),
        h.div(class_="pair")[
            kit.button(t("anarchy-give-in"), give_in, note=price),
            kit.button(t("anarchy-defy"), defy, "danger", note=t(f"anarchy-defy.{fight['where']}")),
        ],
    ]


def _sides(scene: TownScene, seat: int, fight: FightView, moves: list[AnarchyMove]) -> Node:
    t = scene.t

    def answer(move: SideMove) -> Node:
        side = move["side"]
        note = t("anarchy-attack-wins", n=scene.previews.siding(fight, seat, side).win)
        return kit.button(t(f"anarchy-side-{side}"), scene.move(move, seat), note=note)

    return h.div(class_="pair")[[answer(move) for move in moves if move["type"] == "side"]]


def _spoils(scene: TownScene, seat: int, fight: FightView, moves: list[AnarchyMove]) -> Node:
    t, prompt = scene.t, scene.view["prompt"]
    assert prompt
    assert prompt["kind"] == "spoils"
    share, seen = prompt["share"], prompt["sight"]
    picked = [face for face in scene.ui.get("loot", ()) if face in seen][:share]
    tiles: list[Node] = []
    pile = {face: seen.count(face) for face in seen}
    for each in pickers.copies_of(pile, picked, lambda after: scene.set(loot=after), share):
        count = each.count or 0
        foot = each.on and [kit.icon("lu:check"), str(count)]
        purpose = t("anarchy-take") + f": {count}" * (count > 1)
        tiles.append(scene.deck.tile(each.item, each.attrs, pile[each.item], foot, purpose))
    take: TakeMove = {"type": "take", "fight": fight["id"], "cards": picked}
    kill = scene.move({**take, "kill": True}, confirm=t("anarchy-kill.confirm"))
    blind = t("anarchy-take.about", seen=len(picked), blind=share - len(picked))
    return [
        h.p(class_="an-share")[t("anarchy-your-share", n=share)],
        tiles and h.div(class_="an-strip")[tiles],
        h.div(class_="pair")[
            prompt["may_kill"]
            and kit.button(t("anarchy-kill"), kill, "danger", note=t("anarchy-kill.about")),
            kit.button(t("anarchy-take"), scene.move(take), "primary", note=blind),
        ],
    ]


def _vault(scene: TownScene, seat: int, fight: FightView, moves: list[AnarchyMove]) -> Node:
    return kit.button(
        scene.t("anarchy-open-vault"), scene.open("vault"), "primary", picture="gi:bank"
    )


def vault_sheet(scene: TownScene) -> Node:
    loot = {move["card"]: move for move in scene.view["moves"] if move["type"] == "loot"}
    chosen, deck, t = scene.ui.get("card", ""), scene.deck, scene.t
    choices = pickers.one_of(deck.in_order(loot), chosen, lambda face: scene.set(card=face))
    tiles = (deck.choice_tile(each, purpose=t("anarchy-choose")) for each in choices)
    facts = chosen in loot and scene.cards.is_goods(chosen) and " ".join(deck.facts(chosen))
    take = chosen in loot and scene.button(
        t("anarchy-take"), loot[chosen], "primary", note=deck.name(chosen)
    )
    foot = take and [facts and h.p(class_="muted")[facts], take]
    return (loot and kit.sheet(t, t("anarchy-open-vault"), grid(tiles), foot=foot)) or None


def report(scene: TownScene, own_only: bool = False) -> Node:
    """The dice of the latest fight or raid, while it is news."""
    for number, event in feed.recent(scene.story, RECENT):
        if event["kind"] == "fought" or event["kind"] == "raided":
            fighters = [throw["seat"] for throw in throws_of(event)]
            if scene.ui.get("keep_report") == number:
                return None
            if not own_only or scene.viewer in fighters:
                return _report(scene, event, number)
    return None


def _report(scene: TownScene, event: Fought | Raided, number: int) -> Node:
    t, (ours, theirs) = scene.t, (total / 10 for total in event["totals"])
    if event["kind"] == "raided":
        title = t("anarchy-raid-won" if event["won"] else "anarchy-raid-lost")
        roll = _roll(scene, event["dice"], event["guard"], scene.previews.bank_weight)
        defence: list[Node] = [h.li[h.bdi(class_="an-name")[t("anarchy-bank")], roll]]
    else:
        winner = event["winner"]
        wins = "anarchy-wins.you" if winner == reader(scene) else "anarchy-wins"
        title = t("anarchy-tie") if winner is None else t(wins, who=scene.name(winner))
        defence = [_throw(scene, each) for each in event["defence"]]
        if event["walls"]:
            defence.append(h.li[f"{t('anarchy-walls')} {signed(event['walls'])}"])
    attack: list[Node] = [_throw(scene, each) for each in event["attack"]]
    return h.div(class_="an-report", id=f"an-report-{number}", data_report=True)[
        h.div(class_="row")[
            h.h2(class_="grow")[title],
            kit.icon_button(t("anarchy-close-report"), "lu:x", scene.set(keep_report=number)),
        ],
        h.div(class_="an-versus")[
            _side(scene, t("anarchy-attackers"), attack, ours, ours > theirs),
            _side(scene, t("anarchy-defenders"), defence, theirs, theirs > ours),
        ],
    ]


def _side(scene: TownScene, title: str, throws: list[Node], total: float, won: bool) -> Node:
    return h.div(class_="an-throws" + " an-won" * won)[
        h.div(class_="row")[
            h.h3(class_="an-kicker")[title],
            h.p(class_="an-total")[scene.t("anarchy-total", n=total)],
        ],
        h.ul[throws],
    ]


def _throw(scene: TownScene, throw: Throw) -> Node:
    return h.li[
        h.bdi(class_="an-name")[scene.name(throw["seat"])],
        _roll(scene, throw["dice"], throw["bonus"], throw["weight"], throw["weapon"]),
        throw["ruined"] and h.small(class_="an-bad")[scene.t("anarchy-weapon-broke")],
    ]


def _roll(
    scene: TownScene, dice: list[int], bonus: int, weight: int, weapon: str | None = None
) -> Node:
    weighted = weight != scene.previews.full_weight
    return h.span[
        [art.die(number) for number in dice],
        kit.unseen(scene.t("anarchy-dice", dice=scene.t.listed(map(str, dice)))),
        bonus != 0 and signed(bonus),
        weapon and [scene.deck.icon(weapon), kit.unseen(scene.deck.name(weapon))],
        weighted and h.span(class_="chip")[scene.t("anarchy-times", n=weight / 10)],
    ]
