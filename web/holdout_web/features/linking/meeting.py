"""Two phones meet: one shows a code, the other answers it, and the host lets the newcomer in."""

import secrets
from collections.abc import Sequence
from functools import partial

from holdout.engine.errors import Refusal
from holdout.network.host import Host
from holdout.network.membership.admission import Knock
from holdout.network.membership.room import is_invitation
from holdout.network.membership.table import Table
from holdout.network.transport.codes import NO_TABLE, TABLE_SIZE, Code, read_code
from holdout_web.features.linking.arriving import take_link
from holdout_web.features.linking.leaving import after_leaving
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.seat_changes import give_seats
from holdout_web.features.linking.state import Linking, Pairing
from holdout_web.features.linking.versions import read_or_tell
from holdout_web.ui.drama import Tone
from holdout_web.ui.requests import Panels

CODES_OUT = 4
"""How many of this phone's unanswered codes stay good: a messenger may be carrying one."""
READ = (Tone(0, 0.07, 990),)
MET = (Tone(0, 0.09, 660), Tone(0.09, 0.09, 880), Tone(0.18, 0.2, 1320))


def let_phones_in(linking: Linking) -> None:
    """Open the pairing panel, with a fresh code. This is also the retry."""
    window, guest = linking.window, linking.guest
    if guest and (linking.setup.draft or linking.play.hosted):
        after_leaving(linking, partial(let_phones_in, linking))
        return
    if not linking.endpoint:
        start_a_table(linking)
    transport = linking.transport
    unanswered = [link for link in transport.pending("meeting") if not link.other]
    for link in unanswered[: 1 - CODES_OUT]:
        transport.drop(link)
    if guest and guest.connected:
        guest.borrowed.ask()
        linking.pairing = Pairing(None)
    else:
        linking.pairing = Pairing(transport.offer("meeting"))
    if not window.is_open(LinkingPanels.pair):
        window.open_alone(LinkingPanels.pair, naming=not (guest or linking.person["name"]))


def open_window(linking: Linking) -> None:
    """The shell has opened it, within the tap."""
    if linking.guest:
        after_leaving(linking, partial(open_window, linking))
    else:
        (linking.host or start_a_table(linking)).admission.expect_window()
        linking.window.close_all()


def reconnect(linking: Linking) -> None:
    """Try the spares at once, and be ready to meet if they fail."""
    if linking.endpoint:
        linking.transport.wake()
    (join if linking.guest else let_phones_in)(linking)


def join(linking: Linking) -> None:
    """Open the scanner. This is also the retry."""
    if guest := linking.guest:
        guest.uplink.stop_joining()
    if not (guest and guest.membership):
        linking.screen = False
    linking.window.open_alone(LinkingPanels.join)


def type_own_name(linking: Linking, value: str) -> None:
    linking.device.settings.name = value[:200]
    linking.device.store_settings()


def be_screen(linking: Linking, on: bool) -> None:
    linking.screen = on
    linking.window.close(Panels.you)


def take_pasted_code(linking: Linking) -> None:
    if is_invitation(text := linking.window.fields.get("code", "")):
        take_link(linking, text)
    elif code := read_or_tell(linking, text):
        _take(linking, code, scanned=False)
    linking.window.close(LinkingPanels.paste)


def take_code(linking: Linking, text: str) -> None:
    """From the camera, which goes on seeing a code that has been taken, and others' codes too."""
    if is_invitation(text):
        if linking.window.is_open(LinkingPanels.join):
            take_link(linking, text)
        return
    if not (code := read_or_tell(linking, text)):
        return
    guest = linking.guest
    known = any(link.other == code for link in linking.transport.links.values())
    if not (known or (guest and guest.uplink.joining and not code.is_offer)):
        _take(linking, code, scanned=True)


def admit(
    linking: Linking, device: str, seats: Sequence[int] = (), same_players: bool = False
) -> None:
    """During a match the phone gets these `seats`, as in `give_seats`."""
    if (host := linking.host) and (knock := _knock(host, device)):
        host.admission.admit(knock)
        linking.window.close(LinkingPanels.knock)
        give_seats(linking, device, seats, same_players)


def turn_away(linking: Linking, device: str) -> None:
    if (host := linking.host) and (knock := _knock(host, device)):
        host.admission.turn_away(knock)
    linking.window.close(LinkingPanels.knock)


def chime(linking: Linking, tones: Sequence[Tone]) -> None:
    """Whoever holds a phone up to another cannot see its screen."""
    settings, effects = linking.device.settings, linking.device.effects
    if settings.vibration:
        effects.buzz()
    if settings.sound:
        effects.sound("meeting", tones)


def start_a_table(linking: Linking) -> Host:
    """The top row is for whoever holds the phone, so its name need not be typed again."""
    draft, settings = linking.setup.draft, linking.device.settings
    typed = draft.group.names[0].strip() if draft and not draft.group.levels[0] else ""
    if not settings.name.strip() and typed != linking.t("player-number", number=1):
        type_own_name(linking, typed)
    return linking.new_host(Table.around(secrets.token_hex(4)))


def _take(linking: Linking, code: Code, *, scanned: bool) -> None:
    if linking.pairing and code.is_offer:
        _take_another_offer(linking, code, scanned=scanned)
    elif linking.pairing:
        _take_reply(linking, linking.pairing, code, scanned=scanned)
    elif linking.window.is_open(LinkingPanels.join):
        _answer(linking, code)


def _take_reply(linking: Linking, pairing: Pairing, code: Code, *, scanned: bool) -> None:
    guest = linking.guest
    if linking.endpoint and pairing.link:
        pairing.link = linking.transport.accept(code, lambda link: link.is_pending("meeting"))
        pairing.link.direct = scanned
    elif guest:
        if not guest.borrowed.code or read_code(guest.borrowed.code).ticket != code.ticket:
            raise Refusal("code_is_stale")
        guest.borrowed.pass_reply(code)
    pairing.step = "connecting"
    chime(linking, READ)


def _take_another_offer(linking: Linking, code: Code, *, scanned: bool) -> None:
    """Both phones are showing theirs. If they are of one table, the right one answers."""
    host, guest, pairing = linking.host, linking.guest, linking.pairing
    own = host.table.membership() if host else guest and guest.membership
    ours = bool(own and own.table[: 2 * TABLE_SIZE] == code.table)
    rival = guest and guest.election.candidacy and code.table == NO_TABLE
    if host and ours:
        yields = code.term > host.table.term
    elif rival:
        yields = bool(pairing and pairing.link and code.ticket < pairing.link.ticket)
    else:
        yields = ours and guest is not None and not guest.connected
    if yields:
        _answer(linking, code)
    elif not (scanned and (ours or rival)):
        raise Refusal("code_is_an_offer")


def _answer(linking: Linking, offer: Code) -> None:
    if not offer.is_offer:
        raise Refusal("code_is_an_answer")
    if host := linking.host:
        if host.stamp[0] == offer.table and offer.term > host.table.term:
            # It stays the host until the other has proved itself, over the link that this makes.
            linking.pairing = Pairing(linking.transport.answer("meeting", offer))
            linking.window.open_alone(LinkingPanels.pair)
            chime(linking, READ)
        else:
            after_leaving(linking, partial(_answer, linking, offer))
        return
    linking.guest_to_join().uplink.join(offer)
    linking.window.open_alone(LinkingPanels.join)
    chime(linking, READ)


def _knock(host: Host, device: str) -> Knock | None:
    return next((knock for knock in host.admission.knocks if knock.device == device), None)
