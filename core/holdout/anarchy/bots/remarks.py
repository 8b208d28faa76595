"""What a bot says aloud. The line is chosen from public facts, so it cannot give a secret away."""

from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import AnarchyView

REMARKS = ("grudge", "my_people", "nothing_personal", "not_scared", "choke_on_it")


def remark(view: AnarchyView, move: AnarchyMove, foes: set[int]) -> str | None:
    """Only for a move that the whole town sees. `foes` have attacked this bot."""
    if move["type"] == "side" and move["side"] != "none":
        fight = next(fight for fight in view["fights"] if fight["id"] == move["fight"])
        attacking = move["side"] == "attack"
        if (fight["target"] if attacking else fight["attacker"]) in foes:
            return "grudge"
        return "nothing_personal" if attacking else "my_people"
    return {"defy": "not_scared", "give_in": "choke_on_it"}.get(move["type"])
