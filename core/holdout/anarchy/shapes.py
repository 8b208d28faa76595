"""The shape of each move, for pydantic to check at the border."""

from functools import cache, reduce
from operator import or_
from typing import Annotated, Any, Literal, NotRequired, cast

from typing_extensions import TypedDict

from holdout.engine.validation import STRICT

_Where = Literal["person", "home"]
_Craft = Literal["heal", "cure", "fix_works", "fix_weapon"]
_Work = Literal[_Craft, "works"]
_Deed = Literal["trade", "meal", "ally", "expel", "move_in", "take_in", "raid", _Work]
_Maybe: Any = NotRequired

FIELDS: dict[str, dict[str, Any]] = {
    "done": {},
    "carry_on": {},
    "eat": {"card": str | None, "seats": list[int]},
    "orders": {
        "fasting": _Maybe[bool],
        "menu": _Maybe[str | None],
        "guests": _Maybe[list[int]],
        "pays_upkeep": _Maybe[bool],
    },
    "show": {"card": str, "to": int | None},
    "use": {"card": str},
    "buy": {"card": str},
    "sell": {"card": str, "count": _Maybe[int]},
    "lottery": {},
    "pay_arrears": {},
    "offer": {
        "to": _Maybe[int],
        "deed": _Maybe[_Deed],
        "give": _Maybe[list[str]],
        "pay": _Maybe[int],
        "want": _Maybe[list[str]],
        "ask": _Maybe[int],
        "mine": _Maybe[bool],
        "card": _Maybe[str],
        "works": _Maybe[str],
        "takers": _Maybe[list[int]],
    },
    "accept": {"deal": str},
    "decline": {"deal": str},
    "withdraw": {"deal": str},
    "leave": {},
    "move_out": {},
    "work": {"deed": _Craft, "to": int, "card": _Maybe[str]},
    "produce": {"works": str, "card": str},
    "quit": {},
    "attack": {"to": int, "where": _Where},
    "threaten": {
        "to": int,
        "where": _Where,
        "deed": _Maybe[_Work],
        "card": _Maybe[str],
        "works": _Maybe[str],
    },
    "seen": {"fight": int},
    "give_in": {"fight": int},
    "defy": {"fight": int},
    "side": {"fight": int, "side": Literal["attack", "defend", "none"]},
    "take": {"fight": int, "cards": list[str], "kill": _Maybe[bool]},
    "loot": {"fight": int, "card": str},
    "vote": {"card": str},
    "come_back": {},
    "start": {},
    "end_day": {},
    "admit": {"name": str},
    "set_price": {"card": str, "amount": int | None},
    "decree": {"card": str},
    "pause": {"paused": bool},
    "transfer": {"seat": int | None, "to": int | None, "card": _Maybe[str], "amount": _Maybe[int]},
    "set_health": {"seat": int, "wounds": Literal[0, 1, 2], "ill": bool},
}


def strict(name: str, fields: dict[str, Any]) -> Any:
    shape = cast(Any, TypedDict)(name, fields)
    shape.__pydantic_config__ = STRICT
    return shape


@cache
def move_shape() -> Any:
    from pydantic import Field

    literal = cast(Any, Literal)
    shapes = [strict(kind, {"type": literal[kind], **fields}) for kind, fields in FIELDS.items()]
    return cast(Any, Annotated)[reduce(or_, shapes), Field(discriminator="type")]
