"""What happened on the network that the app has to act on, or tell its player."""

from dataclasses import dataclass

from holdout.engine.errors import Refusal
from holdout.network.messages import BareMessage, Proposal, SealedWhisper, Vote
from holdout.network.transport.link import Link


class NetworkEvent:
    pass


class Knocked(NetworkEvent):
    """A newcomer waits for the host's player."""


@dataclass
class GuestJoined(NetworkEvent):
    """A meeting has brought the host this guest."""

    device: str
    returned: bool


@dataclass
class Left(NetworkEvent):
    """A guest has left this host's table, or been `removed` from it."""

    device: str
    name: str
    removed: bool


@dataclass
class Wished(NetworkEvent):
    """A guest wants something of the match that is being set up."""

    device: str
    message: BareMessage | Proposal | Vote


@dataclass
class Whispered(NetworkEvent):
    """A sealed whisper has come for this phone, or the receipt for one of its own."""

    message: SealedWhisper


class Welcomed(NetworkEvent):
    """This guest has a host."""


@dataclass
class TurnedAway(NetworkEvent):
    why: str
    for_good: bool
    """By this guest's own host, not by one that it asked to join."""


@dataclass
class InvitationUsed(NetworkEvent):
    """The host's code that this guest was showing is spent."""

    trouble: str | None


@dataclass
class JoinFailed(NetworkEvent):
    link: Link


@dataclass
class BadLink(NetworkEvent):
    """The link was closed for what came over it."""

    link: Link
    refusal: Refusal


@dataclass
class MoveAnswered(NetworkEvent):
    """The host has taken this guest's move or look, or refused it."""

    refusal: Refusal | None


class MetCandidate(NetworkEvent):
    """The code that this guest scanned was of another guest, who asks to be the host."""


class MetRemoved(NetworkEvent):
    """The code that this guest scanned was of a phone that has been removed from the table."""


class HostWasRemoved(NetworkEvent):
    """This guest had followed a phone that turns out to have been removed before it took over."""


@dataclass
class MetOtherVersion(NetworkEvent):
    """A phone that called this host has an app of another protocol."""

    name: str
    newer: bool


class MetOldHost(NetworkEvent):
    """The code that this guest scanned was of a host that has been replaced."""


@dataclass
class Superseded(NetworkEvent):
    """This host has been replaced."""

    host: str
    term: int
