"""What a winner takes (A-33, A-35). Money is at stake in notes of up to $100 (A-10)."""

from holdout.anarchy.rules.resources.holdings import carried, lose, seen_by, stored, weapon_of
from holdout.anarchy.state import Player, Town, TownFight, add, spread
from holdout.anarchy.types.events import SecretSpoils

NOTE = 100
Lot = tuple[Player, str]
"""A card and its owner. A note's face is its amount after a dollar sign."""


def notes(money: int) -> list[str]:
    return [f"${min(NOTE, left)}" for left in range(money, 0, -NOTE)]


def resources(town: Town, player: Player) -> list[Lot]:
    """Every card but knowledge (A-19)."""
    faces = [face for face in spread(player.cards) if town.pack[face].sort != "knowledge"]
    return [(player, face) for face in (*faces, *notes(player.money))]


def loser_of(town: Town, fight: TownFight) -> Player:
    return town.players[fight.target if fight.winner == fight.attacker else fight.attacker]


def _keepers(town: Town, fight: TownFight) -> list[Player]:
    """Whose stores are at stake: in a home that has fallen to an outsider, everyone's (A-42)."""
    loser = loser_of(town, fight)
    if fight.where != "home" or loser.seat != fight.target:
        return []
    return [loser] if town.players[fight.attacker].host == loser.host else town.household(loser)


def stake(town: Town, fight: TownFight) -> list[Lot]:
    loser = loser_of(town, fight)
    if fight.yielded:
        return resources(town, loser)
    keepers = _keepers(town, fight)
    # In the street, a weapon that broke is not replaced by the spare at home.
    on_them = carried(town, loser) if keepers else (fight.weapon, loser.clothes)
    lots = [(loser, face) for face in on_them if face and face in loser.cards]
    lots += [(loser, note) for note in notes(loser.money)]
    return lots + [(p, face) for p in keepers for face in spread(stored(town, p))]


def in_sight(town: Town, fight: TownFight) -> list[str]:
    """The cards at stake that the winner may pick by sight."""
    return sorted(face for _, face in _sort_by_sight(town, fight)[0])


def _sort_by_sight(town: Town, fight: TownFight) -> tuple[list[Lot], list[Lot]]:
    winner = town.players[fight.winner or 0]
    known: dict[int, dict[str, int]] = {}
    seen: list[Lot] = []
    hidden: list[Lot] = []
    for owner, face in stake(town, fight):
        if owner.seat not in known:
            # Neighbours see all of each other's cards.
            pile = dict(owner.cards) if owner.host == winner.host else seen_by(owner, winner.seat)
            if owner.host != winner.host and owner is loser_of(town, fight):
                for worn in filter(None, (owner.clothes, owner.home if fight.yielded else None)):
                    add(pile, worn)
            elif owner.host != winner.host and weapon_of(town, owner) in pile:
                add(pile, weapon_of(town, owner) or "", -1)
            known[owner.seat] = pile
        if face in known[owner.seat]:
            add(known[owner.seat], face, -1)
            seen.append((owner, face))
        else:
            hidden.append((owner, face))
    return seen, hidden


def share_of(count: int, parts: int) -> int:
    """A-33: shares round down, to at least one card."""
    return min(count, max(1, count // parts))


def seize(town: Town, fight: TownFight, picked: list[str]) -> None:
    """The picked cards, then hidden ones blind; if those run out, the dearest left in sight."""
    winner, loser = town.players[fight.winner or 0], loser_of(town, fight)
    seen, hidden = _sort_by_sight(town, fight)
    taken = [seen.pop([face for _, face in seen].index(pick)) for pick in picked]
    seen.sort(key=lambda lot: town.pack.worth(lot[1]))
    while len(taken) < fight.share and (hidden or seen):
        taken.append(hidden.pop(town.chance.below(len(hidden))) if hidden else seen.pop())
    faces, money = strip(taken)
    winner.money += money
    for face in faces:
        add(winner.cards, face)
    town.seal()
    event = town.emit(
        {
            "kind": "plundered",
            "rule": "A-33",
            "seat": winner.seat,
            "to": loser.seat,
            "count": len(taken),
        }
    )
    event.confide(
        town.witnesses(winner, *town.household(loser)), SecretSpoils(cards=faces, amount=money)
    )


def strip(lots: list[Lot]) -> tuple[list[str], int]:
    """Take the lots from their owners. The caller hands on the cards and the money."""
    faces: list[str] = []
    money = 0
    for owner, face in lots:
        if face.startswith("$"):
            owner.money -= int(face[1:])
            money += int(face[1:])
        else:
            lose(owner, face)
            faces.append(face)
    return sorted(faces), money
