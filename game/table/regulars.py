"""Makes each bot the same person at every table: its name alone decides its looks and its ways."""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from game.locales.bot_names import names_listed
from game.locales.languages import SHIPPED
from game.locales.names import folded
from game.locales.words import Words
from game.table.seats import Seats

MANNERS = ("warm", "gruff", "playful", "old-hand", "formal")
# Each kind of voice has this many faces and timbres for bots.
LOOKS = 4


class Regular(NamedTuple):
    manner: str
    # Which of the faces, and of the timbres, that suit its name it has.
    looks: int


def regulars_at(seats: Seats, language: str) -> dict[int, Regular]:
    """Returns who each bot is, by seat. One that only stands in for a person is nobody."""
    bots = {n: seat for n, seat in enumerate(seats) if seat.is_bot and not (seat.was or seat.face)}
    return {n: _regular(seat.name, language) for n, seat in bots.items()}


@lru_cache(maxsize=32)
def _regular(name: str, language: str) -> Regular:
    number = crc32(folded(name).encode())
    for tried in (language, *SHIPPED):  # A guest meets the names of the host's language.
        if name in (names := names_listed(Words(tried)("table-bot-names"))):
            number = names.index(name)
            break
    # Women and men alternate in the lists of names.
    return Regular(MANNERS[number % len(MANNERS)], number // 2 % LOOKS)
