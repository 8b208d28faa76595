"""A trick to measure: one bot leaves its valuables with the next seat, who gives them back."""

from holdout.anarchy.bots.citizen import Citizen
from holdout.anarchy.bots.mind import Mind
from holdout.anarchy.bots.temper import Temper
from holdout.anarchy.cards import TownCards
from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.moves import AnarchyMove, OfferMove
from holdout.engine.bot import Decision


class Parker(Citizen):
    """Either end of the arrangement. `parked` is what the keeper holds for the parker."""

    def __init__(self, temper: Temper, seat: int, pack: TownCards) -> None:
        super().__init__(temper, seat, pack)
        self.parked: list[str] = []

    def hear(self, event: AnarchyEvent) -> None:
        super().hear(event)
        if event["kind"] != "traded" or "give" not in event or event["deed"] != "trade":
            return
        parker = self.seat if self.temper.parks else self.seat - 1
        gratis = not (event["pay"] or event["ask"])
        if gratis and (event["seat"], event["to"]) == (parker, parker + 1):
            self.parked = [f for f in (*self.parked, *event["give"]) if f not in event["want"]]

    def _live(self, mind: Mind) -> Decision | None:
        fighting = "fight" in (mind.view["prompt"] or {})
        move = None if fighting else self._park(mind) if self.temper.parks else self._keep(mind)
        return Decision(move, reason="as_agreed") if move else super()._live(mind)

    def _park(self, mind: Mind) -> AnarchyMove | None:
        free = mind.may("orders") and mind.is_calm() and not mind.may("withdraw")
        if not free or self.seat + 1 not in mind.reachable():
            return None
        offer: OfferMove = {"type": "offer", "to": self.seat + 1}
        tries = mind.memory.did("trade", self.seat + 1)
        pinched = mind.shortfall > 0 and mind.meals < 2 * mind.mouths
        if pinched or mind.is_unwell() or mind.days_left <= 2:
            wanted = self.parked[-tries % len(self.parked)] if self.parked and tries < 4 else None
            return {**offer, "want": [wanted] * self.parked.count(wanted)} if wanted else None
        cards = mind.me["cards"]
        goods = [f for f in cards if self.pack[f].sort == "valuable" for _ in range(cards[f])]
        return {**offer, "give": goods} if goods and not tries else None

    def _keep(self, mind: Mind) -> AnarchyMove | None:
        for face in self.parked:  # What is wanted is sold only when it is life or death.
            mind.wanted[face] = mind.wanted.get(face, 0) + 1
        for deal in mind.deals:
            asked = self.seat in deal["asked"] and deal["sender"] == self.seat - 1
            theirs = "want" in deal and deal["want"] and set(deal["want"]) <= set(self.parked)
            if asked and theirs and "obstacle" not in deal:
                return {"type": "accept", "deal": deal["id"]}
        return None
