"""Phones whose app is today's, but for the version of its rules or of its protocol."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from drivers.headless_phone import Json
from drivers.network import NetworkedPhone
from holdout.games import GAMES
from holdout.network import messages
from holdout.network.membership import admission, uplink
from holdout.network.transport import codes


class OtherVersion(NetworkedPhone):
    """Both differences are 0 once it has been updated."""

    def __init__(self, language: str = "en", *, rules: int = 0, protocol: int = 0) -> None:
        self.rules_by, self.protocol_by = rules, protocol
        super().__init__(language)

    def _exchange(self, event: Json) -> None:
        with self._as_it_is():
            super()._exchange(event)

    @contextmanager
    def _as_it_is(self) -> Iterator[None]:
        protocol = messages.PROTOCOL + self.protocol_by
        with ExitStack() as patches:
            for game in GAMES.values() if self.rules_by else ():
                rules = game.rules_version + self.rules_by
                patches.enter_context(patch.object(type(game), "rules_version", rules))
            for module in (messages, admission, uplink, codes) if self.protocol_by else ():
                patches.enter_context(patch.object(module, "PROTOCOL", protocol))
            yield
