"""What an attentive player remembers: who holds what, and who has been kind or cruel to whom."""

from collections import defaultdict

from holdout.engine.events import Told
from holdout.lifeboat.cards import CLOSED, printed

GOODWILL = {
    "watered": 2.0,
    "healed": 2.5,
    "threw_preserver": 2.5,
    "put_preserver": 2.5,
    "joined": 1.0,
    "gave": 0.3,
    "demanded": -0.7,
    "stole": -0.4,
}
"""What each deed shows of the doer's feelings for its target."""

_SPENT = {
    "watered": "water",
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

    def hear(self, event: Told) -> None:
        kind, who = event["kind"], event.get("who", "")
        if kind == "dealt":
            self.name = who
        elif kind == "dawn":
            self.offered_today, self._helmsman = False, None
        elif kind == "offered" and who == self.name:
            self.offered_today = True
        elif kind == "declined" and event["target"] == self.name:
            self.spurned_by.append(who)
        elif kind in ("yielded", "refused"):
            (self.yields if kind == "yielded" else self.refusals)[who] += 1
        self._read_feelings(kind, who, event)
        self._follow_cards(kind, who, event)

    def _read_feelings(self, kind: str, who: str, event: Told) -> None:
        if kind in GOODWILL and event["target"] != who:
            self.goodwill[who, event["target"]] += GOODWILL[kind]
        elif kind == "steered":
            self._helmsman = who if event["count"] > 1 else None
        elif kind == "fell":
            self._swimmers = event["people"]
            if self._helmsman and len(self._swimmers) == 1:
                self.goodwill[self._helmsman, self._swimmers[0]] -= 0.6
        elif kind in ("chummed", "called_sharks"):
            for swimmer in self._swimmers:
                self.goodwill[who, swimmer] -= 2.5 / len(self._swimmers)

    def _follow_cards(self, kind: str, who: str, event: Told) -> None:
        card = _SHOWN.get(kind) or (event["card"] if kind == "opened" else None)
        if card in self.known[who]:
            self.known[who].remove(card)
        if kind in _SPENT or (kind == "healed" and not event["kept"]):
            self.gone.append(_SHOWN[kind])
        elif kind == "washed_away":
            self.gone += [printed(each) for each in event["cards"]]
        elif kind == "discarded" and event["card"] != CLOSED:
            self.gone.append(printed(event["card"]))
        elif kind == "wounded" and event["cause"] == "thirst":
            self.dry.append(who)
        elif kind == "picked":
            self.dry = [name for name in self.dry if name != who]
        elif kind in ("took", "stole") and event.get("closed"):
            self._moved([event["card"]], event["target"], who)
        elif kind == "gave" and "cards" in event:
            self._moved(event["cards"], who, event["target"])
            self.lies[who] += event["says"] not in (None, *event["cards"])

    def _moved(self, cards: list[str], giver: str, taker: str) -> None:
        for card in cards:
            if card in self.known[giver]:
                self.known[giver].remove(card)
            self.known[taker].append(card)
