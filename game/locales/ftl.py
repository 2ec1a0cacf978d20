"""Reads Fluent files, and defines the faults that a language's files can have."""

import re
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from fluent.syntax import FluentParser, ast

# Matches a line that is meant as a new message, an attribute, a closing brace or a comment.
_NEW_START = re.compile(r"\s*(\.?[\w -]+\s*=|\}|\Z)|-?[a-z]+-\w|#|//")

FaultKind = Literal[
    # In a file.
    "encoding", "unreadable", "syntax", "tab", "space", "twice", "unknown", "missing",
    # In a message.
    "fails", "blank", "form", "quote", "circle", "variable", "left-out",
    "case", "case-of-number", "case-of-text", "case-taken", "long-name", "few-names",
    # In language.toml.
    "facts", "key", "misplaced", "table", "value", "choice",
]  # fmt: skip


class Fault(NamedTuple):
    """A mistake in a language's files. `language-fault-KIND` words it, or else `language-fault`."""

    kind: FaultKind
    path: Path
    line: int = 0
    detail: str = ""
    # The message, or the key of language.toml, that has the fault.
    message: str = ""
    # The values that would have been right.
    allowed: str = ""


class File(NamedTuple):
    path: Path
    text: str
    resource: ast.Resource
    # Why the file could not be read at all, if it could not.
    fault: Fault | None = None

    def line_of(self, node: ast.SyntaxNode) -> int:
        return self.text.count("\n", 0, node.span.start) + 1 if node.span else 0


def files_in(folder: Path) -> list[Path]:
    """Returns the Fluent files under a folder, even those to which Notepad has added .txt."""
    paths = folder.rglob("*")
    return sorted(path for path in paths if path.name.lower().endswith((".ftl", ".ftl.txt")))


def read(path: Path, with_lines: bool = False) -> File:
    """Parses a file, leaving out any message that a wrong indent has cut short."""
    try:
        text = path.read_text("utf-8-sig")
        body = FluentParser(with_spans=with_lines).parse(text).body
    except UnicodeError:
        return File(path, "", ast.Resource(), Fault("encoding", path))
    except (OSError, RecursionError):
        return File(path, "", ast.Resource(), Fault("unreadable", path))
    whole = [entry for entry, after in pairwise([*body, None]) if not _is_cut(entry, after, text)]
    return File(path, text, ast.Resource([entry for entry in whole if entry]))


def _is_cut(entry: ast.SyntaxNode | None, after: ast.SyntaxNode | None, text: str) -> bool:
    """Returns whether the unparsed text `after` an entry was meant as the rest of that entry.

    Fluent ends a message at a line that is not indented with spaces, and keeps its first part.
    """
    if not (isinstance(entry, ast.Message | ast.Term) and isinstance(after, ast.Junk)):
        return False
    rest = after.content or ""
    stands_apart = not rest[:1].isspace() and f"\n\n{rest}" in text
    return not (stands_apart or _NEW_START.match(rest))
