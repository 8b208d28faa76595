"""A guest's station: it sends moves, keeps what it is told, and takes part in the deal."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from holdout.engine.errors import IllegalMove, Refusal
from holdout.engine.saves import find_game
from holdout.games import GAMES
from holdout.table.link.audit import Exhibit, exhibits
from holdout.table.link.circle import Membership
from holdout.table.link.codes import Code, write_code
from holdout.table.link.fair_deal import Stake, digest
from holdout.table.link.mesh import Mesh
from holdout.table.link.messages import check_sight
from holdout.table.link.patch import patched
from holdout.table.link.station import Link, Message, Wires
from holdout.table.link.succession import Succession
from holdout.table.link.vault import Copy
from holdout.table.post import Mirror
from holdout.table.table import Claim

_UNANSWERED_LIMIT = 8


@dataclass
class Visit:
    """One match, as a guest has it."""

    match: str
    game: str
    pack: dict[str, Any] | None
    mirror: Mirror = field(default_factory=Mirror)
    updates: int = 0
    shown: list[Exhibit] = field(default_factory=list)
    stake: Stake | None = None
    copy: Copy | None = None
    ending: dict[str, Any] | None = None
    """The host's `record` message."""


class Guest(Mesh):
    def __init__(self, wires: Wires, name: str, memberships: Mapping[str, Membership]) -> None:
        super().__init__(wires, name, memberships)
        self.game: str | None = None
        self.visit: Visit | None = None
        self.unanswered: dict[int, Message] = {}
        self.invitation: str | None = None
        """The host's code, for this phone to show to a newcomer."""
        self.succession = Succession(self)
        self._run = secrets.token_hex(6)
        self._moves = 0
        self._sight: Any = None
        self._stake: Stake | None = None

    def play(self, claims: Sequence[Claim], viewer: int | None) -> None:
        if not (self.connected and self.visit) or len(self.unanswered) >= _UNANSWERED_LIMIT:
            raise IllegalMove("host_is_away")
        self._moves += 1
        move = {"run": self._run, "number": self._moves, "match": self.visit.match}
        self.unanswered[self._moves] = move = move | {"claims": list(claims), "viewer": viewer}
        self.send(self.host_link, "move", **move)

    def look(self, seat: int | None) -> None:
        self.send(self.host_link, "look", seat=seat)

    def invite(self) -> None:
        self.invitation = None
        self.send(self.host_link, "invite")

    def pass_reply(self, answer: Code) -> None:
        if answer.is_offer:
            raise Refusal("code_is_an_offer")
        self.send(self.host_link, "reply", code=write_code(answer))

    def welcomed(self) -> None:
        self.succession.withdraw()
        self.succession.end()
        for move in self.unanswered.values():
            self.send(self.host_link, "move", **move)

    def opened(self, link: Link) -> None:
        self.succession.opened(link)

    def hear_peer(self, link: Link, message: Message) -> None:
        self.succession.hear(link, message)

    def tick(self) -> None:
        super().tick()
        self.succession.tick()

    def hear_host(self, message: Message) -> None:
        visit = self.visit
        match message["type"]:
            case "roster":
                self.game = message["game"]
            case "match":
                self._begin_visit(message)
            case "news" if visit:
                self._take_news(visit, message)
            case "verdict":
                if self.unanswered.pop(message["number"], None):
                    self.notices.append({"notice": "verdict", "refusal": _refusal(message)})
            case "invitation":
                self.invitation = message["code"]
            case "invitation_used":
                self.invitation = None
                self.notices.append({"notice": "invitation_used", "trouble": message["trouble"]})
            case "call_pledges" | "pledges":
                self._take_part_in_deal(message)
            case "record" if visit:
                visit.ending = visit.ending or message
            case "share" | "copy" if visit:
                self._keep_copy(visit, message)
            case "consent":
                pass  # Sent to this phone as a candidate, just before another became the host.
            case _:
                raise Refusal("bad_field", field="type", problem="not a host's message")

    def _begin_visit(self, message: Message) -> None:
        self._sight = None
        if not self.visit or self.visit.match != message["match"]:
            game, pack = find_game(GAMES, message["game"]), message["pack"]
            stake = self._stake if self._stake and self._stake.pledges else None
            self.visit = Visit(message["match"], game.id, pack and game.read_pack(pack))
            self.visit.stake = stake if stake and stake.round == message["round"] else None
            self._stake, self.unanswered = None, {}

    def _take_news(self, visit: Visit, message: Message) -> None:
        before, self._sight = self._sight or {}, check_sight(patched(self._sight, message["sight"]))
        visit.shown += exhibits(before, self._sight, message["stories"])
        visit.mirror.update(message | {"sight": self._sight}, self.now)
        visit.updates += 1

    def _take_part_in_deal(self, message: Message) -> None:
        stake, round_ = self._stake, message["round"]
        if message["type"] == "call_pledges":
            redeals = stake.redeals + bool(stake.pledges) if stake else 0
            stake = self._stake = Stake(round_, secrets.token_hex(32), redeals=redeals)
            self.send(self.host_link, "pledge", round=round_, pledge=digest(stake.secret))
        elif stake and stake.round == round_ and not stake.pledges:
            stake.pledges, stake.terms = message["pledges"], message["terms"]
            if digest(stake.secret) in stake.pledges:
                self.send(self.host_link, "reveal", round=round_, secret=stake.secret)

    def _keep_copy(self, visit: Visit, message: Message) -> None:
        copy = visit.copy
        if message["type"] == "share":
            if not copy or copy.epoch != message["epoch"]:
                parts = (message[key] for key in ("epoch", "share", "threshold", "holders"))
                visit.copy = Copy(*parts) if message["epoch"] else None
        elif copy and message["start"] <= len(copy.items):
            copy.edition, copy.items[message["start"] :] = message["edition"], message["items"]


def _refusal(verdict: Message) -> IllegalMove | None:
    code = verdict["code"]
    return IllegalMove(code, verdict["rule"], **verdict["details"]) if code else None
