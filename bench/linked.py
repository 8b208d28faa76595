"""Linked phones: from a tap on one guest to the screen of another, and the bytes it costs."""

from collections.abc import Mapping
from statistics import mean, median

from playwright.sync_api import Browser

from bench.figure import Figure
from drivers.browser_phone import BrowserPhone
from drivers.linking import linked_table
from drivers.loops import until
from drivers.player import EIGHT, FINGER
from drivers.site import Site

MOVES = 160
_QUIET = 350
_COUNT_BYTES = """{
    const { createDataChannel } = RTCPeerConnection.prototype;
    window.received = 0;
    RTCPeerConnection.prototype.createDataChannel = function (...details) {
        const channel = createDataChannel.apply(this, details);
        channel.addEventListener("message", ({ data }) => { received += new Blob([data]).size; });
        return channel;
    };
}"""
_NOTE_PAINTS = """window.paints = [];
new MutationObserver(() => finger.painted().then(() => paints.push(Date.now())))
    .observe(document.getElementById("app"), { childList: true, subtree: true });"""
_FINGER = f"{FINGER};finger.unhurried = true"
_TAKE_NOTES = "() => [paints.splice(0), received]"


def linked(browser: Browser, files: Mapping[str, bytes]) -> list[Figure]:
    site = Site(files)
    alone = BrowserPhone(browser, site).open()
    snapshot = alone.take_snapshot()
    alone.reload().deal("lifeboat", EIGHT).page.evaluate(_FINGER)
    taps = [alone.page.evaluate("finger.tap()") for _ in range(200)]
    one_phone = median(tap["time"] for tap in taps if tap and tap["move"])
    alone.context.close()

    def new_device() -> BrowserPhone:
        device = BrowserPhone(browser, site).give_snapshot(*snapshot)
        device.context.add_init_script(_COUNT_BYTES)
        return device

    def measure(count: int) -> tuple[list[float], list[float]]:
        names, sharing = EIGHT[:count], EIGHT[count:4]
        phones = linked_table(new_device, "lifeboat", names, with_the_host=sharing)
        for phone in phones:
            phone.page.evaluate(f"{_FINGER};{_NOTE_PAINTS};0")
        phones[0].page.wait_for_timeout(12_000)  # The guests link up among themselves.
        measured = _play(phones)
        for phone in phones:
            phone.context.close()
        return measured

    (few, _), (many, costs) = measure(3), measure(8)
    early, late = mean(costs[: len(costs) // 4]), mean(costs[-len(costs) // 4 :])
    name, alone_name = "Tap on a guest to another guest's screen, median", "a move on one phone"
    return [
        Figure(f"{name}, 3 devices", median(few), one_phone, "ms", alone_name, 3),
        Figure("The same with 8 devices", median(many), one_phone, "ms", alone_name),
        Figure("Bytes to a guest for a move, mean", mean(costs), 4000, "B", "the aim", 1),
        Figure(
            "The same in the last quarter of the moves", late, early, "B", "the first quarter", 1.2
        ),
    ]


def _play(phones: list[BrowserPhone]) -> tuple[list[float], list[float]]:
    delays: list[float] = []
    costs: list[float] = []
    host, *guests = phones
    received = [guest.page.evaluate(_TAKE_NOTES)[1] for guest in guests]
    for _ in until(lambda: len(costs) == MOVES, 50 * MOVES):
        if not (waiting := host.record().waiting_on()):
            break
        mover = phones[waiting[0]] if waiting[0] < len(phones) else host
        tap = mover.page.evaluate("finger.tap()")
        if not (tap and tap["move"]):
            continue
        mover.page.wait_for_timeout(_QUIET)
        notes = [guest.page.evaluate(_TAKE_NOTES) for guest in guests]
        costs.append(mean(now - before for (_, now), before in zip(notes, received, strict=True)))
        received = [now for _, now in notes]
        for guest, (paints, _) in zip(guests, notes, strict=True):
            if mover not in (guest, host):
                delays += [at - tap["at"] for at in paints if at > tap["at"]][:1]
    return delays, costs
