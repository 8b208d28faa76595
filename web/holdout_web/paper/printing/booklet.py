"""The master's booklet: how to prepare and run a game. Its tables are in `tables.py`."""

from collections.abc import Mapping
from functools import partial

from holdout.anarchy.paper.codes import code_of
from holdout_web.games.anarchy import art
from holdout_web.paper.printing import tables
from holdout_web.paper.printing.rules import combat_table, figures_of
from holdout_web.paper.printing.sheets import KitPart, PrintSheet, passage, sheet_numbers, steps
from holdout_web.paper.words import PaperDeck
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.qr import qr_code

_SERVED = 12
"""The players that one master or assistant can serve."""
_CUTTING = (
    '<path fill="#eee" d="M0 21h30v6H0z"/><path stroke="#999" d="M3 4h12M3 8h24M3 11h24M3 14h24"/>'
    '<path stroke="#000" d="M0 0h30v40H0zM0 27h30M10 27v13M20 27v13M10 31.3h20M10 35.6h20'
    'M34 0h30v40H34zM44 0v40M54 0v40M34 13.3h30M34 26.6h30"/>'
    '<path stroke="#000" stroke-dasharray="1.5 1" d="M0 21h30"/>'
)


def booklet_sheets(
    deck: PaperDeck, contents: Mapping[KitPart, range], site: str
) -> list[PrintSheet]:
    """`contents` has the numbers of each part's sheets, by the time that a page is drawn."""
    pages = [
        partial(_cover, deck, contents, site),
        partial(_briefing, deck),
        partial(_a_day, deck),
        partial(_fights, deck),
        partial(_rulings, deck),
        *tables.day_tables(deck),
        partial(tables.roster, deck, contents),
        *tables.price_lists(deck),
    ]
    return [PrintSheet("booklet", deck.t("paper-part-booklet"), page) for page in pages]


def _cover(deck: PaperDeck, contents: Mapping[KitPart, range], site: str) -> Node:
    t, plan, code = deck.t, deck.box.plan, code_of(deck.box.plan)
    figures = figures_of(deck) | {
        "assistants": (plan.players - 1) // _SERVED,
        "duration": deck.duration(),
    }
    rows = [
        h.tr[
            h.th[sheet_numbers(numbers)],
            h.td[h.b[t(f"paper-part-{part}"), ". "], t(f"paper-part-{part}.how", **figures)],
        ]
        for part, numbers in contents.items()
    ]
    return h.div(class_="pk-page pk-cover")[
        h.header[art.skyline(4, 5), h.h1[t("anarchy-title")], h.p[t("paper-cover", **figures)]],
        h.div(class_="pk-pair")[
            passage(t, "paper-booklet-bring", **figures),
            passage(t, "paper-booklet-room", **figures),
        ],
        h.div(class_="pk-passage")[h.h3[t("paper-contents")], h.table(class_="pk-table")[rows]],
        h.div(class_="pk-cutting")[
            kit.drawing("-1 -1 66 42", _CUTTING),
            h.p[
                h.b[t("paper-cutting"), ". "], t("paper-cutting.cut"), " ", t("paper-cutting.fold")
            ],
        ],
        h.div(class_="pk-code")[
            site and qr_code(t, f"{site}#paper={code.replace(' ', '')}"),
            h.div[
                passage(t, "paper-booklet-code", scan=bool(site)), h.b(data_paper_code=True)[code]
            ],
        ],
    ]


def _briefing(deck: PaperDeck) -> Node:
    t, figures = deck.t, figures_of(deck)
    return tables.page(
        t("paper-page-briefing"),
        passage(t, "paper-booklet-safety", **figures),
        h.div(class_="pk-aloud")[passage(t, "paper-booklet-briefing", **figures)],
    )


def _a_day(deck: PaperDeck) -> Node:
    t, figures = deck.t, figures_of(deck)
    return tables.page(
        t("paper-page-day"),
        h.div(class_="pk-pair")[
            h.div[
                steps(t, "paper-booklet-morning", **figures),
                passage(t, "paper-booklet-daytime", **figures),
            ],
            steps(t, "paper-booklet-evening", **figures),
        ],
        h.div(class_="pk-columns")[
            [
                passage(t, f"paper-booklet-{name}", **figures)
                for name in ("shop", "lottery", "production", "dry")
            ]
        ],
    )


def _fights(deck: PaperDeck) -> Node:
    t, figures = deck.t, figures_of(deck)
    return tables.page(
        t("paper-page-fights"),
        steps(t, "paper-booklet-fight", **figures),
        combat_table(deck),
        tables.helpers(deck),
        h.div(class_="pk-columns")[
            [
                passage(t, f"paper-booklet-{name}", **figures)
                for name in ("example", "threat", "raid")
            ]
        ],
    )


def _rulings(deck: PaperDeck) -> Node:
    t, figures = deck.t, figures_of(deck)
    names = ("disputes", "rulings", "dead", "end", "talk")
    passages = [passage(t, f"paper-booklet-{name}", **figures) for name in names]
    questions = steps(t, "paper-booklet-questions")
    return tables.page(t("paper-page-rulings"), h.div(class_="pk-columns")[passages, questions])
