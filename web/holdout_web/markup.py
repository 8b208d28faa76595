"""htpy's nodes as HTML, faster than htpy does it.

htpy passes every chunk up through a generator for each ancestor, which is half of what a tap costs
in Python. This reads the pinned version's private fields, and a test holds it to the same output.
"""

from collections.abc import Callable
from typing import Any

from htpy import Element, Node, fragment
from markupsafe import Markup, escape

_REUSE_LIMIT = 200
_drawn: dict[str, Markup] = {}


def markup(node: Node) -> str:
    parts: list[str] = []
    add = parts.append

    def write(node: Any) -> None:
        kind = type(node)
        if kind is Element:
            add(f"<{node._name}{node._attrs}>")
            write(node._children)
            add(f"</{node._name}>")
        elif kind is list or kind is tuple:
            for child in node:
                write(child)
        elif kind is str or kind is Markup:
            add(escape(node))
        elif node is not None and kind is not bool:
            add(str(fragment[node]))

    write(node)
    return "".join(parts)


def reused(inputs: object, draw: Callable[[], Node]) -> Markup:
    """What `draw` gave the last time for these inputs, which must be all that it depends on."""
    key = repr(inputs)
    if key not in _drawn:
        if len(_drawn) >= _REUSE_LIMIT:
            _drawn.clear()
        _drawn[key] = Markup(markup(draw()))
    return _drawn[key]
