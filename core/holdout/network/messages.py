"""The shape of every message, by who may send it. Anything else closes the link.

A new message is a class here, a member of `Message`, and a row in its receiver's table of handlers.
"""

import secrets
from typing import Annotated, Literal, NotRequired, cast, get_args

from holdout.engine.errors import Refusal, bad_field
from holdout.engine.files.saves import STEP_LIMIT
from holdout.engine.game import Pack
from holdout.engine.people import PersonId
from holdout.engine.validation import Limits, Opaque, Strict, validate
from holdout.engine.views import Move
from holdout.games import GAMES
from holdout.runner.news import DeviceView, Seat, Seats, StoryPart, Token, viewer_key

PROTOCOL = 5
"""Raise it when a code, a message or a view changes so that an older app could not follow."""
OTHER_VERSION = ("update_this_phone", "update_other_phone")
"""The refusals of another protocol."""
PHONE_LIMIT = max(game.most_seats() for game in GAMES.values()) + 2
"""One for every seat, a host that has none, and a public screen."""
_LISTED = 2 * PHONE_LIMIT
"""The longest list of phones in a message. It may name some that have gone, or two keys of each."""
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
Tokens = Annotated[list[Token], Limits(max_length=_LISTED)]
Items = Annotated[list[str], Limits(max_length=STEP_LIMIT)]
"""Of a sealed copy."""
Face = Annotated[int, Limits(ge=0, lt=256)]
Change = Annotated[dict[Token, bool | int | Tokens | None], Limits(max_length=64)]
"""Options and their values, which the game's own list has yet to check."""
Rules = Annotated[dict[Token, Count], Limits(max_length=64)]
"""By game, the latest version of its rules that a phone's app has."""
Proofs = Annotated[dict[Token, Token], Limits(max_length=_LISTED)]
"""By device."""
_Envelope = Annotated[str, Limits(pattern="^([0-9a-f]{2}){0,200}$")]
Envelopes = Annotated[dict[Token, _Envelope], Limits(max_length=_LISTED)]
_Key = Annotated[str, Limits(pattern="^[0-9a-f]{32}$")]
_HeldShare = Annotated[tuple[Text, Token, Text], Limits(strict=False)]
_TappedMove = Annotated[tuple[Seat | None, Annotated[Move, Opaque], object], Limits(strict=False)]


# Guest to host.


class Profile(Strict):
    name: Text
    face: Face | None
    screen: bool
    id: NotRequired[PersonId]
    """Of the phone's owner, as a person."""


class Hello(Strict):
    type: Literal["hello"]
    protocol: Count
    rules: Rules
    device: Token
    person: Profile
    proofs: Tokens
    """One for each key that the host may have for this phone."""
    new: bool
    """It has no place at this table to lose, and would take a key from any host."""
    key: NotRequired[_Key]
    """At a door a newcomer brings its own, so that it is known even if its welcome is lost."""


class Introduction(Strict):
    type: Literal["introduction"]
    person: Profile


class Supersede(Strict):
    """To a host that has been replaced."""

    type: Literal["superseded"]
    device: Token
    proofs: Tokens
    host: Token
    term: Count


class KeyReceipt(Strict):
    type: Literal["key_receipt"]
    proof: Token


class BareMessage(Strict):
    """To leave, to have back the seats that a bot is minding, or to take the row of one's name."""

    type: Literal["goodbye", "reclaim", "that_is_me"]


class Proposal(Strict):
    type: Literal["proposal"]
    change: Change
    preset: Token | None
    wording: NotRequired[Text]
    """Of a rule in the proposer's own words."""


class Vote(Strict):
    type: Literal["vote"]
    ballot: Count
    aye: bool


class MoveRequest(Strict):
    """One tap's moves. `number` counts them within a `run` of the guest's page."""

    type: Literal["move"]
    run: Token
    number: Count
    match: Token
    tapped: Annotated[list[_TappedMove], Limits(min_length=1, max_length=32)]
    viewer: Seat | None
    pin: Token | None


class Look(Strict):
    type: Literal["look"]
    number: Count
    seat: Seat | None
    pin: Token | None


class Permission(Strict):
    """The answer to a `PermissionRequest`."""

    type: Literal["permission"]
    id: Token
    granted: bool


class OpenedElsewhere(Strict):
    """This phone once ran the match of this `identity`, and opened these seats' cards unasked."""

    type: Literal["opened_elsewhere"]
    identity: Token
    seats: Seats


class WhisperKey(Strict):
    type: Literal["whisper_key"]
    public: Text


class Invite(Strict):
    type: Literal["invite"]


class CodeReply(Strict):
    type: Literal["reply"]
    code: Text


class Pledge(Strict):
    type: Literal["pledge"]
    round: Token
    pledge: Token


