"""For `tests/contract/test_words.py`: what a word in the town comes to, in moves."""

from holdout.anarchy.cards import kind_of
from tests.contract.kit import clone
from tests.contract.test_contract import attempt

TERMS = ("meal", "raid", "back", "money:20", "card:medic", "card:mechanic", "card:gold")


def can_keep(record, duty):
    town, other = record.state, duty.other
    faces = {face for one in town.household(town.players[duty.doer]) for face in one.cards}
    moves = []
    match duty.subject:
        case "money":
            moves = [{"type": "offer", "to": other, "pay": int(duty.detail)}]
        case "card":
            cards = (face for face in faces if kind_of(face) == duty.detail)
            moves = [{"type": "offer", "to": other, "give": [face]} for face in cards]
        case "meal":
            moves = [{"type": "eat", "card": face, "seats": [other]} for face in (None, *faces)]
            moves.append({"type": "accept", "deal": f"{other}-meal-{duty.doer}"})
        case "back":
            for fight in town.fights:
                if side := {fight.attacker: "attack", fight.target: "defend"}.get(other):
                    moves.append({"type": "side", "fight": fight.id, "side": side})
    return any(attempt(clone(record), duty.doer, move) is None for move in moves)


def goes_against(record, duty, move):
    town = record.state
    match duty.subject, move["type"]:
        case "back" | "spare", "attack" | "threaten":
            return move["to"] == duty.other
        case "back" | "spare", "side":
            [fight] = (fight for fight in town.fights if fight.id == move["fight"])
            foes = {"attack": fight.target, "defend": duty.subject == "back" and fight.attacker}
            return foes.get(move["side"]) is duty.other
        case "raid", "decline":
            allies = [ally.seat for ally in town.allies(town.players[duty.doer])]
            return "-raid-" in move["deal"] and duty.other in allies
    return False


def is_hopeless(record, duty):
    town = record.state
    pair = [town.players[seat] for seat in duty[:2]]
    asleep = not town.options["timed"] and all(one.done for one in pair)
    return {
        "meal": asleep,
        "money": asleep and town.is_last_day,
        "card": (asleep and town.is_last_day) or town.pack.is_a(duty.detail, "knowledge"),
        "raid": town.is_closed("streets"),
        "back": town.is_closed("streets"),
    }.get(duty.subject, False)
