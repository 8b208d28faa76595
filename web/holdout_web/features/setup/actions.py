"""Who plays, and the deal."""

import secrets

from holdout.engine.chance import fresh_seed
from holdout.engine.errors import Refusal
from holdout.engine.game import Setup
from holdout.engine.options import Options, fill_options
from holdout.engine.record import Record, arrange
from holdout.runner.match_runner import MatchRunner, fresh_match_id
from holdout_web.features.setup.draft import Draft
from holdout_web.features.setup.state import MatchSetup


def add_bot(setup: MatchSetup) -> None:
    """In the first empty row. The top one is for whoever holds the phone, named or not."""
    if not (draft := setup.draft):
        return
    group, t = draft.group, setup.t
    if 0 not in draft.filled() and not draft.places:
        group.names[0] = t("player-number", number=1)
    row = next((row for row in range(len(group.names)) if row not in draft.filled()), None)
    if row is None:
        setup.window.say(t("no-room-for-a-bot"))
        return
    draft.vacate(row)
    group.levels[row], draft.problem = draft.game.bots.one_more(group.levels), None
    draft.edits += 1
    setup.remember(draft)
    setup.device.effects.announce(f"{t('player-number', number=row + 1)}: {t('bot')}.")


def remove_player(setup: MatchSetup, row: int, device: str | None = None) -> None:
    """Someone with a phone of their own stays at the table, and sits this match out."""
    if (draft := setup.draft) and draft.owner(row) == device:
        if device:
            setup.requests.sit_out(device, out=True)
        name = draft.group.names[row].strip() or setup.t("player-number", number=row + 1)
        draft.remove(row)
        setup.remember(draft)
        setup.device.effects.announce(setup.t("player-removed", name=name))


def sit_in(setup: MatchSetup, device: str) -> None:
    if draft := setup.draft:
        setup.requests.sit_out(device, out=False)
        if len(draft.voters()) == len(draft.group.names):
            setup.window.say(setup.t("no-room-for-a-bot"))


def move_player(setup: MatchSetup, row: int, to: int) -> None:
    if draft := setup.draft:
        draft.swap(row, to)
        setup.remember(draft)
        name = draft.group.names[to].strip() or setup.t("bot")
        setup.device.effects.announce(f"{setup.t('player-number', number=to + 1)}: {name}.")


def keep_typed(setup: MatchSetup, value: str) -> None:
    """Like any tap, this one has brought every field's value to the draft."""
    if setup.draft:
        setup.remember(setup.draft)


def deal(setup: MatchSetup) -> None:
    draft = setup.draft
    if not (draft and (arranged := _arrange(setup, draft))):
        return
    record = Record(draft.game, arranged)
    if setup.device.table_status.part == "host":
        setup.requests.deal_together(arranged)
    else:
        start_match(setup, draft, record, secrets.token_hex(4))


def start_match(setup: MatchSetup, draft: Draft, record: Record, host: str) -> MatchRunner:
    runner = MatchRunner(record, draft.seating(host), fresh_match_id())
    setup.draft = None
    setup.play.begin(runner)
    return runner


def rematch(setup: MatchSetup) -> None:
    """Back to the names, with this match's players, rules and cards in place."""
    if not (hosted := setup.play.hosted):
        return
    record = hosted.runner.record
    draft = Draft.recall(record.game, setup.device.settings.groups, record.setup.pack)
    draft.group.options, draft.group.pins = _chosen_options(record), hosted.runner.seating.pins
    draft.line_up(setup.requests.lineup_of(hosted.runner))
    setup.play.leave()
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
