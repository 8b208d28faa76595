"""Who is playing. It works before Python is up, so rows appear by style rules alone."""

from holdout_web.features.setup.draft import Draft
from holdout_web.features.setup.rules_pages import summary
from holdout_web.features.setup.state import MatchSetup
from holdout_web.games import SCREENS
from holdout_web.i18n.refusals import word_refusal
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.page import (
    Page,
    bot_levels,
    cover,
    live,
    opens,
    row,
)
from holdout_web.ui.screen import do


def names(setup: MatchSetup, notes: Node) -> Page:
    t, draft, connection = setup.t, setup.draft, setup.device.connection
    assert draft
    game, counts = draft.game.id, draft.game.player_counts
    body = h.form({"class": "page", "id": "names"}, do("deal"))[
        cover(SCREENS[game]),
        h.fieldset(class_="stack players")[
            h.legend[
                h.h2[t("who-plays")],
                h.span(class_="muted")[t("who-plays.about", least=counts[0], most=counts[-1])],
            ],
            [_player(setup, draft, number) for number in range(counts[-1])],
        ],
        h.div(class_="menu")[
            row(t("rules"), do("go", route=f"rules/{game}"), "lu:scale", summary(setup, draft)),
            row(t("link-phones"), do("link"), "lu:smartphone-nfc", t("link-phones.about")),
            bool(connection.guest_names(t))
            and row(t("phones"), opens("phones"), "lu:tablet-smartphone"),
        ],
        t.has(f"{game}-advice") and h.p(class_="muted")[t(f"{game}-advice")],
    ]
    problem = draft.problem and word_refusal(t, draft.problem, game)
    dock = [
        problem and h.p(class_="problem", role="alert", id="problem")[problem],
        h.div(class_="row")[
            kit.button(t("add-bot"), do("add_bot"), picture="lu:bot"),
            h.button(type="submit", form="names", class_="button primary grow")[
                t("dealing" if connection.host and connection.host.dealing else "deal")
            ],
        ],
    ]
    return Page(heading=t(f"{game}-title"), body=body, dock=dock, notes=notes)


def _player(setup: MatchSetup, draft: Draft, number: int) -> Node:
    t, game, group = setup.t, draft.game, draft.group
    # The app may fill or move a row, and only a field with a new id takes a value.
    device = draft.devices.get(number, "")
    edition = f"{number}-{device}{draft.edits}"
    linked = device in setup.device.connection.guest_names(t)
    wrong = draft.problem is not None and draft.problem.details.get("place") == number + 1
    label = t("player-number", number=number + 1)
    return h.div(class_=["player", {"spare": number >= game.player_counts[0], "linked": linked}])[
        h.input(
            live("typed"),
            id=f"{game.id}-name-{edition}",
            name=f"name-{number}",
            value=group.names[number],
            placeholder=label,
            aria_label=label,
            aria_invalid=wrong and "true",
            aria_describedby=wrong and "problem",
            autocomplete="off",
            autocapitalize="words",
            spellcheck="false",
            enterkeyhint="next",
            dir="auto",
            data_own=True,
        ),
        h.select(
            live("typed"),
            id=f"{game.id}-level-{edition}",
            name=f"level-{number}",
            aria_label=t("player-kind", number=number + 1),
            data_own=True,
        )[
            h.option(value="")[t("own-phone" if linked else "person")],
            [
                h.option(value=level, selected=level == group.levels[number])[
                    t("bot-of-level", level=t(f"{game.id}-bot-{level}"))
                ]
                for level in bot_levels(t, game)
            ],
        ],
        kit.icon_button(
            t("remove-player", number=number + 1), "lu:x", do("remove_player", row=number)
        ),
    ]
