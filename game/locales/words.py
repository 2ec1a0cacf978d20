"""Turns a message's name and facts into a line in the player's language."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from game.engine.errors import Refusal
from game.locales.catalogue import Catalogue, catalogue, catalogues
from game.locales.languages import FALLBACKS, LANGUAGES, SHIPPED, TOPIC_FOLDERS

_LONGEST_QUOTE = 200


@lru_cache(maxsize=2048, typed=True)
def _formatted(language: str, message: str, form: str, /, **facts: object) -> str:
    """Every frame, and most answers, ask for lines that have been asked for before."""
    for tried in dict.fromkeys((language, *FALLBACKS)):
        for messages in catalogues(tried):
            try:
                line = messages.format(message, facts, form)
            except LookupError as error:
                _report(tried, message, str(error))
            else:
                if line.strip() or not messages.has_players:
                    return LANGUAGES[tried].fitted(line, facts.values())
    return message  # Silence would read as a crash, and this at least says what is missing.


def forget_lines() -> None:
    """For when the languages have changed."""
    for cached in (_formatted, _report, catalogue):
        cached.cache_clear()


@lru_cache(maxsize=2048)
def _report(language: str, message: str, fault: str) -> None:
    """Cached, so that a line drawn in every frame is logged once."""
    logging.getLogger(__name__).warning("%s in %s: %s", message, language, fault)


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
        # Prefer its `.touch` form, which names no key and no place in a list.
        self.touch = False
        # The games' own settings, for those that change what a game says.
        self.switches: Mapping[str, bool] = {}

    def __call__(self, message: str, /, **facts: object) -> str:
        """A line, which starts with a capital."""
        return capitalised(self.phrase(message, **facts))

    def phrase(self, message: str, /, **facts: object) -> str:
        """Words to go inside another message."""
        form = "touch" if self.touch else "short" if self.brief else ""
        return _formatted(self.language, message, form, **facts)

    def as_shipped(self, message: str, /, **facts: object) -> str:
        """Returns our own wording of a message, for when the player's is of no use."""
        return self._shipped().format(message, facts, "")

    def person(self, name: str) -> str:
        """A name as a sentence speaks of its owner: "Maite", but "la abuela"."""
        return LANGUAGES[self.language].articles.before(name)

    def has(self, message: str) -> bool:
        """For a message that need not exist. A player's language has those that Spanish has."""
        return self._shipped().has(message)

    def own_or_shared(self, game: str, message: str) -> str:
        """The name of the game's own wording of a shared message, if it has one."""
        return f"{game}-{message}" if self.has(f"{game}-{message}") else message

    def listing(self, items: Iterable[str], style: str = "and") -> str:
        """ "a, b y c"; the styles are the `list-` messages."""
        *others, last = items
        if not others:
            return last
        separator = self.phrase(f"list-{style}-separator")
        sound = LANGUAGES[self.language].sound_of(last)
        return self.phrase(f"list-{style}", others=separator.join(others), last=last, sound=sound)

    def and_you(self, names: Sequence[str]) -> str:
        """ "Maite y tú", but "tu e Giulia"."""
        you = self.phrase("table-you")
        return self.listing([you, *names] if LANGUAGES[self.language].you_first else [*names, you])

    def refusal(self, error: Refusal) -> str:
        facts = {
            name: self.refusal(fact) if isinstance(fact, Refusal) else quoted(fact)
            for name, fact in error.facts.items()
        }
        is_a_games_own = error.code.partition("-")[0] in TOPIC_FOLDERS
        return self.phrase(error.code if is_a_games_own else f"error-{error.code}", **facts)

    def _shipped(self) -> Catalogue:
        return catalogue(self.language if self.language in SHIPPED else FALLBACKS[0])


def quoted(fact: object) -> str:
    """Whatever was typed or found in a file, made safe to say on one line."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(fact))
    return text if len(text) <= _LONGEST_QUOTE else "…" + text[-_LONGEST_QUOTE:]
