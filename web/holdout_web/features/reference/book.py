"""One game's rule book under one set of options, and what it says to a question."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from holdout.engine.game import Pack
from holdout_web.games import SCREENS
from holdout_web.i18n.wording import answer_texts, texts
from holdout_web.ui.screen import ReferenceEntry

if TYPE_CHECKING:
    from holdout_web.features.reference.asking import Asker, BookReply


LONGEST_QUESTION = 300


class InForce(NamedTuple):
    """What a table plays by. With no options, the book is for any table."""

    options: Mapping[str, object] | None = None
    pack: Pack | None = None
    rules: int | None = None
    own_rules: tuple[str, ...] = ()
    """Those that the players have put in their own words."""


@dataclass(frozen=True)
class Book:
    """Each part is made when it is first wanted."""

    game: str
    language: str
    in_force: InForce

    @cached_property
    def entries(self) -> dict[str, ReferenceEntry]:
        t, (options, pack, rules, own_rules) = texts(self.language), self.in_force
        own = (
            ReferenceEntry(
                id=f"own-{number}", section=t("own-rules"), title=rule, text=t("answer-own-rule")
            )
            for number, rule in enumerate(own_rules)
        )
        return {
            each.id: each for each in (*own, *SCREENS[self.game].entries(t, options, pack, rules))
        }

    @cached_property
    def answers(self) -> dict[str, ReferenceEntry]:
        options, pack, rules, _ = self.in_force
        found = SCREENS[self.game].answers(texts(self.language), options, pack, rules)
        return {answer.id: answer for answer in found}

    def ask(self, question: str) -> "BookReply":
        """A question in the other language is understood too, and answered in this one."""
        from holdout_web.features.reference.words import language_of

        reply = self._asker.ask(question)
        if reply.sure or language_of(question) == self.language:
            return reply
        if sum(map(str.isalpha, question)) < 3 or not (foreign := self._other.ask(question)).found:
            return reply
        ours = self.entries | self.answers
        return foreign._replace(found=[ours[entry.id] for entry in foreign.found])

    def caveat(self, entry: ReferenceEntry) -> str:
        """That it does not apply at this table, or on which options it depends."""
        t = texts(self.language)
        if not entry.in_force:
            return t("not-in-force")
        names = [t("answer-option", name=t(f"{self.game}-option-{n}")) for n in entry.options]
        usual = self.in_force.options is None
        values = {"names": t.listed(names), "count": len(names), "usual": usual}
        return t("answer-depends", **values) if names else ""

    def prepare(self) -> None:
        """Do now what the first question would wait for."""
        self._asker.ask(next(iter(self.entries.values())).title if self.entries else "")

    @property
    def is_prepared(self) -> bool:
        return "_asker" in vars(self)

    @cached_property
    def _asker(self) -> "Asker":
        from holdout_web.features.reference.asking import Asker  # A start does without it.

        return Asker(self.answers, self.entries, answer_texts(self.language), self.game)

    @cached_property
    def _other(self) -> "Asker":
        return replace(self, language="ru" if self.language == "en" else "en")._asker
