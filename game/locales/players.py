"""Loads the languages that a player has added or corrected, from locales/ in the data folder."""

import contextlib
import logging
from pathlib import Path
from typing import Any, NamedTuple

from game.locales import words
from game.locales.catalogue import catalogue
from game.locales.ftl import Fault
from game.locales.languages import (
    CODE,
    FACTS,
    FALLBACKS,
    FOLDER,
    LANGUAGES,
    SHIPPED,
    UNUSABLE,
    Language,
    facts_in,
    language_from,
)

# A new language that writes one of these tables does not inherit Spanish's entries in it.
_NOT_INHERITED = ("voices", "contractions")
_RIGHT_TO_LEFT_SCRIPTS = ("Arab", "Hebr", "Syrc", "Thaa", "Nkoo", "Adlm", "Rohg")


class _Description(NamedTuple):
    language: Language
    # Why its language.toml could not be read at all, if it could not.
    unreadable: tuple[Fault, ...] = ()
    faulty_keys: tuple[Fault, ...] = ()


def locales_in(root: Path) -> Path:
    return root / "locales"


def code_of(given: str) -> str | None:
    """Returns a language code in its usual form ("pt_BR" is "pt-br"), or None if invalid."""
    code = given.strip().replace("_", "-").lower()
    return code if CODE.fullmatch(code) else None


def own_name(code: str) -> str:
    """Returns what a language calls itself, or its code if the CLDR does not know it."""
    from babel import Locale, UnknownLocaleError  # Most launches never need this.

    try:
        return words.capitalised(Locale.parse(code, sep="-").get_display_name() or code)
    except UnknownLocaleError:
        return code


def adopt_languages(root: Path) -> None:
    """Adds the player's languages to LANGUAGES. Call this before any message is formatted."""
    found = {}
    with contextlib.suppress(OSError):
        for folder in sorted(locales_in(root).iterdir()):
            if (code := code_of(folder.name)) and folder.is_dir():
                language, _, faults = _describe(code, folder)
                found[code] = language._replace(players_folder=folder)
                for each in faults:
                    logging.getLogger(__name__).warning(
                        "%s: %s is left out", each.path, each.message
                    )
    if found or LANGUAGES != SHIPPED:
        LANGUAGES.clear()
        LANGUAGES.update(SHIPPED | found)
        words.forget_lines()


def unreadable_files(code: str) -> list[Fault]:
    """Returns a fault for each of the player's files in a language that cannot be read at all."""
    if (folder := LANGUAGES[code].players_folder) is None:
        return []
    return [*_describe(code, folder).unreadable, *catalogue(code, with_players=True).faults]


def faulty_keys(code: str) -> tuple[Fault, ...]:
    """Returns a fault for each key of a player's language.toml that is ignored."""
    folder = LANGUAGES[code].players_folder
    return _describe(code, folder).faulty_keys if folder else ()


def fault_told(said: words.Words, fault: Fault, folder: Path | None = None) -> str:
    """Words a fault. The file's path is relative to `folder`, if that is given."""
    file = fault.path.relative_to(folder) if folder else fault.path
    # Some kinds have a message of their own, because a player's older `language-fault` would report
    # a kind that it does not know as a missing message.
    own_wording = f"language-fault-{fault.kind}"
    return said.phrase(
        own_wording if said.has(own_wording) else "language-fault",
        kind=fault.kind,
        file=str(file),
        line=fault.line,
        message=words.quoted(fault.message),
        detail=words.quoted(fault.detail),
        allowed=words.quoted(fault.allowed),
    )


def _describe(code: str, folder: Path) -> _Description:
    """Reads a player's language.toml. It inherits from the language corrected, or Spanish."""
    from game.locales.players_toml import PlayersToml  # Most launches never need this.

    usual: dict[str, Any] = facts_in(FOLDER / (code if code in SHIPPED else FALLBACKS[0]))
    if code not in SHIPPED:
        voices = {code: code} | usual["voices"]
        usual |= {"name": own_name(code), "voices": voices, "numbers": {"locale": code}}
        usual["right_to_left"] = _is_right_to_left(code)
    path = _toml_in(folder)
    try:
        own = PlayersToml(path, facts_in(folder, path.name))
        facts = own.over(usual, () if code in SHIPPED else _NOT_INHERITED)
        return _Description(language_from(code, facts), faulty_keys=tuple(own.faults))
    except FileNotFoundError:
        return _Description(language_from(code, usual))
    except UnicodeError:
        fault = Fault("encoding", path)
    except UNUSABLE as error:
        fault = Fault("facts", path, detail=str(error))
    return _Description(language_from(code, usual), (fault,))


def _is_right_to_left(code: str) -> bool:
    """Returns the direction of a language's script, which is its usual one unless the code says.

    Babel's `text_direction` needs the language's own data, and the executables have little of that.
    """
    from babel.core import get_global, parse_locale

    language, _, script, *_ = parse_locale(code, sep="-")
    usual = get_global("likely_subtags").get(language, language)
    return (script or parse_locale(usual)[2]) in _RIGHT_TO_LEFT_SCRIPTS


def _toml_in(folder: Path) -> Path:
    """Returns the path of a folder's language.toml, to which Notepad may have added .txt."""
    named = (path for path in folder.glob("*") if path.name.lower() in (FACTS, f"{FACTS}.txt"))
    return min(named, default=folder / FACTS)
