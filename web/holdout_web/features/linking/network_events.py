"""What the app makes of each thing that has happened on the network."""

from holdout.engine.errors import Refusal
from holdout.network import events
from holdout.network.messages import OTHER_VERSION
from holdout.network.transport.codes import likely_trouble
from holdout_web.features.linking import leaving
from holdout_web.features.linking.as_guest import go_to_lobby
from holdout_web.features.linking.meeting import MET, chime
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.roles import AsGuest, Joining
from holdout_web.features.linking.state import Linking
from holdout_web.features.linking.versions import other_version
from holdout_web.features.linking.whisper_post import hear_whisper
from holdout_web.features.setup import votes
from holdout_web.features.setup.draft import RulesMotion
from holdout_web.features.setup.lineup import claim_row


def take_event(linking: Linking, event: events.NetworkEvent) -> None:
    t, window, pairing = linking.t, linking.window, linking.pairing
    match event:
        case events.GuestJoined(device, returned):
            chime(linking, MET)
            name = linking.status.name_of(t, device)
            linking.device.effects.announce(t("is-back" if returned else "has-joined", name=name))
        case events.Knocked():
            linking.device.effects.announce(t("knock-heard"))
        case events.Left(device, name, removed):
            linking.setup.forget_phone(device)
            if name and not (
                linking.play.hosted and linking.play.hosted.runner.seating.vacancies()
            ):
                window.say(t("was-removed" if removed else "has-left", name=name))
        case events.Wished():
            _grant(linking, event)
        case events.InvitationUsed(trouble) if pairing and not pairing.link:
            pairing.step, pairing.trouble = "trouble", trouble
            if not trouble:
                chime(linking, MET)
                window.close(LinkingPanels.pair, LinkingPanels.paste)
                window.say(t("host-will-confirm"))
        case events.Whispered(message):
            hear_whisper(linking, message)
        case events.Welcomed():
            _be_welcomed(linking)
        case events.MetCandidate():
            window.open_alone(LinkingPanels.host_gone)
        case events.JoinFailed(link) if window.is_open(LinkingPanels.join) and not link.relayed:
            coded = link.own and link.other and likely_trouble(link.own, link.other)
            window.open(LinkingPanels.join, trouble=coded if coded and not link.framer else "broke")
        case events.BadLink(link, refusal) if link.is_pending("meeting"):
            window.refuse(refusal)
        case events.BadLink(link, refusal) if link.dialled and linking.guest:
            _meet_another_version(linking, refusal)
        case events.TurnedAway(why, for_good):
            leaving.be_turned_away(linking, why, for_good=for_good)
        case events.MoveAnswered(refusal) if refusal:
            window.refuse(refusal)
        case events.MetRemoved():
            window.close(LinkingPanels.join, LinkingPanels.paste)
            window.say(t("removed-phone-scanned"))
        case events.HostWasRemoved() if guest := linking.guest:
            if guest.visit:
                guest.visit.copy = None
            window.say(t("host-was-removed"))
        case events.MetOtherVersion(name, newer):
            window.say(other_version(t, name or t("somebody"), newer=newer))
        case events.MetOldHost():
            window.say(t("old-host-scanned"))
        case events.Superseded():
            leaving.step_down(linking, event)
        case _:
            pass


def _be_welcomed(linking: Linking) -> None:
    window, joined, guest = linking.window, linking.joined, linking.guest
    if isinstance(role := linking.role, Joining):
        linking.become(AsGuest(role.guest))
    elif isinstance(role, AsGuest):
        role.mismatch = None
    arrival = linking.arrival
    invitation = arrival and arrival.visitor and arrival.visitor.invitation
    own = guest and guest.membership
    arrived = invitation and own and own.online and own.table == invitation.table
    if not (window.is_open(LinkingPanels.join) or arrived):
        return
    chime(linking, MET)
    window.close(LinkingPanels.join, LinkingPanels.paste)
    if not (joined and guest and joined.visit is guest.visit):
        go_to_lobby(linking)


def _meet_another_version(linking: Linking, refusal: Refusal) -> None:
    """After any other fault the guest just calls again."""
    if refusal.code not in OTHER_VERSION:
        return
    if role := linking.as_guest:
        role.mismatch = refusal
    if (arrival := linking.arrival) and (guest := linking.guest):
        arrival.trouble = refusal
        guest.uplink.stop_joining()


def _grant(linking: Linking, wish: events.Wished) -> None:
    setup, host, message = linking.setup, linking.host, wish.message
    if not (setup.draft and host and (member := host.table.members.get(wish.device))):
        return
    if message["type"] == "proposal":
        motion = RulesMotion(message["change"], message["preset"], message.get("wording", ""))
        votes.take_proposal(setup, wish.device, motion)
    elif message["type"] == "vote":
        votes.take_vote(setup, wish.device, message["ballot"], aye=message["aye"])
    else:
        claim_row(setup.draft, wish.device, member.name)
