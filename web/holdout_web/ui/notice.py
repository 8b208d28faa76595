"""Something to tell the player. The screen has one strip for all of them: see `app/strip.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto

from holdout_web.ui.html import Attribute, Node


class Rank(IntEnum):
    """Most urgent first. Those up to `HALT` stay in sight above an open sheet."""

    UNDO = auto()
    """A move is about to go, and can still be called off."""
    REPLY = auto()
    """The app's own message, such as why a tap was refused."""
    FAULT = auto()
    CALL = auto()
    """A question waits under the open sheet."""
    MEANWHILE = auto()
    """What has befallen the player since the sheet was opened."""
    WORD = auto()
    """Someone has spoken to the player, and waits for the answer."""
    HEARD = auto()
    """Talk that needs no answer."""
    HALT = auto()
    """The game cannot go on as it is: a pause, a lost link, someone at the door."""
    NEWS = auto()
    """What befell the phone while nobody may have been looking. It stays until a tap."""
    DUE = auto()
    """A word that can be kept, claimed or broken now."""
    AFOOT = auto()
    """What others are doing that the player is waiting on."""
    STATE = auto()
    """How the device or its table stands."""
    HINT = auto()
    CUE = auto()
    """What the player might want to ask for."""
    ECHO = auto()
    """A move is on its way to the host. Once it is late, it replaces any after `HALT`."""


@dataclass(frozen=True)
class Notice:
    rank: Rank
    text: str
    picture: str | None = None
    actions: Node = None
    tone: str = ""
    """Its classes, such as `alarm`."""
    attrs: Mapping[str, Attribute] = field(default_factory=dict)
    on_sight: Callable[[], None] | None = None
    """Called after each drawing in which it is not waiting behind another."""
