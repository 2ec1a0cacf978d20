"""Reading Fluent files, and what can be wrong with one."""

from pathlib import Path
from typing import NamedTuple

from fluent.syntax import FluentParser, ast


class Fault(NamedTuple):
    """`language-fault` words it."""

    kind: str
    path: Path
    line: int = 0
    detail: str = ""
    message: str = ""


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
        return File(path, text, FluentParser(with_spans=with_lines).parse(text))
    except UnicodeError:
        return File(path, "", ast.Resource(), Fault("encoding", path))
    except (OSError, RecursionError):
        return File(path, "", ast.Resource(), Fault("unreadable", path))
