"""Choosing one's face, and naming one's alliance."""

from holdout.anarchy.types.moves import NameAllianceMove
from holdout.engine.names import NAME_LIMIT
from holdout_web.games.anarchy.scene import TownScene, reason
from holdout_web.ui import faces, kit
from holdout_web.ui import html as h
from holdout_web.ui.face_art import FIGURES
from holdout_web.ui.html import Node


def mirror(scene: TownScene) -> Node:
    """The viewer's face, as the way to another."""
    if scene.replaying:
        return None
    attrs = {"type": "button", "class": "an-mirror"}
    return h.button(attrs, scene.open("face"))[
        scene.avatar(scene.viewer), h.span[scene.t("anarchy-change-face")]
    ]


def face_sheet(scene: TownScene) -> Node:
    t, own = scene.t, scene.cast[scene.viewer]

    def tile(number: int, label: str) -> Node:
        return [faces.face(number, bust=True), h.bdi(class_="an-name")[label]]

    def choice(number: int) -> Node:
        # Trying each face on the rules would take longer than the rest of the page.
        take = scene.moves([(scene.seat, {"type": "portrait", "number": number})])
        action = scene.set(sheet=None) if number == own else take
        return h.button({"type": "button"}, action, kit.pressed(number == own))[
            tile(number, t(f"anarchy-face.{FIGURES[number].name}"))
        ]

    free = (number for number in range(faces.COUNT) if number not in scene.cast)
    worn = [tile(number, scene.name(s)) for s, number in enumerate(scene.cast) if number != own]
    return kit.sheet(
        t,
        t("anarchy-face"),
        h.div(class_="an-faces")[map(choice, (own, *free))],
        h.h3(class_="an-kicker")[t("anarchy-faces-worn")],
        h.ul(class_="an-faces")[[h.li[each] for each in worn]],
    )


def flag_sheet(scene: TownScene) -> Node:
    t, alliance = scene.t, scene.body["alliance"]
    if alliance is None:
        return None
    typed = str(scene.ui.get("motto") or "")
    move: NameAllianceMove = {"type": "name_alliance", "name": typed}
    why = scene.why_not(move)
    return kit.sheet(
        t,
        t("anarchy-name-alliance"),
        h.p(class_="an-standard")[scene.banner(alliance, None if why else typed.strip())],
        h.label(class_="stack")[
            t("anarchy-name-alliance.about", limit=NAME_LIMIT),
            h.input(
                scene.field("motto"),
                id="an-motto",
                value=typed,
                placeholder=scene.banner_name(alliance),
                maxlength=8 * NAME_LIMIT,
                autocomplete="off",
                autofocus=True,
            ),
        ],
        h.div(role="status")[why and reason(why)],
        foot=kit.button(t("anarchy-name-alliance.do"), scene.move(move), "primary"),
    )
