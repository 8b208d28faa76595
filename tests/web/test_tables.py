"""The tables of actions and pages: every tap finds its function, and drawing changes nothing."""

import importlib
import inspect
import re
from pathlib import Path

import pytest

import holdout_web
from drivers.handset import Page
from holdout.engine.record import Record
from holdout_web.app import main, pages
from holdout_web.app.actions import actions
from holdout_web.app.phone import Phone

WEB = Path(holdout_web.__path__[0])
GALLERIES = ["web", "lifeboat", "anarchy"]


def gallery(name):
    return dict(importlib.import_module(f"tests.{name}.gallery").gallery("en"))


def named_in(suffix, pattern):
    sources = (path.read_text("utf-8") for path in WEB.rglob(f"*.{suffix}"))
    return {name for source in sources for name in re.findall(pattern, source)}


def test_the_table_has_every_action_that_is_sent_and_no_other():
    drawn = named_in("py", r'(?:\bdo|\blive)\(\s*"([a-z_]+)"') | named_in("py", r'"do": "(\w+)"')
    files = named_in("py", r'file_button\(.*?\), "(\w+)"')
    answers = named_in("py", r'effects\.read\(.*?, "(\w+)"')
    shell = named_in("js", r'\bdo: "(\w+)"') - named_in("js", r'postMessage\(\{ do: "(\w+)"')
    assert drawn | files | answers | shell == set(actions(Phone()))


def test_the_table_has_every_panel_that_is_opened_and_no_other():
    opened = named_in("py", r'(?:\bopens|(?:window|self)\.open(?:_alone)?)\(\s*"(\w+)"')
    assert opened == set(pages.panels(Phone()))


@pytest.mark.parametrize("name", GALLERIES)
def test_every_control_sends_what_its_function_takes(name):
    table, panels, checked = actions(Phone()), pages.panels(Phone()), 0
    for html in gallery(name).values():
        for action, _ in Page(html).controls:
            inspect.signature(table[action.pop("do")]).bind(**action)
            if "panel" in action:
                inspect.signature(panels[action["panel"]]).bind(**action.get("details", {}))
            checked += 1
    assert checked > 200


def picture(value, seen):
    """All that can be reached from a value, but for what is only remembered to save work."""
    if isinstance(value, str | int | float | None) or callable(value) or id(value) in seen:
        return value if isinstance(value, str | int | float | None) else "..."
    seen[id(value)] = value
    if isinstance(value, Record):
        return value.snapshot(), len(value.entries)
    if isinstance(value, dict):
        return {key: picture(part, seen) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [picture(part, seen) for part in value]
    names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    kept = (name for name in names if not name.startswith("_cache"))
    return {name: picture(getattr(value, name), seen) for name in kept} or repr(value)


@pytest.mark.parametrize("name", GALLERIES)
def test_drawing_a_page_changes_nothing(name, monkeypatch):
    changed = []

    def watched(phone):
        before = picture(phone, {})
        drawn = pages.compose(phone)
        changed.append(picture(phone, {}) != before)
        return drawn

    monkeypatch.setattr(main, "compose", watched)
    gallery(name)
    assert len(changed) > 50
    assert not any(changed)
