"""What the players do to link their phones: showing, scanning, letting in and sending away."""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import Literal

from holdout.engine.errors import Refusal
from holdout.engine.names import check_name
from holdout.table.link.admission import Knock
from holdout.table.link.circle import Circle
from holdout.table.link.codes import read_code, write_code
from holdout.table.link.host import Host
from holdout_web.features.linking.state import Linking, Pairing, Step


def let_phones_in(linking: Linking) -> None:
    """Open the pairing panel, with a fresh code. This is also the retry."""
    connection, window = linking.connection, linking.window
    if connection.station is None:
        hosting = linking.play.hosting
        circle = Circle.around(hosting.device if hosting else secrets.token_hex(4))
        connection.station = host = Host(connection.wires, circle, window.game)
        if hosting:
            host.seat(hosting.table)
    linking.stop_pairing()
    if (guest := linking.guest) and guest.connected:
        guest.invite()
        linking.pairing = Pairing(None)
    else:
        linking.pairing = Pairing(connection.station.offer(None, by_hand=True))
    if not window.is_open("pair"):
        window.open_alone("pair")


def turn_to_step(linking: Linking, step: Step) -> None:
    if linking.pairing:
        linking.pairing.step = step


def join(linking: Linking) -> None:
    """Open the scanner. This is also the retry."""
    if linking.connection.station is None:
        linking.connection.station = linking.new_guest()
    if guest := linking.guest:
        link, guest.joining = guest.joining, None
        if link:
            guest.drop(link)
        linking.window.open_alone("join")


def type_own_name(linking: Linking, value: str) -> None:
    linking.device.settings.name = value[:200]
    linking.device.store_settings()


def take_pasted_code(linking: Linking) -> None:
    take_code(linking, linking.window.fields.get("code", ""))


def take_code(linking: Linking, text: str) -> None:
    code, pairing, guest = read_code(text), linking.pairing, linking.guest
    window, settings = linking.window, linking.device.settings
    if pairing and (station := linking.connection.station):
        if pairing.link:
            station.accept(code, lambda link: link is pairing.link)
        elif guest:
            if read_code(guest.invitation or write_code(code)).ticket != code.ticket:
                raise Refusal("code_is_stale")
            guest.pass_reply(code)
        pairing.step = "connecting"
    elif guest and window.is_open("join"):
        guest.name = settings.name.strip() and check_name(settings.name)
        guest.join(code)
        window.open("join")
    window.close("paste")
    if settings.vibration:
        linking.device.effects.buzz()


def admit(linking: Linking, device: str, seats: Sequence[int]) -> None:
    """`seats` are the seats that the phone takes, or before the deal the rows of names."""
    if not (host := linking.host) or not (knock := _knock(host, device)):
        return
    if host.table and host.table.presence.held and seats:
        raise Refusal("too_few_phones")
    host.admit(knock)
    linking.window.close("knock")
    for seat in seats:
        if host.table:
            host.table.reseat(seat, device, None)
        elif draft := linking.setup.draft:
            draft.place(seat, knock.name, device)


def turn_away(linking: Linking, device: str) -> None:
    if (host := linking.host) and (knock := _knock(host, device)):
        host.turn_away(knock)
    linking.window.close("knock")


def dismiss(linking: Linking, device: str) -> None:
    """Its seats come to the host's phone."""
    if not (host := linking.host):
        return
    if table := host.table:
        for seat in table.seating.seats_at(device):
            table.reseat(seat, table.seating.host, None)
    host.dismiss(device)


def go_alone(linking: Linking) -> None:
    host = linking.host
    if host and host.circle.guests():
        held = host.table and host.table.presence.held
        question = linking.t("go-alone-held" if held else "go-alone-question")
        linking.window.ask(question, partial(_send_everyone_away, linking))
    else:
        _send_everyone_away(linking)


def take_part_in_succession(linking: Linking, act: Literal["stand", "consent", "withdraw"]) -> None:
    if guest := linking.guest:
        heir = guest.succession
        {"stand": heir.stand, "consent": heir.consent, "withdraw": heir.withdraw}[act]()
        linking.window.open("host_gone")


def _send_everyone_away(linking: Linking) -> None:
    if host := linking.host:
        if hosting := linking.play.hosting:
            hosting.table.gather()
            hosting.extras = {}
        for device in host.circle.guests():
            host.dismiss(device)
    linking.window.close_all()
    linking.hang_up()


def _knock(host: Host, device: str) -> Knock | None:
    return next((knock for knock in host.knocks if knock.device == device), None)
