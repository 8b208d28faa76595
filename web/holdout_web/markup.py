"""htpy's nodes as HTML, faster than htpy does it.

htpy passes every chunk up through a generator for each ancestor, which is half of what a tap costs
in Python. This reads the pinned version's private fields, and a test holds it to the same output.
"""

from typing import Any

from htpy import Element, Node, fragment
from markupsafe import Markup, escape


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
