"""The panels that lead two people through linking their phones."""

from holdout.engine.people import Person
from holdout.network.membership.admission import Knock
from holdout.network.transport.codes import PASTE_LIMIT, write_code
from holdout.runner.match_runner import MatchRunner
from holdout_web.device.base import Device
from holdout_web.features.linking import meeting
from holdout_web.features.linking.inviting import invite_by_link
from holdout_web.features.linking.meeting import be_screen, take_pasted_code, turn_away
from holdout_web.features.linking.pages import name_field, relay_switch
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.recovery import seats_to_settle
from holdout_web.features.linking.room import table_link
from holdout_web.features.linking.seat_changes import is_free, seat_to_take
from holdout_web.features.linking.servers import save_servers
from holdout_web.features.linking.state import Linking
from holdout_web.features.setup.actions import deal
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import Action, do
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Attribute, Node
from holdout_web.ui.page import BACK, opens, panel, switch
from holdout_web.ui.pickers import toggled
from holdout_web.ui.qr import qr_code, ways_to_send
from holdout_web.ui.requests import Requests

_NOT_YET: Attrs = {"aria-disabled": "true"}


def pair(linking: Linking, naming: bool = False) -> Node:
    t, pairing = linking.t, linking.pairing
    if pairing is None:
        return None
    title = t("show-code" if linking.guest and not linking.guest.connected else "invite")
    if pairing.step == "trouble":
        return _trouble(linking, title, pairing.trouble, Requests.link)
    front, joined = linking.device.settings.front_to_show, joined_so_far(linking)
    how = "pair-paste" if _no_camera(linking) else "pair-front" if front else "pair-back"
    waiting = h.div(class_="qr waiting", role="status")[t("connecting")]
    return panel(
        t,
        title,
        ways_in(linking, by_link=False),
        naming and name_field(linking),
        h.p(class_="pair-how")[t(how)],
        waiting if pairing.step == "connecting" else qr_code(t, linking.code),
        _beside_the_code(linking, linking.code, "front_to_show"),
        joined,
        foot=done_or_deal(linking) if joined else _without_them(linking),
    )


def _without_them(linking: Linking) -> Node:
    """For a host whose guests' phones may never be back."""
    waits = linking.host and seats_to_settle(linking.host)
    return waits and kit.button(linking.t("without-them"), opens(LinkingPanels.absent), "small")


def ways_in(linking: Linking, *, by_link: bool) -> Node:
    """Only a host can make the link, so a guest has a choice only if there is one."""
    t = linking.t
    if linking.guest and not (linking.guest.connected and table_link(linking)):
        return None
    link = (t("ways-in.link"), do(invite_by_link), by_link)
    return kit.choices(t("ways-in"), [link, (t("ways-in.scan"), do(Requests.link), not by_link)])


def joined_so_far(linking: Linking) -> Node:
    chips = [
        h.span(class_="chip")[kit.icon("lu:check"), linking.status.name_of(linking.t, device)]
        for device in (linking.host.admission.present() if linking.host else ())
    ]
    return chips and h.p(class_="row joined")[chips]


def done_or_deal(linking: Linking) -> Node:
    t, draft, joined = (
        linking.t,
        linking.setup.draft,
        linking.host and linking.host.admission.present(),
    )
    ready = draft and joined and len(draft.filled()) >= draft.game.player_counts[0]
    return h.div(class_="row")[
        kit.button(t("done"), BACK, "" if ready else "grow"),
        ready and kit.button(t("deal"), do(deal), "primary grow"),
    ]


def join(linking: Linking, trouble: str | None = None) -> Node:
    t, guest = linking.t, linking.guest
    link, front = guest and guest.uplink.joining, linking.device.settings.front_to_join
    if trouble:
        return _trouble(linking, t("join"), trouble, Requests.join)
    if not (guest and link):
        return _first_step(linking)
    if link.framer:
        digits = guest.uplink.digits and h.p(class_="check-digits")[link.check_digits()]
        words = h.p(role="status")[t("join-wait.digits" if digits else "join-wait")]
        return panel(t, t("join"), words, digits)
    how = "join-send" if _no_camera(linking) else "join-hold" if front else "join-show"
    code = link.own and write_code(link.own)
    return panel(
        t,
        t("join"),
        h.p(class_="pair-how")[t(how)],
        qr_code(t, code),
        _beside_the_code(linking, code, "front_to_join"),
    )


