"""A game's tools. What is entered in one is kept until the player starts afresh."""

import secrets
from collections.abc import Sequence
from functools import partial

from holdout_web.features.reference.state import TOOLS, Reference
from holdout_web.ui.standings import Standing


def keep_entries(reference: Reference) -> None:
    """After every event."""
    window = reference.window
    if window.page == "tool":
        name = window.route.removeprefix("tool/")
        entered = {key: value for key, value in window.ui.items() if not key.startswith("keep_")}
        if entered != reference.entered.get(name, {}):
            reference.entered[name] = entered
            reference.device.storage.put(TOOLS.at(name), entered or None)


def clear(reference: Reference, keep: Sequence[str]) -> None:
    reference.window.ask(reference.t("tool-clear-question"), partial(_clear, reference, keep))


def add_to_history(
    reference: Reference, names: list[str], winners: list[int], standings: list[Standing]
) -> None:
    """A game that was played with real cards. Adding it again corrects it."""
    window, library = reference.window, reference.setup.play.library
    match = window.ui.setdefault("recorded_as", f"paper-{secrets.token_hex(6)}")
    library.put_win(
        match,
        {
            "game": window.game,
            "names": names,
            "date": reference.device.date,
            "minutes_east": reference.device.local_date["minutes_east"],
            "winners": winners,
            "people": library.people.identify(names),
            "bots": [],
            "standings": standings,
        },
    )
    window.say(reference.t("tool-recorded"))


def _clear(reference: Reference, keep: Sequence[str]) -> None:
    window = reference.window
    window.ui = {key: value for key, value in window.ui.items() if key in keep}
