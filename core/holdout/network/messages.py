"""The shape of every message, by who may send it. Anything else closes the link.

A new message is a class here, a member of `Message`, and a row in its receiver's table of routes.
"""

import secrets
from typing import Annotated, Literal, NotRequired, get_args

from typing_extensions import TypedDict

from holdout.engine.errors import Refusal, bad_field
from holdout.engine.game import Pack
from holdout.engine.saves import STEP_LIMIT
from holdout.engine.validation import STRICT, Limits, Opaque, validate
from holdout.engine.views import Move
from holdout.table.news import DeviceView, Seat, Seats, StoryPart, Word, viewer_key

PROTOCOL = 4
"""Raise it when a code, a message or a view changes so that an older app could not follow."""
RELAY_LIMIT = 5
RELAY = (
    r"^(wss://([a-zA-Z0-9._-]{1,32}:[a-zA-Z0-9._-]{1,32}@)?[a-zA-Z0-9.-]{1,64}"
    r"|ws://(localhost|127\.0\.0\.1))(:[0-9]{1,5})?(/[a-zA-Z0-9/._-]{0,32})?$"
)
"""A relay's address. A page on HTTPS may open a plain WebSocket only to its own machine."""
GUEST_LIMIT = 64_000
"""The longest message that a host takes."""
HOST_LIMIT = 8_000_000
"""The longest that a guest takes: a whole story, or a sealed copy of the match."""

Text = Annotated[str, Limits(max_length=400)]
Count = Annotated[int, Limits(ge=0, lt=2**53)]
Attention = Literal["here", "elsewhere", "asleep"]
"""A phone's player has the table's match before them, or another page of the app, or neither."""
Status = Literal[Attention, "lost"]
"""A `lost` phone has closed its link, as a reload does."""
Words = Annotated[list[Word], Limits(max_length=64)]
Items = Annotated[list[str], Limits(max_length=STEP_LIMIT)]
"""Of a sealed copy."""
Face = Annotated[int, Limits(ge=0, lt=256)]
Change = Annotated[dict[Word, bool | int | Words | None], Limits(max_length=64)]
"""Options and their values, which the game's own list has yet to check."""
_Claim = Annotated[tuple[Seat | None, Annotated[Move, Opaque], object], Limits(strict=False)]


class _Strict(TypedDict):
    __pydantic_config__ = STRICT  # pyright: ignore[reportGeneralTypeIssues]


# Guest to host.


class Person(_Strict):
    name: Text
    face: Face | None
    screen: bool


class Hello(_Strict):
    type: Literal["hello"]
    device: Word
    person: Person
    proof: Word | None
    key: NotRequired[Annotated[str, Limits(pattern="^[0-9a-f]{32}$")]]
    """At a door a newcomer brings its own, so that it is known even if its welcome is lost."""


class Introduction(_Strict):
    type: Literal["introduction"]
    person: Person


class Supersede(_Strict):
    """To a host that has been replaced."""

    type: Literal["superseded"]
    device: Word
    proof: Word
    host: Word
    term: Count


class Request(_Strict):
    """To leave, to have back the seats that a bot is minding, or to take the row of one's name."""

    type: Literal["goodbye", "reclaim", "that_is_me"]


class Proposal(_Strict):
    type: Literal["proposal"]
    change: Change
    preset: Word | None


class Vote(_Strict):
    type: Literal["vote"]
    ballot: Count
    aye: bool


class Tap(_Strict):
    """One tap's moves. `number` counts them within a `run` of the guest's page."""

    type: Literal["move"]
    run: Word
    number: Count
    match: Word
    claims: Annotated[list[_Claim], Limits(min_length=1, max_length=32)]
    viewer: Seat | None
    pin: Word | None


class Look(_Strict):
    type: Literal["look"]
    number: Count
    seat: Seat | None
    pin: Word | None


class Permission(_Strict):
    """The answer to a `PermissionRequest`."""

    type: Literal["permission"]
    id: Word
    granted: bool


