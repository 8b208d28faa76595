"""What the simulator counts."""

from collections.abc import Iterable, Sequence

from holdout.anarchy.measuring.tally import tally
from holdout.anarchy.state import Town
from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.moves import AnarchyMove
from holdout.engine.game import Measures, Outcome


class TownMeasures(Measures[Town, AnarchyMove]):
    def outcome(self, state: Town, seat: int) -> Outcome:
        player = state.players[seat]
        return Outcome(player.alive, {"need": player.need, "trait": player.trait})

    def tally(
        self, events: Sequence[AnarchyEvent], moves: Sequence[AnarchyMove]
    ) -> Iterable[tuple[str, str]]:
        return tally(events, moves)
