import os

import pytest
from playwright.sync_api import sync_playwright

from drivers.browser_phone import BrowserPhone
from drivers.chromium import FLAGS, find_chromium, find_mosquitto
from drivers.isolation import enter_private_network
from drivers.mosquitto import ADDRESSES, ON_LOOPBACK, Relays
from drivers.site import Site
from holdout_cli.site.assemble import site_files

SEED = os.environ.get("HOLDOUT_SEED", "1")


@pytest.fixture(scope="session")
def files():
    built = site_files(ON_LOOPBACK)
    enter_private_network()
    return built


@pytest.fixture(scope="session")
def playwright(files):
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
    yield chromium
    chromium.close()


@pytest.fixture
def site(files):
    server = Site(files)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def relays(files):
    if not find_mosquitto():
        pytest.skip("mosquitto is not installed")
    with Relays() as running:
        yield running


@pytest.fixture(scope="session")
def snapshot(browser, files):
    with Site(files) as site:
        device = BrowserPhone(browser, site).open()
        taken = device.take_snapshot()
        device.context.close()
        site.shutdown()
    return taken


@pytest.fixture
def new_device(browser, site, request):
    """Makes phones. The test fails if one logs an error or sends a request off the origin."""
    made = []
    print(f"The deals come from HOLDOUT_SEED={SEED}")  # pytest shows this when the test fails.

    def make(browser=browser, cold=False, **context):
        context.setdefault("seed", f"{SEED} {len(made)}")
        made.append(device := BrowserPhone(browser, site, **context))
        return device if cold else device.give_snapshot(*request.getfixturevalue("snapshot"))

    yield make
    problems = [problem for device in made for problem in device.problems]
    sockets = {address for device in made for address in device.sockets}
    for device in made:
        device.context.close()
    # Only a test that starts the relays may call them, and there one may be down.
    relays = ADDRESSES if "relays" in request.fixturenames else []
    assert sockets <= set(relays)
    assert not [p for p in problems if not any(f"connection to '{r}'" in p for r in relays)]
