"""The plain spellings of what a person types, in any of our languages."""

from game.locales.names import folded

SWITCHES = {
    **dict.fromkeys(("true", "yes", "on", "1", "si", "verdadero", "vero"), True),
    **dict.fromkeys(("false", "no", "off", "0", "falso"), False),
}


def bare(text: str) -> str:
    """With no case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, folded(text)))
