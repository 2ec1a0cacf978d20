"""The languages that a player has added or corrected, in locales/ under the data folder."""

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
    described,
    facts_in,
)

# Spanish's entries in these tables would be heard in another language, so they are not added.
_OF_ONE_LANGUAGE = ("voices", "contractions")


class _Description(NamedTuple):
    language: Language
    # Why none of its language.toml could be read.
    unreadable: tuple[Fault, ...] = ()
    faulty_keys: tuple[Fault, ...] = ()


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
    """What the player should be told of on using a language: all of such a file is lost."""
    if (folder := LANGUAGES[code].players_folder) is None:
        return []
    return [*_describe(code, folder).unreadable, *catalogue(code, with_players=True).faults]


def faulty_keys(code: str) -> tuple[Fault, ...]:
    """Returns the keys of a player's language.toml that are passed over."""
    folder = LANGUAGES[code].players_folder
    return _describe(code, folder).faulty_keys if folder else ()


def fault_told(said: words.Words, fault: Fault, folder: Path | None = None) -> str:
    """With the file's path from `folder`, if that is given."""
    file = fault.path.relative_to(folder) if folder else fault.path
    # A player's `language-fault` would tell a kind that it does not know as a missing message.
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
    """What its language.toml lacks is as in the language that it corrects, or in Spanish."""
    from game.locales.players_toml import PlayersToml  # Only for a player who has a folder.

    usual: dict[str, Any] = facts_in(FOLDER / (code if code in SHIPPED else FALLBACKS[0]))
    if code not in SHIPPED:
        voices = {code: code} | usual["voices"]
        usual |= {"name": own_name(code), "voices": voices, "numbers": {"locale": code}}
    path = _toml_in(folder)
    try:
        own = PlayersToml(path, facts_in(folder, path.name))
        facts = own.over(usual, () if code in SHIPPED else _OF_ONE_LANGUAGE)
        return _Description(described(code, facts), faulty_keys=tuple(own.faults))
    except FileNotFoundError:
        return _Description(described(code, usual))
    except UnicodeError:
        fault = Fault("encoding", path)
    except UNUSABLE as error:
        fault = Fault("facts", path, detail=str(error))
    return _Description(described(code, usual), (fault,))


def _toml_in(folder: Path) -> Path:
    """Notepad hides the .txt that it adds to a name."""
    named = (path for path in folder.glob("*") if path.name.lower() in (FACTS, f"{FACTS}.txt"))
    return min(named, default=folder / FACTS)
