"""A sound and where it comes from. Degrees run from -90 (left) to 90 (right)."""

from dataclasses import dataclass

WIDEST = 75.0
_WIDEST_STEP = 30.0
_SEAT_ARC = {2: 55.0}


@dataclass(frozen=True)
class Cue:
    name: str
    azimuth: float = 0.0
    # Seconds after the start of its beat, at normal pace.
    delay: float = 0.0
    semitones: float = 0.0


def row_azimuth(index: int, length: int) -> float:
    """A row is centred on the listener, and spreads to fill the arc."""
    step = min(_WIDEST_STEP, 2 * WIDEST / max(length - 1, 1))
    return (index - (length - 1) / 2) * step


def seat_azimuth(seat: int, listener: int, players: int) -> float:
    """Play runs anticlockwise, so the next seat is on the right and the last on the left."""
    place, others = (seat - listener) % players, players - 1
    if place == 0 or others == 1:
        return 0.0
    return _SEAT_ARC.get(others, WIDEST) * (1 - 2 * (place - 1) / (others - 1))
