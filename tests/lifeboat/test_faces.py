"""A navigation card's face is true for the whole night, and so is each question of that night."""

import random
from collections import Counter

import pytest

from holdout.lifeboat.cards import CHARACTERS, own_cards
from holdout.lifeboat.options import OPTIONS
from tests.lifeboat.voyage import EIGHT, QUIET, afloat, evening

SKIES = [sky for sky in own_cards().effect if sky != "becalmed"]
GEAR = ["chum", "chum", "preserver", "raised_parasol", "water", "water", "water", "knife"]


def at_the_helm(card, **given):
    boat = afloat(phase="navigation", pile=[card, 2 if card == 4 else 4], **given)
    return boat, on_offer(boat, card)


def on_offer(boat, card):
    [helmsman] = boat.waiting
    return next(face for face in boat.view(helmsman)["prompt"]["cards"] if face["id"] == card)


def since(boat, start):
    events = boat.match.log(None)[start:]
    kinds = [event["kind"] for event in events]
    return events[: kinds.index("dawn")] if "dawn" in kinds else events


def outcome(events, alive):
    """What a face says, read off the story."""

    def of(*kinds):
        return [event for event in events if event["kind"] in kinds]

    return {
        "falls": [name for event in of("fell") for name in event["people"]],
        "drowns": sorted(event["who"] for event in of("lost") if event["who"] in alive),
        "thirst": {e["who"]: e["count"] for e in of("wounded") if e["cause"] == "thirst"},
        "dies": sorted(event["who"] for event in of("died")),
        "gulls": len(of("gull")) - len(of("gull_left")),
        "lands": any(event["ending"] == "land" for event in of("ended")),
    }


def living(boat):
    people = boat.seats_now().items()
    return {name for name, one in people if one["condition"] in ("conscious", "unconscious")}


def steer_and_compare(boat, face):
    alive, start = living(boat), len(boat.match.log(None))
    boat.play(boat.waiting[0], "steer", card=face["id"]).to_morning()
    events = since(boat, start)
    shown = face | {"drowns": sorted(face["drowns"]), "dies": sorted(face["dies"])}
    happened = outcome(events, alive)
    assert {key: shown[key] for key in happened} == happened
    assert next(e["card"] for e in events if e["kind"] == "course").items() <= face.items()
    return happened


OUT = {"lauren": "4 wounds", "stephen": "5 wounds", "mate": "8 wounds"}
NIGHTS = {
    "open chum": (14, {"stephen": "3 wounds; open chum"}, {"drowns": ["stephen"]}),
    "another's chum": (22, {"mate": "open chum", "kid": "1 wound"}, {"drowns": ["kid"]}),
    "heat": (
        QUIET,
        {"crew": EIGHT, "sky": "heat", "wong": "lost"},
        {"thirst": {name: 1 for name in CHARACTERS if name != "wong"}},
    ),
    "liquid courage": (5, {"captain": "rowed drunk"}, {"thirst": {"captain": 3, "mate": 1}}),
    "rain": (3, {"sky": "rain", "mate": "rowed fought drunk"}, {"thirst": {}, "marks": {}}),
    "storm": (
        3,
        {"sky": "storm", "mate": "rowed"},
        {"falls": ["captain", "mate"], "marks": {"rowed": "fall", "fought": "thirst"}},
    ),
    "a second fall": (
        3,
        {"sky": "storm", "captain": "5 wounds; rowed"},
        {"falls": ["captain", "captain"], "drowns": ["captain"]},
    ),
    "no second fall for the drowned": (
        3,
        {"sky": "storm", "captain": "6 wounds; rowed"},
        {"falls": ["captain"]},
    ),
    "heavy seas": (
        14,
        {"sky": "rough_seas", "rough_seas_drown": True, "stephen": "5 wounds; open preserver"},
        {"drowns": ["stephen"], "thirst": {"captain": 1}},
    ),
    "nobody to haul them in": (
        22,
        {"crew": "lauren stephen mate kid", **OUT, "mate": "8 wounds; open preserver"}
        | {"kid": "2 wounds"},
        {"drowns": ["lauren", "stephen", "mate", "kid"]},
    ),
    "Frenchy out cold": (9, {"frenchy": "6 wounds"}, {"drowns": ["frenchy"]}),
    "Frenchy awake": (9, {"frenchy": "5 wounds"}, {"drowns": []}),
    "the parasol": (6, {"lauren": "4 wounds; open raised_parasol"}, {"thirst": {}, "dies": []}),
    "a parasol washed away": (4, {"captain": "open raised_parasol"}, {"thirst": {"captain": 1}}),
    "death by thirst": (6, {"lauren": "4 wounds"}, {"dies": ["lauren"], "drowns": []}),
    "the fourth gull": (
        23,
        {"gulls": 3, "kid": "2 wounds"},
        {"lands": True, "falls": [], "drowns": [], "thirst": {}, "marks": {}},
    ),
    "a gull in fog": (8, {"gulls": 3, "sky": "fog"}, {"gulls": 0, "lands": False}),
    "no gull to leave": (13, {}, {"gull": -1, "gulls": 0}),
}