class Reveal(Strict):
    type: Literal["reveal"]
    round: Token
    secret: Token


# Host to guest.


class Greeting(Strict):
    type: Literal["greeting"]
    table: Token
    term: Count
    protocol: Count


Rebuff = Literal[
    "declined", "table_is_full", "door_is_closed", "link_is_replaced", "unproven",
    "removed", "left", "table_is_closed",
]  # fmt: skip
"""`unproven`: the two phones have no key in common."""
FOR_GOOD = ("removed", "left", "table_is_closed")


class TurnAway(Strict):
    type: Literal["turned_away"]
    why: Rebuff
    proof: Token | None


class NewKey(Strict):
    type: Literal["new_key"]
    key: _Key


class Lifelines(Strict):
    """As in `Membership`."""

    type: Literal["lifelines"]
    relays: Annotated[list[Annotated[str, Limits(pattern=RELAY)]], Limits(max_length=RELAY_LIMIT)]
    heirs: Proofs
    tickets: Proofs
    removed: Annotated[dict[Token, Proofs], Limits(max_length=_LISTED)]
    settled: Token | None
    """Made with the guest's key, once no host could have any earlier one."""


class Knocking(Strict):
    """The host's player has been asked."""

    type: Literal["knocking"]
    digits: bool


class SteppedDown(Strict):
    type: Literal["stepped_down"]


class Welcome(Strict):
    type: Literal["welcome"]
    key: Token | None
    proof: Token
    host: Token


class RosterLine(Profile):
    device: Token
    status: Status
    relayed: NotRequired[bool]
    seats: NotRequired[Seats]
    """Those that people play on it, in the host's open match."""
    whisper_key: NotRequired[Text]
    rules: NotRequired[Rules]
    gone: NotRequired[bool]
    """It was the host, the table went on without it, and it has not been back."""


class LobbyRow(Strict):
    """`level` is a bot's. A row that is its device's `own` is the person who joined with it."""

    name: Text
    level: Text
    device: Token
    own: bool


class RulesVote(Strict):
    """A vote on the rules. It stays when it is `over`, so that everyone learns how it went."""

    number: Count
    change: Change
    preset: Token | None
    wording: NotRequired[Text]
    proposer: Text
    ayes: Annotated[list[Text], Limits(max_length=64)]
    noes: Annotated[list[Text], Limits(max_length=64)]
    """These two list voters as `Draft.voters` does."""
    over: bool


class Lobby(Strict):
    """The match that is being set up."""

    game: Token
    rows: Annotated[list[LobbyRow], Limits(max_length=64)]
    options: Change
    own_rules: NotRequired[Annotated[list[Text], Limits(max_length=64)]]
    own_cards: bool
    organiser_decides: bool
    motion: RulesVote | None


class Departed(Strict):
    device: Token
    removed: bool


class Roster(Strict):
    """`match` is the one that the host has open."""

    type: Literal["roster"]
    members: Annotated[list[RosterLine], Limits(max_length=_LISTED)]
    match: Token | None
    lobby: Lobby | None
    way_in: Annotated[str, Limits(max_length=2000)] | None
    """What a newcomer should scan: the fragment of the table's link, or a pairing code."""
    departed: Annotated[list[Departed], Limits(max_length=_LISTED)]
    """The latest phones to have left or been removed."""
    rules: Rules
    """Those that the open match is played under."""


class MatchBegins(Strict):
    type: Literal["match"]
    match: Token
    identity: Token
    game: Token
    pack: Annotated[Pack, Opaque] | None
    round: Token | None


class NewsPatch(Strict):
    """`patch` brings the guest's `DeviceView` up to date."""

    type: Literal["news"]
    patch: object
    stories: Annotated[dict[Token, StoryPart], Limits(max_length=66)]
    now: Count


class MoveResult(Strict):
    """The answer to a `MoveRequest`. A `code` is a refusal's."""

    type: Literal["move_result"]
    number: Count
    code: Text | None
    rule: Text | None
    details: dict[str, object]


class Looked(Strict):
    """The answer to a `Look`. A `code` is a refusal's."""

    type: Literal["looked"]
    number: Count
    code: Token | None


Purpose = Literal["seat", "one_phone", "file"]


class PermissionRequest(Strict):
    """The host wants to do something that would show these seats' secrets. No `id` withdraws it."""

    type: Literal["permission_request"]
    id: Token | None
    purpose: Purpose
    seats: Seats
    device: Token
    """The phone that would have them."""


class InvitationCode(Strict):
    type: Literal["invitation"]
    code: Text


class InvitationSpent(Strict):
    type: Literal["invitation_used"]
    trouble: Token | None


class CallPledges(Strict):
    type: Literal["call_pledges"]
    round: Token


class Pledges(Strict):
    type: Literal["pledges"]
    round: Token
    pledges: Tokens
    terms: Token


