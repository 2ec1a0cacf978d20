"""Gives each seat of a table a name and a face for the screen."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from game.art.portraits import FACES, Portrait
from game.engine.view import View
from game.gathering.faces import face_at_table, first_face, is_elder, regulars_face
from game.interaction.offer import Player
from game.speech.cast import gender_of
from game.table.narrator import Narrator
from game.table.regulars import regulars_at
from game.table.seats import Seats

if TYPE_CHECKING:
    from game.gathering.household import Person


def players_at(view: View, narrator: Narrator[Any], genders: Mapping[str, object]) -> list[Player]:
    """Returns every player with their score, starting with the seat that the table is seen from.

    `genders` holds the kind of voice that has been chosen for a name. A seat with no face of its
    own gets one to match.
    """
    words, players = narrator.words, []
    of_seats = tuple(gender_of(seat.name, genders, words.language) for seat in narrator.seats)
    faces = _faces(
        narrator.seats, tuple(seat.face for seat in narrator.seats), of_seats, words.language
    )
    for seat in view.setup.round_from(narrator.front):
        side, azimuth = view.setup.side_of(seat), narrator.place(seat).azimuth
        towards_the_middle = (azimuth < 0) - (azimuth > 0)
        portrait = Portrait(FACES[faces[seat]], side, towards_the_middle)
        name, score = narrator.label(seat), view.scores[side]
        players.append(Player(seat, name, portrait, view.awaited == seat, score, (str(score),)))
    return players


def portrait_of(person: "Person", side: int = 0) -> Portrait:
    face = person.face if person.face in FACES else first_face(person.name, person.voice)
    return Portrait(FACES[face], side)


@lru_cache(maxsize=8)
def _faces(
    seats: Seats, own: tuple[str, ...], genders: tuple[str, ...], language: str
) -> Mapping[int, str]:
    """Returns a face for each seat: a person's or a bot's own, or else one unlike the others.

    `own` is given apart from the seats, because seats that differ only in their faces are equal.
    """
    given = {seat: face for seat, face in enumerate(own) if face in FACES}

    def choose_for(indices: Iterable[int]) -> None:
        for n in indices:
            if n not in given:
                given[n] = face_at_table(seats[n], genders[n], language, given.values())

    # "Abuela" and the like choose first, since few faces are old.
    choose_for(n for n, seat in enumerate(seats) if is_elder(seat.name, language))
    for bot, regular in regulars_at(seats, language).items():
        face = regulars_face(genders[bot], regular.looks)
        styles = {FACES[other].style for other in given.values() if other not in own}
        if face not in own and FACES[face].style not in styles:
            given.setdefault(bot, face)
    choose_for(range(len(seats)))
    return given
