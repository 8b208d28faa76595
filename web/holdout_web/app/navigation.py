"""Starting up, moving about, and the settings."""

from holdout.engine.errors import Refusal
from holdout.engine.plain import from_plain
from holdout.games import GAMES
from holdout.table.journal import open_row
from holdout.table.link.circle import Membership
from holdout_web.app import library, pairing, setup
from holdout_web.app.phone import Event, Phone, on
from holdout_web.app.settings import read_settings
from holdout_web.i18n.wording import LANGUAGES

PEEK_TIME = 8_000


@on("start")
def start(phone: Phone, event: Event) -> None:
    """`kept` is every row under "device/", or `None` where storage is refused."""
    phone.device = event["device"]
    rows = {key: open_row(row) for key, row in (event["kept"] or {}).items()}
    phone.settings = read_settings(rows.get("settings"))
    for folder, kept in (("shelf", phone.shelf), ("wins", phone.wins), ("pack", phone.packs)):
        for key, data in rows.items():
            if key.startswith(f"{folder}/") and (data or folder == "shelf"):
                kept[key.removeprefix(f"{folder}/")] = data or {}
    for key, data in rows.items():
        if key.startswith("circle/") and data:
            phone.memberships[data["circle"]] = from_plain(Membership, data)
    if event["kept"] is None:
        phone.unsaved = "refused"
    if event["languageChosen"]:
        choose_language(phone, event)
    chosen = phone.settings.language
    phone.language = chosen if chosen in LANGUAGES else event["language"]
    if event["fragment"]:
        follow_address(phone, event)
    elif event["resume"] in phone.shelf:
        phone.go("resuming")
        library.open_match(phone, {"match": event["resume"]})
    elif event["route"] != "resuming":
        go(phone, event)
        if phone.draft:
            phone.draft.read(event["fields"])


@on("address")
def follow_address(phone: Phone, event: Event) -> None:
    """What follows the # of a link."""
    kind, _, value = event["fragment"].partition("=")
    if kind == "replay":
        phone.handle({"do": "open_replay_link", "text": value})


@on("device")
def learn_of_device(phone: Phone, event: Event) -> None:
    phone.device |= {key: value for key, value in event.items() if key != "do"}
    _update_between_games(phone)


@on("update")
def update_now(phone: Phone, event: Event) -> None:
    phone.effect("update", agreed=True)


@on("install")
def install(phone: Phone, event: Event) -> None:
    phone.device["installable"] = False
    phone.effect("install")


@on("go")
def go(phone: Phone, event: Event) -> None:
    page, _, rest = event["route"].partition("/")
    if rest and rest.split("/")[0] not in GAMES:
        raise Refusal("unknown_game", game=rest, known=", ".join(GAMES))
    if page in ("new", "rules") and not (phone.draft and phone.draft.game.id == rest):
        phone.draft = setup.Draft.recall(phone, rest)
    if page == "home":
        library.leave_match(phone)
        pairing.hang_up(phone)
        phone.draft = phone.replay = None
    phone.go(event["route"])
    _update_between_games(phone)


@on("back")
def back(phone: Phone, event: Event) -> None:
    page = phone.route.partition("/")[0]
    if phone.panels:
        phone.panels.pop()
    elif phone.ui.get("sheet") is not None:
        del phone.ui["sheet"]
    elif page == "play" and phone.sitting and phone.sitting.holder is not None:
        phone.handle({"do": "put_down"})
    elif page == "rules":
        phone.go(f"new/{phone.game}")
    elif page == "replay" and phone.sitting:
        phone.go("play")
    else:
        phone.handle({"do": "leave"})


@on("leave")
def leave(phone: Phone, event: Event) -> None:
    station = phone.station
    if station and any(map(station.alive, phone.wires.links.values())) and not event.get("sure"):
        phone.ask(phone.t("leave-linked"), {"do": "leave", "sure": True})
        return
    go(phone, {"route": "home"})


@on("panel")
def open_panel(phone: Phone, event: Event) -> None:
    phone.open(event["panel"], **event.get("details", {}))


@on("explain")
def explain(phone: Phone, event: Event) -> None:
    phone.open("entry", entry=event["entry"], game=event.get("game") or phone.game)


@on("confirm")
def confirm(phone: Phone, event: Event) -> None:
    if phone.panels and phone.panels[-1].name == "confirm":
        phone.handle(phone.panels.pop().details["then"])


@on("ui")
def set_ui(phone: Phone, event: Event) -> None:
    merged = phone.ui | {"peek": None} | event["ui"]
    phone.ui = {key: value for key, value in merged.items() if value is not None}


@on("field")
def type_in_field(phone: Phone, event: Event) -> None:
    phone.ui[event["name"]] = event["value"]


@on("peek")
def peek(phone: Phone, event: Event) -> None:
    again = phone.ui.get("peek") == event["secret"]
    set_ui(phone, {"ui": {"peek": None if again else event["secret"]}})
    phone.later("peek", PEEK_TIME, {"do": "ui", "ui": {}})


@on("say")
def say(phone: Phone, event: Event) -> None:
    phone.say(event["text"])


@on("hush")
def hush(phone: Phone, event: Event) -> None:
    phone.toast = None


@on("copied")
def copied(phone: Phone, event: Event) -> None:
    phone.say(phone.t("copied" if event["ok"] else "not-copied"))


@on("language")
def choose_language(phone: Phone, event: Event) -> None:
    phone.language = phone.settings.language = event["language"]
    phone.store_settings()


@on("setting")
def change_setting(phone: Phone, event: Event) -> None:
    setattr(phone.settings, event["name"], event["value"])
    if event["name"] == "hints" and event["value"]:
        phone.settings.hints_seen = {}
    phone.store_settings()


def _update_between_games(phone: Phone) -> None:
    if phone.device.get("update") and phone.route == "home" and not phone.panels:
        phone.effect("update", agreed=False)
