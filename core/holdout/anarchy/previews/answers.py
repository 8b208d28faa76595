"""What the rules make of a viewer's choices. `types/previews.py` describes each answer.

No rule is written here: each answer comes from running the real one on a `known_town`.
"""

from functools import cached_property

from holdout.anarchy.cards import ANY_FOOD, TownCards, is_ruined
from holdout.anarchy.moves.deed_by_name import DEEDS
from holdout.anarchy.moves.dispatch import carry_out
from holdout.anarchy.moves.kinds import passes
from holdout.anarchy.previews import forecast, odds, trials
from holdout.anarchy.previews.food_days import stores
from holdout.anarchy.previews.known_town import known_deal, known_town
from holdout.anarchy.rules.day import evening, health
from holdout.anarchy.rules.day.perks import perk
from holdout.anarchy.rules.fighting import fights
from holdout.anarchy.rules.fighting.dice import PRINCIPAL, bonus_of
from holdout.anarchy.rules.fighting.forced_work import FORCED_FEE
from holdout.anarchy.rules.fighting.raids import ODDS
from holdout.anarchy.rules.master import shop
from holdout.anarchy.rules.production.crafts import CRAFTS
from holdout.anarchy.rules.production.productions import FULL_DAYS, is_manned
from holdout.anarchy.rules.resources import homes, meals, offers
from holdout.anarchy.rules.resources.holdings import at_hand, at_stake, purse, weapon_of
from holdout.anarchy.state import Deal, Job, Player, Town, add, can_meet
from holdout.anarchy.talk_subjects import TownSubjects, word_behind
from holdout.anarchy.types.moves import (
    AnarchyMove,
    CraftName,
    DeedName,
    OfferMove,
    ThreatenMove,
    TownSide,
    Where,
)
from holdout.anarchy.types.previews import (
    AttackPreview,
    Breach,
    Chances,
    Fighter,
    FoodChoice,
    House,
    Lack,
    Service,
    Stores,
)
from holdout.anarchy.types.views import (
    AnarchyView,
    DealInFull,
    FightView,
    Me,
    Obstacle,
    Peril,
    ShownPile,
    WorksView,
)
from holdout.engine.errors import IllegalMove
from holdout.engine.talk.speaking import words_in
from holdout.engine.talk.words import Word, binds, duty_of


