"""Turns a message's name and facts into a line in the player's language."""

import logging
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from game.engine.errors import Refusal
from game.engine.steps import end_step
from game.locales.catalogue import Catalogue, catalogue, catalogues
from game.locales.languages import FALLBACKS, LANGUAGES, SHIPPED, TOPIC_FOLDERS

_LONGEST_QUOTE = 200


@lru_cache(maxsize=2048, typed=True)
def _formatted(language: str, message: str, form: str, /, **facts: object) -> str:
    """Formats a message in the first language that has it unbroken.

    It is cached because every frame, and most answers, repeat earlier lines.
    """
    end_step()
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
    """Clears the cached lines and catalogues, after the languages have changed."""
    for cached in (_formatted, _report, catalogue):
        cached.cache_clear()


@lru_cache(maxsize=2048)
def _report(language: str, message: str, fault: str) -> None:
    """Logs a broken message. The cache keeps a line drawn in every frame to one entry."""
    logging.getLogger(__name__).warning("%s in %s: %s", message, language, fault)


def sentences(*lines: str) -> str:
    """Joins whole sentences with spaces, leaving out the empty ones."""
    return " ".join(filter(None, lines))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


class Words:
    """Formats messages for one listener, in their language and style."""

    def __init__(self, language: str, brief: bool = False) -> None:
        self.language = language
        # Whether to prefer a message's `.short` form.
        self.brief = brief
        # Whether to prefer its `.touch` form, which names no key and no place in a list.
        self.touch = False
        # Whether to narrate as a dealer does, with only the result and what decided it.
        self.brisk = False
        # Whether the bots may say more than the game needs.
        self.chatty = False

    def __call__(self, message: str, /, **facts: object) -> str:
        """Returns a message as a line, starting with a capital."""
        return capitalised(self.phrase(message, **facts))

    @property
    def is_right_to_left(self) -> bool:
        return LANGUAGES[self.language].is_right_to_left

    def phrase(self, message: str, /, **facts: object) -> str:
        """Returns a message with no capital added, to go inside another."""
        form = "touch" if self.touch else "short" if self.brief else ""
        return _formatted(self.language, message, form, **facts)

    def as_shipped(self, message: str, /, **facts: object) -> str:
        """Returns our own wording of a message, for when the player's is of no use."""
        return self._shipped().format(message, facts, "")

    def person(self, name: str) -> str:
        """Returns a name as it is used in a sentence: "Maite", but "la abuela"."""
        return LANGUAGES[self.language].articles.before(name)

    def has(self, message: str) -> bool:
        """Returns whether an optional message exists. For a new language, Spanish decides."""
        return self._shipped().has(message)

    def is_translated(self, message: str) -> bool:
        """Returns whether this very language has a message. A player's own may be older than it."""
        return any(messages.has(message) for messages in catalogues(self.language))

    def ends_in_a_number(self, text: str) -> bool:
        last = re.split(r"\W", text.rstrip(". "))[-1].lower()
        return last[-1:].isdigit() or last in self.phrase("list-numbers").split()

    def own_or_shared(self, game: str, message: str) -> str:
        """Returns the name `GAME-MESSAGE` if there is such a message, or else the shared name."""
        return f"{game}-{message}" if self.has(f"{game}-{message}") else message

    def pieces(self, game: str = "") -> str:
        """Returns what a game's players hold, such as "fichas". With no game, it is cards."""
        return self.phrase(self.own_or_shared(game, "table-pieces") if game else "table-pieces")

    def listing(self, items: Iterable[str], style: str = "and") -> str:
        """Joins items by the message `list-STYLE`, as in "a, b y c"."""
        *others, last = items
        if not others:
            return last
        separator = self.phrase(f"list-{style}-separator")
        sound = LANGUAGES[self.language].sound_of(last)
        return self.phrase(f"list-{style}", others=separator.join(others), last=last, sound=sound)

    def and_you(self, names: Sequence[str]) -> str:
        """Lists names and "you" in the language's order: "Maite y tú", but "tu e Giulia"."""
        you = self.phrase("table-you")
        return self.listing([you, *names] if LANGUAGES[self.language].you_first else [*names, you])

    def refusal(self, error: Refusal) -> str:
        """Words an error by `error-CODE`, or by the code itself if that starts with a game."""
        facts = {
            name: self.refusal(fact) if isinstance(fact, Refusal) else quoted(fact)
            for name, fact in error.facts.items()
        }
        is_a_games_own = error.code.partition("-")[0] in TOPIC_FOLDERS
        return self.phrase(error.code if is_a_games_own else f"error-{error.code}", **facts)

    def _shipped(self) -> Catalogue:
        return catalogue(self.language if self.language in SHIPPED else FALLBACKS[0])


def quoted(fact: object) -> str:
    """Returns text that was typed or found in a file as one printable line of limited length."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(fact))
    return text if len(text) <= _LONGEST_QUOTE else "…" + text[-_LONGEST_QUOTE:]
