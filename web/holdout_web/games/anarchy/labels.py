"""The rule behind each button and status, so that its words find that rule in the reference."""

from holdout_web.i18n.wording import Texts

LABELS = {
    "A-01": "sleep wake have-read is-done is-ready clock-stopped table-start table-end-day",
    "A-03": "show show-all face-up take-the-phone it-is-me look-first hide-and-pass",
    "A-04": "my-secrets look need-met need-unmet tonight-losing",
    "A-05": "tab-news whole-story tab-town",
    "A-06": "table save-orders order-tonight order-menu for-supper "
    "tonight-safe tonight-doomed tonight-at-risk",
    "A-10": "money sell-for sell-all sell-something",
    "A-11": "trade send send-gift accept decline counter withdraw offer-to add-terms you-give "
    "you-get name-a-card any-food other-food ask-around is-asked",
    "A-12": "eat order-eat days-of-food",
    "A-13": "eat.first feed feed-others invite uninvite ask-meal serve-meal eat-out order-guests",
    "A-14": "order-fast stop-fasting find-food cause-hunger",
    "A-16": "take-up-clothes worn",
    "A-17": "order-upkeep order-pay order-owe pay-arrears unpaid walls shelter take-up-home "
    "lived-in at-home",
    "A-18": "take-up-weapon put-away in-hand",
    "A-30": "rob attack where-person where-home in-attack attackers defenders",
    "A-31": "ruined weapon-broke",
    "A-32": "your-people side-none side-attack side-defend",
    "A-33": "take kill cause-killed",
    "A-35": "threaten give-in defy demand-goods",
    "A-36": "force",
    "A-37": "raid open-vault",
    "A-38": "wound grave-wound illness unhurt health cause-wounds cause-illness",
    "A-39": "do-heal do-cure ask-heal ask-cure serve-heal serve-cure find-help.heal find-help.cure",
    "A-40": "come-back at-the-gates outskirts table-admit",
    "A-41": "group-together propose-ally propose-expel leave",
    "A-42": "propose-move-in propose-take-in move-out turn-out common-money",
    "A-50": "production start with-partner more-partners propose-works in-turn in-turn.partner",
    "A-51": "do-fix-works ask-fix-works serve-fix-works find-help.fix-works",
    "A-52": "quit quit-crew",
    "A-53": "do-fix-weapon ask-fix-weapon serve-fix-weapon",
    "A-60": "tab-shop buy-for on-sale bank",
    "A-61": "lottery",
    "A-62": "master tab-master stop-clock start-clock choose-event grant set-price unset-price "
    "move-to act-for real-dice overview",
}
"""Ids of texts, without the game's prefix."""

_BLANKS = dict.fromkeys(("amount", "n", "have", "who"), "")


def label(t: Texts, name: str) -> str:
    """With its figures and names left out."""
    return t(f"anarchy-{name}", **_BLANKS)


def words_for(t: Texts, rule: str) -> str:
    return "\n".join(label(t, name) for name in LABELS.get(rule, "").split())
