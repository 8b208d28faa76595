"""The page on which a kit is prepared, and its panels."""

from holdout.anarchy import Anarchy
from holdout.anarchy.paper.codes import CODED_OPTIONS, code_of
from holdout.anarchy.paper.plan import paper_options
from holdout.engine.errors import Refusal
from holdout.engine.options import Option, Options
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.i18n.refusals import word_refusal
from holdout_web.paper import preparing
from holdout_web.paper.panels import PaperPanels
from holdout_web.paper.preparing import change_paper_rules, choose_paper, print_kit, take_kit
from holdout_web.paper.printing.cards import card
from holdout_web.paper.printing.sheets import PAPER_SIZES, sheet_numbers
from holdout_web.paper.printing.whole import PaperKit
from holdout_web.paper.state import CONSOLE, PaperDesk
from holdout_web.paper.words import PaperDeck
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.notice import Notice, Rank
from holdout_web.ui.page import BACK, Page, live, opens, panel, row, switch, text_field
from holdout_web.ui.requests import Requests


def kit_page(desk: PaperDesk) -> Page:
    t = desk.t
    try:
        made, problem = preparing.kit_of(desk), ""
    except Refusal as refusal:
        made, problem = None, word_refusal(t, refusal, Anarchy.id)
    body = h.div(class_="page pc-prepare")[
        h.div(class_="stack")[
            h.p[t("paper-prepare.about")],
            _game_in_hand(desk),
            _who(desk, problem),
            _rules(desk),
            made and h.p[PaperDeck(t, desk.box()).duration()],
        ],
        h.div(class_="stack")[made and _printing(desk, made)],
    ]
    if made:
        both = desk.draft.backs and t("paper-print.both")
        label, picture = t("paper-print", n=len(made.sheets)), "lu:printer"
        buttons = [
            kit.button(label, do(print_kit), "primary", picture=picture, note=both),
            kit.button(t("paper-open-console"), do(preparing.open_console), picture="lu:timer"),
        ]
    else:
        buttons = [kit.barred(t("paper-print.barred"), problem, picture="lu:printer")]
    code = kit.button(t("paper-code"), opens(PaperPanels.paper_code), "quiet small")
    dock = h.div(class_="pair")[buttons]
    notices = [made and _not_as_printed(desk)]
    return Page(heading=t("paper-prepare"), body=body, dock=dock, right=code, notices=notices)


def _not_as_printed(desk: PaperDesk) -> Notice | None:
    t, printed = desk.t, desk.draft.printed
    if printed in ("", code_of(desk.plan())):
        return None
    back = kit.button(t("paper-not-as-printed.back"), do(take_kit, code=printed), "small")
    return Notice(Rank.STATE, t("paper-not-as-printed"), "lu:triangle-alert", back, "alarm")


def _game_in_hand(desk: PaperDesk) -> Node:
    if not (desk.game and desk.game.slips):
        return None
    about = desk.t("anarchy-day", day=desk.logbook.day)
    action = do(Requests.go, route=CONSOLE) | {"data-continue": True}
    return row(desk.t("paper-continue"), action, "lu:play", about)


def _who(desk: PaperDesk, problem: str) -> Node:
    t, draft = desk.t, desk.draft
    listed = bool(draft.names.strip())
    heads = h.label(class_="stack labelled", hidden=listed)[
        t("paper-heads"),
        h.input(
            live(preparing.type_heads),
            id=f"paper-heads-{draft.edits}",
            name="heads",
            value=draft.heads,
            inputmode="numeric",
            autocomplete="off",
            data_own=True,
        ),
    ]
    names = h.label(class_="stack labelled")[
        t("paper-names"),
        h.textarea(
            live(preparing.type_names),
            id=f"paper-names-{draft.edits}",
            name="names",
            rows=3,
            placeholder=t("paper-names.example"),
            data_own=True,
        )[draft.names],
    ]
    found = desk.plan().names if listed and not problem else []
    said = found and t("paper-names.found", n=len(found), names=", ".join(found))
    status = h.p(class_="problem" if problem else "muted", role="status")[problem or said or None]
    return [h.h2[t("paper-who")], names, heads, status]


