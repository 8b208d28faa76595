"""The match that is being set up, and the group's own cards."""

import secrets
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

from holdout.engine.files.pack_findings import Findings
from holdout.engine.files.packs import PackFile
from holdout.engine.files.saves import find_game
from holdout.engine.game import Pack, Setup
from holdout.games import GAMES
from holdout.runner.match_runner import MatchRunner
from holdout_web.device.base import Feature
from holdout_web.device.settings import SETTINGS, Group, read_settings
from holdout_web.device.storage import Stored, StoredFolder
from holdout_web.features.play.state import Play
from holdout_web.features.setup.draft import Ballot, Draft, Lineup, RulesMotion
from holdout_web.features.setup.own_rules import may_be_moved


@dataclass(frozen=True)
class OfferedPack:
    """A file that has been read, and waits for the player to take it."""

    name: str
    file: PackFile
    spare: str | None = None
    """Its key, if it is one of the spare packs and no file."""


@dataclass(frozen=True)
class RefusedPack:
    name: str
    findings: Findings


@dataclass(frozen=True)
class SparePack:
    """One that a backup brought while another was in use, or that such a one has replaced."""

    game: str
    name: str
    pack: dict[str, Any]


PACKS = StoredFolder[Pack]("pack")
SPARE_PACKS = StoredFolder("spare_pack", SparePack)


class TableRequests(Protocol):
    """What setting up asks of the table that this phone is at. The linking feature answers."""

    def sit_out(self, device: str, *, out: bool) -> None:
        """Someone with a phone of their own is left out of the next match, or is in again."""

    def deal_together(self, arranged: Setup) -> None:
        """The match starts when the guests have added to the seed."""

    def propose(self, motion: RulesMotion) -> None:
        """A guest puts a change of the rules to the vote."""

    def vote(self, ballot: int, *, aye: bool) -> None:
        """A guest answers the vote of this number."""

    def lineup_of(self, runner: MatchRunner) -> Lineup:
        """The rows as a match has left them."""
        ...


@dataclass
class MatchSetup(Feature):
    play: Play
    requests: TableRequests = field(init=False)
    lend_rules: Callable[[Draft], None] = field(init=False)
    """A club's evening may give its own to a draft that is taken up."""
    draft: Draft | None = None
    packs: dict[str, Pack] = field(default_factory=dict)
    """By game."""
    spare_packs: dict[str, SparePack] = field(default_factory=dict)
    offered: OfferedPack | None = None
    refused: RefusedPack | None = None
    lineup: Lineup | None = None
    """While this phone hosts a linked table."""
    visited: Draft | None = None
    """The host's, while this phone waits in its lobby."""
    ballot: Ballot | None = None
    """The table's last vote, which outlasts the draft that it was called in."""

    @property
    def shown(self) -> Draft | None:
        """The one whose rules are on screen."""
        return self.visited if self.window.route == "lobby" else self.draft

    def load(self, stored: Stored) -> None:
        self.packs, self.spare_packs = stored.intact(PACKS), stored.intact(SPARE_PACKS)

    def absorb(self, stored: Stored) -> None:
        groups, theirs = self.device.settings.groups, read_settings(stored.get(SETTINGS)).groups
        for game in GAMES.keys() & theirs.keys():
            group = groups.setdefault(game, replace(theirs[game], own_rules=[], pack_name=""))
            group.options = group.options or theirs[game].options
            for wording in theirs[game].own_rules:
                if wording not in group.own_rules and may_be_moved(wording, group.own_rules):
                    group.own_rules.append(wording)
        for game, found in stored.intact(PACKS).items():
            pack, name = (
                find_game(GAMES, game).read_pack(found),
                theirs.get(game, Group()).pack_name,
            )
            if game in self.packs:
                self.keep_spare(SparePack(game, name, {**pack}))
            else:
                self.packs[game], groups.setdefault(game, Group()).pack_name = pack, name
                self.device.storage.put(PACKS.at(game), pack)
        for spare in stored.intact(SPARE_PACKS).values():
            self.keep_spare(
                replace(spare, pack={**find_game(GAMES, spare.game).read_pack(spare.pack)})
            )
        self.device.store_settings()

    def keep_spare(self, spare: SparePack) -> None:
        known = [self.packs.get(spare.game), *(each.pack for each in self.spare_packs.values())]
        if spare.pack not in known:
            self.spare_packs[key := secrets.token_hex(6)] = spare
            self.device.storage.put(SPARE_PACKS.at(key), spare)

    def take_up(self, game: str) -> Draft:
        """Begin a draft of this game, unless it is the one in hand."""
        if not (self.draft and self.draft.game.id == game):
            draft = Draft.recall(GAMES[game], self.device.settings.groups, self.packs.get(game))
            if self.lineup:
                draft.line_up(self.lineup)
            self.lend_rules(draft)
            return self.hold(draft)
        return self.draft

    def hold(self, draft: Draft) -> Draft:
        """Make it the one in hand, with the vote that the table had on its game."""
        ballot = self.lineup and self.ballot
        if ballot and ballot.game == draft.game.id:
            draft.ballot = ballot
        elif ballot and not ballot.over:
            ballot.hands, ballot.over = {}, True
            self.window.say(self.t("vote-withdrawn"))
        self.draft = draft
        return draft

    def forget_phone(self, device: str) -> None:
        """It has gone, so no game is set up with its players' names again."""
        lineup = self.lineup or Lineup("", [], [])
        theirs = [row for row, place in lineup.places.items() if place.device == device]
        names = [lineup.names[row] for row in theirs]
        for row in theirs:
            lineup.names[row] = ""
            del lineup.places[row]
        for group in self.device.settings.groups.values():
            rows = [
                row for row in zip(group.names, group.levels, strict=False) if row[0] not in names
            ]
            group.names, group.levels = [row[0] for row in rows], [row[1] for row in rows]
        self.device.store_settings()

    def keep_lineup(self, lineup: Lineup | None) -> None:
        """The rows of the table that this phone hosts, for its next match."""
        self.lineup = lineup

    def show_lobby(self, draft: Draft | None) -> None:
        self.visited = draft

    def leave_table(self) -> None:
        """The rows stay, as typed names with no phones."""
        self.lineup = self.visited = self.ballot = None
        if draft := self.draft:
            draft.places, draft.ballot, draft.edits = {}, None, draft.edits + 1

    def remember(self, draft: Draft) -> None:
        groups = self.device.settings.groups
        before = groups.pop(draft.game.id, None) or Group()
        groups[draft.game.id] = group = deepcopy(draft.group)
        if draft.dealt_as:  # Its rules are only lent.
            group.options, group.own_rules = before.options, before.own_rules
        self.device.store_settings()
