"""The two codes of an evening: a table's players on their way out, and its result on the way back.

Each is a mark and a JSON array, deflated, in base32, which a messenger takes for no formatting and
a QR code stores compactly. `docs/formats.md` has the arrays.
"""

import base64
import re
import zlib
from dataclasses import dataclass
from typing import Annotated, Any

from holdout.club.results import Date, EveningId, Finished, Ordinal, TableTag, check_result
from holdout.engine.errors import Refusal
from holdout.engine.files.json_text import inflate, read_json, write_json
from holdout.engine.names import check_names, is_control
from holdout.engine.options import Options
from holdout.engine.people import by_name
from holdout.engine.validation import Limits, validate
from holdout.lifeboat.cards import CHARACTERS, TREASURE
from holdout.lifeboat.game import Lifeboat

CODE_VERSION = 1
TEXT_LIMIT, CODE_LIMIT, MOST_CODES = 2_000_000, 40_000, 5_000
TABLE_MARK, RESULT_MARK = "HOLDOUT-TABLE-", "HOLDOUT-RESULT-"

_MARK = re.compile(r"HOLDOUT-\s*(TABLE|RESULT)-", re.IGNORECASE)
_LETTERS = re.compile(r"[A-Za-z2-7\s>]*")
_SWITCHES = [option.name for option in Lifeboat.options if not option.among]
_VALUES = {"0": False, "1": True, "-": None}
_FATES = ("alive", "dead", "lost")
_CARDS = dict(zip("cjpq", TREASURE, strict=True))

_Tag = tuple[EveningId, Ordinal, Ordinal]
_Switches = Annotated[str, Limits(pattern=rf"^[-01]{{0,{len(_SWITCHES)}}}$")]
_Size = Limits(min_length=4, max_length=8)
_Seat = tuple[str, Annotated[str, Limits(pattern=r"^[0-7]{3}[0-2][cjpq]{0,400}b?$")], int]
_Known = Annotated[str, Limits(pattern=r"^[0-9a-z_-]{1,60}$")]
_Cast = Annotated[str, Limits(pattern=r"^[0-7]{4,8}$")]
_OwnRules = Annotated[
    list[Annotated[str, Limits(min_length=1, max_length=200)]], Limits(max_length=12)
]
_TABLE = tuple[int, _Tag, _Switches, _Cast, Annotated[list[str], _Size], _OwnRules]
_RESULT = tuple[int, _Tag | None, _Switches, _Known, Date, int, int, Annotated[list[_Seat], _Size]]


@dataclass(frozen=True)
class TableTicket:
    """All that a table needs to play its round."""

    evening: str
    round: int
    number: int
    crew: dict[str, str]
    """Each character's player."""
    options: Options
    own_rules: list[str]
    """In people's own words."""

    @property
    def tag(self) -> TableTag:
        return {"evening": self.evening, "round": self.round, "number": self.number}


def has_code(text: str) -> bool:
    return _MARK.search(text, 0, TEXT_LIMIT) is not None


def write_ticket(ticket: TableTicket) -> str:
    tag, cast = [ticket.evening, ticket.round, ticket.number], _digits(*ticket.crew)
    fields = [tag, _switches(ticket.options), cast, [*ticket.crew.values()], ticket.own_rules]
    return TABLE_MARK + _packed(fields)


def write_result(key: str, result: Finished) -> str:
    """It must be detailed. People travel by name, and the phone that reads it knows its own."""
    letters, seats = {card: letter for letter, card in _CARDS.items()}, []
    for seat, one in enumerate(result.get("standings", ())):
        facts = _digits(one["role"], one.get("friend"), one.get("enemy"))
        facts += str(_FATES.index(one.get("fate", "alive")))
        facts += "".join(letters[card] for card in one.get("cards", ()))
        seats.append([result["names"][seat], facts + "b" * (seat in result["bots"]), one["points"]])
    date, tag = result["date"], result.get("table")
    return RESULT_MARK + _packed(
        [
            tag and [tag["evening"], tag["round"], tag["number"]],
            _switches(result.get("options", {})),
            result.get("identity", key),
            date,
            result.get("minutes_east", 0),
            result.get("changed", date) - date,
            seats,
        ]
    )


