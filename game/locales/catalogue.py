"""One language's messages, each parsed as it is first needed.

Parsing the files that the main menu touches would take longer than all the rest of the launch.
Fluent is slow to import too, and one plain line does not need it.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

FOLDER = Path(__file__).parent
# A message runs from its name to the next line that starts with anything else.
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?: .*)?$)*", re.MULTILINE)
_PLAIN = re.compile(r"[\w-]+ = ([^{\n]+)\n*")
_REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)\s*\}")


class Catalogue:
    def __init__(self, language: str) -> None:
        self._language = language

    def has(self, message: str) -> bool:
        return message in _sources(self._language, _topic_of(message))

    def format(self, message: str, facts: dict[str, object], form: str) -> str:
        """`form` names an attribute to use in place of the value, if the message has it."""
        if plain := _PLAIN.fullmatch(self._source(message)):
            return plain[1]
        self.load(message)
        entry = self._bundle.get_message(message)
        pattern = entry.attributes.get(form, entry.value)
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{self._language}/{message}: {errors[0]}")
        return str(text)

    def load(self, message: str) -> None:
        from fluent.runtime import FluentResource

        if not self._bundle.has_message(message):
            source = self._source(message)
            for quoted in _REFERENCE.findall(source):
                self.load(quoted)
            self._bundle.add_resource(FluentResource(source))

    def names(self) -> Iterator[str]:
        for path in (FOLDER / self._language).glob("*.ftl"):
            yield from _sources(self._language, path.stem)

    @cached_property
    def _bundle(self) -> "FluentBundle":
        from fluent.runtime import FluentBundle

        # Screen readers would speak the isolation marks.
        return FluentBundle([self._language], use_isolating=False)

    def _source(self, message: str) -> str:
        return _sources(self._language, _topic_of(message))[message]


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


def _topic_of(message: str) -> str:
    """A message lives in the file named by its first word: `mus-quiero` is in mus.ftl."""
    return message.partition("-")[0]


@cache
def _sources(language: str, topic: str) -> dict[str, str]:
    text = (FOLDER / language / f"{topic}.ftl").read_text("utf-8")
    return {found[1]: found[0] for found in _MESSAGE.finditer(text)}
