"""Lists the languages: each folder here with a language.toml, as docs/languages.md describes."""

import logging
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from game.locales.articles import Articles, Joins
from game.locales.names import folded

FOLDER = Path(__file__).parent
# The folder that holds each game's language folders, since a game may keep them outside FOLDER.
TOPIC_FOLDERS: dict[str, Path] = {}
# The languages that supply a message which another lacks. The first is also the default language.
FALLBACKS = ("es", "en")
FACTS = "language.toml"
CODE = re.compile("[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?")
_GENDERS = {"women": "woman", "men": "man"}
# The errors that reading a faulty language.toml can raise.
UNUSABLE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, re.error)


class Language(NamedTuple):
    code: str
    name: str
    # The built-in voices: eSpeak's name for each, by the name that a player hears.
    voices: Mapping[str, str]
    # Patterns for the opening sounds that change the word before them, as in "Maite e Iker".
    sounds: Mapping[str, re.Pattern[str]]
    # The CLDR locale whose plurals and digits it uses.
    numbers: str
    # Maps the first word of a name, with no case or accents, to "woman" or "man".
    genders: Mapping[str, str]
    articles: Articles
    joins: Joins
    # Whether a list of people begins with "you", or ends with it.
    you_first: bool
    # By game, the preset that its set-up starts on, where that is not the game's first preset.
    presets: Mapping[str, str]
    # Maps a word in lower case to a spelling that the built-in voice pronounces correctly.
    respellings: Mapping[str, str]
    is_right_to_left: bool = False
    # Where the player keeps messages of their own for it.
    players_folder: Path | None = None

    def voice(self, name: str) -> str:
        """Returns eSpeak's name for a built-in voice, or for the first if `name` is unknown."""
        return self.voices.get(name) or next(iter(self.voices.values()), "")

    def respelt(self, line: str) -> str:
        """Returns a line with the words that the built-in voice mispronounces respelt."""
        return re.sub(r"\w+", lambda word: self.respellings.get(word[0].lower(), word[0]), line)

    def fitted(self, line: str, facts: Collection[object]) -> str:
        """Returns a line with its contractions, elisions and articles' capitals applied."""
        return self.articles.capitalise_in(self.joins.apply_to(line, facts))

    def sound_of(self, word: str) -> str:
        return next((name for name, start in self.sounds.items() if start.match(word)), "other")


def without_region(code: str) -> str:
    return code.partition("-")[0]


def language_from(code: str, facts: Mapping[str, Any]) -> Language:
    """Builds a language from the contents of a language.toml. Raises one of UNUSABLE."""
    names = facts.get("names", {})
    starts = names.get("sounds", {})
    sounds = {name: re.compile(start, re.IGNORECASE) for name, start in starts.items()}
    # The lists keep their order, so that a player's list overrides the inherited one.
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
        facts.get("right_to_left") is True,
    )


def facts_in(folder: Path, name: str = FACTS) -> dict[str, Any]:
    """Reads a language.toml. It may have no-break spaces from the web, which TOML refuses."""
    return tomllib.loads((folder / name).read_text("utf-8-sig").replace("\u00a0", " "))


def _find_shipped() -> Iterator[Language]:
    folders = sorted(path.parent for path in FOLDER.glob(f"*/{FACTS}"))
    for folder in sorted(folders, key=lambda folder: folder.name != FALLBACKS[0]):
        try:
            yield language_from(folder.name, facts_in(folder))
        except UNUSABLE as error:
            logging.getLogger(__name__).warning("%s is left out: %r", folder / FACTS, error)


SHIPPED = {language.code: language for language in _find_shipped()}
# Our languages and the player's own, which `players.adopt_languages` adds.
LANGUAGES = dict(SHIPPED)
