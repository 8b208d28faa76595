"""The panels about a phone that has dropped out: a guest's that is needed, or the host's."""

from holdout.network.guest import Guest
from holdout_web.features.linking.meeting import reconnect
from holdout_web.features.linking.recovery import answer_for, take_part_in_election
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
    if not (host and (runner := host.runner) and (needed := runner.needed())):
        return None
    seat = needed[0]
    name, status = (
        runner.record.state.names[seat],
        host.admission.status(runner.seating.holders[seat].device),
    )
    meet = row(t("absent-meet"), do(reconnect), "lu:qr-code", t("absent-meet.about"))
    mind = do(Requests.reseat, seat=seat, bot=runner.record.game.bots.default)
    ways = [
        status == "lost" and meet,
        not runner.timed
        and row(
            t("answer-for"), do(answer_for, seat=seat), "lu:skip-forward", t("answer-for.about")
        ),
        row(t("mind-seat"), mind, "lu:bot", t("mind-seat.about")),
        row(t("hand-seat-over"), opens(PlayPanels.seat, seat=seat), "lu:users"),
        status == "asleep" and meet,
    ]
    return panel(t, t("absent", name=name), h.div(class_="menu")[ways])


def host_gone(linking: Linking) -> Node:
    t, guest = linking.t, linking.guest
    if not guest:
        return None
    election = guest.election
    if backing := election.backing:
        count = t("standing", have=len(backing), need=backing[0]["threshold"])
        body = [h.p(role="status")[h.b[count]], h.p[t("standing.about")]]
        foot = h.div(class_="pair")[
            kit.button(t("cancel"), do(take_part_in_election, act="withdraw")),
            kit.button(t("show-code"), do(Requests.link), "primary", picture="lu:qr-code"),
        ]
    elif candidate := election.candidate:
        name, asked = linking.status.name_of(t, candidate.device), not candidate.agreed
        asked = asked and election.copy is not None
        body = h.p(role="status")[t("consent-question" if asked else "host-wanted", name=name)]
        foot = asked and kit.button(
            t("consent"), do(take_part_in_election, act="consent"), "primary"
        )
    else:
        body, foot = _ways_out(linking, guest), None
    return panel(t, t("host-gone"), body, foot=foot)


def _ways_out(linking: Linking, guest: Guest) -> Node:
    t, copy = linking.t, guest.election.copy
    about = copy and t("stand.about", need=copy.threshold, holders=len(copy.holders))
    return [
        h.p[t("host-gone.about")],
        h.div(class_="menu")[
            row(t("meet-host"), do(reconnect), "lu:scan-line", t("meet-host.about")),
            copy and row(t("stand"), do(take_part_in_election, act="stand"), "lu:crown", about),
            row(
                t("leave-table"),
                do(Requests.leave_table),
                "lu:log-out",
                not copy and t("leave-table.no-copy"),
            ),
        ],
    ]
