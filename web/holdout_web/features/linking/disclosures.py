"""The host's acts that show secrets to someone new, and how the table comes to know of them."""

from collections.abc import Sequence
from functools import partial
from typing import Any, cast

from holdout.engine.tenures import TO_BOT
from holdout.network.guest import Guest
from holdout.runner.match_runner import MatchRunner
from holdout.runner.seat_changes import EXPORTED, OPENED
from holdout_web.features.library.actions import export_stored
from holdout_web.features.library.files import download, runner_from_record
from holdout_web.features.linking.permission import with_permission
from holdout_web.features.linking.state import OPENED_SEATS, Linking
from holdout_web.features.play.active_match import ActiveMatch
from holdout_web.ui import story
from holdout_web.ui.former_players import RENAMED, FormerPlayers

MATCHES_REMEMBERED = 20
STILL_PLAYING = 24 * 3_600_000
"""For so long after it was last heard of, an unfinished match may be going on elsewhere."""


def export_match(linking: Linking, match: str | None = None) -> None:
    """The open match comes from memory, so this works when storage does not."""
    play = linking.play
    if match:
        export_stored(play.library, match)
    elif play.hosted:
        with_permission(linking, "file", partial(download, play.device, play.hosted.runner))
    elif play.active and (record := play.active.record):
        download(play.device, runner_from_record(record))


def tell_disclosures(linking: Linking) -> None:
    """After every event. A line of the story could be missed, so each phone also says it."""
    if not (active := linking.play.active) or active.over:
        return
    public = active.mirror.story(None)
    fresh, active.disclosed = public[active.disclosed :], len(public)
    passed_on = len(fresh) < len(public) and any(event["kind"] == RENAMED for event in fresh)
    kinds = (OPENED, EXPORTED, RENAMED, TO_BOT) if passed_on else (OPENED, EXPORTED)
    if told := [event for event in fresh if event["kind"] in kinds]:
        ctx = linking.play.context(active, public=True)
        lines = (story.tell(active.screens, event, ctx) or "" for event in told)
        linking.window.say(" ".join(dict.fromkeys(lines)))


def opened_names(active: ActiveMatch) -> Sequence[str]:
    """Whose cards were opened unasked, for the check at the end."""
    public, names = active.mirror.story(None), dict(enumerate(active.mirror.any_view["names"]))
    former, told = FormerPlayers([public]), (cast(Any, e) for e in public if e["kind"] == OPENED)
    opened = {(e.get("seat"), (names | former.names_at(e)).get(e.get("seat"))) for e in told}
    return [name for _, name in sorted(pair for pair in opened if pair[1]) if name]


def remember_opened(linking: Linking) -> None:
    """After every event. The others may be out of reach, and play this match on with a new host."""
    hosted = linking.play.hosted
    if hosted and (seats := _seen(hosted.runner)):
        known = {*linking.opened.get(hosted.identity, ()), *seats}
        matches = [*(linking.opened | {hosted.identity: sorted(known)}).items()]
        linking.opened = dict(matches[-MATCHES_REMEMBERED:])
        linking.put(OPENED_SEATS, linking.opened)


def _seen(runner: MatchRunner) -> list[int]:
    """The end of a match shows the cards of those who are not there to play it, too."""
    seating, over = runner.seating, runner.record.result() is not None
    held = enumerate(seating.holders) if over else ()
    return [*seating.opened, *(seat for seat, each in held if each.device in runner.presence.away)]


def admit_opened(linking: Linking, guest: Guest) -> None:
    """A former host that comes back to the match tells the new one whose cards it has seen."""
    visit = guest.visit
    if (
        visit
        and visit.match == guest.roster.match
        and not visit.ending
        and (seats := linking.opened.get(visit.identity))
    ):
        guest.declare({"type": "opened_elsewhere", "identity": visit.identity, "seats": seats})


def may_go_on_elsewhere(linking: Linking, identity: str) -> bool:
    """Whether others may still be playing a match that this phone was once the host of."""
    guest, shelf = linking.guest, linking.play.library.latest_first().values()
    copies = [summary for summary in shelf if summary.get("identity") == identity]
    visited = [summary for summary in copies if summary.get("guest")]
    if any("winners" in summary for summary in visited):
        return False
    if guest and guest.connected:
        if guest.visit and guest.visit.identity == identity:
            return True
        if not visited:
            return False  # The table is in sight, and has never played it.
    return any(linking.device.date - summary["date"] < STILL_PLAYING for summary in copies)
