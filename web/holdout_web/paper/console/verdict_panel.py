"""What came of the fight, threat or raid that was noted last, in words to read out."""

from collections.abc import Sequence
from itertools import groupby

from holdout.anarchy.paper.calculator import FightSlip, RaidSlip, settle_fight, settle_raid
from holdout.anarchy.rules.fighting.dice import GRACE_DAYS, PRINCIPAL
from holdout.anarchy.rules.fighting.raids import FORFEIT, ODDS
from holdout.anarchy.rules.fighting.spoils import NOTE
from holdout.anarchy.rules.fighting.tolls import GIVING_IN, Toll
from holdout.anarchy.types.events import Throw
from holdout_web.games.anarchy.deck import signed
from holdout_web.paper.console.entering import correct_entry
from holdout_web.paper.console.people_panels import dies
from holdout_web.paper.state import PaperDesk
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import BACK, note, panel

_STAKES = range(1, 25)


def verdict_panel(desk: PaperDesk) -> Node:
    t, who, slip = desk.t, desk.deck.who, desk.logbook.slips[-1]
    if slip["kind"] == "fight":
        title, body = _fight(desk, slip)
    elif slip["kind"] == "raid":
        title, body = _raid(desk, slip)
    else:
        assert slip["kind"] == "gave_in"
        title = t("paper-verdict.gave-in", who=who(slip["to"]))
        body = _share(desk, GIVING_IN, who(slip["seat"]), "all")
    buttons = [
        kit.button(t("paper-verdict.correct"), do(correct_entry), picture="lu:undo-2"),
        kit.button(t("done"), BACK, "primary"),
    ]
    body = h.div(class_="stack pc-verdict")[body]
    return panel(t, title, body, foot=h.div(class_="pair")[buttons])


def _fight(desk: PaperDesk, slip: FightSlip) -> tuple[str, Node]:
    t, who, logbook = desk.t, desk.deck.who, desk.logbook
    fought, loser, toll, wounds = settle_fight(logbook.box.town_on(logbook.day), slip)
    walls = bool(fought["walls"]) and h.li[h.span[t("anarchy-walls")], h.b[fought["walls"]]]
    sums = h.div(class_="pc-totals")[
        _total(desk, fought["totals"][0], fought["attack"]),
        _total(desk, fought["totals"][1], fought["defence"], walls),
    ]
    broken = _broken(desk, [*fought["attack"], *fought["defence"]])
    if fought["winner"] is None or loser is None or toll is None:
        return t("paper-verdict.tie"), [sums, broken]
    winner, margin = fought["winner"], abs(fought["totals"][0] - fought["totals"][1])
    gentle = toll.wound_limit == 1 and toll.wounds > 0
    home_fell = slip["where"] == "home" and loser == fought["to"]
    kill = kit.button(t("paper-verdict.kill"), dies(loser, "killed", winner), "small danger")
    harm = t("paper-verdict.harm", who=who(loser), wounds=wounds, hurt=bool(toll.wounds))
    return t("paper-verdict.won", who=who(winner), margin=margin / PRINCIPAL), [
        sums,
        gentle and h.p[t("paper-mercy", grace=GRACE_DAYS)],
        note("lu:heart-crack", harm),
        toll.may_kill and note("lu:skull", t("paper-verdict.may-kill"), kill, tone="alarm"),
        broken,
        _share(desk, toll, who(winner), "home" if home_fell else "person"),
    ]


def _raid(desk: PaperDesk, slip: RaidSlip) -> tuple[str, Node]:
    t, logbook = desk.t, desk.logbook
    raided = settle_raid(logbook.box.town_on(logbook.day), slip)
    bank = h.li[h.span[t("anarchy-bank")], f"({slip['dice']} + {slip['guard']}) × {ODDS}"]
    sums = h.div(class_="pc-totals")[
        _total(desk, raided["totals"][0], raided["attack"]),
        _total(desk, raided["totals"][1], (), bank),
    ]
    if raided["won"]:
        prize = note("lu:landmark", t("paper-verdict.loot", note=NOTE, guard=logbook.guard))
        return t("paper-verdict.cracked"), [sums, prize, _broken(desk, raided["attack"])]
    forfeit = note("lu:landmark", t("paper-verdict.forfeit", note=NOTE))
    return t("paper-verdict.held"), [sums, forfeit, _shares(desk, FORFEIT)]


def _total(desk: PaperDesk, tenths: int, throws: Sequence[Throw], more: Node = None) -> Node:
    def figure(tenths: int) -> str:
        return desk.t("paper-figure", n=tenths / PRINCIPAL)

    def line(throw: Throw) -> Node:
        sums = f"{sum(throw['dice'])} {signed(throw['bonus'])}"
        if throw["weight"] != PRINCIPAL:
            sums = f"({sums}) × {figure(throw['weight'])}"
        who = h.bdi[desk.deck.who(throw["seat"])]
        return h.li[who, h.span[sums, " = ", h.b[figure(throw["tenths"])]]]

    return h.div(class_="panel")[h.p[figure(tenths)], h.ul[map(line, throws), more]]


def _broken(desk: PaperDesk, throws: Sequence[Throw]) -> Node:
    deck = desk.deck
    broken = [
        f"{deck.name(t['weapon'] or '')} ({deck.who(t['seat'])})" for t in throws if t["ruined"]
    ]
    return bool(broken) and note(
        "lu:hammer", desk.t("paper-verdict.broken", cards=", ".join(broken))
    )


def _share(desk: PaperDesk, toll: Toll, winner: str, stake: str) -> Node:
    t = desk.t
    share = t("paper-share", parts=toll.parts)
    words = t(
        "paper-verdict.takes",
        who=winner,
        share=share,
        extra=signed(toll.extra),
        stake=stake,
        note=NOTE,
        plain=not toll.extra,
    )
    return [
        note("lu:hand-coins", words),
        (toll.parts > 1 or toll.extra < 0) and _shares(desk, toll),
    ]


def _shares(desk: PaperDesk, toll: Toll) -> Node:
    """The console knows no hand, so it gives the share of every likely number of cards."""
    cells: list[Node] = []
    for share, group in groupby(_STAKES, toll.share):
        least, *more = group
        cells.append(h.div[h.dt[f"{least}–{more[-1]}" if more else least], h.dd[share]])
    return [h.p(class_="muted")[desk.t("paper-verdict.shares")], h.dl(class_="pc-shares")[cells]]
