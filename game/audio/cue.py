"""Describes a sound and where it comes from. Azimuths run from -90 (left) to 90 (right)."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.cards import Card

RATE = 44_100
WIDEST = 75.0
_WIDEST_STEP = 30.0
# Beyond this a card's snap gets no louder in the nearer ear, and neighbours would merge.
_WIDEST_IN_A_ROW = 60.0
_SEAT_ARC = {2: 55.0}
# Distances from the listener, from 0 to 1.
HAND, TABLE, FAR = 0.0, 0.6, 1.0


class Place(NamedTuple):
    azimuth: float
    distance: float = HAND


@dataclass(frozen=True)
class Cue:
    name: str
    azimuth: float = 0.0
    # The seconds from the start of its beat until it plays, at normal pace.
    delay: float = 0.0
    semitones: float = 0.0
    distance: float = HAND
    # The place that the sound travels to while it plays.
    to: Place | None = None
    # The card that the cue is about. Its notes are played if the sound language is on.
    card: Card | None = None

    @classmethod
    def at(
        cls,
        name: str,
        place: Place,
        delay: float = 0.0,
        *,
        to: Place | None = None,
        card: Card | None = None,
    ) -> "Cue":
        return cls(name, place.azimuth, delay, distance=place.distance, to=to, card=card)

    @property
    def place(self) -> Place:
        return Place(self.azimuth, self.distance)


def row_azimuth(index: int, length: int) -> float:
    """Returns the azimuth of an item in a row, which is centred and spreads to fill the arc."""
    step = min(_WIDEST_STEP, 2 * _WIDEST_IN_A_ROW / max(length - 1, 1))
    return (index - (length - 1) / 2) * step


def seat_azimuth(seat: int, listener: int, players: int) -> float:
    """Returns a seat's azimuth. Play runs anticlockwise, so the next seat is on the right."""
    place, others = (seat - listener) % players, players - 1
    if place == 0 or others == 1:
        return 0.0
    return _SEAT_ARC.get(others, WIDEST) * (1 - 2 * (place - 1) / (others - 1))
