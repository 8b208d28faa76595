"""Over random play in both games: deaths are told once and truly, and merging keeps the order."""

import random
import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from holdout_web.games import SCREENS
from holdout_web.i18n.wording import texts
from holdout_web.ui import story
from holdout_web.ui.context import ScreenContext
from holdout_web.ui.merging import Merging
from tests.anarchy.positions import random_street
from tests.contract.kit import deal, random_play
from tests.lifeboat.voyage import EIGHT, afloat

CAUSES = {
    "thirst": "of thirst|от жажды",
    "sharks": "sharks kill|Акулы убивают",
    "drowned": "drown|ко дну",
    "waves": "waves close|Волны накрывают",
    "adrift": "away|уносит в море",
    "hunger": "starve|for supper|от голода|не поужинав",
    "wounds": "of wounds|to death|от ран",
    "illness": "of illness|fever|от болезни",
    "killed": "kill|no mercy|убива|пощады",
}


def scene_of(record, language="en", seat=None, events=None):
    view = record.view(seat)
    return ScreenContext(
        t=texts(language),
        ui={},
        view=view,
        previews=record.game.previews(view, None),
        seat=seat,
        story=record.story(seat) if events is None else events,
        local=[] if seat is None else [seat],
    )


def match_of(game, seed):
    """Every other match starts among chum or among the sick, which random play seldom comes to."""
    if seed % 2:
        return deal(game, 8 if game == "lifeboat" else 5 + seed % 4, seed)
    if game == "anarchy":
        return random_street(random.Random(seed)).record
    weak = {"lauren": "3 wounds; open chum", "stephen": "4 wounds", "kid": "2 wounds; open chum"}
    return afloat(EIGHT, seed=str(seed), **weak).match._record


def living(record):
    state = record.state
    people = state.people if record.game.id == "lifeboat" else state.players
    return {getattr(one, "character", one.seat) for one in people if one.alive}


def subject(event):
    return event.get("who", event.get("seat"))


def cause_of(record, name, events):
    """By the state and the last wound, and not by how the screens tell it."""
    own = [event for event in events if subject(event) == name]
    if record.game.id == "anarchy":
        return next(event["cause"] for event in own if event["kind"] == "died")
    one = record.state.named(name)
    if one.wounds > one.size:
        return [event["cause"] for event in own if event["kind"] == "wounded"][-1]
    return next(event["how"] for event in own if event["kind"] == "lost")


def steps(record, seed):
    """The public events of each step, and who was alive before it."""
    play = random_play(record, random.Random(seed))
    next(play)
    while record.result() is None:
        alive, length = living(record), len(record.entries)
        next(play, None)
        yield record.story(None, length), alive


def parts_of(event):
    return getattr(event, "parts", None) or event.get("parts") or [event]


@pytest.mark.parametrize(
    ("game", "causes"),
    [("lifeboat", {"thirst", "sharks", "drowned"}), ("anarchy", {"hunger", "wounds", "illness"})],
)
def test_every_death_has_one_line_and_one_scene_with_its_cause(game, causes):
    screens, seen = SCREENS[game], Counter()
    for seed in range(32):
        record, language = match_of(game, seed), ("en", "ru")[seed // 2 % 2]
        for events, alive in steps(record, seed):
            fates = [event for event in events if event["kind"] in ("died", "lost")]
            if not fates:
                assert alive <= living(record)
                continue
            dead = alive - living(record) if game == "lifeboat" else set(map(subject, fates))
            assert alive - living(record) <= dead
            whole = [*record.story(None)[: -len(events)], *events]
            ctx = scene_of(record, language, events=whole)
            scenes = [
                s for s in screens.staging.stage(ctx, events) if s.kind in ("death", "own_death")
            ]
            assert Counter(subject(e) for scene in scenes for e in scene.tells) == Counter(dead)
            lines = list(story.backwards(screens, ctx, events))
            for name in dead:
                seen[cause := cause_of(record, name, events)] += 1
                [scene] = [scene for scene in scenes if name in map(subject, scene.tells)]
                [line] = [
                    line.text
                    for line in lines
                    for part in parts_of(line.event)
                    if subject(part) == name
                    if part["kind"] in ("died", "lost", "eaten") and part.get("how") != "dead"
                ]
                assert re.search(CAUSES[cause], line), line
                assert re.search(CAUSES[cause], f"{scene.caption} {scene.note}"), scene.caption
    assert seen.keys() >= causes


@cache
def finished(game, seed):
    record = match_of(game, seed)
    for _ in random_play(record, random.Random(seed)):
        pass
    return record


def named(event):
    people = [event.get(key) for key in ("who", "target", "seat", "to", "by", "host")]
    return {*people, *event.get("people", ()), *event.get("seats", ())} - {None}


@pytest.mark.parametrize("game", ["lifeboat", "anarchy"])
def test_merged_lines_tell_everything_once_and_keep_each_persons_events_in_order(game):
    screens, merged = SCREENS[game], 0
    for seed in range(12):
        record = finished(game, seed)
        events = [{**event, "number": n} for n, event in enumerate(record.revealed_story())]
        ctx = scene_of(record, seat=seed % 3 or None, events=events)
        lines = [line for line in screens.story.retell(events, ctx) if line]
        assert sum(len(parts_of(line)) for line in lines) == len(events)
        order = {}
        for line in (line for line in lines if story.tell(screens, line, ctx)):
            merged += len(parts_of(line)) > 1
            for part in (part for part in parts_of(line) if "number" in part):
                for person in named(part):
                    order.setdefault(person, []).append(part["number"])
        assert all(numbers == sorted(numbers) for numbers in order.values())
    assert merged > 100


class ByKind(Merging):
    """Of events that are a kind, their people and their place."""

    def stretch(self, event, before):
        return "all"

    def likeness(self, event):
        return event[0]

    def concerns(self, event):
        return event[1]

    def leads(self, event):
        return event[0] in "ab"


def test_whatever_a_game_finds_alike_nobodys_events_change_places():
    rng, merged = random.Random(0), 0
    for _ in range(500):
        run = [(rng.choice("abcd"), rng.sample(range(6), rng.randint(1, 2)), n) for n in range(10)]
        lines = ByKind().merge(run)
        told = [event for line in lines for event in line]
        assert sorted(event[2] for event in told) == list(range(10))
        for person in range(6):
            assert all(a[2] < b[2] for a, b in pairwise(e for e in told if person in e[1]))
        merged += sum(len(line) > 1 for line in lines)
    assert merged > 500


def test_the_mornings_reminder_tells_nothing_of_anyone_after_their_fate():
    screens, fates = SCREENS["lifeboat"], 0
    for seed in range(12):
        record = match_of("lifeboat", seed)
        for events, _ in steps(record, seed):
            if record.result() or not any(event["kind"] == "dawn" for event in events):
                continue
            html = str(screens.table(ctx := scene_of(record)).body)
            for reminder in re.findall(r'lb-reminder">.*?</b>(.*?)</p>', html):
                for one in ctx.view["boat"]:
                    name = ctx.t(f"lifeboat-who-{one['character']}.short")
                    own = [line for line in reminder.split(". ") if name in line]
                    if own and re.search("of thirst|drown|sharks kill|pass(es)? out", own[0]):
                        fates += 1
                        later = "pass(es)? out|wound|bite|overboard|lose"
                        assert not re.search(later, " ".join(own[1:])), reminder
    assert fates > 20
