"""The matches on this device, and the group's history of wins."""

import time
from collections import Counter
from typing import Any

from holdout_web.ui import html as h
from holdout_web.ui.html import Node

from holdout.engine.saves import SAVE_LIMIT
from holdout_web.app.phone import Phone
from holdout_web.games import SCREENS
from holdout_web.pages.frame import Page, blank, file_button, row
from holdout_web.ui import kit
from holdout_web.ui.screen import do


def summaries(phone: Phone) -> list[tuple[str, dict[str, Any]]]:
    """Latest first, without those that cannot be described."""
    known = [(match, s) for match, s in phone.shelf.items() if s.get("game") in SCREENS]
    return sorted(known, key=lambda pair: -pair[1]["date"])


def shelf(phone: Phone) -> Page:
    t = phone.t
    known = dict(summaries(phone))
    matches = [_match(phone, match, known.get(match)) for match in known | phone.shelf]
    body = h.div(class_="page")[
        h.ul(class_="menu")[matches] if matches else blank("lu:archive", t("shelf-empty")),
        [_wins(phone, game) for game in SCREENS],
        phone.wins and kit.button(t("wins-forget"), do("forget_wins"), "quiet small"),
    ]
    dock = file_button(t("import"), "import_match", SAVE_LIMIT)
    return Page(heading=t("shelf"), body=body, dock=dock)


def _match(phone: Phone, match: str, summary: dict[str, Any] | None) -> Node:
    t = phone.t
    title, about, over = t("unknown-match"), None, False
    if summary:
        day = time.gmtime(summary["date"] // 1000 + 60 * phone.device.get("minutes_east", 0))
        title = t("match-on", game=t(f"{summary['game']}-title"), day=day.tm_mday, month=day.tm_mon)
        names, over = summary["names"], "winners" in summary
        winners = [names[seat] for seat in summary.get("winners", ())]
        about = (
            t("won-by", names=", ".join(winners), count=len(winners)) if over else ", ".join(names)
        )
    return h.li(class_="shelved")[
        row(title, do("open_match", match=match), "lu:trophy" if over else "lu:play", about),
        not (summary or {}).get("guest")
        and kit.icon_button(
            f"{t('export')}: {title}", "lu:download", do("export_match", match=match)
        ),
        kit.icon_button(f"{t('delete')}: {title}", "lu:trash-2", do("delete_match", match=match)),
    ]


def _wins(phone: Phone, game: str) -> Node:
    t = phone.t
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for match in phone.wins.values():
        if match["game"] == game:
            people = {s: name for s, name in enumerate(match["names"]) if s not in match["bots"]}
            played.update(people.values())
            won.update(people[seat] for seat in match["winners"] if seat in people)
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
