"""The play screen: the game's layout, inside the app's bar, notes and hand-over."""

from typing import Any

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout_web.app import voice
from holdout_web.app.lessons import Course
from holdout_web.app.phone import Phone
from holdout_web.app.play import PIN_LENGTH
from holdout_web.app.scenes import current_scene, scene_of
from holdout_web.app.sitting import Sitting
from holdout_web.pages.frame import Page, note, opens, panel, row, sheet
from holdout_web.pages.linked import away_note, link_note
from holdout_web.ui import kit, story
from holdout_web.ui.screen import Scene, Screens, do

STORY_PAGE = 150


def play(phone: Phone) -> Page:
    t, sitting = phone.t, phone.sitting
    assert sitting
    screens, scene = sitting.screens, scene_of(phone, sitting)
    layout = screens.final(scene) if sitting.over else screens.table(scene)
    page = Page(
        heading=layout.heading,
        body=layout.body,
        dock=layout.dock,
        sheet=layout.sheet,
        left=kit.icon_button(t("menu"), "lu:menu", opens("menu")),
        playing=True,
    )
    in_hand = sitting.shared and scene.seat is not None
    undo = sitting.mirror.sight["may_take_back"]
    buttons = [undo and kit.icon_button(t("take-back"), "lu:undo-2", do("take_back"))]
    if sitting.over and not phone.course:
        page.ended, page.busy = True, scene.just_ended
        page.dock = not scene.just_ended and _after_the_end(phone, sitting)
    elif in_hand and scene.seat is not None:
        page.private = True
        page.heading = [h.span(class_="holder")[scene.name(scene.seat)], " ", layout.heading]
        buttons.append(kit.button(t("hide"), do("put_down"), "small", picture="lu:eye-off"))
    elif sitting.shared:
        buttons.append(kit.button(t("my-cards"), opens("whose"), "small", picture="lu:eye"))
        if scene.called and screens.hands_over(scene):
            page.dock = _hand_over(screens, scene, scene.called[0])
    page.right = buttons
    page.notes = _notes(phone, sitting, scene)
    page.guide = phone.course and _lesson(phone, phone.course)
    return page


def who(screens: Screens, scene: Scene, seat: int, lead: Node = None, about: Node = None) -> Node:
    about = about or screens.title(scene, seat)
    return h.div(class_="who")[
        portrait(screens, scene, seat),
        h.div[lead, h.b[h.bdi[scene.name(seat)]], " ", about and h.span(class_="muted")[about]],
    ]


def portrait(screens: Screens, scene: Scene, seat: int) -> Node:
    return h.span(class_="portrait")[screens.portrait(scene, seat) or kit.icon("lu:user")]


def _hand_over(screens: Screens, scene: Scene, seat: int) -> Node:
    t = scene.t
    return h.div(class_="stack hand-over", data_hand_over=seat, id=f"hand-over-{seat}")[
        who(screens, scene, seat, h.h2[t("pass-the-phone")], screens.awaited(scene)),
        kit.button(t("it-is-me"), do("look", seat=seat), "primary", picture="lu:eye"),
    ]


def _after_the_end(phone: Phone, sitting: Sitting) -> Node:
    t = phone.t
    return h.div(class_="row", data_over=True)[
        sitting.record and kit.button(t("replay"), do("replay"), "small", picture="lu:history"),
        sitting.record and kit.icon_button(t("share"), "lu:share-2", do("share_replay")),
        phone.hosting and kit.button(t("rematch"), do("rematch"), "primary grow"),
        not phone.hosting and kit.button(t("menu-leave"), do("leave"), "primary grow"),
    ]


def _notes(phone: Phone, sitting: Sitting, scene: Scene) -> Node:
    t, hosting = phone.t, phone.hosting
    if phone.course:
        reading = phone.course.beat.expect is None
        onward = reading and kit.button(t("next"), do("next_beat"), "small primary")
        return _lesson(phone, phone.course, onward)
    if hosting and hosting.table.fault:
        report = kit.button(t("export-report"), do("export_match"), "small")
        again = kit.icon_button(t("close"), "lu:x", do("retry_rules"))
        return note("lu:bug", t("rules-broke"), report, again, tone="alarm")
    if "second_thought" in phone.alarms:
        undo = kit.button(t("cancel"), do("take_back"), "small")
        return h.div(class_="sending")[note("lu:send", t("sending"), undo)]
    if trouble := link_note(phone, scene):
        return trouble
    if scene.paused and not sitting.over:
        resume = hosting and kit.button(t("resume"), do("pause", paused=False), "small primary")
        return note("lu:pause", t("paused"), resume, tone="alarm")
    return [away_note(phone, scene), _hint(phone, sitting, scene)]


