"""What is missing or wrong in a player's language, by file and line."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from fluent.syntax import ast

from game.locales import ftl
from game.locales.catalogue import catalogue
from game.locales.ftl import Fault, File
from game.locales.languages import FALLBACKS, LANGUAGES, SHIPPED
from game.locales.players import unreadable_files


class _Entry(NamedTuple):
    node: ast.Message | ast.Term
    file: File

    def fault(self, kind: str, at: ast.SyntaxNode | None = None, detail: str = "") -> Fault:
        line = self.file.line_of(at or self.node)
        return Fault(kind, self.file.path, line, detail, _name(self.node))


_Entries = Mapping[str, _Entry]


class Findings(NamedTuple):
    faults: list[Fault]
    # Each at its place in Spanish.
    missing: list[Fault]
    # How many of the player's messages read exactly as one of ours.
    untouched: int
    written: int


def check(code: str) -> Findings:
    folder = LANGUAGES[code].players_folder
    files = [ftl.read(path, with_lines=True) for path in (ftl.files_in(folder) if folder else ())]
    ours = {
        language: _entries(ftl.read(path, with_lines=True) for path in catalogue(language).files())
        for language in SHIPPED
    }
    own, spanish = _entries(files), ours[FALLBACKS[0]]
    in_use = {**ours.get(code, {}), **own}
    quoted = {_quoted(node) for entry in in_use.values() for node in _nodes(entry.node)}
    faults = [*unreadable_files(code), *(each for file in files for each in _unused(file, own))]
    for name, entry in own.items():
        faults += _broken_quotes(entry, in_use)
        if models := [each for each in ours.values() if name in each and name in spanish]:
            faults += _wrong_variables(entry, in_use, models)
        elif name not in quoted and not name.startswith("-"):
            faults.append(entry.fault("unknown"))
    missing = [entry.fault("missing") for name, entry in spanish.items() if name not in in_use]
    untouched = sum(
        any(
            name in each and each[name].node.equals(entry.node, ["span", "comment"])
            for each in ours.values()
        )
        for name, entry in own.items()
    )
    return Findings(sorted(faults, key=lambda each: each[1:3]), missing, untouched, len(own))


def _entries(files: Iterable[File]) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    for file in files:
        for node in file.resource.body:
            if isinstance(node, ast.Message | ast.Term):
                entries.setdefault(_name(node), _Entry(node, file))
    return entries


def _unused(file: File, own: _Entries) -> Iterator[Fault]:
    """What cannot be parsed, and a message's second wording."""
    for node in file.resource.body:
        if isinstance(node, ast.Junk):
            start = (node.content or "").strip().partition("\n")[0]
            yield Fault("syntax", file.path, file.line_of(node), start)
        elif isinstance(node, ast.Message | ast.Term) and own[_name(node)].node is not node:
            yield _Entry(node, file).fault("twice")


def _broken_quotes(entry: _Entry, in_use: _Entries) -> Iterator[Fault]:
    for node in _nodes(entry.node):
        if (name := _quoted(node)) and (name not in in_use or name == _name(entry.node)):
            yield entry.fault("quote", node, name)
        elif isinstance(node, ast.FunctionReference) and node.id.name != "NUMBER":
            yield entry.fault("quote", node, node.id.name)


def _wrong_variables(
    entry: _Entry, in_use: _Entries, models: list[dict[str, _Entry]]
) -> Iterator[Fault]:
    """One that none of our languages is given, or one left out that all of them say."""
    name = _name(entry.node)
    given = set[str]().union(*(_variables(name, each) for each in models))
    for node in _nodes(entry.node):
        if isinstance(node, ast.VariableReference) and node.id.name not in given:
            yield entry.fault("variable", node, node.id.name)
    said = set.intersection(*(_said(each[name].node) for each in models))
    for variable in sorted(said - _variables(name, in_use)):
        yield entry.fault("left-out", detail=variable)


def _variables(name: str, entries: _Entries) -> set[str]:
    """With those of the messages that it quotes."""
    found, waiting, seen = set[str](), [name], {name}
    while waiting:
        for node in _nodes(entries[waiting.pop()].node):
            if isinstance(node, ast.VariableReference):
                found.add(node.id.name)
            elif (quoted := _quoted(node)) in entries and quoted not in seen:
                seen.add(quoted)
                waiting.append(quoted)
    return found


def _said(message: ast.SyntaxNode) -> set[str]:
    inner = (node.expression for node in _nodes(message) if isinstance(node, ast.Placeable))
    return {each.id.name for each in inner if isinstance(each, ast.VariableReference)}


def _nodes(root: ast.SyntaxNode) -> Iterator[ast.SyntaxNode]:
    yield root
    for value in vars(root).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.SyntaxNode):
                yield from _nodes(child)


def _name(node: ast.Message | ast.Term | ast.MessageReference | ast.TermReference) -> str:
    return "-" * isinstance(node, ast.Term | ast.TermReference) + node.id.name


def _quoted(node: ast.SyntaxNode) -> str:
    return _name(node) if isinstance(node, ast.MessageReference | ast.TermReference) else ""
