"""The master's own screen, and an assistant's."""

from holdout.anarchy.paper.codes import code_of
from holdout_web.games.anarchy.debrief.deck import debrief
from holdout_web.paper.console import parts, projector, running
from holdout_web.paper.console.entering import begin_entry
from holdout_web.paper.console.log import told
from holdout_web.paper.entry import EntryKind
from holdout_web.paper.panels import PaperPanels
from holdout_web.paper.printing.rules import figures_of
from holdout_web.paper.state import PaperDesk
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import Page, note, opens, panel, row, switch
from holdout_web.ui.requests import Requests

_ENTRIES: dict[EntryKind, str] = {"fight": "lu:swords", "threat": "lu:hand", "raid": "lu:landmark"}
_LATEST = 3
_LONGEST_LOG = 60


def console_page(desk: PaperDesk) -> Page:
    t, logbook, canvas, assisting = desk.t, desk.logbook, desk.window.canvas, desk.running.assisting
    if canvas.ui.get("projecting") and not logbook.over:
        leave = kit.icon_button(t("back"), "lu:arrow-left", canvas.set(projecting=None))
        body, controls = projector.picture(desk), h.div(class_="row")[_clock_buttons(desk)[:1]]
        return Page(heading=t("anarchy-title"), body=body, left=leave, right=controls, sofa=True)
    right = not assisting and [_take_back(desk), _projector_button(desk)]
    if logbook.over:
        body = debrief(t, desk.chronicle(), canvas.ui, canvas.set, do(running.print_debrief))
        return Page(heading=t("paper-phase.over"), body=body, right=right)
    everyone = range(logbook.box.plan.players)
    body = h.div(class_="page pc-console")[
        h.div(class_="stack")[
            _assistants_day(desk) if assisting else _masters_day(desk),
            _event(desk, logbook.day, "today"),
            parts.bank_today(desk),
            kit.button(t("paper-page-prices"), opens(PaperPanels.paper_prices), "small"),
            not assisting and _event(desk, logbook.day + 1, "tomorrow"),
        ],
        h.div(class_="stack")[
            h.h2[t("paper-people")],
            h.p(class_="muted")[t("paper-people.assisting" if assisting else "paper-people.about")],
            parts.people(desk, everyone, lambda seat: opens(PaperPanels.paper_person, seat=seat)),
            not assisting and _the_rest(desk),
        ],
    ]
    heading = t("paper-assistant" if assisting else "paper-console")
    return Page(heading=heading, body=body, dock=_entries(desk), right=right)


def _entries(desk: PaperDesk) -> Node:
    t, logbook = desk.t, desk.logbook
    why = "" if logbook.day else t("paper-not-begun")
    if logbook.town.is_closed("streets"):
        why = t("anarchy-effect-closed", what="streets")
    return h.div(class_="pc-entries")[
        [
            kit.barred(t(f"paper-entry.{kind}"), why, picture=picture)
            if why
            else kit.button(t(f"paper-entry.{kind}"), do(begin_entry, kind=kind), picture=picture)
            for kind, picture in _ENTRIES.items()
        ]
    ]


def _take_back(desk: PaperDesk) -> Node:
    if not (count := len(desk.running.slips)):
        return None
    label = desk.t("paper-take-back", what=told(desk, count - 1))
    return kit.icon_button(label, "lu:undo-2", do(running.take_slip_back, number=count - 1))


def _projector_button(desk: PaperDesk) -> Node:
    action = do(Requests.say, text=desk.t("paper-projector.how")) | {"data-window": "projector"}
    return kit.button(desk.t("paper-projector"), action, "quiet small", picture="lu:presentation")


def _clock_buttons(desk: PaperDesk) -> list[Node]:
    """The next thing to do comes first."""
    t, logbook, now = desk.t, desk.logbook, parts.phase(desk)
    timed = logbook.town.options["timed"]
    longer = timed and kit.button(t("paper-clock.longer"), do(running.add_minute), "small")
    if now in ("before", "evening"):
        label = t(
            "paper-clock.end" if logbook.town.is_last_day else "paper-clock.dawn",
            day=logbook.day + 1,
        )
        onward = kit.button(label, do(running.begin_day), "primary grow", picture="lu:sunrise")
        return [onward, now == "evening" and longer]
    bell = kit.button(t("paper-clock.bell"), do(running.ring_bell), "small" if timed else "grow")
    goes = now == "day"
    toggle = kit.button(
        t(f"paper-clock.{now}"),
        do(running.run_clock, running=not goes),
        "grow" if goes else "primary grow",
        picture="lu:pause" if goes else "lu:play",
    )
    return [toggle, longer, bell] if timed else [bell]


