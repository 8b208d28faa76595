"""A match before its deal: the rows of names, and the options."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field

from holdout.engine.errors import Refusal
from holdout.engine.game import Game, Pack
from holdout.engine.names import check_name, likeness
from holdout.engine.options import Options, fill_options
from holdout.table.link.circle import Circle
from holdout.table.seating import Holder, Seating
from holdout_web.device.settings import Group
from holdout_web.i18n.wording import Texts


@dataclass
class Draft:
    """`group` has a row for every seat that the game could have."""

    game: Game
    group: Group
    pack: Pack | None
    """The cards to deal, if not the built-in ones."""
    problem: Refusal | None = None
    devices: dict[int, str] = field(default_factory=dict)
    """The rows that are played on other phones."""
    seats: list[tuple[int, str]] = field(default_factory=list)
    """Once Deal is tapped: each seat's row and level."""
    edits: int = 0
    """Goes up when the app, not the player, changes what the rows hold."""

    @classmethod
    def recall(cls, game: Game, groups: Mapping[str, Group], pack: Pack | None) -> "Draft":
        """As this game was last set up; else the people who played last, at the defaults."""
        group = deepcopy(groups.get(game.id) or Group())
        if game.id not in groups and groups:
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
        return cls(game, group, pack)

    def read(self, fields: Mapping[str, str]) -> None:
        group = self.group
        for row in range(len(group.names)):
            group.names[row] = fields.get(f"name-{row}", group.names[row])
            group.levels[row] = fields.get(f"level-{row}", group.levels[row])

    def place(self, row: int, name: str, device: str) -> None:
        self.group.names[row] = self.group.names[row].strip() or name
        self.group.levels[row], self.devices[row] = "", device

    def remove(self, row: int) -> None:
        """Those below move up, with their phones."""
        for column in (self.group.names, self.group.levels):
            column[row:] = [*column[row + 1 :], ""]
        self.devices = {r - (r > row): device for r, device in self.devices.items() if r != row}
        self.problem, self.edits = None, self.edits + 1

    def filled(self) -> list[int]:
        group = self.group
        return [row for row, name in enumerate(group.names) if name.strip() or group.levels[row]]

    def voters(self) -> list[str]:
        return [self.group.names[row] for row in self.filled() if not self.group.levels[row]]

    def values(self) -> Options:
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
        typed = {likeness(name) for name in names}
        spare = (name for name in t("bot-names").split(", ") if likeness(name) not in typed)
        checked: list[str] = []
        for row in rows:
            name = names[row].strip() or (next(spare) if levels[row] else "")
            checked.append(check_name(name, checked, row + 1))
        self.seats = [(row, levels[row]) for row in rows]
        return checked

    def seating(self, circle: Circle) -> Seating:
        devices = {row: device for row, device in self.devices.items() if device in circle.members}
        holders = (
            Holder(devices.get(row, circle.host), level or None) for row, level in self.seats
        )
        return Seating(circle.host, tuple(holders), self.group.pins)
