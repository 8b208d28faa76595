"""Phones with different versions of the app: who must update, and which rules they can share."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from holdout.engine.errors import Refusal
from holdout.engine.game import Setup
from holdout.network.host import Host
from holdout.network.messages import OTHER_VERSION, own_rules
from holdout.network.transport.codes import Code, read_code, version_code
from holdout_web.features.linking.panels import LinkingPanels
from holdout_web.features.linking.state import Linking
from holdout_web.i18n.refusals import word_refusal
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui.html import Node
from holdout_web.ui.page import panel
from holdout_web.ui.qr import qr_code


def deal_under_common_rules(linking: Linking, host: Host, arranged: Setup) -> None:
    """Every app has all the earlier rules, so the oldest one that takes part decides."""
    draft, t = linking.setup.draft, linking.t
    playing = {place.device for place in draft.places.values()} if draft else set[str]()
    older = {
        device: member.rules[arranged.game]
        for device, member in host.table.members.items()
        if (device in playing or member.screen) and member.lacks(arranged.game, arranged.rules)
    }
    if not older:
        host.begin_deal(arranged)
        return
    deal = partial(host.begin_deal, replace(arranged, rules=max(1, min(older.values()))))
    question = t("older-rules-question", names=_names(linking, older))
    linking.window.ask(question, deal, t("older-rules-deal"))


def must_update(linking: Linking) -> tuple[str, bool] | None:
    """What to say if some phone lacks the rules in question, and whether that is this phone.

    Those are the open match's, or the latest that any phone has of the game being set up.
    """
    host, guest, status, draft = linking.host, linking.guest, linking.status, linking.setup.shown
    has = {device: line.get("rules", {}) for device, line in status.people.items()}
    has[status.own_id] = own_rules()
    under_way = host.publisher.rules if host else guest.roster.rules if guest else {}
    if not (under_way or draft):
        return None
    game = next(iter(under_way)) if under_way else draft.game.id if draft else ""
    wanted = under_way.get(game) or max(each.get(game, 0) for each in has.values())
    lacking = [device for device, each in has.items() if each.get(game, wanted) < wanted]
    text = "rules-missing" if under_way else "rules-older"
    if status.own_id in lacking:
        return linking.t(f"{text}.own"), True
    return (linking.t(text, names=_names(linking, lacking)), False) if lacking else None


def other_version(t: Texts, name: str, *, newer: bool) -> str:
    """For a host, of a phone that cannot link to it."""
    return t("caller-is-newer" if newer else "caller-is-older", name=name)


def read_or_tell(linking: Linking, text: str) -> Code | None:
    """A phone that was looking for a code then shows one, so that the other is told as well."""
    try:
        return read_code(text)
    except Refusal as refusal:
        if refusal.code not in OTHER_VERSION or not linking.window.is_open(LinkingPanels.join):
            raise
        linking.window.open_alone(LinkingPanels.other_version, refusal=refusal.code)
        return None


def other_version_panel(linking: Linking, refusal: str) -> Node:
    t = linking.t
    return panel(
        t,
        t("other-version"),
        h.p(role="alert")[word_refusal(t, Refusal(refusal))],
        qr_code(t, version_code()),
        h.p(class_="muted")[t("other-version.show")],
    )


def _names(linking: Linking, devices: Iterable[str]) -> str:
    return linking.t.listed(linking.status.name_of(linking.t, device) for device in devices)