def paste(linking: Linking) -> Node:
    return panel(linking.t, linking.t("paste-instead"), _paste_form(linking))


def knock(linking: Linking) -> Node:
    """No seat is ticked beforehand: whose cards a phone gets is always somebody's choice."""
    t, host = linking.t, linking.host
    if not (host and host.admission.knocks):
        return None
    knock, runner = host.admission.knocks[0], host.runner
    person, digits = knock.person, knock.has_digits
    seating = runner and runner.record.result() is None and not person["screen"]
    picked = linking.window.ui.get(f"seats-{knock.device}", []) if seating else []
    same = bool(linking.window.ui.get(f"same-{knock.device}"))
    admit = do(meeting.admit, device=knock.device, seats=picked, same_players=same)
    name = t("public-screen") if person["screen"] else person["name"] or t("somebody")
    label, look = ("knock-no-seat", "") if seating and not picked else ("knock-admit", "primary")
    return panel(
        t,
        t("knock", name=name),
        knock.removed and h.p[t("knock-removed")],
        digits and [h.p[t("knock-check")], h.p(class_="check-digits")[knock.link.check_digits()]],
        runner and seating and _seats_on_offer(linking, runner, knock, picked),
        foot=h.div(class_="pair")[
            kit.button(t("knock-refuse"), do(turn_away, device=knock.device)),
            kit.button(t(label), admit, look),
        ],
    )


def servers(device: Device) -> Node:
    t, example = device.t, "stun:example.org\nturn:example.org:3478 user password"
    form = h.form({"class": "stack"}, do(save_servers))[
        h.p[t("servers-how")],
        list_field("servers", t("servers"), device.settings.servers, rows=4, placeholder=example),
        h.button(type="submit", class_="button primary")[t("done")],
    ]
    return panel(t, t("servers"), form)


def list_field(name: str, label: str, text: str, **attrs: Attribute) -> Node:
    """For servers, one a line."""
    fixed = {"autocapitalize": "off", "spellcheck": "false", "maxlength": 2000, "data-own": True}
    return h.textarea(fixed, name=name, id=name, aria_label=label, **attrs)[text]


def _no_camera(linking: Linking) -> bool:
    return linking.device.facts.get("camera") is False


def _first_step(linking: Linking) -> Node:
    t, guest, front = linking.t, linking.guest, linking.device.settings.front_to_join
    returning = guest is not None and guest.membership is not None and not guest.connected
    if not (returning or linking.screen or linking.person["name"]):
        screen = kit.button(t("be-screen"), do(be_screen, on=True), "quiet small", picture="lu:tv")
        return panel(t, t("join"), name_field(linking), h.p[t("name-first")], screen)
    scanner = [
        h.p(class_="pair-how")[t("join-face" if front else "join-scan")],
        _viewfinder(linking, "qr"),
        h.div(class_="game-more")[_camera_switch(linking, "front_to_join"), _paste_button(linking)],
    ]
    online = returning and guest and relay_switch(linking, guest)
    return panel(
        t,
        t("join"),
        online and h.div(class_="menu")[online],
        not (returning or linking.screen) and name_field(linking),
        [h.p[t("no-camera")], _paste_form(linking)] if _no_camera(linking) else scanner,
        foot=returning
        and kit.button(t("host-gone.for-good"), opens(LinkingPanels.host_gone), "small"),
    )


