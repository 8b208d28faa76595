"""A slip in words."""

from holdout_web.paper.state import PaperDesk


def told(desk: PaperDesk, number: int) -> str:
    t, who, slip = desk.t, desk.deck.who, desk.logbook.slips[number]
    text = f"paper-slip.{slip['kind']}"
    match slip["kind"]:
        case "dawn":
            return t(text, day=sum(s["kind"] == "dawn" for s in desk.logbook.slips[: number + 1]))
        case "fight":
            return t(text, who=who(slip["attack"][0]["seat"]), whom=who(slip["defence"][0]["seat"]))
        case "raid":
            return t(text, who=t.listed(who(each["seat"]) for each in slip["attack"]))
        case "died":
            by = "" if slip["by"] is None else who(slip["by"])
            return t(text, who=who(slip["seat"]), cause=slip["cause"], by=by)
        case "wounds" | "returned" | "away":
            return t(text, who=who(slip["seat"]), wounds=slip["wounds"])
        case "dusk" | "end" | "count":
            return t(text)
        case _:
            return t(text, who=who(slip["seat"]), whom=who(slip["to"]))
