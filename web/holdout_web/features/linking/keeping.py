"""A table is stored, and so is each match with the table that it was played at."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from holdout.engine.errors import Refusal
from holdout.engine.plain import OPTIONAL, from_plain
from holdout.network.guest import Guest
from holdout.network.membership.table import Table
from holdout.network.transport.transport import Transport
from holdout_web.device.storage import Stored, StoredRow
from holdout_web.features.linking.as_guest import go_to_lobby, is_on, watch
from holdout_web.features.linking.disclosures import may_go_on_elsewhere
from holdout_web.features.linking.joined_match import GUEST_PREFIX, VISIT, JoinedMatch
from holdout_web.features.linking.leaving import after_leaving
from holdout_web.features.linking.roles import AsGuest
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.active_match import HostedMatch
from holdout_web.features.setup.draft import Ballot, Lineup


@dataclass
class _Companion:
    device: str
    name: str
    face: int | None
    screen: bool


@dataclass
class _Kept:
    """A host has its `hosted` table, and a guest the id of the one that it has `joined`."""

    hosted: Table | None = None
    lineup: Lineup | None = None
    joined: str | None = None
    people: list[_Companion] = field(default_factory=list)
    screen: bool = False
    match: str | None = None
    ballot: Ballot | None = field(default=None, metadata=OPTIONAL)


TABLE = StoredRow("table", _Kept)


def store_table(linking: Linking) -> None:
    host, role, kept = linking.host, linking.as_guest, None
    if host and (host.table.guests() or host.table.room):
        kept = _Kept(host.table, linking.setup.lineup, ballot=linking.setup.ballot)
    elif role and (own := role.guest.membership):
        lines = role.guest.roster.members
        people = [_Companion(p["device"], p["name"], p["face"], p["screen"]) for p in lines]
        kept = _Kept(None, None, own.table, people, linking.screen, role.last_match)
    linking.put(TABLE, kept)


def restore_table(linking: Linking, stored: Stored) -> None:
    """At the start. It has no links yet."""
    if not (kept := stored.get(TABLE)):
        return
    linking.take_as_stored(TABLE, kept)
    if kept.hosted:
        linking.new_host(kept.hosted)
        linking.setup.keep_lineup(kept.lineup)
        linking.setup.ballot = kept.ballot
    elif own := linking.memberships.get(kept.joined or ""):
        linking.screen = kept.screen
        guest = linking.become(AsGuest(linking.new_guest(), kept.match)).guest
        guest.uplink.membership = own
        guest.roster.members = [
            {
                "device": p.device,
                "name": p.name,
                "face": p.face,
                "screen": p.screen,
                "status": "lost",
            }
            for p in kept.people
        ]


def become_window(linking: Linking) -> None:
    """This page is a public screen beside the host's own. The room hears only one of the two."""
    settings, linking.screen = linking.device.settings, True
    settings.sound = settings.speech = settings.hints = False
    linking.become(AsGuest(linking.new_guest())).guest.uplink.is_window = True
    linking.window.go("lobby")


def resume_as_host(linking: Linking, hosted: HostedMatch, stored: Mapping[str, object]) -> None:
    """A match is played at the table that is here if it has links, and else brings its own."""

    def sit_down() -> None:
        linking.play.sit_down(hosted)

    def bring_its_table() -> None:
        assert table
        if table.room:
            table.room.open = False  # Its link may have been replaced since.
        linking.new_host(table)
        sit_down()

    table = from_plain(Table, stored["circle"]) if "circle" in stored else None
    table = table and linking.farewells.last_state(table)
    host, known = linking.host, table and linking.memberships.get(table.id)
    hosted.keep_with({key: stored[key] for key in ("circle", "deal", "lock") if key in stored})
    replaced = table and known and known.term > table.term
    if replaced and hosted.runner.seats.owners() and may_go_on_elsewhere(linking, hosted.identity):
        raise Refusal("others_are_playing")
    if not table or (host and (host.table.id == table.id or linking.status.linked)):
        sit_down()
    elif replaced:
        hosted.go_alone()
        sit_down()
        linking.window.say(linking.t("a-game-apart"))
    else:
        after_leaving(linking, bring_its_table)


def resume_as_guest(linking: Linking, match: str, rows: Mapping[str, object]) -> None:
    about, role = Stored(rows).get(VISIT), linking.as_guest
    own = linking.memberships.get(about["circle"]) if about else None
    ours = role if role and own is not None and role.guest.membership is own else None
    visit = ours and ours.guest.visit
    if ours and visit and GUEST_PREFIX + visit.match == match:
        if ours.attended or is_on(ours.guest):
            watch(linking)
            return
    elif ours and not visit and match == ours.last_match:
        _reopen(linking, ours, match, rows)
        return

    def rejoin() -> None:
        _reopen(linking, linking.become(AsGuest(linking.new_guest())), match, rows)

    apart = JoinedMatch.reopened(Guest(Transport(), linking.person, linking.memberships), rows)
    if apart and (apart.over or not own):
        linking.play.sit_down(apart)
    elif own and own.ended:
        linking.go("home")
        linking.window.say(f"{linking.t(f'turned-away-{own.ended}')} {linking.t('join-again')}")
    elif ours and ours.guest.connected:
        go_to_lobby(linking)
        linking.window.say(linking.t("match-put-away"))
    elif ours:
        _reopen(linking, ours, match, rows)
    else:
        after_leaving(linking, rejoin)


def _reopen(linking: Linking, role: AsGuest, match: str, rows: Mapping[str, object]) -> None:
    role.attended, role.last_match = JoinedMatch.reopened(role.guest, rows), match
    if role.attended:
        linking.play.sit_down(role.attended)
    else:
        linking.window.go("lobby")
