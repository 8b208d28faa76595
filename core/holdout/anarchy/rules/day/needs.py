"""Needs (A-04): a craving is met to survive, and any other need to win."""

from holdout.anarchy.cards import Effect, is_ruined
from holdout.anarchy.rules.day.health import wound
from holdout.anarchy.rules.resources.holdings import at_hand, discard, owner_of
from holdout.anarchy.state import Player, Town

NO_WAY_BACK = ("never", "protect")
"""Once such a need is unmet, it stays so."""


def cravings(town: Town, player: Player) -> list[str]:
    """The cards that the player must use up tonight."""
    effects = town.pack[player.need].effects
    return [e.what for e in effects if e.name == "crave" and town.day % e.n == 0]


def feed_cravings(town: Town) -> None:
    for player in town.living():
        for face in cravings(town, player):
            if face in at_hand(town, player):
                discard(town, owner_of(town, player, face), face)
                town.tell(
                    player, {"kind": "indulged", "rule": "A-04", "seat": player.seat, "card": face}
                )
            else:
                town.tell(
                    player, {"kind": "craved", "rule": "A-04", "seat": player.seat, "card": face}
                )
                wound(town, player, 1, "A-04")


def progress(town: Town, player: Player, effect: Effect) -> tuple[int, int]:
    """How much the player has, and how much the need asks. Needs are personal (A-42)."""
    pack, name, home = town.pack, effect.name, town.players[player.host].home
    if name == "hold":
        sound = (face for face in player.cards if not is_ruined(face))
        fitting = (face for face in sound if effect.what in (pack[face].id, pack[face].sort))
        return sum(player.cards[face] for face in fitting), effect.n
    have = {
        "money": player.money,
        "fortress": pack[home].bonus if home else 0,
        "dress": pack[player.clothes].price if player.clothes else 0,
        "company": len(town.circle(player)),
        "reach": player.tally.get(effect.what, 0),
        "alone": int(not town.circle(player)),
        "protect": int(town.players[player.ward].died_on is None),
        "never": int(not player.tally.get(effect.what)),
    }
    return have[name], max(1, effect.n)


def goals(town: Town, player: Player) -> list[tuple[int, int]]:
    effects = town.pack[player.need].effects
    return [progress(town, player, effect) for effect in effects if effect.name != "crave"]


def is_met(town: Town, player: Player) -> bool:
    return all(have >= wanted for have, wanted in goals(town, player))
