"""What a bot says aloud. The line is chosen from public facts, so it cannot give a secret away."""

from holdout.lifeboat.fights import attack_wins
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.views import LifeboatView

REMARKS = (
    "grudge",
    "underdog",
    "winning_side",
    "stand_firm",
    "not_worth_it",
    "no_appetite",
    "nothing_for_nothing",
    "pig_in_a_poke",
    "bad_bargain",
    "deal",
    "sitting_pretty",
)


def remark(view: LifeboatView, move: LifeboatMove, wrongs: list[tuple[str, str]]) -> str | None:
    """`wrongs` are the demands and thefts so far: who, and of whom."""
    kind, prompt, quarrel = move["type"], view["prompt"], view["quarrel"]
    if move["type"] == "join" and quarrel and view["me"]:
        attacking = move["side"] == "attack"
        rivals = quarrel["defenders" if attacking else "attackers"]
        if any((rival, view["me"]["character"]) in wrongs for rival in rivals):
            return "grudge"
        return (
            "winning_side"
            if attacking == attack_wins(quarrel["attack"], quarrel["defence"])
            else "underdog"
        )
    if prompt and prompt["kind"] == "demand":
        return {"fight": "stand_firm", "yield": "not_worth_it"}.get(kind)
    if prompt and prompt["kind"] == "swap" and kind == "decline":
        return "sitting_pretty"
    if prompt and prompt["kind"] == "trade" and kind == "decline":
        theirs = prompt["reply" if prompt["replied"] else "offer"]
        if theirs["closed"]:
            return "pig_in_a_poke"
        return "bad_bargain" if theirs["open"] else "nothing_for_nothing"
    return {"object": "no_appetite", "accept": "deal", "reply": "deal"}.get(kind)
