"""Reading Fluent files, and what can be wrong with one."""

import re
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from fluent.syntax import FluentParser, ast

# How a line begins that is meant as another message, an attribute, a closing brace or a comment.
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
    """`language-fault-KIND` words it, or else `language-fault`."""

    kind: FaultKind
    path: Path
    line: int = 0
    detail: str = ""
    # The message, or the key of language.toml, that has the fault.
    message: str = ""
    # What would have been right.
    allowed: str = ""


class File(NamedTuple):
    path: Path
    text: str
    resource: ast.Resource
    # Why none of it could be read.
    fault: Fault | None = None

    def line_of(self, node: ast.SyntaxNode) -> int:
        return self.text.count("\n", 0, node.span.start) + 1 if node.span else 0


def files_in(folder: Path) -> list[Path]:
    """Notepad hides the .txt that it adds to a name."""
    paths = folder.rglob("*")
    return sorted(path for path in paths if path.name.lower().endswith((".ftl", ".ftl.txt")))


def read(path: Path, with_lines: bool = False) -> File:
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
    """Fluent ends a message at a line that is not indented with spaces, and keeps the start."""
    if not (isinstance(entry, ast.Message | ast.Term) and isinstance(after, ast.Junk)):
        return False
    rest = after.content or ""
    stands_apart = not rest[:1].isspace() and f"\n\n{rest}" in text
    return not (stands_apart or _NEW_START.match(rest))
