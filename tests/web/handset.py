"""The app without a browser: a stand-in for the shell, with storage, a clock and a page to tap."""

import base64
import json
from functools import lru_cache
from html.parser import HTMLParser

from holdout.table.seating import Seating
from holdout.table.table import Table
from holdout_web.app.main import Switchboard
from holdout_web.features.play.sitting import Hosting


class Page(HTMLParser):
    """The words of a page, and the actions that can be tapped: the sheet's, if one is open."""

    def __init__(self, html):
        super().__init__()
        self.words, self.controls, self.tags, self.fields = [], [], [], {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tags.append((tag, attrs))
        if attrs.get("class") == "veil":
            self.controls = []
        if "data-do" in attrs:
            self.controls.append((json.loads(attrs["data-do"]), attrs))
        self.words += [attrs[name] for name in ("aria-label", "placeholder") if attrs.get(name)]

    def handle_data(self, data):
        self.words.append(data)


read_page = lru_cache(maxsize=8)(Page)


class Handset:
    def __init__(self, language="en", storage=None, resume=None):
        self.language = language
        self.storage = {} if storage is None else storage
        self.now = 0
        self.full = False
        """While true, every write fails."""
        self.expects_errors = False
        self.effects = []
        self.outside = lambda effect: None
        """Takes the effects that reach beyond the phone, such as links."""
        self.start(resume)

    def start(self, resume=None, fragment=""):
        self.board = Switchboard()
        self.fields, self.wakes_at, self._queue = {}, None, []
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

    def restart(self):
        """The page is killed and opened again."""
        return self.start(self.habits["resume"])

    @property
    def phone(self):
        return self.board.phone

    @property
    def window(self):
        return self.phone.device.window

    @property
    def settings(self):
        return self.phone.device.settings

    @property
    def host(self):
        return self.phone.device.connection.host

    @property
    def guest(self):
        return self.phone.device.connection.guest

    @property
    def sitting(self):
        return self.phone.play.sitting

    @property
    def table(self):
        """Where this phone runs one."""
        return self.phone.play.hosting and self.phone.play.hosting.table

    @property
    def record(self):
        return self.table.record

    @property
    def page(self):
        return read_page(self.html)

    @property
    def text(self):
        return " ".join(self.page.words)

    def send(self, name, /, **details):
        self._queue.append({"do": name, **details})
        if len(self._queue) == 1:
            try:
                while self._queue:
                    self._exchange(self._queue[0])
                    self._queue.pop(0)
            finally:
                self._queue.clear()
        return self

    def act(self, action):
        details = {key: value for key, value in action.items() if key != "do"}
        return self.send(action["do"], **details, tap=True, fields=self._typed())

    def actions(self, name=None, /, **details):
        found = [action for action, _ in self.page.controls if name in (None, action["do"])]
        return [a for a in found if all(a.get(key) == value for key, value in details.items())]

    def tap(self, name, /, **details):
        """Tap the first control that sends this action. It must be on the screen."""
        found = self.actions(name, **details)
        assert found, f"no {name} {details} among {self.actions()}"
        return self.act(found[0])

    def upload(self, action, data, name="file"):
        [picker] = [a["data-file"] for _, a in self.page.tags if action in a.get("data-file", "")]
        event = json.loads(picker) | {"name": name, "size": len(data)}
        if len(data) <= event["limit"]:
            event["data"] = base64.b64encode(data).decode()
        return self.act(event)

    def downloaded(self):
        return [effect for effect in self.effects if effect["do"] == "download"][-1]

    def wait(self, milliseconds):
        until = self.now + milliseconds
        while self.wakes_at is not None and self.wakes_at <= until:
            self.now = max(self.wakes_at, self.now + 1)
            self.send("tick")
        self.now = max(self.now, until)
        return self

    def set_up(self, game, names, bots=(), options=None):
        self.tap("go", route=f"new/{game}")
        if options:
            self.phone.setup.draft.group.options = dict(options)
        rows = [(name, "") for name in names] + [("", level) for level in bots]
        for row in range(len(self.phone.setup.draft.group.names)):
            name, level = rows[row] if row < len(rows) else ("", "")
            self.fields |= {f"name-{row}": name, f"level-{row}": level}
        return self

    def deal(self, game, names, bots=(), options=None):
        return self.set_up(game, names, bots, options).tap("deal")

    def sit_at(self, record, holders, pins=False):
        """Put a ready match on the screen. This phone's id is "here"."""
        table = Table(record, Seating("here", tuple(holders), pins), "test")
        self.phone.play.sit_down(Hosting(table, None))
        return self.send("ui", ui={})

    def answer(self, rng=None):
        """Make a move for a seat of this phone that is asked, as a tap would. Says if it did."""
        sitting = self.sitting
        if not sitting or sitting.over or not (asked := sitting.mirror.shown["asked"]):
            return False
        seat = asked[0] if rng is None else rng.choice(asked)
        if self.guest and sitting.holder in asked:
            seat = sitting.holder
        if sitting.seat != seat:
            self.act({"do": "look", "seat": seat})
        if sitting.seat != seat:
            return False  # A guest waits for its host.
        view = sitting.mirror.view(seat)
        move = view["moves"][0] if rng is None or rng.random() < 0.4 else rng.choice(view["moves"])
        claims = [[seat, move, sitting.game.question(view, move)]]
        self.act({"do": "moves", "moves": claims, "viewer": seat, "considered": True})
        return True

    def finish(self, rng=None):
        while not self.sitting.over:
            self.answer(rng) or self.wait(1000)
        return self.wait(1000)

    def _typed(self):
        """As the shell does, every `data-own` field goes with a tap, typed in or not."""
        if "data-own" not in self.html:
            return dict(self.fields)
        texts = (attrs for tag, attrs in self.page.tags if "data-own" in attrs and tag != "select")
        return {attrs["name"]: attrs.get("value") or "" for attrs in texts} | self.fields

    def _read(self, prefix):
        return {k.removeprefix(prefix): v for k, v in self.storage.items() if k.startswith(prefix)}

    def _exchange(self, event):
        stamped = event | {"now": self.now, "date": 1_800_000_000_000 + self.now}
        reply = json.loads(self.board.handle(json.dumps(stamped)))
        if reply.get("rows") and self.full:
            failure = {"do": "not_saved", "cause": "QuotaExceededError", "rows": reply["rows"]}
            self._queue.insert(1, failure)
        elif reply.get("rows"):
            self._write(reply["rows"])
        if "html" in reply:
            self.html, self.habits = reply["html"], reply["habits"]
        self.wakes_at = None if reply["wake"] is None else self.now + reply["wake"]
        for effect in reply["effects"]:
            assert effect["do"] != "report" or self.expects_errors, effect["text"]
            self.effects.append(effect)
            if effect["do"] == "read":
                self._queue.append(effect["answer"] | {"rows": self._read(effect["prefix"])})
            self.outside(effect)

    def _write(self, rows):
        for key, row in rows.items():
            if row is not None:
                self.storage[key] = row
            elif key.endswith("/"):
                for doomed in self._read(key):
                    del self.storage[key + doomed]
            else:
                self.storage.pop(key, None)
