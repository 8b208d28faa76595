"""Why a bot makes a move: what weighed most in its appraisal. It may rest on the bot's secrets."""

from holdout.lifeboat.bots import bargains, quarrels
from holdout.lifeboat.bots.judgement import IN_WOUNDS, Judgement
from holdout.lifeboat.rules.actions.fights import attack_wins
from holdout.lifeboat.types.moves import LifeboatMove

_PLAIN = {
    "rest": "nothing_worth_the_risk",
    "row": "a_say_in_the_course",
    "use_compass": "more_to_choose_from",
    "steal": "no_fight_for_it",
    "raise_parasol": "saves_water",
    "signal": "land_sooner",
    "feast": "heals_us",
    "object": "heals_the_wrong_people",
    "open": "turns_the_fight",
    "fire": "turns_the_fight",
    "drink": "turns_the_fight",
    "share": "costs_nothing",
    "chum": "hurts_a_rival",
    "call_sharks": "hurts_a_rival",
    "offer": "good_exchange",
    "accept": "good_exchange",
    "reply": "good_exchange",
    "decline": "poor_exchange",
}


def reason(mind: Judgement, move: LifeboatMove) -> str:
    if bargains.is_a_lie(move):
        return "betrayal_pays"
    match move["type"]:
        case "offer" if "wants" not in move:
            return _caring(mind, move["target"])
        case "pick" | "take":
            card = move["card"]
            if mind.scores(card):
                return "scores"
            return "keeps_alive" if card in IN_WOUNDS else "most_useful"
        case "keep":
            return "kinder_course" if move["cards"] else "bad_courses"
        case "steer":
            return _course(mind, move["card"])
        case "demand_seat":
            line = list(mind.people)
            ahead = line.index(move["target"]) < line.index(mind.name)
            return "earlier_pick" if ahead else "the_helm"
        case "demand_card":
            return _demanding(mind, move["target"])
        case "fight":
            likely = quarrels.chance_against(mind, mind.quarrel["attackers"][0], False) > 0.5
            return "stronger" if likely else "worth_a_risk"
        case "yield":
            return "only_move" if mind.prompt["kind"] == "theft" else "not_worth_a_wound"
        case "join":
            return _joining(mind, move["side"] == "attack")
        case "heal" | "water" | "throw_preserver" | "put_preserver":
            own = move["target"] == mind.name
            return "spares_a_wound" if own else _caring(mind, move["target"])
        case "pass":
            return "not_my_fight" if mind.prompt["kind"] == "fight" else "keep_the_cards"
        case kind:
            return _PLAIN.get(kind, "only_move")


def _caring(mind: Judgement, name: str) -> str:
    if name == mind.own["friend"]:
        return "for_a_friend"
    return "returns_a_favour" if mind.dealings.debt(mind.name, name) else "worth_saving"


def _demanding(mind: Judgement, name: str) -> str:
    if name not in mind.awake:
        return "no_fight_for_it"
    if mind.dealings.grudge(mind.name, name) > 1:
        return "a_lesson"
    return "stronger" if quarrels.chance_against(mind, name, True) > 0.5 else "worth_a_risk"


def _course(mind: Judgement, card: int) -> str:
    faces = mind.prompt.get("cards", []) if mind.prompt["kind"] == "steer" else []
    face = next(face for face in faces if face["id"] == card)
    if face["gulls"] > 0 and mind.gull > 0:
        return "land_sooner"
    return (
        "hurts_a_rival" if mind.own["enemy"] in set(face["falls"]) - {mind.name} else "least_harm"
    )


def _joining(mind: Judgement, attacking: bool) -> str:
    quarrel = mind.quarrel
    ours, theirs = ("attackers", "defenders") if attacking else ("defenders", "attackers")
    if mind.own["friend"] in quarrel[ours]:
        return "for_a_friend"
    if mind.own["enemy"] in quarrel[theirs]:
        return "hurts_a_rival"
    if any(mind.dealings.debt(mind.name, name) > 1 for name in quarrel[ours]):
        return "returns_a_favour"
    foe = quarrel[theirs][0]
    if mind.dealings.grudge(mind.name, foe) > 1 or mind.dealings.bullying[foe] > 1.5:
        return "a_lesson"
    if mind.standings[foe] == max(mind.standings.values()):
        return "stops_the_leader"
    winning = attacking == attack_wins(quarrel["attack"], quarrel["defence"])
    return "worth_a_risk" if winning else "turns_the_fight"
