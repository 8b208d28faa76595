"""The one thing to say of the links, and the one thing to do about it."""

from dataclasses import dataclass, replace

from holdout.network.guest import Guest
from holdout.network.host import Host
from holdout_web.features.home.actions import update_now
from holdout_web.features.linking.as_guest import go_to_table, has_a_place
from holdout_web.features.linking.disclosures import opened_names
from holdout_web.features.linking.meeting import reconnect
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.recovery import reclaim
from holdout_web.features.linking.recovery_pages import candidate_name, standing
from holdout_web.features.linking.state import Linking
from holdout_web.features.linking.versions import must_update, other_version
from holdout_web.features.setup.draft import Ballot
from holdout_web.features.setup.panels import SetupPanels
from holdout_web.features.setup.votes import return_to_vote
from holdout_web.i18n.refusals import word_refusal
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.context import Attrs
from holdout_web.ui.notice import Notice, Rank
from holdout_web.ui.page import opens
from holdout_web.ui.requests import Panels

COMING_BACK = 4_000
"""After this phone wakes, for its spares to open before anyone is blamed."""
_ABSENCES = ("needed", "awaited", "all_lost", "no_relay")
_CHEATED = ("untrue", "rigged", "redealt")


@dataclass(frozen=True)
class Banner:
    kind: str
    text: str
    picture: str = "lu:unplug"
    label: str = ""
    action: Attrs | None = None
    pressing: bool = True
    """The game cannot go on as it is. One that is not gives way to the pause and to talk."""


def banner(linking: Linking) -> Banner | None:
    shown, active = _most_urgent(linking), linking.play.active
    if shown and shown.kind in _ABSENCES and active and active.mirror.shown["clock_waits"]:
        return replace(shown, text=f"{linking.t('clock-stands')} {shown.text}")
    return shown


def _most_urgent(linking: Linking) -> Banner | None:
    joined, host, guest = linking.joined, linking.host, linking.guest
    on_it = joined is not None and linking.window.page == "play"
    if on_it and joined and joined.over and not (guest and guest.election.candidate):
        checked = joined.audit_result or ("checking" if joined.visit.ending else None)
        return (checked not in _CHEATED and _vote_for_guest(linking)) or _audit(linking, checked)
    if host:
        return _for_host(linking, host) or _about_rules(linking)
    if not (guest and (on_it or linking.window.page == "lobby")):
        return guest and _from_afar(linking, guest)
    if not guest.connected:
        return _with_no_host(linking, guest)
    return _at_the_match(linking, guest) or _about_rules(linking)


def notice(shown: Banner, *, waits: bool) -> Notice:
    look, tone = ("small primary", "alarm") if shown.pressing else ("small", "")
    calm = shown.kind in (
        "fair",
        "true",
        "branched",
        "updated",
        "checking",
        "waiting",
        "other_rules",
    )
    button = shown.action and kit.button(shown.label, shown.action, look)
    rank = Rank.HALT if shown.pressing and not waits else Rank.STATE
    attrs = {"data-banner": shown.kind, "role": "status"}
    return Notice(rank, shown.text, shown.picture, button, "" if calm else tone, attrs)


def _audit(linking: Linking, audit_result: str | None) -> Banner:
    kind = audit_result or "waiting"
    t, bad = linking.t, kind in _CHEATED
    if linking.joined and (opened := opened_names(linking.joined)):
        text = f"{t('audit-opened', names=t.listed(opened))} {t(f'audit-{kind}')}"
        return Banner(kind if bad else "opened", text, "lu:shield-alert")
    return Banner(kind, t(f"audit-{kind}"), "lu:shield-alert" if bad else "lu:shield-check")


def _just_woke(linking: Linking) -> Banner | None:
    transport = linking.transport
    if transport.now - transport.woke_at < COMING_BACK and linking.status.linked:
        return Banner("coming_back", linking.t("coming-back"), "lu:refresh-cw")
    return None


