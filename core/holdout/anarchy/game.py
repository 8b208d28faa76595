"""World of Anarchy, as the engine sees it."""

from holdout.anarchy import position, view
from holdout.anarchy.bots.kinds import TownBots
from holdout.anarchy.cards import open_pack, own_pack
from holdout.anarchy.editions import LATEST
from holdout.anarchy.moves import dispatch, legal
from holdout.anarchy.options import MOST_PLAYERS, OPTIONS, PRESETS
from holdout.anarchy.packs import check, file_rules
from holdout.anarchy.previews.answers import ViewPreviews
from holdout.anarchy.rules.day import clock, evening, opening_deal
from holdout.anarchy.state import Town
from holdout.anarchy.talk_subjects import TownSubjects
from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.previews import TownPreviews
from holdout.anarchy.types.views import AnarchyPrompt, AnarchyResult, AnarchyView
from holdout.engine.game import Game, Measures, Pack, Setup, Snapshot
from holdout.engine.pack_rules import PackRules
from holdout.engine.plain import from_plain
from holdout.engine.views import Common


class Anarchy(Game[Town, AnarchyView, AnarchyMove]):
    id = "anarchy"
    rules_version = LATEST
    player_counts = range(4, MOST_PLAYERS + 1)
    master_option = "human_master"
    options = OPTIONS
    presets = PRESETS
    bots = TownBots()

    def read_pack(self, pack: object) -> Pack:
        return check.read_pack(pack)

    def pack_rules(self) -> PackRules:
        return file_rules.RULES

    def own_pack(self) -> Pack:
        return own_pack()

    def begin(self, setup: Setup) -> Town:
        return opening_deal.deal(setup)

    def lay_out(self, setup: Setup) -> Town:
        return position.lay_out(setup)

    def resume(self, setup: Setup, snapshot: Snapshot) -> Town:
        town = from_plain(Town, snapshot, pack=open_pack(setup.pack), options=setup.options)
        position.check(town)
        return town

    def waiting_on(self, state: Town) -> list[int]:
        return legal.waiting_on(state)

    def legal(self, state: Town, seat: int | None) -> list[AnarchyMove]:
        return legal.legal(state, seat)

    def apparent(self, state: Town, seat: int) -> list[AnarchyMove]:
        return legal.apparent(state, seat)

    def sole_answer(self, state: Town, seat: int) -> AnarchyMove | None:
        return legal.sole_answer(state, seat)

    def move_shape(self) -> object:
        return dispatch.shape()

    def play(self, state: Town, seat: int | None, move: AnarchyMove) -> None:
        dispatch.play(state, seat, move)

    def view(self, state: Town, seat: int | None, common: Common) -> AnarchyView:
        return view.view(state, seat, common)

    def prompt(self, state: Town, seat: int) -> AnarchyPrompt | None:
        return view.prompt_for(state, state.players[seat])

    def reveal(self, state: Town, common: Common) -> AnarchyView:
        return view.reveal(state, common)

    def previews(self, view: AnarchyView, pack: Pack | None) -> TownPreviews:
        return ViewPreviews(view, open_pack(pack))

    def question(self, view: AnarchyView, move: AnarchyMove) -> object:
        kind = move.get("type")  # A guest's move comes here before its shape is checked.
        if kind == "accept":  # The terms that were read, not those that have replaced them.
            deal = next((d for d in view.get("deals", ()) if d["id"] == move.get("deal")), None)
            parts = deal.items() if deal else ()
            return {key: part for key, part in parts if key not in ("asked", "obstacle")}
        if kind == "buy":
            return [price for face, _, price in view["shop"] if face == move.get("card")]
        if kind == "dice":  # They are entered in this order.
            return (view["prompt"] or {}).get("seats")
        if kind in ("done", "end_day", "eat", "orders"):
            return [view["phase"], view["day"]]
        return None

    def result(self, state: Town) -> AnarchyResult | None:
        return evening.result(state)

    def costs_cards(self, view: AnarchyView, move: AnarchyMove) -> bool:
        """Any move might, but for the shared screen's answers that hand nothing over."""
        return move["type"] not in ("done", "seen", "defy", "side")

    def subjects(self, pack: Pack | None) -> TownSubjects:
        return TownSubjects(open_pack(pack))

    def next_deadline(self, state: Town) -> int | None:
        return clock.next_deadline(state)

    def has_time_to_lose(self, state: Town, seat: int) -> bool:
        return state.players[seat].alive and not state.players[seat].done

    def expire(self, state: Town) -> None:
        clock.expire(state)

    def measures(self) -> Measures[Town, AnarchyMove]:
        from holdout.anarchy.measuring.measures import TownMeasures

        return TownMeasures()