def _hint(phone: Phone, sitting: Sitting, scene: Scene) -> Node:
    if not phone.settings.hints or sitting.over:
        return None
    reader = "" if scene.seat is None else scene.name(scene.seat)
    seen = phone.settings.hints_seen.get(reader, ())
    hint = next((hint for hint in sitting.screens.hints(scene) if hint not in seen), None)
    if hint and phone.hint != (reader, hint):
        voice.tell_hint(phone, sitting, scene, hint)
    phone.hint = (reader, hint) if hint else None
    read = kit.icon_button(phone.t("got-it"), "lu:check", do("hint_read"))
    return hint and note("lu:lightbulb", phone.t(hint), read)


def _lesson(phone: Phone, course: Course, onward: Node = None) -> Node:
    t = phone.t
    title = t("lesson-of", number=course.number + 1, total=len(course.lessons))
    done = f"--done:{100 * (course.beat_number + 1) // len(course.lesson.beats)}%"
    return h.div(class_="note lesson", aria_live="polite", style=done)[
        h.p[h.b[f"{title} · {t(course.lesson.title)}"], " ", t(course.beat.text)],
        onward,
    ]


@panel("whose")
def whose(phone: Phone) -> Node:
    assert phone.sitting
    screens, scene = phone.sitting.screens, scene_of(phone, phone.sitting, public=True)
    seats = [
        row(
            scene.name(seat),
            screens.claim(scene, seat),
            portrait(screens, scene, seat),
            screens.title(scene, seat),
        )
        for seat in scene.local
    ]
    warning = h.p(class_="muted")[phone.t("whose-cards.about")]
    return sheet(phone, phone.t("whose-cards"), warning, h.div(class_="menu")[seats])


@panel("hand_over")
def hand_over(phone: Phone, seat: int, ui: dict[str, Any]) -> Node:
    assert phone.sitting
    t, scene = phone.t, scene_of(phone, phone.sitting, public=True)
    return sheet(
        phone,
        t("pass-the-phone"),
        h.div(class_="hand-over", data_hand_over=seat)[who(phone.sitting.screens, scene, seat)],
        h.p(class_="muted")[t("others-look-away")],
        foot=kit.button(t("it-is-me"), do("look", seat=seat, ui=ui), "primary", picture="lu:eye"),
    )


@panel("pin")
def pin_pad(phone: Phone, seat: int, typed: str, fresh: bool, ui: dict[str, Any]) -> Node:
    assert phone.sitting
    t, scene = phone.t, scene_of(phone, phone.sitting, public=True)
    keys = [kit.button(key, do("pin_key", key=key)) for key in "1234567890"]
    progress = t("pin-typed", count=len(typed), total=PIN_LENGTH)
    return sheet(
        phone,
        t("pin-choose" if fresh else "pin-enter"),
        who(phone.sitting.screens, scene, seat),
        h.p(class_="pin-dots", role="img", aria_label=progress)[
            "●" * len(typed) + "○" * (PIN_LENGTH - len(typed))
        ],
        h.div(class_="pin-pad")[
            keys, kit.icon_button(t("erase"), "lu:delete", do("pin_key", key=""))
        ],
    )


@panel("story")
def whole_story(phone: Phone, length: int = STORY_PAGE) -> Node:
    screens, scene = current_scene(phone)
    earlier = len(scene.story) > length and kit.button(
        phone.t("story-earlier"), opens("story", length=length + 2 * STORY_PAGE), "quiet"
    )
    lines = story.lines(screens, scene, scene.story[-length:])
    return sheet(phone, phone.t("story"), earlier, h.div(data_from_end=True)[lines])
