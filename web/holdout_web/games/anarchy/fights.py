"""A fight: its odds before, its questions meanwhile, its dice and sums after."""

from collections.abc import Sequence

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.anarchy import odds
from holdout.engine.events import Told
from holdout.engine.views import Move
from holdout_web.games.anarchy import art, board
from holdout_web.games.anarchy.deck import grid, signed
from holdout_web.games.anarchy.sight import Part, Sight
from holdout_web.ui import kit

RECENT = 10
"""For how many events the dice of a fight stay on the screen."""


def _gauge(sight: Sight, chances: odds.Odds, label: str, attacking: bool = True) -> Node:
    wins, losses = (chances.wins, chances.losses) if attacking else (chances.losses, chances.wins)
    hurt = chances.is_hurt if attacking else chances.hurts
    share = chances.percent(wins)
    risk = sight.t("anarchy-risk", lose=chances.percent(losses), hurt=chances.percent(hurt))
    return h.div(class_="an-gauge", data_odds=share)[
        h.p[h.span[label], h.b[f"{share}%"]],
        h.div(class_="an-gauge-bar")[h.span(style=f"width:{share}%")],
        h.p(class_="muted")[risk],
    ]


def _line_up(sight: Sight, seats: list[int], attacking: bool, walls: int = 0) -> Node:
    def bonus(seat: int) -> Node:
        hidden = seat != sight.seat and not odds.known_weapon(sight.view, sight.pack, seat)
        doubt = [h.span(aria_hidden="true")[" ?"], kit.unseen(sight.t("anarchy-weapon-unknown"))]
        return [signed(odds.known_bonus(sight.view, sight.pack, seat, attacking)), hidden and doubt]

    side = sight.t("anarchy-attackers" if attacking else "anarchy-defenders")
    return h.ul(class_="an-line-up", aria_label=side)[
        [h.li[h.bdi(class_="an-name")[sight.name(seat)], h.b[bonus(seat)]] for seat in seats],
        walls > 0 and h.li[sight.t("anarchy-walls"), h.b[signed(walls)]],
    ]


def fight_sheet(sight: Sight) -> Node:
    t, view, pack, seat = sight.t, sight.view, sight.pack, sight.ui["who"]
    where = sight.ui.get("where", "person" if sight.people[seat]["clothes"] else "home")
    pair, about = (sight.seat, seat), {"to": seat, "where": where}
    helpers = odds.possible_helpers(view, *pair)
    places = [
        (t(f"anarchy-where-{w}"), sight.scene.set(where=w), w == where) for w in ("person", "home")
    ]
    spared = next((code for other, code in sight.me["spared"] if other == seat), None)
    with_help = bool(helpers) and odds.fight_odds(view, pack, pair, where, helpers)
    return kit.sheet(
        t,
        f"{t('anarchy-rob')}: {sight.name(seat)}",
        kit.choices(t("anarchy-where"), places),
        h.p[t(f"anarchy-where-{where}.about")],
        h.div(class_="an-versus")[
            _line_up(sight, [sight.seat, *helpers], True),
            kit.icon("gi:crossed-swords"),
            _line_up(
                sight,
                [seat, *odds.bound_defenders(view, *pair)],
                False,
                odds.known_walls(view, pack, *pair, where),
            ),
        ],
        _gauge(
            sight,
            odds.fight_odds(view, pack, pair, where, []),
            t("anarchy-odds-alone" if helpers else "anarchy-odds"),
        ),
        with_help and _gauge(sight, with_help, t("anarchy-odds-with-help")),
        h.p(class_="muted")[t("anarchy-odds.about")],
        spared and h.p(class_="an-bad")[t(f"anarchy-refusal-{spared}")],
        foot=h.div(class_="pair")[
            sight.button(
                t("anarchy-threaten"),
                {"type": "threaten", **about},
                note=t("anarchy-threaten.about"),
            ),
            sight.button(
                t("anarchy-attack"),
                {"type": "attack", **about},
                "danger",
                note=t("anarchy-attack.about"),
            ),
        ],
    )


