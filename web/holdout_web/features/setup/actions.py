"""Who plays, and the deal."""

import secrets

from holdout.engine.chance import fresh_seed
from holdout.engine.errors import Refusal
from holdout.engine.game import Setup
from holdout.engine.options import Options, fill_options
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
    draft.edits += 1
    setup.remember(draft)
    setup.device.effects.announce(f"{t('player-number', number=row + 1)}: {t('bot')}.")


def remove_player(setup: MatchSetup, row: int) -> None:
    if draft := setup.draft:
        name = draft.group.names[row].strip() or setup.t("player-number", number=row + 1)
        draft.remove(row)
        setup.remember(draft)
        setup.device.effects.announce(setup.t("player-removed", name=name))


def keep_typed(setup: MatchSetup, value: str) -> None:
    """Like any tap, this one has brought every field's value to the draft."""
    if setup.draft:
        setup.remember(setup.draft)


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
    """Back to the names, with this match's players, rules and cards in place."""
    if not (hosting := setup.play.hosting):
        return
    record, holders = hosting.table.record, hosting.table.seating.holders
    draft = Draft.recall(record.game, setup.device.settings.groups, record.setup.pack)
    draft.group.options, draft.group.pins = _chosen_options(record), hosting.table.seating.pins
    rows = len(draft.group.names)
    draft.group.names = (record.state.names + [""] * rows)[:rows]
    draft.group.levels = ([holder.bot or "" for holder in holders] + [""] * rows)[:rows]
    draft.devices = {row: h.device for row, h in enumerate(holders) if h.device != hosting.device}
    setup.play.leave()
    if host := setup.device.connection.host:
        host.seat(None)
    setup.draft = draft
    setup.window.go(f"new/{record.game.id}")


def _chosen_options(record: Record) -> Options:
    """Those that differ from what a table of this size gets by itself."""
    game, setup = record.game, record.setup
    usual = game.settle_options(fill_options(game.options, {}), len(setup.players))
    return {name: value for name, value in setup.options.items() if value != usual[name]}


def _arrange(setup: MatchSetup, draft: Draft) -> Setup | None:
    """`None` if there is a problem, which the names screen then shows."""
    try:
        names, pack = draft.players(setup.t), draft.pack
        arranged = arrange(draft.game, names, draft.group.options, fresh_seed(), None, pack)
    except Refusal as refusal:
        draft.problem = refusal
        setup.window.go(f"new/{draft.game.id}")
        return None
    draft.problem = None
    setup.remember(draft)
    return arranged
