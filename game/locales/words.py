"""Turns a message's name and facts into a line in the player's language."""

import os
import re
from collections.abc import Iterable
from functools import lru_cache

from game.engine.errors import Refusal
from game.locales.catalogue import catalogue

LANGUAGES = ("es", "en")
_LONGEST_QUOTE = 200
# Spanish says "e" for "y" before this sound: "Maite e Iker".
_I_SOUND = re.compile(r"h?[ií](?![aeoáéó])", re.IGNORECASE)


def system_language() -> str:
    """The system's language if we speak it, otherwise Spanish."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    preferred = next(filter(None, map(os.environ.get, variables)), None)
    if preferred is None:  # Windows and macOS keep it elsewhere.
        from pygame.system import get_pref_locales

        preferred = next((locale["language"] for locale in get_pref_locales()), "")
    language = re.split(r"[_.:@-]", preferred)[0].lower()
    return language if language in LANGUAGES else LANGUAGES[0]


@lru_cache(maxsize=2048, typed=True)
def _formatted(language: str, message: str, form: str, /, **facts: object) -> str:
    """Every frame, and most answers, ask for lines that have been asked for before."""
    return catalogue(language).format(message, facts, form)


def sentences(*lines: str) -> str:
    """Whole sentences, one after another, less the empty ones."""
    return " ".join(filter(None, lines))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Words:
    def __init__(self, language: str, brief: bool = False) -> None:
        self.language = language
        # Prefer a message's `.short` form where it has one.
        self.brief = brief

    def __call__(self, message: str, /, **facts: object) -> str:
        """A line, which starts with a capital."""
        return capitalised(self.phrase(message, **facts))

    def phrase(self, message: str, /, **facts: object) -> str:
        """Words to go inside another message."""
        return _formatted(self.language, message, "short" if self.brief else "", **facts)

    def has(self, message: str) -> bool:
        return catalogue(self.language).has(message)

    def listing(self, items: Iterable[str], style: str = "and") -> str:
        """ "a, b y c"; the styles are the `list-` messages."""
        *others, last = items
        if not others:
            return last
        separator = self.phrase(f"list-{style}-separator")
        sound = "i" if _I_SOUND.match(last) else "o" if last[:1] in "oóOÓ" else "other"
        return self.phrase(f"list-{style}", others=separator.join(others), last=last, sound=sound)

    def refusal(self, error: Refusal) -> str:
        facts = {
            name: self.refusal(fact) if isinstance(fact, Refusal) else _quoted(fact)
            for name, fact in error.facts.items()
        }
        return self.phrase(f"error-{error.code}", **facts)


def _quoted(fact: object) -> str:
    """Whatever was typed or found in a file, made safe to say on one line."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(fact))
    return text if len(text) <= _LONGEST_QUOTE else "…" + text[-_LONGEST_QUOTE:]