def question(sight: Sight, seat: int, fight: Part, moves: Sequence[Move]) -> Node:
    """What a fight asks of `seat`: on their own screen, or on the shared one."""
    due = next(due for asked, due in fight["asks"] if asked == seat)
    names = {"who": sight.name(fight["attacker"]), "whom": sight.name(fight["target"])}
    stage, mine = fight["stage"], [move for move in moves if move.get("fight") == fight["id"]]
    title = sight.t(f"anarchy-question-{stage}", where=fight["where"], **names)
    answers = {"threat": _threat, "sides": _sides, "spoils": _spoils, "vault": _vault}[stage]
    return h.div(
        class_="stack an-question an-urgent",
        id=f"an-ask-{fight['id']}-{stage}-{seat}",
        data_question=stage,
    )[
        seat != sight.seat
        and h.p(class_="an-kicker")[sight.t("anarchy-answers", who=sight.name(seat))],
        h.div(class_="an-line")[
            kit.icon("gi:crossed-swords"),
            h.div(class_="grow", role="alert")[h.h2[title]],
            board.clock(sight, due),
        ],
        answers(sight, seat, fight, mine),
        due is not None and h.p(class_="muted")[sight.t(f"anarchy-default-{stage}")],
    ]


def _threat(sight: Sight, seat: int, fight: Part, moves: list[Move]) -> Node:
    t, pair = sight.t, (fight["attacker"], fight["target"])
    helpers = odds.possible_helpers(sight.view, *pair)
    chances = odds.fight_odds(sight.view, sight.pack, pair, fight["where"], helpers)
    price = t(f"anarchy-demand-{fight['deed'] or 'goods'}")
    give_in, defy = (sight.scene.move(move, seat) for move in moves[:2])
    return [
        _gauge(sight, chances, t("anarchy-odds-against-all" if helpers else "anarchy-odds"), False),
        h.div(class_="pair")[
            kit.button(t("anarchy-give-in"), give_in, note=price),
            kit.button(t("anarchy-defy"), defy, "danger", note=t(f"anarchy-defy.{fight['where']}")),
        ],
    ]


def _sides(sight: Sight, seat: int, fight: Part, moves: list[Move]) -> Node:
    t, pair = sight.t, (fight["attacker"], fight["target"])

    def answer(move: Move) -> Node:
        side = move["side"]
        attackers = fight["attackers"] + [seat] * (side == "attack")
        defenders = fight["defenders"] + [seat] * (side == "defend")
        chances = odds.fight_odds(
            sight.view, sight.pack, pair, fight["where"], attackers, defenders
        )
        note = t("anarchy-attack-wins", n=chances.percent(chances.wins))
        return kit.button(t(f"anarchy-side-{side}"), sight.scene.move(move, seat), note=note)

    return h.div(class_="pair")[[answer(move) for move in moves if move["type"] == "side"]]


def _spoils(sight: Sight, seat: int, fight: Part, moves: list[Move]) -> Node:
    t, scene, prompt = sight.t, sight.scene, sight.view["prompt"]
    share, seen = prompt["share"], prompt["sight"]
    picked = [face for face in sight.ui.get("loot", ()) if face in seen][:share]
    tiles: list[Node] = []
    for face in dict.fromkeys(seen):
        count = picked.count(face)
        more = count < min(seen.count(face), share)
        after = [*picked, face][-share:] if more else [f for f in picked if f != face]
        action = scene.set(loot=after) | kit.pressed(count > 0)
        foot = count > 0 and [kit.icon("lu:check"), str(count)]
        purpose = t("anarchy-take") + f": {count}" * (count > 1)
        tiles.append(sight.deck.tile(face, action, seen.count(face), foot, purpose))
    take = {"type": "take", "fight": fight["id"], "cards": picked}
    kill = scene.move(take | {"kill": True}, confirm=t("anarchy-kill.confirm"))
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


def _vault(sight: Sight, seat: int, fight: Part, moves: list[Move]) -> Node:
    return kit.button(
        sight.t("anarchy-open-vault"), sight.open("vault"), "primary", picture="gi:bank"
    )


