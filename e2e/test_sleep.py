"""Separate browsers are frozen with their packets dropped, until their links have failed."""

import time

import pytest
from playwright.sync_api import expect

from drivers.browser_phone import THOROUGH
from drivers.chromium import FLAGS, find_chromium
from drivers.freezing import frozen, processes_of
from drivers.isolation import can_drop_packets, packets_dropped
from drivers.linking import linked_table
from drivers.loops import until

BREAK = 900 if THOROUGH else 40
KEEP_PEERS = """{
    window.peers = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(settings) { super(settings); peers.push(this); }
    };
}"""
LIVE = "peers.findLastIndex(peer => peer.connectionState === 'connected')"
SPARES = "peers.filter(peer => peer.connectionState === 'new').length"


def test_after_a_break_two_frozen_browsers_find_each_other_with_no_scan(new_device, playwright):
    if not can_drop_packets():
        pytest.skip("it takes a network namespace, and iproute2")
    launch = playwright.chromium.launch
    browsers = [launch(executable_path=find_chromium(), args=FLAGS) for _ in range(2)]
    unused = iter(browsers)

    def watched():
        device = new_device(next(unused))
        device.context.add_init_script(KEEP_PEERS)
        return device

    try:
        host, guest = linked_table(watched, "lifeboat", ["Ann", "Boris"], ["easy"] * 2)
        for _ in until(lambda: guest.page.evaluate(SPARES) == 2, 100):
            guest.page.wait_for_timeout(200)
        guest.page.wait_for_timeout(2000)
        first = guest.page.evaluate(LIVE)
        hosts, guests = map(processes_of, browsers)
        with frozen(hosts), packets_dropped():
            with frozen(guests):
                time.sleep(BREAK)
            # The guest wakes first, and its call is lost.
            expect(guest.top()).to_contain_text("Ann’s phone runs the game, and is not answering")
            guest.page.wait_for_timeout(20_000)
            assert guest.page.evaluate(LIVE) == -1
        expect(guest.page.locator("[data-banner]")).to_have_count(0, timeout=10_000)
        assert guest.page.evaluate(LIVE) > first
        expect(host.page.locator("[data-banner]")).to_have_count(0)
    finally:
        for browser in browsers:
            browser.close()
