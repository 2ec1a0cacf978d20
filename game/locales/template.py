"""Starts a player's language as a copy of another."""

import re
from pathlib import Path

from game.locales import ftl
from game.locales.languages import FACTS, FALLBACKS, FOLDER, LANGUAGES, SHIPPED
from game.locales.players import own_name


def files_to_start(code: str, source: str) -> dict[Path, str]:
    """Returns the text of each new file, by its path in the new folder.

    A correction of one of our languages starts with every line commented out.
    """
    folder = FOLDER / source if source in SHIPPED else LANGUAGES[source].players_folder
    assert folder is not None
    files = {path.relative_to(folder): _text_of(path) for path in ftl.files_in(folder)}
    if code in SHIPPED:
        return {name: re.sub("(?m)^(?=[^#\n])", "# ", text) for name, text in files.items()}
    return files | {Path(FACTS): _facts(code, source if source in SHIPPED else FALLBACKS[0])}


def _text_of(path: Path) -> str:
    """Returns a file's text, or nothing for a player's file that cannot be read."""
    try:
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeError):
        return ""


def _facts(code: str, source: str) -> str:
    name = own_name(code)
    text = (FOLDER / source / FACTS).read_text("utf-8")
    for old, new in {
        "^name = .*": f'name = "{name}"',
        "^locale = .*": f'locale = "{code}"',
        r"^\[voices\]": f'[voices]\n"{name} ({code})" = "{code}"',
    }.items():
        text = re.sub(old, new, text, count=1, flags=re.MULTILINE)
    return text
