"""The figures of `docs/anarchy-balance.md`: `python -m tests.anarchy.balance [GAMES [PART...]]`."""

import sys
from collections import Counter

from holdout.anarchy.cards import open_pack
from holdout.anarchy.options import PRESETS
from holdout.anarchy.previews import odds
from holdout.anarchy.rules.master.shop import guards
from holdout.runner.simulation import play_out
from tests.contract.kit import deal

STYLES = ["trader", "maker", "friend", "robber", "loner"]


def seats(levels, games, size=8, options=None):
    """Each seat's result with its bot's level. The bots move one seat round for each game."""
    for game in range(games):
        turned = [levels[(seat + game) % len(levels)] for seat in range(size)]
        record = deal("anarchy", size, f"balance {game}", {"timed": False} | (options or {}))
        play_out(record, turned)
        yield from fates_of(record, turned)


def fates_of(record, levels):
    result = record.result()
    for seat, fate in enumerate(result["seats"]):
        early = (fate["died_on"] or 99) < 7
        yield fate | {"level": levels[seat], "won": seat in result["winners"], "early": early}


def rates(fates, key, outcome):
    groups = sorted({fate[key] for fate in fates})
    shares = {g: [fate[outcome] for fate in fates if fate[key] == g] for g in groups}
    return {group: round(100 * sum(share) / len(share)) for group, share in shares.items()}


def sensible(games):
    fates = list(seats(["sensible"] * 8, 2 * games))
    for outcome in ("alive", "won", "early"):
        print(f"eight sensible, % {outcome}:", rates(fates, "level", outcome))
    print("deaths:", Counter(fate["cause"] for fate in fates if fate["cause"]))
    for key in ("need", "trait"):
        print(f"% won by {key}:", rates(fates, key, "won"))


def idle(games):
    print("% alive:", rates(list(seats(["idle"] + ["sensible"] * 7, games)), "level", "alive"))


def styles(games):
    print("% won by style:", rates(list(seats(STYLES, 2 * games)), "level", "won"))


def gangs(games):
    for size in (8, 12, 16):
        fates = list(
            seats(["robber"] * (size // 4) + ["sensible"] * (size * 3 // 4), games // 2, size)
        )
        print(f"{size} players, % dead before day 7:", rates(fates, "level", "early"))


def tricks(games):
    for trick, count in (("faster", 2), ("raider", 4)):
        fates = list(seats([trick] * count + ["sensible"] * (8 - count), games // 2))
        print("% won:", rates(fates, "level", "won"))


def parking(games):
    """The same deals twice, with two robbers about: seats 0 and 1 park and keep, or do not."""
    for pair in (["parker", "keeper"], ["sensible", "sensible"]):
        wins, parked = Counter(), 0
        for game in range(games):
            record = deal("anarchy", 8, f"balance {game}", {"timed": False})
            play_out(record, pair + ["sensible", "sensible", "robber"] * 2)
            wins.update(record.result()["winners"])
            trades = (e for e in record.story(0) if e["kind"] == "traded" and e["seat"] == 0)
            parked += any(e["to"] == 1 and e["give"] and not e["ask"] for e in trades)
        shares = [round(100 * wins[seat] / games) for seat in (0, 1)]
        print(f"{pair}, % won:", shares, "games with goods parked:", parked)


def raids(games):
    """Exact odds for the six best weapons that are dealt, against the bank of each deal."""
    arms = [card for card in open_pack(None).of("weapon") for _ in range(card.copies)]
    raiders = [(10, bonus) for bonus in sorted(card.bonus for card in arms)[-6:]]
    for label, gang in (
        ("the best six dealt weapons", raiders),
        ("three +4 and three +5 weapons", [(10, 4), (10, 5)] * 3),
        ("six +5 weapons", [(10, 5)] * 6),
    ):
        banks = [guards(deal("anarchy", 8, game, {}).state) for game in range(games)]
        throws = [odds.odds_of(gang, [(40, guard)]) for guard in banks]
        share = sum((each.wins + each.ties) / each.throws for each in throws) / games
        print(f"six raiders with {label}, % success:", round(100 * share))


def written(games):
    """`games` are of 16 players. A larger table plays as many as seat about the same number."""
    for size in (16, 28, 40):
        levels = ["robber"] * (size // 4) + ["sensible"] * (size * 3 // 4)
        fates = list(seats(levels, count := round(games * 16 / size), size, PRESETS["as_written"]))
        for outcome in ("alive", "won", "early"):
            print(f"{count} games of {size}, % {outcome}:", rates(fates, "level", outcome))
        print("deaths:", Counter(fate["cause"] for fate in fates if fate["cause"]), flush=True)


if __name__ == "__main__":
    for part in (sensible, idle, styles, gangs, tricks, parking, raids, written):
        if part.__name__ in (sys.argv[2:] or [part.__name__]):
            part(int(sys.argv[1]) if sys.argv[1:] else 200)
