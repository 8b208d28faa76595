"""The panels about a phone that has dropped out: a guest's that is needed, or the host's."""

from holdout.network.failover.candidacy import Candidacy
from holdout.network.failover.election import Candidate
from holdout.network.guest import Guest
from holdout_web.features.linking.meeting import reconnect
from holdout_web.features.linking.recovery import answer_for, seats_to_settle, take_part_in_election
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.panels import PlayPanels
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import opens, panel, row
from holdout_web.ui.requests import Requests


def absent(linking: Linking) -> Node:
    t, host = linking.t, linking.host
    if not (host and (runner := host.runner) and (seats := seats_to_settle(host))):
        return None
    seat = seats[0]
    name, status = (
        runner.record.state.names[seat],
        host.admission.status(runner.seating.holders[seat].device),
    )
    gone = host.table.members[runner.seating.holders[seat].device].gone
    meet = row(t("absent-meet"), do(reconnect), "lu:qr-code", t("absent-meet.about"))
    mind = do(Requests.reseat, seat=seat, bot=runner.record.game.bots.default)
    ways = [
        status == "lost" and not gone and meet,
        not runner.timed
        and seat in runner.needed()
        and row(
            t("answer-for"), do(answer_for, seat=seat), "lu:skip-forward", t("answer-for.about")
        ),
        row(t("mind-seat"), mind, "lu:bot", t("mind-seat.about")),
        row(t("hand-seat-over"), opens(PlayPanels.seat, seat=seat), "lu:users"),
        (status == "asleep" or gone) and meet,
    ]
    return panel(t, t("absent.gone" if gone else "absent", name=name), h.div(class_="menu")[ways])


def host_gone(linking: Linking) -> Node:
    t, guest = linking.t, linking.guest
    if not guest:
        return None
    election = guest.election
    if candidacy := election.candidacy:
        body = _gathering(linking, candidacy)
        foot = h.div(class_="pair")[
            kit.button(t("cancel"), do(take_part_in_election, act="withdraw")),
            not candidacy.backed
            and kit.button(t("show-code"), do(Requests.link), "primary", picture="lu:qr-code"),
        ]
    elif candidate := election.candidate:
        name = candidate_name(linking, candidate)
        asked = election.has_a_vote and not candidate.agreed
        body = h.p(role="status")[t("consent-question" if asked else "host-wanted", name=name)]
        foot = asked and kit.button(
            t("consent"), do(take_part_in_election, act="consent"), "primary"
        )
    else:
        body, foot = _ways_out(linking, guest), None
    return panel(t, t("host-gone"), body, foot=foot)


def standing(linking: Linking, candidacy: Candidacy) -> str:
    t, count = linking.t, {"have": len(candidacy.shares), "need": candidacy.copy.threshold}
    if candidacy.backed:
        return t("standing.backed")
    return t("no-majority" if candidacy.falls_short else "standing", **count)


def candidate_name(linking: Linking, candidate: Candidate) -> str:
    """One that joined while this phone slept is not among the people that it knows."""
    known = candidate.device in linking.status.people or not candidate.name
    return linking.status.name_of(linking.t, candidate.device) if known else candidate.name


def _gathering(linking: Linking, candidacy: Candidacy) -> Node:
    t, status = linking.t, linking.status
    count = h.p(role="status")[h.b[standing(linking, candidacy)]]
    if candidacy.backed:
        return count
    if not candidacy.falls_short:
        names = t.listed(status.name_of(t, device) for device in candidacy.awaited)
        return [count, h.p[t("standing.awaited", names=names)], h.p[t("standing.about")]]
    missing = t.listed(status.name_of(t, device) for device in candidacy.out_of_reach)
    return [
        count,
        h.p[t("no-majority.why"), missing and [" ", t("no-majority.missing", names=missing)]],
        h.p[t("no-majority.phones" if missing else "no-majority.host")],
        h.div(class_="menu")[_leave(linking, t("no-majority.leave"))],
    ]


def _ways_out(linking: Linking, guest: Guest) -> Node:
    t, copy = linking.t, guest.election.copy
    if guest.connected:
        return [h.p[t("host-gone.about")], h.p(class_="muted")[t("host-gone.still-on")]]
    stand = copy and row(
        t("stand"),
        do(take_part_in_election, act="stand"),
        "lu:crown",
        t("stand.alone" if copy.threshold == 1 else "stand.about", need=copy.threshold),
    )
    return [
        h.p[t("host-gone.about")],
        not copy and h.p[t("host-gone.no-copy")],
        h.div(class_="menu")[
            stand,
            row(t("meet-host"), do(reconnect), "lu:scan-line", t("meet-host.about")),
            _leave(linking, None),
        ],
    ]


def _leave(linking: Linking, about: str | None) -> Node:
    return row(linking.t("leave-table"), do(Requests.leave_table), "lu:log-out", about)
