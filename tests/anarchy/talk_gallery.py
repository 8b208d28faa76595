"""Table talk and advice, in town."""

from holdout.engine.record import Record, arrange
from holdout.games import GAMES
from tests.anarchy.phone import choose, on_screen
from tests.anarchy.street import NAMES, Street, has
from tests.web.talk import among_bots, opens_talk, picks, says


def guards_day_off():
    armed = [has("bat fridge fridge fridge", shown=["bat"]) for _ in range(8)]
    for seat, alliance in {2: 0, 3: 0, 5: 1, 6: 1}.items():
        armed[seat]["alliance"] = alliance
    bank = {"vault": ["fridge"] * 6, "alarm": 11}
    return Street(*armed, options={"timed": True}, event="guards_party", day=11, **bank)


def robbed_behind_a_sheet(language="en", **options):
    """With the talk sheet open, the first player is robbed and wounded, and the day ends."""
    street = Street(has("gold fridge", money=90), has("fridge"), dice=[6, 6, 1, 1], options=options)
    phone = opens_talk(on_screen(street.record, language=language))
    phone.runner.move(1, {"type": "attack", "to": 0, "where": "person"})
    phone.runner.move(1, phone.record.legal(1)[0])
    phone.runner.move(None, {"type": "end_day"})
    return phone.send("tick")


def under_attack(language="en"):
    """One bot attacks, another could help and will not, and a third has made an offer."""
    street = Street(
        has("fridge", money=170), has("rifle", alliance=0), has(alliance=0), has(money=9)
    )
    street.do(3, "offer", to=0, ask=5).do(1, "attack", to=0, where="home")
    return among_bots(street.record, [0], language).wait(5000)


def talk(language):
    yield "talk, under attack", (phone := under_attack(language)).html
    trade = {"sheet": "deal", "who": 2, "deed": "trade"}
    yield "talk, under attack, trading", phone.send("ui", ui=trade).html
    phone.send("ui", ui={"sheet": None})
    yield "talk, under attack, advice", phone.send("panel", panel="advice").html
    game = GAMES["anarchy"]
    dealt = Record(game, arrange(game, NAMES[:4], {"timed": False}, "first day"))
    yield "talk, the bots wait", among_bots(dealt, [0], language).html
    yield "talk, robbed meanwhile", robbed_behind_a_sheet(language, timed=True).html
    street = Street(
        has("ration", money=90, alliance=0), has("fridge", alliance=0), *[{}] * 6, alarm=12
    )
    phone = among_bots(street.record, [0], language)
    yield "talk, advice", phone.send("panel", panel="advice").html
    yield "talk, sheet", picks(opens_talk(phone.send("back")), talk_price="money:50").html
    yield "talk, answered", says(phone, ask="raid").wait(1000).html
    street.do(2, "say", to=0, ask="money:50", threat="attack")
    yield "talk, threat", (phone := among_bots(street.record, [0], language)).html
    yield "talk, due", says(phone, reply="agree").html
    phone = among_bots(guards_day_off().record, [0], language)
    yield "talk, the day for a raid", phone.html
    yield "talk, gathering a gang", phone.tap("panel", panel="plea").html
    phone = among_bots(Street(has(hungry=True), *[{}] * 7).record, [0], language)
    yield "talk, starving", phone.html
    yield "talk, begging", phone.tap("panel", panel="plea").html
    phone = choose(choose(phone.send("back"), keep_tab="town"), sheet="person", who=1)
    yield "talk, to one person", phone.html
    loan = Street(has("fridge"), has(money=50)).do(0, "say", to=1, ask="money:20", offer="money:50")
    loan.do(1, "answer", word=loan.view(0)["talk"][0]["id"], reply="agree").do(
        1, "offer", to=0, pay=20
    )
    yield "talk, a loan", among_bots(loan.record, [0], language, "idle").html
    supper = Street(has(hungry=True), has("fridge")).do(1, "say", to=0, offer="meal")
    phone = among_bots(supper.record, [0], language, "idle")
    yield "talk, a promised meal", phone.html
    phone = among_bots(Street(has(dead=True), options={"timed": True}).record, [0], language)
    yield "talk, dead on a clock", phone.html
    yield "talk, in hand", among_bots(street.record, [0, 3], language).send("look", seat=0).html
