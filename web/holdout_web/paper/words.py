"""A paper game in the reader's words. A card reads as on a screen, unless it takes dice."""

from holdout.anarchy.cards import Effect
from holdout.anarchy.paper.box import PaperBox
from holdout.anarchy.paper.deck import CHANCES, least_roll
from holdout.anarchy.paper.prices import BankDay, times_the_price
from holdout_web.games.anarchy.deck import Deck
from holdout_web.games.anarchy.drama.paper import lead_story
from holdout_web.i18n.wording import Texts

_WEARERS = ("clothes", "home", "comfort", "knowledge", "trait")
_BRIEFING, _TALK, _DAWN_AND_DUSK, _UNTIMED_DAY = 15, 25, 2, 10
"""In minutes."""


class PaperDeck(Deck):
    def __init__(self, t: Texts, box: PaperBox) -> None:
        super().__init__(t, box.pack, box.plan.options)
        self.box = box

    def effect(self, effect: Effect) -> str:
        t, (name, what, n) = self.t, effect
        if not t.has(text := f"paper-effect-{name}") or n <= -100:
            return super().effect(effect)
        days = range(n, self.box.town.options["days"] + 1, n) if n > 0 else ()
        words = t(
            text,
            n=n,
            roll=least_roll(n) if name in CHANCES else 0,
            days=t.listed(map(str, days)) or "—",
            what=self.noun(what) if name == "crave" else what,
            times=times_the_price(n) if name == "prices" else 1 + n // 100,
            up=n > 0,
        )
        ward = Effect("ward", what)
        safe = [self.name(card.id) for card in self.pack.of(*_WEARERS) if ward in card.effects]
        return f"{words} {t('paper-safe', cards=self.either(safe))}" if safe else words

    def morning(self, day: int) -> tuple[str, str, str]:
        """The day's headline, its flavour, and what it does."""
        return lead_story(self, self.box.event_on(day), self.box.town.options["days"])

    def duration(self) -> str:
        """How long the room is needed, rounded up to five minutes."""
        options = self.box.town.options
        day = (options["day_minutes"] if options["timed"] else _UNTIMED_DAY) + _DAWN_AND_DUSK
        hours, minutes = divmod(-(-(_BRIEFING + options["days"] * day + _TALK) // 5) * 5, 60)
        return self.t(
            "paper-duration", hours=hours, minutes=minutes, briefing=_BRIEFING, talk=_TALK
        )

    def who(self, seat: int) -> str:
        """The name, or the number of a player who has none."""
        names = self.box.plan.names
        return names[seat] if names else self.t("paper-number", n=seat + 1)

    def label_of(self, seat: int) -> str:
        """The number on the badge, and the name if there is one."""
        return " ".join([self.t("paper-number", n=seat + 1), *self.box.plan.names[seat : seat + 1]])

    def food_on_sale(self, bank: BankDay) -> str:
        if not bank.shop_is_open:
            return self.t("paper-closed")
        return self.t("paper-food-unlimited") if bank.food is None else str(bank.food)
