"""Small input that unfolds into much. Run with a case's name, it reports what that case cost."""

import base64
import json
import multiprocessing
import resource
import sys
import time
import zlib

from drivers.air import Air
from drivers.headless_phone import HeadlessPhone
from holdout import new_match
from holdout.engine.files.json_text import KEY_LIMIT, VALUE_LIMIT
from holdout.engine.files.saves import EVENT_LIMIT, SAVE_LIMIT, STEP_LIMIT

MANY = VALUE_LIMIT - 20_000
WIDE = "{" + ",".join(f'"k{number}":0' for number in range(KEY_LIMIT)) + "}"


def repeated(item, count):
    return f"{item}," * (count - 1) + item


def with_steps(steps, *, as_link):
    match = new_match("lifeboat", list("ABCD"), "s", {"short_game": True})
    while match.result() is None:
        match.play(seat := match.waiting_on()[0], match.legal(seat)[0])
    save = json.loads(match.save())
    first, *rest = save.pop("entries")
    if as_link:
        first, save["snapshot"] = {}, {}
        rest = [{key: part for key, part in each.items() if key != "events"} for each in rest]
    entries = ",".join([json.dumps(first), steps, *map(json.dumps, rest)])
    return f'{json.dumps(save)[:-1]},"entries":[{entries}]}}'.encode()


def link(steps):
    code = base64.urlsafe_b64encode(zlib.compress(with_steps(steps, as_link=True))).decode()
    phone = HeadlessPhone()
    return phone, lambda: phone.send("address", fragment=f"replay={code}")


def save(steps):
    phone, data = HeadlessPhone().tap("go", route="shelf"), with_steps(steps, as_link=False)
    return phone, lambda: phone.upload("import_match", data)


def frame(messages):
    """From one guest to another."""
    phone = Air(1).table()[2]
    peer = next(each for each in phone.guest.transport.peers() if each.framer)
    text = base64.b64encode(zlib.compress(f"[{messages}]".encode(), 9)).decode()
    *parts, last = (text[at : at + 12_000] for at in range(0, len(text), 12_000))
    frames = [(peer.number, each) for each in (*(f"+{part}" for part in parts), f"z{last}")]

    def send():
        phone.send("frames", frames=frames)
        assert peer.number not in phone.guest.transport.links

    return None, send


def consent(items):
    known = '"device":"a","epoch":"a","share":"","threshold":0,"edition":0'
    return f'{{"type":"consent",{known},"items":[{items}]}}'


def news(events):
    return (
        f'{{"type":"news","patch":0,"now":0,"stories":{{"a":{{"start":0,"events":[{events}]}}}}}}'
    )


def trade(cards):
    return f'{{"seat":0,"move":{{"type":"offer","to":1,"give":[{cards}]}}}}'


CASES = {
    "a link of a million steps": lambda: link(repeated('{"advance":1}', 1_400_000)),
    "a link of too many steps": lambda: link(repeated('{"advance":1}', STEP_LIMIT)),
    "a link with a move of many bad cards": lambda: link(trade(repeated("0", 390_000))),
    "a save of empty steps": lambda: save(repeated("{}", MANY // 2)),
    "a save of wide steps": lambda: save(repeated(WIDE, MANY // KEY_LIMIT - 1)),
    "a save of too many events": lambda: save(
        f'{{"advance":1,"events":[{repeated(json.dumps({"kind": "x"}), 4 * EVENT_LIMIT)}]}}'
    ),
    "a save of nested nothings": lambda: save(trade(repeated("[[]]", MANY // 3)) + ",0"),
    "a save of one long text": lambda: save(f'{{"x":"😀{"a" * (SAVE_LIMIT - 200_000)}"}}'),
    "a frame of bad items": lambda: frame(consent(repeated("0", MANY))),
    "a frame of too many values": lambda: frame(consent(repeated("0", 2_900_000))),
    "a frame of many messages": lambda: frame(repeated('{"type":"invite"}', MANY // 2)),
    "a frame of many events": lambda: frame(news(repeated('{"a":0}', MANY // 2))),
    "a frame of one wide message": lambda: frame(
        '{"type":"invite",' + ",".join(f'"{number:x}":0' for number in range(MANY - 100_000)) + "}"
    ),
}


def cost(name):
    phone, hand_in = CASES[name]()
    rows, started = phone and len(phone.storage), time.process_time()
    hand_in()
    return {
        "seconds": time.process_time() - started,
        "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        / 2 ** (20 if sys.platform == "darwin" else 10),
        "stored": phone and len(phone.storage) - rows,
        "said": phone and phone.window.toast,
    }


if __name__ == "__main__":
    # A process inherits its parent's peak, and that of pytest may be anything.
    with multiprocessing.Pool(1) as pool:
        print(json.dumps(pool.apply(cost, [sys.argv[1]])))
