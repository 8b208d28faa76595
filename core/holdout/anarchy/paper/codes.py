"""The code on a booklet: a plan without its names, in digits that any keyboard has.

It is one number in mixed bases. What is usually at its default comes last, where it is zero and
takes no digits. Codes are printed and kept, so a new field may only be added at the end.
"""

import re
import zlib

from holdout.anarchy.paper.plan import SEEDS, PaperPlan, paper_options, plan_game
from holdout.engine.errors import Refusal
from holdout.engine.files.json_text import write_json
from holdout.engine.game import Pack
from holdout.engine.options import Options

CODED_OPTIONS = (
    "day_minutes", "days", "timed", "family", "mark_per_eater", "refugees", "hunger_sickens",
    "mercy", "evictions", "bank_alarm", "daily_limits", "lean_shop", "food_runs_out", "free_rags",
    "small_crews", "attacks_per_pair", "alliance_limit",
)  # fmt: skip
_CHECKS, _HEADS, _PACKS, _FIGURES = 9973, 100, 100, 64
_LONGEST = 48


def code_of(plan: PaperPlan) -> str:
    usual = paper_options({})
    fields = [(plan.seed, SEEDS), (plan.players, _HEADS), (_mark_of(plan.pack), _PACKS)]
    for name in CODED_OPTIONS:
        value = plan.options[name]
        assert isinstance(value, int)
        changed = value != usual[name]
        fields.append((int(changed), 2) if type(value) is bool else (value * changed, _FIGURES))
    number = 0
    for value, base in reversed(fields):
        number = number * base + value
    digits = f"{number}{_check_digits(number)}"
    return " ".join(re.findall("....", digits.zfill(-(-len(digits) // 4) * 4)))


def read_code(text: str, pack: Pack | None) -> PaperPlan:
    """`pack` is the group's own on this device. It is used only if the kit was made with it."""
    digits = re.sub(r"[\s.–—-]", "", text.rpartition("=")[2])
    if not re.fullmatch(f"[0-9]{{5,{_LONGEST}}}", digits):
        raise Refusal("bad_paper_code")
    number = int(digits[:-4])
    if _check_digits(number) != digits[-4:]:
        raise Refusal("bad_paper_code")
    number, seed = divmod(number, SEEDS)
    number, players = divmod(number, _HEADS)
    number, mark = divmod(number, _PACKS)
    usual, chosen = paper_options({}), Options()
    for name in CODED_OPTIONS:
        is_switch = type(usual[name]) is bool
        number, value = divmod(number, 2 if is_switch else _FIGURES)
        if value:
            chosen[name] = not usual[name] if is_switch else value
    if number:
        raise Refusal("paper_code_is_newer")
    if mark and mark != _mark_of(pack):
        raise Refusal("paper_code_needs_pack")
    return plan_game(players, seed, chosen, pack if mark else None)


def _check_digits(number: int) -> str:
    """Its base is a prime, so any one wrong digit or swapped pair shows."""
    return f"{(number + 1) * 7919 % _CHECKS:04}"


def _mark_of(pack: Pack | None) -> int:
    return 0 if pack is None else 1 + zlib.crc32(write_json(pack).encode()) % (_PACKS - 1)