class OpenedElsewhere(_Strict):
    """This phone once ran the match of this `identity`, and opened these seats' cards unasked."""

    type: Literal["opened_elsewhere"]
    identity: Word
    seats: Seats


class WhisperKey(_Strict):
    type: Literal["whisper_key"]
    public: Text


class Invite(_Strict):
    type: Literal["invite"]


class Reply(_Strict):
    type: Literal["reply"]
    code: Text


class Pledge(_Strict):
    type: Literal["pledge"]
    round: Word
    pledge: Word


class Reveal(_Strict):
    type: Literal["reveal"]
    round: Word
    secret: Word


# Host to guest.


class Greeting(_Strict):
    type: Literal["greeting"]
    circle: Word
    term: Count
    protocol: NotRequired[Count]
    """Through the relays, where no code has told it."""


Rebuff = Literal[
    "declined", "table_is_full", "table_is_closed", "door_is_closed", "link_is_replaced"
]


class TurnAway(_Strict):
    type: Literal["turned_away"]
    why: Rebuff


class Lifelines(_Strict):
    """As in `Membership`."""

    type: Literal["lifelines"]
    relays: Annotated[list[Annotated[str, Limits(pattern=RELAY)]], Limits(max_length=RELAY_LIMIT)]
    heirs: Annotated[dict[Word, Word], Limits(max_length=32)]


class Knocking(_Strict):
    """The host's player has been asked."""

    type: Literal["knocking"]
    digits: bool


class SteppedDown(_Strict):
    type: Literal["stepped_down"]


class Welcome(_Strict):
    type: Literal["welcome"]
    key: Word | None
    proof: Word
    host: Word


class RosterLine(Person):
    device: Word
    status: Status
    relayed: NotRequired[bool]
    seats: NotRequired[Seats]
    """Those that people play on it, in the host's open match."""
    whisper_key: NotRequired[Text]


class LobbyRow(_Strict):
    """`level` is a bot's. A row that is its device's `own` is the person who joined with it."""

    name: Text
    level: Text
    device: Word
    own: bool


class Motion(_Strict):
    """A vote on the rules. It stays when it is `over`, so that everyone learns how it went."""

    number: Count
    change: Change
    preset: Word | None
    proposer: Text
    ayes: Annotated[list[Text], Limits(max_length=64)]
    noes: Annotated[list[Text], Limits(max_length=64)]
    over: bool


class Lobby(_Strict):
    """The match that is being set up."""

    game: Word
    rows: Annotated[list[LobbyRow], Limits(max_length=64)]
    options: Change
    own_cards: bool
    organiser_decides: bool
    motion: Motion | None


class Roster(_Strict):
    """`match` is the one that the host has open."""

    type: Literal["roster"]
    members: Annotated[list[RosterLine], Limits(max_length=32)]
    match: Word | None
    lobby: Lobby | None


class MatchBegins(_Strict):
    type: Literal["match"]
    match: Word
    identity: Word
    game: Word
    pack: Annotated[Pack, Opaque] | None
    round: Word | None


class NewsPatch(_Strict):
    """`sight` is a patch of the guest's `DeviceView`."""

    type: Literal["news"]
    sight: object
    stories: Annotated[dict[Word, StoryPart], Limits(max_length=66)]
    now: Count


class Verdict(_Strict):
    """The answer to a `Tap`. A `code` is a refusal's."""

    type: Literal["verdict"]
    number: Count
    code: Text | None
    rule: Text | None
    details: dict[str, object]


class Looked(_Strict):
    """The answer to a `Look`. A `code` is a refusal's."""

    type: Literal["looked"]
    number: Count
    code: Word | None


Purpose = Literal["seat", "one_phone", "file"]


class PermissionRequest(_Strict):
    """The host wants to do something that would show these seats' secrets. No `id` withdraws it."""

    type: Literal["permission_request"]
    id: Word | None
    purpose: Purpose
    seats: Seats
    device: Word
    """The phone that would have them."""


