"""Choosing one's face, and naming one's alliance."""

from holdout.anarchy.types.moves import NameAllianceMove
from holdout.engine.names import NAME_LIMIT
from holdout_web.games.anarchy.context import TownContext, reason
from holdout_web.ui import faces, kit
from holdout_web.ui import html as h
from holdout_web.ui.face_art import FIGURES
from holdout_web.ui.html import Node


def mirror(ctx: TownContext) -> Node:
    """The viewer's face, as the way to another."""
    if ctx.replaying:
        return None
    attrs = {"type": "button", "class": "an-mirror"}
    return h.button(attrs, ctx.open("face"))[
        ctx.avatar(ctx.viewer), h.span[ctx.t("anarchy-change-face")]
    ]


def face_sheet(ctx: TownContext) -> Node:
    t, own = ctx.t, ctx.cast[ctx.viewer]

    def tile(number: int, label: str) -> Node:
        return [faces.face(number, bust=True), h.bdi(class_="an-name")[label]]

    def choice(number: int) -> Node:
        # Trying each face on the rules would take longer than the rest of the page.
        take = ctx.moves([(ctx.seat, {"type": "portrait", "number": number})])
        action = ctx.set(sheet=None) if number == own else take
        return h.button({"type": "button"}, action, kit.pressed(number == own))[
            tile(number, t(f"anarchy-face.{FIGURES[number].name}"))
        ]

    free = (number for number in range(faces.COUNT) if number not in ctx.cast)
    worn = [tile(number, ctx.name(s)) for s, number in enumerate(ctx.cast) if number != own]
    return kit.sheet(
        t,
        t("anarchy-face"),
        h.div(class_="an-faces")[map(choice, (own, *free))],
        h.h3(class_="an-kicker")[t("anarchy-faces-worn")],
        h.ul(class_="an-faces")[[h.li[each] for each in worn]],
    )


def flag_sheet(ctx: TownContext) -> Node:
    t, alliance = ctx.t, ctx.body["alliance"]
    if alliance is None:
        return None
    typed = str(ctx.ui.get("motto") or "")
    move: NameAllianceMove = {"type": "name_alliance", "name": typed}
    why = ctx.why_not(move)
    return kit.sheet(
        t,
        t("anarchy-name-alliance"),
        h.p(class_="an-standard")[ctx.banner(alliance, None if why else typed.strip())],
        h.label(class_="stack")[
            t("anarchy-name-alliance.about", limit=NAME_LIMIT),
            h.input(
                ctx.field("motto"),
                id="an-motto",
                value=typed,
                placeholder=ctx.banner_name(alliance),
                maxlength=8 * NAME_LIMIT,
                autocomplete="off",
                autofocus=True,
            ),
        ],
        h.div(role="status")[why and reason(why)],
        foot=kit.button(t("anarchy-name-alliance.do"), ctx.move(move), "primary"),
    )
