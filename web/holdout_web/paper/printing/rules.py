"""The rules on one page, and the combat table. Their figures are the engine's."""

from collections.abc import Iterator
from functools import partial

from holdout.anarchy.paper.prices import times_the_price
from holdout.anarchy.rules.day import health
from holdout.anarchy.rules.fighting import dice, raids, spoils
from holdout.anarchy.rules.fighting.forced_work import FORCED_FEE
from holdout.anarchy.rules.master.shop import TICKET, lean_day
from holdout.anarchy.rules.production.productions import FULL_DAYS
from holdout.anarchy.rules.resources.homes import UNPAID_LIMIT
from holdout.anarchy.rules.resources.meals import meal_ceiling
from holdout_web.paper.printing.sheets import PrintSheet, passage, steps
from holdout_web.paper.words import PaperDeck
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node

_READERS = 8
"""So many players share a copy."""
_LATER = (
    "food", "home", "trade", "together", "production", "fight", "spoils", "threat", "raid",
    "health", "death",
)  # fmt: skip


def figures_of(deck: PaperDeck) -> dict[str, object]:
    """All that a printed text may depend on."""
    plan = deck.box.plan
    return {
        **plan.options,
        "players": plan.players,
        "named": bool(plan.names),
        "any_alliance": deck.box.town.options["alliance_limit"] >= plan.players,
        "lean": (plan.options["food_runs_out"] and lean_day(deck.box.town)) or 0,
        "ticket": TICKET,
        "meal": meal_ceiling(deck.box.town.pack),
        "times": times_the_price(),
        "note": spoils.NOTE,
        "fee": FORCED_FEE,
        "odds": raids.ODDS,
        "alarm": raids.ALARM,
        "ally": dice.ALLY / dice.PRINCIPAL,
        "neighbour": dice.NEIGHBOUR / dice.PRINCIPAL,
        "grace": dice.GRACE_DAYS,
        "unpaid": UNPAID_LIMIT,
        "full_days": FULL_DAYS,
        "illness": health.ILLNESS_DAYS,
        "hungry": health.HUNGRY_DAYS_TO_ILLNESS,
    }


def combat_table(deck: PaperDeck) -> Node:
    t, figures = deck.t, figures_of(deck)
    outcomes = dice.OUTCOMES[::-1]
    rows = (
        h.tr[
            h.th[t("paper-combat.margin", n=least // 10, below=outcomes[1][0] // 10)],
            h.td[t("paper-share", parts=parts)],
            h.td[t("paper-combat.harm", wounds=wounds, deadly=least >= dice.DEADLY)],
        ]
        for least, parts, wounds in outcomes
    )
    heads = [h.th[t(f"paper-combat.{column}")] for column in ("by", "takes", "loser")]
    return h.div(class_="pk-combat")[
        h.table[h.tr[heads], list(rows)], passage(t, "paper-combat", **figures)
    ]


def rules_sheets(deck: PaperDeck) -> Iterator[PrintSheet]:
    for _ in range(1 + -(-deck.box.plan.players // _READERS)):
        yield PrintSheet("rules", deck.t("paper-part-rules"), partial(_rules, deck))


def _rules(deck: PaperDeck) -> Node:
    t, figures = deck.t, figures_of(deck)
    return h.div(class_="pk-page pk-rules")[
        h.header[kit.icon("gi:anarchy"), h.h2[t("anarchy-title")], h.p[t("paper-rules-stop")]],
        h.div(class_="pk-columns")[
            [passage(t, f"paper-rule-{name}", **figures) for name in ("aim", "cards")],
            steps(t, "paper-rule-evening", **figures),
            [passage(t, f"paper-rule-{name}", **figures) for name in _LATER],
        ],
        combat_table(deck),
    ]
