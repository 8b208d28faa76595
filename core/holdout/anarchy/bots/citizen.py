"""A bot that plays to win: it answers what it is asked, then sees to its wants in order."""

from collections.abc import Hashable

from holdout.anarchy.bots import living, society
from holdout.anarchy.bots.mind import Mind, Temper
from holdout.anarchy.bots.remarks import remark
from holdout.anarchy.cards import Pack
from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import AnarchyView
from holdout.engine.bot import Bot, Decision
from holdout.engine.chance import Chance

MOVES_A_DAY = 40
LIE_IN = 25_000
PATIENCE = 45_000
"""On a clock: for how long a bot waits for an answer before it takes its offer back."""


class Citizen(Bot[AnarchyView, AnarchyEvent]):
    def __init__(self, temper: Temper, seat: int, chance: Chance, pack: Pack) -> None:
        self.temper, self.seat, self.chance, self.pack = temper, seat, chance, pack
        self.foes: set[int] = set()
        self.day = 0
        self.today: dict[Hashable, int] = {}
        self.offered_at = 0

    def hear(self, event: AnarchyEvent) -> None:
        if (event["kind"] == "attacked" or event["kind"] == "threatened") and event[
            "to"
        ] == self.seat:
            self.foes.add(event["seat"])

    def choose(self, view: AnarchyView, now: int) -> Decision | None:
        if view["day"] != self.day:
            self.day, self.today = view["day"], {}
        if "me" in view and view["phase"] == "day":
            move = self._live(Mind(view, self.pack, self.temper, self.chance, self.today), now)
        elif "outside" in view and view["moves"] and not view["outside"]["vote"]:
            votes = [move for move in view["moves"] if move["type"] == "vote"]
            move = self.chance.pick(votes) if votes else None
        else:
            move = view["moves"][0] if view["asked"] else None
        if not move:
            return None
        return Decision(move, remark(view, move, self.foes))

    def _live(self, mind: Mind, now: int) -> AnarchyMove | None:
        view, foes = mind.view, self.foes
        if (prompt := view["prompt"]) and "fight" in prompt:
            return society.answer_fight(mind, prompt)
        if move := society.answer_offer(mind, foes):
            return move
        if (mine := mind.may("withdraw")) and view["dusk"] and now > self.offered_at + PATIENCE:
            return mine
        if self._is_dawdling(mind, now):
            return None
        if mind.may("orders") and mind.once("moves", times=MOVES_A_DAY):
            move = (
                living.tend(mind)
                or living.provide(mind)
                or living.advertise(mind)
                or living.work(mind)
                or living.pursue_need(mind)
                or society.lay_table(mind, foes)
                or self._reach_out(mind)
                or living.ration(mind)
            )
            if move:
                self.offered_at = now if move["type"] == "offer" else self.offered_at
                return move
            self.today["moves",] -= 1
        return self._wait(mind)

    def _is_dawdling(self, mind: Mind, now: int) -> bool:
        """On a clock, people get time to read the morning's news before the shelf is emptied."""
        view = mind.view
        if view["dusk"] is None or any(person["done"] for person in mind.people.values()):
            return False
        length = view["options"]["day_minutes"] * 60_000
        rising = self.today.setdefault("rising", LIE_IN + self.chance.below(LIE_IN))
        return now - (view["dusk"] - length) < min(rising, length // 3)

    def _reach_out(self, mind: Mind) -> AnarchyMove | None:
        if mind.may("withdraw") or mind.me["locked"]:
            return None
        return (
            society.befriend(mind, self.foes)
            or society.keep_a_canteen(mind)
            or society.bargain(mind)
            or society.rob(mind)
        )

    def _wait(self, mind: Mind) -> AnarchyMove | None:
        """With no clock `done` is final, so it idles a little while an answer is on its way."""
        expecting = mind.may("withdraw") or mind.me["locked"]
        if expecting and mind.view["dusk"] is None and mind.may("orders"):
            return {"type": "orders"} if mind.once("idle", times=6) else mind.may("done")
        return None if expecting and mind.view["dusk"] else mind.may("done")
