"""The panels of the settings and the credits."""

from holdout_web.device.base import Device
from holdout_web.device.settings import BOT_PACES, SCENE_TEMPOS, THEMES
from holdout_web.features.settings.actions import choose_language
from holdout_web.features.settings.panels import SettingsPanels
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import (
    opens,
    panel,
    row,
    switch,
)
from holdout_web.ui.requests import Panels, Requests

_SWITCHES = ("sound", "vibration", "speech", "hints", "auto_pass", "second_thoughts")


def settings(device: Device) -> Node:
    t = device.t
    languages = [
        (name, do(choose_language, language=code) | {"lang": code}, code == device.window.language)
        for code, name in (("en", "English"), ("ru", "Русский"))
    ]
    return panel(
        t,
        t("settings"),
        kit.choices(t("language"), languages),
        _one_of(device, "theme", THEMES),
        _one_of(device, "scenes", tuple(SCENE_TEMPOS)),
        _one_of(device, "pace", tuple(BOT_PACES)),
        h.div(class_="menu")[[_switch(device, name) for name in _SWITCHES]],
        h.div(class_="menu")[
            row(t("internet"), opens(Panels.internet), "lu:radio-tower", t("internet.about")),
            row(t("servers"), opens(Panels.servers), "lu:globe", t("servers.about")),
            row(t("checkup"), {"data-checkup": True}, "lu:stethoscope", t("checkup.about")),
            row(t("credits"), opens(SettingsPanels.credits), "lu:info"),
        ],
    )


def _one_of(device: Device, name: str, values: tuple[str, ...]) -> Node:
    t, chosen = device.t, getattr(device.settings, name)
    offered = [
        (
            t(f"setting-{name}.{value}"),
            do(Requests.setting, name=name, value=value),
            value == chosen,
        )
        for value in values
    ]
    return [h.h3[t(f"setting-{name}")], kit.choices(t(f"setting-{name}"), offered)]


def _switch(device: Device, name: str) -> Node:
    t, on = device.t, getattr(device.settings, name)
    voiced = any(
        voice.startswith(device.window.language) for voice in device.facts.get("voices", ())
    )
    about = t("no-voice") if name == "speech" and not voiced else t(f"setting-{name}.about")
    return switch(t(f"setting-{name}"), about, on, do(Requests.setting, name=name, value=not on))


def credits_(device: Device) -> Node:
    t = device.t
    version = h.p(class_="muted")[t("version", version=device.facts.get("version", ""))]
    paragraphs = [h.p[line] for line in t("credits.about").split("\n")]
    return panel(t, t("credits"), paragraphs, version)
