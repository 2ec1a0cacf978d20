"""The shape of a match's record. docs/files.md describes it."""

from collections.abc import Mapping
from typing import Any

from game.engine.errors import Refusal

FORMAT = 1
_REQUIRED: dict[str, type | tuple[type, ...]] = {
    "game": str,
    "preset": str,
    "players": int,
    "options": Mapping,
    "first": int,
    "chance": (list, tuple),
    "moves": (list, tuple),
}


def bad_field(name: str) -> Refusal:
    return Refusal("record-field", "the record's {field} is missing or malformed", field=name)


def check_format(document: object, newest: int) -> Mapping[str, Any]:
    if not isinstance(document, Mapping):
        raise Refusal("record-shape", "a record must be a JSON object")
    version = document.get("format")
    if type(version) is not int or version < 1:
        raise bad_field("format")
    if version > newest:
        raise Refusal(
            "record-newer", "format {given} is newer than this version can read", given=version
        )
    return document


def checked_record(document: object) -> Mapping[str, Any]:
    """Check a record's outline; the rules check its contents by playing it."""
    record = check_format(document, FORMAT)
    for name, kind in _REQUIRED.items():
        if not isinstance(record.get(name), kind):
            raise bad_field(name)
    if not isinstance(record.get("id", ""), str):
        raise bad_field("id")
    return record
