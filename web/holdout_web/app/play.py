"""During a match: moves, the hand-over, and what the phone does when news arrives."""

import hashlib
import secrets

from holdout.engine.errors import Refusal
from holdout_web.app import voice
from holdout_web.app.phone import Event, Phone, on
from holdout_web.app.scenes import scene_of
from holdout_web.app.sitting import Sitting
from holdout_web.ui.screen import Scene

PIN_LENGTH = 4
SECOND_THOUGHT = 1_200
WINNERS_ALONE = 600
"""Before the rest of the final screen: they show sooner, and no stray tap lands on "Rematch"."""
AUTO_PASS_AFTER = range(2_000, 5_000)
"""As long as a player with a choice might take, so that the wait says nothing of the hand."""


@on("moves")
def make_moves(phone: Phone, event: Event) -> None:
    if not (sitting := phone.sitting):
        return
    claims = [(seat, move, question) for seat, move, question in event["moves"]]
    if phone.course and not phone.course.admits(phone, [move for _, move, _ in claims]):
        return
    if event.get("confirm"):
        phone.ask(event["confirm"], event | {"confirm": None, "considered": True})
        return
    if _worth_a_second_thought(phone, sitting, event):
        phone.later("second_thought", SECOND_THOUGHT, event | {"considered": True})
        return
    sitting.play(claims, event["viewer"])
    if event.get("unseen"):
        if phone.hosting:
            phone.hosting.table.forbid_taking_back()
        return
    mark_hint_read(phone, event)  # Acting on a screen counts as having read its hint.
    phone.panels = []
    phone.ui = {key: value for key, value in phone.ui.items() if key.startswith("keep_")}
    if phone.course:
        phone.course.go_on(phone)
        if phone.sitting is not sitting:
            return
    if sitting.catch_up(phone.now):
        hear_news(phone, sitting)
    sitting.just_moved = sitting.holder is not None
    if phone.hosting and _put_down_if_done(phone, sitting):
        voice.tell_whose_move(phone, sitting, scene_of(phone, sitting))


@on("table_move")
def make_table_move(phone: Phone, event: Event) -> None:
    """A move of the whole table. One that has a name takes it from the form."""
    move = event["move"] | ({"name": phone.fields["newcomer"]} if event.get("named") else {})
    if sitting := phone.sitting:
        question = sitting.game.question(sitting.mirror.view(sitting.seat), move)
        claim = {"moves": [[None, move, question]], "viewer": sitting.seat}
        make_moves(phone, {"do": "moves", "confirm": event.get("confirm"), **claim})


@on("take_back")
def take_back(phone: Phone, event: Event) -> None:
    if not phone.alarms.pop("second_thought", None):
        if not (hosting := phone.hosting):
            raise Refusal("too_late_to_take_back")
        hosting.table.take_back(hosting.device)
    phone.say(phone.t("taken-back"))


@on("claim")
def claim(phone: Phone, event: Event) -> None:
    put_down(phone, event)
    phone.panels = []
    if event.get("ask"):
        phone.open("hand_over", seat=event["seat"], ui=event["ui"])
    else:
        look(phone, event)


@on("look")
def look(phone: Phone, event: Event) -> None:
    """The named player says that they have the phone."""
    seat, ui, hosting = event["seat"], event.get("ui", {}), phone.hosting
    if hosting and hosting.table.seating.pins:
        holder = hosting.table.seating.holders[seat]
        if "pin" not in event:
            phone.panels = []
            phone.open("pin", seat=seat, typed="", fresh=holder.pin is None, ui=ui)
            return
        digest = hashlib.sha256(f"{hosting.match}{seat}{event['pin']}".encode()).hexdigest()[:16]
        holder.pin = holder.pin or digest
        if holder.pin != digest:
            raise Refusal("wrong_pin")
    if phone.sitting:
        phone.sitting.hand_to(seat)
        phone.panels, phone.ui, phone.toast = [], dict(ui), None
        name = phone.sitting.mirror.any_view["names"][seat]
        phone.announce(phone.t("cards-shown", name=name))


@on("pin_key")
def press_pin_key(phone: Phone, event: Event) -> None:
    if not phone.panels or phone.panels[-1].name != "pin":
        return
    pad = phone.panels[-1].details
    pad["typed"] = pad["typed"] + event["key"] if event["key"] else pad["typed"][:-1]
    if len(pad["typed"]) == PIN_LENGTH:
        pin, pad["typed"] = pad["typed"], ""
        look(phone, {"seat": pad["seat"], "pin": pin, "ui": pad["ui"]})


