"""The viewer's friend and enemy: how they fare, and what that is worth."""

from holdout.lifeboat.types.views import Own
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.context import BoatContext, loyalties, who
from holdout_web.ui.html import Node, b, div, h2, p, section, span
from holdout_web.ui.html import button as plain_button
from holdout_web.ui.kit import button, icon, sheet, unseen


def marks(boat: BoatContext, character: str) -> Node:
    """A heart or a skull to go beside a name."""
    feelings = boat.feelings(character)
    return feelings and span(class_="lb-marks", data_secret="loyalties")[map(_mark, feelings)]


def _mark(key: str) -> Node:
    return span(data_loyalty=key)[icon(art.LOYALTIES[key])]


def loyalties_chip(boat: BoatContext, own: Own) -> Node:
    """Their faces, for one who keeps them in view; or else a press that shows them for a moment."""
    t, ctx = boat.t, boat.ctx
    if boat.loyalties_in_view:
        faces = [
            span[boat.face(other), marks(boat, other), unseen(t(f"lifeboat-{key}", who=who(other)))]
            for key, other in loyalties(own)
        ]
        attrs = {"type": "button", "class": "lb-chip lb-dear", "data-secret": "loyalties"}
        return plain_button(attrs, ctx.set(sheet="loyalties"))[faces[0], " ", faces[1]]
    fresh = boat.view["day"] == 1 and boat.view["phase"] == "provisions"
    attrs = {"type": "button", "class": "lb-chip lb-peek", "data-fresh": fresh}
    return plain_button(attrs, ctx.peek("loyalties"))[icon("lu:eye"), t("lifeboat-loyalties")]


def peeked(boat: BoatContext, own: Own) -> Node:
    if boat.loyalties_in_view or not boat.ctx.peeking("loyalties"):
        return None
    keep = button(boat.t("lifeboat-keep-in-view"), boat.ctx.show_secrets(True), "small")
    return div(class_="lb-peeked")[pair(boat, own), boat.you and keep]


def loyalties_sheet(boat: BoatContext) -> Node:
    assert boat.own
    return sheet(boat.t, boat.t("lifeboat-loyalties"), pair(boat, boat.own), _hide(boat))


def _hide(boat: BoatContext) -> Node:
    chosen = boat.ctx.secrets_in_view and not boat.solo
    action = boat.ctx.show_secrets(False)
    return chosen and button(boat.t("lifeboat-keep-hidden"), action, "small", picture="lu:eye-off")


def stake(boat: BoatContext, own: Own, cards: Node) -> Node:
    """What is left to one who has died."""
    t, in_view = boat.t, boat.loyalties_in_view
    now = in_view and p[t("lifeboat-stake-now", points=boat.previews.loyalty_points())]
    return section(class_="lb-own lb-stake", aria_label=t("lifeboat-loyalties"))[
        div(class_="lb-question")[div[h2[t("lifeboat-stake")], now]],
        [pair(boat, own), _hide(boat)]
        if in_view
        else [loyalties_chip(boat, own), peeked(boat, own)],
        cards,
    ]


def pair(boat: BoatContext, own: Own) -> Node:
    notes = {"friend": _friend_note(boat, own), "enemy": _enemy_note(boat, own)}
    return div(class_="lb-loyalties", data_secret="loyalties")[
        [loyalty(boat, key, other, notes[key]) for key, other in loyalties(own)]
    ]


def _friend_note(boat: BoatContext, own: Own) -> str:
    t, friend = boat.t, own["friend"]
    points = boat.previews.friend_points(friend)
    if not boat.alive(friend):
        return t("lifeboat-friend-gone")
    if friend == boat.me:
        return t("lifeboat-friend-is-me", points=points, again=own["enemy"] != boat.me)
    return t("lifeboat-friend-note", points=points)


def _enemy_note(boat: BoatContext, own: Own) -> str:
    t, previews, enemy = boat.t, boat.previews, own["enemy"]
    if enemy != boat.me:
        text = "lifeboat-enemy-note" if boat.alive(enemy) else "lifeboat-enemy-gone"
        return t(text, points=previews.enemy_points(enemy))
    must_live = boat.view["options"]["psychopath_must_survive"]
    if boat.alive(enemy):
        points = sum(map(previews.enemy_points, boat.people))
        return t("lifeboat-enemy-is-me", points=points, alive=must_live)
    text = "lifeboat-victims-void" if must_live else "lifeboat-victims"
    return t(text, points=previews.loyalty_points("victim"))


def loyalty(boat: BoatContext, key: str, other: str, note: str | None = None) -> Node:
    t, one = boat.t, boat.people[other]
    state = t(f"lifeboat-condition-{boat.state(other)}", who=who(other))
    wounds = t("lifeboat-wounds-of", wounds=one["wounds"], size=one["size"])
    conscious = one["condition"] == "conscious"
    return div(data_loyalty=key)[
        boat.face(other),
        p[
            b[t(f"lifeboat-{key}", who=who(other))],
            " ",
            span(class_="lb-player")[boat.player(other)],
            " ",
            note and span(class_="lb-odds")[note],
        ],
        span(class_="lb-fares")[[art.health(one), unseen(wounds)] if conscious else state],
    ]
