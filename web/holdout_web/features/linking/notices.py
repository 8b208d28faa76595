"""What the app makes of each thing that a station has to tell."""

from holdout.table.link import notices
from holdout.table.link.circle import Membership
from holdout.table.link.codes import likely_trouble
from holdout_web.features.linking.actions import join, let_phones_in
from holdout_web.features.linking.state import Linking


def take_notice(linking: Linking, notice: notices.Notice) -> None:
    t, window, pairing = linking.t, linking.window, linking.pairing
    match notice:
        case notices.Joined(link, returned) if pairing and link is pairing.link:
            if returned:
                window.say(t("phone-is-back"))
            let_phones_in(linking)
        case notices.InvitationUsed(trouble) if pairing and not pairing.link:
            pairing.step, pairing.trouble = "trouble", trouble
            if not trouble:
                window.say(t("host-will-confirm"))
                let_phones_in(linking)
        case notices.Welcomed():
            window.close("join", "paste")
            if not linking.play.sitting:
                window.go("lobby")
        case notices.MetCandidate():
            window.open_alone("host_gone")
        case notices.JoinFailed(link) if window.is_open("join"):
            coded = link.own and link.other and likely_trouble(link.own, link.other)
            window.open("join", trouble=coded if coded and not link.line else "broke")
        case notices.BadLink(link, refusal) if link.by_hand and not link.peer:
            window.refuse(refusal)
        case notices.TurnedAway(why):
            _be_turned_away(linking, why)
        case notices.Answered(refusal) if refusal:
            window.refuse(refusal)
        case notices.MetOldHost():
            window.say(t("old-host-scanned"))
        case notices.Superseded():
            _step_down(linking)
        case _:
            pass


def _be_turned_away(linking: Linking, why: str) -> None:
    sitting = linking.play.sitting
    if not (sitting and sitting.over):
        linking.go("home")
        if sitting:
            linking.play.library.delete(sitting.match)
    linking.window.say(linking.t(f"turned-away-{why}"))


def _step_down(linking: Linking) -> None:
    """The others have a new host. This phone keeps its old save, and can join them in its seat."""
    if not (host := linking.host):
        return
    circle = host.circle
    key = circle.members[circle.host].key
    linking.keep(Membership(circle.id, circle.host, key, "", circle.term + 1))
    linking.go("home")
    join(linking)
    linking.window.say(linking.t("superseded"))