def _rules(desk: PaperDesk) -> Node:
    t, draft, values = desk.t, desk.draft, paper_options(desk.draft.options)
    rulings = {name for options in Anarchy.presets.values() for name in options}
    offered = []
    for name, options in Anarchy.presets.items():
        change = {key: value for key, value in paper_options(options).items() if key in rulings}
        chosen = change.items() <= values.items()
        offered.append((t(f"anarchy-preset-{name}"), do(change_paper_rules, change=change), chosen))
    has_own = Anarchy.id in desk.setup.packs
    own = has_own and not draft.built_in_cards
    return [
        h.h2[t("rules")],
        kit.choices(t("presets"), offered),
        h.div(class_="menu")[
            row(t("paper-all-rules"), opens(PaperPanels.paper_rules), "lu:settings"),
            row(
                t("pack"), opens(SetupPanels.pack), "lu:layers", not has_own and t("pack-built-in")
            ),
            has_own
            and switch(t("paper-own-cards"), None, own, do(preparing.choose_cards, built_in=own)),
        ],
    ]


def _printing(desk: PaperDesk, made: PaperKit) -> Node:
    t, draft, box = desk.t, desk.draft, desk.box()
    code, deck = code_of(box.plan), PaperDeck(t, box)
    samples = (*box.bank.food[-1:], *box.bank.shop[-1:], *box.bank.lottery[:1])
    sizes = [
        (
            t(f"paper-size.{size}"),
            do(choose_paper, size=size, backs=draft.backs),
            size == draft.size,
        )
        for size in PAPER_SIZES
    ]
    parts = [
        row(
            t(f"paper-part-{part}"),
            do(print_kit, part=part),
            "lu:printer",
            end=h.span(class_="chip")[sheet_numbers(numbers)],
        )
        for part, numbers in made.contents.items()
    ]
    return [
        h.h2[t("paper-kit", n=len(made.sheets))],
        h.div(class_="pc-samples", aria_hidden="true")[
            h.div(class_="pk pk-grid")[[card(deck, face) for face in samples]]
        ],
        kit.choices(t("paper-size"), sizes),
        h.div(class_="menu")[
            switch(
                t("paper-backs"),
                t("paper-backs.about"),
                draft.backs,
                do(choose_paper, size=draft.size, backs=not draft.backs),
            )
        ],
        h.p(class_="muted")[t("paper-kit.how")],
        h.h3[t("paper-some-sheets")],
        h.div(class_="menu")[parts],
        h.form(do(preparing.print_sheet), class_="pc-line")[
            text_field(t("paper-one-sheet"), "sheet", inputmode="numeric"),
            h.button(type="submit", class_="button")[t("paper-one-sheet.print")],
        ],
        h.p(class_="muted")[t("paper-one-sheet.where")],
        h.div(class_="pc-line")[
            h.p(class_="muted")[t("paper-booklet-code"), ": ", h.b(data_paper_code=True)[code]],
            kit.button(t("paper-deal-again"), do(preparing.deal_again), "small"),
        ],
    ]


def rules_panel(desk: PaperDesk) -> Node:
    t, values = desk.t, paper_options(desk.draft.options)
    rows = [_option(desk, each, values) for each in Anarchy.options if each.name in CODED_OPTIONS]
    done = kit.button(t("done"), BACK, "primary")
    return panel(t, t("paper-all-rules"), h.div(class_="menu")[rows], foot=done)


def _option(desk: PaperDesk, option: Option, values: Options) -> Node:
    t, name, value = desk.t, option.name, values[option.name]
    label, about = t(f"anarchy-option-{name}"), t(f"anarchy-option-{name}.about")
    about = t(f"paper-option-{name}") if t.has(f"paper-option-{name}") else about
    if not option.span:
        return switch(label, about, bool(value), do(change_paper_rules, change={name: not value}))
    steps = [(str(n), do(change_paper_rules, change={name: n}), n == value) for n in option.steps]
    return h.div(class_="stack pc-option")[h.b[label], kit.choices(label, steps)]


def code_panel(desk: PaperDesk) -> Node:
    t = desk.t
    return panel(
        t,
        t("paper-code"),
        h.form(do(preparing.assist), class_="stack")[
            text_field(t("paper-code.about"), "paper-code", inputmode="numeric", autofocus=True),
            h.button(type="submit", class_="button primary")[t("paper-code.assist")],
        ],
        kit.button(t("paper-code.master"), do(take_kit)),
    )
