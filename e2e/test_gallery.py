"""Every screen of the galleries: axe-core in both themes, and the layout in every form."""

import importlib
from functools import cache

import pytest

from drivers.stage import FORMS, GALLERIES, Stage, mood


@cache
def pages(gallery, language):
    return dict(importlib.import_module(f"tests.{gallery}.gallery").gallery(language))


@pytest.fixture
def stage(browser, site):
    made = Stage(browser, site)
    yield made
    made.context.close()
    assert not made.problems


@pytest.mark.parametrize("gallery", GALLERIES)
@pytest.mark.parametrize(
    ("language", "theme", "rules"),
    [("en", "light", None), ("ru", "dark", ["color-contrast"])],
)
def test_axe_finds_nothing_in_either_theme(stage, gallery, language, theme, rules):
    """Only colours differ between the themes, so the second pass is about contrast alone."""
    found = []
    for name, html in pages(gallery, language).items():
        faults = stage.axe(html, mood(gallery, html), language, theme, rules)
        found += [f"{name}, {theme}: {fault}" for fault in faults]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("gallery", GALLERIES)
def test_the_layout_holds_in_every_form(stage, gallery):
    """Russian has the longer words; English is measured on the small phone alone."""
    found = []
    for language, form in [("en", "small"), *(("ru", f) for f in FORMS)]:
        faults = stage.faults_of(gallery, pages(gallery, language), language, FORMS[form])
        found += [f"{language}, {form}, {fault}" for fault in faults]
    assert not found, "\n".join(found)


def test_a_tablet_whose_browser_lacks_zoom_still_has_a_sound_layout(browser, site, files):
    styles = files["app.css"].replace(b" zoom:", b" unknown:")
    assert styles != files["app.css"]
    site.publish(files | {"app.css": styles})
    stage = Stage(browser, site)
    faults = stage.faults_of("anarchy", pages("anarchy", "ru"), "ru", FORMS["tablet"])
    stage.context.close()
    assert not faults
