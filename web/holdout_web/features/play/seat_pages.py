"""Who plays each seat: the host's sheets for changing that, and a guest's for seeing it."""

from holdout_web.features.play.active_match import HostedMatch
from holdout_web.features.play.hand_over_pages import portrait, who
from holdout_web.features.play.menu import forget_pin
from holdout_web.features.play.panels import PlayPanels
from holdout_web.features.play.state import Play
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import (
    bot_levels,
    opens,
    panel,
    row,
    text_field,
)
from holdout_web.ui.requests import Requests


def seats(play: Play) -> Node:
    t, hosted = play.t, play.hosted
    assert hosted
    screens, ctx = hosted.screens, play.context(hosted, public=True)
    rows = [
        row(
            ctx.name(seat),
            opens(PlayPanels.seat, seat=seat),
            portrait(screens, ctx, seat),
            _held_by(play, hosted, seat),
        )
        for seat in range(len(hosted.runner.seating.holders))
    ]
    return panel(t, t("seats"), h.div(class_="menu")[rows])


def _held_by(play: Play, hosted: HostedMatch, seat: int) -> str:
    t, holder = play.t, hosted.runner.seating.holders[seat]
    if holder.bot:
        text = f"{hosted.game.id}-bot-{holder.bot}"
        return t("bot-of-level", level=t(text)) if t.has(text) else t("bot")
    if holder.device == hosted.device:
        return t("on-this-phone")
    return t("phone-is-away" if holder.device in hosted.runner.presence.away else "on-own-phone")


def one_seat(play: Play, seat: int) -> Node:
    t, hosted = play.t, play.hosted
    assert hosted
    game, holder = hosted.game, hosted.runner.seating.holders[seat]
    bots = [
        (
            t(f"{game.id}-bot-{level}"),
            do(Requests.reseat, seat=seat, bot=level),
            level == holder.bot,
        )
        for level in bot_levels(t, game)
    ]
    status = play.device.table_status
    people = (device for device, person in status.people.items() if not person["screen"])
    guests = {each: status.name_of(t, each) for each in people if each != status.own_id}
    tenure, seated = (
        hosted.runner.tenures()[seat],
        {each.device for each in hosted.runner.seating.holders},
    )
    takers = {d: name for d, name in guests.items() if d not in seated and status.owner_of(d)}
    stays = tenure.person and not tenure.departure
    may_come = stays or (not tenure.departure and hosted.device in _phones_to_share(hosted))
    elsewhere = may_come and (holder.bot or holder.device != hosted.device)
    return panel(
        t,
        t("seat"),
        who(hosted.screens, play.context(hosted, public=True), seat),
        elsewhere and kit.button(t("seat-here"), do(Requests.reseat, seat=seat), "primary"),
        [
            kit.button(t("seat-to-phone", name=name), do(Requests.reseat, seat=seat, device=device))
            for device, name in guests.items()
            if (stays or not (tenure.departure or device in takers))
            and (holder.bot or device != holder.device)
        ],
        h.h3[t("seat-to-bot")],
        kit.choices(t("seat-to-bot"), bots),
        h.h3[t("seat-to-newcomer")],
        [
            kit.button(
                t("seat-to-owner", name=name), do(Requests.give_seats, device=each, seats=[seat])
            )
            for each, name in takers.items()
        ],
        newcomer_form(play, hosted, seat),
        holder.pin and kit.button(t("pin-forgotten"), do(forget_pin, seat=seat), "quiet"),
    )


def newcomer_form(play: Play, hosted: HostedMatch, seat: int, heading: Node = None) -> Node:
    """For someone who will play on a phone that is here already."""
    t, status = play.t, play.device.table_status
    gone = [device for device, line in status.people.items() if line.get("gone")]
    if not (devices := [each for each in _phones_to_share(hosted) if each not in gone]):
        return None
    here = "row-is-here" if hosted.linked else "seat-hand-over"
    (label, first), *others = (
        (
            t(here) if each == hosted.device else t("row-lodges", name=status.name_of(t, each)),
            do(Requests.reseat, seat=seat, device=each, named=True),
        )
        for each in devices
    )
    return h.form({"class": "stack"}, first)[
        heading,
        text_field(t("newcomer-name.and-phone" if hosted.linked else "newcomer-name"), "newcomer"),
        h.div(class_="choices")[
            h.button(type="submit", class_="button small")[label],
            [kit.button(*each, "small") for each in others],
        ],
    ]


def _phones_to_share(hosted: HostedMatch) -> list[str]:
    """Those that hold a hand already, for a linked host with no seat may be on a television."""
    devices = hosted.runner.seating.devices() if hosted.linked else [hosted.device]
    return sorted(devices, key=lambda each: each != hosted.device)


def company(play: Play) -> Node:
    """Each seat with its player and their phone, and then those who only watch."""
    t, active, status = play.t, play.active, play.device.table_status
    assert active
    ctx, people = play.context(active, public=True), status.people
    phones = {seat: device for device, line in people.items() for seat in line.get("seats", ())}

    def where(seat: int) -> str | None:
        if seat in ctx.bots:
            return t("bot-plays")
        if seat in ctx.local:
            return t("on-this-phone")
        if seat in ctx.away:
            return t("phone-is-away")
        owner = status.owner_of(phones.get(seat, ""))
        lodges = owner and len(people[phones[seat]].get("seats", ())) > 1
        if lodges:
            return t("row-lodges", name=status.name_of(t, phones[seat]))
        return t("runs-the-game" if phones.get(seat) == status.host_id else "on-own-phone")

    names = ctx.view["names"]
    rows = [
        who(active.screens, ctx, seat, about=" · ".join(filter(None, (title, where(seat)))))
        for seat in range(len(names))
        for title in [active.screens.title(ctx, seat)]
    ]
    others = [
        h.span(class_="chip")[h.bdi[status.name_of(t, device)]]
        for device, line in people.items()
        if device not in phones.values() and (line["screen"] or status.names[device] not in names)
    ]
    watching = others and h.div(class_="row")[h.span(class_="muted")[t("not-playing")], others]
    return panel(t, t("at-the-table"), h.div(class_="stack company")[rows], watching)
