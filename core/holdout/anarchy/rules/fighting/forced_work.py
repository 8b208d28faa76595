"""Work that a threat demands (A-36)."""

from holdout.anarchy.moves.kinds import passes
from holdout.anarchy.rules.production import crafts
from holdout.anarchy.rules.production.productions import Partnership
from holdout.anarchy.rules.resources.deed import Work
from holdout.anarchy.state import Job, Player, Town
from holdout.anarchy.types.moves import DeedName
from holdout.engine.errors import IllegalMove

FORCED_FEE = 5
WORK: dict[DeedName, Work] = {
    "heal": crafts.Heal(),
    "cure": crafts.Cure(),
    "fix_works": crafts.FixWorks(),
    "fix_weapon": crafts.FixWeapon(),
    "works": Partnership(),
}


def check_demand(town: Town, bully: Player, worker: Player, job: Job) -> None:
    WORK[job.deed].check_call(town, worker, bully, job)
    if bully.money < FORCED_FEE:
        raise IllegalMove("not_enough_money", "A-36", price=FORCED_FEE)


def force(town: Town, bully: Player, worker: Player, job: Job) -> None:
    """The work is done for the fee, if it can be done. Nobody is told what was missing."""
    town.seal()
    work, stands = WORK[job.deed], passes(check_demand, town, bully, worker, job)
    if not stands or work.lacking_between(town, worker, bully, job):
        town.emit({"kind": "could_not_help", "rule": "A-36", "seat": worker.seat, "to": bully.seat})
        return
    bully.money -= FORCED_FEE
    worker.money += FORCED_FEE
    town.emit(
        {
            "kind": "forced",
            "rule": "A-36",
            "seat": worker.seat,
            "to": bully.seat,
            "amount": FORCED_FEE,
        }
    )
    work.force(town, worker, bully, job)
