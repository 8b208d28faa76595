"""What a pack changes, in words: for the app and for `holdout check`."""

from collections.abc import Sequence

from holdout.engine.pack_changes import ListChange
from holdout_web.i18n.wording import Texts

_ROWS_NAMED = 8


def word_change(t: Texts, change: ListChange) -> str:
    counts = {"changed": change.changed, "added": change.added, "removed": change.removed}
    parts = [t(f"pack-change.{what}", count=count) for what, count in counts.items() if count]
    return t("pack-change", list=change.name, count=change.after, parts=", ".join(parts))


def word_warnings(t: Texts, changes: Sequence[ListChange], skipped: Sequence[int]) -> list[str]:
    warnings = [
        t("pack-shrunk", list=change.name, before=change.before, after=change.after)
        for change in changes
        if change.after < change.before
    ]
    if garbled := sum(change.garbled for change in changes):
        warnings.append(t("pack-garbled", count=garbled))
    if skipped:
        rows = ", ".join(map(str, skipped[:_ROWS_NAMED])) + "…" * (len(skipped) > _ROWS_NAMED)
        warnings.append(t("pack-skipped", count=len(skipped), rows=rows))
    return warnings