@pytest.mark.parametrize("night", NIGHTS)
def test_the_face_allows_for(night):
    card, given, expected = NIGHTS[night]
    boat, face = at_the_helm(card, **given)
    assert {key: face[key] for key in expected} == expected
    steer_and_compare(boat, face)


def test_a_face_owes_nothing_to_a_closed_card():
    hands = ("closed chum preserver", "closed cash water")
    one, other = (at_the_helm(14, stephen=f"3 wounds; {hand}")[1] for hand in hands)
    assert one == other


def test_a_rower_is_shown_the_thirst_of_her_own_rowing():
    boat = afloat(navigation=[5, 4]).play("lauren", "row")
    assert on_offer(boat, 5)["thirst"] == {"lauren": 1, "captain": 1, "mate": 1}


def test_a_fall_warns_of_a_death_that_follows_with_no_further_question():
    given = {"sky": "storm", "captain": "5 wounds; rowed"}
    prompt = evening(3, **given, kid="open chum").view()["prompt"]
    assert (prompt["doomed"], prompt["again"]) == ([], ["captain"])
    prompt = evening(6, lauren="4 wounds", kid="open chum").view()["prompt"]
    assert (prompt["kind"], prompt["doomed"]) == ("fall", ["lauren"])


def random_crew(rng):
    """Most are near their end, where previews are hardest."""
    crew, gear = rng.sample(CHARACTERS, rng.randint(4, 8)), rng.sample(GEAR, len(GEAR))
    people = {}
    for name in crew:
        wounds = max(0, own_cards().size[name] - rng.choice([-1, 0, 0, 1, 1, 1, 2, 2, 3, 9]))
        parts = [f"{wounds} wounds"]
        if gear and rng.random() < 0.6:
            card = gear.pop()
            parts.append(f"open {card}" if rng.random() < 0.7 or "_" in card else f"closed {card}")
        parts.append(" ".join(m for m in ("rowed", "fought", "drunk") if rng.random() < 0.35))
        people[name] = "lost" if rng.random() < 0.08 else "; ".join(parts)
    people[crew[0]] = people[crew[0]].partition("; ")[2]
    switches = (o.name for o in OPTIONS if isinstance(o.default, bool) and o.name != "weather")
    options = {name: rng.random() < 0.5 for name in switches}
    return {"crew": " ".join(rng.sample(crew, len(crew))), **people, **options}


def random_evenings(count):
    for seed in range(count):
        rng = random.Random(seed)
        given = {"sky": rng.choice([*SKIES, "storm", "rough_seas"]), "gulls": rng.randrange(4)}
        pile = rng.sample(range(1, 32), 2) if seed % 4 else [22, 23]
        boat = afloat(seed=str(seed), phase="navigation", pile=pile, **given, **random_crew(rng))
        if boat.to_morning().asking == "steer":
            yield boat, rng.choice(pile), rng


def test_with_everyone_passing_the_night_is_as_the_face_said():
    seen = Counter()
    for boat, card, _ in random_evenings(600):
        happened = steer_and_compare(boat, on_offer(boat, card))
        seen.update(key for key, value in happened.items() if value)
        seen["twice"] += len(set(happened["falls"])) < len(happened["falls"])
        seen["gale"] += bool(boat.told("blown"))
    assert len(seen) == 8
    assert min(seen.values()) >= 10, seen


def test_with_everyone_passing_a_fall_or_a_thirst_ends_as_its_prompt_said():
    """Before each question is closed, somebody may throw or drink something."""
    seen = Counter()
    for boat, card, rng in random_evenings(400):
        boat.play(boat.waiting[0], "steer", card=card)
        while boat.pass_while("share").asking in ("fall", "thirst"):
            seat = rng.choice(boat.match.waiting_on())
            kinds = ("water", "chum", "throw_preserver", "call_sharks")
            moves = [move for move in boat.match.legal(seat) if move["type"] in kinds]
            if moves and rng.random() < 0.4:
                boat.match.play(seat, rng.choice(moves))
                continue
            prompt, alive, start = boat.view()["prompt"], living(boat), len(boat.match.log(None))
            before = boat.seats_now()
            events = since(boat.everyone_passes(), start)
            happened = outcome(events, alive)
            died = {*happened["drowns"], *happened["dies"]}
            seen[prompt["kind"], bool(prompt["doomed"])] += 1
            if prompt["kind"] == "fall":
                assert set(prompt["doomed"]) == died
                assert prompt["wounds"] == wounds_of_one_fall(events, before)
            elif not (boat.asking == "thirst" and boat.view()["prompt"]["wong"]):
                assert set(prompt["doomed"]) == died & set(prompt["drinkers"])
                assert prompt["wounds"] == happened["thirst"]
    assert len(seen) == 4
    assert min(seen.values()) >= 10, seen


def wounds_of_one_fall(events, people):
    wounds = {name: 0 for name, one in people.items() if one["swimming"]}
    for event in events:
        if event["kind"] == "fell":
            break
        if event["kind"] == "wounded" and event["cause"] != "thirst":
            wounds[event["who"]] += event["count"]
    return wounds
