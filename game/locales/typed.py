"""Helps to recognise what a person types, however it is spelt and in any of our languages."""

from game.locales.names import folded

SWITCHES = {
    **dict.fromkeys(("true", "yes", "on", "1", "si", "verdadero", "vero"), True),
    **dict.fromkeys(("false", "no", "off", "0", "falso"), False),
}


def bare(text: str) -> str:
    """Returns text with no case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, folded(text)))
