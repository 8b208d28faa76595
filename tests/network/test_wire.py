"""Pairing codes, lines and patches."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from drivers.network import description
from holdout.engine.errors import Refusal
from holdout.network.patch import difference, patched
from holdout.network.transport import codes
from holdout.network.transport.framing import FRAME_LIMIT, Framer

SDP = description(random.Random(1), "actpass")
CODE = codes.from_description(SDP, "0a0b0c")
TEXT = codes.write_code(CODE)
HIDDEN = "4c1d9a52-7e1f-4b7a-9d0e-52a1c3f0b6e8.local"
VALUES = st.recursive(
    st.sampled_from([None, True, False, 0, 1, "", "a"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("abc0"), inner),
)


def with_addresses(*hosts, route="host"):
    lines = [f"a=candidate:{n} 1 UDP 9 {host} 5000 typ {route}\r\n" for n, host in enumerate(hosts)]
    return "".join(line + "\n" for line in SDP.split("\n") if "candidate" not in line) + "".join(
        lines
    )


def test_a_code_rebuilds_the_description():
    assert codes.from_description(codes.to_description(codes.read_code(TEXT)), "0a0b0c") == CODE


def test_a_code_is_short_and_keeps_an_address_of_each_sort():
    many = [f"2001:db8::{n + 1}" for n in range(9)] + [f"10.0.{n}.1" for n in range(9)]
    sdp = (
        with_addresses(*many, "fe80::1")
        .replace(CODE.password, "a" * 32)
        .replace(CODE.name, "b" * 8)
    )
    code = codes.from_description(
        sdp + "a=candidate:9 1 udp 9 203.0.113.5 9 typ relay\r\n", "000000"
    )
    assert len(codes.write_code(code)) <= codes.CODE_LIMIT
    assert {"10.0.0.1", "2001:db8::1", "203.0.113.5"} <= {each.host for each in code.addresses}


def test_a_hidden_address_is_carried():
    code = codes.from_description(with_addresses(HIDDEN), "000000")
    assert codes.read_code(codes.write_code(code)).addresses == (codes.Address(HIDDEN, 5000),)


@pytest.mark.parametrize(
    "mangled",
    [
        TEXT.lower(),
        f"Лови код Holdout: «{TEXT}». See you at 7!",
        "\n> ".join(TEXT[at : at + 20] for at in range(0, len(TEXT), 20)),
        "\u00ad \u200b".join(TEXT),
        f"{TEXT[:70]}… sorry, again: {TEXT}\n\nSent from my Holdout phone",
    ],
)
def test_a_code_survives_what_messengers_do(mangled):
    assert codes.read_code(mangled) == CODE


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("https://example.org/holdout/", "not_a_code"),
        (TEXT[:-9], "code_is_damaged"),
        (TEXT[:30] + TEXT[31:], "code_is_damaged"),
        (TEXT * 200, "too_large"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_code_is_refused_by_name(text, code):
    with pytest.raises(Refusal) as refusal:
        codes.read_code(text)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("theirs", "words"), [(codes.PROTOCOL + 1, "update this"), (codes.PROTOCOL - 1, "update other")]
)
def test_another_protocol_says_which_phone_should_update(theirs, words, monkeypatch):
    with monkeypatch.context() as other_app:
        other_app.setattr(codes, "PROTOCOL", theirs)
        text = codes.write_code(CODE)
    with pytest.raises(Refusal, match=words):
        codes.read_code(text)


@pytest.mark.parametrize(
    ("hosts", "cause"),
    [
        ([], "no_network"),
        ([HIDDEN], "hidden"),
        (["192.168.1.99"], "isolated"),
        (["10.1.1.1"], "different_networks"),
    ],
)
def test_the_likely_trouble(hosts, cause):
    assert codes.likely_trouble(CODE, codes.from_description(with_addresses(*hosts), "00")) == cause


@given(VALUES, VALUES)
def test_a_patch_makes_the_new_value_and_leaves_the_old(old, new):
    before = json.dumps(old)
    assert json.dumps(patched(old, json.loads(json.dumps(difference(old, new))))) == json.dumps(new)
    assert json.dumps(old) == before


def test_messages_of_any_size_arrive_whole_in_small_frames():
    rng, sender, receiver = random.Random(1), Framer(10**6, 0), Framer(10**6, 0)
    sent = [{"n": n, "text": rng.randbytes(rng.choice([1, 400, 90_000])).hex()} for n in range(12)]
    got = []
    for one, other in zip(sent[::2], sent[1::2], strict=True):
        sender.send(one), sender.send(other)
        for frame in sender.frames(0):
            assert len(frame.encode()) <= FRAME_LIMIT + 1
            got += receiver.receive(frame, 0)
    assert got == sent


def test_a_silent_line_is_asked_once_and_nothing_piles_up_for_it():
    line = Framer(1000, 0)
    frames = [frame for now in range(0, 900_000, 1000) for frame in line.frames(now)]
    assert frames == ["-"] * 4 + ["?"]
    assert (line.receive("?", 900_000), line.frames(900_000)) == ([], ["!"])


def test_a_flood_and_an_oversized_message_are_refused():
    line = Framer(1000, 0)
    with pytest.raises(Refusal, match="too many"):
        [line.receive("-", 0) for _ in range(3000)]
    sender = Framer(1000, 0)
    sender.send({"text": "x" * 1_000_000})
    with pytest.raises(Refusal, match="too large"):
        Framer(1000, 0).receive(sender.frames(0)[0], 0)
