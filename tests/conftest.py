import random
import secrets
from pathlib import Path

import pytest
from hypothesis import settings

from holdout.games import GAMES
from holdout_web.games import SCREENS
from holdout_web.i18n.fluent import compile_language
from holdout_web.i18n.wording import LANGUAGES, texts
from tests.contract import kit
from tests.rations.rules import Rations
from tests.rations.screens import RationsScreens

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """Seeds, ids and keys that the app draws are the same in every test, whatever its name."""
    rng = random.Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr(secrets, "choice", rng.choice)


@pytest.fixture
def rations(monkeypatch):
    """What a line in each register, and its texts lying in the package, do for a real game."""
    monkeypatch.setitem(GAMES, "rations", Rations())
    monkeypatch.setitem(SCREENS, "rations", RationsScreens())
    for language in LANGUAGES:
        own = compile_language(language, Path(__file__).with_name("rations"))
        monkeypatch.setattr(texts(language), "_patterns", texts(language)._patterns | own)


def pytest_runtest_setup():
    kit.last_step.clear()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.failed and kit.last_step:
        path = item.config.cache.mkdir("failed-games") / f"{item.name}.holdout.json"
        path.write_text(kit.save_before_last_step(), "utf-8")
        report.sections.append(("the random game, for the app or `holdout replay`", str(path)))
    return report
