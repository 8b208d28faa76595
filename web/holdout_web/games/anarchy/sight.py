"""A scene, with the short cuts that every one of this game's screens takes."""

from collections.abc import Iterable
from typing import Any

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.engine.views import Move
from holdout_web.games.anarchy.deck import Deck, signed
from holdout_web.ui import kit
from holdout_web.ui.screen import Attrs, Scene

Part = dict[str, Any]
BANNERS = (
    "gi:wolf-head",
    "gi:raven",
    "gi:hedgehog",
    "gi:goose",
    "gi:bear-head",
    "gi:fox-head",
    "gi:beaver",
    "gi:wasp-sting",
)
_DRAFT = (
    "deed",
    "give",
    "want",
    "pay",
    "ask",
    "mine",
    "job",
    "works",
    "takers",
    "where",
    "card",
    "orders",
    "lead",
)


class Sight:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.t, self.ui, self.view = scene, scene.t, scene.ui, scene.view
        self.deck = Deck(scene.t, scene.pack, scene.view["options"]["family"])
        self.pack = self.deck.pack
        self.people: list[Part] = scene.view["people"]
        self.seat: int = -1 if scene.seat is None else scene.seat
        self.me: Part = scene.view.get("me", {})
        self.name = scene.name

    @property
    def body(self) -> Part:
        """The viewer, as the town sees them."""
        return self.people[self.seat]

    @property
    def mastering(self) -> bool:
        return self.scene.seat is not None and self.body["life"] == "master"

    def living(self) -> list[int]:
        return [seat for seat, person in enumerate(self.people) if person["life"] == "alive"]

    def others(self) -> list[int]:
        return [seat for seat in self.living() if seat != self.seat]

    def names(self, seats: list[int]) -> str:
        return self.t.listed(map(self.name, seats))

    def listed(self, kind: str, **fields: Any) -> list[Move]:
        moves = (move for move in self.view["moves"] if move["type"] == kind)
        return [move for move in moves if fields.items() <= move.items()]

    def button(
        self,
        label: Node,
        move: Move,
        look: str = "",
        picture: str | None = None,
        note: Node = None,
        confirm: str | None = None,
    ) -> Node:
        """For a move that is listed whenever it is allowed. If it is not, a tap says why."""
        allowed = move in self.view["moves"]
        action = self.scene.move(move, confirm=confirm if allowed else None)
        barred = {} if allowed else {"aria-disabled": "true"}
        return kit.button(label, action | barred, look, picture=picture, note=note)

    def open(self, sheet: str, **ui: Any) -> Attrs:
        """A tap opens a sheet, with nothing left over from an abandoned one."""
        stale = {key: None for key in _DRAFT if key in self.ui}
        return self.scene.set(**(stale | ui), sheet=sheet)

    def go(self, tab: str) -> Attrs:
        return self.scene.set(keep_tab=tab, keep_day=self.view["day"], sheet=None)

    def claim(self, seat: int) -> Attrs:
        return self.scene.claim(seat, keep_day=self.view["day"])

    def way_to(self, moves: Iterable[Move]) -> Attrs:
        """In a lesson, marks a tap that leads towards the move that the coach asks for."""
        return {"data-suggested": True} if any(map(self.scene.suggested, moves)) else {}

    def alert(self) -> Attrs:
        """For what a screen reader should say at once, unless others would overhear it."""
        return {} if self.scene.shared else {"role": "alert"}

    def amount(self, key: str) -> int:
        digits = "".join(char for char in str(self.ui.get(key, "")) if char in "0123456789")
        return int(digits[:6] or 0)

    def avatar(self, seat: int) -> Node:
        person = self.people[seat]
        looks = {"dead": "gi:tombstone", "late": "gi:knapsack", "master": "gi:bank"}
        clothes = person.get("clothes")
        picture = self.deck.picture(clothes) if clothes else looks.get(person["life"], "gi:barrel")
        return h.span(class_="an-avatar", style=f"--hue:{seat * 137 % 360}")[kit.icon(picture)]

    def banner_name(self, alliance: int) -> str:
        return self.t(f"anarchy-alliance-{alliance % len(BANNERS)}")

    def banner(self, alliance: int) -> Node:
        number = alliance % len(BANNERS)
        return h.span(class_="an-banner", style=f"--hue:{number * 137 % 360}")[
            kit.icon(BANNERS[number]), self.banner_name(alliance)
        ]

    def person_buttons(self, label: str, options: Iterable[tuple[int, Attrs, bool | None]]) -> Node:
        """`label` says what a tap does to the person: a sheet may list the same people twice."""
        return h.div(class_="an-people")[[self.person_button(label, *each) for each in options]]

    def person_button(self, label: str, seat: int, action: Attrs, on: bool | None = None) -> Node:
        name = self.name(seat)
        attrs = {"type": "button", "class": "button small", "aria-label": f"{label}: {name}"}
        return h.button(attrs, action, {} if on is None else kit.pressed(on))[
            kit.icon("lu:check") if on else self.avatar(seat), h.bdi(class_="an-name")[name]
        ]

    def money_field(self, key: str, label: str) -> Node:
        amount = self.amount(key)

        def nudge(change: int) -> Node:
            action = self.scene.set(**{key: max(0, amount + change)})
            spoken = {"aria-label": f"{label}: {signed(change)}"}
            return kit.button(signed(change), action | spoken, "small")

        return h.div(class_="an-amount")[
            h.label[
                h.span(aria_hidden="true")["$"],
                h.input(
                    self.scene.field(key),
                    id=f"an-{key}",
                    inputmode="numeric",
                    value=amount or "",
                    placeholder="0",
                    aria_label=label,
                    maxlength=6,
                    autocomplete="off",
                ),
            ],
            [nudge(change) for change in (-10, 10, 50)],
        ]


def section(title: Node, *content: Node) -> Node:
    return h.div(class_="stack an-section")[h.h2(class_="an-title")[title], content]


def mark(picture: str, text: Node, tone: str = "") -> Node:
    return h.span(class_=f"an-mark {tone}")[kit.icon(picture), text]


def toggled(seats: list[int], seat: int) -> list[int]:
    return [other for other in seats if other != seat] if seat in seats else [*seats, seat]
