"""A day at sea: weather, provisions, actions, navigation (L-06)."""

from dataclasses import dataclass

from holdout.lifeboat.rules.actions.actions import Actions
from holdout.lifeboat.rules.night.navigation import Navigation
from holdout.lifeboat.rules.provisions import Provisions
from holdout.lifeboat.state import Anyone, Boat, Pending, Today


@dataclass(slots=True, kw_only=True)
class DawnStep(Pending):
    kind = "dawn"

    def run(self, boat: Boat) -> None:
        boat.day += 1
        boat.emit({"kind": "dawn", "rule": "L-06", "day": boat.day})
        if boat.options["weather"]:
            turn_up_weather(boat)
        boat.then(*rest_of_day(boat, "provisions"))


@dataclass(slots=True, kw_only=True)
class Night(Pending):
    kind = "night"

    def run(self, boat: Boat) -> None:
        boat.navigation += boat.played + boat.pile  # L-44
        boat.played, boat.pile = [], []
        for one in boat.people:
            one.today = Today()
        if boat.landing:
            boat.end("early", "L-85")
        else:
            boat.then(DawnStep())


def rest_of_day(boat: Boat, phase: str) -> list[Pending]:
    steps: list[Pending] = []
    if phase == "provisions":
        steps += [Provisions() for _ in range(2 if boat.sky == "sunday" else 1)]
    if phase != "navigation":
        steps.append(Actions())
    return [*steps, Navigation(), Night()]


def turn_up_weather(boat: Boat) -> None:
    """L-70."""
    if boat.weather:
        boat.past_weather.append(boat.weather)
    if not boat.forecast:
        _shuffle_weather_back(boat)
    boat.weather = boat.forecast.pop(0)
    effect = boat.cards.effect[boat.weather]
    boat.emit({"kind": "weather", "rule": "L-70", "weather": boat.weather, "effect": effect})
    boat.seal()
    if effect == "clear_skies":
        _shuffle_weather_back(boat)


def _shuffle_weather_back(boat: Boat) -> None:
    boat.forecast = boat.chance.shuffled(boat.forecast + boat.past_weather)
    boat.past_weather = []


def proceed(boat: Boat) -> None:
    """Run the stack until somebody has to be asked, or the game is over."""
    stack = boat.stack
    while stack:
        step = stack[-1]
        asked = step.asks(boat)
        if asked and not (isinstance(step, Anyone) and step.all_passed(asked)):
            boat.asked = asked
            if not step.number:
                step.number = boat.questions = boat.questions + 1
            return
        boat.run_next()
    boat.asked = []
