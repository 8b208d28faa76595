"""What the rules make of a viewer's choices. `types/previews.py` describes each answer."""

from holdout.anarchy import odds
from holdout.anarchy.bank import TICKET
from holdout.anarchy.cards import ANY_FOOD, Pack, is_ruined
from holdout.anarchy.combat import PRINCIPAL
from holdout.anarchy.crafts import CRAFTS
from holdout.anarchy.forced_work import FORCED_FEE, WORK
from holdout.anarchy.odds import resident
from holdout.anarchy.production import FULL_DAYS
from holdout.anarchy.raids import ODDS
from holdout.anarchy.types.moves import CraftName, DeedName, OfferMove, Side, ThreatenMove, Where
from holdout.anarchy.types.previews import AttackPreview, Chances, Fighter, House, Service
from holdout.anarchy.types.views import AnarchyView, FightView, Me, Pile, Resident, WorksView


class ViewPreviews:
    """One is made for every screen, so it works nothing out until it is asked."""

    ticket_price = TICKET
    forced_fee = FORCED_FEE
    full_weight = PRINCIPAL
    bank_weight = PRINCIPAL * ODDS

    def __init__(self, view: AnarchyView, pack: Pack) -> None:
        self._view, self._pack = view, pack

    @property
    def _seat(self) -> int:
        assert self._view["seat"] is not None
        return self._view["seat"]

    @property
    def _me(self) -> Me:
        assert "me" in self._view
        return self._view["me"]

    @property
    def _body(self) -> Resident:
        return resident(self._view, self._seat)

    def _others(self) -> list[tuple[int, Resident]]:
        people = enumerate(self._view["people"])
        return [(seat, p) for seat, p in people if p["life"] == "alive" and seat != self._seat]

    def house(self, host: int) -> House:
        owner, people = resident(self._view, host), enumerate(self._view["people"])
        lodgers = (s for s, p in people if p["life"] == "alive" and p["host"] == host != s)
        walls = self._pack[owner["home"]].bonus if owner["home"] else 0
        places = self._pack.places_in(owner["home"])
        return House([host, *lodgers], places, None if owner["unpaid"] else walls)

    def weapon(self, seat: int) -> str | None:
        return odds.known_weapon(self._view, self._pack, seat)

    def full_days_left(self, works: WorksView) -> int:
        return max(0, FULL_DAYS - works["wear"])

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
        return self._pack[food].eaters

    def table_guests(self) -> list[int]:
        home = self._body["host"]
        return [seat for seat, person in self._others() if person["host"] != home]

    def can_serve_a_meal(self) -> bool:
        return self._me["food_days"] + self._me["spare_places"] > 0

    def appraise(self, faces: list[str], money: int) -> int:
        days = sum(int(face.removeprefix(ANY_FOOD)) for face in faces if face.startswith(ANY_FOOD))
        goods = sum(self._pack.worth(face) for face in faces if self._pack.is_goods(face))
        return money + days * self._me["meal_price"] + goods

    def bonds_with(self, seat: int) -> list[DeedName]:
        body, they = self._body, resident(self._view, seat)
        apart = body["host"] != they["host"]
        possible: dict[DeedName, bool] = {
            "ally": None in (body["alliance"], they["alliance"]),
            "move_in": apart and self._has_room(they["host"]),
            "take_in": apart and self._has_room(body["host"]),
            "expel": body["alliance"] is not None and body["alliance"] == they["alliance"],
        }
        return [deed for deed, holds in possible.items() if holds]

    def _has_room(self, host: int) -> bool:
        house = self.house(host)
        return len(house.residents) < house.places

    def is_unpaid(self, deed: DeedName, seat: int) -> bool:
        return deed in WORK and seat in odds.circle_of(self._view, self._seat)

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
        return self._needs(self._seat, self._me["at_hand"])

    def services_for(self, seat: int) -> list[Service]:
        needs = self._needs(seat, resident(self._view, seat)["shown"])
        return [need for need in needs if self.knowledge_for(need.craft) in self._me["cards"]]

    def _needs(self, seat: int, cards: Pile) -> list[Service]:
        person = resident(self._view, seat)
        needs: dict[CraftName, bool] = {
            "heal": person["wounds"] > 0 and not person["treated"],
            "cure": bool(person["ill_until"]),
            "fix_works": any(seat in w["crew"] and w["wear"] for w in self._view["works"]),
        }
        weapons = [Service("fix_weapon", face) for face in cards if is_ruined(face)]
        return [Service(craft) for craft, holds in needs.items() if holds] + weapons

    def may_be_treated(self) -> bool:
        return not self._body["treated"]

    def knowledge_for(self, craft: CraftName) -> str:
        return CRAFTS[craft].knowledge

    def known_able(self, roles: tuple[str, ...]) -> list[int]:
        wanted = [role for role in roles if role not in self._me["cards"]] or roles
        return [seat for seat, p in self._others() if any(role in p["shown"] for role in wanted)]

    def where_to_find(self, seat: int) -> Where:
        return "person" if resident(self._view, seat)["clothes"] else "home"

    def attack(self, target: int, where: Where) -> AttackPreview:
        view, pack, pair = self._view, self._pack, (self._seat, target)
        helpers, defenders = odds.possible_helpers(view, *pair), odds.bound_defenders(view, *pair)

        def chances(helping: list[int]) -> Chances:
            return _attackers(odds.fight_odds(view, pack, pair, where, helping))

        return AttackPreview(
            attackers=[self._fighter(seat, True) for seat in (self._seat, *helpers)],
            defenders=[self._fighter(seat, False) for seat in (target, *defenders)],
            walls=odds.known_walls(view, pack, *pair, where),
            alone=chances([]),
            with_help=chances(helpers) if helpers else None,
            refusal=next((code for seat, code in self._me["spared"] if seat == target), None),
        )

    def _fighter(self, seat: int, attacking: bool) -> Fighter:
        bonus = odds.known_bonus(self._view, self._pack, seat, attacking)
        return Fighter(seat, bonus, seat != self._seat and not self.weapon(seat))

    def defiance(self, threat: FightView) -> tuple[Chances, bool]:
        pair = (threat["attacker"], threat["target"])
        helpers = odds.possible_helpers(self._view, *pair)
        throws = odds.fight_odds(self._view, self._pack, pair, threat["where"], helpers)
        return _defenders(throws), bool(helpers)

    def siding(self, fight: FightView, seat: int, side: Side) -> Chances:
        attackers = fight["attackers"] + [seat] * (side == "attack")
        defenders = fight["defenders"] + [seat] * (side == "defend")
        pair, where = (fight["attacker"], fight["target"]), fight["where"]
        return _attackers(
            odds.fight_odds(self._view, self._pack, pair, where, attackers, defenders)
        )

    def raid_chance(self) -> int:
        return odds.raid_percent(self._view, self._pack, self._body["alliance"])


def _attackers(throws: odds.Odds) -> Chances:
    return Chances(*map(throws.percent, (throws.wins, throws.losses, throws.is_hurt)))


def _defenders(throws: odds.Odds) -> Chances:
    return Chances(*map(throws.percent, (throws.losses, throws.wins, throws.hurts)))
