"""What players do about a phone that has dropped out: a guest's, or the host's."""

from collections.abc import Sequence
from typing import Literal

from holdout.games import GAMES
from holdout.table.journal import Journal
from holdout.table.link.guest import Guest
from holdout.table.link.inherit import inherit
from holdout_web.features.linking.state import Linking
from holdout_web.features.play.sitting import Hosting


def answer_for(linking: Linking, seat: int) -> None:
    linking.window.close("absent")
    if hosting := linking.play.hosting:
        hosting.table.answer_for(seat)


def reclaim(linking: Linking) -> None:
    if guest := linking.guest:
        guest.ask({"type": "reclaim"})


def take_part_in_succession(linking: Linking, act: Literal["stand", "consent", "withdraw"]) -> None:
    if guest := linking.guest:
        heir = guest.succession
        {"stand": heir.stand, "consent": heir.consent, "withdraw": heir.withdraw}[act]()
        linking.window.open_alone("host_gone")


def become_host(linking: Linking, guest: Guest, items: Sequence[str]) -> None:
    play, host = linking.play, inherit(guest, items, GAMES, linking.device.date)
    assert host.table
    linking.go("home")
    if linking.last_match:
        play.library.delete(linking.last_match)
    linking.connection.station = host
    linking.pairing = linking.attended = linking.last_match = linking.setup.visited = None
    play.sit_down(Hosting(host.table, Journal()))
    linking.window.say(linking.t("you-are-the-host"))
