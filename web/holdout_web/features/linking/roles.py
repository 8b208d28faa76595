"""Where this phone stands towards a table: one value, which only `Linking.become` changes."""

from dataclasses import dataclass

from holdout.engine.errors import Refusal
from holdout.network.guest import Guest
from holdout.network.host import Host
from holdout_web.features.linking.joined_match import JoinedMatch


@dataclass(frozen=True)
class Alone:
    """It is at no table."""


@dataclass
class AsHost:
    host: Host
    minting: bool = False
    """A door's keys have been ordered."""


@dataclass
class Joining:
    """It has asked to join a table, and has not been let in yet."""

    guest: Guest


@dataclass
class AsGuest:
    """It belongs to a table, whether or not it reaches the host now.

    A guest that offers to take over stays one until the others agree: see `guest.election`.
    """

    guest: Guest
    last_match: str | None = None
    """The stored match in which it has its sealed copy."""
    attended: JoinedMatch | None = None
    """The table's match as it last had it open."""
    called_to: str | None = None
    """The host's open match, once it has been brought to that."""
    mismatch: Refusal | None = None
    """Its host answered, with another version of the app."""
    shown_request: str | None = None
    """The id of the host's question that is on its screen."""
    told_ballot: int = 0


Role = Alone | AsHost | Joining | AsGuest

TRANSITIONS: dict[type[Role], tuple[type[Role], ...]] = {
    Alone: (AsHost, Joining, AsGuest),  # It starts a table, asks to join one, or reopens one.
    AsHost: (AsGuest, Alone),  # A later host replaces it, or it closes the table.
    Joining: (AsGuest, Alone),  # It is let in, or it gives up.
    AsGuest: (AsHost, Alone),  # It takes over, or it leaves or is sent away.
}
