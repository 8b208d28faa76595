"""The plain bots. A sailor puts a value on each move that it is offered, and takes the best."""

from collections.abc import Callable
from typing import Any

from holdout.engine.bot import Bot, Decision
from holdout.engine.chance import Chance
from holdout.engine.events import Told
from holdout.engine.views import Move, View
from holdout.lifeboat.bots.judgement import Judgement
from holdout.lifeboat.bots.remarks import remark
from holdout.lifeboat.cards import CLOSED, Cards
from holdout.lifeboat.state import COURAGE_STRENGTH

NEVER = -1000.0


class Drifter(Bot):
    """Any legal move, each as likely as the next: the yardstick for the others."""

    def __init__(self, seed: str, cards: Cards) -> None:
        self.chance, self.cards = Chance.from_seed(seed), cards

    def choose(self, view: View, now: int) -> Decision | None:
        return Decision(self.chance.pick(view["moves"])) if view["asked"] else None


class Sailor(Drifter):
    whim = 0.15
    """Up to so many points are added to each move by chance, so that it is not predictable."""

    def __init__(self, seed: str, cards: Cards) -> None:
        super().__init__(seed, cards)
        self.wrongs: list[tuple[str, str]] = []

    def hear(self, event: Told) -> None:
        if event["kind"] in ("demanded", "stole"):
            self.wrongs.append((event["who"], event["target"]))

    def judge(self, view: View) -> Judgement:
        return Judgement(view, self.cards)

    def choose(self, view: View, now: int) -> Decision | None:
        if not view["asked"]:
            return None
        if view["prompt"].get("idle"):
            return Decision(view["moves"][0])
        move = self.best(self.judge(view))
        return Decision(move, remark(view, move, self.wrongs))

    def best(self, mind: Judgement) -> Move:
        first, *others = mind.view["moves"]
        best, most = first, self.value(mind, first)
        for move in others:
            value = self.value(mind, move)
            if value > most - self.whim:
                value += self.whim * (self.chance.fraction() - 0.7)
            if value > most:
                best, most = move, value
        return best

    def value(self, mind: Judgement, move: Move) -> float:
        appraise = _VALUES.get(move["type"])
        return appraise(mind, move) if appraise else NEVER


class Greenhorn(Sailor):
    """Means well, but often misjudges."""

    whim = 3.0


def _nothing(mind: Judgement, move: Move) -> float:
    return 0


def _row(mind: Judgement, move: Move) -> float:
    return mind.rowing() - mind.marker("rowed") + mind.impatience / 2


def _keep(mind: Judgement, move: Move) -> float:
    faces = [face for face in mind.view["prompt"]["cards"] if face["id"] in move["cards"]]
    gains = [mind.course(face) - mind.usual_course() for face in faces]
    return sum(gains)


def _steer(mind: Judgement, move: Move) -> float:
    return mind.course(next(f for f in mind.view["prompt"]["cards"] if f["id"] == move["card"]))


def _demand_seat(mind: Judgement, move: Move) -> float:
    return mind.demand(move["target"], mind.place(move["target"]) - mind.place(mind.name))


def _demand_card(mind: Judgement, move: Move) -> float:
    return mind.demand(move["target"], mind.loot(move["target"], move["card"]))


def _heal(mind: Judgement, move: Move) -> float:
    cost = 0 if mind.name == "harter" else 0.6 * mind.worth("medkit", True)
    return mind.harm(move["target"], -1) - cost


def _feast(mind: Judgement, move: Move) -> float:
    return sum(mind.harm(name, -1) for name in mind.awake if mind.people[name]["wounds"])


def _object(mind: Judgement, move: Move) -> float:
    wins, bruises = mind.brawl(mind.view["prompt"]["cook"], False)
    return bruises - wins * _feast(mind, move) - 1


def _resist(mind: Judgement, move: Move) -> float:
    """Against yielding, which is worth nothing."""
    quarrel = mind.view["quarrel"]
    attacker = quarrel["attackers"][0]
    wins, bruises = mind.brawl(attacker, False)
    return wins * _at_stake(mind, quarrel) + bruises + 0.3  # Yielding invites the next demand.


def _at_stake(mind: Judgement, quarrel: dict[str, Any]) -> float:
    """What it is worth that the defender holds out."""
    attacker, defender, card = quarrel["attackers"][0], quarrel["defenders"][0], quarrel["card"]
    if quarrel["over"] == "feast":
        return -_feast(mind, {})
    if mind.name not in (attacker, defender):
        return mind.kindness(defender) - mind.kindness(attacker)
    if card is None:
        return (mind.place(defender) - mind.place(attacker)) * (1 if mind.name == defender else -1)
    if mind.name == attacker:
        return -mind.loot(defender, card)
    cards = mind.hand if card == CLOSED else [card]
    return sum(mind.worth(each, True) for each in cards) / max(1, len(cards))


def _outcome(mind: Judgement, side: str | None, strength: float, joining: bool = False) -> float:
    """The fight's worth if it ended with so much more strength on one side."""
    quarrel = mind.view["quarrel"]
    attack = quarrel["attack"] + strength * (side == "attack")
    won = attack > quarrel["defence"] + strength * (side == "defence")
    value = sum(mind.harm(name) for name in quarrel["defenders" if won else "attackers"])
    if joining and won != (side == "attack"):
        value -= mind.wound
    return value if won else value + _at_stake(mind, quarrel)


