"""Turns a message's name and facts into a line in the player's language."""

import os
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from game.engine.errors import Refusal

FOLDER = Path(__file__).parent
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


@cache
def _bundle(language: str, topic: str) -> FluentBundle:
    # Screen readers would speak the isolation marks.
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource((FOLDER / language / f"{topic}.ftl").read_text("utf-8")))
    return bundle


def sentences(*lines: str) -> str:
    """Whole sentences, one after another, less the empty ones."""
    return " ".join(filter(None, lines))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Words:
    """A message lives in the file named by its first word: `mus-quiero` is in mus.ftl."""

    def __init__(self, language: str, brief: bool = False) -> None:
        self.language = language
        # Prefer a message's `.short` form where it has one.
        self.brief = brief

    def __call__(self, message: str, /, **facts: object) -> str:
        """A line, which starts with a capital."""
        return capitalised(self.phrase(message, **facts))

    def phrase(self, message: str, /, **facts: object) -> str:
        """Words to go inside another message."""
        bundle = self._bundle_of(message)
        entry = bundle.get_message(message)
        pattern = entry.attributes.get("short", entry.value) if self.brief else entry.value
        assert pattern is not None
        text, errors = bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{self.language}/{message}: {errors[0]}")
        return str(text)

    def load_all(self) -> None:
        """Ahead of need: the longer files take more time to parse than a key may wait."""
        for path in (FOLDER / self.language).glob("*.ftl"):
            _bundle(path.parent.name, path.stem)

    def has(self, message: str) -> bool:
        return self._bundle_of(message).has_message(message)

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

    def _bundle_of(self, message: str) -> FluentBundle:
        return _bundle(self.language, message.partition("-")[0])


def _quoted(fact: object) -> str:
    """Whatever was typed or found in a file, made safe to say on one line."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(fact))
    return text if len(text) <= _LONGEST_QUOTE else "…" + text[-_LONGEST_QUOTE:]