@on("forget_pin")
def forget_pin(phone: Phone, event: Event) -> None:
    if hosting := phone.hosting:
        hosting.table.seating.holders[event["seat"]].pin = None
        hosting.table.note("table_pin_reset", seat=event["seat"])
        phone.panels = []


@on("put_down")
def put_down(phone: Phone, event: Event) -> None:
    if phone.sitting and phone.sitting.holder is not None:
        phone.sitting.hand_to(None)
        # Whatever was open or being said may be about the secrets.
        phone.panels, phone.ui, phone.toast = [], {}, None
        phone.announce(phone.t("cards-hidden"))


@on("looked_away")
def look_away(phone: Phone, event: Event) -> None:
    phone.ui.pop("peek", None)
    put_down(phone, event)
    if event["hidden"] and phone.hosting:
        phone.hosting.table.pause(True)


@on("pause")
def pause(phone: Phone, event: Event) -> None:
    if phone.hosting:
        phone.hosting.table.pause(event["paused"])
        phone.panels = []


@on("reseat")
def reseat(phone: Phone, event: Event) -> None:
    if hosting := phone.hosting:
        name = phone.fields["newcomer"] if event.get("named") else None
        device = event.get("device") or hosting.device
        hosting.table.reseat(event["seat"], device, event.get("bot"), name)
        phone.close("seat")


@on("retry_rules")
def go_on_after_fault(phone: Phone, event: Event) -> None:
    if phone.hosting:
        phone.hosting.table.fault = None


@on("hint_read")
def mark_hint_read(phone: Phone, event: Event) -> None:
    if phone.hint:
        (reader, hint), phone.hint = phone.hint, None
        phone.settings.hints_seen.setdefault(reader, []).append(hint)
        phone.store_settings()


@on("unfold")
def unfold_the_end(phone: Phone, event: Event) -> None:
    """The winners have had their moment, so the page is drawn whole."""


def hear_news(phone: Phone, sitting: Sitting) -> None:
    """The mirror has changed."""
    phone.changed = True
    if sitting.over and sitting.under_way and not phone.course:
        phone.later("winners_alone", WINNERS_ALONE, {"do": "unfold"})
    sitting.under_way = not sitting.over
    if sitting.just_moved:
        _put_down_if_done(phone, sitting)
    scene = scene_of(phone, sitting)
    voice.tell_news(phone, sitting, scene)
    voice.tell_whose_move(phone, sitting, scene)
    prompt = scene.view["prompt"] if scene.seat is not None else None
    asked = prompt is not None and (scene.view["asked"] or bool(prompt.get("urgent")))
    # A chime is heard by all, so it is only for a question that all can see being asked.
    openly = [seat for seat in scene.local if seat in scene.view["waiting"]]
    if prompt and prompt.get("secret"):
        openly = []
    if sitting.linked and set(openly) - set(sitting.was_asked):
        voice.alert(phone)
    sitting.was_asked = openly
    phone.alarms.pop("unseen_move", None)
    if not prompt or phone.course or scene.paused or phone.route != "play":
        return
    if move := prompt.get("on_sight"):
        phone.later("unseen_move", 0, _unseen(scene, move))
    elif asked and prompt.get("idle") and phone.settings.auto_pass and not sitting.shared:
        delay = secrets.choice(AUTO_PASS_AFTER) if sitting.linked else AUTO_PASS_AFTER[0] // 2
        phone.later("unseen_move", delay, _unseen(scene, scene.view["moves"][0]))


def _worth_a_second_thought(phone: Phone, sitting: Sitting, event: Event) -> bool:
    """Linked phones cannot take a move back, so an answer waits a moment: unless others race it."""
    if event.get("considered") or event.get("unseen") or sitting.mirror.sight["running"]:
        return False
    view = sitting.mirror.view(sitting.seat)
    alone = view["prompt"] is not None and view["waiting"] == [event["moves"][0][0]]
    return sitting.linked and phone.settings.second_thoughts and alone


def _put_down_if_done(phone: Phone, sitting: Sitting) -> bool:
    sitting.just_moved = False
    if sitting.holder is None or sitting.screens.keeps_phone(scene_of(phone, sitting)):
        return False
    put_down(phone, {})
    sitting.catch_up(phone.now)
    return True


def _unseen(scene: Scene, move: dict[str, object]) -> Event:
    claims = [[scene.seat, move, scene.question(scene.view, move)]]
    return {"do": "moves", "moves": claims, "viewer": scene.seat, "unseen": True}