class ViewPreviews:
    """One is made for every screen, so it works nothing out until it is asked."""

    ticket_price = shop.TICKET
    forced_fee = FORCED_FEE
    full_weight = PRINCIPAL
    bank_weight = PRINCIPAL * ODDS

    def __init__(self, view: AnarchyView, pack: TownCards) -> None:
        self._view, self._pack = view, pack
        self._refusals: dict[str, Obstacle | None] = {}

    def _scratch(self) -> Town:
        return known_town(self._view, self._pack)

    @cached_property
    def _town(self) -> Town:
        """For questions that change nothing."""
        return self._scratch()

    @property
    def _seat(self) -> int:
        assert self._view["seat"] is not None
        return self._view["seat"]

    @property
    def _me(self) -> Me:
        assert "me" in self._view
        return self._view["me"]

    @property
    def _player(self) -> Player:
        return self._town.players[self._seat]

    def _others(self) -> list[Player]:
        return [player for player in self._town.living() if player.seat != self._seat]

    @cached_property
    def _referee(self) -> trials.Referee:
        return trials.Referee(self._scratch, self._seat)

    def refusal(self, move: AnarchyMove) -> Obstacle | None:
        # What a winner may take hangs on the loser's hidden cards, so it comes with the prompt.
        if move in self._view["moves"] or move["type"] == "take":
            return None
        if (key := repr(move)) not in self._refusals:
            self._refusals[key] = _obstacle(self._referee.refusal(move))
        return self._refusals[key]

    @cached_property
    def _has_a_need_to_break(self) -> bool:
        return "me" in self._view and trials.has_a_need_to_break(self._town, self._player)

    def breach(self, move: AnarchyMove) -> Breach | None:
        if not self._has_a_need_to_break or move["type"] in ("done", "show", "orders"):
            return None
        town = self._scratch()
        return trials.breach(town, town.players[self._seat], move)

    def keeping_bots_waiting(self, people: list[int]) -> list[int]:
        seen = [self._view["people"][seat] for seat in people]
        alive = any(person["life"] == "alive" for person in seen)
        return [] if alive else [s for s, p in zip(people, seen, strict=True) if p.get("deciding")]

    def may_win(self) -> bool:
        return evening.may_win(self._player)

    def is_last_day(self) -> bool:
        return self._town.is_last_day

    @cached_property
    def _stores(self) -> Stores:
        return stores(self._view, self._pack)

    def stores(self) -> Stores:
        return self._stores

    def would_bleed_out(self, day: int) -> bool:
        return day + health.BLEEDING_DAYS - 1 <= self._view["options"]["days"]

    def would_be_evicted(self, day: int, unpaid: int) -> bool:
        options = self._view["options"]
        return options["evictions"] and day + homes.UNPAID_LIMIT - unpaid <= options["days"]

    def may_be_spared(self) -> bool:
        hopes: dict[Peril, bool] = {
            "starve": bool(self.invitations() or self.promised_meals()),
            "bleed": perk(self._town, self._player, "mend") > 0,
            "fever": False,
        }
        return all(hopes[peril] for peril in self._me["perils"])

    def way_to_eat(self) -> AnarchyMove | None:
        me, moves = self._me, self._view["moves"]
        if (sit_down := next((m for m in moves if m.get("fasting") is False), None)) is not None:
            town = self._scratch()
            carry_out(town, self._seat, sit_down)
            if forecast.foresee(town, town.players[self._seat])["eats"]:
                return sit_down
        needier = any(other["hungry"] and not other["fed"] for other in me["neighbours"])
        served = [move for move in moves if move["type"] == "eat"]
        own = [move for move in served if move["card"] in me["cards"]]
        fair = [*own, *served] if me["hungry"] else [] if needier else own
        return fair[0] if fair else None

    def promised_meals(self) -> list[int]:
        duties = map(duty_of, filter(binds, words_in(self._view)))
        return sorted({d.doer for d in duties if (d.other, d.term) == (self._seat, "meal")})

    def word_behind(self, deal: DealInFull) -> Word | None:
        return word_behind(self._view, deal)

    def invitations(self) -> list[int]:
        """A neighbour's adds nothing to the household's supper, which the forecast has counted."""
        if not meals.wants_supper(self._player):
            return []
        return [seat for seat in self.table_guests() if seat in self._me["hosts"]]

    def acting(self) -> "ViewPreviews":
        assert "acting" in self._view
        return ViewPreviews(self._view["acting"], self._pack)

    def lean_day(self) -> int | None:
        return shop.lean_day(self._town)

    def shop_refusal(self) -> Obstacle | None:
        shopper = self._player if "me" in self._view else None
        return _obstacle(shop.why_barred(self._town, shopper, "shop"))

    def house(self, host: int) -> House:
        town, owner = self._town, self._town.players[host]
        residents = [player.seat for player in town.household(owner)]
        walls = self._pack[owner.home].bonus if owner.home else 0
        return House(residents, homes.places(town, owner), None if owner.unpaid else walls)

    def weapon(self, seat: int) -> str | None:
        return weapon_of(self._town, self._town.players[seat])

    def full_days_left(self, works: WorksView) -> int:
        return max(0, FULL_DAYS - works["wear"])

    def is_manned(self, works: WorksView) -> bool:
        return is_manned(self._town, self._town.works[self._view["works"].index(works)])

    def common_money(self) -> int:
        return sum(owner["money"] for owner in (self._me, *self._me["neighbours"]))

    def holds(self, face: str) -> bool:
        return any(face in owner["cards"] for owner in (self._me, *self._me["neighbours"]))

    def can_afford(self, price: int) -> bool:
        return price <= self._me["purse"]

    def home_defence(self) -> int:
        return self._me["defence"] + self._me["walls"]

    def owed_tonight(self) -> int:
        return self._me["upkeep"] + self._me["arrears"]

    def places_at(self, food: str) -> int:
        return meals.places_at(self._town, food)

    def spare_places(self) -> int:
        return meals.spare_places(self._town, self._player)

    def within_reach(self) -> list[int]:
        return [other.seat for other in self._others() if can_meet(self._player, other)]

    def may_be_hungry(self) -> list[int]:
        return [seat for seat in self.within_reach() if not self._town.players[seat].fed]

    def money_with(self, seat: int | None) -> tuple[int, int]:
        other = None if seat is None else self._town.players[seat]
        free = purse(self._town, self._player, other)
        alone = other is not None and other.host == self._player.host
        return free, (self._me["money"] if alone else self.common_money()) - free

    def due_day(self, subject: str) -> int:
        day = self._view["day"] + TownSubjects.subjects[subject].nights
        return min(day, self._view["options"]["days"])

    def means_with(self, seat: int) -> tuple[ShownPile, int]:
        town, other = self._town, self._town.players[seat]
        return at_hand(town, self._player, other), purse(town, self._player, other)

    def food_choices(self, deal: DealInFull, picked: list[str]) -> list[FoodChoice]:
        town, known = self._town, known_deal(deal)
        taken = [face for face in known.want if not face.startswith(ANY_FOOD)]
        choices: list[FoodChoice] = []
        for place, wish in enumerate(wishes := offers.wishes_of(known)):
            among = offers.foods_for(town, known, wish, taken)
            if len(wishes) == 1:  # the price may be too high for the least of them.
                among = [f for f in among if self._would_do(deal, f)] or among
            if not among:
                return self.food_choices(deal, []) if picked else []
            taken.append(next((f for f in picked[place : place + 1] if f in among), among[0]))
            choices.append(FoodChoice(taken[-1], among))
        return choices

    def _would_do(self, deal: DealInFull, food: str) -> bool:
        known = known_deal(deal)
        known.chosen = [food]
        return offers.obstacle(self._town, known, self._player) is None

    def lacking(self, deal: DealInFull) -> Lack | None:
        town, known = self._scratch(), known_deal(deal)
        other, unseen = town.players[known.sender], list[str]()
        if known.worker == known.sender and known.job.deed in CRAFTS:
            # Only someone who has the knowledge can offer the work.
            add(other.cards, CRAFTS[known.job.deed].knowledge)
        while face := DEEDS[known.job.deed].lacking(town, known):
            if face in at_stake(town, town.players[self._seat]):
                return Lack(face, True, at_stake=True)
            in_sight = other.host == self._player.host and not self._pack.is_a(face, "knowledge")
            if in_sight or face in unseen:  # It is not there, or would not help if it were.
                return Lack(face, True)
            unseen.append(face)
            add(other.cards, face)
        return Lack(unseen[0], False) if unseen else None

    def table_guests(self) -> list[int]:
        players, home = self._town.players, self._player.host
        return [seat for seat in self.within_reach() if players[seat].host != home]

    def appraise(self, faces: list[str], money: int) -> int:
        days = sum(int(face.removeprefix(ANY_FOOD)) for face in faces if face.startswith(ANY_FOOD))
        goods = sum(self._pack.worth(face) for face in faces if self._pack.is_goods(face))
        return money + days * self._me["meal_price"] + goods

    def is_unpaid(self, deed: DeedName, seat: int) -> bool:
        paid = Deal(sender=self._seat, to=seat, worker=seat, job=Job(deed=deed), pay=1)
        return not passes(DEEDS[deed].check_payment, self._town, paid)

    def as_threat(self, offer: OfferMove) -> ThreatenMove | None:
        match offer:
            case {
                "to": to,
                "deed": "heal" | "cure" | "fix_works" | "fix_weapon" | "works" as deed,
            } if not offer.get("mine"):
                threat: ThreatenMove = {
                    "type": "threaten",
                    "where": self.where_to_find(to),
                    "to": to,
                    "deed": deed,
                }
            case _:
                return None
        if "card" in offer:
            threat["card"] = offer["card"]
        if "works" in offer:
            threat["works"] = offer["works"]
        return threat

    def services_needed(self) -> list[Service]:
        return self._needs(self._player, self._me["at_hand"])

    def services_for(self, seat: int) -> list[Service]:
        client = self._town.players[seat]
        needs = self._needs(client, client.cards)
        return [need for need in needs if self.knowledge_for(need.craft) in self._me["cards"]]

    def _needs(self, client: Player, cards: ShownPile) -> list[Service]:
        jobs = [Service(craft) for craft in CRAFTS]
        jobs += [Service("fix_weapon", face) for face in cards if is_ruined(face)]
        return [
            job
            for job in jobs
            if passes(
                CRAFTS[job.craft].check_need, self._town, client, Job(deed=job.craft, card=job.card)
            )
        ]

    def may_be_treated(self) -> bool:
        return Service("heal") in self.services_needed()

    def knowledge_for(self, craft: CraftName) -> str:
        return CRAFTS[craft].knowledge

    def known_able(self, roles: tuple[str, ...]) -> list[int]:
        wanted = [role for role in roles if role not in self._me["cards"]] or roles
        return [p.seat for p in self._others() if any(role in p.cards for role in wanted)]

    def where_to_find(self, seat: int) -> Where:
        return fights.places_to_find(self._player, self._town.players[seat])[0]

    def attack(self, target: int, where: Where) -> AttackPreview:
        town, pair, victim = self._town, (self._seat, target), self._town.players[target]
        free, bound = fights.onlookers(town, self._player, victim)
        undecided = [seat for seat, sides in free.items() if "defend" in sides]
        helpers = [seat for seat in free if seat not in undecided]

        def chances(helping: list[int], defending: list[int]) -> Chances:
            return _attackers(odds.fight_odds(town, pair, where, helping, bound + defending))

        return AttackPreview(
            attackers=[self._fighter(seat, True) for seat in (self._seat, *helpers)],
            defenders=[self._fighter(seat, False) for seat in (target, *bound)],
            undecided=[self._fighter(seat, False) for seat in undecided],
            walls=fights.walls_against(town, self._player, victim, where),
            alone=chances([], []),
            with_help=chances(helpers, []) if helpers else None,
            opposed=chances([], undecided) if undecided else None,
        )

    def _fighter(self, seat: int, attacking: bool) -> Fighter:
        fighter = self._town.players[seat]
        unseen = fighter.host != self._player.host and not self.weapon(seat)
        return Fighter(seat, bonus_of(self._town, fighter, attacking), unseen)

    def defiance(self, threat: FightView) -> tuple[Chances, bool]:
        pair = (threat["attacker"], threat["target"])
        helpers = odds.possible_helpers(self._town, pair)
        throws = odds.fight_odds(self._town, pair, threat["where"], helpers)
        return _defenders(throws), bool(helpers)

    def siding(self, fight: FightView, seat: int, side: TownSide) -> Chances:
        attackers = fight["attackers"] + [seat] * (side == "attack")
        defenders = fight["defenders"] + [seat] * (side == "defend")
        pair, where = (fight["attacker"], fight["target"]), fight["where"]
        return _attackers(odds.fight_odds(self._town, pair, where, attackers, defenders))

    def raid_chance(self) -> int:
        return odds.raid_percent(self._town, self._player, self._view["guards"])


def _obstacle(refusal: IllegalMove | None) -> Obstacle | None:
    return refusal and Obstacle(code=refusal.code, rule=refusal.rule, details=refusal.details)


def _attackers(throws: odds.Odds) -> Chances:
    return Chances(*map(throws.percent, (throws.wins, throws.losses, throws.is_hurt)))


def _defenders(throws: odds.Odds) -> Chances:
    return Chances(*map(throws.percent, (throws.losses, throws.wins, throws.hurts)))