def _masters_day(desk: PaperDesk) -> Node:
    """With the booklet's steps for this part of the day."""
    t, now, deck = desk.t, parts.phase(desk), desk.deck
    passages = [now] if now in ("morning", "evening") else []
    if now == "evening" and desk.logbook.town.is_last_day:
        passages.append("end")
    steps = "\n".join(t(f"paper-booklet-{name}.text", **figures_of(deck)) for name in passages)
    dying = now == "evening" and desk.logbook.bleeding_out()
    return [
        parts.clock(desk),
        h.div(class_="row")[_clock_buttons(desk)],
        now == "before" and h.p[t("paper-before")],
        (
            dying
            and note("lu:skull", t("paper-dying", who=t.listed(map(deck.who, dying))), tone="alarm")
        )
        or None,
        steps and h.ol(class_="panel pc-steps")[[h.li[line] for line in steps.splitlines()]],
    ]


def _assistants_day(desk: PaperDesk) -> Node:
    t, day, last = desk.t, desk.logbook.day, desk.logbook.town.is_last_day
    shown = t("paper-day-of", day=day, days=desk.logbook.town.options["days"])
    less, more = (do(running.turn_to_day, by=by) for by in (-1, 1))
    return h.div(class_="pc-day")[
        kit.stepper(t, t("paper-day"), shown, less if day > 1 else None, None if last else more)
    ]


def _event(desk: PaperDesk, day: int, when: str) -> Node:
    """The first day has no card, but it has news to read out."""
    deck, card = desk.deck, desk.logbook.box.event_on(day)
    if not card and (day, when) != (1, "today"):
        return None
    title, flavour, effects = deck.morning(day)
    return h.section(
        class_="panel pc-event", data_when=when, aria_label=desk.t(f"paper-event.{when}")
    )[
        deck.icon(card) if card else kit.icon("gi:anarchy"),
        h.div[
            h.p(class_="muted")[desk.t(f"paper-event.{when}")],
            h.p[h.b[title]],
            when == "today" and h.p(class_="muted")[flavour],
            h.p[effects],
        ],
    ]


def _slips(desk: PaperDesk, most: int) -> Node:
    """The newest first. A day can be taken back only when nothing has been noted in it."""
    slips = desk.running.slips

    def line(number: int) -> Node:
        words, is_time = told(desk, number), slips[number]["kind"] in ("dawn", "dusk", "end")
        action = do(running.take_slip_back, number=number)
        undo = kit.icon_button(desk.t("paper-take-back", what=words), "lu:undo-2", action)
        return h.li[h.span[words], (not is_time or number == len(slips) - 1) and undo]

    return h.ul(class_="pc-log")[map(line, range(len(slips))[::-1][:most])]


def _the_rest(desk: PaperDesk) -> Node:
    t, sound, begun = desk.t, desk.device.settings.sound, bool(desk.logbook.day)
    return [
        begun and [h.h2[t("paper-log")], _slips(desk, _LATEST)],
        h.div(class_="menu")[
            begun and row(t("paper-log.all"), opens(PaperPanels.paper_log), "lu:scroll-text"),
            begun
            and row(
                t("paper-count"), opens(PaperPanels.paper_count), "lu:coins", t("paper-count.why")
            ),
            row(
                t("paper-projector.here"),
                desk.window.canvas.set(projecting=True),
                "lu:presentation",
                t("paper-projector.here-about"),
            ),
            switch(
                t("paper-bell"), None, sound, do(Requests.setting, name="sound", value=not sound)
            ),
            begun and row(t("paper-end-early"), do(running.end_early), "lu:flag"),
        ],
        h.p(class_="muted")[t("paper-booklet-code"), ": ", code_of(desk.logbook.box.plan)],
    ]


def log_panel(desk: PaperDesk) -> Node:
    return panel(desk.t, desk.t("paper-log"), _slips(desk, _LONGEST_LOG))
