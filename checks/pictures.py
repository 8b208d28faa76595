"""Takes the screenshots and icons in `web/holdout_web/art/` again, and the README's night."""

import importlib
import io
from collections.abc import Mapping

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from drivers.browser_phone import BrowserPhone
from drivers.chromium import FLAGS, find_chromium
from drivers.isolation import enter_private_network
from drivers.player import EIGHT, FINGER
from drivers.site import Site
from drivers.stage import FORMS, Stage
from holdout_cli.site.assemble import site_files
from holdout_cli.site.looks import WEB

ART = WEB / "art"
NIGHT = WEB.parents[1] / "docs" / "night.webp"
FRAME = 80


def icons(browser: Browser) -> None:
    page = browser.new_page()
    page.set_content(f'<body style="margin:0;line-height:0">{(ART / "icon.svg").read_text()}')
    for size in (192, 512):
        page.set_viewport_size({"width": size, "height": size})
        page.screenshot(path=ART / f"icon-{size}.png")


def screenshots(browser: Browser, files: Mapping[str, bytes]) -> None:
    phone = BrowserPhone(browser, Site(files), device_scale_factor=2).open().set(hints=False)
    page = phone.page
    phone.deal("lifeboat", EIGHT[:6]).page.evaluate(FINGER)
    page.evaluate("finger.playTo('body:not(:has(.sheet)) .lb-tug')")
    phone.screenshot(ART / "screenshot-lifeboat.png")
    page.set_viewport_size({"width": 1280, "height": 800})
    page.screenshot(path=ART / "screenshot-table.png", scale="css")
    page.set_viewport_size({"width": 360, "height": 640})
    phone.do("panel", panel="menu").do("leave").do("go", route="new/anarchy")
    for row in range(1, 6):
        page.select_option(f"[name=level-{row}]", index=1)
    phone.tap(page.locator("[type=submit]")).do("moves").page.wait_for_timeout(15_000)
    phone.screenshot(ART / "screenshot-anarchy.png")


def night(browser: Browser, files: Mapping[str, bytes]) -> None:
    stage = Stage(browser, Site(files), reduced_motion="no-preference")
    frames: list[Image.Image] = []
    for html in importlib.import_module("tests.lifeboat.scene_gallery").a_night_to_show():
        stage.show(html, "lifeboat", "en", "light", FORMS["small"])
        times = range(0, round(stage.scene_length()), FRAME)
        frames += [Image.open(io.BytesIO(stage.frame(time))) for time in times]
    first, *rest = frames
    first.save(NIGHT, save_all=True, append_images=rest, duration=FRAME, loop=0, quality=70)


built = site_files()
enter_private_network()
with sync_playwright() as playwright:
    chromium = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
    icons(chromium)
    screenshots(chromium, built)
    night(chromium, built)
