"""A-40: a question that holds up a fight runs from when it is seen, up to a cap."""

from holdout.anarchy.state import Ask, Fight, Player, Town
from holdout.engine.errors import IllegalMove

TO_ANSWER = 30_000
TO_NOTICE_AND_ANSWER = 75_000


def ask(town: Town, fight: Fight, seats: list[int]) -> None:
    due = town.clock + TO_NOTICE_AND_ANSWER if town.options["timed"] else None
    fight.asks = [Ask(seat=seat, due=due) for seat in seats]


def put_to(town: Town, seat: int) -> list[tuple[Fight, Ask]]:
    return [(fight, ask) for fight in town.fights for ask in fight.asks if ask.seat == seat]


def find(town: Town, player: Player, fight_id: int, *stages: str) -> tuple[Fight, Ask]:
    for fight, question in put_to(town, player.seat):
        if fight.id == fight_id and (not stages or fight.stage in stages):
            return fight, question
    raise IllegalMove("question_is_closed", "A-40")


def see(town: Town, player: Player, fight_id: int) -> None:
    _, question = find(town, player, fight_id)
    if question.seen or question.due is None:
        raise IllegalMove("question_is_closed", "A-40")
    question.seen, question.due = True, min(question.due, town.clock + TO_ANSWER)
