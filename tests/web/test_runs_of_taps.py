"""The guard against stray taps lets through the controls that people tap in runs."""

import json
import re
from html.parser import HTMLParser

import pytest

from tests.web.test_tables import GALLERIES, gallery

STEP = re.compile(r"^(Less|Fewer|More): |: [-+−]\d+$")
VOID = ("input", "br", "img", "hr")


class Runs(HTMLParser):
    """Steps of a number, and picks that add up to a list: each tap changes what the next does."""

    def __init__(self, html):
        super().__init__()
        self.marked, self.found = [False], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        marked = self.marked[-1] or "data-repeat" in attrs
        if tag not in VOID:
            self.marked.append(marked)
        if "data-do" in attrs:
            ui = json.loads(attrs["data-do"]).get("ui", {})
            lists = any(isinstance(value, list) for value in ui.values())
            pick = lists and "aria-pressed" in attrs and ui.get("sheet", "stays") is not None
            if pick or STEP.search(attrs.get("aria-label") or ""):
                self.found.append((attrs["data-do"], marked))

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.marked.pop()


@pytest.mark.parametrize("name", GALLERIES)
def test_every_control_that_counts_or_collects_may_be_tapped_in_a_run(name):
    found = [(page, *each) for page, html in gallery(name).items() for each in Runs(html).found]
    assert found
    assert [(page, action) for page, action, marked in found if not marked] == []
