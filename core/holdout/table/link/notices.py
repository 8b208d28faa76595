"""What a station has to tell its player."""

from dataclasses import dataclass

from holdout.engine.errors import Refusal
from holdout.table.link.link import Link


class Notice:
    pass


class Knocked(Notice):
    """A newcomer waits for the host's player."""


@dataclass
class Joined(Notice):
    """The host has a guest on this link."""

    link: Link
    returned: bool


class Welcomed(Notice):
    """This guest has a host."""


@dataclass
class TurnedAway(Notice):
    why: str


@dataclass
class InvitationUsed(Notice):
    """The host's code that this guest was showing is spent."""

    trouble: str | None


@dataclass
class JoinFailed(Notice):
    link: Link


@dataclass
class BadLink(Notice):
    """The link was closed for what came over it."""

    link: Link
    refusal: Refusal


@dataclass
class Answered(Notice):
    """The host has taken this guest's move or look, or refused it."""

    refusal: Refusal | None


class MetCandidate(Notice):
    """The code that this guest scanned was of another guest, who asks to be the host."""


class MetOldHost(Notice):
    """The code that this guest scanned was of a host that has been replaced."""


class Superseded(Notice):
    """This host has been replaced."""
