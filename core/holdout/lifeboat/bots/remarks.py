"""What a bot says aloud. The line is chosen from public facts, so it cannot give a secret away."""

from holdout.engine.views import Move, View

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
)


def remark(view: View, move: Move, wrongs: list[tuple[str, str]]) -> str | None:
    """`wrongs` are the demands and thefts so far: who, and of whom."""
    kind, prompt, quarrel = move["type"], view["prompt"], view["quarrel"]
    if kind == "join":
        attacking = move["side"] == "attack"
        rivals = quarrel["defenders" if attacking else "attackers"]
        if any((rival, view["me"]["character"]) in wrongs for rival in rivals):
            return "grudge"
        return (
            "winning_side" if attacking == (quarrel["attack"] > quarrel["defence"]) else "underdog"
        )
    if prompt["kind"] == "demand":
        return {"fight": "stand_firm", "yield": "not_worth_it"}.get(kind)
    if prompt["kind"] == "trade" and kind == "decline":
        theirs = prompt["reply" if prompt["replied"] else "offer"]
        if theirs["closed"]:
            return "pig_in_a_poke"
        return "bad_bargain" if theirs["open"] else "nothing_for_nothing"
    return {"object": "no_appetite", "accept": "deal", "reply": "deal"}.get(kind)
