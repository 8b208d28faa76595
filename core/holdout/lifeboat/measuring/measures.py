"""What the simulator counts."""

from collections.abc import Iterable, Sequence

from holdout.engine.game import Measures, Outcome
from holdout.lifeboat.measuring.tally import tally
from holdout.lifeboat.state import Boat
from holdout.lifeboat.types.events import LifeboatEvent
from holdout.lifeboat.types.moves import LifeboatMove


class BoatMeasures(Measures[Boat, LifeboatMove]):
    def outcome(self, state: Boat, seat: int) -> Outcome:
        me = state.people[seat]
        return Outcome(me.alive, {"character": me.character})

    def tally(
        self, events: Sequence[LifeboatEvent], moves: Sequence[LifeboatMove]
    ) -> Iterable[tuple[str, str]]:
        return tally(events)
