"""Names, which may be typed in any language or come from another computer."""

import unicodedata

LONGEST_NAME = 20


def tidy_name(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return unicodedata.normalize("NFC", " ".join(printable.split()))
