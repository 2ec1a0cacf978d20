"""Every line of a match as one listener was told it, in the language that is now in use."""

from collections.abc import Callable

from game.locales.words import Words


class History:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._language = words.language
        self._lines: list[str] = []
        self._wordings: list[Callable[[], str]] = []
        self._place = 0
        self._since_my_move = 0

    @property
    def lines(self) -> list[str]:
        if self._language != self._words.language:
            self._language = self._words.language
            # Short narration has no words for some of what full narration has told.
            pairs = zip(self._wordings, self._lines, strict=True)
            self._lines = [word_again() or line for word_again, line in pairs]
        return self._lines

    def add(self, line: str, word_again: Callable[[], str]) -> None:
        self.lines.append(line)
        self._wordings.append(word_again)
        self._place = len(self.lines)

    def mark_my_move(self, including_it: bool) -> None:
        self._since_my_move = len(self.lines) - including_it

    def since_my_move(self) -> list[str]:
        return self.lines[self._since_my_move :]

    def walk(self, step: int) -> tuple[str, bool]:
        """The line so many steps on, and whether the walk ran into an end. Needs one line."""
        wanted = self._place + step
        self._place = min(max(wanted, 0), len(self.lines) - 1)
        return self.lines[self._place], wanted != self._place
