"""Works out the values that the game passes to each message, from ours and variables.toml."""

import tomllib
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from game.locales.entries import keys_by_variable, shipped_entries
from game.locales.languages import FOLDER, LANGUAGES, SHIPPED
from game.locales.words import Words

Value = int | str
_OTHER = "other"


class Variable(NamedTuple):
    # Every value that it may have. Examples stand in for "any number" and "any text".
    values: tuple[Value, ...]
    any_number: bool = False
    any_text: bool = False

    @property
    def may_be_a_number(self) -> bool:
        return any(isinstance(value, int) for value in self.values)

    def may_be(self, value: object) -> bool:
        """Returns whether the game may pass a value. It passes "" where no word applies."""
        if isinstance(value, str):
            return self.any_text or value in self.values or not (value or self.may_be_a_number)
        return isinstance(value, int) and (self.any_number or value in self.values)


# Every plural form that a whole number can take, in any language, has an example here.
NUMBER = Variable((*range(1, 25), 0, 100, 1_000_000), any_number=True)
TEXT = Variable(("Ana",), any_text=True)
SWITCH = Variable((0, 1))


def variables_of(message: str, language: str) -> dict[str, Variable]:
    """Returns a message's variables by name. Some of their values depend on the language."""
    kinds = {name: kind for each in _declared("kinds", message) for name, kind in each.items()}
    return {
        name: _as_declared(kinds[name], language) if name in kinds else _inferred(message, name)
        for name in sorted({*_our_keys(message), *also_given(message)})
    }


def also_given(message: str) -> list[str]:
    """Returns the variables that a message is given whether or not our languages use them."""
    return " ".join(_declared("also", message)).split()


def _inferred(message: str, name: str) -> Variable:
    keys = _our_keys(message).get(name, [])
    if any(isinstance(key, float) for key in keys):
        return SWITCH if set(keys) == {0, 1} else NUMBER
    if not keys:  # `Words.refusal` turns each fact of an error into text, even a number.
        is_number = name in _declaration()["numbers"].split() and not message.startswith("error-")
        return NUMBER if is_number else TEXT
    words = [str(key) for key in keys]
    if _OTHER in words:
        lists = (each.split() for each in _declaration()["words"].get(name, ()))
        words += next((each for each in lists if {*words} <= {*each, _OTHER}), [])
    return Variable(tuple(dict.fromkeys(words)))


def _as_declared(kind: str, language: str) -> Variable:
    parts, sounds = kind.split(), (*LANGUAGES[language].sounds, _OTHER)
    named = {"NUMBER": NUMBER.values, "TEXT": TEXT.values, "SOUND": sounds}
    values: list[Value] = []
    for part in parts:
        is_a_message = part.startswith("{")
        values += (
            _every_wording_of(part[1:-1], language) if is_a_message else named.get(part, [part])
        )
    return Variable(tuple(dict.fromkeys(values)), "NUMBER" in parts, "TEXT" in parts)


def _every_wording_of(message: str, language: str) -> Iterator[str]:
    variables = variables_of(message, language)
    for brief, *values in product((False, True), *(each.values for each in variables.values())):
        facts = dict(zip(variables, values, strict=True))
        yield Words(language, bool(brief)).phrase(message, **facts)


@cache
def _our_keys(message: str) -> dict[str, list[str | float]]:
    """Returns the variables that any of our languages uses, with the keys of their cases."""
    found: dict[str, list[str | float]] = {}
    for entries in map(shipped_entries, SHIPPED):
        for name, keys in (
            keys_by_variable(message, entries) if message in entries else {}
        ).items():
            found.setdefault(name, []).extend(keys)
    return found


def _declared(table: str, message: str) -> list[Any]:
    return [each for names, each in _declaration()[table].items() if fnmatchcase(message, names)]


@cache
def _declaration() -> dict[str, Any]:
    return tomllib.loads((FOLDER / "variables.toml").read_text("utf-8"))