def read_codes(text: str) -> list[TableTicket | Finished]:
    """Every code in a text, such as a piece of a chat. One that is damaged refuses them all."""
    if len(text) > TEXT_LIMIT:
        raise Refusal("too_large", limit_kb=TEXT_LIMIT // 1000)
    _, *parts = _MARK.split(text)
    if not parts:
        raise Refusal("not_a_club_code")
    if len(parts) > 2 * MOST_CODES:
        raise Refusal("too_many_values", limit=MOST_CODES)
    found: list[TableTicket | Finished] = []
    for number, (kind, rest) in enumerate(zip(parts[::2], parts[1::2], strict=True), 1):
        try:
            data = _unpacked(rest)
            found.append(_ticket(data) if kind.upper() == "TABLE" else _result(data))
        except Refusal as flaw:
            if flaw.code == "club_code_is_newer":
                raise
            raise Refusal("club_code_is_damaged", number=number, count=len(parts) // 2) from None
    return found


def _ticket(data: object) -> TableTicket:
    _, tag, switches, cast, names, own_rules = validate(_TABLE, data)
    if not len(cast) == len({*cast}) == len(names) or any(map(is_control, "".join(own_rules))):
        raise Refusal("data_is_damaged")
    crew = dict(zip((CHARACTERS[int(each)] for each in cast), check_names(names), strict=True))
    evening, round_, number = tag
    return TableTicket(evening, round_, number, crew, _options(switches), own_rules)


def _result(data: object) -> Finished:
    _, tag, switches, identity, date, east, later, seats = validate(_RESULT, data)
    names, best = check_names((s[0] for s in seats), stored=True), max(s[2] for s in seats)
    bots = [seat for seat, (_, facts, _) in enumerate(seats) if facts.endswith("b")]
    standings = [
        dict(zip(("role", "friend", "enemy"), (CHARACTERS[int(c)] for c in facts[:3]), strict=True))
        | {"fate": _FATES[int(facts[3])], "points": points}
        | {"cards": [_CARDS[letter] for letter in facts[4:].removesuffix("b")]}
        for _, facts, points in seats
    ]
    result = {
        "game": Lifeboat.id,
        "identity": identity,
        "date": date,
        "minutes_east": east,
        "changed": date + later,
        "names": names,
        "people": [None if seat in bots else by_name(name) for seat, name in enumerate(names)],
        "bots": bots,
        "winners": [seat for seat, (*_, points) in enumerate(seats) if points == best],
        "standings": standings,
        "options": _options(switches),
    }
    if tag:
        result["table"] = dict(zip(("evening", "round", "number"), tag, strict=True))
    return check_result(result)


def _digits(*roles: str | None) -> str:
    return "".join(str(CHARACTERS.index(role)) for role in roles)


def _switches(options: Options) -> str:
    return "".join("-" if (on := options.get(n)) is None else "01"[bool(on)] for n in _SWITCHES)


def _options(switches: str) -> Options:
    given = zip(_SWITCHES, switches, strict=False)
    return {name: _VALUES[letter] for name, letter in given if letter != "-"}


def _packed(fields: list[Any]) -> str:
    data = zlib.compress(write_json([CODE_VERSION, *fields]).encode(), 9)
    return base64.b32encode(data).decode().rstrip("=")


def _unpacked(text: str) -> object:
    """Lines may have been broken or quoted. The stream ends itself, so words may follow."""
    letters = re.sub(r"[\s>]", "", (_LETTERS.match(text, 0, CODE_LIMIT) or [""])[0])
    data = base64.b32decode(letters + "A" * (-len(letters) % 8), casefold=True)
    fields = read_json(inflate(data, CODE_LIMIT), CODE_LIMIT)
    version = fields[0] if isinstance(fields, list) and fields else None
    if version != CODE_VERSION:
        newer = type(version) is int and version > CODE_VERSION
        raise Refusal("club_code_is_newer" if newer else "data_is_damaged")
    return fields
