"""Reads JSON files that may be damaged, and writes them atomically."""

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
from game.engine.record import check_depth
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
    """Returns the JSON value in a file's bytes, or raises a `Refusal` that names the fault."""
    try:
        document = json.loads(content, object_pairs_hook=_fields)
    except Refusal:
        raise
    except UnicodeDecodeError as error:
        # The decoder fails on the very last bytes of a file that was cut in the middle of a letter.
        is_cut = error.end == len(error.object)
        raise Refusal("file-truncated" if is_cut else "file-encoding") from error
    except json.JSONDecodeError as error:
        raise _syntax_fault(error) from error
    except RecursionError as error:
        raise Refusal("file-deep") from error
    except ValueError as error:  # Python will not read a number with thousands of digits.
        raise Refusal("record-shape") from error
    check_depth(document)
    return document


def _syntax_fault(error: json.JSONDecodeError) -> Refusal:
    text = error.doc.rstrip()
    if not text:
        return Refusal("file-empty")
    if _CONTROLS.search(text):
        return Refusal("file-binary")
    outline = _STRINGS.sub("", text)
    is_left_open = sum(map(outline.count, "[{")) > sum(map(outline.count, "]}"))
    if is_left_open and (error.pos >= len(text) - 6 or "Unterminated" in error.msg):
        return Refusal("file-truncated")
    return Refusal("file-syntax", line=error.lineno)


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Returns an object's fields, and refuses one that is there twice with different values.

    By default `json` would silently keep the last.
    """
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for name, value in pairs:
            if value != fields[name]:
                raise Refusal("file-repeated", field=name)
    return fields


def encode(document: dict[str, Any]) -> bytes:
    """Returns a document as UTF-8 JSON with one field a line, which is short and readable."""
    fields = [
        f" {json.dumps(name)}: {json.dumps(value, ensure_ascii=False)}"
        for name, value in document.items()
    ]
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode("utf-8", "replace")


def write_atomically(path: Path, content: bytes, date: float | None = None) -> None:
    """Writes a file so that it has its old or its new content, whenever the process dies."""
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
    """Yields the name and status of each JSON file in a folder.

    It yields names because making a `Path` for each would take most of the time.
    """
    with contextlib.suppress(OSError), os.scandir(directory) as entries:
        for entry in entries:
            if entry.name.lower().endswith(".json"):
                try:
                    yield entry.name, entry.stat()
                except OSError:  # Another copy of the game may have moved it.
                    continue


def newest_date(directory: Path) -> float:
    """Returns the latest date of the JSON files in a folder, or 0 if it has none."""
    return max((facts.st_mtime for _, facts in listing(directory)), default=0.0)


def as_stem(name: str) -> str:
    """Returns a player's text reduced to characters that every system allows in a file's name."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain))


def for_editor(lines: Sequence[str]) -> bytes:
    """Returns text with the byte order mark and line ends that every version of Notepad reads."""
    return "\n".join([*lines, ""]).replace("\n", "\r\n").encode("utf-8-sig")
