"""Table talk and advice, in town."""

from tests.anarchy.street import Street, has
from tests.web.talk import among_bots, opens_talk, picks, says


def talk(language):
    street = Street(has("ration", money=90, alliance=0), has("fridge", alliance=0), *[{}] * 6)
    phone = among_bots(street.record, [0], language)
    yield "talk, advice", phone.send("panel", panel="advice").html
    yield "talk, sheet", picks(opens_talk(phone.send("back")), talk_price="money:50").html
    yield "talk, answered", says(phone, ask="raid").wait(1000).html
    street.do(2, "say", to=0, ask="money:50", threat="attack")
    yield "talk, threat", (phone := among_bots(street.record, [0], language)).html
    yield "talk, due", says(phone, reply="agree").html
    yield "talk, in hand", among_bots(street.record, [0, 3], language).send("look", seat=0).html
