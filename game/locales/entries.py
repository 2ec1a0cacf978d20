"""Inspects the messages and terms in a language's files: what each quotes, and its variables."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from fluent.syntax import ast

from game.locales import ftl
from game.locales.catalogue import catalogue
from game.locales.ftl import Fault, FaultKind, File


@dataclass(frozen=True)
class Entry:
    """A message or a term, with the file that it is in."""

    node: ast.Message | ast.Term
    file: File

    @cached_property
    def nodes(self) -> list[ast.SyntaxNode]:
        """Every node of its syntax tree, in the order written."""
        found: list[ast.SyntaxNode] = []
        waiting: list[ast.SyntaxNode] = [self.node]
        while waiting:
            found.append(waiting.pop())
            waiting += reversed(children(found[-1]))
        return found

    def fault(
        self, kind: FaultKind, at: ast.SyntaxNode | None = None, detail: str = "", allowed: str = ""
    ) -> Fault:
        line = self.file.line_of(at or self.node)
        return Fault(kind, self.file.path, line, detail, name_of(self.node), allowed)

    def forms(self) -> dict[str, ast.Pattern | None]:
        """Returns its value under the empty name, and each attribute under its own."""
        return {"": self.node.value} | {each.id.name: each.value for each in self.node.attributes}


Entries = Mapping[str, Entry]


def entries_in(files: Iterable[File]) -> dict[str, Entry]:
    """Returns the files' entries by name. Where a name is repeated, the first is kept."""
    entries: dict[str, Entry] = {}
    for file in files:
        for node in file.resource.body:
            if isinstance(node, ast.Message | ast.Term):
                entries.setdefault(name_of(node), Entry(node, file))
    return entries


@cache
def shipped_files(language: str) -> list[File]:
    return [ftl.read(path, with_lines=True) for path in catalogue(language).files()]


@cache
def shipped_entries(language: str) -> Entries:
    return entries_in(shipped_files(language))


def children(node: ast.SyntaxNode) -> list[ast.SyntaxNode]:
    return [
        child
        for value in vars(node).values()
        for child in (value if isinstance(value, list) else [value])
        if isinstance(child, ast.SyntaxNode)
    ]


def nodes_reached(name: str, entries: Entries) -> Iterator[ast.SyntaxNode]:
    """Yields a message's nodes and those of the messages that it quotes, which share its facts."""
    waiting, seen = [name], {name}
    while waiting:
        for node in entries[waiting.pop()].nodes:
            yield node
            is_new = isinstance(node, ast.MessageReference) and quoted(node) not in seen
            if is_new and quoted(node) in entries:
                seen.add(quoted(node))
                waiting.append(quoted(node))


def keys_by_variable(name: str, entries: Entries) -> dict[str, list[str | float]]:
    """Returns each variable that a message reaches, with the keys of the cases chosen by it."""
    found: dict[str, list[str | float]] = {}
    for node in nodes_reached(name, entries):
        if isinstance(node, ast.VariableReference):
            found.setdefault(node.id.name, [])
        elif isinstance(node, ast.SelectExpression) and (variable := selector_of(node)):
            found.setdefault(variable, []).extend(map(key_of, node.variants))
    return found


def selector_of(select: ast.SelectExpression) -> str:
    """Returns the variable that chooses the case, or "" if a term or a constant chooses it."""
    selector: ast.SyntaxNode = select.selector
    if isinstance(selector, ast.FunctionReference) and selector.arguments.positional:
        selector = selector.arguments.positional[0]
    return selector.id.name if isinstance(selector, ast.VariableReference) else ""


def key_of(case: ast.Variant) -> str | float:
    return case.key.name if isinstance(case.key, ast.Identifier) else float(case.key.value)


def name_of(node: ast.Message | ast.Term | ast.MessageReference | ast.TermReference) -> str:
    return "-" * isinstance(node, ast.Term | ast.TermReference) + node.id.name


def quoted(node: ast.SyntaxNode) -> str:
    """Returns the name of the message or term that a node quotes, or "" if it quotes none."""
    return name_of(node) if isinstance(node, ast.MessageReference | ast.TermReference) else ""
