"""Static hosts and networks as they really are: offline use works, or says why not."""

import pytest
from playwright.sync_api import expect

from drivers.browser_phone import PATIENCE
from drivers.loops import until

NEEDED_LATER = "art/icon-512.png"
"""The app starts without it, so the player gets as far as the home screen."""


def asked_for(phone, site, name):
    for _ in until(lambda: any(path.endswith(name) for path in site.served), 300):
        phone.page.wait_for_timeout(100)


def retry_makes_it_ready(phone, site):
    site.served.clear()
    phone.do("retry_offline")
    expect(phone.page.locator("[data-offline=ready]")).to_be_visible(timeout=PATIENCE)
    assert not [path for path in site.served if path.endswith("icons.svg")]
    phone.problems = [text for text in phone.problems if "404" not in text]


def test_a_host_that_adds_to_html_does_not_prevent_offline_use(new_device, site, files):
    page = files["index.html"].replace(b"</body>", b"<!-- served by a host --></body>")
    site.publish(files | {"index.html": page})
    phone = new_device().open()
    site.down = True
    expect(phone.go_offline().reload().page.locator("[data-offline=ready]")).to_be_visible()
    phone.problems = [text for text in phone.problems if "fetching the script" not in text]


@pytest.mark.parametrize("fault", ["lacks", "changes"])
def test_a_file_that_the_host_spoils_is_named_and_a_retry_works(new_device, site, files, fault):
    spoiled = {name: data for name, data in files.items() if name != NEEDED_LATER}
    site.publish(spoiled | ({NEEDED_LATER: b"made smaller"} if fault == "changes" else {}))
    phone = new_device().open()
    expect(phone.top()).to_contain_text(f"{fault} the file icon-512.png")
    site.publish(files)
    retry_makes_it_ready(phone, site)


@pytest.mark.parametrize("end", ["stopped", "cut a slow download short"])
def test_a_download_that_stalls_or_that_chrome_ends_is_named_and_goes_on(new_device, site, end):
    phone, site.stalled = new_device(), {NEEDED_LATER}
    phone.page.clock.install()
    phone.page.goto(site.address)
    asked_for(phone, site, "python_stdlib.zip")
    phone.page.wait_for_timeout(2000)
    if end == "stopped":
        phone.page.clock.fast_forward(31_000)
    else:
        tools = phone.context.new_cdp_session(phone.page)
        tools.send("ServiceWorker.enable")
        tools.send("ServiceWorker.stopAllWorkers")
    expect(phone.ready().top()).to_contain_text(end)
    site.stalled = set()
    retry_makes_it_ready(phone, site)
