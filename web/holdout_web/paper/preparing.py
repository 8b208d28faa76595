"""The actions that prepare a kit, print it, and open its console."""

from dataclasses import asdict
from functools import partial

from holdout.anarchy import Anarchy
from holdout.anarchy.paper.codes import code_of, read_code
from holdout.anarchy.paper.plan import PaperPlan
from holdout.engine.errors import Refusal
from holdout.engine.options import Options
from holdout_web.features.home.pages import is_local
from holdout_web.paper.printing.sheets import KitPart, PaperSize
from holdout_web.paper.printing.whole import PaperKit
from holdout_web.paper.state import CONSOLE, PaperDesk, PaperGame, new_seed


def kit_of(desk: PaperDesk) -> PaperKit:
    site = "" if is_local(desk.device) else desk.device.facts.get("address", "")
    return PaperKit(desk.t, desk.box(), site)


def type_heads(desk: PaperDesk, value: str) -> None:
    desk.draft.heads = value.strip()[:6]
    desk.store_draft()


def type_names(desk: PaperDesk, value: str) -> None:
    desk.draft.names = value
    desk.store_draft()


def change_paper_rules(desk: PaperDesk, change: Options) -> None:
    desk.draft.options |= change
    desk.store_draft()


def choose_paper(desk: PaperDesk, size: PaperSize, backs: bool) -> None:
    desk.draft.size, desk.draft.backs = size, backs
    desk.store_draft()


def choose_cards(desk: PaperDesk, built_in: bool) -> None:
    desk.draft.built_in_cards = built_in
    desk.store_draft()


def deal_again(desk: PaperDesk) -> None:
    desk.draft.seed = new_seed()
    desk.store_draft()
    desk.window.say(desk.t("paper-dealt-again"))


def print_kit(desk: PaperDesk, part: KitPart | None = None) -> None:
    kit = kit_of(desk)
    _print(desk, kit, part and kit.contents[part])


def print_sheet(desk: PaperDesk) -> None:
    kit, typed = kit_of(desk), desk.window.fields.get("sheet", "").strip()[:6]
    if not typed.isdecimal() or not 1 <= int(typed) <= len(kit.sheets):
        raise Refusal("no_such_sheet", most=len(kit.sheets))
    _print(desk, kit, range(int(typed), int(typed) + 1))


def _print(desk: PaperDesk, kit: PaperKit, only: range | None) -> None:
    draft = desk.draft
    desk.device.effects.print(kit.html(draft.size, backs=draft.backs, only=only))
    draft.printed = code_of(desk.plan())
    desk.store_draft()


def take_kit(desk: PaperDesk, code: str | None = None) -> None:
    """Make the kit of this code the draft. Names stay if there are as many as it has players."""
    draft, plan = desk.draft, _plan_of(desk, code)
    draft.seed, draft.options, draft.printed = plan.seed, dict(plan.options), code_of(plan)
    draft.heads, draft.built_in_cards = str(plan.players), plan.pack is None
    try:
        fits = desk.plan().players == plan.players
    except Refusal:
        fits = False
    draft.names, draft.edits = draft.names * fits, draft.edits + 1
    desk.store_draft()
    desk.window.close_all()


def assist(desk: PaperDesk, code: str | None = None) -> None:
    _open(desk, _plan_of(desk, code), assisting=True)


def open_console(desk: PaperDesk) -> None:
    desk.store_draft()
    _open(desk, desk.plan(), assisting=False)


def _plan_of(desk: PaperDesk, code: str | None) -> PaperPlan:
    """With no code, of the one that was typed."""
    typed = desk.window.fields.get("paper-code", "") if code is None else code
    return read_code(typed, desk.setup.packs.get(Anarchy.id))


def _open(desk: PaperDesk, plan: PaperPlan, *, assisting: bool) -> None:
    """The same game goes on, under today's names. Another is given up only if the master agrees."""
    game, fresh = desk.game, PaperGame(asdict(plan), assisting)
    if assisting:
        fresh.slips = [{"kind": "dawn"}]
    if game and game.assisting == assisting and code_of(desk.logbook.box.plan) == code_of(plan):
        game.plan["names"] = plan.names or game.plan["names"]
        _begin(desk, game)
    elif game and game.slips and not game.assisting:
        desk.window.ask(desk.t("paper-replace-game"), partial(_begin, desk, fresh))
    else:
        _begin(desk, fresh)


def _begin(desk: PaperDesk, game: PaperGame) -> None:
    desk.put_game(game)
    desk.device.effects.persist()
    desk.window.go(CONSOLE)
