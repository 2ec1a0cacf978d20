"""The languages that a player has added or corrected, in locales/ under the data folder."""

import contextlib
from pathlib import Path
from typing import Any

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
    described,
    facts_in,
)


def locales_in(root: Path) -> Path:
    return root / "locales"


def code_of(given: str) -> str | None:
    """ "CA" and "pt_BR" are "ca" and "pt-br"."""
    code = given.strip().replace("_", "-").lower()
    return code if CODE.fullmatch(code) else None


def own_name(code: str) -> str:
    """What a language calls itself, as far as the CLDR knows."""
    from babel import Locale, UnknownLocaleError  # Only for a player who has a folder.

    try:
        return words.capitalised(Locale.parse(code, sep="-").get_display_name() or code)
    except UnknownLocaleError:
        return code


def adopt_languages(root: Path) -> None:
    """Before anything is worded."""
    found = {}
    with contextlib.suppress(OSError):
        for folder in sorted(locales_in(root).iterdir()):
            if (code := code_of(folder.name)) and folder.is_dir():
                found[code] = _describe(code, folder)[0]._replace(players_folder=folder)
    if found or LANGUAGES != SHIPPED:
        LANGUAGES.clear()
        LANGUAGES.update(SHIPPED | found)
        words.forget_lines()


def unreadable_files(code: str) -> list[Fault]:
    """What the player should be told of on using a language: all of such a file is lost."""
    if (folder := LANGUAGES[code].players_folder) is None:
        return []
    return [*_describe(code, folder)[1], *catalogue(code, with_players=True).faults]


def fault_told(said: words.Words, fault: Fault, folder: Path | None = None) -> str:
    """With the file's path from `folder`, if that is given."""
    facts = {"kind": fault.kind, "line": fault.line, "message": fault.message}
    file = fault.path.relative_to(folder) if folder else fault.path
    return said.phrase("language-fault", file=str(file), detail=words.quoted(fault.detail), **facts)


def _describe(code: str, folder: Path) -> tuple[Language, list[Fault]]:
    """What its language.toml lacks is as in the language that it corrects, or in Spanish."""
    usual: dict[str, Any] = facts_in(FOLDER / (code if code in SHIPPED else FALLBACKS[0]))
    if code not in SHIPPED:
        voices = {code: code} | usual["voices"]
        usual |= {"name": own_name(code), "voices": voices, "numbers": {"locale": code}}
    try:
        return described(code, usual | facts_in(folder)), []
    except FileNotFoundError:
        faults = []
    except UnicodeError:
        faults = [Fault("encoding", folder / FACTS)]
    except UNUSABLE as error:
        faults = [Fault("facts", folder / FACTS, detail=str(error))]
    return described(code, usual), faults
