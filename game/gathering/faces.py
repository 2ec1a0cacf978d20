"""Chooses a face to suit a name."""

from collections.abc import Collection
from functools import lru_cache
from zlib import crc32

from game.art.portraits import ANYBODY, FACES, MEN, WOMEN
from game.locales.languages import SHIPPED
from game.locales.names import folded
from game.locales.words import Words
from game.speech.cast import MAN, WOMAN, gender_of
from game.table.seats import Seat

_REGULARS_FACES = {
    WOMAN: ["long-black", "grey-curls", "auburn-bob", "white-bun"],
    MAN: ["black-beard", "beret", "bald-glasses", "black-tufts"],
}
# These belong to the bots that come to the table first, so a person gets one only as a last resort.
_SPOKEN_FOR = {face for faces in _REGULARS_FACES.values() for face in faces[:2]}


def faces_for(gender: str) -> list[str]:
    return [looks.name for looks in {WOMAN: WOMEN, MAN: MEN}.get(gender, ANYBODY)]


def is_elder(name: str, language: str) -> bool:
    """Returns whether a name has a word such as "abuela"."""
    elders = _folded_words(Words(language).phrase("screen-elders"))
    return not elders.isdisjoint(folded(name).split())


def first_face(name: str, voice: str, others: Collection[str] = ()) -> str:
    """Returns a face for somebody new. It suits their age, and is as unlike `others` as can be."""
    is_old = any(is_elder(name, language) for language in SHIPPED)
    faces = _in_order_for(name, voice or gender_of(name, {}))
    styles = [FACES[face].style for face in others if face in FACES]
    return min(
        (face for face in faces if FACES[face].has("old") == is_old),
        key=lambda face: (
            list(others).count(face),
            face in _SPOKEN_FOR,
            styles.count(FACES[face].style),
        ),
    )


def face_at_table(seat: Seat, gender: str, language: str, others: Collection[str]) -> str:
    """Returns a face for a seat that has none. A name keeps its face, unless the hair is taken."""
    taken, is_old = {FACES[face].style for face in others}, is_elder(seat.name, language)
    free = [face for face in _in_order_for(seat.name, gender) if FACES[face].style not in taken]
    # Otherwise only a bot may be old, since a person may well be a child.
    is_any_age = seat.is_bot and not is_old
    return next((face for face in free if is_any_age or FACES[face].has("old") == is_old), free[0])


def regulars_face(gender: str, looks: int) -> str:
    return _REGULARS_FACES.get(gender, faces_for(gender))[looks]


def _in_order_for(name: str, gender: str) -> list[str]:
    faces = faces_for(gender)
    start = crc32(folded(name).encode()) % len(faces)
    return [*faces[start:], *faces[:start]]


@lru_cache(maxsize=8)
def _folded_words(listed: str) -> frozenset[str]:
    return frozenset(folded(each.strip()) for each in listed.split(","))