def _for_host(linking: Linking, host: Host) -> Banner | None:
    t, page, draft, runner = linking.t, linking.window.page, linking.setup.draft, host.runner
    if runner and page == "play" and runner.record.result() is None:
        devices, needed = runner.seating.devices(), runner.needed()
    elif draft and page in ("new", "rules"):
        devices, needed = [place.device for place in draft.places.values()], []
    else:
        return _vote(linking, linking.setup.ballot, do(return_to_vote), pressing=False)
    people = linking.status.people
    lost = [d for d in dict.fromkeys(devices) if d in people and people[d]["status"] == "lost"]
    gone = [device for device in lost if people[device].get("gone")]
    lost = [device for device in lost if device not in gone]
    versions = host.admission.other_versions
    if device := next((device for device in lost if device in versions), None):
        text = other_version(t, linking.status.name_of(t, device), newer=versions[device])
        way = (t("what-now"), opens(LinkingPanels.absent)) if needed else _update(linking)
        return Banner("mismatch", text, "lu:download", *way, pressing=bool(needed))
    again = (t("reconnect"), do(reconnect))
    if lost and not linking.status.linked and linking.room:
        if linking.relays_fail:
            return Banner("no_relay", t("no-relay"), "lu:wifi-off", *again)
        way = opens(LinkingPanels.absent) if runner and page == "play" else opens(Panels.room)
        return Banner("awaited", t("guests-awaited"), "lu:hourglass", t("what-now"), way)
    if lost and not linking.status.linked:
        return Banner("all_lost", t("all-lost"), "lu:unplug", *again)
    if runner and needed:
        device = runner.seating.holders[needed[0]].device
        link = host.admission.guests.get(device)
        cut_off = linking.relays_fail and link and link.relayed
        status = "no-relay" if cut_off else host.admission.status(device)
        lacking = not host.publisher.can_follow(device) and must_update(linking)
        text = lacking[0] if lacking else _calling(linking, needed, status)
        what_now = (t("what-now"), opens(LinkingPanels.absent))
        return _just_woke(linking) or Banner("needed", text, "lu:alarm-clock", *what_now)
    if draft and (voting := _vote(linking, draft.ballot, opens(SetupPanels.vote))):
        return voting
    if runner and gone:
        text = t("seat-of-the-gone", name=linking.status.name_of(t, gone[0]))
        way = (t("what-now"), opens(LinkingPanels.absent))
        return Banner("gone", text, "lu:users", *way, pressing=False)
    if lost:
        names = t.listed(linking.status.name_of(t, device) for device in lost)
        return Banner("lost", t("lost-links", names=names), "lu:unplug", *again, pressing=False)
    return None


def _update(linking: Linking) -> tuple[str, Attrs | None]:
    return linking.t("update-now"), do(update_now) if linking.device.facts.get("update") else None


def _about_rules(linking: Linking) -> Banner | None:
    at_the_table = linking.window.page in ("new", "rules", "lobby", "play")
    if not (at_the_table and (lacking := must_update(linking))):
        return None
    text, is_own = lacking
    way = _update(linking) if is_own else ("", None)
    return Banner("rules", text, "lu:download", *way, pressing=False)


def _calling(linking: Linking, seats: list[int], status: str = "asleep") -> str:
    """Nobody calls a former host whose phone the table has given up on."""
    assert linking.play.active
    t, names = linking.t, linking.play.active.mirror.any_view["names"]
    gone = [p for p in linking.status.people.values() if p.get("gone")]
    unheld = [seat for seat in seats if any(seat in p.get("seats", ()) for p in gone)]
    called = t.listed(names[seat] for seat in unheld or seats if seat < len(names))
    if unheld and linking.host:
        return t("seat-of-the-gone", name=called)
    if unheld:
        return t("seat-of-the-gone.guest", name=called, host=linking.host_name or t("the-host"))
    return t(f"calling.{status}", names=called, count=len(seats))


