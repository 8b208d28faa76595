"""A human master at a player's own screen, for one who has no phone (A-62)."""

from collections.abc import Iterable

from holdout.anarchy.types.moves import AnarchyMove
from holdout_web.games.anarchy.context import TownContext
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node


class ActingContext(TownContext):
    """The player's view, whose moves go from the master's seat.

    It has no story: the master's holds everyone's secrets, and the player may be looking on.
    """

    def __init__(self, master: TownContext) -> None:
        assert "acting" in master.view
        theirs = master.view["acting"]
        seen = {"view": theirs, "seat": theirs["seat"], "previews": master.previews.acting()}
        super().__init__(master.changed(**seen, story=(), ready_words=lambda seat: None))
        self.master = master

    @property
    def acted_for(self) -> int | None:
        return self.seat

    def moves(
        self, moves: Iterable[tuple[int | None, AnarchyMove]], *, confirm: str | None = None
    ) -> Attrs:
        return self.master.moves([(self.master.seat, move) for _, move in moves], confirm=confirm)


def act_for(ctx: TownContext, seat: int | None) -> Attrs:
    return ctx.moves([(ctx.seat, {"type": "act_for", "seat": seat})])


def reminder(ctx: ActingContext) -> Node:
    t = ctx.t
    return h.div(class_="row an-acting")[
        ctx.avatar(ctx.viewer),
        h.p(class_="grow")[t("anarchy-acting", who=ctx.name(ctx.viewer))],
        kit.button(t("anarchy-acting.stop"), act_for(ctx.master, None), "small"),
    ]
