"""The rows of a linked table: each person who joins gets one, and they outlast a match."""

from collections.abc import Iterator

from holdout.engine.names import distinct_name, likeness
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
    taken = [name for row, name in enumerate(names) if not draft.owner(row)]
    for device, member in table.members.items():
        if (row := draft.row_of(device)) is not None:
            names[row] = distinct_name(member.name, taken)
            taken.append(names[row])


def claim_row(draft: Draft, device: str, name: str) -> None:
    """A guest says that the row which was typed with their name is theirs."""
    if (typed := _row_named(draft, name)) is not None:
        own = draft.row_of(device)
        draft.places[typed] = RowOwner(device, own=True)
        if own is not None:
            draft.remove(own)


def lineup_of(runner: MatchRunner, table: Table | None) -> Lineup:
    """As a match has left it. Whoever has gone has no row, and a minded seat is its owner's."""
    seating, members = runner.seating, table.members if table else {}
    phones = {member.person: device for device, member in members.items() if not member.screen}
    lineup = Lineup(runner.record.game.id, [], [])
    for tenure, holder in zip(runner.tenures(), seating.holders, strict=True):
        person, row = tenure.person, len(lineup.names)
        if person and (device := phones.pop(person["id"], None)):
            lineup.places[row] = RowOwner(device, own=True)
        elif person and (tenure.departure or holder.device not in (seating.host, *members)):
            continue
        elif person and holder.device != seating.host:
            lineup.places[row] = RowOwner(holder.device, own=False)
        lineup.names.append(tenure.name)
        lineup.levels.append("" if person else holder.bot or runner.record.game.bots.default)
    for device in members:
        _find_own_row(lineup, device, members[device], hosts=bool(table and table.host == device))
    return lineup


def _find_own_row(lineup: Lineup, device: str, member: Member, *, hosts: bool) -> None:
    """For a phone's owner who played under a typed name, or in a match that names no people."""
    place = None if hosts else RowOwner(device, own=False)
    rows = [row for row, level in enumerate(lineup.levels) if not level]
    rows = [row for row in rows if lineup.places.get(row) == place]
    named = [row for row in rows if likeness(lineup.names[row]) == likeness(member.name)]
    if RowOwner(device, own=True) not in lineup.places.values():
        for row in (named or ([] if hosts or member.screen else rows))[:1]:
            lineup.places[row] = RowOwner(device, own=True)


def _plays(member: Member) -> bool:
    return bool(member.name) and not (member.screen or member.sits_out)


def _row_named(draft: Draft, *names: str) -> int | None:
    typed = (row for row in draft.filled() if not (draft.owner(row) or draft.group.levels[row]))
    wanted = set(map(likeness, names))
    return next((row for row in typed if likeness(draft.group.names[row]) in wanted), None)


def _free_rows(draft: Draft) -> Iterator[int]:
    """The empty ones, and then the bots' from the last."""
    filled, levels = draft.filled(), draft.group.levels
    yield from draft.empty_rows()
    yield from (row for row in reversed(filled) if levels[row])
