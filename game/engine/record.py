"""Checks the shape of a match's record, which docs/files.md describes."""

from collections.abc import Mapping
from typing import Any

from game.engine.errors import Refusal

FORMAT = 1
DEEPEST = 20
_NESTS = (dict, list, tuple)
_REQUIRED: dict[str, type | tuple[type, ...]] = {
    "game": str,
    "preset": str,
    "players": int,
    "options": Mapping,
    "first": int,
    "chance": (list, tuple),
    "moves": (list, tuple),
}
_GIVEN_UP = {"seat": int, "after": int, "ends": bool}


def bad_field(name: str) -> Refusal:
    return Refusal("record-field", "the record's {field} is missing or malformed", field=name)


def check_format(document: object, newest: int) -> Mapping[str, Any]:
    """Returns the document if it is an object whose `format` is from 1 to `newest`."""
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
    """Returns a record whose fields have the right types.

    The rules check the rest by playing it.
    """
    # A field such as "Seed" must not be ignored, or the cards to come would change.
    if isinstance(document, Mapping):
        lowered = {str(name).strip().lower(): value for name, value in document.items()}
        document = {**lowered, **document}
    record = check_format(document, FORMAT)
    check_depth(record)
    for name, kind in _REQUIRED.items():
        if not isinstance(record.get(name), kind):
            raise bad_field(name)
    if not isinstance(record.get("id", ""), str):
        raise bad_field("id")
    return record


def given_up_in(record: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Returns a record's checked entries of who gave up, when, and whether that ended the match."""

    def is_valid(entry: object) -> bool:
        return (
            isinstance(entry, dict)
            and all(type(entry.get(name)) is kind for name, kind in _GIVEN_UP.items())
            and 0 <= entry["after"] <= len(record["moves"])
        )

    listed = record.get("given_up", [])
    if not isinstance(listed, list) or not all(map(is_valid, listed)):
        raise bad_field("given_up")
    return listed


def check_depth(document: object) -> None:
    """Refuses a document that is nested too deeply.

    It goes one level at a time, so neither depth nor a list that holds itself overflows the stack.
    """
    level: list[Any] = [document] if isinstance(document, (Mapping, *_NESTS)) else []
    for _ in range(DEEPEST):
        held = (one.values() if isinstance(one, Mapping) else one for one in level)
        level = [*{id(one): one for many in held for one in many if type(one) in _NESTS}.values()]
    if level:
        raise Refusal("file-deep", "the record is nested more than {high} deep", high=DEEPEST)
