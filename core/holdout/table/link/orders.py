"""What a station asks of the browser, which has the network and the ciphers."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class LinkOrder(TypedDict):
    order: Literal["offer", "answer", "accept", "listen", "ring", "send", "close"]
    """`accept` may be repeated, to try again. `listen` and `ring` are for a window's two ends."""
    link: int
    sdp: NotRequired[str]
    """The other end's description, for `answer` and `accept`."""
    frames: NotRequired[list[str]]


class Forge(TypedDict):
    """Make a key, and split it into `count` shares."""

    vault: Literal["forge"]
    epoch: str
    count: int
    threshold: int


class Seal(TypedDict):
    vault: Literal["seal"]
    key: str
    label: str
    item: str


class Open(TypedDict):
    vault: Literal["open"]
    shares: list[str]
    labels: list[str]
    items: list[str]


VaultOrder = Forge | Seal | Open
