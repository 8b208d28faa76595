"""For `docs/anarchy-balance.md`: `python -m tests.paper.balance SEATS [PART...]`.

Bots play the paper deck with the bank that is printed. Each table size plays about SEATS seats.
"""

import sys
from collections import Counter

from holdout.anarchy import Anarchy
from holdout.anarchy.paper.box import open_box, trim_bank
from holdout.anarchy.paper.deck import paper_pack
from holdout.anarchy.paper.plan import paper_options, plan_game
from holdout.engine.record import Record, arrange
from holdout.runner.simulation import play_out
from tests.anarchy.balance import STYLES, fates_of, rates

SIZES = (16, 28, 40)


class PrintedAnarchy(Anarchy):
    """It notes the least cash that the bank has had."""

    least_cash = 10**9

    def begin(self, setup):
        town = super().begin(setup)
        trim_bank(town)
        return town

    def play(self, state, seat, move):
        super().play(state, seat, move)
        self.least_cash = min(self.least_cash, state.bank.cash)


def tables(levels, seats, size):
    """Finished games, each with its bots. They move one seat round for each game."""
    options = paper_options({"timed": False})
    for game in range(max(1, seats // size)):
        rules, names = PrintedAnarchy(), [str(seat) for seat in range(size)]
        record = Record(rules, arrange(rules, names, options, game, pack=paper_pack(None)))
        turned = [levels[(seat + game) % len(levels)] for seat in range(size)]
        play_out(record, turned)
        yield record, turned


def fates(levels, seats, size):
    return [fate for table in tables(levels, seats, size) for fate in fates_of(*table)]


def sensible(seats):
    everyone = []
    for size in SIZES:
        found, cash, food = [], [], []
        for record, turned in tables(["sensible"], seats, size):
            found += fates_of(record, turned)
            cash.append(record.game.least_cash)
            bought = (e["card"] for e in record.story(None) if e["kind"] == "bought")
            food.append(sum(record.state.pack.is_a(card, "food") for card in bought))
        shares = {key: rates(found, "level", key)["sensible"] for key in ("alive", "won", "early")}
        bank = open_box(plan_game(size, 0, {})).bank
        print(f"{size} sensible, {len(cash)} games, %:", shares)
        print(f"  the bank's cash: {sum(bank.notes)} at first, {min(cash)} at the least")
        print(f"  food cards: {len(bank.food)} printed, {max(food)} bought at the most", flush=True)
        everyone += found
    print("deaths:", Counter(fate["cause"] for fate in everyone if fate["cause"]))
    for key in ("need", "trait"):
        print(f"% won by {key}:", rates(everyone, key, "won"))


def styles(seats):
    for size in SIZES:
        print(f"{size}, % won:", rates(fates(STYLES, seats, size), "level", "won"), flush=True)


def gangs(seats):
    """A quarter are robbers, and one in eight does nothing."""
    for size in SIZES:
        found = fates(["robber", "robber", "idle", *["sensible"] * 5], seats, size)
        shares = {key: rates(found, "level", key) for key in ("early", "alive")}
        print(f"{size}, %:", shares, flush=True)


def tricks(seats):
    """On the smallest table only."""
    for trick, count in (("faster", 2), ("raider", 4)):
        found = fates([trick] * count + ["sensible"] * (8 - count), seats, SIZES[0])
        print("% won:", rates(found, "level", "won"), flush=True)


if __name__ == "__main__":
    for part in (sensible, styles, gangs, tricks):
        if part.__name__ in (sys.argv[2:] or [part.__name__]):
            part(int(sys.argv[1]))
