"""Gives each seat of a table a name and a face for the screen."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from game.art.portraits import ANYBODY, MEN, WOMEN, Looks, Portrait
from game.engine.view import View
from game.interaction.offer import Player
from game.locales.names import folded
from game.speech.cast import MAN, WOMAN, gender_of
from game.table.narrator import Narrator


def players_at(view: View, narrator: Narrator[Any], genders: Mapping[str, object]) -> list[Player]:
    """Returns every player with their score, starting with the seat that the table is seen from.

    `genders` holds the kind of voice that has been chosen for a name, which its face follows.
    """
    looks, players = _looks(narrator, genders), []
    for seat in view.setup.round_from(narrator.front):
        side, azimuth = view.setup.side_of(seat), narrator.place(seat).azimuth
        towards_the_middle = (azimuth < 0) - (azimuth > 0)
        portrait = Portrait(looks[seat], side, towards_the_middle)
        name, score = narrator.label(seat), view.scores[side]
        players.append(Player(seat, name, portrait, view.awaited == seat, score, (str(score),)))
    return players


def _looks(narrator: Narrator[Any], genders: Mapping[str, object]) -> list[Looks]:
    """Returns a face for each seat. A name keeps its face, unless another has the same hair."""
    words, given = narrator.words, list[Looks]()
    elders = {folded(each.strip()) for each in words.phrase("screen-elders").split(",")}
    for seat in narrator.seats:
        name = folded(seat.name)
        faces = {WOMAN: WOMEN, MAN: MEN}.get(gender_of(name, genders, words.language), ANYBODY)
        start = crc32(name.encode()) % len(faces)
        turned = [*faces[start:], *faces[:start]]
        free = [face for face in turned if all(face.style != other.style for other in given)]
        # "Abuela" and the like are old. Otherwise only a bot may be, as a person may be a child.
        is_old = not elders.isdisjoint(name.split())
        is_any_age = seat.is_bot and not is_old
        fitting = (face for face in free if face.has("old") == is_old or is_any_age)
        given.append(next(fitting, free[0]))
    return given
