"""Opening, deleting and exporting stored matches."""

from collections.abc import Mapping
from functools import partial

from holdout.games import GAMES
from holdout.table.journal import reopen
from holdout_web.features.library.files import download
from holdout_web.features.library.state import Library


def open_match(library: Library, match: str) -> None:
    # Take the match from any other tab before reading it, so that its last move is in the rows.
    library.device.effects.own(match)
    library.device.effects.read(f"match/{match}/", "match_read", match=match)


def delete_match(library: Library, match: str) -> None:
    t = library.t
    library.window.ask(t("delete-question"), partial(library.delete, match), t("delete"))


def forget_wins(library: Library) -> None:
    t = library.t
    library.window.ask(t("wins-forget-question"), library.forget_wins, t("delete"))


def export_stored(library: Library, match: str) -> None:
    library.device.effects.read(f"match/{match}/", "export_rows", match=match)


def export_rows(library: Library, match: str, rows: Mapping[str, object] | None) -> None:
    table = reopen(rows or {}, GAMES).table(match)
    table.record_time()
    download(library.device, table)
