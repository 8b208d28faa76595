"""Why a bot makes a move: what weighed most in its appraisal. It may rest on the bot's secrets."""

from holdout.lifeboat.bots.judgement import IN_WOUNDS, Judgement
from holdout.lifeboat.fights import attack_wins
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
    match move["type"]:
        case "pick" | "take":
            card = move["card"]
            if card in mind.cards.points or card == "jewels":
                return "scores"
            return "keeps_alive" if card in IN_WOUNDS else "most_useful"
        case "keep":
            return "kinder_course" if move["cards"] else "bad_courses"
        case "steer":
            return _course(mind, move["card"])
        case "demand_card" | "demand_seat":
            if move["target"] not in mind.awake:
                return "no_fight_for_it"
            return "stronger" if mind.chance_against(move["target"], True) > 0.5 else "worth_a_risk"
        case "fight":
            likely = mind.chance_against(mind.quarrel["attackers"][0], False) > 0.5
            return "stronger" if likely else "worth_a_risk"
        case "yield":
            return "only_move" if mind.prompt["kind"] == "theft" else "not_worth_a_wound"
        case "join":
            return _joining(mind, move["side"] == "attack")
        case "heal" | "water" | "throw_preserver" | "put_preserver":
            if move["target"] == mind.name:
                return "spares_a_wound"
            return "for_a_friend" if move["target"] == mind.own["friend"] else "worth_saving"
        case "pass":
            return "not_my_fight" if mind.prompt["kind"] == "fight" else "keep_the_cards"
        case kind:
            return _PLAIN.get(kind, "only_move")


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
    winning = attacking == attack_wins(quarrel["attack"], quarrel["defence"])
    return "worth_a_risk" if winning else "turns_the_fight"
