"""Finding the files that go into a release."""

from pathlib import Path


def source_files(folder: Path, *endings: str) -> list[Path]:
    """In order, and without what systems and editors leave about: `.DS_Store`, `._icon.png`."""
    found = (path for path in folder.rglob("*") if path.name.endswith(endings))
    return sorted(
        p for p in found if not any(part[0] == "." for part in p.relative_to(folder).parts)
    )
