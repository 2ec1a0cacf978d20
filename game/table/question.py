"""A question that a game puts to the players between two passages."""

from collections.abc import Callable, Mapping
from typing import NamedTuple


class Question(NamedTuple):
    """It holds the names of messages, so that it is worded in the language of the moment."""

    message: str
    # What each answer does, by the name of its label. The focus starts on the first.
    answers: Mapping[str, Callable[[], None]]
