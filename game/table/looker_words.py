"""Words lines for a person who only looks, and so needs no "1 de 3" to find their place."""

from game.locales.words import Words
from game.table.seats import Seats

_WITH_A_PLACE = (
    "table-card-in-row",
    "table-card-after-number",
    "menu-item",
    "menu-item-after-number",
)


class LookerWords(Words):
    """The same as the `Words` that it is made from, except that no line names a place in a list."""

    def __init__(self, words: Words) -> None:
        # The attributes are shared, so that a change of language or style reaches both.
        self.__dict__ = words.__dict__

    def phrase(self, message: str, /, **facts: object) -> str:
        if message in _WITH_A_PLACE:
            return super().phrase("table-card", label=facts["label"])
        if message == "menu-item-with-value":
            return super().phrase("menu-value", label=facts["label"], value=facts["value"])
        return super().phrase(message, **facts)


def words_for(seats: Seats, seat: int | None, words: Words) -> Words:
    """Returns the words for the person at a seat, or for onlookers if `seat` is None."""
    return words if seat is None or seats[seat].listens else LookerWords(words)
