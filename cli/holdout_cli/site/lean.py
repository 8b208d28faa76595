"""Our source without what only its readers need, for a phone to fetch and compile sooner."""

import ast


def lean(source: bytes) -> bytes:
    """Without docstrings, and without the annotations of functions. Those of classes are read
    while the app runs, and stay. Every statement keeps its line, so tracebacks are true.

    >>> lean(b'def twice(n: int = 1) -> int:\\n    "Doubles."\\n    return 2 * n').split(b"\\n")
    [b'def twice(n=1):', b'    ...', b'    return 2 * n']
    """
    lines = source.split(b"\n")

    def starts_a_line(node: ast.stmt) -> bool:
        return not lines[node.lineno - 1][: node.col_offset].strip()

    def put(node: ast.stmt, last: int, text: str) -> None:
        first = b" " * node.col_offset + text.encode()
        lines[node.lineno - 1 : last] = [first, *[b""] * (last - node.lineno)]

    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Expr(ast.Constant(str()), end_lineno=int(last)) if starts_a_line(node):
                put(node, last, "...")
            case ast.FunctionDef(name, parameters, [body, *_]) if starts_a_line(body):
                for each in ast.walk(parameters):
                    if isinstance(each, ast.arg):
                        each.annotation = None
                begins = min(each.lineno for each in (body, *getattr(body, "decorator_list", ())))
                put(node, begins - 1, f"def {name}({ast.unparse(parameters)}):")
            case _:
                pass
    return b"\n".join(lines)
