"""All that decides a paper game. Its kit, its events and its prices follow from this alone."""

import hashlib
from dataclasses import dataclass, field

from holdout.anarchy.game import Anarchy
from holdout.anarchy.options import OPTIONS
from holdout.engine.errors import Refusal
from holdout.engine.game import Pack
from holdout.engine.names import check_names
from holdout.engine.options import Options, fill_options

SEEDS = 10**6
MOST_DAYS = 13
"""A personal file has no room for more."""
PAPER_DEFAULTS: Options = {"family": True}
_ON_PAPER: Options = {"human_master": False, "dead_vote": False}
"""The master has no seat, and the events are printed before anyone has died."""


@dataclass(frozen=True)
class PaperPlan:
    players: int
    seed: int
    options: Options
    """Every option's value."""
    names: list[str] = field(default_factory=list[str])
    """One for each player, or none at all: a player always has a number."""
    pack: Pack | None = None
    """A group's own cards, before they are put into their paper form."""


def seed_of(text: str) -> int:
    """Any text, as a number that is short enough to stand in a code."""
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest(), "big") % SEEDS


def paper_options(chosen: Options) -> Options:
    return fill_options(OPTIONS, PAPER_DEFAULTS | chosen | _ON_PAPER)


def plan_game(
    who: int | list[str], seed: int, chosen: Options, pack: Pack | None = None
) -> PaperPlan:
    """`who` is a head count or the names."""
    players, counts = who if isinstance(who, int) else len(who), Anarchy.player_counts
    if players not in counts:
        raise Refusal("wrong_player_count", count=players, least=counts[0], most=counts[-1])
    options = paper_options(chosen)
    if (days := options["days"]) not in range(MOST_DAYS + 1):
        raise Refusal("bad_option_value", option="days", value=str(days))
    names = [] if isinstance(who, int) else check_names(who)
    return PaperPlan(players, seed, options, names, pack)