class FinalRecord(Strict):
    """The whole match as a replay link, and the secrets that made its seed."""

    type: Literal["record"]
    link: str
    secrets: Tokens


class Share(Strict):
    type: Literal["share"]
    epoch: Token | None
    share: Text
    threshold: Count
    holders: Tokens
    envelopes: Envelopes


class CopyItems(Strict):
    type: Literal["copy"]
    edition: Count
    start: Count
    items: Items


# Any way round.


class Heed(Strict):
    type: Literal["attention"]
    attention: Attention


class LinkCode(Strict):
    """For another link between the same two phones."""

    type: Literal["spare", "direct"]
    code: Text


class Forwarded(Strict):
    """A pairing code or a short word, which guests pass on between phones that have no link."""

    type: Literal["forwarded"]
    id: Token
    sender: Token
    to: Token
    subject: Token
    code: Text
    proof: Token | None


class SealedWhisper(Strict):
    """Between any two phones, by way of the host. With no `sealed` text it is the receipt."""

    type: Literal["whisper"]
    sender: Token
    to: Token
    id: Token
    sealed: Annotated[str, Limits(pattern="^[A-Za-z0-9+/=]*$", max_length=3_000)]


class Leaving(Strict):
    """The guest `device` has left. Other guests carry that to the host, without the last three."""

    type: Literal["leaving"]
    device: Token
    proofs: Tokens
    tickets: Tokens
    epoch: Text
    share: Text


class Removal(Strict):
    """The host's word that `device` was removed, with a proof for each phone that may not know."""

    type: Literal["removal"]
    device: Token
    proofs: Proofs


# Guest to guest, when the host is gone.


class Voter(Strict):
    """To a candidate, who answers with its `Credentials`."""

    type: Literal["voter"]
    device: Token
    tickets: Tokens


class Credentials(Strict):
    """The last three are of the latest sealed copy that the candidate knows of."""

    type: Literal["credentials"]
    name: Text
    tickets: Tokens
    epoch: Token
    age: Annotated[list[Count], Limits(max_length=3)]
    envelope: _Envelope


class OfferedCopy(Strict):
    epoch: Token
    threshold: Count
    holders: Tokens
    edition: Count
    items: Items
    term: Count
    envelopes: Envelopes


class Consent(Strict):
    """It has a `copy` only if that is later than the candidate's."""

    type: Literal["consent"]
    copy: OfferedCopy | None
    shares: Annotated[list[_HeldShare], Limits(max_length=2 * _LISTED)]
    """Each with its epoch and its holder."""


Message = (
    Hello | Introduction | Supersede | BareMessage | Proposal | Vote | MoveRequest | Look | Invite
    | CodeReply | Pledge | Reveal | Permission | OpenedElsewhere | WhisperKey
    | Greeting | TurnAway | Knocking | SteppedDown | Welcome | Roster | MatchBegins | NewsPatch
    | MoveResult | Looked | InvitationCode | InvitationSpent | CallPledges | Pledges | FinalRecord
    | Share | CopyItems | Lifelines | PermissionRequest
    | NewKey | KeyReceipt | Leaving | Removal
    | Heed | LinkCode | Forwarded | SealedWhisper | Voter | Credentials | Consent
)  # fmt: skip

_SHAPES = {
    name: shape for shape in get_args(Message) for name in get_args(shape.__annotations__["type"])
}


def own_rules() -> Rules:
    return {game.id: game.rules_version for game in GAMES.values()}


def forwarded(sender: str, to: str, subject: str, code: str, proof: str | None) -> Forwarded:
    """With a fresh id, by which phones know one that they have passed on already."""
    return {
        "type": "forwarded",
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
    if name in ("greeting", "hello"):
        _check_protocol(cast(dict[str, object], message))
    return validate(_SHAPES[name], message)


def _check_protocol(message: dict[str, object]) -> None:
    """It comes before the shape, which may differ. The refusal says who a hello was from."""
    theirs = message.get("protocol")
    if isinstance(theirs, int) and theirs != PROTOCOL:
        person = message.get("person")
        name = cast(dict[str, object], person).get("name") if isinstance(person, dict) else None
        code = "update_this_phone" if theirs > PROTOCOL else "update_other_phone"
        raise Refusal(code, device=str(message.get("device"))[:64], name=str(name or "")[:200])


def check_device_view(shown: DeviceView) -> DeviceView:
    """What a patch has made of the guest's picture of the table."""
    validate(DeviceView, shown)
    common = {"names", "options", "moves", "result", "prompt", "asked", "waiting"}
    needed = [None, shown["in_hand"]] if shown["shared"] else shown["seats"] or [None]
    if any(not common <= set(shown["views"].get(viewer_key(seat), ())) for seat in needed):
        raise bad_field("views", "view_missing")
    return shown
