"""Checks each key of a player's language.toml, and merges it with the file that it inherits."""

import re
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from game.engine.registry import GAMES
from game.locales.catalogue import catalogue
from game.locales.ftl import Fault, FaultKind
from game.locales.languages import CODE, SHIPPED
from game.locales.typed import SWITCHES, bare

Table = dict[str, Any]
# A reader returns a value in the form that the game keeps, or raises ValueError.
_Reader = Callable[[Any], Any]
# In the schema, this key stands for any key that the player chooses.
_ANY = "*"
# In these tables the first entry has priority. In the others the last has.
_FIRST_COUNTS = ("voices", "sounds")
# Players add these keys at the end of the file, where they fall into the wrong table.
_OFTEN_MISPLACED = ("women", "men", "you_first", "right_to_left")


def _text(value: Any) -> str:
    if not (isinstance(value, str) and value.strip() and value.isprintable()):
        raise ValueError
    return value.strip()


def _word_list(value: Any) -> str:
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise ValueError
    return re.sub("[,;]", " ", " ".join(parts))


def _switch(value: Any) -> bool:
    if (switch := SWITCHES.get(bare(str(value)))) is None:
        raise ValueError("true, false")
    return switch


def _pattern(value: Any) -> str:
    try:
        return str(re.compile(value).pattern)
    except (re.error, TypeError, OverflowError):
        raise ValueError from None


def _locale(value: Any) -> str:
    if not CODE.fullmatch(_text(value).replace("_", "-").lower()):
        raise ValueError
    return _text(value)


def _preset_of(game: str) -> _Reader:
    """Returns a reader that accepts a preset's stored name, or its label in any of our menus."""

    def read(value: Any) -> str:
        names, wanted = [each.name for each in GAMES[game].rulebook.presets], bare(str(value))
        if wanted in (stored := {bare(name): name for name in names}):
            return stored[wanted]
        for name in names:
            labels = (catalogue(code).format(f"{game}-preset-{name}", {}, "") for code in SHIPPED)
            if wanted in map(bare, labels):
                return name
        raise ValueError(", ".join(names))

    return read


def _schema() -> Table:
    return {
        "name": _text,
        "right_to_left": _switch,
        "voices": {_ANY: _text},
        "respellings": {_ANY: _text},
        "presets": {game: _preset_of(game) for game in GAMES},
        "names": {
            "you_first": _switch,
            "women": _word_list,
            "men": _word_list,
            "articles": {_ANY: _word_list},
            "contractions": {_ANY: _text},
            "sounds": {_ANY: _pattern},
            "elisions": {_ANY: {_ANY: _text}},
        },
        "numbers": {"locale": _locale},
    }


class PlayersToml:
    """A player's language.toml. A key that cannot be used is ignored, and noted in `faults`."""

    def __init__(self, path: Path, written: Table) -> None:
        self._path = path
        self.faults: list[Fault] = []
        self._own = self._table(written, _schema(), "")

    def over(self, usual: Table, not_added_to: Collection[str]) -> Table:
        """Returns the player's keys merged over `usual`.

        A table in `not_added_to` that the player has written replaces the usual one.
        """
        facts = _merged(usual, self._own, not_added_to)
        names = facts["names"]
        sounds, elisions = names.get("sounds", {}), names.get("elisions", {})
        for sound in [each for each in elisions if each not in sounds]:
            self._note("key", f"names.elisions.{sound}", allowed=", ".join(sounds))
            del elisions[sound]
        return facts | {"voices": facts["voices"] or usual["voices"]}

    def _table(self, written: Table, schema: Table, prefix: str) -> Table:
        known = {bare(key): key for key in schema if key != _ANY}
        table: Table = {}
        for spelt, value in written.items():
            key, place = known.get(bare(spelt), spelt), prefix + spelt
            if _ANY in schema and key in _OFTEN_MISPLACED and prefix != "respellings.":
                self._note("misplaced", place)
            elif key not in known.values() and not (_ANY in schema and key.strip()):
                self._note("key", place, allowed=", ".join(known.values()))
            elif key in table:
                self._note("twice", place)
            elif (read := self._value(value, schema.get(key) or schema[_ANY], place)) is not None:
                table[key] = read
        return table

    def _value(self, value: Any, schema: Table | _Reader, place: str) -> Any:
        """Returns a value as the game keeps it, or None after noting why it cannot be used."""
        if not isinstance(schema, dict):
            try:
                return schema(value)
            except ValueError as error:
                self._note("choice" if error.args else "value", place, str(value), str(error))
        elif isinstance(value, dict):
            return self._table(value, schema, f"{place}.")
        else:
            self._note("table", place)
        return None

    def _note(self, kind: FaultKind, key: str, value: str = "", allowed: str = "") -> None:
        self.faults.append(Fault(kind, self._path, 0, value, key, allowed))


def _merged(
    usual: Mapping[str, Any], own: Table, not_added_to: Collection[str], name: str = ""
) -> Table:
    """Merges two tables, putting the player's entries where they have priority."""
    inherited = {key: value for key, value in usual.items() if key not in own}
    own = {
        key: _merged(usual.get(key, {}), value, not_added_to, key)
        if isinstance(value, dict) and key not in not_added_to
        else value
        for key, value in own.items()
    }
    return own | inherited if name in _FIRST_COUNTS else inherited | own
