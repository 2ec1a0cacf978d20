"""The sound language plays a card as a note: a timbre for its suit, and a pitch for its value."""

from collections.abc import Sequence
from dataclasses import replace

from game.audio.cue import Cue
from game.engine.cards import SEVEN_OF_OROS

# A major scale, from the as up to the rey.
_SEMITONES = (-7, -5, -3, -2, 0, 2, 4, 5, 7, 9)


def card_notes(cue: Cue) -> list[Cue]:
    """Returns the notes of the card that a cue is about, placed where that cue ends."""
    if cue.card is None:
        return []
    place = cue.to or cue.place
    note = Cue(f"suit-{cue.card.suit}", place.azimuth, cue.delay, distance=place.distance)
    glint = [replace(note, name="glint")] * (cue.card == SEVEN_OF_OROS)
    return [replace(note, semitones=_SEMITONES[cue.card.value - 1]), *glint]


def as_notes(cues: Sequence[Cue]) -> list[Cue]:
    """Returns cards' cues with their notes, which then play even if the sound language is off."""
    notes = [note for cue in cues for note in card_notes(cue)]
    return [*(replace(cue, card=None) for cue in cues), *notes]
