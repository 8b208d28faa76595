"""Opening, deleting and exporting stored matches."""

from collections.abc import Mapping
from functools import partial

from holdout.engine.errors import Refusal
from holdout.games import GAMES
from holdout.runner.journal import reopen
from holdout_web.features.library.files import download
from holdout_web.features.library.state import Library
from holdout_web.features.library.titles import progress, title, titles_of
from holdout_web.ui.requests import Requests


def open_match(library: Library, match: str) -> None:
    # Take the match from any other tab before reading it, so that its last move is in the rows.
    library.device.effects.own(match)
    library.device.effects.read(f"match/{match}/", Requests.match_read, match=match)


def delete_match(library: Library, match: str) -> None:
    t, summary = library.t, library.latest_first().get(match)
    about = f". {progress(library, summary)}" if summary else ""
    question = t("delete-question", match=titles_of(library).get(match, "") + about)
    library.window.ask(question, partial(_delete, library, match), t("delete"))


def forget_wins(library: Library) -> None:
    t = library.t
    library.window.ask(t("wins-forget-question"), library.forget_wins, t("delete"))


def remove_result(library: Library, match: str) -> None:
    if won := library.wins.get(match):
        t, words = library.t, f"{title(library.device, won)}. {progress(library, won)}"
        question = t("results.remove-question", match=words)
        library.window.ask(question, partial(library.remove_win, match), t("delete"))


def restore_result(library: Library, match: str) -> None:
    if match in library.wins:
        library.restore_win(match)


def export_stored(library: Library, match: str) -> None:
    library.device.effects.own(match)  # Its story may gain a line, which no other tab must undo.
    library.device.effects.read(f"match/{match}/", export_rows, match=match)


def export_rows(library: Library, match: str, rows: Mapping[str, object] | None) -> None:
    library.device.effects.own(None)
    found = reopen(rows or {}, GAMES)
    runner, length = found.runner(match), len(found.record.entries)
    if runner.seats.owners():
        raise Refusal("others_hold_cards")
    download(library.device, runner)
    if len(runner.record.entries) > length and (summary := library.shelf.get(match)):
        library.store(match, found.journal.rows(runner, found.extras), summary)


def _delete(library: Library, match: str) -> None:
    library.delete(match)
    library.whispers.forget_all_but({s.get("identity") for s in library.latest_first().values()})
