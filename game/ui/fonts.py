"""Draws a line in our typeface, borrowing the system's fonts for the characters that it lacks."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_atkinson_hyperlegible
import pygame
from pygame.font import Font

from game.locales.names import JOINERS
from game.ui.direction import as_shown, as_written, is_untranslated

_FOLDER = Path(fontpkg_atkinson_hyperlegible.__file__).parent / "files"
# Fallback fonts of Windows, Linux and macOS. Emoji are first: other fonts have them in outline.
_SYSTEM_FAMILIES = (
    *("Segoe UI Emoji", "Noto Color Emoji", "Apple Color Emoji"),
    *("Segoe UI", "Nirmala UI", "Leelawadee UI", "Ebrima", "Segoe UI Symbol"),
    *("Microsoft YaHei", "Yu Gothic", "Malgun Gothic"),
    *("Noto Sans", "DejaVu Sans", "Noto Sans CJK SC", "Droid Sans Fallback", "FreeSerif"),
    *("Arial", "Arial Unicode MS"),
)
# SDL joins and reorders letters only if told the script. The keys begin Unicode's names.
_SCRIPTS = {
    "ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "DEVANAGARI": "Deva",
    "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "TAMIL": "Taml",
    "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh",
    "THAI": "Thai", "KHMER": "Khmr", "MYANMAR": "Mymr",
}  # fmt: skip
_NO_SCRIPT = "Zyyy"
# This is not a character, so every font draws its box for a missing glyph.
_ABSENT = "\U0010ffff"
_SAMPLE_PIXELS = 20
# A translator may steer the order of a line with these, which must not be drawn.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class _Style(NamedTuple):
    # The family is empty for our own typeface.
    family: str = ""
    script: str = _NO_SCRIPT
    is_right_to_left: bool = False


_OURS = _Style()


class Lettering(NamedTuple):
    """A size and weight of text, which measures and renders lines."""

    pixels: int
    bold: bool
    # This is the direction of the language, in which a line's names and numbers follow each other.
    is_right_to_left: bool = False

    @property
    def height(self) -> int:
        return self._font(_OURS).get_height()

    def width(self, line: str) -> int:
        return sum(self._run_width(run, style) for run, style in self._runs(line))

    def render(self, line: str, colour: str) -> pygame.Surface:
        image = pygame.Surface((max(self.width(line), 1), self.height), pygame.SRCALPHA)
        x, baseline = 0, self._font(_OURS).get_ascent()
        for run, style in self._runs(line):
            # Combining marks alone have no width, which SDL refuses to render.
            if width := self._run_width(run, style):
                font, scale = self._font(style), self._scale(style)
                piece = font.render(run, True, colour)
                if scale != 1:
                    piece = pygame.transform.smoothscale_by(piece, scale)
                image.blit(piece, (x, baseline - font.get_ascent() * scale))
                x += width
        return image

    def _runs(self, line: str) -> list[tuple[str, _Style]]:
        """Returns a line's runs from the left. SDL orders the letters within each."""
        if not self.is_right_to_left or is_untranslated(line):
            return _runs(line)
        shown = _runs(as_shown(line))
        return [(as_written(run) if style.is_right_to_left else run, style) for run, style in shown]

    def _font(self, style: _Style) -> Font:
        return _font(style, self.pixels, self.bold)

    def _scale(self, style: _Style) -> float:
        """Returns the factor by which to scale a font. Coloured emoji come in only one size."""
        if not style.family or _is_scalable(style.family):
            return 1
        return self.pixels / self._font(style).get_height()

    def _run_width(self, run: str, style: _Style) -> int:
        return round(_measured(run, style, self.pixels, self.bold) * self._scale(style))


@lru_cache(maxsize=1024)
def _measured(run: str, style: _Style, pixels: int, bold: bool) -> int:
    """Returns the width of a run of text. Fitting a label measures the same words many times."""
    return _font(style, pixels, bold).size(run)[0]


@lru_cache(maxsize=32)
def _font(style: _Style, pixels: int, bold: bool) -> Font:
    if not style.family:
        return Font(_FOLDER / f"AtkinsonHyperlegible-{'Bold' if bold else 'Regular'}.ttf", pixels)
    font = Font(pygame.font.match_font(style.family, bold), pixels)
    font.set_script(style.script)
    font.set_direction(pygame.DIRECTION_RTL if style.is_right_to_left else pygame.DIRECTION_LTR)
    return font


@lru_cache
def _is_scalable(family: str) -> bool:
    small, large = (_font(_Style(family), _SAMPLE_PIXELS * n, False) for n in (1, 2))
    return large.get_height() > 1.8 * small.get_height()


def _runs(line: str) -> list[tuple[str, _Style]]:
    """Splits a line into runs of one style. The words of a right-to-left name stay in one run."""
    if line.isascii():
        return [(line, _OURS)]
    runs: list[tuple[str, _Style]] = []
    line = _DIRECTION_MARKS.sub("", line)
    for index, character in enumerate(line):
        style = _style_of(character)
        if runs and (last := runs[-1][1]).family:
            following = line[index + 1 : index + 2] or " "
            joins_words = character == " " and _style_of(following) == last
            is_attached = character in JOINERS or unicodedata.category(character) == "Mn"
            style = last if joins_words or is_attached else style
        elif character in JOINERS:
            continue
        if runs and runs[-1][1] == style:
            runs[-1] = (runs[-1][0] + character, style)
        else:
            runs.append((character, style))
    return runs


@lru_cache(maxsize=1024)
def _style_of(character: str) -> _Style:
    if character.isascii() or not character.isprintable():
        return _OURS
    script = unicodedata.name(character, "").partition(" ")[0]
    family = next((each for each in _families(script) if _has(each, character)), "")
    is_right_to_left = unicodedata.bidirectional(character) in ("R", "AL")
    return _Style(family, _SCRIPTS.get(script, _NO_SCRIPT), is_right_to_left) if family else _OURS


def _families(script: str) -> Iterator[str]:
    """Yields the families to try. Ours is first, so the system's rarely need to be listed."""
    yield ""
    yield from filter(pygame.font.match_font, (*_SYSTEM_FAMILIES, f"Noto Sans {script}"))


def _has(family: str, character: str) -> bool:
    """Returns whether a font has a glyph for the character."""
    try:
        font = _font(_Style(family), _SAMPLE_PIXELS, False)
        drawn, box = (font.render(each, True, "white") for each in (character, _ABSENT))
    except (pygame.error, OSError):  # A font that SDL cannot read, or a mark with no width.
        return False
    return drawn.get_buffer().raw != box.get_buffer().raw
