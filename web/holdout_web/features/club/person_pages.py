"""One person's page, and the merging and parting of their spellings."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from holdout.club.season import Outing, by_character, score_of
from holdout.engine.errors import Refusal
from holdout.engine.names import check_name, distinct_name, likeness
from holdout.lifeboat.cards import CHARACTERS
from holdout_web.features.box.state import GAME
from holdout_web.features.club import boards
from holdout_web.features.club.panels import ClubPanels
from holdout_web.features.club.state import Club
from holdout_web.features.library.history import labels
from holdout_web.games import SCREENS
from holdout_web.games.lifeboat.portraits import face
from holdout_web.i18n.wording import Texts
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.actions import do
from holdout_web.ui.html import Node
from holdout_web.ui.page import opens, panel, row, text_field

_BARS, _NAMED = 10, 4


def person_panel(club: Club, person: str) -> Node:
    """Over the season's dates, wherever it is opened from."""
    t, season, people, names = club.t, club.season, club.library.people, labels(club.library)
    person = people.person_of(person)
    outings = club.period.among(season.outings.get(person, []))
    score, spellings = score_of(outings), people.spellings(person)
    totals = {"n": score.played, "wins": score.wins, "rating": boards.rating_words(t, score.rating)}
    parts = [
        row(people.spelling(each) or t("wins.nameless"), do(part_person, known_id=each), "lu:split",
            t("club-merge.part"))
        for each in spellings
        if len(spellings) > 1
    ]  # fmt: skip
    return panel(
        t,
        names.get(person) or people.name_of(person),
        h.p[
            h.span(class_="muted")[boards.period_words(club, club.period)],
            h.br,
            h.b[t("club-totals", **totals) if outings else t("club-no-games")],
        ],
        _form(t, [each for each in outings if each.rated]),
        _characters(t, outings),
        [_ties(t, card, season.ties(outings, card), names) for card in ("friend", "enemy")],
        h.div(class_="menu")[
            rename_row(t, person, people.name_of(person)),
            row(t("club-merge"), opens(ClubPanels.club_merge, person=person), "lu:merge"),
            parts,
        ],
    )


def merge_panel(club: Club, person: str) -> Node:
    """Two who have sat at one table are not one person."""
    t, names, apart = club.t, labels(club.library), club.season.tablemates(person) | {person}
    others = sorted(
        (p for p in club.season.outings if p not in apart), key=lambda p: likeness(names[p])
    )
    buttons = [
        kit.button(h.bdi[names[each]], do(merge_people, other=each, kept=person), "small")
        for each in others
    ]
    about = t("club-merge.about" if buttons else "club-merge.nobody", name=names.get(person, ""))
    return panel(t, t("club-merge"), h.p[about], h.div(class_="pair ticks")[buttons])


def merge_people(club: Club, other: str, kept: str, name: str = "") -> None:
    """The `name` is for someone who has been ticked, and may have no result yet."""
    people = club.library.people
    if name and not people.name_of(kept):
        people.meet([{"id": kept, "name": name}], club.device.date)
    words = {"other": people.name_of(other), "kept": people.name_of(kept)}
    if people.person_of(other) in club.season.tablemates(people.person_of(kept)):
        raise Refusal("club_sat_together", **words)
    people.merge(other, kept)
    club.window.close(ClubPanels.club_merge)
    club.window.say(club.t("club-merge.done", **words))


def rename_row(t: Texts, person: str, name: str) -> Node:
    return row(
        t("club-rename"), opens(ClubPanels.club_rename, person=person, name=name), "lu:pencil"
    )


def rename_panel(club: Club, person: str, name: str) -> Node:
    t, rename = club.t, do(rename_person, person=person, was=name)
    field = text_field(t("club-rename.label"), "club-new-name", name, dir="auto", autofocus=True)
    about = h.p(class_="muted")[t("club-rename.about")]
    done = kit.button(t("done"), rename, "primary")
    return panel(t, t("club-rename"), h.form(rename, class_="stack")[field, about], foot=done)


