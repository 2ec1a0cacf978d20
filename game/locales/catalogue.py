"""Finds and formats one language's messages.

A file is parsed when it is first needed, since parsing them all would delay the launch. A message's
first word is its topic, which says where to look: `menu-quit` is in menu.ftl, and `mus-stones` in
any file of the folder mus/. Terms, and messages that others quote, may be in any file.
"""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from fluent.syntax import ast

from game.locales import ftl
from game.locales.languages import FALLBACKS, FOLDER, LANGUAGES, SHIPPED, TOPIC_FOLDERS

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle


class Catalogue:
    """One language's messages, with those in `players_folder` taking the place of ours."""

    def __init__(self, language: str, players_folder: Path | None = None) -> None:
        self._language = language
        self.has_players = players_folder is not None
        # One for each file that could not be read at all.
        self.faults: list[ftl.Fault] = []
        self._messages: dict[str, ast.Message] = {}
        self._resources: dict[Path, ast.Resource] = {}
        self._parsed_topics: set[str] = set()
        self._bundle: FluentBundle | None = None
        self._resources_bundled = 0
        # Another thread parses files ahead of need, while the player's keys ask for messages.
        self._lock = threading.Lock()
        # The player's files come first, because the first message of a name is the one used.
        # All of them are parsed now, because their names do not say what they hold.
        for path in ftl.files_in(players_folder) if players_folder else ():
            self._add(ftl.read(path))

    def has(self, message: str) -> bool:
        topic = message.partition("-")[0]
        if message not in self._messages and topic not in self._parsed_topics:
            for path in self._files_of(topic):
                self.parse(path)
                if message in self._messages:
                    return True
            self._parsed_topics.add(topic)
        return message in self._messages

    def format(self, message: str, facts: dict[str, object], form: str) -> str:
        """Returns a message's text. Raises LookupError if the message is missing or broken.

        `form` names an attribute to use in place of the value, if the message has it.
        """
        if not self.has(message):
            raise LookupError("there is no such message")
        # Plain text needs no formatting, so the first words do not wait for Fluent's runtime.
        match self._messages[message]:
            case ast.Message(value=ast.Pattern(elements=[ast.TextElement() as own]), attributes=[]):
                return own.value
        with suppress(LookupError):
            return self._resolve(message, facts, form)
        # It may quote something from a file that has not been needed yet, most likely of its topic.
        for path in (*self._files_of(message.partition("-")[0]), *self.files()):
            if path not in self._resources:
                self.parse(path)
                with suppress(LookupError):
                    return self._resolve(message, facts, form)
        return self._resolve(message, facts, form)

    def files(self) -> Iterator[Path]:
        """Yields the path of each of our own files in this language."""
        for folder in dict.fromkeys([FOLDER, *TOPIC_FOLDERS.values()]):
            yield from sorted((folder / self._language).rglob("*.ftl"))

    def parse(self, path: Path) -> None:
        """Adds one of `files()`. Any thread may call this: to parse twice only wastes time."""
        if path not in self._resources:
            self._add(_read_shipped(path))

    def bundle(self) -> "FluentBundle":
        """Returns Fluent's bundle of the files parsed so far. The first call loads its runtime."""
        # Otherwise pytz, which the runtime imports, opens the file of every time zone.
        os.environ.setdefault("PYTZ_SKIPEXISTSCHECK", "1")
        from fluent.runtime import FluentBundle

        with self._lock:
            if self._bundle is None:
                locales = [LANGUAGES[self._language].numbers, FALLBACKS[0]]
                # Screen readers would speak the isolation marks.
                self._bundle = FluentBundle(locales, use_isolating=False)
            for resource in list(self._resources.values())[self._resources_bundled :]:
                self._bundle.add_resource(resource)
            self._resources_bundled = len(self._resources)
            return self._bundle

    def _add(self, file: ftl.File) -> None:
        log = logging.getLogger(__name__)
        if file.fault:
            log.warning("%s is left out: %s", file.path, file.fault.kind)
            self.faults.append(file.fault)
        for entry in file.resource.body:
            if isinstance(entry, ast.Junk):
                log.warning("%s cannot be read at %r", file.path, entry.content)
        with self._lock:
            for entry in file.resource.body:
                if isinstance(entry, ast.Message):
                    self._messages.setdefault(entry.id.name, entry)
            self._resources[file.path] = file.resource

    def _resolve(self, message: str, facts: dict[str, object], form: str) -> str:
        bundle = self.bundle()
        entry = bundle.get_message(message)
        if (pattern := entry.attributes.get(form, entry.value)) is None:
            raise LookupError("it has no value")
        try:
            text, errors = bundle.format_pattern(pattern, facts)
        except Exception as error:  # Fluent does not catch what a misused function raises.
            raise LookupError(repr(error)) from error
        if errors:
            raise LookupError(str(errors[0]))
        return str(text)

    def _files_of(self, topic: str) -> list[Path]:
        """Returns a topic's files, smallest first, since the main menu needs only a game's name."""
        folder = TOPIC_FOLDERS.get(topic, FOLDER) / self._language
        paths = [*folder.glob(f"{topic}.ftl"), *folder.glob(f"{topic}/*.ftl")]
        return sorted(paths, key=lambda path: path.stat().st_size)


@cache
def _read_shipped(path: Path) -> ftl.File:
    """Parses one of our files once, for the catalogues with and without a player's corrections."""
    return ftl.read(path)._replace(text="")  # The text serves only to number lines.


@cache
def catalogue(language: str, *, with_players: bool = False) -> Catalogue:
    return Catalogue(language, LANGUAGES[language].players_folder if with_players else None)


def catalogues(language: str) -> Iterator[Catalogue]:
    """Yields the catalogues to try in turn: the one with the player's messages, then ours alone.

    The second supplies any message that the player has broken.
    """
    if LANGUAGES[language].players_folder:
        yield catalogue(language, with_players=True)
    if language in SHIPPED:
        yield catalogue(language)
