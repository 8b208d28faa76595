"""The rows of a linked table: each person who joins gets one, and they outlast a match."""

from collections.abc import Iterator
from itertools import count

from holdout.engine.names import NAME_LIMIT, likeness
from holdout.network.membership.table import Member, Table
from holdout.runner.match_runner import MatchRunner
from holdout_web.features.setup.draft import Draft, Lineup, RowOwner


def seat_members(draft: Draft, table: Table, placeholder: str) -> None:
    """Bring the rows into step with who is at the table. No row passes to another person."""
    for row, place in list(draft.places.items()):
        member = table.members.get(place.device)
        if place.own and not (member and _plays(member)):
            draft.vacate(row)
        elif not member:
            del draft.places[row]
    for device, member in table.members.items():
        if _plays(member) and draft.row_of(device) is None:
            typed = _row_named(draft, member.name, placeholder) if device == table.host else None
            if (row := next(_free_rows(draft), None) if typed is None else typed) is not None:
                draft.places[row], draft.group.levels[row] = RowOwner(device, own=True), ""
    names = draft.group.names
    taken = {likeness(name) for row, name in enumerate(names) if not draft.owner(row)}
    for device, member in table.members.items():
        if (row := draft.row_of(device)) is not None:
            names[row] = next(n for n in _variants(member.name) if likeness(n) not in taken)
            taken.add(likeness(names[row]))


def claim_row(draft: Draft, device: str, name: str) -> None:
    """A guest says that the row which was typed with their name is theirs."""
    if (typed := _row_named(draft, name)) is not None:
        own = draft.row_of(device)
        draft.places[typed] = RowOwner(device, own=True)
        if own is not None:
            draft.remove(own)


def lineup_of(runner: MatchRunner, table: Table | None) -> Lineup:
    """As a match has left it. A seat that a bot is only minding is its owner's again."""
    seating, names = runner.seating, runner.record.state.names
    levels = [h.bot or "" if h.device == seating.host else "" for h in seating.holders]
    lineup = Lineup(runner.record.game.id, list(names), levels)
    for device, member in table.members.items() if table else ():
        hosts = table is not None and device == table.host
        at = seating.host if hosts else device
        seats = [s for s, holder in enumerate(seating.holders) if holder.device == at]
        seats = [seat for seat in seats if not levels[seat]]
        named = [seat for seat in seats if likeness(names[seat]) == likeness(member.name)]
        if not hosts:
            lineup.places |= dict.fromkeys(seats, RowOwner(device, own=False))
        for seat in (named or ([] if hosts or member.screen else seats))[:1]:
            lineup.places[seat] = RowOwner(device, own=True)
    return lineup


def _plays(member: Member) -> bool:
    return bool(member.name) and not (member.screen or member.sits_out)


def _row_named(draft: Draft, *names: str) -> int | None:
    typed = (row for row in draft.filled() if not (draft.owner(row) or draft.group.levels[row]))
    wanted = set(map(likeness, names))
    return next((row for row in typed if likeness(draft.group.names[row]) in wanted), None)


def _free_rows(draft: Draft) -> Iterator[int]:
    """The empty ones, and then the bots' from the last."""
    filled, levels = draft.filled(), draft.group.levels
    yield from (row for row in range(len(levels)) if not (row in filled or draft.owner(row)))
    yield from (row for row in reversed(filled) if levels[row])


def _variants(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name[: NAME_LIMIT - 3].rstrip()} {number}" for number in count(2))
