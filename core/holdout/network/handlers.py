"""The form of the table by which a host or a guest finds a message's handler."""

from collections.abc import Callable
from typing import Any, NamedTuple

from holdout.network.transport.link import Link


class Handler(NamedTuple):
    take: Callable[[Link, Any], None]
    """It is given the link that the message came over, and the message."""
    from_anyone: bool = False
    """Otherwise the message is taken only over a link between a guest and its host."""


def ignore(link: Link, message: object) -> None:
    """For a message that was sent just before the two phones' parts changed."""
