"""Finds the language that the computer is set to."""

import os
import re

from pygame.system import get_pref_locales

from game.locales.languages import FALLBACKS, LANGUAGES


def system_language() -> str:
    """Returns the system's language if the game has it, and otherwise Spanish."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    preferred = next(filter(None, map(os.environ.get, variables)), None)
    if preferred is None:  # Windows and macOS keep it elsewhere.
        preferred = next((locale["language"] for locale in get_pref_locales()), "")
    language = re.split(r"[_.:@-]", preferred)[0].lower()
    return language if language in LANGUAGES else FALLBACKS[0]
