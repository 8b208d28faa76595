"""The words that find an entry of the reference, beside its own: those of the screens."""

from holdout_web.i18n.wording import Texts

LABELS = {
    "L-03": "loyalties keep-in-view",
    "L-07": "condition-conscious condition-unconscious condition-dead",
    "L-10": "card-closed.title card-closed.short no-closed-cards look-first show-hand",
    "L-11": "open open.gist",
    "L-12": "discard",
    "L-13": "trade give give.gist offer ask-for trade-with trade-as accept decline hand-over"
    " put-down withdraw fetch-closed",
    "L-14": "do-put-preserver to-navigation",
    "L-21": "rest use",
    "L-22": "row row-gist row-takes keep keep-first keep-second keep-both keep-neither do-open"
    " do-open.gist",
    "L-23": "demand demand-gist seat yield yield-gist fight swap swap-title stay stay.gist",
    "L-24": "cannot-refuse",
    "L-25": "steal let-him",
    "L-26": "do-heal",
    "L-27": "do-raise-parasol card-raised-parasol.title",
    "L-28": "do-signal do-signal.gist",
    "L-29": "do-feast do-object no-objection feast-gist",
    "L-30": "join side-attack side-defence",
    "L-31": "fire",
    "L-32": "pass settle",
    "L-33": "odds-ahead odds-behind",
    "L-37": "talk talk-note",
    "L-40": "steer at-the-helm turn-it-up",
    "L-41": "do-use-compass",
    "L-50": "in-the-water no-wounds wounds-for",
    "L-51": "condition-lost condition-body-lost fate-lost fate-body-lost doomed",
    "L-52": "do-throw-preserver climb-back",
    "L-53": "do-chum",
    "L-55": "do-call-sharks",
    "L-61": "do-water drinks-up no-more-water needs",
    "L-62": "fate-dead dying.now",
    "L-63": "share share-water",
    "L-65": "do-drink",
    "L-67": "share-liquid-courage",
    "L-80": "jump only-bots",
    "L-81": "fate-alive",
    "L-85": "table-land-early",
}
"""For a rule, the ids of the texts on its buttons and statuses, without `lifeboat-`."""

_NAMES = dict.fromkeys(("who", "target", "card"), "lifeboat-blank")
_BLANKS = _NAMES | dict.fromkeys(("name", "names", "mine", "theirs"), "")
_VARIANTS = (
    {"own": True, "count": 0, "place": "helm", "washes": False},
    {"own": False, "count": 1, "place": "bow", "washes": True},
    {"own": False, "count": 2, "place": "other", "washes": True},
)


def wordings(t: Texts, label: str) -> list[str]:
    """Each way that the label may read, with the names left out."""
    text = f"lifeboat-{label}"
    return list(dict.fromkeys(t(text, **_BLANKS, **v) for v in _VARIANTS)) if t.has(text) else []


def words_for_rule(t: Texts, number: str) -> str:
    """Its labels, and the `words` that people ask by, a line each."""
    labels = (*LABELS.get(f"L-{number}", "").split(), f"rule-{number}.words")
    return "\n".join(wording for label in labels for wording in wordings(t, label))
