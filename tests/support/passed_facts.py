"""Holds what `language check` believes of each message's variables to the game's real calls."""

import sys
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from game.locales.entries import shipped_entries
from game.locales.languages import LANGUAGES, SHIPPED
from game.locales.variables import also_given, variables_of
from game.locales.words import Words

_NOT_PASSED = object()
_also_given, _variables_of = cache(also_given), cache(variables_of)


@contextmanager
def facts_passed():
    """Gathers the values that the game passes in our own languages, but not those that tests do."""
    passed, phrase = defaultdict(set), Words.phrase

    def noting(words, message, /, **facts):
        caller = sys._getframe(1)
        if caller.f_code is Words.__call__.__code__:
            caller = caller.f_back
        module = caller.f_globals["__name__"]
        if (
            module.startswith("game.")
            and module != variables_of.__module__
            and LANGUAGES == SHIPPED
        ):
            for name in {*facts, *_also_given(message)}:
                passed[words.language, message, name].add(facts.get(name, _NOT_PASSED))
        return phrase(words, message, **facts)

    with patch.object(Words, "phrase", noting):
        yield passed


def surprises(passed):
    """Returns a line for each variable that game/locales/variables.toml has wrong."""
    lines = []
    for (language, message, name), values in list(passed.items()):
        if message not in shipped_entries("es"):
            continue
        if variable := _variables_of(message, language).get(name):
            if _NOT_PASSED in values:
                lines.append(f"{message} is not given ${name}, which [also] lists")
            elif wrong := [each for each in list(values) if not variable.may_be(each)]:
                lines.append(f"{message} is given ${name} = {wrong[0]!r}, which is not declared")
    return lines