def vault_sheet(sight: Sight) -> Node:
    loot = {move["card"]: move for move in sight.listed("loot")}
    chosen, deck, t = sight.ui.get("card", ""), sight.deck, sight.t
    tiles = (
        deck.tile(
            face,
            sight.scene.set(card=face) | kit.pressed(face == chosen),
            foot=face == chosen and kit.icon("lu:check"),
            purpose=t("anarchy-choose"),
        )
        for face in deck.in_order(loot)
    )
    facts = chosen in loot and sight.pack.is_goods(chosen) and " ".join(deck.facts(chosen))
    take = chosen in loot and sight.button(
        t("anarchy-take"), loot[chosen], "primary", note=deck.name(chosen)
    )
    foot = take and [facts and h.p(class_="muted")[facts], take]
    return (loot and kit.sheet(t, t("anarchy-open-vault"), grid(tiles), foot=foot)) or None


def report(sight: Sight, own_only: bool = False) -> Node:
    """The dice of the latest fight or raid, while it is news."""
    story = sight.scene.story
    for number in range(len(story) - 1, max(-1, len(story) - 1 - RECENT), -1):
        event = story[number]
        if event["kind"] in ("fought", "raided"):
            fighters = [throw["seat"] for throw in (*event["attack"], *event.get("defence", ()))]
            if sight.ui.get("keep_report") == number:
                return None
            if not own_only or sight.seat in fighters:
                return _report(sight, event, number)
    return None


def _report(sight: Sight, event: Told, number: int) -> Node:
    t, (ours, theirs) = sight.t, (total / 10 for total in event["totals"])
    if event["kind"] == "raided":
        title = t("anarchy-raid-won" if event["won"] else "anarchy-raid-lost")
        bank = {"dice": event["dice"], "bonus": event["guard"], "weight": 40, "weapon": None}
        defence = [_throw(sight, t("anarchy-bank"), bank)]
    else:
        winner = event["winner"]
        title = t("anarchy-tie") if winner is None else t("anarchy-wins", who=sight.name(winner))
        defence = [_throw(sight, sight.name(each["seat"]), each) for each in event["defence"]]
        if event["walls"]:
            defence.append(h.li[f"{t('anarchy-walls')} {signed(event['walls'])}"])
    attack: list[Node] = [_throw(sight, sight.name(each["seat"]), each) for each in event["attack"]]
    return h.div(class_="an-report", id=f"an-report-{number}", data_report=True)[
        h.div(class_="row")[
            h.h2(class_="grow")[title],
            kit.icon_button(t("anarchy-close-report"), "lu:x", sight.scene.set(keep_report=number)),
        ],
        h.div(class_="an-versus")[
            _side(sight, t("anarchy-attackers"), attack, ours, ours > theirs),
            _side(sight, t("anarchy-defenders"), defence, theirs, theirs > ours),
        ],
    ]


def _side(sight: Sight, title: str, throws: list[Node], total: float, won: bool) -> Node:
    return h.div(class_="an-throws" + " an-won" * won)[
        h.div(class_="row")[
            h.h3(class_="an-kicker")[title],
            h.p(class_="an-total")[sight.t("anarchy-total", n=total)],
        ],
        h.ul[throws],
    ]


def _throw(sight: Sight, name: str, throw: Part) -> Node:
    weight, weapon = throw["weight"], throw["weapon"]
    return h.li[
        h.bdi(class_="an-name")[name],
        h.span[
            [art.die(number) for number in throw["dice"]],
            kit.unseen(sight.t("anarchy-dice", dice=sight.t.listed(map(str, throw["dice"])))),
            throw["bonus"] != 0 and signed(throw["bonus"]),
            weapon and [sight.deck.icon(weapon), kit.unseen(sight.deck.name(weapon))],
            weight != 10 and h.span(class_="chip")[sight.t("anarchy-times", n=weight / 10)],
        ],
        throw.get("ruined") and h.small(class_="an-bad")[sight.t("anarchy-weapon-broke")],
    ]
