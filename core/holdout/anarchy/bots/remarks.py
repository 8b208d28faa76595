"""What a bot says aloud. The line is chosen from public facts, so it cannot give a secret away."""

from holdout.engine.game import Move, View

REFUSALS = ("not_today", "no_fool", "think_again")
"""They fit any offer, since who made it and what it was are not public."""
REMARKS = (*REFUSALS, "grudge", "my_people", "nothing_personal", "not_scared", "choke_on_it")


def remark(view: View, seat: int, move: Move, foes: set[int]) -> str | None:
    """It is heard after the move, when the dice may have been thrown. `foes` attacked this seat."""
    if move["type"] == "decline":
        return REFUSALS[(view["day"] + seat) % len(REFUSALS)]
    if move["type"] == "side" and move["side"] != "none":
        fight = next(fight for fight in view["fights"] if fight["id"] == move["fight"])
        attacking = move["side"] == "attack"
        if fight["target" if attacking else "attacker"] in foes:
            return "grudge"
        return "nothing_personal" if attacking else "my_people"
    return {"defy": "not_scared", "give_in": "choke_on_it"}.get(move["type"])
