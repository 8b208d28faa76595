"""The whole kit, in the order in which it is printed."""

from collections.abc import Iterable

from holdout.anarchy.paper.box import PaperBox
from holdout_web.i18n.wording import Texts
from holdout_web.paper.printing.booklet import booklet_sheets
from holdout_web.paper.printing.cards import bank_sheets
from holdout_web.paper.printing.players import player_sheets
from holdout_web.paper.printing.rules import rules_sheets
from holdout_web.paper.printing.sheets import KitPart, PaperSize, back, front
from holdout_web.paper.words import PaperDeck
from holdout_web.ui import html as h
from holdout_web.ui.markup import markup


class PaperKit:
    def __init__(self, t: Texts, box: PaperBox, site: str = "") -> None:
        """`site` is the app's address, if an assistant's phone could open it."""
        self.t, deck = t, PaperDeck(t, box)
        self.contents: dict[KitPart, range] = {}
        """The numbers of each part's sheets, from 1."""
        self.sheets = [
            *booklet_sheets(deck, self.contents, site),
            *rules_sheets(deck),
            *player_sheets(deck),
            *bank_sheets(deck),
        ]
        for number, sheet in enumerate(self.sheets, 1):
            first = self.contents.get(sheet.part, [number])[0]
            self.contents[sheet.part] = range(first, number + 1)

    def html(self, size: PaperSize, *, backs: bool, only: Iterable[int] | None = None) -> str:
        """A sheet is the same whether it is printed with the rest or `only` with some."""
        t, count = self.t, len(self.sheets)
        pages = [
            [front(t, sheet := self.sheets[number - 1], number, count), backs and back(t, sheet)]
            for number in (range(1, count + 1) if only is None else only)
        ]
        return markup(h.div(class_="pk", lang=t.language, data_paper=size)[pages])
