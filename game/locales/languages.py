"""A language is any folder here with a language.toml. docs/languages.md gives its fields."""

import logging
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from game.locales.articles import Articles, Joins
from game.locales.names import folded

FOLDER = Path(__file__).parent
# Where a topic's language folders are, for a game that keeps its messages elsewhere.
TOPIC_FOLDERS: dict[str, Path] = {}
# Where a message is looked for when a language lacks it. The first is also the default.
FALLBACKS = ("es", "en")
FACTS = "language.toml"
CODE = re.compile("[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?")
_GENDERS = {"women": "woman", "men": "man"}
UNUSABLE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, re.error)


class Language(NamedTuple):
    code: str
    name: str
    # The built-in voices: eSpeak's name for each, by the name that a player hears.
    voices: Mapping[str, str]
    # How a word may begin, where that changes the words before it: "Maite e Iker".
    sounds: Mapping[str, re.Pattern[str]]
    # The CLDR locale whose plurals and digits it uses.
    numbers: str
    # "woman" or "man", by the first word of a name, folded.
    genders: Mapping[str, str]
    articles: Articles
    joins: Joins
    # Whether a list of people begins with "you", or ends with it.
    you_first: bool
    # The preset that a game's set-up starts on, where that is not the game's first.
    presets: Mapping[str, str]
    # For the built-in voice, by the word in lower case.
    respellings: Mapping[str, str]
    # Where the player keeps messages of their own for it.
    players_folder: Path | None = None

    def voice(self, name: str) -> str:
        """eSpeak's name for one of the built-in voices, or else for the usual one."""
        return self.voices.get(name) or next(iter(self.voices.values()), "")

    def respelt(self, line: str) -> str:
        """So that the built-in voice says it rightly."""
        return re.sub(r"\w+", lambda word: self.respellings.get(word[0].lower(), word[0]), line)

    def fitted(self, line: str, facts: Collection[object]) -> str:
        """With the small words mended that meet a name, a card or a number."""
        return self.articles.fitted(self.joins.made(line, facts))

    def sound_of(self, word: str) -> str:
        return next((name for name, start in self.sounds.items() if start.match(word)), "other")


def without_region(code: str) -> str:
    return code.partition("-")[0]


def described(code: str, facts: Mapping[str, Any]) -> Language:
    """From what a language.toml holds. Raises one of UNUSABLE."""
    names = facts.get("names", {})
    starts = names.get("sounds", {})
    sounds = {name: re.compile(start, re.IGNORECASE) for name, start in starts.items()}
    # In the order given, so that a player's list prevails over the one that is inherited.
    listed = {_GENDERS[key]: names[key] for key in names if key in _GENDERS}
    name, voices, numbers = facts["name"], facts["voices"], facts["numbers"]["locale"]
    presets, respellings = facts.get("presets", {}), facts.get("respellings", {})
    for text in (name, *voices, *voices.values(), *presets.values(), *respellings.values()):
        if not (text.strip() and text.isprintable()):
            raise ValueError(repr(text))
    if not CODE.fullmatch(numbers.replace("_", "-").lower()):
        raise ValueError(numbers)
    return Language(
        code,
        name,
        voices,
        sounds,
        numbers,
        {name: gender for gender, names in listed.items() for name in folded(names).split()},
        Articles(names.get("articles", {})),
        Joins(names.get("contractions", {}), names.get("elisions", {}), sounds),
        names.get("you_first") is True,
        presets,
        {word.lower(): respelt for word, respelt in respellings.items()},
    )


def facts_in(folder: Path, name: str = FACTS) -> dict[str, Any]:
    """Text that is copied from the web brings no-break spaces, which TOML refuses."""
    return tomllib.loads((folder / name).read_text("utf-8-sig").replace("\u00a0", " "))


def _found() -> Iterator[Language]:
    folders = sorted(path.parent for path in FOLDER.glob(f"*/{FACTS}"))
    for folder in sorted(folders, key=lambda folder: folder.name != FALLBACKS[0]):
        try:
            yield described(folder.name, facts_in(folder))
        except UNUSABLE as error:
            logging.getLogger(__name__).warning("%s is left out: %r", folder / FACTS, error)


SHIPPED = {language.code: language for language in _found()}
# With the player's own, once they have been looked for.
LANGUAGES = dict(SHIPPED)
