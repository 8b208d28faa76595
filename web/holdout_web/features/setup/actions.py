"""Who plays, and the deal."""

import secrets

from holdout.engine.chance import fresh_seed
from holdout.engine.errors import Refusal
from holdout.engine.game import Setup
from holdout.engine.record import Record, arrange
from holdout.table.link.circle import Circle
from holdout.table.table import Table, fresh_match_id
from holdout_web.features.setup.draft import Draft
from holdout_web.features.setup.state import MatchSetup


def add_bot(setup: MatchSetup) -> None:
    """In the first empty row. The top one is for whoever holds the phone, named or not."""
    if not (draft := setup.draft):
        return
    group, t = draft.group, setup.t
    if 0 not in draft.filled():
        group.names[0] = t("player-number", number=1)
    row = next((row for row in range(len(group.names)) if row not in draft.filled()), None)
    if row is None:
        setup.window.say(t("no-room-for-a-bot"))
        return
    group.levels[row], draft.problem = draft.game.default_bot, None
    draft.bots_added += 1
    setup.device.effects.announce(f"{t('player-number', number=row + 1)}: {t('bot')}.")


def deal(setup: MatchSetup) -> None:
    draft, host = setup.draft, setup.device.connection.host
    if not (draft and (arranged := _arrange(setup, draft))):
        return
    record = Record(draft.game, arranged)
    if host is None:
        start_match(setup, draft, record, Circle.around(secrets.token_hex(4)))
    elif not host.dealing:
        host.begin_deal(arranged)  # The match starts when the guests have added to the seed.


def start_match(setup: MatchSetup, draft: Draft, record: Record, circle: Circle) -> Table:
    table = Table(record, draft.seating(circle), fresh_match_id())
    setup.draft = None
    setup.play.begin(table)
    return table


def rematch(setup: MatchSetup) -> None:
    """Back to the names, with this match's players and rules in place."""
    if not (hosting := setup.play.hosting):
        return
    record, holders = hosting.table.record, hosting.table.seating.holders
    draft = Draft.recall(record.game, setup.device.settings.groups)
    rows = len(draft.group.names)
    draft.group.names = (record.state.names + [""] * rows)[:rows]
    draft.group.levels = ([holder.bot or "" for holder in holders] + [""] * rows)[:rows]
    draft.devices = {row: h.device for row, h in enumerate(holders) if h.device != hosting.device}
    setup.play.leave()
    if host := setup.device.connection.host:
        host.seat(None)
    setup.draft = draft
    setup.window.go(f"new/{record.game.id}")


def _arrange(setup: MatchSetup, draft: Draft) -> Setup | None:
    """`None` if there is a problem, which the names screen then shows."""
    try:
        names, pack = draft.players(setup.t), setup.packs.get(draft.game.id)
        arranged = arrange(draft.game, names, draft.group.options, fresh_seed(), None, pack)
    except Refusal as refusal:
        draft.problem = refusal
        setup.window.go(f"new/{draft.game.id}")
        return None
    draft.problem = None
    setup.remember(draft)
    return arranged
