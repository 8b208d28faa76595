"""The kit that is being prepared, and the game that the console runs. Both outlive a reload."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any, cast

from holdout.anarchy import Anarchy
from holdout.anarchy.paper.box import PaperBox, open_box
from holdout.anarchy.paper.logbook import Logbook, Slip
from holdout.anarchy.paper.plan import SEEDS, PaperPlan, paper_options, plan_game
from holdout.anarchy.types.chronicle import Chronicle
from holdout.engine.errors import bad_field
from holdout.engine.files.name_lists import read_names
from holdout_web.device.base import Feature
from holdout_web.device.storage import Stored, StoredRow
from holdout_web.features.setup.state import MatchSetup
from holdout_web.paper.entry import SlipEntry
from holdout_web.paper.printing.sheets import PaperSize
from holdout_web.paper.words import PaperDeck

PREPARING, CONSOLE = f"paper/{Anarchy.id}", f"console/{Anarchy.id}"
"""The two routes."""


def new_seed() -> int:
    return secrets.randbelow(SEEDS)


@dataclass
class KitDraft:
    seed: int
    heads: str = "16"
    """As it was typed. A list of `names` takes its place."""
    names: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    built_in_cards: bool = False
    """Even though the device has a group's own."""
    size: PaperSize = "a4"
    backs: bool = False
    printed: str = ""
    """The code of the kit that was printed last."""
    edits: int = 0
    """Counts the times that the app changed what was typed."""


@dataclass
class PaperGame:
    plan: dict[str, Any]
    """The fields of a `PaperPlan`."""
    assisting: bool = False
    slips: list[Any] = field(default_factory=list)
    dusk: int | None = None
    """While the clock runs, the date of the bell."""
    left: int = 0
    """While it does not, the milliseconds that the day still has. With none, it is evening."""


DRAFT = StoredRow("paper_kit", KitDraft)
GAME = StoredRow("paper_game", PaperGame)


def _logbook_of(game: PaperGame) -> Logbook:
    plan = PaperPlan(**game.plan)
    box = open_box(replace(plan, options=paper_options(plan.options)))
    return Logbook(box, cast(list[Slip], game.slips))


@dataclass
class PaperDesk(Feature):
    setup: MatchSetup
    draft: KitDraft = field(default_factory=lambda: KitDraft(seed=-1))
    game: PaperGame | None = None
    entry: SlipEntry | None = None
    """The fight, threat or raid that is being entered."""
    projected: str = ""
    """What the projector was sent last."""
    _box: PaperBox | None = None
    _logbook: Logbook | None = None

    def load(self, stored: Stored) -> None:
        self.draft, self.game = stored.get(DRAFT) or self.draft, stored.get(GAME)

    def absorb(self, stored: Stored) -> None:
        """A device has one kit and one console, so another's are taken only where it has none."""
        if self.draft.seed < 0 and (draft := stored.get(DRAFT)):
            self.draft = draft
            self.store_draft()
        if not self.game and (game := stored.get(GAME)):
            try:
                _logbook_of(game)
            except (LookupError, TypeError, ValueError):
                raise bad_field(GAME.key, "impossible") from None
            self.put_game(game)

    def take_up(self) -> None:
        """The kit's page is opening. A group's own cards are loaded through the game's draft."""
        self.setup.take_up(Anarchy.id)
        if self.draft.seed < 0:
            self.draft.seed = new_seed()

    def store_draft(self) -> None:
        self.device.storage.put(DRAFT, self.draft)

    def plan(self) -> PaperPlan:
        """Of the draft. A `Refusal` says what is wrong with it."""
        draft, pack = self.draft, self.setup.packs.get(Anarchy.id)
        heads = int(draft.heads) if draft.heads.isdecimal() else 0
        who = read_names(draft.names, Anarchy.player_counts[-1]) if draft.names.strip() else heads
        return plan_game(who, draft.seed, draft.options, None if draft.built_in_cards else pack)

    def box(self) -> PaperBox:
        """Of the draft. The deal does not depend on the names, so typing one deals nothing."""
        plan = self.plan()
        if not self._box or replace(self._box.plan, names=plan.names) != plan:
            self._box = open_box(plan)
        return replace(self._box, plan=plan)

    @property
    def running(self) -> PaperGame:
        assert self.game
        return self.game

    @property
    def logbook(self) -> Logbook:
        if not self._logbook:
            self._logbook = _logbook_of(self.running)
        return self._logbook

    @property
    def deck(self) -> PaperDeck:
        return PaperDeck(self.t, self.logbook.box)

    def chronicle(self) -> Chronicle:
        return self.logbook.chronicle(
            list(map(self.deck.who, range(self.logbook.box.plan.players)))
        )

    def put_game(self, game: PaperGame) -> None:
        self.game, self._logbook, self.entry = game, None, None
        self.store_game()

    def store_game(self) -> None:
        self.device.storage.put(GAME, self.game)

    def note(self, slip: Slip) -> None:
        self.logbook.add(slip)
        self.running.slips.append(slip)
        self.store_game()

    def strike_out(self, start: int, end: int) -> None:
        del self.running.slips[start:end]
        self._logbook = Logbook(self.logbook.box, self.running.slips)
        self.store_game()
