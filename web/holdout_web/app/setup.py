"""Before the deal: who plays, and the vote on the rules."""

import secrets
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from holdout.engine.chance import fresh_seed
from holdout.engine.errors import Refusal
from holdout.engine.game import Game, Setup
from holdout.engine.names import check_name
from holdout.engine.options import fill_options
from holdout.engine.record import Record, arrange
from holdout.games import GAMES
from holdout.table.link.circle import Circle
from holdout.table.seating import Holder, Seating
from holdout.table.table import Table
from holdout_web.app import library
from holdout_web.app.phone import Event, Phone, on
from holdout_web.app.settings import Group
from holdout_web.i18n.wording import Texts


@dataclass
class Draft:
    """A match being set up. `group` has a row for every seat that the game could have."""

    game: Game
    group: Group
    problem: Refusal | None = None
    devices: dict[int, str] = field(default_factory=dict)
    """The rows that are played on other phones."""
    seats: list[tuple[int, str]] = field(default_factory=list)
    """Once Deal is tapped: each seat's row and level."""
    bots_added: int = 0

    @classmethod
    def recall(cls, phone: Phone, game_id: str) -> "Draft":
        """As this game was last set up; else the people who played last, at the defaults."""
        game, groups = GAMES[game_id], phone.settings.groups
        group = deepcopy(groups.get(game_id) or Group())
        if game_id not in groups and groups:
            last = list(groups.values())[-1]
            group.names = [
                n for n, level in zip(last.names, last.levels, strict=False) if not level
            ]
        rows = game.player_counts[-1]
        group.names = (group.names + [""] * rows)[:rows]
        group.levels = [lv if lv in game.bot_levels else "" for lv in group.levels + [""] * rows]
        del group.levels[rows:]
        allowed = {option.name: option.allows for option in game.options}
        group.options = {k: v for k, v in group.options.items() if k in allowed and allowed[k](v)}
        return cls(game, group)

    def read(self, fields: Mapping[str, Any]) -> None:
        group = self.group
        for row in range(len(group.names)):
            group.names[row] = fields.get(f"name-{row}", group.names[row])
            group.levels[row] = fields.get(f"level-{row}", group.levels[row])

    def place(self, row: int, name: str, device: str) -> None:
        self.group.names[row] = self.group.names[row] or name
        self.group.levels[row], self.devices[row] = "", device

    def filled(self) -> list[int]:
        return [row for row, name in enumerate(self.group.names) if name or self.group.levels[row]]

    def voters(self) -> list[str]:
        return [self.group.names[row] for row in self.filled() if not self.group.levels[row]]

    def values(self) -> dict[str, Any]:
        return fill_options(self.game.options, self.group.options)

    def preset(self) -> str | None:
        """The preset whose rulings are in force, whatever else has been switched on."""
        presets, values = self.game.presets, self.values()
        rulings = {name for options in presets.values() for name in options}
        for name, options in presets.items():
            wanted = fill_options(self.game.options, options)
            if all(values[ruling] == wanted[ruling] for ruling in rulings):
                return name
        return None

    def players(self, t: Texts) -> list[str]:
        """Each seat's name. A refusal's `place` is the row on the screen."""
        rows, names, levels = self.filled(), self.group.names, self.group.levels
        least = self.game.player_counts[0]
        if len(rows) < least:
            empty = next(row for row in range(least) if row not in rows)
            raise Refusal("too_few_players", place=empty + 1, least=least)
        typed = {name.strip().casefold() for name in names}
        spare = (name for name in t("bot-names").split(", ") if name.casefold() not in typed)
        checked: list[str] = []
        for row in rows:
            name = names[row].strip() or (next(spare) if levels[row] else "")
            checked.append(check_name(name, checked, row + 1))
        self.seats = [(row, levels[row]) for row in rows]
        return checked


def arrange_draft(phone: Phone, draft: Draft) -> Setup | None:
    """The setup; or `None`, with the problem shown on the names screen."""
    try:
        names, pack = draft.players(phone.t), phone.packs.get(draft.game.id)
        setup = arrange(draft.game, names, draft.group.options, fresh_seed(), None, pack)
    except Refusal as refusal:
        draft.problem = refusal
        phone.go(f"new/{draft.game.id}")
        return None
    draft.problem = None
    remember(phone, draft)
    return setup


