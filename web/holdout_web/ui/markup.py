"""htpy's nodes as HTML, faster than htpy does it.

Left alone, htpy takes most of a tap's time in Python: it escapes the same attributes afresh, checks
each child against a dozen types, and passes every chunk up through a generator for each ancestor.
This takes short cuts through the pinned version's private parts, and a test holds it to htpy's own
output.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from htpy import BaseElement, Element, Node, fragment
from htpy._attributes import attrs_string
from htpy._elements import _python_to_html_name
from markupsafe import Markup, escape

_REUSE_LIMIT = 200
_drawn: dict[str, Markup] = {}
_needs_escaping = re.compile("""[&<>"']""").search
_html_name = cache(_python_to_html_name)
_stock_call = BaseElement.__call__


@lru_cache(maxsize=2000, typed=True)
def _attribute(name: str, value: str | int | None) -> str:
    return attrs_string({name: value})


def _with_attributes(element: Any, /, *mappings: Any, **named: Any) -> Any:
    attrs: dict[str, Any] = {}
    for mapping in mappings:
        if type(mapping) is not dict:
            return _stock_call(element, *mappings, **named)
        attrs |= mapping
    for name, value in named.items():
        attrs[_html_name(name)] = value
    written = ""
    for name, value in attrs.items():
        plain = type(value) in (str, int, bool) or value is None
        written += _attribute(name, value) if plain else attrs_string({name: value})
    return type(element)(element._name, written, element._children)


def _with_children(element: Any, children: Node) -> Any:
    """A child of a wrong type is still refused, when it is written."""
    return type(element)(element._name, element._attrs, children)


SHORT_CUTS = ((BaseElement, "__call__", _with_attributes), (Element, "__getitem__", _with_children))
STOCK = tuple((owner, name, getattr(owner, name)) for owner, name, _ in SHORT_CUTS)
for _short_cut in SHORT_CUTS:
    setattr(*_short_cut)


def markup(node: Node) -> str:
    parts: list[str] = []
    _write(node, parts.append)
    return "".join(parts)


def _write(node: Any, add: Callable[[str], None]) -> None:
    kind = type(node)
    if kind is Element:
        add(f"<{node._name}{node._attrs}>")
        _write(node._children, add)
        add(f"</{node._name}>")
    elif kind is list or kind is tuple:
        for child in node:
            _write(child, add)
    elif kind is Markup:
        add(node)
    elif kind is str:
        add(escape(node) if _needs_escaping(node) else node)
    elif node is not None and kind is not bool:
        add(str(fragment[node]))


def reused(inputs: object, draw: Callable[[], Node]) -> Markup:
    """What `draw` gave the last time for these inputs, which must be all that it depends on."""
    key = repr(inputs)
    if key not in _drawn:
        if len(_drawn) >= _REUSE_LIMIT:
            _drawn.clear()
        _drawn[key] = Markup(markup(draw()))
    return _drawn[key]
