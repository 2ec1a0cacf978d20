"""Why the engine said no."""

import reprlib

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 80


def shown(given: object) -> str:
    """`repr` for what a caller gave, however long or deep that is."""
    try:
        return _BRIEF.repr(given)
    except ValueError:  # Python will not write out a number of thousands of digits.
        return "a huge number"


class Refusal(ValueError):
    """Bad input. `str()` is for programmers; `code` and `facts` let a locale tell a player."""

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
