"""The productions (A-50 to A-52)."""

from collections.abc import Iterator

from holdout.anarchy.moves.kinds import Act, Spendable
from holdout.anarchy.rules.day.perks import perk
from holdout.anarchy.rules.resources.deed import Work
from holdout.anarchy.rules.resources.holdings import expose, has_at_home, living_player, make
from holdout.anarchy.state import Deal, Job, Player, Town, Works
from holdout.anarchy.types.moves import ProduceMove, QuitMove
from holdout.engine.errors import IllegalMove

FULL_DAYS = 3
SMALL_CREW = 2


def works_of(town: Town, player: Player) -> Works | None:
    return next((works for works in town.works if player.seat in works.crew), None)


def _may_become(town: Town, works: Works, crew: list[Player]) -> bool:
    """With no limit on a crew, a production may also take more people in."""
    old, new = set(works.crew), {member.seat for member in crew}
    return old == new if town.keeps("small_crews") else old <= new


def _check_plan(town: Town, crew: list[Player], job: Job) -> None:
    """What anyone can see is wrong. The same crew may start again, to change their terms."""
    if not town.pack.is_a(job.works, "works"):
        raise IllegalMove("no_such_production", "A-50")
    if job.card not in [product.name for product in town.pack[job.works or ""].yields]:
        raise IllegalMove("no_such_production", "A-50")
    if len(crew) > SMALL_CREW and town.keeps("small_crews"):
        raise IllegalMove("crew_is_full", "A-50")
    for member in crew:
        if member.grave:
            raise IllegalMove("too_hurt_to_work", "A-38", seat=member.seat)
        works = works_of(town, member)
        if works and not _may_become(town, works, crew):
            raise IllegalMove("one_production_each", "A-50", seat=member.seat)


def _lacking(town: Town, crew: list[Player], kind: str) -> str | None:
    """The first knowledge or piece of equipment that the crew does not have."""
    card = town.pack[kind]
    roles = (role for role in card.roles if not any(role in p.cards for p in crew))
    gear = (face for face in card.gear if not any(has_at_home(town, p, face) for p in crew))
    return next(roles, None) or next(gear, None)


def _start(town: Town, crew: list[Player], job: Job, takers: list[int]) -> Works:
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
    town.emit({"kind": "works_started", "rule": "A-50", "seats": list(seats), "card": kind})
    return works


class Partnership(Work):
    """A production for several. In a deal the sender leads the crew; under a threat, the client."""

    def partners(self, town: Town, sender: Player, to: Player, named: list[int]) -> list[int]:
        """Those named, and with no limit on a crew all who already work with any of them."""
        seats = [sender.seat, to.seat, *(living_player(town, seat).seat for seat in named)]
        if not town.keeps("small_crews"):
            seats += [s for works in town.works if set(works.crew) & set(seats) for s in works.crew]
        return list(dict.fromkeys(seats))[SMALL_CREW:]

    def check(self, town: Town, deal: Deal) -> None:
        _check_plan(town, _agreed_crew(town, deal), deal.job)

    def recount(self, town: Town, deal: Deal) -> None:
        """The crew was named in the offer."""

    def lacking(self, town: Town, deal: Deal) -> str | None:
        return _lacking(town, _agreed_crew(town, deal), deal.job.works or "")

    def after_payment(self, town: Town, deal: Deal) -> None:
        _start(town, _agreed_crew(town, deal), deal.job, deal.takers)

    def check_call(self, town: Town, worker: Player, client: Player, job: Job) -> None:
        _check_plan(town, _forced_crew(town, worker, client, job), job)

    def lacking_between(self, town: Town, worker: Player, client: Player, job: Job) -> str | None:
        return _lacking(town, _forced_crew(town, worker, client, job), job.works or "")

    def force(self, town: Town, worker: Player, client: Player, job: Job) -> None:
        crew, own = _forced_crew(town, worker, client, job), works_of(town, client)
        takers = own.takers if own and len(crew) > SMALL_CREW else [client.seat]
        _start(town, crew, job, takers).forced_on = town.day


