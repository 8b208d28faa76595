"""What a bot remembers of words: who said what, and how each one came out."""

from collections import defaultdict

from holdout.engine.talk.words import Answered, Judged, Said


class Promises:
    """It knows only what it was told. Each game's bots decide how they feel about it."""

    def __init__(self) -> None:
        self._words: dict[str, Said] = {}
        self._deeds: defaultdict[tuple[int, str, int | None], list[str]] = defaultdict(list)

    def hear(self, event: Said | Answered | Judged) -> tuple[Said, str]:
        """The word that the event is about, and what befell it: `said`, a reply or a verdict.

        A bot takes no excuses, so it counts an `unmet` word as `broken`.
        """
        if event["kind"] == "table_said":
            self._words[event["word"]] = event
            return event, "said"
        if event["kind"] == "table_answered":
            return self._words[event["word"]], event["reply"]
        verdict = "broken" if event["verdict"] == "unmet" else event["verdict"]
        self.note(event["seat"], verdict, event["to"], event["term"])
        return self._words[event["word"]], verdict

    def note(self, doer: int, verdict: str, to: int, term: str) -> None:
        """Also for what the bot has judged by itself, such as a lie in a trade."""
        for key in ((doer, verdict, to), (doer, verdict, None)):
            self._deeds[key].append(term)

    def terms(self, doer: int, verdict: str, to: int | None = None) -> list[str]:
        """The doer's deeds that got this verdict: towards one seat, or towards anyone."""
        return self._deeds[doer, verdict, to]
