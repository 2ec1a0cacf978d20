"""Reads the list of names that a language gives to its bots."""

import re
from collections.abc import Iterable

from game.locales.names import LONGEST_NAME, as_heard, tidy_name
from game.locales.words import capitalised

# A dash or a dot separates only beside a space, since "Gal·la" and "Anne-Marie" are names.
_SEPARATOR = re.compile(r"[,;/|\n\t\u060c\u061b\u3001\uff0c\uff1b]|\s[-\u2013\u2014·•]\s")
_AND = re.compile(r" (?:y|e|i|ed|et|eta|and|und|&) ")
_AROUND = " \"'«»“”()[]"
# With no separator, two words are one name ("Mari Carmen"), and more are a list of names.
_MOST_WORDS_IN_A_NAME = 2


def names_listed(line: str) -> list[str]:
    """Reads a list with any plain separator: "Montse,Jordi", "Montse; Jordi i Núria."."""
    *items, last = _SEPARATOR.split(line.strip().removesuffix("."))
    items += _AND.split(last)
    if len(first := items[0].split()) > _MOST_WORDS_IN_A_NAME and not _SEPARATOR.search(line):
        items[:1] = first
    names = (tidy_name(item).strip(_AROUND) for item in items)
    return [capitalised(name) for name in names if as_heard(name)]


def that_fit(names: Iterable[str]) -> list[str]:
    """Tidies names, and returns those that are neither empty nor too long for a save."""
    return [name for name in map(tidy_name, names) if 0 < len(name) <= LONGEST_NAME]