def remember(phone: Phone, draft: Draft) -> None:
    phone.settings.groups.pop(draft.game.id, None)
    phone.settings.groups[draft.game.id] = deepcopy(draft.group)
    phone.store_settings()


@on("add_bot")
def add_bot(phone: Phone, event: Event) -> None:
    """In the first empty row. The top one is for whoever holds the phone, named or not."""
    if not (draft := phone.draft):
        return
    group, t = draft.group, phone.t
    if 0 not in draft.filled():
        group.names[0] = t("player-number", number=1)
    row = next((row for row in range(len(group.names)) if row not in draft.filled()), None)
    if row is None:
        phone.say(t("no-room-for-a-bot"))
        return
    group.levels[row], draft.problem = draft.game.default_bot, None
    draft.bots_added += 1
    phone.announce(f"{t('player-number', number=row + 1)}: {t('bot')}.")


@on("deal")
def deal(phone: Phone, event: Event) -> None:
    draft, host = phone.draft, phone.host
    if not (draft and (setup := arrange_draft(phone, draft))):
        return
    record = Record(draft.game, setup)
    if host is None:
        library.begin_match(phone, lay_table(draft, record, Circle.around(secrets.token_hex(4))))
    elif not host.dealing:
        host.begin_deal(setup)  # The match starts when the guests have added to the seed.


def lay_table(draft: Draft, record: Record, circle: Circle) -> Table:
    devices = {row: device for row, device in draft.devices.items() if device in circle.members}
    holders = [Holder(devices.get(row, circle.host), level or None) for row, level in draft.seats]
    return Table(record, Seating(circle.host, holders, draft.group.pins))


@on("rematch")
def rematch(phone: Phone, event: Event) -> None:
    """Back to the names, with this match's players and rules in place."""
    if not (hosting := phone.hosting):
        return
    record, holders = hosting.table.record, hosting.table.seating.holders
    draft = Draft.recall(phone, record.game.id)
    rows = len(draft.group.names)
    draft.group.names = (record.state.names + [""] * rows)[:rows]
    draft.group.levels = ([holder.bot or "" for holder in holders] + [""] * rows)[:rows]
    draft.devices = {row: h.device for row, h in enumerate(holders) if h.device != hosting.device}
    library.leave_match(phone)
    if phone.host:
        phone.host.seat("", None)
    phone.draft = draft
    phone.go(f"new/{record.game.id}")


@on("propose")
def propose(phone: Phone, event: Event) -> None:
    """L-05: anyone proposes, and a majority decides. `change` maps options to new values."""
    if not (draft := phone.draft):
        return
    phone.close("choose")
    if draft.group.organiser_decides or len(draft.voters()) < 2:
        _adopt(phone, draft, event["change"])
    else:
        phone.ui["ayes"] = []
        phone.open("vote", change=event["change"], preset=event.get("preset"))


@on("count_votes")
def count_votes(phone: Phone, event: Event) -> None:
    if not (draft := phone.draft):
        return
    phone.close("vote")
    ayes, voters = event["ayes"], len(draft.voters())
    if carried := 2 * ayes > voters:
        _adopt(phone, draft, event["change"])
    phone.say(phone.t("vote-carried" if carried else "vote-lost", ayes=ayes, noes=voters - ayes))


@on("custom")
def change_custom(phone: Phone, event: Event) -> None:
    """A habit of the group that is no rule of the game: PINs, or skipping the vote."""
    if phone.draft:
        setattr(phone.draft.group, event["name"], event["value"])
        remember(phone, phone.draft)


def _adopt(phone: Phone, draft: Draft, change: Mapping[str, Any]) -> None:
    defaults = fill_options(draft.game.options, {})
    values = fill_options(draft.game.options, draft.group.options | dict(change))
    draft.group.options = {name: value for name, value in values.items() if value != defaults[name]}
    draft.problem = None
    remember(phone, draft)
