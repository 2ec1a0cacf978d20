"""Gives each seat of a table a name and a face for the screen."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from zlib import crc32

from game.art.portraits import ANYBODY, MEN, WOMEN, Looks, Portrait
from game.engine.view import View
from game.interaction.offer import Player
from game.locales.names import folded
from game.speech.cast import MAN, WOMAN, gender_of
from game.table.narrator import Narrator
from game.table.seats import Seats


def players_at(view: View, narrator: Narrator[Any], genders: Mapping[str, object]) -> list[Player]:
    """Returns every player with their score, starting with the seat that the table is seen from.

    `genders` holds the kind of voice that has been chosen for a name, which its face follows.
    """
    words, players = narrator.words, []
    of_seats = tuple(gender_of(seat.name, genders, words.language) for seat in narrator.seats)
    looks = _looks(narrator.seats, of_seats, words.phrase("screen-elders"))
    for seat in view.setup.round_from(narrator.front):
        side, azimuth = view.setup.side_of(seat), narrator.place(seat).azimuth
        towards_the_middle = (azimuth < 0) - (azimuth > 0)
        portrait = Portrait(looks[seat], side, towards_the_middle)
        name, score = narrator.label(seat), view.scores[side]
        players.append(Player(seat, name, portrait, view.awaited == seat, score, (str(score),)))
    return players


@lru_cache(maxsize=8)
def _looks(seats: Seats, genders: tuple[str, ...], elder_words: str) -> Mapping[int, Looks]:
    """Returns a face for each seat. A name keeps its face, unless another has the same hair."""
    given: dict[int, Looks] = {}
    elders = {folded(each.strip()) for each in elder_words.split(",")}
    names = [folded(seat.name) for seat in seats]
    is_old = [not elders.isdisjoint(name.split()) for name in names]
    # "Abuela" and the like choose first, since few faces are old.
    for seat in sorted(range(len(names)), key=lambda seat: not is_old[seat]):
        faces = {WOMAN: WOMEN, MAN: MEN}.get(genders[seat], ANYBODY)
        start, taken = crc32(names[seat].encode()) % len(faces), {f.style for f in given.values()}
        free = [face for face in (*faces[start:], *faces[:start]) if face.style not in taken]
        # Otherwise only a bot may be old, since a person may well be a child.
        is_any_age = seats[seat].is_bot and not is_old[seat]
        fitting = (face for face in free if is_any_age or face.has("old") == is_old[seat])
        given[seat] = next(fitting, free[0])
    return given
