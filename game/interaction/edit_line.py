"""A line of text that is being edited, with its caret and its selection."""

import re
from itertools import accumulate

from game.locales.names import letters_of

# A word ends at a space, and also at the signs that divide a path or an address.
_WORD_START = re.compile(r"(?<=[ /\\.:])[^ /\\.:]")


class EditLine:
    """A position is an index into the text. The caret never comes between a letter and its mark."""

    def __init__(self, text: str) -> None:
        """All of the text starts selected."""
        self.text = text
        self.caret = len(text)
        # The selection runs from here to the caret.
        self.anchor = 0

    @property
    def span(self) -> tuple[int, int]:
        """Where the selection starts and ends."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def letter_stops(self) -> list[int]:
        """Returns every position that the caret can take."""
        return [0, *accumulate(map(len, letters_of(self.text)))]

    def stop(self, way: int, by_word: bool = False) -> int:
        """Returns the start of the next letter or word (1), or of the one before (-1)."""
        stops = self.letter_stops()
        if by_word:
            starts = {0, *(each.start() for each in _WORD_START.finditer(self.text)), stops[-1]}
            stops = [at for at in stops if at in starts]
        beyond = [at for at in stops[::way] if (at - self.caret) * way > 0]
        return beyond[0] if beyond else self.caret

    def ahead(self, by_word: bool = False) -> str:
        """Returns the letter or the word that starts at the caret."""
        return self.text[self.caret : self.stop(1, by_word)]

    def move(self, to: int, selects: bool = False) -> None:
        self.caret = to
        if not selects:
            self.anchor = to

    def replace_selection(self, text: str) -> None:
        start, end = self.span
        self.text = self.text[:start] + text + self.text[end:]
        self.move(start + len(text))
