"""Table talk and advice, in a full boat."""

from holdout.runner.simulation import play_out
from tests.lifeboat.phone import on_screen
from tests.lifeboat.voyage import EIGHT, QUIET, afloat, evening
from tests.web.talk import among_bots, opens_talk, picks, says


def _boat(**given):
    hands = {"lauren": "open jewels; closed water cash", "kid": "open flare_gun knife"}
    return afloat(EIGHT, **hands, **given)


def talk(language):
    record = _boat().match._record
    phone = among_bots(record, [0], language)
    yield "talk, person", picks(phone, sheet="person", about="kid").html
    phone.send("back")
    yield "talk, advice", phone.send("panel", panel="advice").html
    yield "talk, sheet", picks(opens_talk(phone.send("back")), talk_to=7).html
    phone.send("back")
    record.play(4, {"type": "say", "to": 0, "ask": "steer", "offer": "card:liquid_courage"})
    phone = among_bots(record, [0], language)
    yield "talk, asked", phone.html
    yield "talk, a price", phone.act(phone.actions("panel", panel="talk")[-1]).html
    says(phone, reply="price")
    yield "talk, answered", phone.wait(1000).html
    record.play(0, {"type": "say", "to": 7, "offer": "card:water"})
    yield "talk, due", among_bots(record, [0], language).html
    yield "talk, shared", (phone := among_bots(record, [0, 1, 2], language)).html
    yield "talk, shared sheet", opens_talk(phone).html
    fight = _boat().fight("lauren", "kid").match._record
    yield "talk, fight", (phone := among_bots(fight, [0], language)).html
    yield "talk, plea", phone.tap("panel", panel="plea").html
    yield "talk, fight sheet", picks(phone.tap("turn_to"), talk_price="card:water").html
    fight.play(7, {"type": "say", "to": 0, "ask": "spare", "offer": "card:flare_gun"})
    yield "talk, asked in a fight", (phone := among_bots(fight, [0], language)).html
    yield "talk, all notices", phone.tap("panel", panel="notices").html
    thirst = evening(QUIET, crew=EIGHT, lauren="drunk", mate="closed water").pass_while("fall")
    yield "talk, thirst", among_bots(thirst.match._record, [0], language).html
    yield "talk, whisper", opens_talk(on_screen(_boat(), language, "lauren")).html


def talk_at_the_end(language):
    record = _boat().match._record
    record.play(1, {"type": "say", "to": 2, "offer": "spare"})
    record.play(2, {"type": "say", "to": 1, "offer": "card:compass"})
    play_out(record, ["normal"] * 8)
    phone = among_bots(record, [0], language)
    yield "talk, final", phone.html
    phone.watches = True
    yield "talk, honour", phone.tap("encore").html