def _agreed_crew(town: Town, deal: Deal) -> list[Player]:
    return [*town.parties(deal), *(town.players[seat] for seat in deal.partners)]


def _forced_crew(town: Town, worker: Player, client: Player, job: Job) -> list[Player]:
    """With no limit on a crew, the worker may be made to join the client's, on its own terms."""
    own = None if town.keeps("small_crews") else works_of(town, client)
    same = own and (own.kind, own.product) == (job.works, job.card)
    seats = dict.fromkeys([client.seat, worker.seat, *(own.crew if own and same else ())])
    return [town.players[seat] for seat in seats]


class Produce(Act[ProduceMove]):
    """Start a production alone."""

    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[ProduceMove]:
        if player.grave or not any(town.pack[face].sort == "knowledge" for face in player.cards):
            return
        works = works_of(town, player)
        if works and works.crew != [player.seat]:
            return
        for card in town.pack.of("works"):
            for product in () if _lacking(town, [player], card.id) else card.yields:
                if not works or (works.kind, works.product) != (card.id, product.name):
                    yield {"type": "produce", "works": card.id, "card": product.name}

    def play(self, town: Town, player: Player, move: ProduceMove) -> None:
        job = Job(deed="works", works=move["works"], card=move["card"])
        _check_plan(town, [player], job)
        if face := _lacking(town, [player], move["works"]):
            raise IllegalMove("something_is_lacking", "A-50", card=face)
        _start(town, [player], job, [player.seat])


class Quit(Act[QuitMove]):
    def offered(self, town: Town, player: Player, means: Spendable) -> Iterator[QuitMove]:
        if (works := works_of(town, player)) and _may_quit(town, works, player):
            yield {"type": "quit"}

    def play(self, town: Town, player: Player, move: QuitMove) -> None:
        works = works_of(town, player)
        if works is None:
            raise IllegalMove("no_production", "A-50")
        if not _may_quit(town, works, player):
            raise IllegalMove("forced_until_dawn", "A-36")
        lose_worker(town, works, player)


def _may_quit(town: Town, works: Works, player: Player) -> bool:
    return works.forced_on != town.day or player.seat != works.crew[1]


def lose_worker(town: Town, works: Works, worker: Player) -> None:
    """A-52: a larger crew goes on, unless that was its specialist."""
    rest = [town.players[seat] for seat in works.crew if seat != worker.seat]
    if len(rest) < SMALL_CREW or _lacking(town, rest, works.kind):
        stop(town, works)
        return
    works.forced_on = None if worker.seat in works.crew[:SMALL_CREW] else works.forced_on
    works.crew.remove(worker.seat)
    works.takers = [seat for seat in works.takers if seat != worker.seat] or list(works.crew)
    town.emit({"kind": "works_left", "rule": "A-52", "seat": worker.seat, "card": works.kind})


def stop(town: Town, works: Works) -> None:
    town.works.remove(works)
    town.emit(
        {"kind": "works_stopped", "rule": "A-52", "seats": list(works.crew), "card": works.kind}
    )


def strength(town: Town, works: Works) -> int:
    """A-51: tonight's yield in thirds: three full days, then 2, 1 and nothing."""
    overdue = town.players[works.crew[0]].wear - FULL_DAYS + 1
    return max(0, min(3, 3 - overdue))


def is_manned(town: Town, works: Works) -> bool:
    return not any(town.players[seat].grave for seat in works.crew)


def produce(town: Town) -> None:
    for works in list(town.works):
        crew = [town.players[seat] for seat in works.crew]
        if _lacking(town, crew, works.kind):
            stop(town, works)
            continue
        if not is_manned(town, works):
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
        town.whisper(
            told,
            {
                "kind": "produced",
                "rule": "A-50",
                "works": works.kind,
                "card": works.product,
                "count": count,
            },
        )