def rename_person(club: Club, person: str, was: str) -> None:
    """`was` is for someone who has been ticked, and may have no result yet."""
    people, name = club.library.people, check_name(club.window.fields.get("club-new-name", ""))
    company, own = club.evening["people"] if club.evening else [], people.person_of(person)
    others = [each["name"] for each in company if people.person_of(each["id"]) != own]
    if people.known_as(name) not in (None, own) or likeness(name) in map(likeness, others):
        raise Refusal("club_name_is_known", name=name)
    if not people.name_of(person):
        people.meet([{"id": person, "name": was}], club.device.date)
    theirs = [each for each in company if people.person_of(each["id"]) == people.person_of(person)]
    people.rename(person, name)
    if theirs and (evening := club.evening):
        theirs[0]["name"] = distinct_name(name, (each["name"] for each in theirs[1:]))
        club.keep(club.tonight, evening)
    club.window.close(ClubPanels.club_rename)


def part_person(club: Club, known_id: str) -> None:
    club.library.people.part(known_id)
    club.window.close_all()
    club.window.say(club.t("club-merge.parted", name=club.library.people.spelling(known_id)))


def _form(t: Texts, outings: Sequence[Outing]) -> Node:
    """A bar for each game; with more games, for each day or run of days."""
    if not outings:
        return None
    days = [[*same] for _, same in groupby(outings, attrgetter("day"))]
    days = [[each] for each in outings] if len(outings) <= _BARS else days
    count, bars = min(_BARS, len(days)), []
    for number in range(count):
        games = [
            o
            for day in days[number * len(days) // count : (number + 1) * len(days) // count]
            for o in day
        ]
        share = round(score_of(games, 0).rating)
        bars.append(
            h.li(style=f"--share:{share}", data_good=share > 50)[
                kit.unseen(f"{boards.date_words(t, games[0].day)}: "), share
            ]
        )
    ends = dict.fromkeys(boards.date_words(t, each.day) for each in (outings[0], outings[-1]))
    return [
        h.h3[t("club-form")],
        h.div[
            h.ol(class_="club-form")[bars],
            h.div(class_="result-title muted")[[h.span[each] for each in ends]],
        ],
    ]


def _characters(t: Texts, outings: Sequence[Outing]) -> Node:
    games, rows = by_character(outings), []
    for role in (role for role in CHARACTERS if role in games):
        score = score_of(games[role], 0)
        share = round(score.rating)
        rows.append(
            h.tr(style=f"--won:{share}%")[
                h.th(scope="row")[face(role), " ", SCREENS[GAME].role(t, role)],
                [
                    h.td[each]
                    for each in (score.played, score.wins, f"{share}%" if score.rated else "–")
                ],
            ]
        )
    heads = [h.th(scope="col")[t(f"club-column.{c}")] for c in ("role", "played", "wins", "share")]
    return rows and h.table(class_="tally club-roles")[h.thead[h.tr[heads]], h.tbody[rows]]


def _ties(
    t: Texts, card: str, ties: Mapping[str, tuple[int, int]], names: Mapping[str, str]
) -> Node:
    """Friends who lived, or enemies who did not."""
    hits = {p: (lived if card == "friend" else n - lived, n) for p, (lived, n) in ties.items()}
    most = sorted(hits, key=lambda p: (-hits[p][0], hits[p][1]))[:_NAMED]
    chips = [
        h.li(class_="chip")[t("club-ties", name=names[p], hits=hits[p][0], n=hits[p][1])]
        for p in most
        if hits[p][0]
    ]
    total, games = (sum(each[n] for each in hits.values()) for n in (0, 1))
    return hits and [
        h.h3[t(f"club-ties.{card}")],
        h.p(class_="muted")[t(f"club-ties.{card}-about", hits=total, n=games)],
        chips and h.ul(class_="row")[chips],
    ]
