"""Trying a move out on a `known_town`: whether it is refused, and what it would do to a need."""

from collections.abc import Callable
from contextlib import suppress

from holdout.anarchy.cards import ANY_FOOD
from holdout.anarchy.moves.dispatch import carry_out
from holdout.anarchy.previews.known_town import UpToChance
from holdout.anarchy.rules.day import needs
from holdout.anarchy.rules.day.evening import may_win
from holdout.anarchy.rules.day.health import die
from holdout.anarchy.rules.fighting import spoils
from holdout.anarchy.state import Deal, Player, Town, add
from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.previews import Breach
from holdout.engine.errors import IllegalMove


class Referee:
    """Says why the rules would refuse a seat's move. No refusal hangs on a secret, so it is exact.

    A sheet tries a dozen moves, so one town serves for as long as they leave it as it was.
    """

    def __init__(self, new_town: Callable[[], Town], seat: int) -> None:
        self._new_town, self._seat = new_town, seat
        self._town: Town | None = None

    def refusal(self, move: AnarchyMove) -> IllegalMove | None:
        town = self._town = self._town or self._new_town()
        player = town.players[self._seat]
        deals, acts, town.outbox = list(town.deals), player.acts, []
        try:
            with suppress(UpToChance):
                carry_out(town, self._seat, move)
        except IllegalMove as refused:
            return refused
        if [event.kind for event in town.outbox] in (["offered"], ["shown_to"]):
            town.deals, player.acts = deals, acts
        else:
            self._town = None
        return None


def has_a_need_to_break(town: Town, player: Player) -> bool:
    return bool(_kept(town, player))


def breach(town: Town, player: Player, move: AnarchyMove) -> Breach | None:
    """Follows the move, with every consent given, until chance takes over. It uses the town up."""
    before = _kept(town, player)
    with suppress(UpToChance, IllegalMove):
        _follow(town, player, move)
    after = _kept(town, player)
    return next((kind for kind in before if kind not in after), None)


def _kept(town: Town, player: Player) -> list[Breach]:
    """What there is to lose, the gravest first."""
    lasting, passing = list[bool](), list[bool]()
    for effect in town.pack[player.need].effects if may_win(player) else ():
        if effect.name != "crave":
            have, asked = needs.progress(town, player, effect)
            (lasting if effect.name in needs.NO_WAY_BACK else passing).append(have >= asked)
    due = () if town.is_last_day else needs.cravings(town, player)
    stocked = [any(face in p.cards for p in town.household(player)) for face in due]
    kept: dict[Breach, list[bool]] = {"for_good": lasting, "for_now": passing, "craving": stocked}
    return [kind for kind, parts in kept.items() if parts and all(parts)]


def _follow(town: Town, player: Player, move: AnarchyMove) -> None:
    if move["type"] == "take":
        fight = next(fight for fight in town.fights if fight.id == move["fight"])
        if move.get("kill"):
            die(town, spoils.loser_of(town, fight), "killed", player)
        return
    if "fight" in move:
        return  # What comes of these answers is up to the dice, or to a blind draw.
    deal = next((deal for deal in town.deals if deal.id == move.get("deal")), None)
    if deal and move["type"] == "accept":
        _make_good(town, deal, player)
    carry_out(town, player.seat, move)
    if move["type"] == "offer" and town.deals and town.deals[-1].sender == player.seat:
        _make_good(town, deal := town.deals[-1], player)
    while move["type"] in ("offer", "accept") and deal in town.deals and deal.asked:
        carry_out(town, deal.asked[0], {"type": "accept", "deal": deal.id})


def _make_good(town: Town, deal: Deal, viewer: Player) -> None:
    """Suppose that the other party has whatever their side of the deal takes."""
    sender, to = town.parties(deal)
    sides = ((sender, deal.give, deal.pay), (to, deal.want, deal.ask))
    for party, faces, money in (side for side in sides if side[0] is not viewer):
        for card in town.pack.of("knowledge"):
            add(party.cards, card.id)
        if party.host != viewer.host:
            feast = max(town.pack.of("food"), key=lambda card: card.days).id
            gear = [card.id for card in town.pack.of("comfort")]
            for face in (*faces, feast, *gear):
                add(party.cards, feast if face.startswith(ANY_FOOD) else face)
            party.money += money
