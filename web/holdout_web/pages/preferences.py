"""The device's settings, and the credits."""

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout_web.app.phone import Phone
from holdout_web.app.settings import BOT_PACES, THEMES
from holdout_web.pages.frame import opens, panel, row, sheet, switch
from holdout_web.ui import kit
from holdout_web.ui.screen import do

_SWITCHES = ("sound", "vibration", "speech", "hints", "auto_pass", "second_thoughts")


@panel("settings")
def settings(phone: Phone) -> Node:
    t = phone.t
    languages = [
        (name, do("language", language=code) | {"lang": code}, code == phone.language)
        for code, name in (("en", "English"), ("ru", "Русский"))
    ]
    return sheet(
        phone,
        t("settings"),
        kit.choices(t("language"), languages),
        _one_of(phone, "theme", THEMES),
        _one_of(phone, "pace", tuple(BOT_PACES)),
        h.div(class_="menu")[[_switch(phone, name) for name in _SWITCHES]],
        h.div(class_="menu")[
            row(t("servers"), opens("servers"), "lu:globe", t("servers.about")),
            row(t("credits"), opens("credits"), "lu:info"),
        ],
    )


def _one_of(phone: Phone, name: str, values: tuple[str, ...]) -> Node:
    t, chosen = phone.t, getattr(phone.settings, name)
    offered = [
        (t(f"setting-{name}.{value}"), do("setting", name=name, value=value), value == chosen)
        for value in values
    ]
    return [h.h3[t(f"setting-{name}")], kit.choices(t(f"setting-{name}"), offered)]


def _switch(phone: Phone, name: str) -> Node:
    t, on = phone.t, getattr(phone.settings, name)
    voiced = any(voice.startswith(phone.language) for voice in phone.device.get("voices", ()))
    about = t("no-voice") if name == "speech" and not voiced else t(f"setting-{name}.about")
    return switch(t(f"setting-{name}"), about, on, do("setting", name=name, value=not on))


@panel("credits")
def credits_(phone: Phone) -> Node:
    t = phone.t
    version = h.p(class_="muted")[t("version", version=phone.device.get("version", ""))]
    paragraphs = [h.p[line] for line in t("credits.about").split("\n")]
    return sheet(phone, t("credits"), paragraphs, version)
