"""Names, which may be typed in any language or come from another computer."""

import re
import unicodedata
from functools import lru_cache
from itertools import filterfalse

LONGEST_NAME = 20
# Unseen, but they make one emoji of several, and shape Persian and Indian words.
JOINERS = "\u200c\u200d"
# Spellings of one sound, in the order in which they are undone. Any table may be heard in Spanish.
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
# Initials are spelt out, so B is not V.
_SHORTEST_WORD = 3


def is_written(character: str) -> bool:
    """Whether a name may have it."""
    return character.isprintable() or character in JOINERS


def tidy_name(text: str) -> str:
    words = "".join(letter if is_written(letter) else " " for letter in text).split()
    joined = " ".join(filter(None, (word.strip(JOINERS) for word in words)))
    return unicodedata.normalize("NFC", joined)


def folded(text: str) -> str:
    """With no case and no accents, as it is compared."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(filterfalse(unicodedata.combining, letters))


@lru_cache(maxsize=256)
def as_heard(name: str) -> str:
    """The same for names that a voice says alike: Ana, ANA, Anna and "¡Ana!"."""
    letters = unicodedata.normalize("NFKD", name.casefold()).replace("n\u0303", "ñ")
    letters = re.sub(
        f"[\u0300-\u036f\ufe0f{JOINERS}]", "", letters
    )  # Accents, and an emoji's style.
    voiced = "".join(each if unicodedata.category(each)[0] in "LMNS" else " " for each in letters)
    return "".join(map(_sounded, voiced.split()))


def _sounded(word: str) -> str:
    if len(word) >= _SHORTEST_WORD:
        for spelling, sound in _SAME_SOUNDS:
            word = re.sub(spelling, sound, word)
    return word
