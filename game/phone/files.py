"""The files that a phone may fetch: the page's own, and the cues."""

from functools import cache
from html import escape
from pathlib import Path
from string import Template

from game.audio.catalogue import cue_files
from game.locales.words import Words
from game.phone.screen import direction_of

PAGE = Path(__file__).with_name("page")
_INDEX = PAGE / "index.html"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}


def file_at(url: str, language: str) -> tuple[bytes, str] | None:
    """Returns the contents and the media type of the file at a URL, if there is one."""
    if (path := _files().get(url)) is None:
        return None
    return _index(Words(language)) if path == _INDEX else path.read_bytes(), _TYPES[path.suffix]


@cache
def _files() -> dict[str, Path]:
    """Returns every file that is served, by its URL. No part of a request ever becomes a path."""
    return {
        "/": _INDEX,
        **{f"/{path.name}": path for path in PAGE.iterdir() if path.suffix in _TYPES},
        **{f"/sounds/{name}": takes[0] for name, takes in cue_files().items()},
    }


def _index(words: Words) -> bytes:
    """Returns the page, with the words that it needs if it never gets a message."""
    page = Template(_INDEX.read_text("utf-8")).substitute(
        language=words.language,
        direction=direction_of(words),
        connecting=escape(words("page-connecting")),
        unreachable=escape(words("page-unreachable")),
    )
    return page.encode()
