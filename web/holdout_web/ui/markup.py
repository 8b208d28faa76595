"""Builds HTML from nested elements: `p(class_="note", hidden=True)["Ann", b[3]]`.

Text and attributes are always escaped; only `Markup` goes in as it is. The syntax and the output
are htpy's, which is too slow to draw a page on every tap: see `docs/architecture.md`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from keyword import iskeyword
from typing import Protocol, Self, TypeAlias

from markupsafe import Markup, escape


class HasHtml(Protocol):
    def __html__(self) -> str: ...


Node: TypeAlias = HasHtml | str | int | bool | Iterable["Node"] | None
"""`None`, `True` and `False` write nothing, so `condition and node` needs no `else`."""

Attribute: TypeAlias = str | int | bool | Iterable[str | bool | dict[str, bool] | None] | None
"""`None` and `False` leave the attribute out. `class` also takes `["a", None, {"b": True}]`."""

_REUSE_LIMIT = 200
_drawn: dict[str, Markup] = {}
_needs_escaping = re.compile("""[&<>"']""").search


class VoidElement:
    """An element with no children, such as `input`. A call gives a copy with those attributes."""

    __slots__ = ("attributes", "children", "name")

    def __init__(self, name: str, attributes: str = "", children: Node = None) -> None:
        self.name, self.attributes, self.children = name, attributes, children

    def __call__(self, /, *mappings: Mapping[str, Attribute], **named: Attribute) -> Self:
        merged: dict[str, Attribute] = {}
        for mapping in mappings:
            merged.update(mapping)
        for name, value in named.items():
            merged[_html_name(name)] = value
        written = ""
        for name, value in merged.items():
            write = _remembered_attribute if type(value) in _HASHABLE else _attribute
            written += write(name, value)
        return type(self)(self.name, written, self.children)

    def __html__(self) -> Markup:
        return Markup(markup(self))

    __str__ = __html__


class Element(VoidElement):
    """An index gives a copy with those children."""

    __slots__ = ()
    __iter__ = None  # Python would otherwise iterate by index, for ever.

    def __getitem__(self, children: Node) -> "Element":
        return Element(self.name, self.attributes, children)


def markup(node: Node) -> str:
    parts: list[str] = []
    _write(node, parts.append)
    return "".join(parts)


def reused(inputs: object, draw: Callable[[], Node]) -> Markup:
    """What `draw` gave the last time for these inputs, which must be all that it depends on."""
    key = repr(inputs)
    if key not in _drawn:
        if len(_drawn) >= _REUSE_LIMIT:
            _drawn.clear()
        _drawn[key] = Markup(markup(draw()))
    return _drawn[key]


def _write(node: Node, add: Callable[[str], None]) -> None:
    """The commonest kinds come first."""
    if type(node) is Element:
        add(f"<{node.name}{node.attributes}>")
        _write(node.children, add)
        add(f"</{node.name}>")
    elif type(node) is list or type(node) is tuple:
        for child in node:
            _write(child, add)
    elif type(node) is Markup:
        add(node)
    elif type(node) is str:
        add(escape(node) if _needs_escaping(node) else node)
    elif node is None or type(node) is bool:
        return
    elif type(node) is VoidElement:
        add(f"<{node.name}{node.attributes}>")
    elif isinstance(node, str | int) or hasattr(node, "__html__"):
        add(escape(node))
    elif isinstance(node, Iterable) and not isinstance(node, bytes | bytearray | memoryview):
        for child in node:
            _write(child, add)
    else:
        raise TypeError(f"{node!r} cannot be the child of an element")


@cache
def _html_name(name: str) -> str:
    """`class_` is `class`, and `aria_label` is `aria-label`."""
    bare = name.removesuffix("_")
    return (bare if iskeyword(bare) else name).replace("_", "-")


def _attribute(name: str, value: Attribute) -> str:
    if value is None or value is False:
        return ""
    if name == "class":
        value = " ".join(_classes(value))
        if not value:
            return ""
    if value is True:
        return f" {escape(name)}"
    if not isinstance(value, str | int):
        raise TypeError(f"{value!r} cannot be the value of {name}")
    # As a plain string, because what is safe between tags may still hold a quotation mark.
    return f' {escape(name)}="{escape(str(value))}"'


def _classes(value: Attribute) -> list[str]:
    if isinstance(value, dict):
        return [str(name) for name, on in value.items() if on]
    if isinstance(value, Iterable) and not isinstance(value, str):
        return [name for each in value for name in _classes(each)]
    return [str(value)] if value else []


_HASHABLE = (str, int, bool, type(None))
_remembered_attribute: Callable[[str, Attribute], str] = lru_cache(2000, typed=True)(_attribute)
