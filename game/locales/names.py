"""Tidies and compares names, which may be typed in any language or come from another computer."""

import re
import unicodedata
from functools import lru_cache
from itertools import filterfalse

LONGEST_NAME = 20
# These characters are invisible, but they join emoji and shape Persian and Indian words.
JOINERS = "\u200c\u200d"
_EMOJI_JOINER, _SKIN_TONES = "\u200d", "\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
# Replacements, in order, that spell like sounds alike. They follow Spanish, since any table may be
# heard in Spanish.
_SAME_SOUNDS = (
    (r"ph", "f"),
    (r"(?<![cs])h", ""),
    (r"c(?=[ei])", "z"),
    (r"qu(?=[ei])|c(?!h)", "k"),
    (r"g(?=[ei])", "j"),
    (r"v", "b"),
    (r"ll(?=[aeiou])", "y"),
    (r"y(?![aeiou])", "i"),
    (r"([a-qs-z])\1+", r"\1"),
)
# A voice spells out shorter words, so the initials B and V do not sound alike.
_SHORTEST_WORD = 3


def is_written(character: str) -> bool:
    """Returns whether a name may contain a character."""
    return character.isprintable() or character in JOINERS


def letters_of(text: str) -> list[str]:
    """Splits text into what a reader takes for letters: each with its accents, or a whole emoji."""
    letters: list[str] = []
    for character in text:
        is_attached = (
            unicodedata.category(character)[0] == "M" or character in JOINERS + _SKIN_TONES
        )
        if letters and (is_attached or letters[-1].endswith(_EMOJI_JOINER)):
            letters[-1] += character
        else:
            letters.append(character)
    return letters


def tidy_name(text: str) -> str:
    words = "".join(letter if is_written(letter) else " " for letter in text).split()
    joined = " ".join(filter(None, (word.strip(JOINERS) for word in words)))
    return unicodedata.normalize("NFC", joined)


def folded(text: str) -> str:
    """Returns text with no case and no accents, for comparing."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(filterfalse(unicodedata.combining, letters))


@lru_cache(maxsize=256)
def as_heard(name: str) -> str:
    """Returns a key that is equal for names that sound alike: Ana, ANA, Anna and "¡Ana!"."""
    letters = unicodedata.normalize("NFKD", name.casefold()).replace("n\u0303", "ñ")
    # This removes accents, joiners and the mark that selects an emoji's style.
    letters = re.sub(f"[\u0300-\u036f\ufe0f{JOINERS}]", "", letters)
    voiced = "".join(each if unicodedata.category(each)[0] in "LMNS" else " " for each in letters)
    return "".join(map(_spelt_by_sound, voiced.split()))


def _spelt_by_sound(word: str) -> str:
    if len(word) >= _SHORTEST_WORD:
        for spelling, sound in _SAME_SOUNDS:
            word = re.sub(spelling, sound, word)
    return word