class InvitationCode(_Strict):
    type: Literal["invitation"]
    code: Text


class InvitationSpent(_Strict):
    type: Literal["invitation_used"]
    trouble: Word | None


class CallPledges(_Strict):
    type: Literal["call_pledges"]
    round: Word


class Pledges(_Strict):
    type: Literal["pledges"]
    round: Word
    pledges: Words
    terms: Word


class Ending(_Strict):
    """The whole match as a replay link, and the secrets that made its seed."""

    type: Literal["record"]
    link: str
    secrets: Words


class Share(_Strict):
    type: Literal["share"]
    epoch: Word | None
    share: Text
    threshold: Count
    holders: Words


class CopyItems(_Strict):
    type: Literal["copy"]
    edition: Count
    start: Count
    items: Items


# Any way round.


class Heed(_Strict):
    type: Literal["attention"]
    attention: Attention


class LinkCode(_Strict):
    """For another link between the same two phones."""

    type: Literal["spare", "direct"]
    code: Text


class Forwarded(_Strict):
    """A pairing code or a short word, which guests pass on between phones that have no link."""

    type: Literal["relay"]
    id: Word
    sender: Word
    to: Word
    subject: Word
    code: Text
    proof: Word | None


class SealedWhisper(_Strict):
    """Between any two phones, by way of the host. With no `sealed` text it is the receipt."""

    type: Literal["whisper"]
    sender: Word
    to: Word
    id: Word
    sealed: Annotated[str, Limits(pattern="^[A-Za-z0-9+/=]*$", max_length=3_000)]


# Guest to guest, when the host is gone.


class Consent(_Strict):
    type: Literal["consent"]
    device: Word
    epoch: Word
    share: Text
    threshold: Count
    edition: Count
    items: Items


Message = (
    Hello | Introduction | Supersede | Request | Proposal | Vote | Tap | Look | Invite | Reply
    | Pledge | Reveal | Permission | OpenedElsewhere | WhisperKey
    | Greeting | TurnAway | Knocking | SteppedDown | Welcome | Roster | MatchBegins | NewsPatch
    | Verdict | Looked | InvitationCode | InvitationSpent | CallPledges | Pledges | Ending | Share
    | CopyItems | Lifelines | PermissionRequest
    | Heed | LinkCode | Forwarded | SealedWhisper | Consent
)  # fmt: skip

_SHAPES = {
    name: shape for shape in get_args(Message) for name in get_args(shape.__annotations__["type"])
}


def forwarded(sender: str, to: str, subject: str, code: str, proof: str | None) -> Forwarded:
    """With a fresh id, by which phones know one that they have passed on already."""
    return {
        "type": "relay",
        "id": secrets.token_hex(6),
        "sender": sender,
        "to": to,
        "subject": subject,
        "code": code,
        "proof": proof,
    }


def check_message(message: object) -> Message:
    name = message.get("type") if isinstance(message, dict) else None
    if not isinstance(name, str) or name not in _SHAPES:
        raise bad_field("type", "unknown_message")
    theirs = message.get("protocol") if isinstance(message, dict) else None
    if name == "greeting" and isinstance(theirs, int) and theirs != PROTOCOL:
        raise Refusal("update_this_phone" if theirs > PROTOCOL else "update_other_phone")
    return validate(_SHAPES[name], message)


def check_device_view(shown: DeviceView) -> DeviceView:
    """What a patch has made of the guest's picture of the table."""
    validate(DeviceView, shown)
    common = {"names", "options", "moves", "result", "prompt", "asked", "waiting"}
    needed = [None, shown["holder"]] if shown["shared"] else shown["seats"] or [None]
    if any(not common <= set(shown["views"].get(viewer_key(seat), ())) for seat in needed):
        raise bad_field("views", "view_missing")
    return shown
