"""The public interface. `docs/api.md` is its manual."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from holdout.engine.bots.advice import advise
from holdout.engine.chance import fresh_seed
from holdout.engine.errors import Refusal
from holdout.engine.files.packs import fill_pack, read_pack_file
from holdout.engine.files.saves import find_game, read_save, write_save
from holdout.engine.game import Game, Pack
from holdout.engine.plain import to_plain
from holdout.engine.record import Record, arrange
from holdout.engine.talk import speaking
from holdout.games import GAMES


class Match:
    """One game being played. Make one with `new_match` or `load_match`. Seats count from 0.

    It serves every game, so here alone a game's typed dicts are handed out as loose ones.
    """

    def __init__(self, record: Record) -> None:
        self._record = record
        self._game = record.game

    def waiting_on(self) -> list[int]:
        """The seats whose move the game needs. For whoever runs the match, not for players."""
        return self._game.waiting_on(self._record.state)

    def legal(self, seat: int | None) -> list[dict[str, Any]]:
        """The seat's moves, or for `None` the whole table's.

        For a seat that is waited on there is at least one, and the first moves the game forward.
        """
        moves: Any = self._game.legal(self._record.state, self._record.check_seat(seat))
        return moves

    def play(self, seat: int | None, move: Mapping[str, Any]) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        self._record.play(seat, move)

    def talk(self, seat: int) -> list[dict[str, Any]]:
        """What the seat could answer, ask, promise or threaten now. `play` takes these too."""
        view, subjects = self._record.view(seat), self._record.subjects
        return to_plain(speaking.listed(subjects, view, seat)) if subjects else []

    def bot_move(self, seat: int, level: str | None = None) -> dict[str, Any] | None:
        """What such a bot would do with the seat's view and story, or `None` if it would wait."""
        record = self._record
        view, pack = record.view(seat), record.setup.pack
        decision = advise(self._game, pack, view, record.story(seat), record.state.now, level)
        return to_plain(decision.move) if decision else None

    def view(self, seat: int | None) -> dict[str, Any]:
        """All that the seat may know. `None` gives the public table."""
        view: Any = self._record.view(seat)
        return view

    def log(self, seat: int | None) -> list[dict[str, Any]]:
        """The events so far, as the seat was told them."""
        return to_plain(self._record.story(self._record.check_seat(seat)))

    def result(self) -> dict[str, Any] | None:
        """`None` until the end; then `"winners"` and a dict for each of the `"seats"`."""
        result: Any = self._game.result(self._record.state)
        return result

    def advance(self, milliseconds: int) -> None:
        """Let time pass. Every deadline on the way takes effect, in order."""
        self._record.advance(milliseconds)

    def next_deadline(self) -> int | None:
        """The milliseconds from now until something happens by itself, or `None`."""
        return self._record.next_deadline()

    def save(self) -> str:
        """The match with its secrets, as JSON text for `load_match`. Whispers are left out."""
        return write_save(self._record)


def new_match(
    game: str,
    players: Sequence[str],
    seed: str | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    position: dict[str, Any] | None = None,
    pack: dict[str, Any] | str | bytes | None = None,
) -> Match:
    """Deal. A bad game, name, player count, option, position or pack is a `ValueError`."""
    rules = find_game(GAMES, game)
    cards = None if pack is None else _cards(rules, pack)
    seed = fresh_seed() if seed is None else seed
    setup = arrange(rules, players, {} if options is None else options, seed, position, cards)
    return Match(Record(rules, setup))


def _cards(game: Game, pack: object) -> Pack:
    if isinstance(pack, str | bytes):
        return read_pack_file(game, pack)
    with suppress(Refusal):
        return game.read_pack(pack)  # Whole as it is: even an optional list is not filled in.
    return game.read_pack(fill_pack(game, pack))


def load_match(save: str | bytes) -> Match:
    """Reopen what `Match.save` wrote. A bad save is a `ValueError`."""
    return Match(read_save(save, GAMES))
