"""Linked phones over real data channels, between separate browser contexts."""

import json
import random
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from drivers.air import read_frames
from drivers.browser_phone import PATIENCE, THOROUGH
from drivers.camera import point_camera
from drivers.chromium import FLAGS, find_chromium
from drivers.linking import admit, close_sheets, linked_table, pair, paste, show_code, shown_code
from drivers.player import next_tap
from holdout.network.patch import patched
from holdout.network.transport.codes import CODE_LIMIT, read_code

NAMES = ["Ann", "Борис", "<b>Chen</b>", "Dina"]
EAVESDROP = """{
    const { createDataChannel } = RTCPeerConnection.prototype;
    window.heard = [];
    RTCPeerConnection.prototype.createDataChannel = function (...details) {
        const channel = createDataChannel.apply(this, details), frames = [];
        window.heard.push(frames);
        channel.addEventListener("message", event => frames.push(event.data));
        return channel;
    };
}"""
TAP_IN_THE_GAME = "([first]) => first?.closest('[data-over], .note') || first?.click()"
RELAY_ONLY = """window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) { super({ ...settings, iceTransportPolicy: "relay" }); }
};"""
# A hand trembles. The reader fails on a rare picture, and would for ever if it never changed.


def play_until(phones, host, rng, done):
    """Whoever is asked taps, once their screen has caught up."""
    for _ in range(3000):
        record = host.record()
        if done(record):
            return record
        tap_if_still_there(phones[rng.choice(record.waiting_on())], rng)
    pytest.fail(f"the game stuck at {record.view(None)['prompt']}")


def tap_if_still_there(phone, rng):
    try:
        next_tap(phone, rng).evaluate_all(TAP_IN_THE_GAME)
    except StopIteration:
        return
    phone.settle()


class Quarrelsome(random.Random):
    """Thinks of every habit every time, so it makes a demand on each turn."""

    def random(self):
        return 0

    def getrandbits(self, count):
        return super().getrandbits(count)


def in_a_fight(record):
    return (record.view(None)["prompt"] or {}).get("kind") == "fight"


def test_a_whole_game_on_four_phones_through_a_guests_reload_and_the_hosts(new_device):
    def watched():
        device = new_device()
        device.context.add_init_script(EAVESDROP)
        return device

    phones = linked_table(watched, "lifeboat", NAMES, options={"short_game": True})
    (host, reloader, friend, listener), rng = phones, random.Random(3)
    play_until(phones, host, Quarrelsome(1), in_a_fight)

    reloader.page.wait_for_timeout(1500)
    hand = reloader.page.inner_text(".dock")
    expect(reloader.reload().top()).to_contain_text("Meet any phone of the table")
    expect(host.page.locator("[data-banner]")).to_contain_text("Борис")
    pair(friend, reloader)
    expect(host.page.locator("[data-banner]")).to_have_count(0)
    expect(reloader.page.locator(".dock")).to_have_text(hand, use_inner_text=True)
    close_sheets(friend)

    host.page.wait_for_timeout(2000)
    expect(host.reload().top()).to_contain_text("Meet one phone of the table")
    expect(friend.top()).to_contain_text("It has to meet one of you")
    pair(host, friend)
    close_sheets(host)
    for phone in phones:
        expect(phone.page.locator("[data-banner]")).to_have_count(0)

    record = play_until(phones, host, rng, lambda record: record.result())
    for guest in phones[1:]:
        expect(guest.page.locator("[data-banner=fair]")).to_be_visible()

    # Everything that one guest received, on every link, up to the record that ends the game.
    true_views = {json.dumps(moment.view(3), sort_keys=True) for moment in record.replay()}
    shown = 0
    for frames in listener.page.evaluate("window.heard"):
        mirror = None
        for message in read_frames(frames):
            assert record.setup.seed not in json.dumps(message)
            if message["type"] == "news":
                mirror, shown = patched(mirror, message["patch"]), shown + 1
                assert list(mirror["views"]) == ["3"]
                assert json.dumps(mirror["views"]["3"], sort_keys=True) in true_views
                over = mirror["views"]["3"]["result"] is not None
                assert set(message["stories"]) <= {"public", "3", *(["revealed"] if over else [])}
    assert shown > 20


