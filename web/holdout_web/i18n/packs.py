"""What a pack file changes or has wrong, in words: for the app and for `holdout check`."""

from collections.abc import Sequence

from holdout.engine.files.pack_changes import ListChange
from holdout.engine.files.pack_findings import Findings
from holdout_web.i18n.refusals import word_refusal
from holdout_web.i18n.wording import Texts

_NAMED = 8


def word_change(t: Texts, change: ListChange) -> str:
    counts = {"changed": change.changed, "added": change.added, "removed": change.removed}
    parts = [t(f"pack-change.{what}", count=count) for what, count in counts.items() if count]
    return t("pack-change", list=change.name, count=change.after, parts=", ".join(parts))


def word_warnings(t: Texts, changes: Sequence[ListChange], findings: Findings) -> list[str]:
    warnings = [
        t("pack-shrunk", list=change.name, before=change.before, after=change.after)
        for change in changes
        if change.after < change.before
    ]
    if garbled := sum(change.garbled for change in changes):
        warnings.append(t("pack-garbled", count=garbled))
    return warnings + word_notes(t, findings)


def word_problems(t: Texts, findings: Findings) -> list[str]:
    """How many there are, then each of them."""
    count = t(
        "pack-problems.more" if findings.more else "pack-problems", count=len(findings.problems)
    )
    lines = [count, *(word_refusal(t, problem) for problem in findings.problems)]
    return [*lines, t("pack-letters-lost")] if findings.garbled else lines


def word_notes(t: Texts, findings: Findings) -> list[str]:
    """What the reader passed over."""
    notes = []
    if columns := [t("pack-unknown.name", name=name) for name in findings.unknown]:
        notes.append(t("pack-unknown", count=len(columns), columns=_first(columns)))
    if rows := findings.skipped:
        notes.append(t("pack-skipped", count=len(rows), rows=_first(rows)))
    return notes


def _first(items: Sequence[object]) -> str:
    return ", ".join(map(str, items[:_NAMED])) + "…" * (len(items) > _NAMED)
