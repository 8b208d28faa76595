"""The actions that lead from one feature to another: starting, opening a match, going back."""

from collections.abc import Mapping
from functools import partial
from typing import Unpack

from holdout.engine.errors import Refusal
from holdout.games import GAMES
from holdout.table.journal import open_row, reopen
from holdout_web.app.phone import Phone
from holdout_web.device.base import Facts
from holdout_web.device.settings import read_settings
from holdout_web.device.uploads import Upload, contents
from holdout_web.features.library.actions import open_match
from holdout_web.features.library.files import table_from_file
from holdout_web.features.linking.upkeep import resume_as_guest, resume_as_host
from holdout_web.features.linking.visiting import GUEST_PREFIX
from holdout_web.features.play.hand_over import put_down
from holdout_web.features.play.sitting import Hosting
from holdout_web.features.replay.actions import open_link
from holdout_web.features.settings.actions import choose_language
from holdout_web.i18n.wording import LANGUAGES


def start(
    phone: Phone,
    kept: Mapping[str, object] | None,
    device: Facts,
    language: str,
    languageChosen: bool,
    route: str,
    resume: str | None,
    fields: Mapping[str, str],
    fragment: str,
) -> None:
    """`kept` is every row under "device/", or `None` where storage is refused.

    The language, the route and the fields are as the player left them while Python started.
    """
    window = phone.device.window
    phone.device.facts = device
    _load(phone, kept)
    if languageChosen:
        choose_language(phone.device, language)
    chosen = phone.device.settings.language
    window.language = chosen if chosen in LANGUAGES else language
    if fragment:
        follow_address(phone, fragment)
    elif resume in phone.library.shelf:
        window.go("resuming")
        open_match(phone.library, resume)
    elif route != "resuming":
        phone.go(route)
        if phone.setup.draft:
            phone.setup.draft.read(fields)


def follow_address(phone: Phone, fragment: str) -> None:
    """What follows the # of a link."""
    kind, _, value = fragment.partition("=")
    if kind == "replay":
        open_link(phone.replays, value)


def resume_match(phone: Phone, match: str, rows: Mapping[str, object] | None) -> None:
    window = phone.device.window
    if window.route == "resuming":
        window.go("home")
    if rows is None:
        raise Refusal("storage_is_refused")
    if match.startswith(GUEST_PREFIX):
        resume_as_guest(phone.linking, rows)
        return
    found = reopen(rows, GAMES)
    table = found.table(match)
    resume_as_host(phone.linking, table, found.extras)
    phone.play.sit_down(Hosting(table, found.journal))
    if found.damaged:
        window.say(window.t("save-was-repaired"))


def import_match(phone: Phone, **file: Unpack[Upload]) -> None:
    phone.play.begin(table_from_file(phone.device.t, contents(file)))


def yield_to_other_tab(phone: Phone, match: str) -> None:
    if phone.play.sitting and phone.play.sitting.match == match:
        phone.play.sitting = None  # Nothing more may be written of it.
        phone.go("home")
        phone.device.window.say(phone.device.t("opened-in-another-tab"))


def back(phone: Phone) -> None:
    window, sitting = phone.device.window, phone.play.sitting
    if window.close_top():
        return
    if window.page == "play" and sitting and sitting.holder is not None:
        put_down(phone.play)
    elif window.page == "rules":
        window.go(f"new/{window.game}")
    elif window.page == "replay" and sitting:
        window.go("play", sitting.game.id)
    else:
        leave(phone)


def leave(phone: Phone) -> None:
    device = phone.device
    if device.connection.in_touch:
        device.window.ask(device.t("leave-linked"), partial(phone.go, "home"))
    else:
        phone.go("home")


def _load(phone: Phone, kept: Mapping[str, object] | None) -> None:
    rows = kept or {}
    phone.device.settings = read_settings(open_row(rows.get("settings")))
    for feature in (phone.library, phone.play, phone.setup, phone.linking):
        feature.load(rows)
    if kept is None:
        phone.device.storage.failure = "refused"
