"""A fight, a threat or a raid while it is being entered."""

from dataclasses import dataclass, field
from typing import Literal

from holdout.anarchy.paper.calculator import Combatant, FightSlip, RaidSlip
from holdout.anarchy.types.moves import Where

EntryKind = Literal["fight", "threat", "raid"]
EntrySide = Literal["attack", "defence"]


@dataclass
class SlipEntry:
    kind: EntryKind
    guard: int
    sides: dict[EntrySide, list[Combatant]] = field(
        default_factory=lambda: {"attack": [], "defence": []}
    )
    """A fighter whose dice are 0 has not thrown yet."""
    picking: EntrySide | None = "attack"
    """The side that the next person tapped will join."""
    shown: dict[EntrySide, int] = field(default_factory=lambda: {"attack": 0, "defence": 0})
    """On each side, the fighter whose keys are open."""
    where: Where = "person"
    home: str | None = None
    among_friends: bool = False
    after_threat: bool = False
    bank_dice: int = 0

    @property
    def fighters(self) -> list[Combatant]:
        return [*self.sides["attack"], *self.sides["defence"]]

    def slip(self) -> FightSlip | RaidSlip | None:
        """`None` until everyone has thrown."""
        attack, defence = self.sides["attack"], self.sides["defence"]
        thrown = bool(attack) and all(each["dice"] for each in self.fighters)
        if thrown and self.kind == "raid" and self.bank_dice:
            return {"kind": "raid", "attack": attack, "dice": self.bank_dice, "guard": self.guard}
        if not (thrown and defence):
            return None
        return {
            "kind": "fight",
            "attack": attack,
            "defence": defence,
            "where": self.where,
            "home": self.home,
            "among_friends": self.among_friends,
            "after_threat": self.after_threat,
        }
