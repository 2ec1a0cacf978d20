"""The errors with which bad input and illegal moves are refused."""

import reprlib

# This is about 600 digits. Python can be set to refuse to write out more than 640.
_MOST_BITS = 2000


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return "a huge number" if x.bit_length() > _MOST_BITS else super().repr_int(x, level)


_BRIEF = _Brief()
_BRIEF.maxstring = _BRIEF.maxother = 80


def shown(given: object) -> str:
    """Returns a short `repr` of a caller's value, however long or deep the value is."""
    return _BRIEF.repr(given)


class Refusal(ValueError):
    """An error for bad input.

    Its `str()` is for programmers. A locale words it for a player from `code` and `facts`.
    """

    def __init__(self, code: str, template: str = "", **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
        self._template = template

    def __str__(self) -> str:
        facts = self.facts | {"given": shown(self.facts.get("given"))}
        return self._template.format(**facts) or self.code


class IllegalMove(ValueError):
    """The rules do not allow that move now. The match is unchanged."""
