"""Banknotes."""

SMALLEST = 5
NOTES_PER_CARD = 3
"""A note is a third of a card."""
_BREAKS = {10: (5, 5), 20: (10, 10), 50: (20, 20, 10), 100: (50, 50)}


def in_notes(amount: int, most: int) -> list[int]:
    """At most so many notes, broken as small as there is room for. The largest come first.

    Where the usual notes cannot make the amount up, one is printed with an odd value.

    >>> in_notes(70, 3), in_notes(1000, 3)
    ([50, 10, 10], [800, 100, 100])
    """
    notes: list[int] = []
    for value in (*sorted(_BREAKS, reverse=True), SMALLEST):
        count, amount = divmod(amount, value)
        notes += [value] * count
    if len(notes) > most:
        notes[most - 1 :] = [sum(notes[most - 1 :])]
    while fitting := [
        n for n in notes if n in _BREAKS and len(notes) + len(_BREAKS[n]) <= most + 1
    ]:
        broken = min(fitting, key=lambda note: (note == 10, -note))
        notes.remove(broken)
        notes += _BREAKS[broken]
    return sorted(notes, reverse=True)
