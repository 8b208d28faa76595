"""A guest's station: it sends moves, keeps what it is told, and takes part in the deal."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from holdout.engine.errors import IllegalMove, Refusal, bad_field
from holdout.engine.game import Pack
from holdout.engine.options import fill_options
from holdout.engine.saves import find_game
from holdout.games import GAMES
from holdout.table.link.audit import NEW_HOST, Exhibit, exhibits
from holdout.table.link.circle import Membership
from holdout.table.link.codes import Code, write_code
from holdout.table.link.fair_deal import Stake, digest
from holdout.table.link.link import Link
from holdout.table.link.mesh import Mesh
from holdout.table.link.messages import (
    CallPledges,
    CopyItems,
    Ending,
    Lobby,
    MatchBegins,
    Message,
    NewsPatch,
    OpenedElsewhere,
    PermissionRequest,
    Person,
    Pledges,
    Proposal,
    Request,
    SealedWhisper,
    Share,
    Tap,
    Verdict,
    Vote,
    WhisperKey,
    check_device_view,
)
from holdout.table.link.notices import Answered, InvitationUsed, Whispered
from holdout.table.link.patch import patched
from holdout.table.link.station import Wires
from holdout.table.link.succession import Succession
from holdout.table.link.vault import Copy
from holdout.table.news import DeviceView, Mirror, News
from holdout.table.table import Claim


@dataclass
class Visit:
    """One match, as a guest has it."""

    match: str
    identity: str
    game: str
    pack: Pack | None
    mirror: Mirror = field(default_factory=Mirror)
    updates: int = 0
    in_hand: int | None = None
    """The seat that the host has agreed to show, until this phone is put down."""
    shown: list[Exhibit] = field(default_factory=list)
    stake: Stake | None = None
    copy: Copy | None = None
    ending: Ending | None = None


class Guest(Mesh):
    def __init__(self, wires: Wires, person: Person, known: Mapping[str, Membership]) -> None:
        super().__init__(wires, person, known)
        self.lobby: Lobby | None = None
        self.match: str | None = None
        """The one that the host has open."""
        self.visit: Visit | None = None
        self.unanswered: dict[int, Tap] = {}
        self.invitation: str | None = None
        """The host's code, for this phone to show to a newcomer."""
        self.request: PermissionRequest | None = None
        """What the host is asking this phone's player to allow."""
        self._declared: dict[str, OpenedElsewhere | WhisperKey] = {}
        self.succession = Succession(self, lambda: self.visit and self.visit.copy)
        self._run = secrets.token_hex(6)
        self._moves = self._looks = 0
        self._unseen: set[int] = set()
        """The numbers of moves that the phone made by itself."""
        self._wanted: int | None = None
        self._shown: DeviceView | None = None
        self._stake: Stake | None = None

    @property
    def sending(self) -> bool:
        """A move of the player's is on its way."""
        return bool(self.unanswered.keys() - self._unseen)

    def play(
        self,
        claims: Sequence[Claim],
        viewer: int | None,
        pin: str | None = None,
        *,
        unseen: bool = False,
    ) -> None:
        """One at a time. Nobody is told what comes of an `unseen` one, nor waits for it."""
        if self.unanswered if unseen else self.sending:
            raise IllegalMove("move_is_on_its_way")
        if not (self.connected and self.visit):
            raise IllegalMove("host_is_away")
        self._moves += 1
        self._unseen = {*(self._unseen & self.unanswered.keys()), *[self._moves] * unseen}
        self.unanswered[self._moves] = {
            "type": "move",
            "run": self._run,
            "number": self._moves,
            "match": self.visit.match,
            "claims": list(claims),
            "viewer": viewer,
            "pin": pin,
        }
        self.send(self.host_link, self.unanswered[self._moves])

    def look(self, seat: int | None, pin: str | None = None) -> None:
        """Cards hide at once, and show only when the host has answered."""
        if seat is not None and not self.connected:
            raise IllegalMove("host_is_away")
        if self.visit:
            self.visit.in_hand = None
        self._looks, self._wanted = self._looks + 1, seat
        self.send(self.host_link, {"type": "look", "number": self._looks, "seat": seat, "pin": pin})

    def ask(self, message: Request | Proposal | Vote) -> None:
        if not self.connected:
            raise Refusal("host_is_away")
        self.send(self.host_link, message)

    def answer_request(self, *, granted: bool) -> None:
        request, self.request = self.request, None
        if request and request["id"]:
            self.send(
                self.host_link, {"type": "permission", "id": request["id"], "granted": granted}
            )

    def declare(self, message: OpenedElsewhere | WhisperKey) -> None:
        """Send this once over each link to a host, and again whenever it changes."""
        if self._declared.get(message["type"]) != message:
            self._declared[message["type"]] = message
            self.send(self.host_link, message)

    def pass_whisper(self, message: SealedWhisper) -> None:
        self.send(self.host_link, message)

    def invite(self) -> None:
        self.invitation = None
        self.send(self.host_link, {"type": "invite"})

    def pass_reply(self, answer: Code) -> None:
        if answer.is_offer:
            raise Refusal("code_is_an_offer")
        self.send(self.host_link, {"type": "reply", "code": write_code(answer)})

    def welcomed(self, *, new_host: bool, new_table: bool) -> None:
        self.request, self._declared = None, {}
        if new_table:
            self.visit, self.unanswered = None, {}
        if new_host and self.visit:
            self.visit.shown.append(NEW_HOST)
        for tap in self.unanswered.values():
            self.send(self.host_link, tap)

    def opened(self, link: Link) -> None:
        super().opened(link)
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
                self.roster, self.match = message["members"], message["match"]
                self.lobby = message["lobby"] and _checked(message["lobby"])
            case "match":
                self._begin_visit(message)
            case "news" if visit:
                self._take_news(visit, message)
            case "verdict":
                number = message["number"]
                if self.unanswered.pop(number, None) and number not in self._unseen:
                    self.notices.append(Answered(_refusal(message)))
            case "looked" if visit:
                if message["code"]:
                    self.notices.append(Answered(IllegalMove(message["code"])))
                elif message["number"] == self._looks:
                    visit.in_hand, visit.updates = self._wanted, visit.updates + 1
            case "permission_request":
                self.request = message if message["id"] else None
            case "whisper":
                self.notices.append(Whispered(message))
            case "consent" | "looked" | "superseded":
                pass  # For a match that is over, or from before a change of host.
            case "invitation":
                self.invitation = message["code"]
            case "invitation_used":
                self.invitation = None
                self.notices.append(InvitationUsed(message["trouble"]))
            case "call_pledges" | "pledges":
                self._take_part_in_deal(message)
            case "record" if visit:
                visit.ending = visit.ending or message
            case "share" | "copy" if visit:
                self._keep_copy(visit, message)
            case _:
                raise bad_field("type", "not_from_host")

    def _begin_visit(self, message: MatchBegins) -> None:
        self._shown = None
        if not self.visit or self.visit.match != message["match"]:
            game, pack = find_game(GAMES, message["game"]), message["pack"]
            stake = self._stake if self._stake and self._stake.pledges else None
            self.visit = Visit(
                message["match"], message["identity"], game.id, pack and game.read_pack(pack)
            )
            self.visit.stake = stake if stake and stake.round == message["round"] else None
            self._stake, self.unanswered = None, {}

    def _take_news(self, visit: Visit, message: NewsPatch) -> None:
        shown = check_device_view(patched(self._shown, message["sight"]))
        news = News(shown, message["stories"], message["now"])
        visit.shown += exhibits(self._shown, news, visit.mirror)
        self._shown = shown
        visit.mirror.update(news, self.now)
        visit.updates += 1

    def _take_part_in_deal(self, message: CallPledges | Pledges) -> None:
        stake, round_ = self._stake, message["round"]
        if message["type"] == "call_pledges":
            if not (stake and stake.round == round_):
                redeals = stake.redeals + bool(stake.pledges) if stake else 0
                stake = self._stake = Stake(round_, secrets.token_hex(32), redeals=redeals)
            self.send(
                self.host_link, {"type": "pledge", "round": round_, "pledge": digest(stake.secret)}
            )
        elif stake and stake.round == round_:
            if not stake.pledges:
                stake.pledges, stake.terms = message["pledges"], message["terms"]
            if digest(stake.secret) in stake.pledges:
                self.send(
                    self.host_link, {"type": "reveal", "round": round_, "secret": stake.secret}
                )

    def _keep_copy(self, visit: Visit, message: Share | CopyItems) -> None:
        copy = visit.copy
        if message["type"] == "share":
            if not (epoch := message["epoch"]):
                visit.copy = None
            elif not copy or copy.epoch != epoch:
                visit.copy = Copy(epoch, message["share"], message["threshold"], message["holders"])
        elif copy and message["start"] <= len(copy.items):
            copy.edition, copy.items[message["start"] :] = message["edition"], message["items"]


def _checked(lobby: Lobby) -> Lobby:
    game, motion = find_game(GAMES, lobby["game"]), lobby["motion"]
    fill_options(game.options, lobby["options"])
    fill_options(game.options, motion["change"] if motion else {})
    if len(lobby["rows"]) > game.player_counts[-1]:
        raise bad_field("rows", "too_many", most=game.player_counts[-1])
    if any(row["level"] not in ("", *game.bot_levels) for row in lobby["rows"]):
        raise bad_field("level", "unknown_level")
    if motion and motion["preset"] not in (None, *game.presets):
        raise bad_field("preset", "unknown_kind")
    return lobby


def _refusal(verdict: Verdict) -> IllegalMove | None:
    code = verdict["code"]
    return IllegalMove(code, verdict["rule"], **verdict["details"]) if code else None
