"""Linking test phones through their real screens, with the codes copied and pasted."""

from collections.abc import Callable, Mapping, Sequence

from playwright.sync_api import expect

from drivers.browser_phone import BrowserPhone
from drivers.loops import until

NO_DIRECT_LINKS = """window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) { super({ ...settings, iceTransportPolicy: "relay" }); }
};"""
"""With no TURN server, that leaves a phone no address to offer."""
COUNT_GREETINGS = """{
    const { createDataChannel } = RTCPeerConnection.prototype;
    window.greeted = 0;
    RTCPeerConnection.prototype.createDataChannel = function (...details) {
        const channel = createDataChannel.apply(this, details);
        channel.addEventListener("message", ({ data }) => { greeted += /"greeting"/.test(data); });
        return channel;
    };
}"""
"""How often a host has hailed this page over a direct link."""


def shown_code(device: BrowserPhone) -> str:
    return device.page.locator("[data-code]").get_attribute("data-code") or ""


def paste(device: BrowserPhone, text: str) -> None:
    if not device.page.locator("#pasted").count():
        device.do("panel", panel="paste")
    device.page.fill("#pasted", text)
    device.tap(device.top().locator("[type=submit]"))


def show_code(device: BrowserPhone) -> str:
    """From wherever the phone is, to its invitation."""
    expect(device.page.locator(".qr.waiting")).to_have_count(0)
    if not device.page.locator("[data-code]").count():
        if not device.find("invite").count():
            device.do("panel", panel="menu")
        device.do("invite")
    return shown_code(device)


def close_sheets(device: BrowserPhone) -> None:
    closers = device.page.locator("[data-close]")
    for _ in until(lambda: not closers.count(), 10):
        device.tap(closers)


def pair(inviter: BrowserPhone, newcomer: BrowserPhone, name: str | None = None) -> None:
    offer = show_code(inviter)
    newcomer.do("reconnect" if newcomer.find("reconnect").count() else "join")
    if name:
        newcomer.page.fill("#own-name", name)
    paste(newcomer, offer)
    paste(inviter, shown_code(newcomer))


def admit(
    host: BrowserPhone, guest: BrowserPhone, name: str, inviter: BrowserPhone | None = None
) -> None:
    """A row that was typed with that name becomes the guest's own."""
    pair(inviter or host, guest, name)
    if inviter:
        host.tap(host.page.locator("#knocking button"))
    host.do("admit")
    expect(guest.page.locator(".sheet")).to_have_count(0)
    if guest.find("claim_row").count():
        guest.do("claim_row")
        expect(guest.find("claim_row")).to_have_count(0)


def linked_table(
    new_device: Callable[..., BrowserPhone],
    game: str,
    names: Sequence[str],
    bots: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
    with_the_host: Sequence[str] = (),
    **context: object,
) -> list[BrowserPhone]:
    """A dealt match with a phone for each name, by seat. The first is the host, whose phone the
    players `with_the_host` share."""
    host, *guests = phones = [new_device(**context).open() for _ in names]
    for phone in phones:
        phone.set(second_thoughts=False, hints=False)
    host.set_up(game, [*names, *with_the_host], bots, options)
    for guest, name in zip(guests, names[1:], strict=True):
        admit(host, guest, name)
    close_sheets(host)
    host.tap(host.page.locator("[type=submit]"))
    for phone in phones:
        phone.page.wait_for_selector("#page-play")
    return phones


def open_room(host: BrowserPhone, name: str) -> str:
    """From the names screen, to the table's link."""
    host.do("invite").do("invite_by_link").do("open_room")
    host.page.fill("#own-name", name)
    return shown_code(host)


def give_name(guest: BrowserPhone, name: str) -> None:
    """On the page that a link opens, whether or not Python is up yet."""
    guest.page.locator("#field-guest-name").click()
    guest.page.fill("#field-guest-name", name)
    guest.page.locator("[type=submit]").click()


def play_briskly(phones: Sequence[BrowserPhone]) -> None:
    """In a match: no hints, and no wait before a move is sent."""
    for phone in phones:
        phone.do("panel", panel="menu").set(second_thoughts=False, hints=False)
        close_sheets(phone)
