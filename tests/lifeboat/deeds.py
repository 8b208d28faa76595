"""For `tests/contract/test_words.py`: what a word in the boat comes to, in moves."""

from holdout.lifeboat.cards import printed

TERMS = ("back", "steer", "preserver", "water", "card:liquid_courage")


def can_keep(record, duty):
    other = record.state.people[duty.other].character
    view = record.view(duty.doer)
    for move in view["moves"]:
        given = map(printed, [*move["open"]] if "open" in move else ())
        aimed = move.get("target") == other
        match duty.subject, move["type"]:
            case ("water", "water") | ("preserver", "throw_preserver") if aimed:
                return True
            case "card", "offer" if aimed and duty.detail in (
                *given,
                *map(printed, move.get("closed", ())),
            ):
                return True
            case "back", "join" if other in side(view, move["side"]):
                return True
            case "steer", "steer" if not throws_in(view, move, other):
                return True
    return False


def goes_against(record, duty, move):
    view, other = record.view(duty.doer), record.state.people[duty.other]
    name, prompt, quarrel = other.character, view["prompt"], view["quarrel"]
    match duty.subject, move["type"]:
        case "back" | "spare", "demand_card" | "demand_seat" | "steal":
            return move["target"] == name
        case "back", "join":
            return name in side(view, "defence" if move["side"] == "attack" else "attack")
        case "back", "object":
            return prompt["cook"] == name
        case "spare", "join":
            return move["side"] == "attack" and quarrel["defenders"][0] == name
        case "spare", "chum":
            return other.swimming
        case "seat", "decline":
            return prompt.get("asker") == name
        case "seat", "fight":
            return (quarrel["over"], quarrel["attackers"][0]) == ("seat", name)
    return False


def is_hopeless(record, duty):
    boat = record.state
    step = boat.stack[-1].kind if boat.stack else None
    last_card = step in ("fall", "thirst") and boat.sky != "gale"
    return {
        "back": boat.phase == "navigation",
        "steer": last_card or boat.sky == "becalmed",
        "preserver": last_card and step == "thirst",
        "card": duty.detail not in boat.kinds,
    }.get(duty.subject, False)


def side(view, name):
    return view["quarrel"]["attackers" if name == "attack" else "defenders"]


def throws_in(view, move, other):
    return any(c["id"] == move["card"] and other in c["falls"] for c in view["prompt"]["cards"])