def _at_the_match(linking: Linking, guest: Guest) -> Banner | None:
    t, joined = linking.t, linking.joined
    if guest.uplink.link and guest.uplink.link.attention == "asleep" and joined:
        return _no_answer(linking, _wake_the_host(linking), "host_asleep")
    if not joined:
        return None
    shown = joined.mirror.shown
    if shown["minded"]:
        take = (t("reclaim"), do(reclaim))
        return Banner("minded", t("seat-is-minded"), "lu:bot", *take, pressing=False)
    if needed := [seat for seat in shown["needed"] if seat not in shown["seats"]]:
        return Banner("needed", _calling(linking, needed), "lu:alarm-clock")
    return None


def _no_answer(linking: Linking, text: str, kind: str = "no_host") -> Banner:
    way = (linking.t("what-now"), opens(LinkingPanels.host_gone))
    return Banner(kind, text, "lu:alarm-clock", *way)


def _wake_the_host(linking: Linking) -> str:
    name = linking.host_name
    return linking.t("host-asleep", name=name) if name else linking.t("host-asleep.nameless")


def _with_no_host(linking: Linking, guest: Guest) -> Banner | None:
    t, election, choose = linking.t, guest.election, opens(LinkingPanels.host_gone)
    if guest.uplink.is_window:
        return Banner("window", t("window-waits"))
    if candidacy := election.candidacy:
        kind = "no_majority" if candidacy.falls_short else "standing"
        return Banner(kind, standing(linking, candidacy), "lu:crown", t("what-now"), choose)
    if candidate := election.candidate:
        name = candidate_name(linking, candidate)
        if candidate.agreed or not election.has_a_vote:
            return Banner("agreed", t("host-wanted", name=name), "lu:crown")
        return Banner("asked", t("candidate", name=name), "lu:crown", t("knock-answer"), choose)
    if mismatch := linking.as_guest and linking.as_guest.mismatch:
        return Banner("mismatch", word_refusal(t, mismatch), "lu:download", *_update(linking))
    link = guest.uplink.link
    if guest.uplink.relays and (not link or (link.relayed and linking.relays_fail)):
        return _seeking(linking, guest)
    if not link:
        text = t("host-is-lost" if linking.status.linked else "own-links-lost")
        return Banner("lost", text, "lu:unplug", t("reconnect"), do(reconnect))
    return _just_woke(linking) or _no_answer(linking, _host_is_silent(linking))


def _host_is_silent(linking: Linking) -> str:
    """It may be locked, flat or far away, or have closed the table. This phone cannot tell."""
    name = linking.host_name
    return linking.t("host-silent", name=name) if name else linking.t("host-silent.nameless")


def _seeking(linking: Linking, guest: Guest) -> Banner:
    t, transport = linking.t, linking.transport
    if linking.relays_fail:
        return Banner("no_relay", t("no-relay"), "lu:wifi-off", t("reconnect"), do(reconnect))
    if transport.now - max(transport.woke_at, guest.uplink.heard_at) < COMING_BACK:
        return Banner("coming_back", t("coming-back"), "lu:refresh-cw")
    return _no_answer(linking, _host_is_silent(linking))


def _from_afar(linking: Linking, guest: Guest) -> Banner | None:
    """For a guest who is looking at something else."""
    t, visit = linking.t, guest.visit
    back = (t("to-the-table"), do(go_to_table))
    if not guest.connected:
        return None
    if visit and has_a_place(linking, guest) and visit.mirror.any_view["result"] is None:
        wanted = bool(visit.mirror.shown["asked"])
        text = t("table-waits" if wanted else "table-plays")
        return Banner("table", text, "lu:users", *back, pressing=wanted)
    return _vote_for_guest(linking)


def _vote_for_guest(linking: Linking) -> Banner | None:
    draft = linking.setup.visited if linking.status.has_host else None
    return draft and _vote(linking, draft.ballot, opens(SetupPanels.guests_vote), pressing=False)


def _vote(
    linking: Linking, ballot: Ballot | None, action: Attrs, *, pressing: bool = True
) -> Banner | None:
    if not ballot or ballot.over:
        return None
    text = linking.t("vote-is-on", name=ballot.proposer or linking.t("the-host"))
    return Banner("vote", text, "lu:vote", linking.t("vote-open"), action, pressing)
