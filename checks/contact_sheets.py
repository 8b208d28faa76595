"""What the gallery and the strips share: their options, the stage, and pasting pictures up."""

import argparse
import base64
import importlib
import re
from collections.abc import Callable, Iterator, Mapping
from html import escape
from itertools import product
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from drivers.chromium import FLAGS, find_chromium
from drivers.isolation import enter_private_network
from drivers.site import Site
from drivers.stage import FORMS, GALLERIES, Form, Stage, mood
from holdout_cli.site.assemble import site_files
from holdout_web.i18n.wording import LANGUAGES

THEMES = ("light", "dark")
SHEET = Form(1500, 1400)
_CAPTION = 24

Camera = Callable[[Stage, str, str], Iterator[tuple[str, bytes]]]
"""Given a stage with a screen, the sheet's label and the screen's name: captioned pictures."""


def draw_sheets(
    command: str, about: str | None, camera: Camera, *, having: str = "", moving: bool = False
) -> None:
    """Of the screens whose HTML has `having` in it. Those that are `moving` go six to a row."""
    asked = _arguments(command, about)
    gallery = importlib.import_module(f"tests.{asked.gallery}.gallery").gallery
    asked.folder.mkdir(parents=True, exist_ok=True)
    files = site_files()
    enter_private_network()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        stage = Stage(browser, Site(files), reduced_motion="no-preference" if moving else "reduce")
        desk = browser.new_page(viewport={"width": SHEET.width, "height": 100})
        for language in asked.language:
            pages = {n: h for n, h in gallery(language) if re.search(asked.only, n) and having in h}
            for form, theme in product(asked.form, asked.theme):
                label, scenes = f"{asked.gallery}-{form}-{language}-{theme}", {}
                for name, html in pages.items():
                    stage.show(html, mood(asked.gallery, html), language, theme, FORMS[form])
                    scenes.update(camera(stage, label, name))
                _paste(desk, scenes, FORMS[form], 6 if moving else 2, asked.folder / label)


def _arguments(command: str, about: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog=f"python -m checks.{command}", description=about)
    parser.add_argument("gallery", choices=GALLERIES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="a regular expression for the screens' names")
    for name, values in (("form", list(FORMS)), ("language", LANGUAGES), ("theme", THEMES)):
        parser.add_argument(f"--{name}", nargs="+", choices=values, default=values)
    return parser.parse_args()


def _paste(page: Page, scenes: Mapping[str, bytes], form: Form, across: int, stem: Path) -> None:
    """At least two rows fit a sheet, and so many `across`."""
    fitting = (SHEET.height / 2 - _CAPTION) / form.height, (SHEET.width / across - 12) / form.width
    scale = min(1, *fitting)
    width = round(form.width * scale)
    rows = int(SHEET.height // (form.height * scale + _CAPTION))
    cells = [
        f'<div style="width:{width}px;height:{form.height * scale + _CAPTION}px;overflow:hidden">'
        f"<nobr>{escape(name)}</nobr><br>"
        f'<img width={width} src="data:image/png;base64,{base64.b64encode(scene).decode()}"></div>'
        for name, scene in scenes.items()
    ]
    fit = rows * (SHEET.width // (width + 12))
    for number, start in enumerate(range(0, len(cells), fit), 1):
        style = "margin:0;display:flex;flex-wrap:wrap;gap:0 12px;background:#888;font:16px sans"
        page.set_content(f'<body style="{style}">{"".join(cells[start : start + fit])}')
        page.screenshot(path=f"{stem}-{number}.png", full_page=True)