def _join(mind: Judgement, move: Move) -> float:
    gain = _outcome(mind, move["side"], mind.might(mind.name), True) - _outcome(mind, None, 0)
    return gain - mind.marker("fought") - 0.1


def _reinforce(mind: Judgement, strength: float, cost: float) -> float:
    quarrel = mind.view["quarrel"]
    if not quarrel or quarrel["stage"] != "fight":
        return NEVER
    for side, members in (("attack", quarrel["attackers"]), ("defence", quarrel["defenders"])):
        if mind.name in members:
            return _outcome(mind, side, strength) - _outcome(mind, None, 0) - cost
    return NEVER


def _hidden_strength(mind: Judgement) -> float:
    return mind.might(mind.name) - mind.me["strength"]


def _open(mind: Judgement, move: Move) -> float:
    card = move["card"]
    if card in mind.cards.strength and card != "flare_gun":
        return _reinforce(mind, _hidden_strength(mind), 0.2 - mind.cards.strength[card] / 100)
    return NEVER


def _fire(mind: Judgement, move: Move) -> float:
    return _reinforce(mind, mind.cards.strength.get("flare_gun", 0), mind.worth("flare_gun"))


def _drink(mind: Judgement, move: Move) -> float:
    return _reinforce(mind, COURAGE_STRENGTH, -mind.parching(mind.name, 1))


def _share(mind: Judgement, move: Move) -> float:
    return 1 if mind.view["prompt"]["drink"] == "water" else _drink(mind, move)


def _water(mind: Judgement, move: Move) -> float:
    name = move["target"]
    due = mind.view["prompt"]["wounds"][name]
    relief = mind.harm(name, due - 1) - mind.harm(name, due)
    if mind.view["sky"] == "scorching_sun" and mind.people[name]["needs"] % 2 == 0:
        relief = relief / 2 if mind.held.count("water") > 1 else 0
    if name == mind.name:
        return relief * 10
    return relief - mind.worth("water", True) * (1 + mind.me["needs"])


def _throw_preserver(mind: Judgement, move: Move) -> float:
    name = move["target"]
    if name == mind.name:
        return 2 * mind.wound if name != "frenchy" or mind.view["prompt"]["baited"] else NEVER
    return -mind.ducking(name) - mind.worth("preserver", True)


def _put_preserver(mind: Judgement, move: Move) -> float:
    return 0.2 * mind.stakes[move["target"]] - mind.worth("preserver", True)


def _sharks(mind: Judgement, move: Move) -> float:
    if mind.view["prompt"]["baited"]:
        return NEVER
    gain = sum(mind.ducking(name, 1) - mind.ducking(name) for name in mind.view["prompt"]["wounds"])
    return gain - (mind.worth("chum") if move["type"] == "chum" else 0.1)


def _their_side(mind: Judgement) -> tuple[str, float]:
    prompt = mind.view["prompt"]
    theirs = prompt["reply" if prompt["replied"] else "offer"]
    value = sum(-mind.wound if card == "chum" else mind.worth(card) for card in theirs["open"])
    if theirs["closed"]:
        claimed = mind.worth(theirs["says"]) if theirs["says"] else 0
        value += mind.trust(theirs["who"]) * claimed + 0.2 * theirs["closed"]
    return theirs["who"], value


def _accept(mind: Judgement, move: Move) -> float:
    prompt = mind.view["prompt"]
    mine = prompt["offer"]["open"] + prompt["cards"] if prompt["replied"] else []
    return _their_side(mind)[1] - sum(mind.worth(card, True) for card in mine) + 0.1


def _reply(mind: Judgement, move: Move) -> float:
    """A bot pays with the card that was asked for, and never cheats."""
    [card] = move.get("open") or move["closed"]
    if card != mind.view["prompt"]["wants"]:
        return NEVER
    name, value = _their_side(mind)
    thirsty = card == "water" and mind.people[name]["needs"]
    return value + (-mind.harm(name) if thirsty else mind.kindness(name)) - mind.worth(card, True)


_VALUES: dict[str, Callable[[Judgement, Move], float]] = {
    **dict.fromkeys(("pass", "rest", "yield", "decline"), _nothing),
    "pick": lambda mind, move: mind.worth(move["card"]),
    "row": _row,
    "keep": _keep,
    "steer": _steer,
    "use_compass": lambda mind, move: 100,
    "demand_seat": _demand_seat,
    "demand_card": _demand_card,
    "steal": lambda mind, move: mind.loot(move["target"], move["card"]),
    "take": lambda mind, move: mind.loot(mind.view["quarrel"]["defenders"][0], move["card"]),
    "heal": _heal,
    "raise_parasol": lambda mind, move: mind.wound * min(1.5, mind.days / 4),
    "signal": lambda mind, move: 0.75 * mind.gull - mind.worth("flare_gun"),
    "feast": _feast,
    "object": _object,
    "fight": _resist,
    "join": _join,
    "open": _open,
    "fire": _fire,
    "drink": _drink,
    "share": _share,
    "water": _water,
    "throw_preserver": _throw_preserver,
    "put_preserver": _put_preserver,
    "chum": _sharks,
    "call_sharks": _sharks,
    "accept": _accept,
    "reply": _reply,
}
