"""Reads what a person clearly meant by what they typed, in a file or on the command line.

A value with no single clear meaning is returned unchanged, for a later check to refuse.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from game.locales.languages import LANGUAGES, SHIPPED
from game.locales.names import folded
from game.locales.typed import SWITCHES, bare
from game.locales.words import Words

# How to read a value: by an object's fields, by a list's items, or with a function. None leaves the
# value alone.
Shape = Mapping[str, "Shape"] | list["Shape"] | Callable[[Any], Any] | None

# This does not match "1.000", which is one in English and a thousand in Spanish.
_WHOLE = re.compile(r"\s*([+-]?\d{1,30})(?:[.,]00?)?\s*%?\s*")
_LARGEST_EXACT = 2**53
# This similarity allows about one typing mistake in five letters.
_LIKENESS = 0.8


def meant(given: Any, known: Iterable[str]) -> Any:
    """Returns the one known name that `given` is a spelling of, or else `given` itself."""
    names = list(known)
    if not isinstance(given, str) or given in names:
        return given
    return meant_among(given, {name: [name] for name in names})


def meant_among(given: str, known: Mapping[str, Iterable[str]]) -> str:
    """Does the same as `meant`, for names that have several spellings each."""
    wanted = bare(given) or given.strip()
    found = [name for name, spellings in known.items() if wanted in map(bare, spellings)]
    return found[0] if len(found) == 1 else given


def one_of(known: Iterable[str]) -> Shape:
    return partial(meant, known=known)


def every_wording() -> list[Words]:
    """Returns each language's words, in full and as the short narration has them."""
    return [Words(language, brief) for language in LANGUAGES for brief in (False, True)]


def labelled(known: Mapping[str, str]) -> Callable[[Any], Any]:
    """Returns a reader that accepts a name, or the menus' label for it in any language.

    `known` maps each name to the message of its label.
    """

    def read(given: Any) -> Any:
        if not isinstance(name := meant(given, known), str) or name in known:
            return name
        every = every_wording()
        labels = {each: [words.phrase(known[each]) for words in every] for each in known}
        return meant_among(name, labels)

    return read


def as_switch(given: Any) -> Any:
    if isinstance(given, str) or (type(given) is int and given in (0, 1)):
        return SWITCHES.get(folded(str(given)).strip(), given)
    return given


def as_number(given: Any) -> Any:
    if isinstance(given, str) and (whole := _WHOLE.fullmatch(given)):
        return int(whole[1])
    if isinstance(given, float) and given.is_integer() and abs(given) <= _LARGEST_EXACT:
        return int(given)
    return given


def as_language(given: Any) -> Any:
    """Returns the code of a language that is given by code, by name or as a locale like es_ES."""
    if not isinstance(given, str) or not given or given in LANGUAGES:
        return given
    from babel import Locale  # The launch seldom needs it.

    called = [Locale(code).languages for code in SHIPPED]
    known = {
        code: [code, language.name, *(names.get(code, code) for names in called)]
        for code, language in LANGUAGES.items()
    }
    tries = (given, re.split(r"[_.@ -]", given.strip())[0])
    return next((code for each in tries if (code := meant_among(each, known)) in known), given)


class Respelling:
    """Reads a document by its shape, and notes the fields that it does not recognise."""

    def __init__(self, mends_slips: bool = True) -> None:
        self._mends_slips = mends_slips
        # The fields that were not recognised. They stay in the document unchanged.
        self.unknown: list[str] = []

    def read(self, value: Any, shape: Shape) -> Any:
        if callable(shape):
            return shape(value)
        if isinstance(shape, list) and isinstance(value, list):
            return [self.read(item, shape[0]) for item in value]
        if isinstance(shape, Mapping) and isinstance(value, dict):
            fields = self._renamed(value, shape)
            return {name: self.read(each, shape.get(name)) for name, each in fields.items()}
        return value

    def _renamed(self, given: dict[str, Any], known: Mapping[str, Shape]) -> dict[str, Any]:
        if given.keys() <= known.keys():
            return given
        names = {written: meant(written, known) for written in given}
        absent = [name for name in known if name not in names.values() and self._mends_slips]
        fields = {name: value for name, value in given.items() if name in known}
        for written, spelt in names.items():
            name = spelt if spelt in known else _nearest(written, absent)
            # A second spelling of a field counts as unknown if its value disagrees.
            if name not in known or fields.setdefault(name, given[written]) != given[written]:
                fields[written] = given[written]
                self.unknown.append(written)
        return fields


def _nearest(written: str, absent: list[str]) -> str:
    from difflib import get_close_matches  # The launch seldom needs it.

    names = {bare(name): name for name in absent}
    close = get_close_matches(bare(written), names, 2, _LIKENESS)
    return names[close[0]] if len(close) == 1 else written
