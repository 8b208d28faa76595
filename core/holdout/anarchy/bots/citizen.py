"""A bot that plays to win: it answers what it is asked, then sees to its wants in order."""

from collections.abc import Hashable, Iterator

from holdout.anarchy.bots import living, society
from holdout.anarchy.bots.mind import Mind, Temper
from holdout.anarchy.bots.remarks import remark
from holdout.anarchy.bots.words import weigh
from holdout.anarchy.cards import Pack
from holdout.anarchy.subjects import TownSubjects
from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import AnarchyView
from holdout.engine.bot import Decision
from holdout.engine.chance import Chance
from holdout.engine.talker import Talker
from holdout.engine.words import Word

MOVES_A_DAY = 40
LIE_IN = 25_000
PATIENCE = 45_000
"""On a clock: for how long a bot waits for an answer before it takes its offer back."""
_FIGHTING = {
    "give_in": "safer_to_give_in",
    "defy": "good_odds",
    "defend": "own_people",
    "attack": "share_of_the_spoils",
    "none": "not_my_fight",
}


class Citizen(Talker[AnarchyView, AnarchyEvent]):
    def __init__(self, temper: Temper, seat: int, chance: Chance, pack: Pack) -> None:
        super().__init__(TownSubjects(pack))
        self.temper, self.seat, self.chance, self.pack = temper, seat, chance, pack
        self.foes: set[int] = set()
        self.day = 0
        self.today: dict[Hashable, int] = {}
        self.offered_at = 0
        self.tried: set[str] = set()
        """The deeds that this seat has offered today, and `attack`."""
        self.stale: set[str] = set()
        """Those of them that came before this bot's first look at the day."""

    def hear(self, event: AnarchyEvent) -> None:
        if (event["kind"] == "attacked" or event["kind"] == "threatened") and event[
            "to"
        ] == self.seat:
            self.foes.add(event["seat"])
        if event["kind"] == "dawn":
            self.tried = set()
        elif (
            event["kind"] in ("offered", "attacked", "threatened")
            and event.get("seat") == self.seat
        ):
            self.tried.add(event["deed"] if event["kind"] == "offered" else "attack")

    def weigh(self, view: AnarchyView, word: Word) -> float:
        return weigh(self._mind(view), word, self.foes)

    def choose(self, view: AnarchyView, now: int) -> Decision | None:
        self.offered_at = self.offered_at or now
        if "me" in view and view["phase"] == "day":
            move, reason = self._live(self._mind(view), now)
        elif "outside" in view and view["moves"] and not view["outside"]["vote"]:
            votes = [move for move in view["moves"] if move["type"] == "vote"]
            move, reason = self.chance.pick(votes) if votes else None, "any_will_do"
        else:
            move, reason = view["moves"][0] if view["asked"] else None, "nothing_more"
        if not move:
            return None
        return Decision(move, remark(view, move, self.foes), reason)

    def _mind(self, view: AnarchyView) -> Mind:
        if view["day"] != self.day:
            # A bot that takes a seat over in mid-day does not start that day's business again.
            acts = view.get("acts", 0)
            self.day = view["day"]
            self.today = {("moves",): acts, ("idle",): acts // 2}
            self.stale = set(self.tried)
        return Mind(view, self.pack, self.temper, self.chance, self.today)

    def _live(self, mind: Mind, now: int) -> tuple[AnarchyMove | None, str]:
        """The move, and the reason for it."""
        view = mind.view
        if (prompt := view["prompt"]) and "fight" in prompt:
            move = society.answer_fight(mind, prompt)
            return move, _FIGHTING.get(str(move.get("side", move["type"])), "worth_most")
        if move := society.answer_offer(mind, self.foes):
            return move, "good_offer" if move["type"] == "accept" else "poor_offer"
        if (mine := mind.may("withdraw")) and view["dusk"] and now > self.offered_at + PATIENCE:
            return mine, "no_answer"
        if self._is_dawdling(mind, now):
            return None, "nothing_more"
        if mind.may("orders") and mind.once("moves", times=MOVES_A_DAY):
            for move, reason in self._wants(mind):
                if move and not self.breaks_word(view, move) and _attempt(move) not in self.stale:
                    self.offered_at = now if move["type"] == "offer" else self.offered_at
                    return move, reason
            self.today["moves",] -= 1
        move = self._wait(mind)
        return move, "awaiting_an_answer" if move == {"type": "orders"} else "nothing_more"

    def _wants(self, mind: Mind) -> Iterator[tuple[AnarchyMove | None, str]]:
        yield living.tend(mind), "mending"
        yield living.provide(mind), "provisions"
        yield living.advertise(mind), "fees"
        yield living.work(mind), "production"
        yield living.pursue_need(mind), "secret_need"
        yield society.lay_table(mind, self.foes), "hospitality"
        if not (mind.may("withdraw") or mind.me["locked"]):
            yield society.befriend(mind, self.foes), "company"
            yield society.keep_a_canteen(mind), "cheap_meal"
            yield society.bargain(mind), "better_than_the_bank"
            yield society.rob(mind), "starving" if "starve" in mind.me["perils"] else "plunder"
        move = living.ration(mind)
        yield move, "rationing" if move and move.get("fasting") else "time_to_eat"

    def _is_dawdling(self, mind: Mind, now: int) -> bool:
        """On a clock, people get time to read the morning's news before the shelf is emptied."""
        view = mind.view
        if view["dusk"] is None or any(person["done"] for person in mind.people.values()):
            return False
        length = view["options"]["day_minutes"] * 60_000
        rising = self.today.setdefault("rising", LIE_IN + self.chance.below(LIE_IN))
        return now - (view["dusk"] - length) < min(rising, length // 3)

    def _wait(self, mind: Mind) -> AnarchyMove | None:
        """With no clock `done` is final, so it idles a little while an answer is on its way."""
        expecting = mind.may("withdraw") or mind.me["locked"]
        if expecting and mind.view["dusk"] is None and mind.may("orders"):
            return {"type": "orders"} if mind.once("idle", times=6) else mind.may("done")
        return None if expecting and mind.view["dusk"] else mind.may("done")


def _attempt(move: AnarchyMove) -> str | None:
    """As `Citizen.tried` has it."""
    if move["type"] == "offer":
        return move.get("deed", "trade")
    return "attack" if move["type"] in ("attack", "threaten") else None
