"""Why the engine said no."""


class Refusal(ValueError):
    """Bad input. `str()` is for programmers; `code` and `facts` let a locale tell a player."""

    def __init__(self, code: str, template: str = "", **facts: object) -> None:
        super().__init__(code)
        self.code = code
        self.facts = facts
        self._template = template

    def __str__(self) -> str:
        return self._template.format(**self.facts) or self.code


class IllegalMove(ValueError):
    """The rules do not allow that move now. The match is unchanged."""
