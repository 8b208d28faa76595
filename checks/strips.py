"""Each scene of a gallery as a strip of frames, for a person to look at as an animator would."""

from collections.abc import Iterator

from checks.contact_sheets import draw_sheets
from drivers.stage import Stage

FRAMES = (0.05, 0.17, 0.3, 0.43, 0.6, 0.95)
"""Of a scene's length. The movement is at the start, and the rest is for reading."""


def _strip(stage: Stage, label: str, name: str) -> Iterator[tuple[str, bytes]]:
    length = stage.scene_length()
    for part in FRAMES:
        yield f"{name}, {part * length / 1000:.2f} s", stage.frame(part * length)


draw_sheets("strips", __doc__, _strip, having='class="scene"', moving=True)
