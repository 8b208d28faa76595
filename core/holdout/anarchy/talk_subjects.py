"""What there is to talk about in the town. `docs/talk.md` lists the terms."""

from collections.abc import Hashable, Iterator, Sequence

from holdout.anarchy.cards import TownCards, kind_of
from holdout.anarchy.moves.dispatch import ACTS_A_DAY, carry_out
from holdout.anarchy.moves.kinds import passes
from holdout.anarchy.previews.known_town import known_town
from holdout.anarchy.rules.fighting.fights import restraint, sides_open_to
from holdout.anarchy.rules.fighting.raids import is_thinkable
from holdout.anarchy.rules.master.shop import guards
from holdout.anarchy.rules.resources.holdings import at_hand, check_means, seen_by
from holdout.anarchy.rules.resources.meals import dishes_among, spare_places
from holdout.anarchy.state import Player, Town, can_meet
from holdout.anarchy.types.events import AnarchyEvent, OfferAnswered, OfferChanged
from holdout.anarchy.types.moves import AnarchyMove
from holdout.anarchy.types.views import AnarchyView, DealInFull
from holdout.engine.errors import IllegalMove
from holdout.engine.talk.speaking import is_repeated, words_in
from holdout.engine.talk.subjects import TIME_TO_KEEP, Finding, Means, Opening, Subject, Subjects
from holdout.engine.talk.words import Duty, Say, Word, binds, duty_of

NextMove = AnarchyMove | Say
SUMS = (20, 50, 100)
_MOST_DIGITS = 4
_PAYMENTS = ("money", "card")
_TRUCES = ("spare", "back")


