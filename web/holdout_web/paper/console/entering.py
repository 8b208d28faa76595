"""The actions by which a fight, a threat or a raid is entered."""

from typing import Any, cast

from holdout.anarchy.types.moves import Where
from holdout_web.paper.entry import EntryKind, EntrySide, SlipEntry
from holdout_web.paper.panels import PaperPanels
from holdout_web.paper.state import PaperDesk
from holdout_web.ui.pickers import toggled


def begin_entry(desk: PaperDesk, kind: EntryKind) -> None:
    desk.entry = SlipEntry(kind, desk.logbook.guard)
    desk.window.open_alone(PaperPanels.paper_entry)


def ask_for_helper(desk: PaperDesk, side: EntrySide | None) -> None:
    """With `None`, there is to be none after all."""
    if entry := desk.entry:
        entry.picking = side


def pick_fighter(desk: PaperDesk, seat: int) -> None:
    entry = desk.entry
    if not (entry and (side := entry.picking)) or seat in (f["seat"] for f in entry.fighters):
        return
    wounds, fighters = desk.logbook.town.players[seat].wounds, entry.sides[side]
    entry.shown[side] = len(fighters)
    fighters.append(
        {"seat": seat, "dice": 0, "weapon": None, "cards": [], "wounds": wounds, "neighbour": False}
    )
    entry.picking = "defence" if entry.kind != "raid" and not entry.sides["defence"] else None


def show_fighter(desk: PaperDesk, side: EntrySide, place: int) -> None:
    if entry := desk.entry:
        entry.shown[side] = place


def drop_fighter(desk: PaperDesk, side: EntrySide) -> None:
    """The one who is shown. A principal must be picked anew, and their helpers go with them."""
    if entry := desk.entry:
        place = entry.shown[side]
        del entry.sides[side][place : place + 1 if place else None]
        entry.shown[side], entry.picking = 0, None if place else side


def set_fighter(desk: PaperDesk, side: EntrySide, **change: object) -> None:
    """Of the one who is shown."""
    if (entry := desk.entry) and entry.sides[side]:
        cast(dict[str, Any], entry.sides[side][entry.shown[side]]).update(change)


def toggle_fighters_card(desk: PaperDesk, side: EntrySide, card: str) -> None:
    """Only one set of clothes is worn."""
    if (entry := desk.entry) and entry.sides[side]:
        fighter, cards = entry.sides[side][entry.shown[side]], desk.logbook.town.pack
        rivals = [c.id for c in cards.of("clothes") if c.id != card] * cards.is_a(card, "clothes")
        fighter["cards"] = [face for face in toggled(fighter["cards"], card) if face not in rivals]


def set_place(desk: PaperDesk, where: Where, home: str | None, among_friends: bool) -> None:
    if entry := desk.entry:
        entry.where, entry.home, entry.among_friends = where, home, among_friends


def set_bank(desk: PaperDesk, dice: int | None = None, guard_by: int = 0) -> None:
    if entry := desk.entry:
        entry.bank_dice, entry.guard = dice or entry.bank_dice, max(0, entry.guard + guard_by)


def answer_threat(desk: PaperDesk, gives_in: bool) -> None:
    if not (entry := desk.entry):
        return
    if gives_in:
        seat, to = (fighter["seat"] for fighter in entry.fighters)
        desk.note({"kind": "gave_in", "seat": seat, "to": to})
        _show_verdict(desk)
    else:
        entry.kind, entry.after_threat = "fight", True


def settle_entry(desk: PaperDesk) -> None:
    if desk.entry and (slip := desk.entry.slip()):
        desk.note(slip)
        _show_verdict(desk)


def correct_entry(desk: PaperDesk) -> None:
    """From the verdict: take it back, and open what was entered."""
    count = len(desk.running.slips)
    if desk.entry and desk.window.is_on_top(PaperPanels.paper_verdict):
        desk.strike_out(count - 1, count)
        desk.window.open_alone(PaperPanels.paper_entry)


def _show_verdict(desk: PaperDesk) -> None:
    desk.window.open_alone(PaperPanels.paper_verdict)
