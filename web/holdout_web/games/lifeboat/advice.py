"""A move in words, for "what would you do?"."""

from holdout.lifeboat.types.moves import LifeboatMove
from holdout.lifeboat.types.prompts import OfferedCourse
from holdout_web.games.lifeboat.context import BoatContext, card_names, names, target_of, what, who


def describe(boat: BoatContext, move: LifeboatMove) -> str | None:
    t, prompt, quarrel = boat.t, boat.prompt, boat.view["quarrel"]
    text, target = f"lifeboat-advise-{move['type']}", target_of(move)
    values: dict[str, object] = {"target": who(target or ""), "own": target == boat.me}
    faces = prompt.get("cards", []) if prompt and prompt["kind"] in ("row", "steer") else []
    match move:
        case {"type": "steer" | "keep"}:
            ids = [move["card"]] if move["type"] == "steer" else move["cards"]
            chosen = [face for face in faces if not isinstance(face, str) and face["id"] in ids]
            values |= {"count": len(ids), "courses": "; ".join(_course(boat, f) for f in chosen)}
        case {"type": "offer" | "reply"}:
            cards = move.get("open", []) + move.get("closed", [])
            told = [t(text, **values, cards=card_names(t, cards, "acc"))]
            if (claim := move.get("says")) and claim not in cards:
                told.append(t("lifeboat-advised-lie", card=what(claim)))
            if wants := move.get("wants"):
                told.append(t(f"{text}.wants", card=what(wants)))
            return " ".join(told)
        case {"type": "join"} if quarrel:
            values["target"] = who(
                quarrel["attackers" if move["side"] == "attack" else "defenders"][0]
            )
        case {"card": str(card)}:
            values["card"] = what(card)
    return t(text, **values) if t.has(text) else None


def _course(boat: BoatContext, face: OfferedCourse) -> str:
    t = boat.t
    parts = [t("lifeboat-advised-course.gull", gulls=face["gulls"])] if face["gulls"] else []
    for part, people in (("falls", face["falls"]), ("thirst", list(face["thirst"]))):
        if people:
            parts.append(t(f"lifeboat-advised-course.{part}", names=names(t, people, boat.me)))
    return ", ".join(parts) or t("lifeboat-advised-course")
