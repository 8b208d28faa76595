"""The one Invite: it picks the way in that will work here and now."""

from functools import partial

from holdout_web.features.home.pages import is_local
from holdout_web.features.linking.leaving import after_leaving
from holdout_web.features.linking.meeting import let_phones_in
from holdout_web.features.linking.room import table_link
from holdout_web.features.linking.state import Linking
from holdout_web.ui.requests import Panels


def invite(linking: Linking) -> None:
    """A guest invites to its table, unless it has lost that or is busy with a game of its own."""
    guest = linking.guest
    if guest and (not guest.connected or linking.setup.draft or linking.play.hosted):
        after_leaving(linking, partial(invite, linking))
    elif _link_will_work(linking):
        invite_by_link(linking)
    else:
        let_phones_in(linking)


def invite_by_link(linking: Linking) -> None:
    linking.window.open_alone(Panels.room, naming=bool(linking.room) and not linking.person["name"])


def _link_will_work(linking: Linking) -> bool:
    """A table that has gathered with no internet goes on that way."""
    if linking.guest:
        return table_link(linking) is not None
    if linking.room:
        return not linking.relays_fail
    online = linking.device.facts.get("online", True) and not is_local(linking.device)
    return online and not linking.status.people
