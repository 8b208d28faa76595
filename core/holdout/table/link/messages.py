"""The shape of every message, by who may send it. Anything else closes the link."""

from functools import cache
from typing import Annotated, Any, Literal

from typing_extensions import TypedDict

from holdout.engine.errors import Refusal
from holdout.engine.validation import STRICT, validate

GUEST_LIMIT = 64_000
"""The longest message that a host takes."""
HOST_LIMIT = 8_000_000
"""The longest that a guest takes: a whole story, or a sealed copy of the match."""


@cache
def _shapes() -> dict[str, Any]:
    from pydantic import Field, with_config

    word: Any = Annotated[str, Field(pattern=r"^[0-9a-z_*-]{1,64}$")]
    text: Any = Annotated[str, Field(max_length=400)]
    count = Annotated[int, Field(ge=0, lt=2**53)]
    seat: Any = Annotated[int, Field(ge=0, lt=64)]
    seats = Annotated[list[seat], Field(max_length=64)]
    data: Any = dict[str, Any]

    def shape(name: str, /, **fields: Any) -> Any:
        return with_config(STRICT)(TypedDict(name, fields))  # pyright: ignore[reportArgumentType]

    claim = Annotated[tuple[seat | None, data, Any], Field(strict=False)]
    story = shape("story", start=count, events=list[data])
    member = shape("member", device=word, name=text, present=bool)
    messages: dict[str, dict[str, Any]] = {
        # Guest to host.
        "hello": {"device": word, "name": text, "proof": word | None},
        "superseded": {"device": word, "proof": word},
        "move": {
            "run": word,
            "number": count,
            "match": word,
            "claims": Annotated[list[claim], Field(min_length=1, max_length=32)],
            "viewer": seat | None,
        },
        "look": {"seat": seat | None},
        "invite": {},
        "reply": {"code": text},
        "pledge": {"round": word, "pledge": word},
        "reveal": {"round": word, "secret": word},
        # Host to guest.
        "greeting": {"circle": word, "term": count},
        "turned_away": {"why": Literal["declined", "table_is_full"]},
        "welcome": {"key": word | None, "proof": word, "host": word},
        "roster": {"members": Annotated[list[member], Field(max_length=32)], "game": word},
        "match": {"match": word, "game": word, "pack": data | None, "round": word | None},
        "news": {"sight": Any, "stories": dict[word, story], "now": count},
        "verdict": {"number": count, "code": text | None, "rule": text | None, "details": data},
        "invitation": {"code": text},
        "invitation_used": {"trouble": word | None},
        "call_pledges": {"round": word},
        "pledges": {"round": word, "pledges": list[word], "terms": word},
        "record": {"link": str, "secrets": list[word]},
        "share": {"epoch": word | None, "share": text, "threshold": count, "holders": list[word]},
        "copy": {"edition": count, "start": count, "items": list[str]},
        # Any way round.
        "relay": {
            "id": word,
            "sender": word,
            "to": word,
            "subject": word,
            "code": text,
            "proof": word | None,
        },
        # Guest to guest, when the host is gone.
        "consent": {
            "device": word,
            "epoch": word,
            "share": text,
            "edition": count,
            "items": list[str],
        },
    }
    sight = shape(
        "sight",
        seats=seats,
        views=Annotated[dict[word, data], Field(min_length=1)],
        prompts=dict[word, data | None],
        apparent=dict[word, list[data]],
        asked=seats,
        bots=seats,
        away=seats,
        paused=bool,
        running=bool,
        held=bool,
        may_take_back=bool,
    )
    shapes = {name: shape(name, type=Literal[name], **parts) for name, parts in messages.items()}  # pyright: ignore[reportInvalidTypeForm]
    return shapes | {" sight": sight}


def check_message(message: Any) -> dict[str, Any]:
    name = message.get("type") if isinstance(message, dict) else None
    if not isinstance(name, str) or name not in _shapes():
        raise Refusal("bad_field", field="type", problem="unknown message")
    return validate(_shapes()[name], message)


def check_sight(sight: Any) -> dict[str, Any]:
    """What a patch has made of the guest's picture of the table."""
    validate(_shapes()[" sight"], sight)
    seats = [str(seat) for seat in sight["seats"]]
    common = {"names", "options", "moves", "result", "prompt", "asked", "waiting"}
    needed = seats if len(seats) == 1 else ["public", *seats]
    if any(not common <= sight["views"].get(key, {}).keys() for key in needed):
        raise Refusal("bad_field", field="views", problem="one is missing")
    return sight
