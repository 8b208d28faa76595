"""On one phone, a move that cannot be taken back says what it will do while a countdown runs."""

from collections.abc import Sequence

from holdout.lifeboat.types.moves import LifeboatMove
from holdout_web.games.lifeboat import art
from holdout_web.games.lifeboat.context import BoatContext, subject
from holdout_web.games.lifeboat.courses import course_face
from holdout_web.ui import kit
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node, div, p

TO_STEER, TO_DIE = 2_500, 5_000
"""In milliseconds. Anyone at the table may want to stop a death, so that takes longer."""


def steer(boat: BoatContext, name: str, card: int) -> Attrs:
    move: LifeboatMove = {"type": "steer", "card": card}
    return boat.ctx.moves_soon([(boat.seat(name), move)], TO_STEER, "steering", course=card)


def steering_sheet(boat: BoatContext) -> Node:
    t, prompt, chosen = boat.t, boat.prompt, boat.ui["course"]
    if not (prompt and prompt["kind"] == "steer" and "cards" in prompt):
        return None
    faces = [
        div(class_="lb-course", data_secret="cards")[course_face(boat, card)]
        for card in prompt["cards"]
        if card["id"] == chosen
    ]
    tap = boat.play(boat.asked[0], {"type": "steer", "card": chosen})
    now = kit.button(t("lifeboat-steer"), tap, "primary", picture=art.HELM)
    foot = kit.counting_down(t, TO_STEER, boat.ctx.set(sheet=None), now)
    return kit.sheet(t, t("lifeboat-steering"), faces, foot=foot)


def passes(boat: BoatContext) -> list[tuple[int, LifeboatMove]]:
    return [(boat.seat(name), {"type": "pass"}) for name in boat.asked]


def let_die(boat: BoatContext) -> Attrs:
    return boat.ctx.moves_soon(passes(boat), TO_DIE, "dying")


def doom(boat: BoatContext, doomed: Sequence[str]) -> str:
    return boat.t("lifeboat-doomed", **subject(boat.t, dict.fromkeys(doomed, 1), boat.you))


def dying_sheet(boat: BoatContext) -> Node:
    t, prompt = boat.t, boat.prompt
    if not (prompt and "doomed" in prompt and prompt["doomed"]):
        return None
    now = kit.button(t("lifeboat-dying.now"), boat.ctx.moves(passes(boat)), "danger")
    foot = kit.counting_down(t, TO_DIE, boat.ctx.set(sheet=None), now)
    return kit.sheet(t, doom(boat, prompt["doomed"]), p[t("lifeboat-dying")], foot=foot)
