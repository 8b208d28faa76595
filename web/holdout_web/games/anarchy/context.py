"""A scene, with the short cuts that every one of this game's screens takes."""

from collections.abc import Iterable
from functools import cached_property

from holdout.anarchy.editions import Addition, edition_of
from holdout.anarchy.types.events import AnarchyEvent
from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.previews import TownPreviews
from holdout.anarchy.types.views import AnarchyView, DealView, Me, Obstacle, Resident
from holdout_web.games.anarchy.deck import Deck, signed
from holdout_web.i18n.grammar import Several
from holdout_web.ui import faces, kit
from holdout_web.ui import html as h
from holdout_web.ui.actions import do
from holdout_web.ui.context import Attrs, ScreenContext
from holdout_web.ui.html import Node
from holdout_web.ui.offer import MOST_DIGITS, OfferDraft
from holdout_web.ui.pickers import Choice
from holdout_web.ui.requests import Requests
from holdout_web.ui.screen import Screens

AnarchyContext = ScreenContext[AnarchyView, AnarchyMove, AnarchyEvent, TownPreviews]
TownScreens = Screens[AnarchyView, AnarchyMove, AnarchyEvent, TownPreviews]
BANNERS = (
    ("gi:wolf-head", 0),
    ("gi:raven", 222),
    ("gi:hedgehog", 125),
    ("gi:goose", 285),
    ("gi:bear-head", 28),
    ("gi:fox-head", 325),
    ("gi:beaver", 186),
    ("gi:wasp-sting", 62),
    ("gi:owl", 205),
    ("gi:cat", 345),
    ("gi:frog", 95),
    ("gi:rat", 255),
    ("gi:rabbit", 45),
    ("gi:boar", 14),
    ("gi:turtle", 155),
    ("gi:crab", 305),
    ("gi:bat", 240),
    ("gi:snail", 78),
    ("gi:squirrel", 36),
    ("gi:penguin", 172),
)
"""An emblem and a hue for as many alliances as the largest town can have."""
NAMED_OF_A_CROWD = 6
"""In one sentence."""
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
    "partners",
    "where",
    "card",
    "orders",
    "lead",
    "motto",
)


