"""What each move is worth, in points, to the player whose judgement it is."""

from holdout.lifeboat.bots.judgement import Judgement
from holdout.lifeboat.cards import CLOSED
from holdout.lifeboat.fights import attack_wins, flare_strength
from holdout.lifeboat.state import COURAGE_STRENGTH, is_wielded
from holdout.lifeboat.types.moves import LifeboatMove, Reply, Side
from holdout.lifeboat.types.prompts import OfferedCourse, TradePrompt

NEVER = -1000.0


def appraise(mind: Judgement, move: LifeboatMove) -> float:
    match move["type"]:
        case "offer" | "offer_seat" | "discard" | "withdraw" | "land_early":
            return NEVER
        case "pass" | "rest" | "yield" | "decline":
            return 0
        case "pick":
            return mind.worth(move["card"])
        case "row":
            return mind.rowing() - mind.marker("rowed") + mind.impatience / 2
        case "keep":
            kept = [face for face in _courses(mind) if face["id"] in move["cards"]]
            return sum(mind.course(face) - mind.usual_course() for face in kept)
        case "steer":
            return mind.course(next(face for face in _courses(mind) if face["id"] == move["card"]))
        case "use_compass":
            return 100
        case "demand_seat":
            return mind.demand(move["target"], mind.place(move["target"]) - mind.place(mind.name))
        case "demand_card":
            return mind.demand(move["target"], mind.loot(move["target"], move["card"]))
        case "steal":
            return mind.loot(move["target"], move["card"])
        case "take":
            return mind.loot(mind.quarrel["defenders"][0], move["card"])
        case "heal":
            cost = 0 if mind.name == "harter" else 0.6 * mind.worth("medkit", True)
            return mind.harm(move["target"], -1) - cost
        case "raise_parasol":
            return mind.wound * min(1.5, mind.days / 4)
        case "signal":
            return 0.75 * mind.gull - mind.worth("flare_gun")
        case "feast":
            return _feast(mind)
        case "object":
            return _object(mind)
        case "fight":
            return _resist(mind)
        case "join":
            return _join(mind, move["side"])
        case "open":
            return _open(mind, move["card"])
        case "fire":
            return _reinforce(mind, flare_strength(mind.cards), mind.worth("flare_gun"))
        case "drink":
            return _drink(mind)
        case "share":
            assert mind.prompt["kind"] == "share"
            return 1 if mind.prompt["drink"] == "water" else _drink(mind)
        case "water":
            return _water(mind, move["target"])
        case "throw_preserver":
            return _throw_preserver(mind, move["target"])
        case "put_preserver":
            return 0.2 * mind.stakes[move["target"]] - mind.worth("preserver", True)
        case "chum":
            return _sharks(mind, mind.worth("chum"))
        case "call_sharks":
            return _sharks(mind, 0.1)
        case "accept":
            return _accept(mind)
        case "reply":
            return _reply(mind, move)
        case _:
            return NEVER


def _courses(mind: Judgement) -> list[OfferedCourse]:
    prompt = mind.prompt
    assert prompt["kind"] == "row" or prompt["kind"] == "steer"
    assert "cards" in prompt
    return prompt["cards"]


def _feast(mind: Judgement) -> float:
    return sum(mind.harm(name, -1) for name in mind.awake if mind.people[name]["wounds"])


def _object(mind: Judgement) -> float:
    assert mind.prompt["kind"] == "objection"
    wins, bruises = mind.brawl(mind.prompt["cook"], False)
    return bruises - wins * _feast(mind) - 1


def _resist(mind: Judgement) -> float:
    """Against yielding, which is worth nothing."""
    wins, bruises = mind.brawl(mind.quarrel["attackers"][0], False)
    return wins * _at_stake(mind) + bruises + 0.3  # Yielding invites the next demand.


