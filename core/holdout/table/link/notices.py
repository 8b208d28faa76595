"""What a station has to tell its player."""

from dataclasses import dataclass

from holdout.engine.errors import Refusal
from holdout.table.link.link import Link
from holdout.table.link.messages import Proposal, Request, SealedWhisper, Vote


class Notice:
    pass


class Knocked(Notice):
    """A newcomer waits for the host's player."""


@dataclass
class Joined(Notice):
    """A meeting has brought the host this guest."""

    device: str
    returned: bool


@dataclass
class Left(Notice):
    name: str


@dataclass
class Wished(Notice):
    """A guest wants something of the match that is being set up."""

    device: str
    message: Request | Proposal | Vote


@dataclass
class Whispered(Notice):
    """A sealed whisper has come for this phone, or the receipt for one of its own."""

    message: SealedWhisper


class Welcomed(Notice):
    """This guest has a host."""


@dataclass
class TurnedAway(Notice):
    why: str
    for_good: bool
    """By this guest's own host, not by one that it asked to join."""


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


@dataclass
class Superseded(Notice):
    """This host has been replaced."""

    host: str
    term: int
