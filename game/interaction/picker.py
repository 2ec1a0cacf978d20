"""A list with a focus, as used by every menu and by the choices at a table."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.audio.cue import Cue
from game.locales.names import folded
from game.locales.words import Words, sentences

_LONGEST_PARTICLE = 3


class Choice(NamedTuple):
    label: str
    act: Callable[[], None]
    # This is said after the label and drawn at the right. It is a setting's value, or a key.
    value: str = ""
    # The hint is said last, so that whoever knows it need not hear it.
    hint: str = ""
    cue: Cue | None = None
    is_heading: bool = False
    # The items on the table with these ids are marked while the choice has the focus.
    about: tuple[str, ...] = ()
    # This steps the value in place, by 1 or -1.
    adjust: Callable[[int], None] | None = None
    # A grave choice cannot be undone. No list starts on it, or draws it under the last click.
    is_grave: bool = False
    is_advised: bool = False


def first_harmless(choices: Sequence[Choice]) -> int:
    """Returns the index of the first choice that is not grave, where a question's focus starts."""
    return next(index for index, choice in enumerate(choices) if not choice.is_grave)


def _initial(label: str) -> str:
    return folded(next(filter(str.isalnum, label), ""))


def _initial_after_particle(label: str) -> str:
    """Returns the initial of the second word, in a label such as "La oca" or "A cuatro reyes"."""
    first, *rest = re.split("[ '\u2019]", label, maxsplit=1)
    return _initial(rest[0]) if rest and len(first) <= _LONGEST_PARTICLE else ""


def step_within(index: int, step: int, length: int, wraps: bool = False) -> tuple[int, bool]:
    """Returns the new index, and whether the move met the end of the list."""
    if wraps and abs(step) == 1:
        return (index + step) % length, not 0 <= index + step < length
    moved = min(max(index + step, 0), length - 1)
    return moved, moved == index


@dataclass
class Picker:
    choices: Sequence[Choice]
    # In a list where nothing may be preselected, this is None until the first move.
    index: int | None = 0
    title: str = ""
    # If this is set, each line ends with its place in the list, as in "2 de 5".
    counts: bool = True
    # At a table, this builds the list afresh, or returns None if it no longer applies.
    remake: "Callable[[], Picker | None] | None" = None

    @property
    def current(self) -> Choice | None:
        return None if self.index is None else self.choices[self.index]

    @property
    def about(self) -> tuple[str, ...]:
        return self.current.about if self.current else ()

    @property
    def has_values(self) -> bool:
        """Whether any choice can be changed in place."""
        return any(choice.adjust for choice in self.choices)

    def label_at(self, index: int) -> str:
        return self.choices[index].label

    def move(self, step: int, wraps: bool = False) -> Cue:
        if self.index is None:
            self.index, at_edge = len(self.choices) - 1 if step > 1 else 0, False
        else:
            self.index, at_edge = step_within(self.index, step, len(self.choices), wraps)
        return Cue("edge") if at_edge else self.choices[self.index].cue or Cue("focus")

    def step_to(self, letter: str, past_particle: bool = False) -> int | None:
        """Returns the step to the next choice that begins with a letter, wrapping at the end."""
        here, count, wanted = self.index or 0, len(self.choices), folded(letter)
        onward = (index % count for index in range(here + 1, here + count + 1))
        initial = _initial_after_particle if past_particle else _initial
        return next((n - here for n in onward if initial(self.label_at(n)) == wanted), None)

    def introduction(self, words: Words) -> str:
        return sentences(self.title, self.line(words))

    def line(self, words: Words) -> str:
        choice = self.current
        if choice is None or self.index is None:
            return ""
        if not self.counts:
            valued = words("menu-value", label=choice.label, value=choice.value)
            return sentences(valued if choice.value else choice.label, choice.hint)
        place = {"index": self.index + 1, "count": len(self.choices)}
        message = "menu-item-with-value" if choice.value else "menu-item"
        message = "menu-heading" if choice.is_heading else message
        label, apart = choice.label.rstrip("."), "menu-item-after-number"
        ends_in_a_number = not choice.is_heading and words.ends_in_a_number(choice.value or label)
        if ends_in_a_number and words.is_translated(apart):
            if choice.value:
                label = words("menu-value", label=label, value=choice.value).rstrip(".")
            return sentences(words(apart, label=label, **place), choice.hint)
        return sentences(words(message, label=label, value=choice.value, **place), choice.hint)

    def activate(self, index: int) -> None:
        self.focus(index)
        self.choices[index].act()

    def focus(self, index: int) -> None:
        self.index = index
