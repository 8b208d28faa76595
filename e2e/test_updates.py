"""A new version arrives whole or not at all."""

import pytest
from playwright.sync_api import expect

from drivers.site import SUB_PATH
from holdout_cli.site import assemble, looks, python
from holdout_web.i18n.fluent import compile_language

NAMES = ["Ann", "Boris", "Chen", "Dina"]
PARTS = """async () => {
    const style = await (await fetch("app.css")).text();
    const icons = await (await fetch("icons.svg")).text();
    const { version } = JSON.parse(document.documentElement.dataset.release);
    return [version, style.includes("second"), icons.includes("second")];
}"""
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update().catch(() => {});
    const worker = registration.installing;
    if (worker) await new Promise(done => worker.addEventListener("statechange", done));
}"""


@pytest.fixture(scope="module")
def second_version(files):
    styles, icons = looks.styles_and_fonts(), looks.icon_sprite()
    with pytest.MonkeyPatch.context() as patch:
        styles["app.css"] += b"/* second */"
        patch.setattr(looks, "styles_and_fonts", lambda: dict(styles))
        patch.setattr(looks, "icon_sprite", lambda: icons + b"<!-- second -->")
        patch.setattr(
            python,
            "compile_language",
            lambda code, **part: compile_language(code, **part) | {"x": ["2"]},
        )
        return assemble.site_files()


def test_an_update_fetches_what_changed_survives_cuts_and_waits_for_consent(
    new_device, site, second_version
):
    site.cache_control = "max-age=31536000"
    phone = new_device().open().deal("lifeboat", NAMES)
    old = phone.page.evaluate(PARTS)
    site.publish(second_version)
    site.served.clear()
    for cut in ("sw.js", "icons.svg"):
        site.withheld = {cut}
        phone.page.evaluate(LOOK_FOR_UPDATE)
        assert phone.reload().page.evaluate(PARTS) == old
    site.withheld = set()
    phone.page.evaluate(LOOK_FOR_UPDATE)
    fetched = {path.removeprefix(SUB_PATH) for path in site.served}
    app = next(name for name in second_version if name.startswith("app-"))
    assert fetched == {"sw.js", "index.txt", "app.css", "icons.svg", app}
    assert phone.reload().page.evaluate(PARTS) == old

    site.down = True
    phone.do("panel", panel="menu")
    with phone.page.expect_navigation():
        phone.find("update_now").click()
    version, *new = phone.ready().page.evaluate(PARTS)
    assert (version != old[0], new) == (True, [True, True])
    assert phone.page.get_attribute("html", "data-quick") == "used"
    expect(phone.page.locator(".hand-over")).to_be_visible()
    phone.problems = [text for text in phone.problems if "fetching the script" not in text]


def test_between_games_an_update_takes_over_by_itself(new_device, site, second_version):
    phone = new_device().open()
    site.publish(second_version)
    with phone.page.expect_navigation():
        phone.page.evaluate("dispatchEvent(new Event('online'))")
    assert phone.page.evaluate(PARTS)[1:] == [True, True]


def test_two_copies_on_one_origin_leave_each_other_alone(new_device, site, second_version):
    phone = new_device().open().deal("lifeboat", NAMES)
    old = phone.page.evaluate(PARTS)
    site.publish(second_version, f"{SUB_PATH}beta/")
    phone.open("beta/")
    assert phone.page.evaluate(PARTS)[1:] == [True, True]
    expect(phone.do("go", route="shelf").top()).to_contain_text("No games yet")
    site.down = True
    assert phone.go_offline().open().page.evaluate(PARTS) == old
    assert phone.page.get_attribute("html", "data-quick") == "used"
    expect(phone.page.locator(".hand-over")).to_be_visible()
