"""One language's messages. A file is parsed when first needed, as all would delay the launch.

A message's first word is its topic: `menu-quit` is in menu.ftl, and `mus-quiero` in any file of
the folder mus/. Terms, and messages that others quote, may be in any file.
"""

import logging
import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from fluent.syntax import ast

from game.locales import ftl
from game.locales.languages import FALLBACKS, FOLDER, LANGUAGES, SHIPPED, TOPIC_FOLDERS

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

# From here up, languages differ in how they write a number.
_GROUPED_FROM = 1000


class Catalogue:
    def __init__(self, language: str, players_folder: Path | None = None) -> None:
        self._language = language
        self.has_players = players_folder is not None
        self.faults: list[ftl.Fault] = []
        self._messages: dict[str, ast.Message] = {}
        self._resources: dict[Path, ast.Resource] = {}
        self._whole_topics: set[str] = set()
        self._bundle: FluentBundle | None = None
        self._bundled = 0
        # Files are parsed ahead on another thread, while the player's keys ask for messages.
        self._lock = threading.Lock()
        # First, since the first of a name counts; and all, since a player's files have any names.
        for path in ftl.files_in(players_folder) if players_folder else ():
            self.parse(path)

    def has(self, message: str) -> bool:
        topic = message.partition("-")[0]
        if message not in self._messages and topic not in self._whole_topics:
            for path in self._files_of(topic):
                self.parse(path)
                if message in self._messages:
                    return True
            self._whole_topics.add(topic)
        return message in self._messages

    def format(self, message: str, facts: dict[str, object], form: str) -> str:
        """`form` names an attribute to use in place of the value, if the message has it.

        Raises LookupError if the message is missing or broken.
        """
        if not self.has(message):
            raise LookupError("there is no such message")
        if (line := _filled_in(self._messages[message], facts, form)) is not None:
            return line
        try:
            return self._resolve(message, facts, form)
        except LookupError:  # It may quote something from a file that has not been needed yet.
            for path in self.files():
                self.parse(path)
            return self._resolve(message, facts, form)

    def files(self) -> Iterator[Path]:
        for folder in dict.fromkeys([FOLDER, *TOPIC_FOLDERS.values()]):
            yield from sorted((folder / self._language).rglob("*.ftl"))

    def parse(self, path: Path) -> None:
        """From any thread: parsing a file twice only wastes time."""
        if path in self._resources:
            return
        _, _, resource, fault = ftl.read(path)
        if fault:
            logging.getLogger(__name__).warning("%s is left out: %s", path, fault.kind)
            self.faults.append(fault)
        for entry in resource.body:
            if isinstance(entry, ast.Junk):
                logging.getLogger(__name__).warning("%s cannot be read at %r", path, entry.content)
        with self._lock:
            for entry in resource.body:
                if isinstance(entry, ast.Message):
                    self._messages.setdefault(entry.id.name, entry)
            self._resources[path] = resource

    def bundle(self) -> "FluentBundle":
        """With every file parsed so far."""
        from fluent.runtime import FluentBundle

        with self._lock:
            if self._bundle is None:  # Screen readers would speak the isolation marks.
                locales = [LANGUAGES[self._language].numbers, FALLBACKS[0]]
                self._bundle = FluentBundle(locales, use_isolating=False)
            for resource in list(self._resources.values())[self._bundled :]:
                self._bundle.add_resource(resource)
            self._bundled = len(self._resources)
            return self._bundle

    def _resolve(self, message: str, facts: dict[str, object], form: str) -> str:
        bundle = self.bundle()
        entry = bundle.get_message(message)
        if (pattern := entry.attributes.get(form, entry.value)) is None:
            raise LookupError("it has no value")
        try:
            text, errors = bundle.format_pattern(pattern, facts)
        except Exception as error:  # Fluent lets a misused function's fault through.
            raise LookupError(repr(error)) from error
        if errors:
            raise LookupError(str(errors[0]))
        return str(text)

    def _files_of(self, topic: str) -> list[Path]:
        """The smallest first, since the main menu needs only a game's name."""
        folder = TOPIC_FOLDERS.get(topic, FOLDER) / self._language
        paths = [*folder.glob(f"{topic}.ftl"), *folder.glob(f"{topic}/*.ftl")]
        return sorted(paths, key=lambda path: path.stat().st_size)


@cache
def catalogue(language: str, *, with_players: bool = False) -> Catalogue:
    return Catalogue(language, LANGUAGES[language].players_folder if with_players else None)


def catalogues(language: str) -> Iterator[Catalogue]:
    """Ours with the player's over it, and then ours alone, for what the player's has broken."""
    if LANGUAGES[language].players_folder:
        yield catalogue(language, with_players=True)
    if language in SHIPPED:
        yield catalogue(language)


def _filled_in(message: ast.Message, facts: dict[str, object], form: str) -> str | None:
    """A message that is only text and facts, as the main menu's are; otherwise None.

    Fluent's runtime would give the same, but loading it takes a sixth of the launch.
    """
    if message.value is None or any(each.id.name == form for each in message.attributes):
        return None
    parts = []
    for element in message.value.elements:
        part: object = None
        if isinstance(element, ast.TextElement):
            part = element.value
        elif isinstance(element.expression, ast.VariableReference):
            part = facts.get(element.expression.id.name)
        if type(part) is not str and not (type(part) is int and 0 <= part < _GROUPED_FROM):
            return None
        parts.append(str(part))
    return "".join(parts)