class TownSubjects(Subjects[Town, AnarchyView, AnarchyEvent]):
    """Like an offer, a word stays between the two."""

    aloud = False
    subjects = {  # noqa: RUF012 - a `ClassVar` of the base
        "back": Subject(),
        "meal": Subject(0, "failed"),
        "raid": Subject(),
        "spare": Subject(1, "done"),
        "card": Subject(1, "failed"),
        "money": Subject(1, "failed"),
        "attack": Subject(1, "failed", hostile=True),
    }

    def __init__(self, pack: TownCards) -> None:
        self.pack = pack

    def takes(self, subject: str, detail: str) -> bool:
        if subject == "money":
            plain = detail.isascii() and detail.isdecimal() and not detail.startswith("0")
            return plain and len(detail) <= _MOST_DIGITS
        if subject == "card":
            return self.pack.is_goods(detail) and kind_of(detail) == detail
        return not detail

    def speakers(self, view: AnarchyView) -> list[int]:
        living = [seat for seat, one in enumerate(view["people"]) if one["life"] == "alive"]
        return living if view["phase"] == "day" else []

    def moment(self, state: Town) -> tuple[Hashable, Sequence[int]]:
        """Each morning; in a fight, its two at each stage.

        On a clock, also each half minute, and when the first goes to bed: the day may soon be over.
        """
        stages = tuple((fight.id, fight.stage) for fight in state.fights)
        living = [player.seat for player in state.players if player.alive]
        pairs = [seat for fight in state.fights for seat in (fight.attacker, fight.target)]
        speakers = [seat for seat in living if seat in pairs or not pairs]
        late = state.dusk is not None and any(state.players[seat].done for seat in living)
        moment = (state.day, stages, state.now // 30_000, late)
        return moment, speakers if state.phase == "day" else ()

    def openings(self, view: AnarchyView, seat: int) -> list[Opening]:
        if view["seat"] != seat or "me" not in view:
            return []
        me, people = view["me"], view["people"]
        others = [each for each in self.speakers(view) if each != seat]
        allies = [each for each in gang_of(view, seat) if each != seat]
        fights = [f for f in view["fights"] if seat in (f["attacker"], f["target"])]
        asked = [s for f in fights if f["stage"] == "sides" for s, _ in f["asks"] if s != seat]
        foes = (f["attacker"] for f in fights if f["stage"] == "sides" and f["target"] == seat)
        foe = next(foes, None)
        found = [
            Opening(asked or allies, "back", pressing=bool(asked), fleeting=True, attacker=foe)
        ]
        if not me["fed"]:
            hosts = [s for s in others if s not in me["hosts"]]
            found.append(_put_to(view, seat, hosts, "meal", self._must_beg(view)))
        if not people[seat].get("raided"):
            raiders = [*allies, *(s for s in others if s not in allies)]
            found.append(_put_to(view, seat, raiders, "raid", self._is_the_day(view, seat)))
        found.append(Opening(others, "spare"))
        found += [Opening(others, f"money:{amount}") for amount in SUMS[:2]]
        found.append(Opening(others, f"money:{SUMS[1]}", threat="attack"))
        if not (me["fed"] or me["eats"]):
            found.append(Opening(others, "meal", threat="attack"))
        for other in others:
            goods = dict.fromkeys(map(kind_of, people[other].get("shown", ())))
            wished = (f"card:{card}" for card in goods if self.takes("card", card))
            found += [Opening([other], term, threat="attack") for term in wished]
        found.append(Opening(others, f"money:{SUMS[0]}", threat="attack"))
        return found + [Opening(others, offer=term) for term in self.prices(view, seat)]

    def _must_beg(self, view: AnarchyView) -> bool:
        """Tonight's hunger will do harm, and there is no food at home or within the purse."""
        assert "me" in view
        me = view["me"]
        dire = "starve" in me["perils"] or "hunger_sickens" in me["worries"]
        bought = (move["card"] for move in view["moves"] if move["type"] == "buy")
        return dire and not (me["food_days"] or any(self.pack.is_a(f, "food") for f in bought))

    def _is_the_day(self, view: AnarchyView, seat: int) -> bool:
        """Today's event gives a full gang a chance at the bank, and the seat is still up."""
        effects = self.pack[view["event"]].effects if view["event"] else ()
        kind = any(e.n < 0 if e.name == "bank" else e.name == "attack" for e in effects)
        size = min(len(self.speakers(view)), view["options"]["alliance_limit"])
        up = kind and not view["people"][seat].get("done")
        return up and is_thinkable(known_town(view, self.pack), size, view["guards"])

    def prices(self, view: AnarchyView, payer: int) -> list[str]:
        own = view["me"]["cards"] if "me" in view and view["seat"] == payer else {}
        foods = dict.fromkeys(kind_of(face) for face in own if self.pack.is_a(face, "food"))
        sums = [f"money:{amount}" for amount in SUMS]
        supper = ["meal"] * _is_up(view, payer)
        return [*sums, *(f"card:{face}" for face in foods), *supper, "spare"]

    def allows(self, view: AnarchyView, duty: Duty) -> bool:
        """One who is in bed for the night can only accept what the other proposes."""
        effects = self.pack[view["event"]].effects if view["event"] else ()
        curfew = any((effect.name, effect.what) == ("closed", "streets") for effect in effects)
        pair, tomorrow = (duty.doer, duty.other), view["day"] < view["options"]["days"]
        up = any(_is_up(view, seat) for seat in pair)
        match duty.subject:
            case "meal":
                return up
            case "card" if self.pack.is_a(duty.detail, "knowledge"):
                return False
            case "money" | "card":
                return up or tomorrow
            case "attack":
                return tomorrow or (_is_up(view, duty.doer) and not curfew)
            case "raid":
                spent = any(view["people"][seat].get("raided") for seat in pair)
                return not curfew and not (spent and view["options"]["daily_limits"])
            case "back":
                foes = ({fight["attacker"], fight["target"]} for fight in view["fights"])
                return not curfew and set(pair) not in foes
            case _:
                return True

    def means(self, state: Town, duty: Duty, move: AnarchyMove | None) -> Means:
        doer, other = state.players[duty.doer], state.players[duty.other]
        kind = move and move["type"]
        if duty.subject == "back":
            return Means.PLAIN if kind != "seen" and _may_side(state, doer, other) else Means.NONE
        if duty.subject == "meal" and kind == "decline" and _is_asked_to_feed(state, doer, other):
            return Means.HIDDEN if _has_means(state, duty) else Means.SEEMING
        in_bed = doer.done and state.dusk is None
        rushed = move and state.dusk is not None and state.dusk - state.clock < TIME_TO_KEEP
        if in_bed or rushed or kind == "seen":
            return Means.NONE
        if duty.subject == "attack":
            return Means.NONE if restraint(state, doer, other, state.circle(doer)) else Means.PLAIN
        if duty.subject not in (*_PAYMENTS, "meal") or not can_meet(doer, other):
            return Means.NONE
        if doer.acts >= ACTS_A_DAY or not _has_means(state, duty):
            return Means.SEEMING
        shown = duty.subject == "card" and duty.detail in map(kind_of, seen_by(doer, other.seat))
        return Means.PLAIN if shown and not state.fights else Means.HIDDEN

    def judge(self, state: Town, duty: Duty, event: AnarchyEvent, begun: bool) -> Finding | None:
        doer, other, subject = duty.doer, duty.other, duty.subject
        pair = (event.get("seat"), event.get("to"))
        match event["kind"]:
            case "died" if event["seat"] in (doer, other):
                return "void"
            case "attacked" | "threatened" if subject in _TRUCES and set(pair) == {doer, other}:
                return "betrayed" if pair == (doer, other) else "void"
            case "attacked" | "threatened" if subject == "attack" and pair == (doer, other):
                return "done"
            case "fought" if subject == "back" and other in pair:
                side = event["attack" if other == event["seat"] else "defence"]
                return "done" if any(throw["seat"] == doer for throw in side) else "failed"
            case "plundered" if event["to"] == doer and subject in (*_PAYMENTS, "meal"):
                return "hindered"
            case "ate" if subject == "meal" and other in event["seats"]:
                return "done" if event["seat"] == doer else "void"
            case "raided" if subject == "raid" and {doer, other} <= set(event["seats"]):
                return "done"
            case "declined" if event["deed"] == subject and event["by"] == doer:
                gang = 1 + len(state.allies(state.players[doer]))
                fair = subject == "raid" and is_thinkable(state, gang, guards(state))
                refused = subject == "meal" and event["seat"] == other and begun
                return "betrayed" if fair else "failed" if refused or subject == "raid" else None
            case "offered" if subject == event["deed"] == "meal" and set(pair) == {doer, other}:
                asked = _is_asked_to_feed(state, state.players[doer], state.players[other])
                return "begun" if asked else "dropped"
            case "offered" | "declined" | "withdrawn" | "fell_through" if set(pair) == {
                doer,
                other,
            }:
                return _of_a_payment(state, duty, event, begun)
            case "dusk" if begun and subject in _PAYMENTS:
                return "void"
            case "traded" if "give" in event and set(pair) == {doer, other}:
                sent = event["seat"] == doer
                money = (event["pay"] - event["ask"]) * (1 if sent else -1)
                if _pays(duty, money, event["give" if sent else "want"]):
                    return "done"
                return "dropped" if subject in _PAYMENTS and event["deed"] == "trade" else None
            case _:
                return None

    def left_of(self, duty: Duty, event: AnarchyEvent) -> AnarchyEvent:
        if event["kind"] != "traded" or "give" not in event:
            return event
        left, sent = event.copy(), event["seat"] == duty.doer
        if duty.subject == "money":
            left["pay" if sent else "ask"] -= int(duty.detail)
        elif duty.subject == "card":
            side = "give" if sent else "want"
            spent = [kind_of(face) for face in event[side]].index(duty.detail)
            left[side] = event[side][:spent] + event[side][spent + 1 :]
        return left

    def at_last(self, state: Town, duty: Duty) -> Finding:
        """A host who laid a place is not to blame if it stayed empty."""
        invited = duty.subject == "meal" and duty.other in state.players[duty.doer].guests
        return "void" if invited else super().at_last(state, duty)

    def towards(
        self, view: AnarchyView, seat: int, duty: Duty, moves: Sequence[AnarchyMove]
    ) -> NextMove | None:
        if view["seat"] != seat or "me" not in view:
            return None
        steps = self._doing(view, duty) if seat == duty.doer else self._claiming(view, duty)
        return next((m for m in steps if m in moves or self._is_unlisted(view, seat, m)), None)

    def goes_without_saying(self, seat: int, word: Word) -> bool:
        """A guest comes for their meal, and a host who has said yes to a plea serves it. What a
        sleeper has agreed to give is fetched."""
        duty, agreed = duty_of(word), word["stage"] == "agreed"
        if duty.subject == "meal":
            return seat == duty.other or agreed
        return duty.subject in _PAYMENTS and seat == duty.other and agreed

    def _doing(self, view: AnarchyView, duty: Duty) -> Iterator[AnarchyMove]:
        assert "me" in view
        me, other, deals = view["me"], duty.other, view.get("deals", [])
        for deal in deals:
            free = "give" not in deal or not (deal["want"] or deal["ask"])
            theirs = duty.subject == "raid" or (
                deal["sender"] == other and deal.get("worker") != other
            )
            if deal["deed"] == duty.subject and duty.doer in deal["asked"] and free and theirs:
                yield {"type": "accept", "deal": deal["id"]}
        busy = any(deal["sender"] == duty.doer for deal in deals)
        match duty.subject:
            case "back":
                for fight in view["fights"]:
                    if other in (fight["attacker"], fight["target"]):
                        side = "attack" if other == fight["attacker"] else "defend"
                        yield {"type": "side", "fight": fight["id"], "side": side}
            case "raid" if _is_called_over(view, duty.doer, other):
                yield {"type": "leave"}
            case "meal":
                yield from self._meals(view, duty)
            case "money" if not busy:
                yield {"type": "offer", "to": other, "pay": int(duty.detail)}
            case "card" if not busy:
                for face in me["cards"]:
                    if kind_of(face) == duty.detail:
                        yield {"type": "offer", "to": other, "give": [face]}
            case "attack":
                yield {"type": "attack", "to": other, "where": "person"}

    def _meals(self, view: AnarchyView, duty: Duty) -> Iterator[AnarchyMove]:
        """A spare place; else a card that feeds both; else the least. An invitation might not."""
        assert "me" in view
        me, pack = view["me"], self.pack
        yield {"type": "eat", "card": None, "seats": [duty.other]}
        foods = sorted((f for f in me["at_hand"] if pack[f].sort == "food"), key=pack.worth)
        for seats in ([duty.other, duty.doer], [duty.other]):
            for face in foods:
                yield {"type": "eat", "card": face, "seats": seats}

    def _claiming(self, view: AnarchyView, duty: Duty) -> Iterator[NextMove]:
        """One who has gone to bed can still accept an offer."""
        assert "me" in view
        if any(deal["deed"] == duty.subject for deal in view.get("deals", ())):
            return
        if duty.subject == "raid":
            yield from self._gathering(view, duty.other, duty.doer)
        asleep = view["people"][duty.doer].get("done")
        if duty.subject == "meal" and asleep:
            yield {"type": "offer", "to": duty.doer, "deed": "meal"}
        busy = any(
            deal["id"] == f"{duty.other}-trade-{duty.doer}" for deal in view.get("deals", ())
        )
        if busy or _is_up(view, duty.doer):
            return
        if duty.subject == "money":
            yield {"type": "offer", "to": duty.doer, "ask": int(duty.detail)}
        elif duty.subject == "card":
            yield {"type": "offer", "to": duty.doer, "want": [duty.detail]}

    def _gathering(self, view: AnarchyView, leader: int, recruit: int) -> Iterator[NextMove]:
        """Call them out of their alliance and take them in. With no more to be had, vote."""
        ours = gang_of(view, leader)
        asked = [w for w in words_in(view) if (w["by"], w["ask"]) == (leader, "raid")]
        willing = {word["to"] for word in asked if word["stage"] == "agreed"}
        unasked = set(self.speakers(view)) - {*ours, *(word["to"] for word in asked)}
        ready = (willing <= set(ours) and not unasked) or len(ours) == view["options"][
            "alliance_limit"
        ]
        if any(deal["deed"] == "ally" for deal in view.get("deals", ())):
            return
        if recruit not in ours and len(gang_of(view, recruit)) > 1:
            yield {"type": "say", "to": recruit, "offer": "raid"}
        elif recruit not in ours:
            yield {"type": "offer", "to": recruit, "deed": "ally"}
        elif ready and is_thinkable(known_town(view, self.pack), len(ours), view["guards"]):
            yield {"type": "offer", "deed": "raid"}

    def _is_unlisted(self, view: AnarchyView, seat: int, move: NextMove) -> bool:
        if move["type"] == "say":
            return not is_repeated(view, seat, move)
        has_terms = move["type"] in ("offer", "eat") and move.get("deed") != "raid"
        return has_terms and is_allowed(view, self.pack, move)

    def breaks(self, view: AnarchyView, duty: Duty, move: AnarchyMove) -> bool:
        if move["type"] == "orders" and duty.subject == "meal":
            return duty.other not in move.get("guests", [duty.other])
        if move["type"] == "side":
            fight = next(fight for fight in view["fights"] if fight["id"] == move["fight"])
            return _sides_against(duty, move["side"], fight["attacker"], fight["target"])
        hostile = move["type"] in ("attack", "threaten") and move.get("to") == duty.other
        return hostile and duty.subject in _TRUCES

    def is_against(self, state: Town, duty: Duty, move: AnarchyMove) -> bool:
        if move["type"] != "side":
            return False
        fights = (fight for fight in state.fights if fight.id == move["fight"])
        return any(_sides_against(duty, move["side"], f.attacker, f.target) for f in fights)


def is_allowed(view: AnarchyView, pack: TownCards, move: AnarchyMove) -> bool:
    """Moves with terms are too many to list, so they are tried on what the viewer knows."""
    if not any(listed["type"] == "orders" for listed in view["moves"]):
        return False
    try:
        carry_out(known_town(view, pack), view["seat"], move)
    except IllegalMove:
        return False
    return True


def word_behind(view: AnarchyView, deal: DealInFull) -> Word | None:
    """The word that this offer would keep: the oldest bargain, or else a plain request."""
    gives, asks = deal["give"] or deal["pay"], deal["want"] or deal["ask"]
    if deal["deed"] != "trade" or (gives and asks):
        return None
    parties = (deal["sender"], deal["to"]) if gives else (deal["to"], deal["sender"])
    words = [
        word
        for word in filter(binds, words_in(view))
        if (duty := duty_of(word))[:2] == parties
        and _pays(duty, deal["pay"] or deal["ask"], deal["give"] or deal["want"])
    ]
    return min(words, key=lambda word: not word["offer"], default=None)


def gang_of(view: AnarchyView, seat: int) -> list[int]:
    """Their alliance, with them in it; or them alone."""
    alliances = [person.get("alliance") for person in view["people"]]
    if alliances[seat] is None:
        return [seat]
    return [each for each, alliance in enumerate(alliances) if alliance == alliances[seat]]


def _put_to(view: AnarchyView, seat: int, to: list[int], ask: str, urgent: bool) -> Opening:
    """It presses until it is in hand."""
    words = [word for word in words_in(view) if word["ask"] == ask]
    if ask == "meal":
        settled = any(word["by"] == seat and word["stage"] == "agreed" for word in words)
    else:
        settled = any(word["to"] == seat for word in words)  # Another is gathering the gang.
    return Opening(to, ask, pressing=urgent and not settled)


def _is_called_over(view: AnarchyView, recruit: int, leader: int) -> bool:
    """A ringleader's own word tells a recruit that it is time to leave their alliance."""
    given = ((w["by"], w["to"], w["ask"], w["offer"]) for w in words_in(view))
    return leader not in gang_of(view, recruit) and (leader, recruit, None, "raid") in given


def _pays(duty: Duty, money: int, faces: Sequence[str]) -> bool:
    if duty.subject == "money":
        return money >= int(duty.detail)
    return duty.subject == "card" and duty.detail in map(kind_of, faces)


def _of_a_payment(
    town: Town, duty: Duty, event: OfferChanged | OfferAnswered, tendered: bool
) -> Finding | None:
    """A debt that was offered in full, with nothing asked for it, and not taken, is let off."""
    if duty.subject not in _PAYMENTS or event["deed"] != "trade":
        return None
    own = event["seat"] == duty.doer
    if event["kind"] == "offered" and own:
        sent = (d for d in town.deals if (d.sender, d.to) == (duty.doer, duty.other))
        gifts = (d for d in sent if d.job.deed == "trade" and not (d.want or d.ask))
        return "begun" if any(_pays(duty, d.pay, d.give) for d in gifts) else "dropped"
    spurned = event["kind"] == ("declined" if own else "offered")
    return "void" if tendered and spurned else "dropped"


def _is_up(view: AnarchyView, seat: int) -> bool:
    """On a clock, whoever has gone to bed can get up again."""
    return view["dusk"] is not None or not view["people"][seat].get("done")


def _sides_against(duty: Duty, side: str, attacker: int, target: int) -> bool:
    if side == "attack":
        return duty.subject in _TRUCES and duty.other == target
    return side == "defend" and duty.subject == "back" and duty.other == attacker


def _may_side(town: Town, helper: Player, friend: Player) -> bool:
    for fight in town.fights:
        side = {fight.attacker: "attack", fight.target: "defend"}.get(friend.seat)
        asked = fight.stage == "sides" and any(ask.seat == helper.seat for ask in fight.asks)
        if asked and side in sides_open_to(*town.principals(fight), helper):
            return True
    return False


def _is_asked_to_feed(town: Town, host: Player, guest: Player) -> bool:
    """By the guest, who wants nothing else."""
    pleas = (deal for deal in town.deals if deal.id == f"{guest.seat}-meal-{host.seat}")
    return any(deal.worker == host.seat and not (deal.want or deal.ask) for deal in pleas)


def _has_means(town: Town, duty: Duty) -> bool:
    doer, other = town.players[duty.doer], town.players[duty.other]
    if duty.subject == "meal":
        return bool(spare_places(town, doer) or dishes_among(town, at_hand(town, doer)))
    if duty.subject == "money":
        return passes(check_means, town, doer, [], int(duty.detail), other)
    return duty.detail in map(kind_of, at_hand(town, doer, other))