def _beside_the_code(linking: Linking, code: str | None, setting: str) -> Node:
    """The camera goes on looking, so that neither person has anything to tap."""
    t = linking.t
    if _no_camera(linking):
        return h.div(class_="code-ways")[ways_to_send(t, code), _paste_button(linking)]
    return h.div(class_="code-ways")[
        _viewfinder(linking, "corner"),
        _camera_switch(linking, setting),
        kit.icon_button(t("send"), "lu:share-2", {"data-share": code} if code else _NOT_YET),
        kit.icon_button(t("paste-instead"), "lu:clipboard-paste", opens(LinkingPanels.paste)),
    ]


def _viewfinder(linking: Linking, look: str) -> Node:
    """It is left alone by patches, so another look takes another id."""
    attrs = {"playsinline": True, "data-keep": True, "aria-hidden": "true"}
    return h.video(
        attrs, id=f"viewfinder-{look}-{linking.shell.camera}", class_=[look, linking.shell.camera]
    )


def _camera_switch(linking: Linking, setting: str) -> Node:
    front = getattr(linking.device.settings, setting)
    action = do(Requests.setting, name=setting, value=not front)
    label = linking.t("use-back-camera" if front else "use-front-camera")
    return kit.button(label, action, "quiet small", picture="lu:switch-camera")


def _paste_button(linking: Linking) -> Node:
    return kit.button(
        linking.t("paste"), opens(LinkingPanels.paste), "quiet small", picture="lu:clipboard-paste"
    )


def _paste_form(linking: Linking) -> Node:
    t = linking.t
    return h.form({"class": "stack"}, do(take_pasted_code))[
        h.textarea(
            name="code",
            id="pasted",
            rows=4,
            maxlength=PASTE_LIMIT,
            aria_label=t("paste-here"),
            placeholder=t("paste-here"),
            autocomplete="off",
            data_own=True,
        ),
        h.button(type="submit", class_="button primary")[t("done")],
    ]


def _trouble(linking: Linking, title: str, cause: str | None, retry: Action[[]]) -> Node:
    t, host = linking.t, linking.host
    alone = do(Requests.leave_table) if host and not host.admission.present() else BACK
    foot = [
        kit.button(t("retry"), do(retry), "primary"),
        host and kit.button(t("link-instead"), do(invite_by_link), picture="lu:link"),
        kit.button(t("go-alone" if host and not host.admission.present() else "cancel"), alone),
    ]
    return panel(t, title, h.p(role="alert", data_trouble=cause)[t(f"trouble-{cause}")], foot=foot)


def _seats_on_offer(linking: Linking, runner: MatchRunner, knock: Knock, picked: list[int]) -> Node:
    t, canvas = linking.t, linking.window.canvas

    def seat(number: int, name: str) -> Node:
        holder = runner.seating.holders[number]
        choice = canvas.set(**{f"seats-{knock.device}": toggled(picked, number)})
        here = holder.device == runner.seating.host
        if departure := runner.tenures()[number].departure:
            return switch(name, t(f"vacancy.{departure}"), number in picked, choice)
        where = "bot" if holder.bot else "on-this-phone" if here else "on-own-phone"
        taken = number in picked and where == "on-own-phone"
        return switch(name, t("knock-takes-seat" if taken else where), number in picked, choice)

    names = runner.record.state.names
    return [
        h.h3[t("knock-seats")],
        h.div(class_="menu")[[seat(number, name) for number, name in enumerate(names)]],
        _who_it_is(linking, runner, knock, picked),
    ]


def _who_it_is(linking: Linking, runner: MatchRunner, knock: Knock, picked: list[int]) -> Node:
    """A phone under another name brings a new player, unless the host knows better."""
    t, name, key = linking.t, knock.person["name"], f"same-{knock.device}"
    person: Person = {"id": knock.person.get("id", ""), "name": name}
    if not name or (seat := seat_to_take(runner, person, picked)) is None:
        return None
    tenure, same = runner.tenures()[seat], bool(linking.window.ui.get(key))
    about = t("knock-same.on" if same else "knock-same.off", name=name, was=tenure.name)
    if is_free(tenure) and not same:
        return h.p(class_="muted")[about]
    choice = linking.window.canvas.set(**{key: not same})
    return h.div(class_="menu")[switch(t("knock-same"), about, same, choice)]
