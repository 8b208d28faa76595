"""Every effect of every card in the pack, each in a position where it shows.

A check takes the card and one of its effects, and compares play with the card against the figure
that the effect states. `test_every_effect_of_every_card` fails for an effect with no check.
"""

import pytest

from holdout.anarchy.cards import LISTS, open_pack
from holdout.anarchy.packs import vocabulary
from holdout.engine.chance import Chance
from tests.anarchy.street import ANN, BORIS, CHEN, Street, has

PACK = open_pack(None)
EFFECTS = [(card, effect) for card in PACK.of(*LISTS.values()) for effect in card.effects]
CHECKS = {}


def checks(*names):
    def register(check):
        CHECKS.update(dict.fromkeys(names, check))
        return check

    return register


def holding(card, cards="", *others, tomorrow=False, position=None, **fields):
    """Ann has the card; an event is today's, or with `tomorrow` the next."""
    position = dict(position or {})
    if card.sort == "event":
        position |= {"events": [card.id] * 3} if tomorrow else {"event": card.id}
    elif card.sort in ("need", "trait"):
        fields[card.sort] = card.id
    else:
        cards += f" {card.id}"
    return Street(has(cards, **fields), *others, **position)


class Loaded(Chance):
    """Every percentage roll comes out as `draws` says."""

    def below(self, limit):
        return self.draws if limit == 100 else 0


def after_a_night(street, roll):
    street.town.chance = Loaded("", roll)
    return street.night()


def is_a_percent_chance(make, effect, happened):
    assert happened(after_a_night(make(), effect.n - 1))
    assert not happened(after_a_night(make(), effect.n))


def fight(street, attacker=ANN, where="person"):
    street.town.dice = street.town.dice or [4, 4, 4, 4]
    return street.do(attacker, "attack", to=1 - attacker, where=where).told("fought")[0]


@checks("attack", "fists")
def _(card, effect):
    assert fight(holding(card))["attack"][0]["bonus"] == effect.n


@checks("defend")
def _(card, effect):
    assert fight(holding(card), BORIS)["defence"][0]["bonus"] == effect.n


@checks("armed")
def _(card, effect):
    assert fight(holding(card, "knife"))["attack"][0]["bonus"] == PACK["knife"].bonus + effect.n
    assert fight(holding(card))["attack"][0]["bonus"] == 0


@checks("guard")
def _(card, effect):
    assert fight(holding(card, "flat"), BORIS, "home")["walls"] == PACK["flat"].bonus + effect.n


