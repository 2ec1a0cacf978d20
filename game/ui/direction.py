"""Orders a line for a language that is written from right to left, by Unicode's algorithm."""

import re
import unicodedata

from game.locales.names import letters_of

# These signs have no direction of their own, and nobody writes with them.
_PLACEHOLDERS = range(0x2500, 0x2580)


def starts_right_to_left(text: str, otherwise: bool) -> bool:
    """Returns whether the first letter of a text is written from right to left."""
    kinds = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next((kind != "L" for kind in kinds), otherwise)


def is_untranslated(line: str) -> bool:
    """Returns whether a line has letters and all run from left to right, as Spanish's do."""
    kinds = set(map(unicodedata.bidirectional, line))
    return "L" in kinds and kinds.isdisjoint(("R", "AL"))


def as_shown(line: str) -> str:
    """Returns the characters of a right-to-left line as they are seen, from the left."""
    from bidi import get_display  # Most languages never need it.

    # The library would turn round the parts of an emoji, so a sign takes its place meanwhile.
    emoji = {one for one in letters_of(line) if one[1:] and unicodedata.category(one[0]) == "So"}
    held = dict(zip(_PLACEHOLDERS, sorted(emoji, key=len, reverse=True), strict=False))
    for placeholder, each in held.items():
        line = line.replace(each, chr(placeholder))
    return str(get_display(line, base_dir="R")).translate(held)


def as_written(run: str) -> str:
    """Undoes `as_shown` for a run of right-to-left letters, each of which keeps its marks."""
    kinds = "".join("m" if unicodedata.category(each)[0] == "M" else "b" for each in run)
    return "".join(reversed([run[slice(*each.span())] for each in re.finditer(".m*", kinds)]))
