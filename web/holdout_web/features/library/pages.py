"""The page of stored matches, with the tally of wins."""

import time
from collections import Counter

from holdout.engine.saves import SAVE_LIMIT
from holdout_web.features.library.state import Library, Summary
from holdout_web.games import SCREENS
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.page import (
    Page,
    blank,
    file_button,
    row,
)
from holdout_web.ui.screen import do


def shelf(library: Library) -> Page:
    t = library.t
    known = library.latest_first()
    matches = [_match(library, match, known.get(match)) for match in known | library.shelf]
    body = h.div(class_="page")[
        h.ul(class_="menu")[matches] if matches else blank("lu:archive", t("shelf-empty")),
        [_wins(library, game) for game in SCREENS],
        library.wins and kit.button(t("wins-forget"), do("forget_wins"), "quiet small"),
    ]
    dock = file_button(t("import"), "import_match", SAVE_LIMIT)
    return Page(heading=t("shelf"), body=body, dock=dock)


def _match(library: Library, match: str, summary: Summary | None) -> Node:
    t = library.t
    title, about, over = t("unknown-match"), None, False
    if summary:
        day = time.gmtime(
            summary["date"] // 1000 + 60 * library.device.facts.get("minutes_east", 0)
        )
        title = t("match-on", game=t(f"{summary['game']}-title"), day=day.tm_mday, month=day.tm_mon)
        names, over = summary["names"], "winners" in summary
        winners = [names[seat] for seat in summary.get("winners", ())]
        about = (
            t("won-by", names=", ".join(winners), count=len(winners)) if over else ", ".join(names)
        )
    return h.li(class_="shelved")[
        row(title, do("open_match", match=match), "lu:trophy" if over else "lu:play", about),
        not (summary and summary.get("guest"))
        and kit.icon_button(
            f"{t('export')}: {title}", "lu:download", do("export_match", match=match)
        ),
        kit.icon_button(f"{t('delete')}: {title}", "lu:trash-2", do("delete_match", match=match)),
    ]


def _wins(library: Library, game: str) -> Node:
    t = library.t
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for match in library.wins.values():
        if match["game"] == game:
            people = {s: name for s, name in enumerate(match["names"]) if s not in match["bots"]}
            played.update(people.values())
            won.update(people[seat] for seat in match.get("winners", ()) if seat in people)
    ranked = sorted(played, key=lambda name: (-won[name], played[name]))
    return (
        ranked
        and h.table(class_="tally")[
            h.caption[h.h2[t("wins", game=t(f"{game}-title"))]],
            h.thead[h.tr[[h.th(scope="col")[t(f"wins.{c}")] for c in ("player", "won", "played")]]],
            h.tbody[
                [
                    h.tr(style=f"--won:{100 * won[name] // played[name]}%")[
                        h.th(scope="row")[name], h.td[won[name]], h.td[played[name]]
                    ]
                    for name in ranked
                ]
            ],
        ]
    )