@checks("sturdy")
def _(card, effect):
    limit = PACK["sabre"].durability - effect.n
    for roll in (limit - 1, limit):
        street = holding(card, "sabre", position={"dice": [roll // 2, roll - roll // 2, 1, 1]})
        assert fight(street)["attack"][0]["ruined"] == (roll < limit)


@checks("tough")
def _(card, effect):
    assert fight(holding(card, wounds=1))["attack"][0]["bonus"] == 0


@checks("hide")
def _(card, effect):
    street = holding(card, money=700, position={"dice": [3, 3, 1, 1]})
    fight(street, BORIS)
    assert street.view(BORIS)["prompt"]["share"] == 4 - effect.n


@checks("greed")
def _(card, effect):
    street = holding(card, "", has(money=700), position={"dice": [3, 3, 1, 1]})
    fight(street)
    assert street.view(ANN)["prompt"]["share"] == 4 + effect.n


@checks("prices")
def _(card, effect):
    shop = holding(card, position={"shelf": ["jewellery"]}).view(ANN)["shop"]
    assert shop[0][2] == 2 * PACK["jewellery"].price * (100 + effect.n) // 100


@checks("upkeep")
def _(card, effect):
    street = holding(card, "school", money=100).night()
    assert 100 - street[ANN].money == PACK["school"].upkeep * (100 + effect.n) // 100


@checks("income", "cash")
def _(card, effect):
    assert holding(card, money=100, tomorrow=True).night()[ANN].money == 100 + effect.n


@checks("tax")
def _(card, effect):
    assert holding(card, money=200, tomorrow=True).night()[ANN].money == 200 - 2 * effect.n


@checks("alms")
def _(card, effect):
    street = holding(card, "gold", has(money=5), has(money=4), has(money=6), tomorrow=True).night()
    assert [player.money for player in street.town.players] == [0, 5, 4 + effect.n, 6]


@checks("output")
def _(card, effect):
    street = holding(card, "chemist").do(ANN, "produce", works="lab", card="dose")
    assert street.night()[ANN].cards["dose"] == 3 + effect.n


@checks("luck")
def _(card, effect):
    street = holding(card, money=100, position={"vault": ["remote"]}).do(ANN, "lottery")
    plain = Street(has(money=100), vault=["remote"]).do(ANN, "lottery")
    assert street.town.chance.draws == plain.town.chance.draws + effect.n


@checks("tickets")
def _(card, effect):
    street = holding(card, money=900, position={"vault": ["bat"] * 9})
    for _ in range(1 + effect.n):
        street.do(ANN, "lottery")
    assert street.refusal(ANN, "lottery") == "one_ticket_a_day"


@checks("forage")
def _(card, effect):
    is_a_percent_chance(lambda: holding(card), effect, lambda s: "scraps" in s[ANN].cards)


@checks("sickly", "illness")
def _(card, effect):
    is_a_percent_chance(lambda: holding(card, tomorrow=True), effect, lambda s: s[ANN].ill_until)


@checks("injury")
def _(card, effect):
    is_a_percent_chance(lambda: holding(card, tomorrow=True), effect, lambda s: s[ANN].wounds)


@checks("theft")
def _(card, effect):
    def make():
        return holding(card, "gold", tomorrow=True)

    is_a_percent_chance(make, effect, lambda street: not street.cards(ANN))


@checks("mend")
def _(card, effect):
    is_a_percent_chance(lambda: holding(card, wounds=1), effect, lambda s: not s[ANN].wounds)


@checks("peek")
def _(card, effect):
    street = holding(card, "", has("gold")).night()
    assert street.view(ANN)["people"][BORIS]["shown"] == {"gold": 1}
    assert street.view(CHEN)["people"][BORIS]["shown"] == {}


@checks("rumours")
def _(card, effect):
    street = holding(card, "gold silver", tomorrow=True).night()
    assert len(street.view(None)["people"][ANN]["shown"]) == effect.n


@checks("sated")
def _(card, effect):
    street = holding(card, tomorrow=True, position={"day": max(1, effect.n - 1)})
    assert street.night()[ANN].fed


@checks("glutton")
def _(card, effect):
    street = holding(card, "fridge", position={"day": effect.n})
    assert [street.night().cards(ANN), street.night().cards(ANN)] == ["fridge:4", "fridge:3"]


@checks("ward")
def _(card, effect):
    dangers = [
        event for event in PACK.of("event") if effect.what in (e.what for e in event.effects)
    ]
    assert dangers
    for event in dangers:
        exposed = has("fridge gold")
        street = holding(
            card, "fridge gold", exposed, money=99, position={"events": [event.id] * 2}
        )
        after_a_night(street, 0)
        harm = ("fell_ill", "wounded", "stolen", "spoiled")
        hit = {e["seat"] for s in (ANN, BORIS) for kind in harm for e in street.told(kind, s)}
        assert (ANN in hit, BORIS in hit) == (False, True)


@checks("gift")
def _(card, effect):
    assert holding(card, tomorrow=True).night().cards(BORIS) == effect.what


@checks("spoil")
def _(card, effect):
    assert holding(card, "fridge", tomorrow=True).night().cards(ANN) == f"fridge:{5 - effect.n}"


@checks("doctors")
def _(card, effect):
    patient = holding(card, wounds=2, ill_until=5, tomorrow=True).night()[ANN]
    assert (patient.wounds, patient.ill_until) == (1, None)


@checks("breakdown")
def _(card, effect):
    street = holding(card, "chemist", tomorrow=True).do(ANN, "produce", works="lab", card="dose")
    assert street.night().view(None)["works"][0]["wear"] == 1 + effect.n


@checks("stock")
def _(card, effect):
    def shelf(event):
        street = Street(*[{}] * 8, events=[event] * 2, vault=["rusks"] * 40).night()
        return street.town.bank.shelf.get("rusks", 0)

    assert shelf(card.id) == shelf("quiet_day") * (100 + effect.n) // 100


@checks("bank")
def _(card, effect):
    assert holding(card, position={"alarm": 12}).view(None)["guards"] == 12 + effect.n


@checks("closed")
def _(card, effect):
    street = holding(card, "gold", money=100, position={"vault": ["bat"]})
    attempts = {
        "shop": lambda: street.refusal(ANN, "sell", card="gold"),
        "lottery": lambda: street.refusal(ANN, "lottery"),
        "streets": lambda: street.refusal(ANN, "attack", to=BORIS, where="home"),
    }
    assert attempts[effect.what]().endswith("_closed")


@checks("crave")
def _(card, effect):
    street = holding(card, f"fridge fridge {effect.what}", position={"day": effect.n}).night()
    assert (effect.what in street[ANN].cards, street[ANN].wounds) == (False, 0)
    assert street.night(effect.n - 1)[ANN].wounds == 0
    assert street.night()[ANN].wounds == 1


def wins(card, cards="", *others, **fields):
    street = holding(card, cards, *others, position={"day": 13}, **fields)
    return ANN in street.night().record.result()["winners"]


@checks("hold")
def _(card, effect):
    face = (PACK.of(effect.what)[0] if effect.what in LISTS.values() else PACK[effect.what]).id
    assert wins(card, f"{face} " * effect.n)
    assert not wins(card, f"{face} " * (effect.n - 1))


@checks("money")
def _(card, effect):
    assert (wins(card, money=effect.n), wins(card, money=effect.n - 1)) == (True, False)


@checks("fortress")
def _(card, effect):
    assert all(wins(card, home.id) == (home.bonus >= effect.n) for home in PACK.of("home"))


@checks("dress")
def _(card, effect):
    assert all(wins(card, worn.id) == (worn.price >= effect.n) for worn in PACK.of("clothes"))


@checks("company")
def _(card, effect):
    friends = [has(host=ANN)] * effect.n
    assert (wins(card, "school", *friends), wins(card, "school", *friends[1:])) == (True, False)


@checks("alone")
def _(card, effect):
    assert (wins(card), wins(card, "", has(alliance=0), alliance=0)) == (True, False)


@checks("protect")
def _(card, effect):
    assert (wins(card, ward=BORIS), wins(card, "", has(hungry=True), ward=BORIS)) == (True, False)


DEEDS = {
    "wins": lambda street: street.do(ANN, "attack", to=BORIS, where="person"),
    "attacks": lambda street: street.do(ANN, "threaten", to=BORIS, where="person"),
    "trades": lambda street: street.deal(ANN, BORIS, pay=1, want=["gold"]),
    "guests": lambda street: street.do(ANN, "eat", card="rusks", seats=[BORIS]),
    "tickets": lambda street: street.do(ANN, "lottery"),
}


@checks("reach", "never")
def _(card, effect):
    def outcome(once_more):
        position = {"day": 13, "dice": [6, 6, 1, 1], "vault": ["bat"]}
        tally = {effect.what: max(0, effect.n - 1)}
        street = holding(card, "rusks", has("gold"), money=100, tally=tally, position=position)
        return (
            ANN
            in (DEEDS[effect.what](street) if once_more else street)
            .night()
            .record.result()["winners"]
        )

    assert [outcome(False), outcome(True)] == [effect.name == "never", effect.name == "reach"]


@pytest.mark.parametrize(("card", "effect"), EFFECTS, ids=[f"{c.id}-{e.name}" for c, e in EFFECTS])
def test_every_effect_of_every_card(card, effect):
    CHECKS[effect.name](card, effect)


def test_the_pack_uses_the_whole_vocabulary():
    phrases = {*vocabulary.PERKS, *vocabulary.HAPPENINGS, *vocabulary.NEEDS}
    assert {effect.name for _, effect in EFFECTS} == phrases == set(CHECKS)
