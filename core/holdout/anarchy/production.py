"""The productions (A-50 to A-52)."""

from holdout.anarchy.holdings import expose, has_at_home, make
from holdout.anarchy.perks import perk
from holdout.anarchy.state import Job, Player, Town, Works
from holdout.engine.errors import IllegalMove

FULL_DAYS = 3


def works_of(town: Town, player: Player) -> Works | None:
    return next((works for works in town.works if player.seat in works.crew), None)


def check_plan(town: Town, crew: list[Player], job: Job) -> None:
    """What anyone can see is wrong. The same crew may start again, to change their terms."""
    if not town.pack.is_a(job.works, "works"):
        raise IllegalMove("no_such_production", "A-50")
    if job.card not in [product.name for product in town.pack[job.works or ""].yields]:
        raise IllegalMove("no_such_production", "A-50")
    for member in crew:
        if member.grave:
            raise IllegalMove("too_hurt_to_work", "A-38", seat=member.seat)
        works = works_of(town, member)
        if works and sorted(works.crew) != sorted(p.seat for p in crew):
            raise IllegalMove("one_production_each", "A-50", seat=member.seat)


def lacking(town: Town, crew: list[Player], kind: str) -> str | None:
    """The first knowledge or piece of equipment that the crew does not have."""
    card = town.pack[kind]
    roles = (role for role in card.roles if not any(role in p.cards for p in crew))
    gear = (face for face in card.gear if not any(has_at_home(town, p, face) for p in crew))
    return next(roles, None) or next(gear, None)


def start(town: Town, crew: list[Player], job: Job, takers: list[int]) -> Works:
    kind, seats = job.works or "", [member.seat for member in crew]
    town.works = [works for works in town.works if works.crew[0] not in seats]
    works = Works(kind=kind, product=job.card or "", crew=seats, takers=takers)
    town.works.append(works)
    wear = max(member.wear for member in crew)
    for member in crew:
        member.wear = wear
    for role in town.pack[kind].roles:
        expose(next(member for member in crew if role in member.cards), role)
    town.seal()
    town.emit("works_started", "A-50", seats=list(seats), card=kind)
    return works


def start_alone(town: Town, player: Player, job: Job) -> None:
    check_plan(town, [player], job)
    if face := lacking(town, [player], job.works or ""):
        raise IllegalMove("something_is_lacking", "A-50", card=face)
    start(town, [player], job, [player.seat])


def quit_works(town: Town, player: Player) -> None:
    works = works_of(town, player)
    if works is None:
        raise IllegalMove("no_production", "A-50")
    if not may_quit(town, works, player):
        raise IllegalMove("forced_until_dawn", "A-36")
    stop(town, works)


def may_quit(town: Town, works: Works, player: Player) -> bool:
    return works.forced_on != town.day or player.seat == works.crew[0]


def stop(town: Town, works: Works) -> None:
    town.works.remove(works)
    town.emit("works_stopped", "A-52", seats=list(works.crew), card=works.kind)


def strength(town: Town, works: Works) -> int:
    """A-51: tonight's yield in thirds: three full days, then 2, 1 and nothing."""
    overdue = town.players[works.crew[0]].wear - FULL_DAYS + 1
    return max(0, min(3, 3 - overdue))


def produce(town: Town) -> None:
    for works in list(town.works):
        crew = [town.players[seat] for seat in works.crew]
        if lacking(town, crew, works.kind):
            stop(town, works)
            continue
        if any(member.grave for member in crew):
            continue
        rate = next(each.n for each in town.pack[works.kind].yields if each.name == works.product)
        rate += max(perk(town, member, "output") for member in crew)
        count, works.thirds = divmod(works.thirds + rate * strength(town, works), 3)
        takers = [seat for seat in works.takers if town.players[seat].alive] or works.crew
        for _ in range(count):
            make(town, town.players[takers[0]], works.product)
            takers = [*takers[1:], takers[0]]
        works.takers = list(takers)
        for member in crew:
            member.wear = min(member.wear + 1, FULL_DAYS + 2)
            member.count("made", count)
        told = town.witnesses(*crew, *(town.players[seat] for seat in takers))
        town.whisper(told, "produced", "A-50", works=works.kind, card=works.product, count=count)
