"""What the master's screen and the projector both show."""

from collections.abc import Callable, Iterable

from holdout.anarchy.paper.prices import bank_on
from holdout.anarchy.rules.master.shop import TICKET
from holdout_web.paper.console.running import day_left, whole_day
from holdout_web.paper.state import PaperDesk
from holdout_web.ui import faces, kit
from holdout_web.ui import html as h
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node


def phase(desk: PaperDesk) -> str:
    """`before`, `morning`, `day`, `paused`, `evening` or `over`."""
    logbook, left = desk.logbook, day_left(desk)
    if logbook.over or not logbook.day:
        return "over" if logbook.over else "before"
    if not left:
        return "evening"
    if desk.running.dusk is not None or not logbook.town.options["timed"]:
        return "day"
    return "morning" if left == whole_day(desk) else "paused"


def clock(desk: PaperDesk) -> Node:
    t, dusk, now, logbook = desk.t, desk.running.dusk, phase(desk), desk.logbook
    options = logbook.town.options
    left = whole_day(desk) if now == "before" else day_left(desk)
    digits = kit.countdown(dusk, desk.device.date) if dusk else kit.time_left(left, 0)
    day = logbook.day and t("paper-day-of", day=logbook.day, days=options["days"])
    return h.div(class_="pc-clock", data_phase=now)[
        h.p[(day and h.b[day]) or None, h.span[t(f"paper-phase.{now}")]],
        h.div[kit.icon("lu:bell-ring") if now == "evening" else options["timed"] and digits],
    ]


def bank_today(desk: PaperDesk) -> Node:
    t, deck, logbook = desk.t, desk.deck, desk.logbook
    bank, closed = bank_on(logbook.box, max(1, logbook.day)), t("paper-closed")
    figures = {
        "food": deck.food_on_sale(bank),
        "prices": f"×{bank.times}" if bank.shop_is_open else closed,
        "lottery": f"${TICKET}" if bank.lottery_is_open else closed,
        "guard": f"+{logbook.guard}",
    }
    return h.dl(class_="pc-bank")[
        [h.div[h.dt[t(f"paper-bank.{name}")], h.dd[figure]] for name, figure in figures.items()]
    ]


def portraits(desk: PaperDesk) -> list[Node]:
    """By seat, as each player now is."""
    players, who = desk.logbook.town.players, desk.deck.who
    cast = faces.cast([who(player.seat) for player in players], [None] * len(players))
    return [
        faces.face(face, "dead" if player.life == "dead" else "open", player.wounds)
        for face, player in zip(cast, players, strict=True)
    ]


def people(
    desk: PaperDesk, seats: Iterable[int], action: Callable[[int], Attrs] | None = None
) -> Node:
    """Each by the number on their badge. With no action, it is only a picture."""
    t, players, drawn = desk.t, desk.logbook.town.players, portraits(desk)
    names = desk.logbook.box.plan.names

    def tile(seat: int) -> Node:
        player = players[seat]
        state = t("paper-state", life=player.life, wounds=player.wounds)
        parts = [drawn[seat], h.b[seat + 1], names and h.bdi[names[seat]], kit.unseen(state)]
        look = {"class": "pc-person", "data-life": player.life, "data-hurt": player.wounds}
        return h.button(look, action(seat), type="button")[parts] if action else h.div(look)[parts]

    return h.div(kit.REPEATS, class_="pc-people", data_named=bool(names))[map(tile, seats)]
