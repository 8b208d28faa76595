"""One look at the table: the scene, indexed by character, with the words for who and what."""

from collections.abc import Iterable, Sequence
from typing import Any

from holdout.engine.views import Move
from holdout.lifeboat.cards import cards_of
from holdout_web.games.lifeboat.portraits import face
from holdout_web.i18n.wording import Texts
from holdout_web.ui.html import Node, div, h2, p, span
from holdout_web.ui.kit import button
from holdout_web.ui.screen import Attrs, Scene

Person = dict[str, Any]


def who(character: str) -> str:
    """The id of a character's name, for a text to inflect."""
    return f"lifeboat-who-{character}"


def what(card: str) -> str:
    return f"lifeboat-card-{card}"


def names(t: Texts, characters: Iterable[str]) -> str:
    return t.listed(t("lifeboat-name", who=who(character)) for character in characters)


def card_names(t: Texts, cards: Sequence[str], case: str = "nom") -> str:
    counted = ((card, cards.count(card)) for card in dict.fromkeys(cards))
    return t.listed(t("lifeboat-cards", card=what(c), count=n, case=case) for c, n in counted)


class Look:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.t, self.ui, self.view = scene, scene.t, scene.ui, scene.view
        self.cards = cards_of(scene.pack)
        self.people: dict[str, Person] = {one["character"]: one for one in self.view["boat"]}
        self.prompt: dict[str, Any] = self.view["prompt"] or {"kind": None}
        self.quarrel: dict[str, Any] = self.view["quarrel"] or {}
        self.me: str | None = self.view["me"] and self.view["me"]["character"]
        by_seat = {one["seat"]: name for name, one in self.people.items()}
        self.waiting = [
            name for name, one in self.people.items() if one["seat"] in self.view["waiting"]
        ]
        offers = scene.apparent if scene.seat is None else {scene.seat: self.view["moves"]}
        self.offers = {} if scene.replaying else {by_seat[s]: moves for s, moves in offers.items()}
        """The moves of each character who can be played from this screen."""
        self.asked = [n for n in self.waiting if n in self.offers and self.seat(n) in scene.asked]

    @property
    def on_table(self) -> bool:
        """The phone lies between several players, so closed cards are played from memory."""
        return self.scene.shared and self.scene.seat is None

    def seat(self, character: str) -> int:
        return self.people[character]["seat"]

    def name(self, character: str) -> str:
        return self.t("lifeboat-title-of", who=who(character))

    def short(self, character: str) -> str:
        return self.t(f"{who(character)}.short")

    def player(self, character: str) -> str:
        return self.scene.name(self.seat(character))

    def face(self, character: str) -> Node:
        return face(character, self.people[character]["condition"])

    def moves(self, character: str | None, *kinds: str) -> list[Move]:
        return [move for move in self.offers.get(character or "", ()) if move["type"] in kinds]

    def play(self, character: str, move: Move, confirm: str | None = None) -> Attrs:
        return self.scene.move(move, self.seat(character), confirm=confirm)

    def question(self, character: str | None, text: str, note: Node = None) -> Node:
        """The top of the dock: whose move it is, and what is asked."""
        named = character and character != self.me
        player = character and named and span(class_="lb-asked")[self.player(character)]
        return div(class_="lb-question")[
            character and self.face(character), div[h2[player, " ", text], note and p[note]]
        ]

    def own_cards(self, character: str, look: str = "", **ui: Any) -> Node:
        """On the shared screen, the button with which one player takes the phone."""
        label = self.t("lifeboat-look-first", name=self.player(character))
        return button(label, self.scene.claim(self.seat(character), **ui), look, picture="lu:eye")