def test_when_the_host_is_gone_for_good_two_guests_carry_on(new_device):
    host, heir, voter = phones = linked_table(new_device, "lifeboat", NAMES[:3], ["easy"])
    play_until([*phones, host], host, random.Random(1), lambda record: len(record.entries) > 4)
    host.page.wait_for_timeout(2500)
    last = host.record()
    host.page.close()
    heir.do("reconnect").find("panel", panel="host_gone").click(timeout=60_000)
    heir.do("take_part_in_election", act="stand")
    expect(voter.top()).to_contain_text("Борис offers to be the host")
    voter.do("panel", panel="host_gone").do("take_part_in_election", act="consent")
    expect(heir.page.locator(".toast")).to_contain_text("This phone is the host now")
    expect(voter.page.locator(".sheet")).to_have_count(0)
    heir.do("hush")
    expect(heir.page.locator("[data-banner]")).to_contain_text("Ann")
    assert heir.record().entries[: len(last.entries)] == last.entries


def test_pairing_by_real_qr_images_through_the_camera(new_device, playwright, tmp_path):
    film = tmp_path / "camera.y4m"
    point_camera(film, None)
    flags = [*FLAGS, f"--use-file-for-fake-video-capture={film}"]
    with playwright.chromium.launch(executable_path=find_chromium(), args=flags) as browser:
        host, guest = (new_device(browser).open() for _ in range(2))
        assert len(show_code(host.set_up("lifeboat", NAMES))) <= CODE_LIMIT
        guest.do("join").page.fill("#own-name", "Dina")
        point_camera(film, host)
        assert len(shown_code(guest)) <= CODE_LIMIT
        guest.page.wait_for_timeout(130_000 if THOROUGH else 0)
        point_camera(film, guest)
        expect(guest.top()).to_contain_text("Waiting for the deal")  # The host tapped nothing.
        shown_code(host)  # The next guest's code is up already.


def test_with_no_camera_a_code_is_pasted_as_a_messenger_left_it(new_device):
    host, guest = new_device().open(), new_device()
    guest.context.add_init_script("navigator.mediaDevices.getUserMedia = () => Promise.reject()")
    code = show_code(host.set_up("lifeboat", NAMES))
    expect(guest.open().do("join").do("be_screen").top()).to_contain_text("no camera")
    paste(guest, code[:-8])
    expect(guest.page.locator(".toast")).to_contain_text("cut short")
    paste(guest, f"Join us:\n{code[:50]}\n {code[50:].lower()} 🙂")
    paste(host, shown_code(guest))
    host.do("admit", seats=[])
    expect(guest.top()).to_contain_text("Waiting for the deal")


def test_a_laptop_opens_a_public_screen_in_a_second_window(new_device):
    laptop = new_device(viewport={"width": 1280, "height": 720}).open().deal("lifeboat", NAMES)
    stored = laptop.stored("device/shelf/")
    with laptop.context.expect_page() as opened:
        laptop.do("panel", panel="menu").do("open_window")
    screen = opened.value
    expect(screen.locator(".sofa .lb-roster")).to_be_visible(timeout=PATIENCE)
    laptop.page.bring_to_front()
    laptop.reload().do("look")
    expect(laptop.page.locator(".lb-own")).to_be_visible()
    expect(screen.locator("[data-banner], .lb-own")).to_have_count(0)
    assert laptop.stored("device/shelf/").keys() == stored.keys()


@pytest.mark.skipif(not shutil.which("turnserver"), reason="coturn is not installed")
def test_phones_link_through_a_turn_server(new_device, tmp_path):
    phones = [new_device(), new_device()]
    options = "--no-cli -n -a -u ann:secret -r holdout -L 127.0.0.1 -E 127.0.0.1 -p 34780"
    quiet = f"--allow-loopback-peers --no-tls --no-dtls --no-tcp -l stdout --pidfile {tmp_path}/pid"
    command = ["turnserver", *options.split(), *quiet.split(), "-b", tmp_path / "db"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            for phone in phones:
                phone.context.add_init_script(RELAY_ONLY)
                phone.open().do("panel", panel="settings").do("panel", panel="servers")
                phone.page.fill("#servers", "turn:127.0.0.1:34780 ann secret")
                close_sheets(phone.tap(phone.top().locator("[type=submit]")))
            host, guest = phones
            offer = read_code(show_code(host.set_up("lifeboat", NAMES)))
            assert {address.route for address in offer.addresses} == {"relay"}
            admit(host, guest, "Dina")
            expect(guest.top()).to_contain_text("Waiting for the deal")
        finally:
            server.kill()
