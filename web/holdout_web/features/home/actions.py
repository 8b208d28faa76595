"""Installing the app, and taking an update."""

from typing import Unpack

from holdout_web.device.base import Device, Facts


def learn_of_device(device: Device, **facts: Unpack[Facts]) -> None:
    device.facts |= facts
    update_between_games(device)


def update_now(device: Device) -> None:
    device.effects.update(agreed=True)


def update_between_games(device: Device) -> None:
    """Not while phones are linked, since it takes a reload."""
    window, idle = device.window, not device.table_status.linked
    if device.facts.get("update") and window.route == "home" and not window.panels and idle:
        device.effects.update(agreed=False)


def retry_offline(device: Device) -> None:
    device.facts["offline_known"] = False
    device.effects.prepare_offline()


def install(device: Device) -> None:
    device.facts["installable"] = False
    device.effects.install()
