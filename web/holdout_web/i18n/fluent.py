"""Fluent files as plain lists, so that a phone needs neither the parser nor locale data.

A pattern is a list of parts. A part is a string, or one of:
`["var", name]`, `["ref", id, {arguments}]`, `["call", function, [arguments]]`,
`["select", selector, {key: pattern}, default key]`.
"""

from pathlib import Path
from typing import Any

from holdout_web.sources import source_files

Pattern = list[str | list[object]]
_PACKAGE = Path(__file__).parents[1]


def compile_language(
    language: str, folder: Path = _PACKAGE, *, answers: bool = False
) -> dict[str, Pattern]:
    """Every message, term and attribute (`id.attribute`) of the folder's `*.LANGUAGE.ftl`.

    The files named `answers` are compiled apart, because a start does without them.
    """
    from fluent.syntax import FluentParser, ast

    def pattern(node: ast.Pattern) -> Pattern:
        return [part(element) for element in node.elements]

    def part(node: Any) -> Any:
        match node:
            case ast.TextElement():
                return node.value
            case ast.Placeable():
                return part(node.expression)
            case ast.StringLiteral():
                return node.parse()["value"]
            case ast.NumberLiteral():
                return node.value
            case ast.VariableReference():
                return ["var", node.id.name]
            case ast.MessageReference():
                return ["ref", key(node, node.attribute), {}]
            case ast.TermReference():
                named = node.arguments.named if node.arguments else []
                arguments = {each.name.name: part(each.value) for each in named}
                return ["ref", f"-{key(node, node.attribute)}", arguments]
            case ast.FunctionReference():
                return ["call", node.id.name, [part(each) for each in node.arguments.positional]]
            case _:
                variants = {label(each): pattern(each.value) for each in node.variants}
                default = next(label(each) for each in node.variants if each.default)
                return ["select", part(node.selector), variants, default]

    def key(node: Any, attribute: Any) -> str:
        return f"{node.id.name}.{attribute.name}" if attribute else node.id.name

    def label(variant: Any) -> str:
        return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value

    patterns: dict[str, Pattern] = {}
    for path in source_files(folder, f".{language}.ftl"):
        if path.name.startswith("answers.") != answers:
            continue
        for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body:
            if isinstance(entry, ast.Junk):
                raise SyntaxError(f"{path.name}: {entry.annotations[0].message}: {entry.content}")
            if isinstance(entry, ast.Message | ast.Term):
                prefix = "-" if isinstance(entry, ast.Term) else ""
                values = [(None, entry.value), *((a.id, a.value) for a in entry.attributes)]
                for attribute, value in values:
                    name = (prefix + key(entry, attribute)).replace("_", "-")
                    if name in patterns:
                        raise SyntaxError(f"{path.name}: {name} is defined twice")
                    if value is not None:
                        patterns[name] = pattern(value)
    return patterns
