"""Which rules and cards the reference describes."""

from dataclasses import dataclass

from holdout_web.device.base import Feature
from holdout_web.features.box.state import Box
from holdout_web.features.reference.book import Book, InForce
from holdout_web.features.replay.state import Replays
from holdout_web.features.setup.state import MatchSetup
from holdout_web.ui.requests import Panels


@dataclass
class Reference(Feature):
    setup: MatchSetup
    replays: Replays
    box: Box
    _cached_book: Book | None = None

    def in_force(self, game: str) -> InForce:
        """Of the match or the box on screen; elsewhere, of any table with the group's cards."""
        route, replay, active = self.window.route, self.replays.replay, self.setup.play.active
        if route == "replay" and replay:
            setup = replay.record.setup
            return InForce(setup.options, setup.pack, setup.rules)
        if route == "play" and active:
            view = active.mirror.any_view
            return InForce(view["options"], active.pack, view["rules"])
        pack = self.setup.packs.get(game)
        if self.window.page == "box":
            return InForce(self.box.options(), pack, own_rules=(*self.box.in_force().own_rules,))
        return InForce(pack=pack)

    def book(self, game: str) -> Book:
        """The last one is kept for as long as it holds, and its index with it."""
        in_force = self.in_force(game)
        copied = in_force._replace(options=in_force.options and dict(in_force.options))
        wanted = Book(game, self.window.language, copied)
        if self._cached_book is None or self._cached_book != wanted:
            self._cached_book = wanted
        return self._cached_book

    def prepare_for_questions(self) -> None:
        """After every event. The index is built once the panel has been painted."""
        if self.window.is_on_top(Panels.reference):
            book = self.book(str(self.window.panels[-1].details["game"]))
            if not (book.is_prepared or self.device.alarms.is_set("questions")):
                self.device.alarms.set("questions", 0, book.prepare, redraws=False)

    def explain(self, entry: str, game: str = "") -> None:
        self.window.open(Panels.entry, entry=entry, game=game or self.window.game)
