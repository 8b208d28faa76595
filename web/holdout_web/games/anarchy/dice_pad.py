"""Where a human master enters the dice that were really thrown (A-62)."""

from holdout.anarchy.types.views import DicePrompt
from holdout_web.games.anarchy import art
from holdout_web.games.anarchy.context import TownContext
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node


def dice_pad(ctx: TownContext, prompt: DicePrompt) -> Node:
    t, number, seats = ctx.t, prompt["fight"], prompt["seats"]
    fight = next(fight for fight in ctx.view["fights"] if fight["id"] == number)
    key = f"dice_{number}_{len(seats)}"  # A thrower's death would shift the others' dice.
    dice: list[int] = ctx.ui.get(key, [])
    turn, full = len(dice) // 2, len(dice) == 2 * len(seats)
    names = [t("anarchy-bank") if seat is None else ctx.name(seat) for seat in seats]
    throwers = [
        h.li(aria_current=place == turn and "step")[
            h.bdi(class_="an-name")[name],
            [[art.die(n), kit.unseen(str(n))] for n in dice[2 * place : 2 * place + 2]],
        ]
        for place, name in enumerate(names)
        if abs(place - min(turn, len(seats) - 1)) <= 1
    ]
    off: Attrs = {"aria-disabled": "true"}
    keys = [
        h.button(
            {"type": "button", "class": "button", "aria-label": t("anarchy-enter-dice.die", n=n)},
            off if full else ctx.set(**{key: [*dice, n]}),
        )[art.die(n)]
        for n in range(1, 7)
    ]
    pair = {"who": ctx.name(fight["attacker"]), "whom": ctx.name(fight["target"])}
    send = ctx.moves([(ctx.seat, {"type": "dice", "fight": number, "dice": dice})])
    label = "anarchy-enter-dice." + ("done" if full else "rest" if dice else "all")
    erase = ctx.set(**{key: dice[:-1]}) | kit.REPEATS if dice else off
    title = t("anarchy-question-dice", where=fight["where"], **pair)
    return h.div(class_="stack an-question an-urgent", id=f"an-{key}", data_question="dice")[
        h.div(class_="an-line")[
            h.div(class_="grow", role="alert")[h.h2[title]],
            h.span(class_="chip")[f"{turn}/{len(seats)}"],
        ],
        h.ol(class_="an-throwers", aria_live="polite")[throwers],
        h.div(kit.REPEATS, class_="an-dice-pad", role="group", aria_label=title)[keys],
        h.div(class_="row")[
            kit.icon_button(t("anarchy-enter-dice.erase"), "lu:delete", erase),
            kit.button(t(label), send, "grow primary" if full else "grow small"),
        ],
    ]
