"""The tables of actions and pages: every tap finds its function, and drawing changes nothing."""

import importlib
import inspect
import re
from pathlib import Path

import pytest

import holdout_web
from drivers.headless_phone import ParsedPage
from holdout.engine.record import Record
from holdout_web.app import main, pages
from holdout_web.app.actions import actions
from holdout_web.app.phone import Phone
from holdout_web.ui.requests import Panels, Requests

WEB = Path(holdout_web.__path__[0])
GALLERIES = ["web", "lifeboat", "anarchy"]


def gallery(name):
    return dict(importlib.import_module(f"tests.{name}.gallery").gallery("en"))


def named_in(suffix, pattern):
    sources = (path.read_text("utf-8") for path in WEB.rglob(f"*.{suffix}"))
    return {name for source in sources for name in re.findall(pattern, source)}


def declared():
    """The names of the `Requests`, and of every list of panels."""
    paths = (path.relative_to(WEB.parent).with_suffix("") for path in WEB.rglob("panels.py"))
    modules = [".".join(path.parts) for path in paths]
    members = (each for name in modules for each in vars(importlib.import_module(name)).values())
    lists = [each for each in members if getattr(each, "__name__", "").endswith("Panels")]
    return public(Requests), {name for each in (Panels, *lists) for name in public(each)}


def public(protocol):
    return {name for name in vars(protocol) if not name.startswith("_")}


def test_the_table_has_every_action_that_is_sent_and_no_other():
    function = r"\s*(?:\w+\.)?(\w+)"
    drawn = named_in("py", rf"(?<!def )\b(?:do|live)\({function}") - {
        "action",
        "retry",
        "function",
        "NAME",
    }
    files = named_in("py", rf"file_button\(t\(.*?\),{function}")
    answers = named_in("py", rf'effects\.read\(\s*f".*?",{function}')
    shell = named_in("js", r'\bdo: "(\w+)"') - named_in("js", r'postMessage\(\{ do: "(\w+)"')
    assert drawn | files | answers | shell | declared()[0] == set(actions(Phone()))


def test_the_table_has_every_panel_that_is_declared_and_each_is_opened():
    opened = named_in("py", r"(?:\bopens|\.open(?:_alone)?)\(\s*\w*Panels\.(\w+)")
    assert opened == declared()[1] == set(pages.panels(Phone()))


@pytest.mark.parametrize("name", GALLERIES)
def test_every_control_sends_what_its_function_takes(name):
    table, panels, checked = actions(Phone()), pages.panels(Phone()), 0
    for html in gallery(name).values():
        for action, _ in ParsedPage(html).controls:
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
    return {name: picture(getattr(value, name, None), seen) for name in kept} or repr(value)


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
