"""Our builder, held to htpy: another implementation of the same syntax."""

import random

import htpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from drivers.headless_phone import HeadlessPhone
from holdout_web.ui import html
from holdout_web.ui.markup import VoidElement, _drawn, markup

NAMES = st.sampled_from(["class", "class_", "data_do", "data-do", "for_", "id_", "self", "<"])
VALUES = st.sampled_from(["", "'a' \"b\" <&>", Markup('<b a="">'), 0, 1, True, False, None])


def assert_written_as_by_htpy(build):
    assert markup(build(html)) == str(htpy.fragment[build(htpy)])


def test_every_kind_of_node():
    def build(h):
        lazy = (h.b[letter] for letter in "a<")
        return h.p(title='"')["<", 0, 7, None, True, False, h.br, [("&",)], lazy, {"<": 1}]

    assert_written_as_by_htpy(build)


def test_every_element():
    names = [name for name, value in vars(html).items() if isinstance(value, VoidElement)]
    names.remove("html")  # htpy puts the doctype before it.
    assert_written_as_by_htpy(lambda h: [getattr(h, name)(id="a") for name in names])


@given(st.dictionaries(NAMES, VALUES), st.dictionaries(NAMES, VALUES), st.text("a<>&'\"я"))
def test_attributes_and_text_are_escaped(mapping, named, text):
    assert_written_as_by_htpy(
        lambda h: [h.p(mapping, **named)[text], h.input(mapping), h.i[text](mapping, named)]
    )


@given(st.lists(VALUES | st.dictionaries(NAMES, st.booleans())))
def test_a_list_of_classes(classes):
    assert_written_as_by_htpy(lambda h: h.p(class_=classes))


@pytest.mark.parametrize("value", [b"bytes", 0.5, object()])
def test_what_is_neither_text_nor_a_node_is_refused(value):
    with pytest.raises(TypeError):
        markup(html.p[value])
    with pytest.raises(TypeError):
        html.p(title=value)


def test_reused_parts_are_what_would_be_drawn_afresh():
    phone, rng = (
        HeadlessPhone().deal("lifeboat", ["Ann", "Boris", "Chen"], ["easy"]),
        random.Random(2),
    )
    while not phone.active.over:
        phone.answer(rng) or phone.wait(1000)
        kept = dict(_drawn)
        _drawn.clear()
        assert phone.html == phone.send("ui", ui={}).html
        _drawn.update(kept)
