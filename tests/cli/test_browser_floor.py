"""The check against the oldest browsers, and what must stay out of a release."""

import pytest

from checks.browser_floor import too_new_in_css, too_new_in_script
from holdout_web.sources import source_files


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("a:has(b) { width: min(1cqw, 2dvh); }", []),
        ("a { mask: none; }", ["mask"]),
        ("a { -webkit-mask: none; mask: none; }", []),
        ("a { field-sizing: content; }", ["field-sizing", "field-sizing: content"]),
        ("a { color: light-dark(red, blue); }", ["light-dark"]),
        ("@starting-style { a:popover-open {} }", ["starting-style", "popover-open"]),
        ("a {\n  & b {}\n}", ["nesting"]),
    ],
)
def test_styles(css, found):
    assert set(too_new_in_css(css)) == set(found)


@pytest.mark.parametrize(
    ("script", "found"),
    [
        ("list.findLast(f); document.querySelector(s)", []),
        ("Promise.withResolvers()", ["withResolvers"]),
        ("document.startViewTransition?.(f)", ["startViewTransition"]),
        ("new CloseWatcher()", ["CloseWatcher"]),
    ],
)
def test_scripts(script, found):
    assert list(too_new_in_script(script)) == found


def test_what_a_system_leaves_in_a_folder_is_no_source(tmp_path):
    for name in (".DS_Store", "._icon.png", "Thumbs.db", "icon.png", ".trash/old.png"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert source_files(tmp_path, ".png", ".svg") == [tmp_path / "icon.png"]
