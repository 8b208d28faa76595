"""Contact sheets of every screen, in each size, language and theme, for a person to look at."""

from collections.abc import Iterator

from checks.contact_sheets import draw_sheets
from drivers.stage import Stage


def _still(stage: Stage, label: str, name: str) -> Iterator[tuple[str, bytes]]:
    yield name, stage.page.screenshot()
    for fault in stage.faults():
        print(f"{label}, {name}: {fault}")


draw_sheets("gallery", __doc__, _still)
