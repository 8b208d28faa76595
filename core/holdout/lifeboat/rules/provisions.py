"""The morning's provisions, passed from the bow to the stern (L-15)."""

from dataclasses import dataclass

from holdout.engine.errors import IllegalMove
from holdout.lifeboat.state import Ask, Boat, Castaway, Hand, Pending
from holdout.lifeboat.types.events import CardSeen
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.prompts import PickPrompt


@dataclass(slots=True, kw_only=True)
class Provisions(Pending):
    kind = "provisions"

    def run(self, boat: Boat) -> None:
        boat.phase = "provisions"
        queue = [one.seat for one in boat.awake()]
        drawn = boat.provisions[: len(queue)]
        if not drawn:
            return
        del boat.provisions[: len(drawn)]
        unfed = boat.characters(queue[len(drawn) :])
        boat.emit(
            {
                "kind": "provisions",
                "rule": "L-15",
                "count": len(drawn),
                "unfed": unfed,
                "left": len(boat.provisions),
            }
        )
        boat.seal()
        _pass_on(boat, sorted(drawn), queue)


@dataclass(slots=True, kw_only=True)
class Pick(Ask):
    kind = "pick"
    manner = "private"
    rule = "L-15"
    cards: list[str]
    queue: list[int]

    def prompt(self, boat: Boat, me: Castaway | None) -> PickPrompt:
        following = boat.characters(self.queue[: len(self.cards) - 1])
        prompt: PickPrompt = {
            "kind": "pick",
            **self.heading(),
            "count": len(self.cards),
            "following": following,
        }
        if me and me.seat == self.seat:
            prompt["cards"] = list(self.cards)
        return prompt

    def moves(self, boat: Boat, me: Castaway, closed: Hand) -> list[LifeboatMove]:
        return [{"type": "pick", "card": card} for card in dict.fromkeys(self.cards)]

    def allows(self, boat: Boat, me: Castaway, move: LifeboatMove) -> bool:
        return move["type"] == "pick" and move["card"] in self.cards

    def refusal(self, boat: Boat, me: Castaway, move: LifeboatMove) -> IllegalMove:
        return IllegalMove("not_on_offer" if move["type"] == "pick" else "not_now", self.rule)

    def answer(self, boat: Boat, me: Castaway, move: LifeboatMove) -> None:
        assert move["type"] == "pick"
        self.cards.remove(move["card"])
        me.closed.append(move["card"])
        event = boat.emit({"kind": "picked", "rule": "L-15", "who": me.character})
        event.confide([me.seat], CardSeen(card=move["card"]))
        if self.cards:
            _pass_on(boat, self.cards, self.queue)


def _pass_on(boat: Boat, cards: list[str], queue: list[int]) -> None:
    seat = queue[0]
    boat.whisper(
        [seat],
        {
            "kind": "handed",
            "rule": "L-15",
            "who": boat.people[seat].character,
            "cards": list(cards),
        },
    )
    boat.then(Pick(seat=seat, cards=cards, queue=queue[1:]))
