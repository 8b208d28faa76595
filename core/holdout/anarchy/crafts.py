"""Work that takes knowledge: treating (A-39), and repairing productions and weapons (A-51, A-53).

The knowledge is the worker's. The kit, the tools and the medicine may be either side's.
"""

from holdout.anarchy.cards import KIT, MECHANIC, MEDIC, MEDICINE, TOOLS, is_ruined, kind_of
from holdout.anarchy.health import set_wounds
from holdout.anarchy.holdings import (
    at_hand,
    discard,
    expose,
    has_at_home,
    living_player,
    owner_of,
    remark,
)
from holdout.anarchy.production import works_of
from holdout.anarchy.state import Job, Player, Town, can_meet
from holdout.engine.errors import IllegalMove

CRAFTS = {
    "heal": (MEDIC, KIT, "A-39"),
    "cure": (MEDIC, KIT, "A-39"),
    "fix_works": (MECHANIC, TOOLS, "A-51"),
    "fix_weapon": (MECHANIC, TOOLS, "A-53"),
}


def check_call(town: Town, worker: Player, client: Player, job: Job) -> None:
    """What anyone can see is wrong; so asking reveals nothing of the worker's cards (A-36)."""
    if worker.grave:
        raise IllegalMove("too_hurt_to_work", "A-38", seat=worker.seat)
    if job.deed == "heal" and not client.wounds:
        raise IllegalMove("nothing_to_treat", "A-39")
    if job.deed == "heal" and client.treated:
        raise IllegalMove("treated_today", "A-39")
    if job.deed == "cure" and client.ill_until is None:
        raise IllegalMove("nothing_to_treat", "A-39")
    if job.deed == "fix_works" and not (works_of(town, client) and client.wear):
        raise IllegalMove("nothing_to_repair", "A-51")
    ruined = town.pack.is_a(job.card, "weapon") and is_ruined(job.card or "")
    if job.deed == "fix_weapon" and not ruined:
        raise IllegalMove("nothing_to_repair", "A-53")


def lacking(town: Town, worker: Player, sides: list[Player], job: Job) -> str | None:
    """The first card that the job needs and `sides` do not have. The client comes first."""
    knowledge, gear, _ = CRAFTS[job.deed]
    if knowledge not in worker.cards:
        return knowledge
    if not any(has_at_home(town, side, gear) for side in sides):
        return gear
    if job.deed == "cure" and not any(MEDICINE in at_hand(town, side) for side in sides):
        return MEDICINE
    if job.deed == "fix_weapon" and job.card not in at_hand(town, sides[0]):
        return job.card
    return None


def perform(town: Town, worker: Player, client: Player, sides: list[Player], job: Job) -> None:
    knowledge, _, rule = CRAFTS[job.deed]
    if job.deed == "heal":
        set_wounds(town, client, client.wounds - 1)
        client.treated = True
    elif job.deed == "cure":
        giver = next(side for side in sides if MEDICINE in at_hand(town, side))
        discard(town, owner_of(town, giver, MEDICINE), MEDICINE)
        client.ill_until = None
    elif job.deed == "fix_weapon" and job.card:
        remark(owner_of(town, client, job.card), job.card, kind_of(job.card))
    elif works := works_of(town, client):
        for seat in works.crew:
            town.players[seat].wear = 0
    expose(worker, knowledge)
    worker.count("mended")
    town.seal()
    town.emit(f"did_{job.deed}", rule, seat=worker.seat, to=client.seat)


def check_favour(town: Town, worker: Player, client: Player, job: Job) -> None:
    if not can_meet(worker, client):
        raise IllegalMove("no_clothes", "A-16")
    if job.deed == "fix_weapon" and client is not worker:
        raise IllegalMove("nothing_to_repair", "A-53")
    check_call(town, worker, client, job)
    if face := lacking(town, worker, [worker], job):
        raise IllegalMove("something_is_lacking", CRAFTS[job.deed][2], card=face)


def do_favour(town: Town, worker: Player, seat: int, job: Job) -> None:
    """Work for nothing and with one's own things, which needs nobody's consent."""
    client = living_player(town, seat)
    check_favour(town, worker, client, job)
    perform(town, worker, client, [worker], job)
