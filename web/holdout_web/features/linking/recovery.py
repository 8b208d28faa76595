"""What players do about a phone that has dropped out: a guest's, or the host's."""

from collections.abc import Sequence
from typing import Literal

from holdout.games import GAMES
from holdout.network.host import Host
from holdout.network.takeover import take_over
from holdout.runner.journal import Journal
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.roles import AsGuest, AsHost
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.active_match import HostedMatch


def seats_to_settle(host: Host) -> list[int]:
    """Those that the game is waiting for, or else those whose phones have no link."""
    if not (runner := host.runner):
        return []
    lost = [device for device in host.table.guests() if host.admission.status(device) == "lost"]
    lost.sort(key=lambda device: not host.table.members[device].gone)
    return runner.needed() or [seat for each in lost for seat in runner.seating.seats_at(each)]


def answer_for(linking: Linking, seat: int) -> None:
    linking.window.close(LinkingPanels.absent)
    if hosted := linking.play.hosted:
        hosted.runner.answer_for(seat)


def reclaim(linking: Linking) -> None:
    if guest := linking.guest:
        guest.ask({"type": "reclaim"})


def take_part_in_election(linking: Linking, act: Literal["stand", "consent", "withdraw"]) -> None:
    if guest := linking.guest:
        election = guest.election
        {"stand": election.stand, "consent": election.consent, "withdraw": election.withdraw}[act]()
        linking.window.open_alone(LinkingPanels.host_gone)


def become_host(linking: Linking, role: AsGuest, items: Sequence[str]) -> None:
    play, host = linking.play, take_over(role.guest, items, GAMES, linking.device.date)
    assert host.runner
    linking.go("home")
    if role.last_match:
        play.library.delete(role.last_match)
    linking.become(AsHost(host))
    linking.pairing = None
    linking.setup.show_lobby(None)
    play.sit_down(HostedMatch(host.runner, Journal()))
    linking.window.say(linking.t("you-are-the-host"))
