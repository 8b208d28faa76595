"""A match comes on screen: from this device's storage, or from a file."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Unpack

from holdout.engine.errors import Refusal
from holdout.engine.record import Record
from holdout.engine.saves import identity
from holdout.games import GAMES
from holdout.table.journal import reopen
from holdout_web.app.phone import Phone
from holdout_web.device.uploads import Upload, contents
from holdout_web.features.library.actions import open_match
from holdout_web.features.library.files import table_from_file
from holdout_web.features.linking.upkeep import resume_as_guest, resume_as_host
from holdout_web.features.linking.visiting import GUEST_PREFIX
from holdout_web.features.play.sitting import Hosting
from holdout_web.features.replay.actions import watch


def resume_match(phone: Phone, match: str, rows: Mapping[str, object] | None) -> None:
    window = phone.device.window
    if window.route == "resuming":
        window.go("home")
    if rows is None:
        raise Refusal("storage_is_refused")
    if match.startswith(GUEST_PREFIX):
        resume_as_guest(phone.linking, rows)
        return
    found, summary = reopen(rows, GAMES), phone.library.shelf.get(match)
    if summary and summary.get("watched"):
        watch(phone.replays, match, found.record)
        return
    table = found.table(match)
    resume_as_host(phone.linking, table, found.extras)
    phone.play.sit_down(Hosting(table, found.journal))
    if found.damaged:
        window.say(window.t("save-was-repaired"))


def import_match(phone: Phone, **file: Unpack[Upload]) -> None:
    library, table = phone.library, table_from_file(phone.device.t, contents(file))
    if copy := next(iter(library.copies_of(identity(table.record.setup))), None):
        library.arriving = table
        phone.device.effects.read(f"match/{copy}/", "compare_with_file", match=copy)
    else:
        phone.play.begin(table)


def compare_with_file(phone: Phone, match: str, rows: Mapping[str, object] | None) -> None:
    """The file's match is here already. A file that has come further takes the copy's place."""
    library, window = phone.library, phone.device.window
    table, library.arriving = library.arriving, None
    if not table:
        return
    outcome = "beside"
    with suppress(Refusal):  # A damaged copy stays as it is.
        outcome = _compare(reopen(rows or {}, GAMES).record, table.record)
    if outcome == "same":
        open_match(library, match)
    else:
        if outcome == "further":
            library.delete(match)
        phone.play.begin(table)
    window.say(window.t(f"imported-{outcome}"))


def _compare(stored: Record, file: Record) -> str:
    ours, theirs = ([e.step for e in each.entries if "move" in e.step] for each in (stored, file))
    if ours != theirs[: len(ours)]:
        return "beside"
    ahead = len(theirs) > len(ours) or file.state.now > stored.state.now
    return "further" if ahead else "same"
