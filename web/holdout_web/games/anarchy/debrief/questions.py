"""Eight to ten questions for the group, drawn from what happened. None names anyone."""

from collections.abc import Iterator
from itertools import islice

from holdout_web.games.anarchy.debrief.findings import FORCE, TownFindings
from holdout_web.i18n.wording import Texts

EXTRAS = 2
_Question = tuple[str, dict[str, int]]


def questions(t: Texts, found: TownFindings) -> list[str]:
    """From feelings, through what was done, to life outside the game."""
    lived = {"n": len(found.seats) - len(found.fallen), "of": len(found.seats)}
    asked: list[_Question] = [
        ("feelings", lived),
        _violence(found),
        *islice(_extras(found), EXTRAS),
        _feeding(found),
        _allies(found),
        _wealth(found),
        _hunger(found),
        ("rule", {}),
        ("life", {}),
    ]
    return [t(f"anarchy-debrief-ask.{name}", **figures) for name, figures in asked]


def _violence(found: TownFindings) -> _Question:
    if first := found.first_violence:
        return "violence", {"day": first["day"]}
    return ("peace" if found.watches(*FORCE) else "violence-unseen"), {}


def _extras(found: TownFindings) -> Iterator[_Question]:
    if killed := sum(death["cause"] == "killed" for death in found.deaths):
        yield "killed", {"n": killed}
    if turned := found.turned():
        yield "turned", {"n": len(turned)}
    if raiders := found.doers("raided"):
        yield "raided", {"n": len(raiders)}
    if found.first_violence and (peaceful := found.peaceful()):
        yield "peaceful", {"of": len(peaceful), "n": len(set(peaceful) - found.fallen.keys())}
    if healed := found.doings("healed"):
        yield "healed", {"n": len(healed)}


def _feeding(found: TownFindings) -> _Question:
    if givers := found.doers("fed"):
        return "fed", {"n": len(givers), "of": len(found.seats)}
    return ("unfed" if found.watches("fed") else "fed-unseen"), {}


def _allies(found: TownFindings) -> _Question:
    if not found.allied:
        return ("unallied" if found.watches("allied") else "allied-unseen"), {}
    alone = len(found.seats) - len(found.allied)
    return ("allied", {"n": alone}) if alone else ("all-allied", {})


def _wealth(found: TownFindings) -> _Question:
    if not found.shares:
        return "wealth-unseen", {}
    first, last = found.shares[0], found.shares[-1]
    if first is last:
        return "wealth-once", {"rich": last.richest, "poor": last.poorest}
    trend = "wealth-grew" if last.richest > first.richest else "wealth-held"
    return trend, {"before": first.richest, "after": last.richest}


def _hunger(found: TownFindings) -> _Question:
    famine = found.starkest_famine
    if famine and famine.with_plenty():
        return "plenty", {"day": famine.day, "n": len(famine.with_plenty())}
    if found.famines:
        return "starved", {"day": found.famines[0].day}
    return "nobody-starved", {}
