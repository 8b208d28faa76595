"""What an attentive player remembers: who holds what, and who has been kind or cruel to whom."""

from collections import defaultdict

from holdout.lifeboat.cards import CLOSED, printed
from holdout.lifeboat.types.events import LifeboatEvent

GOODWILL = {
    "watered": 2.0,
    "healed": 2.5,
    "threw_preserver": 2.5,
    "put_preserver": 2.5,
    "poured": 1.0,
    "joined": 1.0,
    "agreed": 0.5,
    "gave": 0.3,
    "demanded": -0.7,
    "stole": -0.4,
}
"""What each deed shows of the doer's feelings for its target."""

_SPENT = {
    "watered": "water",
    "poured": "water",
    "chummed": "chum",
    "fired": "flare_gun",
    "signalled": "flare_gun",
    "feast_proposed": "cannibalism",
}
_SHOWN = {
    **_SPENT,
    "healed": "medkit",
    "raised_parasol": "parasol",
    "threw_preserver": "preserver",
    "put_preserver": "preserver",
    "drank_courage": "liquid_courage",
}


class Memory:
    def __init__(self) -> None:
        self.name = ""
        self.goodwill: defaultdict[tuple[str, str], float] = defaultdict(float)
        self.known: defaultdict[str, list[str]] = defaultdict(list)
        """Closed cards that went from this player's hand to another's."""
        self.gone: list[str] = []
        self.lies: defaultdict[str, int] = defaultdict(int)
        self.yields: defaultdict[str, int] = defaultdict(int)
        self.refusals: defaultdict[str, int] = defaultdict(int)
        self.dry: list[str] = []
        """Those who took a wound for thirst since they last picked, and so have no water."""
        self.spurned_by: list[str] = []
        self.offered_today = False
        self._helmsman: str | None = None
        self._swimmers: list[str] = []

    def hear(self, event: LifeboatEvent) -> None:
        match event["kind"]:
            case "dealt":
                self.name = event["who"]
            case "dawn":
                self.offered_today, self._helmsman = False, None
            case "offered" if event["who"] == self.name:
                self.offered_today = True
            case "declined" if event["target"] == self.name:
                self.spurned_by.append(event["who"])
            case "yielded":
                self.yields[event["who"]] += 1
            case "refused":
                self.refusals[event["who"]] += 1
        self._read_feelings(event)
        self._follow_cards(event)

    def _read_feelings(self, event: LifeboatEvent) -> None:
        if event["kind"] in GOODWILL and "target" in event and event["target"] != event["who"]:
            self.goodwill[event["who"], event["target"]] += GOODWILL[event["kind"]]
        match event["kind"]:
            case "steered":
                self._helmsman = event["who"] if event["count"] > 1 else None
            case "fell":
                self._swimmers = event["people"]
                if self._helmsman and len(self._swimmers) == 1:
                    self.goodwill[self._helmsman, self._swimmers[0]] -= 0.6
            case "chummed" | "called_sharks":
                for swimmer in self._swimmers:
                    self.goodwill[event["who"], swimmer] -= 2.5 / len(self._swimmers)

    def _follow_cards(self, event: LifeboatEvent) -> None:
        if "who" not in event:
            return
        who = event["who"]
        card = event["card"] if event["kind"] == "opened" else _SHOWN.get(event["kind"])
        if card and card in self.known[who]:
            self.known[who].remove(card)
        if event["kind"] in _SPENT:
            self.gone.append(_SPENT[event["kind"]])
        match event["kind"]:
            case "healed" if not event["kept"]:
                self.gone.append("medkit")
            case "poured_back" if "water" in self.gone:
                self.gone.remove("water")
            case "washed_away":
                self.gone += [printed(each) for each in event["cards"]]
            case "discarded" if event["card"] != CLOSED:
                self.gone.append(printed(event["card"]))
            case "wounded" if event["cause"] == "thirst":
                self.dry.append(who)
            case "picked":
                self.dry = [name for name in self.dry if name != who]
            case "took" | "stole" if "closed" in event:
                self._moved([event["card"]], event["target"], who)
            case "gave" if "cards" in event:
                self._moved(event["cards"], who, event["target"])
                self.lies[who] += event["says"] not in (None, *event["cards"])

    def _moved(self, cards: list[str], giver: str, taker: str) -> None:
        for card in cards:
            if card in self.known[giver]:
                self.known[giver].remove(card)
            self.known[taker].append(card)
