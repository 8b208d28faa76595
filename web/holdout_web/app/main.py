"""The page's one way into Python: an event in, and out what to store, paint and do."""

import gc
import importlib
import json
import traceback
from typing import Any

from holdout.engine.errors import Refusal, RulesFault
from holdout.engine.json_text import write_json
from holdout.engine.validation import validate
from holdout.games import GAMES
from holdout.table.link.messages import check_message
from holdout_web.app import lessons, library, linking, navigation, packs, play, replay, setup
from holdout_web.app.phone import Event, Phone, on
from holdout_web.app.settings import BOT_PACES
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import LANGUAGES, texts
from holdout_web.pages.render import lobby_pages, render, render_breakdown

_HANDLER_MODULES = (lessons, navigation, packs, replay)
_ROUTINE = ("tick", "load_libraries", "link_report", "vault_report", "audit", "visit_read")
"""Events that are no reason to draw the page again unless they change something."""

LIBRARIES_AFTER = 4_000


class Switchboard:
    def __init__(self) -> None:
        self.phone = Phone()
        self._lobby: Any = None

    def handle(self, text: str) -> str:
        return write_json(self.answer(json.loads(text)))

    def answer(self, event: Event) -> dict[str, Any]:
        phone = self.phone
        phone.now, phone.date = event["now"], event["date"]
        phone.wires.now = phone.now
        phone.changed |= event["do"] not in _ROUTINE
        if event.get("tap"):
            self._take_tap(event)
        self._guarded(self._keep_time)
        self._guarded(lambda: phone.handle(event))
        for step in (self._move_on, lambda: linking.keep_links(phone), self._catch_up):
            self._guarded(step)
        self._guarded(lambda: library.store_match(phone))
        return self._reply(event)

    def _take_tap(self, event: Event) -> None:
        phone = self.phone
        phone.fields, phone.toast = event["fields"], None
        if phone.draft:
            phone.draft.read(phone.fields)
        if not phone.device.get("libraries"):
            phone.later("libraries", LIBRARIES_AFTER, {"do": "load_libraries"})

    def _keep_time(self) -> None:
        if self.phone.host:
            self.phone.host.settle()
        if (hosting := self.phone.hosting) and not self.phone.course:
            hosting.table.keep_time(self.phone.now)

    def _move_on(self) -> None:
        phone = self.phone
        for name, (due, event) in list(phone.alarms.items()):
            if due <= phone.now and phone.alarms.pop(name, None):
                phone.changed |= event["do"] not in _ROUTINE
                self._guarded(lambda event=event: phone.handle(event), quiet="unseen" in event)
        if (hosting := phone.hosting) and not phone.course:
            hosting.table.pace = BOT_PACES.get(phone.settings.pace, BOT_PACES["normal"])
            hosting.table.tick(phone.now)

    def _catch_up(self) -> None:
        phone = self.phone
        if phone.sitting and (phone.sitting.catch_up(phone.now) or phone.sitting.told < 0):
            play.hear_news(phone, phone.sitting)

    def _guarded(self, step: Any, *, quiet: bool = False) -> None:
        phone = self.phone
        try:
            step()
        except Refusal as refusal:
            if not quiet:
                phone.refuse(refusal)
        except Exception as error:
            # The table keeps a fault of the rules, and the play screen offers a report.
            phone.effect("report", text=traceback.format_exc())
            phone.changed = True
            if not isinstance(error, RulesFault):
                phone.say(phone.t("something-broke"))

    def _reply(self, event: Event) -> dict[str, Any]:
        phone = self.phone
        reply: dict[str, Any] = {"language": phone.language}
        # After a failed write, trying again at once or at every tick would only fail again.
        if phone.rows and event["do"] != "not_saved" and (phone.changed or not phone.unsaved):
            reply["rows"], phone.rows = phone.rows, {}
            # If this write fails too, the shell says so again before anything else happens.
            phone.unsaved, phone.changed = None, phone.changed or phone.unsaved is not None
        if phone.changed:
            reply |= self._page()
        if phone.sitting:
            mirror = phone.sitting.mirror
            reply["clock"] = {
                "now": mirror.match_time(phone.now),
                "running": mirror.sight["running"],
            }
        reply["effects"], phone.effects, phone.changed = phone.effects, [], False
        return reply | {"wake": self._wake()}

    def _page(self) -> dict[str, Any]:
        phone, sitting = self.phone, self.phone.sitting
        try:
            html = render(phone)
        except Exception:
            phone.effect("report", text=traceback.format_exc())
            phone.panels, phone.ui = [], {}
            html = render_breakdown(phone)
        playing = sitting is not None and not sitting.over
        resume = sitting.match if sitting and not phone.course else None
        settings = phone.settings
        page = {
            "html": html,
            "game": phone.game,
            "sound": settings.sound,
            "awake": playing or phone.station is not None,
            "back": phone.route != "home" or bool(phone.panels),
            "habits": {"language": settings.language, "theme": settings.theme, "resume": resume},
        }
        lobby = (phone.language, list(phone.shelf), repr(settings.groups))
        if phone.route == "home" and lobby != self._lobby:
            self._lobby, page["pages"] = lobby, lobby_pages(phone)
        return page

    def _wake(self) -> int | None:
        phone = self.phone
        waits: list[int | None] = [due - phone.now for due, _ in phone.alarms.values()]
        if phone.station:
            waits.append(linking.TICK)
        if phone.hosting and not phone.course:
            waits.append(phone.hosting.table.wake_in(phone.now))
        return min((max(0, wait) for wait in waits if wait is not None), default=None)


@on("tick")
def _tick(phone: Phone, event: Event) -> None:
    """Time has passed, and every event sees to that."""


@on("load_libraries")
def _load_while_idle(phone: Phone, event: Event) -> None:
    phone.device["libraries"] = True
    load_libraries()
    gc.freeze()  # They are here to stay, and would make every full collection a pause.


def load_libraries() -> None:
    """Import what a start does without, before a tap has to wait for it."""
    for name in ("segno", "snowballstemmer.english_stemmer", "snowballstemmer.russian_stemmer"):
        importlib.import_module(name)
    for game in GAMES.values():
        try:
            validate(game.move_shape(), None)
        except Refusal:
            continue
    check_message({"type": "invite"})


def warm_up() -> None:
    """Fill the caches that every start needs, for the snapshot to keep."""
    for language in LANGUAGES:
        texts(language)
    for game in SCREENS:
        board = Switchboard()
        board.phone.draft = setup.Draft.recall(board.phone, game)
        board.phone.draft.group.names[:4] = "ABCD"
        rows = board.answer({"do": "deal", "now": 0, "date": 0})["rows"]
        stored = {key.split("/", 2)[2]: row for key, row in rows.items() if key[0] == "m"}
        board.answer({"do": "match_read", "match": "", "rows": stored, "now": 0, "date": 0})