def _at_stake(mind: Judgement) -> float:
    """What it is worth that the defender holds out."""
    quarrel = mind.quarrel
    attacker, defender, card = quarrel["attackers"][0], quarrel["defenders"][0], quarrel["card"]
    if quarrel["over"] == "feast":
        return -_feast(mind)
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
    quarrel = mind.quarrel
    attack = quarrel["attack"] + strength * (side == "attack")
    won = attack_wins(attack, quarrel["defence"] + strength * (side == "defence"))
    value = sum(mind.harm(name) for name in quarrel["defenders" if won else "attackers"])
    if joining and won != (side == "attack"):
        value -= mind.wound
    return value if won else value + _at_stake(mind)


def _join(mind: Judgement, side: Side) -> float:
    gain = _outcome(mind, side, mind.might(mind.name), True) - _outcome(mind, None, 0)
    return gain - mind.marker("fought") - 0.1


def _reinforce(mind: Judgement, strength: float, cost: float) -> float:
    quarrel = mind.view["quarrel"]
    if not quarrel or quarrel["stage"] != "fight":
        return NEVER
    for side, members in (("attack", quarrel["attackers"]), ("defence", quarrel["defenders"])):
        if mind.name in members:
            return _outcome(mind, side, strength) - _outcome(mind, None, 0) - cost
    return NEVER


def _open(mind: Judgement, card: str) -> float:
    if not is_wielded(card, mind.cards):
        return NEVER
    hidden = mind.might(mind.name) - mind.me["strength"]
    return _reinforce(mind, hidden, 0.2 - mind.cards.strength[card] / 100)


def _drink(mind: Judgement) -> float:
    return _reinforce(mind, COURAGE_STRENGTH, -mind.parching(mind.name, 1))


def _water(mind: Judgement, name: str) -> float:
    assert mind.prompt["kind"] == "thirst"
    due = mind.prompt["wounds"][name]
    relief = mind.harm(name, due - 1) - mind.harm(name, due)
    if mind.view["sky"] == "scorching_sun" and mind.people[name]["needs"] % 2 == 0:
        wasted = mind.view["rules"] == 1 and mind.held.count("water") == 1
        relief = 0 if wasted else relief / 2
    if name == mind.name:
        return relief * 10
    return relief - mind.worth("water", True) * (1 + mind.me["needs"])


def _throw_preserver(mind: Judgement, name: str) -> float:
    assert mind.prompt["kind"] == "fall"
    if name == mind.name:
        return 2 * mind.wound if name != "frenchy" or mind.prompt["baited"] else NEVER
    return -mind.ducking(name) - mind.worth("preserver", True)


def _sharks(mind: Judgement, cost: float) -> float:
    assert mind.prompt["kind"] == "fall"
    if mind.prompt["baited"]:
        return NEVER
    return sum(mind.ducking(name, 1) - mind.ducking(name) for name in mind.prompt["wounds"]) - cost


def _their_side(mind: Judgement, trade: TradePrompt) -> tuple[str, float]:
    theirs = trade["reply" if trade["replied"] else "offer"]
    value = sum(-mind.wound if card == "chum" else mind.worth(card) for card in theirs["open"])
    if theirs["closed"]:
        claimed = mind.worth(theirs["says"]) if theirs["says"] else 0
        value += mind.trust(theirs["who"]) * claimed + 0.2 * theirs["closed"]
    return theirs["who"], value


def _accept(mind: Judgement) -> float:
    trade = mind.prompt
    if trade["kind"] == "swap":
        return mind.place(trade["asker"]) - mind.place(mind.name) + mind.kindness(trade["asker"])
    assert trade["kind"] == "trade"
    mine = trade["offer"]["open"] + trade.get("cards", []) if trade["replied"] else []
    return _their_side(mind, trade)[1] - sum(mind.worth(card, True) for card in mine) + 0.1


def _reply(mind: Judgement, move: Reply) -> float:
    """A bot pays with the card that was asked for, and never cheats."""
    trade = mind.prompt
    assert trade["kind"] == "trade"
    [card] = move.get("open", []) + move.get("closed", [])
    if card != trade["wants"]:
        return NEVER
    name, value = _their_side(mind, trade)
    thirsty = card == "water" and mind.people[name]["needs"]
    return value + (-mind.harm(name) if thirsty else mind.kindness(name)) - mind.worth(card, True)