class TownContext(AnarchyContext):
    def __init__(self, ctx: AnarchyContext) -> None:
        vars(self).update(vars(ctx))
        self.deck = Deck(ctx.t, ctx.pack, ctx.view["options"])
        self.cards = self.deck.pack
        self.people = ctx.view["people"]
        self.viewer = -1 if ctx.seat is None else ctx.seat
        """`seat`, but on a public screen a number that is nobody's."""
        self.playing = "me" in ctx.view
        """The viewer is alive, and so has `me` and `body`."""

    @cached_property
    def living(self) -> dict[int, Resident]:
        return {seat: p for seat, p in enumerate(self.people) if p["life"] == "alive"}

    @property
    def draft(self) -> OfferDraft:
        return OfferDraft(self, _DRAFT)

    @property
    def me(self) -> Me:
        assert "me" in self.view
        return self.view["me"]

    @property
    def body(self) -> Resident:
        """The viewer, as the town sees them."""
        return self.living[self.viewer]

    @property
    def life(self) -> str | None:
        return None if self.seat is None else self.people[self.seat]["life"]

    @property
    def mastering(self) -> bool:
        return self.life == "master"

    @property
    def deals(self) -> list[DealView]:
        return self.view.get("deals", [])

    @property
    def asking_fight(self) -> int | None:
        """The id of the fight whose question the viewer must answer."""
        prompt = self.view["prompt"]
        return prompt["fight"] if prompt and "fight" in prompt else None

    def keeps(self, addition: Addition) -> bool:
        return edition_of(self.view["rules"]).keeps(addition, self.view["options"])

    def is_done(self, seat: int) -> bool:
        return seat in self.living and self.living[seat]["done"]

    def others(self) -> list[int]:
        return [seat for seat in self.living if seat != self.viewer]

    def humans(self) -> list[int]:
        return [seat for seat in range(len(self.people)) if seat not in self.bots]

    def names(self, seats: list[int]) -> str:
        return self.some([self.name(seat) for seat in seats])

    def some(self, named: list[str], most: int | None = None) -> str:
        """As a list, of which the last item may be "and so many more"."""
        most = most or (NAMED_OF_A_CROWD if self.is_crowded else len(named))
        if len(named) <= most:
            return self.t.listed(named)
        first, more = ", ".join(named[: most - 1]), len(named) - most + 1
        return Several(self.t("anarchy-and-more", who=first, n=more), named)

    def is_asked(self, seat: int) -> bool:
        """An offer or a fight waits for their answer."""
        view = self.view
        return seat in view["called"] or any(
            s == seat for f in view["fights"] for s, _ in f["asks"]
        )

    def listed(self, kind: str) -> list[AnarchyMove]:
        return [move for move in self.view["moves"] if move["type"] == kind]

    def allows(self, move: AnarchyMove) -> bool:
        return move in self.view["moves"]

    def word(self, refusal: Obstacle) -> str:
        return self.t(f"anarchy-refusal-{refusal['code']}", **refusal["details"])

    def why_not(self, move: AnarchyMove) -> str | None:
        refusal = self.previews.refusal(move)
        return refusal and self.word(refusal)

    def towards(self, move: AnarchyMove, action: Attrs) -> Attrs:
        """For a tap that leads to the viewer's move. If that is refused, it only says why."""
        why = self.why_not(move)
        return barred(why) if why else action

    def move(
        self, move: AnarchyMove, seat: int | None = None, *, confirm: str | None = None
    ) -> Attrs:
        """Every move of the viewer's is tried on the rules first, so no screen need remember to."""
        if self.seat is None:
            return super().move(move, seat, confirm=confirm)
        return self.towards(move, super().move(move, seat, confirm=self.caution(move, confirm)))

    def caution(self, move: AnarchyMove, question: str | None = None) -> str | None:
        """What to ask first: the caller's question, a raid's odds, and any need that it breaks."""
        t = self.t
        if self.previews.refusal(move):
            return question
        if move["type"] == "offer" and move.get("deed") == "raid":
            odds = t("anarchy-raid-odds", n=self.previews.raid_chance())
            question = f"{odds}. {t('anarchy-raid.confirm')}"
        if breach := self.previews.breach(move):
            return f"{t(f'anarchy-breach.{breach}')} {question or t('anarchy-breach')}"
        return question

    def button(
        self,
        label: Node,
        move: AnarchyMove,
        look: str = "",
        picture: str | None = None,
        note: Node = None,
        confirm: str | None = None,
    ) -> Node:
        """If the move is refused, the button is grey and its note is the reason."""
        action = self.move(move, confirm=confirm)
        return kit.button(label, action, look, picture=picture, note=self.why_not(move) or note)

    def reasons(self, *moves: AnarchyMove) -> Node:
        """For grey buttons that have no room for a note, or would all have the same one."""
        said = dict.fromkeys(filter(None, map(self.why_not, moves)))
        return [reason(why) for why in said]

    def open(self, sheet: str, **ui: object) -> Attrs:
        """A tap opens a sheet, with nothing left over from an abandoned one."""
        return self.draft.start(sheet, **ui)

    def go(self, tab: str) -> Attrs:
        day = self.view["day"]
        return self.set(keep_tab=tab, keep_day=day, keep_for=self.acted_for, sheet=None)

    @property
    def acted_for(self) -> int | None:
        """The player whose screen this is, if a master has it for them."""
        return None

    def take_phone(self, seat: int) -> Attrs:
        return self.claim(seat, keep_day=self.view["day"])

    def way_to(self, moves: Iterable[AnarchyMove]) -> Attrs:
        """In a lesson, marks a tap that leads towards the move that the coach asks for."""
        return {"data-suggested": True} if any(map(self.suggested, moves)) else {}

    @cached_property
    def cast(self) -> list[int]:
        """Each seat's face."""
        return faces.cast(self.view["names"], self.view["portraits"])

    def avatar(self, seat: int, *, bust: bool = False) -> Node:
        """The face, in the state that the town sees it in."""
        person, number = self.people[seat], self.cast[seat]
        if person["life"] != "alive":
            return faces.face(number, "dead" if person["life"] == "dead" else "open", bust=bust)
        asleep = person["done"] and self.view["phase"] == "day"
        ill = person["ill_until"] is not None
        return faces.face(number, "shut" if asleep else "open", person["wounds"], ill, bust=bust)

    def stock_name(self, alliance: int) -> str:
        """What an alliance is called until its members name it."""
        return self.t(f"anarchy-alliance-{alliance % len(BANNERS)}")

    def banner_name(self, alliance: int) -> str:
        return dict(self.view["alliance_names"]).get(alliance) or self.stock_name(alliance)

    def banner(self, alliance: int, name: str | None = None) -> Node:
        return h.span(class_="an-banner", style=banner_colour(alliance))[
            banner_emblem(alliance), h.bdi[name or self.banner_name(alliance)]
        ]

    def person_buttons(self, label: str, people: Iterable[Choice[int]]) -> Node:
        """`label` says what a tap does to the person: a sheet may list the same people twice."""
        choices = {each.item: each for each in people}
        buttons = [self.person_button(label, choices[seat]) for seat in self.in_order(choices)]
        return h.div(class_="an-people", data_many=self.is_crowded)[buttons]

    def person_button(self, label: str, choice: Choice[int]) -> Node:
        name = self.name(choice.item)
        attrs = {"type": "button", "class": "button small", "aria-label": f"{label}: {name}"}
        return h.button(attrs, choice.attrs)[
            kit.icon("lu:check") if choice.on else self.avatar(choice.item),
            h.bdi(class_="an-name")[name],
        ]

    def purse(self, partner: int | None = None) -> str:
        """What the viewer can spend, in a deal with `partner` or in the shop."""
        free, locked = self.previews.money_with(partner)
        if not locked:
            return self.t("anarchy-you-have", amount=free)
        return self.t("anarchy-you-have.at-stake", amount=free + locked, locked=locked, free=free)

    def money_field(self, key: str, label: str) -> Node:
        amount = self.draft.amount(key)

        def nudge(change: int) -> Node:
            action = self.set(**{key: max(0, amount + change)})
            spoken = {"aria-label": f"{label}: {signed(change)}"}
            return kit.button(signed(change), action | spoken, "small")

        return h.div(kit.REPEATS, class_="an-amount")[
            h.label[
                h.span(aria_hidden="true")["$"],
                h.input(
                    self.field(key),
                    id=f"an-{key}",
                    inputmode="numeric",
                    value=amount or "",
                    placeholder="0",
                    aria_label=label,
                    maxlength=MOST_DIGITS,
                    autocomplete="off",
                ),
            ],
            [nudge(change) for change in (-10, 10, 50)],
        ]


def banner_colour(alliance: int) -> str:
    """A `style`."""
    return f"--hue:{BANNERS[alliance % len(BANNERS)][1]}"


def banner_emblem(alliance: int) -> Node:
    return kit.icon(BANNERS[alliance % len(BANNERS)][0])


def barred(why: str) -> Attrs:
    return do(Requests.say, text=why) | {"aria-disabled": "true"}


def reason(why: str) -> Node:
    return h.p(class_="an-why")[kit.icon("lu:lock"), why]


def section(title: Node, *content: Node) -> Node:
    return h.div(class_="stack an-section")[h.h2(class_="an-title")[title], content]


def mark(picture: str, text: Node, tone: str = "") -> Node:
    return h.span(class_=f"an-mark {tone}")[kit.icon(picture), text]
