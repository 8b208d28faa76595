"""The boat as it was at each event. The view is from after them all, so it is worked back from."""

from collections.abc import Sequence
from itertools import islice

from holdout.lifeboat.types.views import Condition
from holdout_web.games.lifeboat import sentences
from holdout_web.games.lifeboat.context import BoatContext, StoryEvent


class Moment:
    def __init__(self, boat: BoatContext, events: Sequence[StoryEvent] = ()) -> None:
        """Just before these events, which are the newest."""
        self.boat, self.t, self.events = boat, boat.t, events
        self.day, self.gulls = boat.view["day"], boat.view["gulls"]
        self.order = list(boat.people)
        self.wounds = {name: one["wounds"] for name, one in boat.people.items()}
        self.lost = {name for name, one in boat.people.items() if one["condition"] == "lost"}
        self.sky = boat.view["sky"]
        if turned := sum(event["kind"] == "weather" for event in events):
            skies = (e["effect"] for e in reversed(boat.ctx.story) if e["kind"] == "weather")
            self.sky = next(islice(skies, turned, None), None)
        for event in reversed(events):
            self._take(event, -1)

    def live_through(self, events: Sequence[StoryEvent]) -> None:
        for event in events:
            self._take(event, 1)
            if event["kind"] == "weather":
                self.sky = event["effect"]

    @property
    def heading(self) -> str:
        return self.t("lifeboat-story-dawn", day=max(1, self.day))

    @property
    def aboard(self) -> list[str]:
        return [name for name in self.order if name not in self.lost]

    def condition(self, name: str, wounds_ago: int = 0) -> Condition:
        return self.boat.previews.condition(name, self.wounds[name] - wounds_ago)

    def words(self, *events: StoryEvent) -> str:
        """With one sentence for all the wounds from one cause."""
        you = self.boat.you
        lines = sentences.summed_up(events, you, self.boat.ctx.story)
        told = (sentences.tell(self.t, line, you) for line in lines)
        return " ".join(filter(None, told))

    def _take(self, event: StoryEvent, way: int) -> None:
        match event["kind"]:
            case "dawn":
                self.day += way
            case "gull":
                self.gulls += way
            case "gull_left":
                self.gulls -= way
            case "wounded":
                self.wounds[event["who"]] += way * event["count"]
            case "healed":
                self.wounds[event["target"]] -= way
            case "feasted":
                for name in event["healed"]:
                    self.wounds[name] -= way
            case "lost":
                self.lost ^= {event["who"]}
            case "swapped":
                here, there = (self.order.index(event[key]) for key in ("who", "target"))
                self.order[here], self.order[there] = self.order[there], self.order[here]
