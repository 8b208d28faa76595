"""What a bot says aloud. The line is chosen from public facts, so it cannot give a secret away."""

from typing import Any

from holdout.engine.talk import speaking
from holdout.engine.talk.subjects import Subjects
from holdout.engine.talk.words import Answer, Say, binds, duty_of
from holdout.lifeboat.bots.dealings import Dealings
from holdout.lifeboat.rules.actions.fights import attack_wins
from holdout.lifeboat.talk_subjects import person
from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.prompts import TradePrompt
from holdout.lifeboat.types.views import LifeboatView

REMARKS = (
    # Taking sides.
    "grudge", "gratitude", "bully", "underdog", "winning_side",
    # Demands, and their answers.
    "bow", "helm", "hand_over", "payback", "pilfer", "stand_firm", "not_worth_it", "no_appetite",
    # Trades.
    "haggle", "present", "thanks", "deal", "nothing_for_nothing", "pig_in_a_poke", "bad_bargain",
    "sitting_pretty",
    # Words.
    "beg", "rally", "threaten", "refuse", "no_trust", "defy", "cowed", "my_price", "paying",
    "betray",
    # At sea.
    "mercy", "sharks",
)  # fmt: skip
_PLAIN = {
    "object": "no_appetite",
    "fight": "stand_firm",
    "chum": "sharks",
    "reply": "deal",
    "accept": "deal",
    "decline": "sitting_pretty",
}
_NOTICED = 1.0
"""A debt or a grudge of so many points is plain to everyone."""


def remark(view: LifeboatView, move: Any, gossip: Dealings, subjects: Subjects) -> str | None:
    """Of the view it reads the seat, and otherwise only what the public view has too."""
    assert view["seat"] is not None
    me = person(view, view["seat"])["character"]
    if move["type"] in ("say", "answer"):
        return _in_talk(view, move, gossip)
    aloud = (word for word in speaking.words_in(view) if binds(word) and not word["aside"])
    duties = [duty for duty in map(duty_of, aloud) if duty.doer == view["seat"]]
    if move["type"] != "steer" and any(subjects.breaks(view, duty, move) for duty in duties):
        return "betray"
    if move["type"] == "join" and any(duty.subject == "back" for duty in duties):
        return None  # It has just said why.
    if move["type"] == "offer" and not move.get("wants"):
        creditors = [person(view, duty.other)["character"] for duty in duties]
        if gossip.has_submitted(me, move["target"]):
            return None
        return "paying" if move["target"] in creditors else "present"
    return _in_play(view, me, move, gossip)


def _in_play(view: LifeboatView, me: str, move: LifeboatMove, gossip: Dealings) -> str | None:
    prompt, people = view["prompt"], {one["character"]: one for one in view["boat"]}
    match move["type"]:
        case "join":
            return _joining(view, me, move["side"] == "attack", gossip)
        case "demand_card" | "demand_seat" | "steal":
            name, order = move["target"], list(people)
            if people[name]["condition"] != "conscious" or gossip.today[me, "threatened"]:
                return None
            if gossip.grudge(me, name) >= _NOTICED:
                return "payback"
            if move["type"] == "demand_seat":
                return (
                    "bow"
                    if order.index(name) < order.index(me)
                    else "helm"
                    if name == view["helmsman"]
                    else None
                )
            return "pilfer" if move["type"] == "steal" else "hand_over"
        case "water" | "heal" | "throw_preserver" | "put_preserver":
            return "mercy" if move["target"] != me else None
        case "yield":
            return "not_worth_it" if prompt and prompt["kind"] == "demand" else None
        case "offer":
            return "haggle"
        case "accept" | "decline" | "reply" if prompt and prompt["kind"] == "trade":
            return _trading(prompt, me, move, gossip)
        case kind:
            return _PLAIN.get(kind)


def _joining(view: LifeboatView, me: str, attacking: bool, gossip: Dealings) -> str:
    quarrel = view["quarrel"]
    assert quarrel
    ours, theirs = (quarrel["attackers"], quarrel["defenders"])[:: 1 if attacking else -1]
    if gossip.debt(me, ours[0]) >= _NOTICED:
        return "gratitude"
    if gossip.grudge(me, theirs[0]) >= _NOTICED:
        return "grudge"
    if gossip.bullying[theirs[0]] > 1.5:
        return "bully"
    ahead = attacking == attack_wins(quarrel["attack"], quarrel["defence"])
    return "winning_side" if ahead else "underdog"


def _trading(trade: TradePrompt, me: str, move: LifeboatMove, gossip: Dealings) -> str | None:
    theirs = trade["reply" if trade["replied"] else "offer"]
    if move["type"] == "reply":
        told = move.get("open") or [move.get("says")]
        return "deal" if told == [trade["wants"]] else "my_price"
    if move["type"] == "accept":
        if trade["replied"]:
            as_asked = trade["wants"] in (*theirs["open"], theirs["says"])
            return None if as_asked else "deal"
        return None if gossip.has_submitted(theirs["who"], me) else "thanks"
    if gossip.words(theirs["who"], "broken"):
        return "no_trust"
    if theirs["closed"] and not theirs["says"]:
        return "pig_in_a_poke"
    return "bad_bargain" if theirs["open"] or theirs["closed"] else "nothing_for_nothing"


def _in_talk(view: LifeboatView, move: Say | Answer, gossip: Dealings) -> str | None:
    if move["type"] == "say":
        return "threaten" if "threat" in move else "rally" if move.get("ask") == "back" else "beg"
    word = next(each for each in speaking.words_in(view) if each["id"] == move["word"])
    if word["aside"]:
        return None
    if move["reply"] == "price":
        return "my_price"
    if word["threat"] and word["stage"] == "asked":
        return "cowed" if move["reply"] == "agree" else "defy"
    if move["reply"] == "agree":
        return "deal" if word["offer"] else None
    if word["stage"] == "priced":
        return None
    cheat = gossip.words(person(view, word["by"])["character"], "broken")
    return "no_trust" if cheat else "bad_bargain" if word["offer"] else "refuse"
