"""Runs `language new` and `language check`, for a player who adds or corrects a language."""

from pathlib import Path

from game.cli import console
from game.cli.request import Arguments
from game.engine.errors import Refusal
from game.locales.checking import check
from game.locales.languages import FALLBACKS, FOLDER, LANGUAGES, SHIPPED
from game.locales.players import code_of, fault_told, locales_in
from game.locales.template import files_to_start
from game.locales.words import Words
from game.storage import files
from game.storage.folder import cause_of, default_root
from game.storage.spelling import as_language

_NOTES = "README.txt"


def run_command(arguments: Arguments, words: Words) -> int:
    """Runs the command, and returns the exit status."""
    given = arguments.language
    if (code := code_of(given) or code_of(as_language(given))) is None:
        raise Refusal("language-code", given=given)
    if arguments.language_task == "new":
        source = arguments.source_language or (code if code in SHIPPED else FALLBACKS[0])
        console.report("language", [_start(code, source, words)], words)
        return 0
    if code not in LANGUAGES:
        raise Refusal("language-none", path=locales_in(default_root()) / code, language=code)
    return _check(code, words)


def _start(code: str, source: str, words: Words) -> str:
    folder = locales_in(default_root()) / code
    if code in LANGUAGES and (taken := LANGUAGES[code].players_folder):
        raise Refusal("language-exists", path=taken)
    texts = files_to_start(code, source) | {Path(_NOTES): words("language-notes", code=code)}
    # The folder is renamed only when whole, so that a full disk does not block another try.
    draft = folder.with_name(f"{code}.new")
    try:
        for name, text in texts.items():
            files.write_atomically(draft / name, files.for_editor(text.splitlines()))
        draft.rename(folder)
    except OSError as error:
        raise Refusal("language-not-started", path=folder, cause=cause_of(error)) from error
    return words("language-started", path=str(folder), notes=_NOTES, code=code)


def _check(code: str, words: Words) -> int:
    found, folder = check(code), LANGUAGES[code].players_folder
    summary = words(
        "language-summary",
        written=found.written,
        untouched=found.untouched,
        missing=len(found.missing),
        faults=len(found.faults),
    )
    faults = [fault_told(words, fault, folder) for fault in found.faults]
    missing = [fault_told(words, fault, FOLDER / FALLBACKS[0]) for fault in found.missing]
    console.report("language", [summary, *faults, *missing], words)
    return int(bool(faults))
