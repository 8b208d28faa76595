"""Changing the settings."""

from holdout_web.device.base import Device


def choose_language(device: Device, language: str) -> None:
    device.window.language = device.settings.language = language
    device.store_settings()


def change_setting(device: Device, name: str, value: str | int) -> None:
    setattr(device.settings, name, value)
    if name == "hints" and value:
        device.settings.hints_seen = {}
    device.store_settings()
