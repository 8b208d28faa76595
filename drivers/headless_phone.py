"""The app without a browser: a stand-in for the shell, with storage, a clock and a page to tap."""

import base64
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from html.parser import HTMLParser
from random import Random
from typing import Any, Self

from holdout.engine.options import Options
from holdout.engine.record import Record
from holdout.network.guest import Guest
from holdout.network.host import Host
from holdout.runner.match_runner import MatchRunner
from holdout.runner.seating import Holder, Seating
from holdout_web.app.main import App
from holdout_web.app.phone import Phone
from holdout_web.device.settings import Settings
from holdout_web.device.window import Window
from holdout_web.features.play.active_match import ActiveMatch, HostedMatch

Json = dict[str, Any]
_SHOT = re.compile(r'data-scene="(\w+)"')
_FIELD = re.compile(r'id="([^"]+)" name="([^"]+)"')
_TAKE = re.compile(r'id="take-(\d+)"')


class ParsedPage(HTMLParser):
    """The words of a page, and the actions that can be tapped: the sheet's, if one is open."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.words: list[str] = []
        self.controls: list[tuple[Json, Json]] = []
        self.tags: list[tuple[str, Json]] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        named: Json = dict(attrs)
        self.tags.append((tag, named))
        if named.get("class") == "veil":
            self.controls = []
        if "data-do" in named:
            self.controls.append((json.loads(named["data-do"]), named))
        self.words += [named[name] for name in ("aria-label", "placeholder") if named.get(name)]

    def handle_data(self, data: str) -> None:
        self.words.append(data)


read_page = lru_cache(maxsize=8)(ParsedPage)


class HeadlessPhone:
    def __init__(
        self, language: str = "en", storage: Json | None = None, resume: str | None = None
    ) -> None:
        self.language = language
        self.storage = {} if storage is None else storage
        self.now = 0
        self.taps = 0
        self.full = False
        """While true, every write fails."""
        self.expects_errors = False
        self.watches = False
        """Unless true, every scene is skipped as soon as it shows."""
        self.patient = True
        """While true, a tap that is ahead of the bots is waited for."""
        self.effects: list[Json] = []
        self.outside: Callable[[Json], None] = lambda effect: None
        """Takes the effects that reach beyond the phone, such as links."""
        self.start(resume)

    def start(self, resume: str | None = None, fragment: str = "") -> Self:
        self.app = App()
        self.html, self._restless = "", 0
        self.fields: Json = {}
        self.wakes_at: int | None = None
        self._queue: list[Json] = []
        device = {
            "address": "https://example.org/holdout/",
            "version": "test",
            "offline_known": True,
        }
        lobby = {"language": self.language, "languageChosen": False, "route": "home"}
        kept = self._read("device/")
        return self.send(
            "start", kept=kept, device=device, resume=resume, fragment=fragment, fields={}, **lobby
        )

    def restart(self) -> Self:
        """The page is killed and opened again."""
        return self.start(self.habits["resume"])

    @property
    def phone(self) -> Phone:
        return self.app.phone

    @property
    def window(self) -> Window:
        return self.phone.device.window

    @property
    def settings(self) -> Settings:
        return self.phone.device.settings

    @property
    def host(self) -> Host | None:
        return self.phone.linking.host

    @property
    def guest(self) -> Guest | None:
        return self.phone.linking.guest

    @property
    def active(self) -> ActiveMatch | None:
        return self.phone.play.active

    @property
    def runner(self) -> MatchRunner | None:
        """Where this phone runs one."""
        return hosted.runner if (hosted := self.phone.play.hosted) else None

    @property
    def record(self) -> Record:
        assert self.runner
        return self.runner.record

    @property
    def page(self) -> ParsedPage:
        return read_page(self.html)

    @property
    def text(self) -> str:
        return " ".join(self.page.words)

    def send(self, name: str, /, **details: object) -> Self:
        self._queue.append({"do": name, **details})
        if len(self._queue) == 1:
            try:
                while self._queue:
                    self._exchange(self._queue[0])
                    self._queue.pop(0)
            finally:
                self._queue.clear()
        return self

    def act(self, action: Json) -> Self:
        self.taps += 1
        details = {key: value for key, value in action.items() if key != "do"}
        return self.send(action["do"], **details, tap=True, fields=self._typed())

    def actions(self, name: str | None = None, /, **details: object) -> list[Json]:
        found = [action for action, _ in self.page.controls if name in (None, action["do"])]
        return [a for a in found if all(a.get(key) == value for key, value in details.items())]

    def tap(self, name: str, /, **details: object) -> Self:
        """Tap the first control that sends this action. It must be on the screen."""
        found = self.actions(name, **details)
        assert found, f"no {name} {details} among {self.actions()}"
        return self.act(found[0])

    def upload(self, action: str, data: bytes, name: str = "file") -> Self:
        [picker] = [a["data-file"] for _, a in self.page.tags if action in a.get("data-file", "")]
        event = json.loads(picker) | {"name": name, "size": len(data)}
        if len(data) <= event["limit"]:
            event["data"] = base64.b64encode(data).decode()
        return self.act(event)

    def downloaded(self) -> Json:
        return [effect for effect in self.effects if effect["do"] == "download"][-1]

    def wait(self, milliseconds: int) -> Self:
        until = self.now + milliseconds
        while self.wakes_at is not None and self.wakes_at <= until:
            self.now = max(self.wakes_at, self.now + 1)
            self.send("tick")
        self.now = max(self.now, until)
        return self

    @property
    def scene(self) -> str | None:
        """The kind of the one on screen."""
        return found[1] if (found := _SHOT.search(self.html)) else None

    def scenes(self) -> Iterator[str]:
        """For one that `watches`: the kind of each scene, which is then skipped."""
        while kind := self.scene:
            yield kind
            self.tap("skip_scene")

    def set_up(
        self,
        game: str,
        names: Sequence[str],
        bots: Sequence[str] = (),
        options: Options | None = None,
    ) -> Self:
        self.tap("go", route=f"new/{game}")
        draft = self.phone.setup.draft
        assert draft
        if options:
            draft.group.options = dict(options)
        rows = [(name, "") for name in names] + [("", level) for level in bots]
        for row in range(len(draft.group.names)):
            if draft.owner(row):
                continue
            name, level = rows[row] if row < len(rows) else ("", "")
            self.fields |= {f"name-{row}": name, f"level-{row}": level}
        return self

    def deal(
        self,
        game: str,
        names: Sequence[str],
        bots: Sequence[str] = (),
        options: Options | None = None,
    ) -> Self:
        return self.set_up(game, names, bots, options).tap("deal")

    def sit_at(self, record: Record, holders: Iterable[Holder], pins: bool = False) -> Self:
        """Put a ready match on the screen. This phone's id is "here"."""
        runner = MatchRunner(record, Seating("here", tuple(holders), pins), "test")
        self.phone.play.sit_down(HostedMatch(runner, None))
        return self.send("ui", ui={})

    def answer(self, rng: Random | None = None) -> bool:
        """Make a move for a seat of this phone that is asked, as a tap would. Says if it did."""
        active = self.active
        if not active or active.over or not (asked := active.mirror.shown["asked"]):
            return self._let_the_bots_go_on()
        seat = asked[0] if rng is None else rng.choice(asked)
        if self.guest and active.in_hand is not None and active.in_hand in asked:
            seat = active.in_hand
        if active.seat != seat:
            self.act({"do": "look", "seat": seat})
        if active.seat != seat:
            return False  # A guest waits for its host.
        view = active.mirror.view(seat)
        move = view["moves"][0] if rng is None or rng.random() < 0.4 else rng.choice(view["moves"])
        tapped = [[seat, move, active.game.question(view, move)]]
        self.act({"do": "moves", "moves": tapped, "viewer": seat, "considered": True})
        return True

    def _let_the_bots_go_on(self) -> bool:
        """If they are waiting for a word from someone here."""
        runner = self.phone.play.active_runner
        if waiting := bool(runner and runner.awaits_a_word):
            self.act({"do": "say_nothing"})
        return waiting

    def finish(self, rng: Random | None = None) -> Self:
        while self.active and not self.active.over:
            if not self.answer(rng):
                self.wait(1000)
        return self.wait(1000)

    def _typed(self) -> Json:
        """As the shell does, every `data-own` field goes with a tap, typed in or not."""
        if "data-own" not in self.html:
            return dict(self.fields)
        texts = (attrs for tag, attrs in self.page.tags if "data-own" in attrs and tag != "select")
        return {attrs["name"]: attrs.get("value") or "" for attrs in texts} | self.fields

    def _forget_replaced_fields(self, html: str) -> None:
        """What was typed stays in its element, and goes with it."""
        for gone in (
            set(_FIELD.findall(self.html)) - set(_FIELD.findall(html)) if self.fields else ()
        ):
            self.fields.pop(gone[1], None)

    def _read(self, prefix: str) -> Json:
        return {k.removeprefix(prefix): v for k, v in self.storage.items() if k.startswith(prefix)}

    def _exchange(self, event: Json) -> None:
        stamped = event | {"now": self.now, "date": 1_800_000_000_000 + self.now}
        reply = json.loads(self.app.handle(json.dumps(stamped)))
        if reply.get("rows") and self.full:
            failure = {"do": "not_saved", "cause": "QuotaExceededError", "rows": reply["rows"]}
            self._queue.insert(1, failure)
        elif reply.get("rows"):
            self._write(reply["rows"])
        if "html" in reply:
            self._forget_replaced_fields(reply["html"])
            self.html, self.habits = reply["html"], reply["habits"]
            covered = self.window.panels or self.window.hidden
            if not (self.watches or covered) and (take := _TAKE.search(self.html)):
                self._queue.append({"do": "skip_scene", "take": int(take[1])})
        if self.patient and self.runner and self.runner.catching_up:
            self._queue.append({"do": "tick"})
        self.wakes_at = None if reply["wake"] is None else self.now + reply["wake"]
        self._restless = self._restless + 1 if event["do"] == "tick" and reply["wake"] == 0 else 0
        assert self._restless < 2000, f"it never rests: {self.phone.device.alarms}"
        for effect in reply["effects"]:
            assert effect["do"] != "report" or self.expects_errors, effect["text"]
            self.effects.append(effect)
            if effect["do"] == "read":
                self._queue.append(effect["answer"] | {"rows": self._read(effect["prefix"])})
            self.outside(effect)

    def _write(self, rows: Json) -> None:
        for key, row in rows.items():
            if row is not None:
                self.storage[key] = row
            elif key.endswith("/"):
                for doomed in self._read(key):
                    del self.storage[key + doomed]
            else:
                self.storage.pop(key, None)
