"""Reading JSON that anything may have happened to, and writing it so that nothing can."""

import codecs
import contextlib
import json
import os
import re
import unicodedata
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from game.engine.errors import Refusal
from game.engine.record import DEEPEST
from game.storage.locked_files import retry_if_locked

LARGEST_BYTES = 5 * 1024 * 1024
_STRINGS = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def read_bytes(path: Path) -> bytes:
    with retry_if_locked(path, lambda: path.open("rb"), only_reads=True) as file:
        content = file.read(LARGEST_BYTES + 1)
    if len(content) > LARGEST_BYTES:
        raise Refusal("file-large", megabytes=LARGEST_BYTES >> 20)
    return content


def parse(content: bytes) -> Any:
    text = _decode(content).strip().rstrip("\x1a")
    if not text:
        raise Refusal("file-empty")
    if _CONTROLS.search(text):
        raise Refusal("file-binary")
    depth = 0
    for bracket in re.finditer(r"[\[\]{}]", _STRINGS.sub("", text)):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > DEEPEST:
            raise Refusal("file-deep")
    try:
        return json.loads(text, object_pairs_hook=_fields)
    except Refusal:
        raise
    except json.JSONDecodeError as error:
        if depth > 0 and (error.pos >= len(text) - 6 or "Unterminated" in error.msg):
            raise Refusal("file-truncated") from error
        raise Refusal("file-syntax", line=error.lineno) from error
    except ValueError as error:  # A number with thousands of digits.
        raise Refusal("record-shape") from error


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """`json` alone would keep the last of two that disagree, and say nothing."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for name, value in pairs:
            if value != fields[name]:
                raise Refusal("file-repeated", field=name)
    return fields


def _decode(content: bytes) -> str:
    """Notepad may have saved it again as UTF-8 with a mark, as UTF-16, or as ANSI."""
    encoding = json.detect_encoding(content)
    with contextlib.suppress(UnicodeError):
        # Not final, so that a file cut in the middle of a letter is reported as cut.
        return codecs.getincrementaldecoder(encoding)().decode(content, final=False)
    try:
        return content.removeprefix(codecs.BOM_UTF8).decode("cp1252")
    except UnicodeError as error:
        raise Refusal("file-binary") from error


def encode(document: dict[str, Any]) -> bytes:
    """One field a line: short enough to load fast, plain enough to read."""
    fields = [
        f" {json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}"
        for name, value in document.items()
    ]
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode("utf-8", "replace")


def write_atomically(path: Path, content: bytes, date: float | None = None) -> None:
    """Whenever the process dies, `path` is whole: either the old content or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if date is not None:
            with contextlib.suppress(OSError):  # Not every file system lets it be set.
                os.utime(temporary, (date, date))
        retry_if_locked(path, lambda: temporary.replace(path))
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink()


def move(source: Path, target: Path) -> None:
    retry_if_locked(source, lambda: source.replace(target))


def remove(path: Path) -> None:
    retry_if_locked(path, lambda: path.unlink(missing_ok=True))


def listing(directory: Path) -> Iterator[tuple[str, os.stat_result]]:
    """The JSON files in a folder. Making a `Path` of each would take most of the time."""
    with contextlib.suppress(OSError), os.scandir(directory) as entries:
        for entry in entries:
            if entry.name.lower().endswith(".json"):
                try:
                    yield entry.name, entry.stat()
                except OSError:  # Another copy of the game may have moved it.
                    continue


def newest_date(directory: Path) -> float:
    """The latest date of the JSON files in a folder, or 0 if it has none."""
    return max((facts.st_mtime for _, facts in listing(directory)), default=0.0)


def as_stem(name: str) -> str:
    """As much of a player's text as any system takes in a file's name."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain))


def for_editor(lines: Sequence[str]) -> bytes:
    """With the mark and the line ends that any Notepad understands."""
    return "\n".join([*lines, ""]).replace("\n", "\r\n").encode("utf-8-sig")
